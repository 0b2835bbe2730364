import pytest

from core.maths.skills import skills
from core.memory.evidence import Evidence
from core.memory.mastery import Mastery
from core.memory.planning import suggestions
from core.storage.records import DAY

START = 1_800_000_000
KNOWS, FAILS = "+++", "---"


def mastery(skill, results, days=None):
    """Each + is a right answer, each - a wrong one, and each ? a question that was only asked."""
    rows = [
        Evidence(
            skill=skill,
            question=str(n),
            at=START + n + (days[n] * DAY if days else 0),
            deed={"+": "right", "-": "wrong"}.get(result),
            aid="steps" if result == "?" else None,
        )
        for n, result in enumerate(results)
    ]
    return Mastery(skill, rows, 90)


@pytest.mark.parametrize(
    ("record", "days_later", "skill", "reason"),
    [
        ({}, 0, "fractions", "start"),
        ({"fractions": "+-", "powers": "++"}, 0, "fractions", "weak"),
        ({"surds": "?"}, 0, "surds", "asked"),
        ({"quadratic_equations": "-", "factorising": "+-"}, 0, "factorising", "foundation"),
        ({"quadratic_equations": FAILS}, 0, "factorising", "foundation"),
        ({"quadratic_equations": "-"}, 0, "quadratic_equations", "weak"),
        ({"linear_equations": KNOWS}, 0, "rearranging", "next"),
        ({"linear_equations": KNOWS}, 10, "linear_equations", "review"),
        ({"product_rule": KNOWS}, 0, "chain_rule", "foundation"),
        (dict.fromkeys(skills(), KNOWS), 0, next(iter(skills())), "review"),
    ],
)
def test_what_comes_next(record, days_later, skill, reason):
    known = {name: mastery(name, results) for name, results in record.items()}
    first = suggestions(known, (), START + 100 + days_later * DAY)[0]
    assert (first.skill, first.reason) == (skill, reason)


def test_reviews_spread_out_with_success_and_close_up_after_failure():
    def gap(results, days):
        return (mastery("surds", results, days).due - START) / DAY - days[-1]

    assert gap("-", [0]) < gap("+", [0]) < gap("++", [0, 3]) < gap("+++", [0, 3, 15])
    assert gap("++-", [0, 3, 15]) < gap("++", [0, 3])
    assert gap("+++", [0, 0, 0]) == pytest.approx(gap("+", [0]))
    assert gap("++++", [0, 3, 15, 60]) < 46  # before the evidence expires


async def test_practice_climbs_the_levels_moves_on_and_comes_back(ann, clock):
    await ann.say("/practice linear equations")
    for level in (1, 2, 3):
        problem = await ann.problem()
        assert (problem.solution.skill, problem.level) == ("linear_equations", level)
        await ann.answer_rightly()
        await ann.say("/practice")
    assert "you've mastered Linear equations" in ann.sees
    assert "linear_equations" in skills()[(await ann.problem()).solution.skill].needs

    clock.wait(10)
    await ann.say("/practice")
    assert "Linear equations (hard)" in ann.sees and "review" in ann.sees
