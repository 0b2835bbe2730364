"""The wiring of the graph."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial, wraps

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

    def branch(name: str, router: Callable[[State], str]) -> None:
        @wraps(router)  # its return type lists where it may lead
        async def at_once(state: State) -> str:  # LangGraph would run a plain function in a thread
            return router(state)

        graph.add_conditional_edges(name, at_once)

    graph.add_edge(START, "guard")
    branch("guard", routers.after_guard)
    by_way_of = routing if services.models else routers
    branch("solve", by_way_of.after_solve)
    branch("set_up", routing.after_set_up)
    branch("understand", by_way_of.after_understand)
    branch("recall", routers.after_recall)
    branch("practise", routers.reply_or_model)
    branch("listen", routers.reply_or_model)
    branch("teach", routers.reply_or_model)

    branch("look_up", routers.after_look_up)
    branch("plan", routers.next_part)
    branch("investigate", routers.next_part)
    branch("draft", routers.after_draft)
    branch("verify", routers.after_verify)

    for name in ("read", "mark", "check", "draw", "refer", "converse"):
        graph.add_edge(name, "gate")
    graph.add_edge("gate", "remember")
    branch("remember", routers.after_remember)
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
