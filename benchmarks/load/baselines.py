"""What the tutor is compared with."""

import random
import time
from collections.abc import Callable, Iterator
from typing import Any, TypedDict

import aiohttp
import sympy
from langgraph.graph import START, StateGraph

from benchmarks.load.stand_ins import SlowModels

CHAIN_CALLS = 7

x = sympy.Symbol("x", real=True)
Question = tuple[str, Callable[[], object]]  # as a student asks it, and as a call to SymPy


def direct_questions(seed: int) -> Iterator[Question]:
    """Give five kinds in turn. The numbers change, so that no cache holds an answer."""
    draw = random.Random(seed)
    while True:
        yield from _five(*draw.sample(range(2, 60), 3))


def _five(a: int, b: int, c: int) -> list[Question]:
    return [
        (f"solve {a}x + {b} = {a * c + b}", lambda: sympy.solve(a * x + b - (a * c + b))),
        (f"solve x^2 - {a + b}x + {a * b} = 0", lambda: sympy.solve(x**2 - (a + b) * x + a * b)),
        (f"factorise x^2 + {b + c}x + {b * c}", lambda: sympy.factor(x**2 + (b + c) * x + b * c)),
        (f"differentiate x^{a} sin({b}x)", lambda: sympy.diff(x**a * sympy.sin(b * x), x)),
        (f"integrate {a}x^2 + {c}x", lambda: sympy.integrate(a * x**2 + c * x, x)),
    ]


class _Empty(TypedDict):
    text: str


def empty_graph(length: int) -> Any:
    async def nothing(state: _Empty) -> dict[str, str]:
        return {}

    graph = StateGraph(_Empty).add_sequence([(f"n{n}", nothing) for n in range(length)])
    return graph.add_edge(START, "n0").compile()


async def bare_seconds(question: Question, graph: Any) -> float:
    started = time.perf_counter()
    question[1]()
    await graph.ainvoke({"text": question[0]})
    return time.perf_counter() - started


async def chain_seconds(models: SlowModels) -> float:
    body = {"model": "local", "messages": [{"role": "user", "content": "Next step."}]}
    started = time.perf_counter()
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for _ in range(CHAIN_CALLS):
            async with session.post(f"{models.url}/v1/chat/completions", json=body) as response:
                await response.read()
    return time.perf_counter() - started
