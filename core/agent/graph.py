"""The wiring of the graph."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph

from core.agent import routers
from core.agent.nodes.check import check
from core.agent.nodes.converse import converse
from core.agent.nodes.draft import draft
from core.agent.nodes.draw import draw
from core.agent.nodes.gate import gate
from core.agent.nodes.guard import guard
from core.agent.nodes.investigate import investigate
from core.agent.nodes.listen import listen
from core.agent.nodes.look_up import look_up
from core.agent.nodes.mark import mark
from core.agent.nodes.plan import plan
from core.agent.nodes.practise import practise
from core.agent.nodes.read import read
from core.agent.nodes.recall import recall
from core.agent.nodes.refer import refer
from core.agent.nodes.remember import remember
from core.agent.nodes.set_up import set_up
from core.agent.nodes.solve import solve
from core.agent.nodes.teach import teach
from core.agent.nodes.understand import understand
from core.agent.nodes.verify import verify
from core.agent.nodes.wait import wait
from core.agent.setting_up import routing
from core.agent.state import State, Turn, Update
from core.records.problems import Visit
from core.services.services import Services

RECURSION_LIMIT = 60  # the longest turn has five parts and three retries: about 30 steps

Node = Callable[[State, Services], Awaitable[Update]]


def build_graph(services: Services) -> StateGraph[State, None, Turn, State]:
    """Wire one turn: guard, do what was asked, gate, remember, and wait if there is a pause."""
    graph = StateGraph(State, input_schema=Turn)
    direct: list[Node] = [guard, read, solve, teach, mark, check, practise, draw, listen, converse]
    by_model: list[Node] = [set_up, understand, look_up, plan, investigate, draft, verify]
    for node in (*direct, *by_model, recall, refer, gate, remember):
        graph.add_node(node.__name__, partial(_visit, node, services))
    graph.add_node(wait)

    graph.add_edge(START, "guard")
    graph.add_conditional_edges("guard", routers.after_guard)
    by_way_of = routing if services.models else routers
    graph.add_conditional_edges("solve", by_way_of.after_solve)
    graph.add_conditional_edges("set_up", routing.after_set_up)
    graph.add_conditional_edges("understand", by_way_of.after_understand)
    graph.add_conditional_edges("recall", routers.after_recall)
    graph.add_conditional_edges("practise", routers.reply_or_model)
    graph.add_conditional_edges("listen", routers.reply_or_model)
    graph.add_conditional_edges("teach", routers.reply_or_model)

    graph.add_conditional_edges("look_up", routers.after_look_up)
    graph.add_conditional_edges("plan", routers.next_part)
    graph.add_conditional_edges("investigate", routers.next_part)
    graph.add_conditional_edges("draft", routers.after_draft)
    graph.add_conditional_edges("verify", routers.after_verify)

    for name in ("read", "mark", "check", "draw", "refer", "converse"):
        graph.add_edge(name, "gate")
    graph.add_edge("gate", "remember")
    graph.add_conditional_edges("remember", routers.after_remember)
    graph.add_edge("wait", "guard")
    return graph


async def _visit(node: Node, services: Services, state: State) -> Update:
    """Give a node its services, and note its time and what it used."""
    own = services.for_node(state.request.received, state.request.rules.models)
    own = replace(own, show=get_stream_writer())
    started = time.perf_counter()
    update = await node(state, own)
    visit = Visit(
        node=node.__name__,
        milliseconds=round((time.perf_counter() - started) * 1000),
        models=tuple(used.model for used in own.usage),
        prompt_tokens=sum(used.prompt_tokens for used in own.usage),
        reply_tokens=sum(used.reply_tokens for used in own.usage),
        tools=tuple(own.tools),
        sources=tuple(own.sources),
    )
    return update | {"visits": (*state.visits, visit)}
