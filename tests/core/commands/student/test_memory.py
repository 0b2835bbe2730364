from tests.rigs.learners import SIGN_RULE
from tests.rigs.students import GROUP


async def test_a_new_student_is_told_how_to_begin(ann):
    for command in ("/history", "/history 1", "/memory", "/progress"):
        reply = await ann.say(command)
        assert "/practice" in ann.sees and not (reply.chart or reply.network)


async def test_history_lists_pages_and_searches(ann):
    await ann.say("factorise x^2 - 9")
    for n in range(2, 10):
        await ann.say(f"{n} + 40")
    await ann.say("/history")
    assert "1 to 8 of 9" in ann.sees and "x² − 9" not in ann.sees and "49" not in ann.sees
    await ann.press("older")
    assert "9. Factorise: x² − 9 (you saw the solution" in ann.sees
    for words in ("x^2-9", "FACTORISING"):
        await ann.say(f"/history {words}")
        assert "1. Factorise: x² − 9" in ann.sees and "of 1" in ann.sees
    assert (await ann.say("/history 2")).status == "asks"
    await ann.say("/history matrices")
    assert "found none" in ann.sees


async def test_history_reopens_a_problem_where_it_was_left(school, ann, clock):
    await ann.say("/hint solve 2x + 3 = 11")
    shown = await ann.say("solve 3x = 21")
    clock.wait(20)
    listed = await ann.say("/history")
    assert (await school.student("ben").press("open2", listed)).status == "declined"

    reopened = await ann.press("open2", listed)
    assert "2x + 3 = 11" in ann.sees and reopened.answer is None
    assert (await ann.problem()).hints_used == 1
    assert (await ann.say("x = 4")).correct
    assert (await ann.say("/history 1")).answer == shown.answer  # as it was numbered


async def test_history_keeps_to_the_class_policy_of_today(school, ann):
    await ann.say("solve 3x = 51")
    teacher = school.student("teacher", GROUP)
    for command in ("/setup Year 9", "/policy hints-only"):
        await teacher.say(command, admin=True)
    await school.student("ann", GROUP).say("/hint solve 2x = 8")
    listed = await ann.say("/history")
    assert "2. Solve: 3x = 51" in ann.sees
    assert (await ann.say("/history 2")).answer is None and "17" not in ann.sees

    await teacher.say("/policy open", admin=True)
    assert (await ann.say("/history 2")).answer
    await teacher.say("/exam 30 minutes", admin=True)
    assert (await ann.press("open2", listed)).status == "declined" and "17" not in ann.sees


async def test_a_hint_that_the_policy_imposes_costs_nothing(school):
    await school.student("teacher", GROUP).say("/setup Year 9", admin=True)
    ann = school.student("ann", GROUP)
    assert (await ann.say("solve 2x + 3 = 11")).status == "hint"
    await ann.say("x = 4")
    await ann.say("/progress")
    assert "got 1 right first time" in ann.sees


async def test_progress_charts_what_happened(ann, clock):
    await ann.lose_signs()
    clock.wait(8)
    for n in (3, 5, 7):
        await ann.say(f"/check 1/{n} + 1/{n}\n= 2/{n}")
    known, weeks, slips = (await ann.say("/progress")).chart.panels
    assert (known.labels, known.values) == (("Fractions", "Linear equations"), (98, 17))
    assert weeks.values == (0, 100)
    assert (slips.labels, slips.values) == (("Sign across bracket",), (2,))
    assert "Study next:\n• Linear equations" in ann.sees and SIGN_RULE in ann.sees


async def test_the_map_has_every_kind_fades_with_age_and_holds_no_unseen_answer(ann, clock):
    await ann.lose_signs()
    clock.wait(30)
    await ann.say("/hint factorise x^2 - 9")
    await ann.answer_rightly()
    await ann.say("/hint solve 3x = 2991")
    network = (await ann.say("/memory")).network
    kinds = {node.kind for node in network.nodes}
    assert kinds == {"student", "skill", "problem", "misconception", "method", "node", "tool"}
    strengths = {node.label: round(node.strength, 2) for node in network.nodes}
    slip = "Sign across bracket (keeps coming back)"
    tones = {node.label: node.tone for node in network.nodes}
    assert (tones[slip], tones["Linear equations 17%"]) == ("weak", "weak")
    assert any(
        "Answer: (x − 3)(x + 3)" in n.details or "Answer: (x + 3)(x − 3)" in n.details
        for n in network.nodes
    )
    assert (strengths[slip], strengths["Solve: 3x = 2991"]) == (0.37, 1)
    labels = {edge.label for edge in network.edges}
    assert labels >= {"recalled", "showed", "ran", "used"}
    assert not any("997" in text for node in network.nodes for text in (node.label, *node.details))
