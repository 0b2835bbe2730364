import pytest

from bot.discord.doctor import examine
from tests.rigs.discord_wire import CHANNEL, MESSAGE_CONTENT_FLAG, discord_wire

INTENT_ON = {"flags": MESSAGE_CONTENT_FLAG}


async def test_a_sound_set_up_is_told_what_the_bot_cannot_see_and_how_to_invite_it(caplog):
    async with discord_wire() as wire:
        token, sight, door, invitation = await examine(wire.settings())

    assert (token.level, sight.level, invitation.level) == ("ok", "note", "ok")
    assert "cannot see" in sight.say and "DISCORD_ANSWER_CHANNELS" in sight.mend
    assert door.level == "note" and "MATHTUTOR_ADMIT" in door.mend
    permissions = sum(1 << bit for bit in (10, 11, 15, 16, 35, 38))
    assert (
        f"client_id=7&scope=bot+applications.commands&permissions={permissions}" in invitation.say
    )
    assert wire.writes == [] and caplog.records == []


@pytest.mark.parametrize(
    ("application", "settings", "mends"),
    [
        ({}, {"discord_token": "wrong"}, ["Reset Token"]),
        ({}, {"discord_answer_channels": [CHANNEL]}, ["Message Content Intent"]),
        (INTENT_ON, {"discord_answer_channels": [CHANNEL]}, []),
        (INTENT_ON, {"discord_answer_channels": [CHANNEL, 404]}, ["View Channel"]),
        ({"interactions_endpoint_url": "https://old.example"}, {}, ["Interactions Endpoint"]),
        ({"bot_require_code_grant": True}, {}, ["Code Grant"]),
    ],
)
async def test_each_problem_comes_with_its_mend(application, settings, mends):
    async with discord_wire() as wire:
        wire.application |= application
        findings = await examine(wire.settings(**settings))

    problems = [finding for finding in findings if finding.level == "problem"]
    assert all(mend in problem.mend for mend, problem in zip(mends, problems, strict=True))


async def test_a_server_that_is_down_is_a_finding():
    async with discord_wire() as wire:
        settings = wire.settings()
        await wire.server.close()
        (finding,) = await examine(settings)

    assert finding.level == "problem" and "could not be reached" in finding.say
