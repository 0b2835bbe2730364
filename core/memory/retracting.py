"""Take back a wrong attempt that the student says was a new question."""

from core.memory.episodes import EPISODES, Episode
from core.memory.evidence import EVIDENCE, Evidence
from core.memory.slips import SLIPS, Sighting
from core.messages import Event
from core.records.student import StudentRecords
from core.values.acts import Act
from core.values.buttons import Token


async def retract(event: Event, records: StudentRecords) -> None:
    """Remove what the turn under that button wrote down, if that is what was pressed."""
    token = Token.parse(event.press or "")
    if token is None or token.action != Act.NEW:
        return
    records.remove(f"attempt/{token.problem}/{token.turn:04}")
    for name, sighting in (await records.read_all(SLIPS, Sighting)).items():
        if (sighting.problem, sighting.turn) == (token.problem, token.turn):
            records.remove(SLIPS + name)

    episode = await records.read(EPISODES + token.problem, Episode)
    if episode is None:
        return
    prefix = f"{EVIDENCE}{episode.skill}/{token.problem}/"
    wrong = {
        k: r for k, r in (await records.read_all(prefix, Evidence)).items() if r.deed == "wrong"
    }
    for name in [name for name, row in wrong.items() if row.turn == token.turn]:
        records.remove(prefix + name)
        del wrong[name]
    if episode.outcome == "tried" and not wrong:
        records.put(EPISODES + token.problem, episode.but(outcome="open"), records.work_days)
