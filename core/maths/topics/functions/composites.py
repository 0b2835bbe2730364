"""A function of a function."""

from core.maths.composing import Working
from core.maths.errors import BadTask, CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.requests.definitions import definition, written_out
from core.maths.steps import Ask, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.functions import rules
from core.maths.tree import Apply, Node, Relation, equation, map_children, walk


def composite(task: Task) -> Solution:
    """Work from the inside out, and check against the whole written out at once."""
    functions = {f.name: f for f in map(definition, task.slots("functions")) if f and f.letters}
    working, results = Working(), []

    def applied(node: Node) -> Node:
        node = map_children(node, applied)
        if not isinstance(node, Apply):
            return node
        if node.name not in functions:
            raise BadTask(f"I need to be told what {node.name} is.")
        line = written_out(node, functions)
        if line == functions[node.name].body:
            return line
        say = f"Put {', '.join(map(plain, node.args))} into {node.name}"
        ask = Ask(f"What is {plain(node)}?")
        results.append(working.work_out(rules.INSIDE_FIRST, say, line, node, ask))
        return results[-1].shown

    wanted = task.slot("wanted")
    shown = applied(wanted)
    if not results or results[-1].shown != shown:
        results.append(working.work_out(rules.INSIDE_FIRST, "Put them together", shown))
    last = results[-1]
    agreed = agree(written_out(wanted, functions), last.shown, conditions=task.conditions)
    return working.finish(
        last.answer, last.shown, "functions", agreed, "writing it all out at once"
    )


def from_values(task: Task) -> Solution:
    """Look each value up, from the inside out."""
    table, working = (
        {
            line.sides[0]: line.sides[1]
            for line in task.slots("values")
            if isinstance(line, Relation)
        },
        Working(),
    )

    def applied(node: Node) -> Node:
        node = map_children(node, applied)
        if not isinstance(node, Apply):
            return node
        if node not in table:
            raise CannotSolve(f"I haven't been given {plain(node)}.")
        ask = Ask(f"What is {plain(node)}?", (table[node],))
        working.write(rules.INSIDE_FIRST, "Look it up", equation(node, table[node]), ask=ask)
        return table[node]

    found = working.show(Task("evaluate", (applied(task.slot("wanted")),)))
    value = to_sympy(task.slot("wanted"))
    for _ in walk(task.slot("wanted")):
        value = value.xreplace({to_sympy(use): to_sympy(size) for use, size in table.items()})
    return working.finish(
        found.answer, found.shown, "functions", value == found.answer, "looking it up again"
    )
