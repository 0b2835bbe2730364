import pytest

from core.maths.steps import Rule
from core.maths.topics.calculus import rules as shared
from core.maths.topics.calculus.derivatives import rules as derivatives
from core.maths.topics.calculus.integrals import rules as integrals
from core.maths.topics.calculus.limits import rules as limits
from core.maths.topics.calculus.series import rules as series

RULES = [
    rule
    for module in (shared, derivatives, integrals, limits, series)
    for rule in vars(module).values()
    if isinstance(rule, Rule)
]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_holds_no_digit_so_it_is_a_safe_hint(rule):
    assert not any(sign.isdigit() for sign in rule.ask + rule.method + rule.why)
