"""/memory: a map of what is remembered."""

from collections import Counter

from core.commands.running import CommandCall
from core.memory import wording
from core.memory.episodes import read_past
from core.memory.mapping import MOST_PROBLEMS, memory_map
from core.messages import Reply, Status

_HOW = (
    "Green is going well and red needs work. Open the file in a browser to explore it: it works"
    " offline, and sends nothing anywhere. /export gives you all of it, and /forget erases it."
)


async def memory(call: CommandCall) -> Reply:
    context = call.context
    past = await read_past(context.records, context.now)
    network = await memory_map(context.records, past, context.profile, context.withholds)
    if not network.edges:
        return Reply.saying(Status.DONE, wording.NOTHING_YET)
    kinds = Counter(node.kind for node in network.nodes)
    summary = (
        f"I remember {wording.counted(len(past.episodes), 'problem')},"
        f" {wording.counted(kinds['skill'], 'skill')},"
        f" {wording.counted(kinds['misconception'], 'slip')} and"
        f" {wording.counted(kinds['method'], 'way')} of helping you."
    )
    if len(past.episodes) > MOST_PROBLEMS:
        summary += f" The map has the latest {MOST_PROBLEMS} problems."
    return Reply.saying(Status.DONE, summary, _HOW, network=network)
