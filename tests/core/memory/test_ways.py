import pytest

from tests.rigs.models import draft, understanding
from tests.rigs.students import GROUP

SQUARE = "Write the left side as a square"


async def completes_the_square(student, last_line="x = 1 or x = 2"):
    await student.say("solve x^2 + 6x + 5 = 0 by completing the square")
    await student.say(f"/check x^2 - 3x + 2 = 0\n{last_line}")


async def test_a_solution_uses_the_method_that_success_followed(school):
    ann, ben = school.student("ann"), school.student("ben")
    await completes_the_square(ann)
    await completes_the_square(ben, "x = -1 or x = -2")
    question = "solve x^2 - 8x + 12 = 0"
    hers, his = await ann.say(question), await ben.say(question)
    assert SQUARE in ann.sees and "completing the square, which has worked" in ann.sees
    assert SQUARE not in ben.sees and "has worked" not in ben.sees
    assert (hers.answer, hers.check, hers.reading) == (his.answer, "verified", his.reading)

    in_group = school.student("ann", GROUP)
    await in_group.say(question)
    assert SQUARE not in in_group.sees
    for other in (f"{question} by factorising", "solve x^2 = 9", "solve 2x = 6"):
        await ann.say(other)
        assert SQUARE not in ann.sees and "has worked" not in ann.sees
    await ann.say("/practice quadratics easy")
    await ann.press("solution")
    assert SQUARE in ann.sees


async def test_a_method_that_does_not_suit_is_not_forced(ann):
    await ann.say("solve x^2 + 6x + 5 = 0")
    await ann.say("/check x^2 - 3x + 2 = 0\nx = 1 or x = 2")
    reply = await ann.say("solve x^2 + x - 1 = 0")
    assert reply.check == "verified" and not reply.assumed
    assert "factorising, which has worked" not in ann.sees


async def test_simultaneous_equations_have_a_choice_too(ann):
    await ann.say("solve 2x + y = 7, x - y = 2 by substitution")
    await ann.say("/check x + y = 5, x - y = 1\nx = 3, y = 2")
    await ann.say("solve 3x + y = 9, x - y = -1")
    assert "substitution, which has worked" in ann.sees


@pytest.mark.parametrize(("action", "has_reasons"), [("confused", True), ("helpful", False)])
async def test_the_kind_of_explanation_that_worked_is_given_at_once(ann, action, has_reasons):
    await ann.say("solve 2x + 3 = 11")
    await ann.press(action)
    await ann.say("/check 3x + 1 = 7\nx = 2")
    await ann.say("solve 5x + 2 = 17")
    assert ("like a balance" in ann.sees) is has_reasons
    await ann.say("/settings detail normal")
    await ann.say("solve 5x + 2 = 22")
    assert "like a balance" not in ann.sees


@pytest.mark.parametrize("intent", ["research", "chat", "explain"])
async def test_research_and_chat_write_no_evidence(model_school, models, intent):
    models.script(understand=understanding(intent=intent), draft=draft())
    ann = model_school.student()
    await ann.say("tell me what people have lately been finding out about pears")
    assert "understand" in models.kinds
    if "confused" in ann.actions:
        await ann.press("confused")
    assert await ann.stored("evidence/") == {}
