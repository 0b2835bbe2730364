"""Factorising the left side of a line that has zero on its right."""

import sympy as sp

from core.maths import rewriting
from core.maths.build import ZERO
from core.maths.steps import Claim, Step
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import degree, top_and_bottom
from core.maths.topics.equations.tidying import scaled
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Node, Pow


def varying_factors(view: View, value: sp.Expr) -> int:
    """Count the factors that hold the unknown, with their repeats."""
    if not value.is_polynomial():
        return 0
    powers = (factor.as_base_exp() for factor in sp.Mul.make_args(sp.factor(value)))
    return sum(int(times) for base, times in powers if view.varies(base))


def factorised(view: View, value: sp.Expr) -> Node:
    """Write a polynomial as a product."""
    return scaled(view, value, [])


def factorise(work: Work, view: View) -> bool:
    """Factorise the left side, if that splits it up. Above a quadratic, each stage is shown."""
    left = work.relation.sides[0]
    if varying_factors(view, view.value(left)) < 2:
        return False
    stages = _stages(work, left)
    if len(stages) > 1 and (degree(left, work.unknown) or 0) > 2:
        for stage in stages:
            if stage.claim is Claim.FACT:
                work.note(stage.rule, stage.say, stage.after)
            else:
                work.go(stage.rule, stage.say, work.with_sides([stage.after, ZERO]))
    elif len(stages) == 1:
        (only,) = stages
        say = f"Factorise: {only.say[0].lower()}{only.say[1:]}"
        work.go(rules.FACTORISE, say, work.with_sides([only.after, ZERO]))
    else:
        result = stages[-1].after if stages else factorised(view, view.value(left))
        work.go(rules.FACTORISE, "Factorise", work.with_sides([result, ZERO]), detail=stages)
    return True


def _stages(work: Work, expression: Node) -> tuple[Step, ...]:
    """Find the steps of a factorisation by hand, or none if they do not reach a product."""
    try:
        trail = rewriting.factorising(expression)
    except rewriting.Lost:
        return ()
    varying = list(filter(work.varies, top_and_bottom(trail.line)[0]))
    is_split = len(varying) > 1 or any(isinstance(factor, Pow) for factor in varying)
    return tuple(trail.steps) if is_split else ()
