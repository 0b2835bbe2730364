"""The names that working gives to things: u = x², f(x) = 3x, and so du/dx and f′(2)."""

from dataclasses import dataclass, field, replace

from core.maths import tree
from core.maths.equivalence.statements import gap
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Apply, Derivative, Integral, Mul, Node, Num, Relation, Var

D = Var("d")


@dataclass(frozen=True)
class Names:
    meanings: dict[Node, Node] = field(default_factory=dict)

    def knows(self, name: Node) -> bool:
        if isinstance(name, Apply):
            return self._function(name) is not None
        return name in self.meanings

    def can_define(self, name: Node, meaning: Node) -> bool:
        """Say whether this is a new name, and not defined by itself."""
        match name:
            case Apply(called, (Var(),), 0, False):
                parts = tree.walk(self.resolve(meaning))
                is_circular = any(isinstance(p, Apply) and p.name == called for p in parts)
                return not (self.knows(name) or is_circular)
            case Var() | Derivative(body=Var()):
                return self.resolve(name) == name and name not in tree.walk(self.resolve(meaning))
        return False

    def defining(self, name: Node, meaning: Node) -> "Names":
        return Names(self.meanings | {name: meaning})

    def resolve(self, node: Node) -> Node:
        """Put each name's meaning in its place."""
        match node:
            case Derivative(Var() as name) if node in self.meanings and name not in self.meanings:
                return self.resolve(self.meanings[node])
            case Var() if node in self.meanings:
                return self.resolve(self.meanings[node])
            case Apply(_, (argument,), primes, False) if function := self._function(node):
                return self._applied(function, self.resolve(argument), primes)
            case Derivative() | Integral(low=None):
                return self._in_one_variable(node)
            case Integral() | tree.Between() | tree.Sum() | tree.Limit():
                free = {k: v for k, v in self.meanings.items() if k != node.variable}
                return tree.map_children(node, Names(free).resolve)
        return tree.map_children(node, self.resolve)

    def _function(self, call: Apply) -> Apply | None:
        defined = (name for name in self.meanings if isinstance(name, Apply))
        return next((name for name in defined if name.name == call.name), None)

    def _applied(self, function: Apply, argument: Node, primes: int) -> Node:
        (variable,) = function.args
        assert isinstance(variable, Var)
        body = self.resolve(self.meanings[function])
        if primes:
            body = Derivative(_boxed(body), variable, primes)
        if argument == variable:
            return body
        return tree.substitute(worked_out(body), {variable: argument})

    def _in_one_variable(self, node: Derivative | Integral) -> Node:
        """Turn d/du and ∫ du into d/dx and ∫ dx, if u is defined by x."""
        body, inner = self.resolve(node.body), self.resolve(node.variable)
        letters = tree.variables(inner)
        if inner == node.variable or len(letters) != 1:
            return replace(node, body=body if body == node.body else _boxed(body))
        slope = worked_out(Derivative(_boxed(inner), letters[0]))
        if isinstance(node, Integral):
            return Integral(Mul((body, slope)), letters[0])
        for _ in range(node.order):
            body = tree.Div(Derivative(_boxed(body), letters[0]), slope)
        return body


def _boxed(node: Node) -> Node:
    """Keep a lone letter from being taken for the y of dy/dx."""
    return tree.Add((node,)) if isinstance(node, Var) else node


def worked_out(node: Node) -> Node:
    """Carry out the derivatives in an expression, so that numbers can be put in."""
    if isinstance(node, Derivative) and not isinstance(node.body, Var | Apply):
        return from_sympy(to_sympy(node).doit())
    return tree.map_children(node, worked_out)


def implicit_slope(curve: Relation, slope: Derivative) -> Node:
    """Give dy/dx on a curve in x and y."""
    assert isinstance(slope.body, Var)
    level = to_sympy(gap(curve))
    return from_sympy(-level.diff(to_sympy(slope.variable)) / level.diff(to_sympy(slope.body)))


def quadratic_names(statement: Node) -> dict[Node, Node]:
    """Give the a, b, c and discriminant of a quadratic equation; nothing for any other."""
    unknowns = tree.variables(statement)
    if not (isinstance(statement, Relation) and len(unknowns) == 1):
        return {}
    quadratic = to_sympy(gap(statement)).as_poly(to_sympy(unknowns[0]))
    if quadratic is None or quadratic.degree() != 2:
        return {}
    values = dict(zip("abc", quadratic.all_coeffs(), strict=True))
    values |= dict.fromkeys(("D", "Delta"), quadratic.discriminant())
    return {Var(name): from_sympy(v) for name, v in values.items() if Var(name) not in unknowns}


def without_differentials(node: Node, variable: Var) -> Node:
    """Read du = 2x dx as du/dx = 2x."""
    if not (isinstance(node, Mul) and D in node.factors[:-1]):
        return tree.map_children(node, lambda child: without_differentials(child, variable))
    at = node.factors.index(D)
    name, others = node.factors[at + 1], node.factors[:at] + node.factors[at + 2 :]
    slope = Num("1") if name == variable else Derivative(name, variable)
    return Mul((*others, slope)) if others else slope
