"""Measure the tutor with the configured model: accuracy by label, routing, calls and tokens.

    python benchmarks/evaluate.py CASES.jsonl [--source gsm8k] [--limit 20] [--log FILE]

A case is {"text": ..., "expect": "72", "intent": "solve"}. Without `intent`, a case that has an
`expect` should be routed to solve, and any other refused.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean, median

from langchain_core.messages import AIMessage

from bot.app import open_services
from bot.render.text import plain_text
from bot.settings import load_settings
from core.maths.notation import plain
from core.messages import Chat, Event, Person, Reply
from core.providers.chat import ChatServer, Prompt
from core.services.services import Services
from core.tutor import Tutor


@dataclass
class Result:
    label: str  # the reply's check, or else its status
    right: bool
    routed_right: bool | None  # None if no model was asked to route it
    calls: int
    prompt_tokens: int
    reply_tokens: int
    seconds: float


class Tap:
    """Passes every call on to the real server, and keeps the replies."""

    def __init__(self, server: ChatServer) -> None:
        self._server = server
        self.list_models, self.close = server.list_models, server.close
        self.replies: list[AIMessage] = []

    async def chat(self, model: str, prompt: Prompt) -> AIMessage:
        self.replies.append(await self._server.chat(model, prompt))
        return self.replies[-1]


async def is_right(reply: Reply, case: dict, services: Services) -> bool:
    if "expect" not in case or reply.answer is None:
        return "expect" not in case and reply.answer is None
    import sympy

    from core.maths.symbolic import from_sympy

    # Both are SymPy's own notation: one from the tutor, and one from the operator's file.
    got, want = (plain(from_sympy(sympy.sympify(str(v)))) for v in (reply.answer, case["expect"]))
    return bool((await services.engine.mark(got, want)).correct)


async def run_case(
    number: int, case: dict, tutor: Tutor, services: Services, tap: Tap
) -> tuple[Result, Reply]:
    tap.replies.clear()
    person = Person(platform="benchmark", id=str(number))
    started = time.monotonic()
    reply = await tutor.handle(Event(id="1", person=person, chat=Chat(id="1"), text=case["text"]))
    routed = re.search(r'"intent":\s*"(\w+)"', tap.replies[0].text) if tap.replies else None
    wanted = case.get("intent", "solve" if "expect" in case else "refuse")
    usage = [message.usage_metadata for message in tap.replies if message.usage_metadata]
    result = Result(
        label=reply.check or reply.status,
        right=await is_right(reply, case, services),
        routed_right=(bool(routed) and routed[1] == wanted) if reply.model_calls else None,
        calls=reply.model_calls,
        prompt_tokens=sum(used["input_tokens"] for used in usage),
        reply_tokens=sum(used["output_tokens"] for used in usage),
        seconds=round(time.monotonic() - started, 1),
    )
    return result, reply


def report(results: list[Result]) -> None:
    print(f"{len(results)} cases, {sum(r.right for r in results)} right")
    for label in sorted({r.label for r in results}):
        chosen = [r for r in results if r.label == label]
        print(f"  {label}: {sum(r.right for r in chosen)} of {len(chosen)} right")
    routed = [r.routed_right for r in results if r.routed_right is not None]
    print(f"routed right: {sum(routed)} of {len(routed)}")
    for name in ("calls", "prompt_tokens", "reply_tokens"):
        values = [getattr(r, name) for r in results]
        print(f"{name}: median {median(values):g}, mean {mean(values):.1f}, most {max(values)}")


async def evaluate(cases: list[dict], log: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = load_settings().model_copy(update={"mathtutor_data_dir": Path(folder)})
        async with open_services(settings) as services:
            if services.models is None:
                sys.exit("Set GROQ_API_KEY, or LLM_BASE_URL and LLM_MODEL.")
            services.models.server = tap = Tap(services.models.server)
            tutor, results = Tutor(services), []
            for number, case in enumerate(cases, 1):
                result, reply = await run_case(number, case, tutor, services, tap)
                results.append(result)
                print(f"{number}/{len(cases)} {result}", file=sys.stderr)
                if log:
                    said = {"reply": plain_text(reply), "model": [m.text for m in tap.replies]}
                    with log.open("a", encoding="utf-8") as file:
                        file.write(json.dumps(case | asdict(result) | said) + "\n")
    report(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path)
    parser.add_argument("--source", help="take only the cases with this `source`")
    parser.add_argument("--limit", type=int, help="take only the first so many")
    parser.add_argument("--log", type=Path, help="append each reply to this file")
    arguments = parser.parse_args()
    lines = arguments.cases.read_text(encoding="utf-8-sig").splitlines()
    cases = [json.loads(line) for line in lines if line.strip()]
    cases = [case for case in cases if arguments.source in (None, case.get("source"))]
    if not cases:
        sys.exit("There are no such cases.")
    asyncio.run(evaluate(cases[: arguments.limit], arguments.log))


if __name__ == "__main__":
    main()
