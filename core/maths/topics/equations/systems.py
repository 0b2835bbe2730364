"""Simultaneous equations, by elimination or substitution."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import sympy as sp

from core.maths.build import both, contains, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim, Rule, Step
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import degree, gap, nothing
from core.maths.topics.equations.roots import find_roots
from core.maths.topics.equations.techniques import reduce_equation, values_in
from core.maths.topics.equations.tidying import require_non_zero
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Node, Relation, Var, equation, substitute, variables

Values = dict[Node, Node]  # an unknown that is missing may take any value


@dataclass
class System:
    """Solves equations together, writing its steps into `work`."""

    work: Work
    unknowns: Sequence[Var]
    wanted: Sequence[Var] = field(default_factory=tuple)  # those to leave until last

    def solve(self, equations: Sequence[Relation]) -> list[Values]:
        """Find every solution."""
        self.work.setting.count_move()
        if not equations:
            return [{}]
        simplest = min(equations, key=lambda line: len(self._unknowns_in(line)))
        rest = _without(equations, simplest)
        if not self._unknowns_in(simplest):
            return self.solve(rest) if self._is_true(simplest) else []
        if len(self._unknowns_in(simplest)) == 1 or not rest:
            return self._solve_first(simplest, rest)
        if self._suits_elimination(equations):
            lined_up = self._line_up(equations)
            if any(len(self._unknowns_in(line)) < 2 for line in lined_up):
                return self.solve(lined_up)
            return self._eliminate(lined_up)
        return self._substitute(equations)

    def _unknowns_in(self, line: Node) -> list[Var]:
        return [unknown for unknown in self.unknowns if contains(line, unknown)]

    def _write(self, rule: Rule, say: str, before: Sequence[Node], after: Sequence[Node]) -> None:
        is_whole = len(before) == len(after)
        claim = Claim.EQUIVALENT if is_whole else Claim.IMPLIES
        self.work.steps.append(Step(rule, say, both(before), both(after), claim))

    def _is_true(self, line: Relation) -> bool:
        if variables(line):
            raise CannotSolve("Whether that has a solution depends on the other letters.")
        if holds_at(line, {}, complex_numbers=not self.work.setting.real):
            say = "This is always true, so it tells us nothing new"
            self.work.steps.append(Step(rules.ALWAYS, say, line, line, Claim.FACT))
            return True
        say, never = "This is never true, so nothing works here", nothing(self.unknowns[0])
        self.work.steps.append(Step(rules.NEVER, say, line, never, Claim.ASIDE))
        return False

    def _solve_first(self, line: Relation, rest: Sequence[Relation]) -> list[Values]:
        """Solve one equation alone, and put each of its roots into the rest."""
        present = self._unknowns_in(line)
        unknown = next((each for each in present if degree(line, each) == 1), present[0])
        branch = self.work.branch(line, unknown)
        roots = find_roots(branch)
        is_next = not self.work.steps or self.work.steps[-1].after == line
        self.work.steps += branch.steps if is_next else branch.introduced()
        if roots.families or (roots.is_open and roots.values):
            raise CannotSolve("I can't list all the solutions of that system.")
        if roots.is_open:
            return self.solve(rest)
        return [
            {unknown: value, **others}
            for value in roots.values
            for others in self.solve(self._put_in({unknown: value}, rest))
        ]

    def _put_in(self, values: Values, lines: Sequence[Relation]) -> list[Relation]:
        changed = []
        for line in lines:
            known = [
                equation(name, value) for name, value in values.items() if contains(line, name)
            ]
            after = substitute(line, values)
            assert isinstance(after, Relation)
            if known:
                say = f"Put {' and '.join(map(plain, known))} into {plain(line)}"
                self._write(rules.SUBSTITUTE, say, [*known, line], [after])
            changed.append(after)
        return changed

    def _work_back(self, reduced: Sequence[Relation], pivot: Relation) -> list[Values]:
        """Solve the smaller system, then find the unknown that was removed."""
        return [
            {**{name: substitute(value, last) for name, value in values.items()}, **last}
            for values in self.solve(reduced)
            for last in self.solve(self._put_in(values, [pivot]))
        ]

    def _polynomial(self, line: Relation) -> sp.Poly:
        return sp.Poly(self.work.exact(gap(line)), *map(self.work.exact, self.unknowns))

    def _suits_elimination(self, equations: Sequence[Relation]) -> bool:
        method = self.work.setting.method
        degrees = [degree(line, unknown) for line in equations for unknown in self.unknowns]
        if None in degrees:
            return False
        if any(self._polynomial(line).total_degree() > 1 for line in equations):
            return not self._subjects(equations, surely=True) and self._can_cancel(equations)
        has_subject = any(self._is_subject(line, u) for line in equations for u in self.unknowns)
        return method == "elimination" or not (method == "substitution" or has_subject)

    def _can_cancel(self, equations: Sequence[Relation]) -> bool:
        """Tell whether two equations can be combined into a linear one, or one in one unknown."""
        return len(equations) == 2 and self._cancellable(equations) is not None

    def _cancellable(self, equations: Sequence[Relation]) -> tuple[int, ...] | None:
        first, second = map(self._polynomial, equations)
        for kind in filter(any, first.monoms()):
            combined = first * second.coeff_monomial(kind) - second * first.coeff_monomial(kind)
            is_simpler = combined.total_degree() < 2 or sum(map(bool, combined.degree_list())) < 2
            if second.coeff_monomial(kind) and is_simpler:
                return tuple(kind)
        return None

    def _written(self, polynomial: sp.Poly) -> Relation:
        constant = polynomial.coeff_monomial(1)
        parts = [
            self.work.write(size * sp.prod(map(pow, polynomial.gens, kind)))
            for kind, size in polynomial.terms(order="grlex")
            if any(kind)
        ]
        return equation(total_without_zeros(parts), self.work.write(-constant))

    def _line_up(self, equations: Sequence[Relation]) -> list[Relation]:
        tidy = [self._polynomial(line) for line in equations]
        tidy = [
            p if self._unknowns_in(e.sides[0]) else -p for p, e in zip(tidy, equations, strict=True)
        ]
        whole = [p.clear_denoms(convert=True)[1] if p.domain.is_QQ else p for p in tidy]
        lined_up = list(map(self._written, whole))
        if not self.work.looks_same(both(lined_up), both(equations)):
            say = "Collect the unknowns on the left and the numbers on the right"
            say += (
                ""
                if [p.as_expr() for p in whole] == [p.as_expr() for p in tidy]
                else ", and scale to whole numbers"
            )
            self._write(rules.LINE_UP, say, equations, lined_up)
        return lined_up

    def _eliminate(self, equations: Sequence[Relation]) -> list[Values]:
        self.work.setting.methods_used.add("elimination")
        polynomials = {line: self._polynomial(line) for line in equations}
        if any(each.total_degree() > 1 for each in polynomials.values()):
            kind = self._cancellable(equations)
            assert kind
            return self.solve([self._cancel(equations[0], equations[1], kind), equations[0]])

        def sizes(unknown: Var) -> dict[Relation, sp.Expr]:
            letter = self.work.exact(unknown)
            return {e: abs(c) for e, p in polynomials.items() if (c := p.coeff_monomial(letter))}

        def effort(unknown: Var) -> tuple[bool, bool, int]:
            whole = [size if size.is_Integer else 100 for size in sizes(unknown).values()]
            multiple = sp.ilcm(1, 1, *whole)
            return len(whole) < 2, unknown in self.wanted, sum(multiple // size for size in whole)

        unknown = min(self._unknowns_in(both(equations)), key=effort)
        holding = sizes(unknown)
        pivot = min(holding, key=lambda line: sp.default_sort_key(holding[line]))
        kind = tuple(int(each == unknown) for each in self.unknowns)
        others = _without(equations, pivot)
        return self._work_back(
            [self._cancel(pivot, e, kind) if e in holding else e for e in others], pivot
        )

    def _cancel(self, pivot: Relation, other: Relation, kind: tuple[int, ...]) -> Relation:
        """Scale two equations to match in one kind of term, and add or subtract them."""
        lines = [pivot, other]
        pair = list(map(self._polynomial, lines))
        a, b = (each.coeff_monomial(kind) for each in pair)
        require_non_zero(self.work, View(self.work), a)
        same_sign = a.could_extract_minus_sign() == b.could_extract_minus_sign()
        scales = sp.fraction(sp.cancel(b / a if same_sign else -b / a))
        first, second = (
            sp.Poly(p.as_expr() * k, *p.gens) for p, k in zip(pair, scales, strict=True)
        )
        scaled = [self._written(first), self._written(second)]
        told = [
            f"{plain(e)} by {plain(self.work.write(k))}"
            for e, k in zip(lines, scales, strict=True)
            if k != 1
        ]
        if told:
            self._write(rules.MATCH, f"Multiply {', and '.join(told)}", lines, scaled)
        if same_sign and (first - second).LC().could_extract_minus_sign():
            first, second, scaled = second, first, scaled[::-1]
        result = self._written(first - second if same_sign else first + second)
        one, two = map(plain, scaled)
        say = f"Subtract {two} from {one}" if same_sign else f"Add {one} and {two}"
        gone = plain(self.work.write(sp.prod(map(pow, first.gens, kind))))
        self.work.steps.append(
            Step(rules.ELIMINATE, f"{say} to remove {gone}", both(scaled), result, Claim.IMPLIES)
        )
        return result

    def _is_subject(self, line: Relation, unknown: Var) -> bool:
        return line.sides[0] == unknown and not contains(line.sides[1], unknown)

    def _subjects(
        self, equations: Sequence[Relation], *, surely: bool
    ) -> list[tuple[Relation, Var]]:
        """List the ways to get one unknown alone, easiest first; `surely` if by a plain number."""
        ways = []
        for line in equations:
            for unknown in (each for each in self.unknowns if degree(line, each) == 1):
                size = self.work.exact(gap(line)).expand().diff(self.work.exact(unknown))
                if size != 0 and (size.is_number or not surely):
                    is_curved = any(degree(line, each) not in (0, 1) for each in self.unknowns)
                    ready = self._is_subject(line, unknown)
                    effort = (
                        not size.is_number,
                        not ready,
                        is_curved,
                        abs(size) != 1,
                        unknown in self.wanted,
                    )
                    ways.append((effort, line, unknown))
        return [(line, unknown) for _, line, unknown in sorted(ways, key=lambda way: way[0])]

    def _substitute(self, equations: Sequence[Relation]) -> list[Values]:
        self.work.setting.methods_used.add("substitution")
        any_way = [(line, unknown) for line in equations for unknown in self._unknowns_in(line)]
        line, unknown = (self._subjects(equations, surely=False) or any_way)[0]
        branch = self.work.branch(line, unknown)
        reduce_equation(branch)
        if branch.steps:
            say, detail = f"Make {unknown.name} the subject of {plain(line)}", tuple(branch.steps)
            step = Step(rules.MAKE_SUBJECT, say, line, branch.line, Claim.ASIDE, detail)
            self.work.steps.append(step)
        rest = _without(equations, line)
        if not values_in(branch) or contains(branch.line, self.work.setting.turns):
            raise CannotSolve("I don't have a sure method for that system.")
        return [
            found
            for value in values_in(branch)
            for found in self._work_back(
                self._put_in({unknown: value}, rest), equation(unknown, value)
            )
        ]


def _without(equations: Sequence[Relation], line: Relation) -> list[Relation]:
    return [each for each in equations if each is not line]
