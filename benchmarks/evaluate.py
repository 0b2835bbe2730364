"""Measure the tutor with the configured model: accuracy by label, routing, calls and tokens.

    python -m benchmarks.evaluate CASES.jsonl [--limit 20] [--log FILE] [--record FILE [--replay]]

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

from benchmarks.recording import Recording
from bot.app import open_services
from bot.render.text import plain_text
from bot.settings import load_settings
from core.maths.notation import plain
from core.messages import Chat, Event, Person, Reply
from core.services.services import Services
from core.tutor import Tutor


@dataclass
class Result:
    label: str  # the reply's check, or else its status
    right: bool
    routed_right: bool | None  # None if no model was asked to route it
    calls: int
    unrecorded: int  # calls that a replay had no reply for, which count as failures
    prompt_tokens: int
    reply_tokens: int
    seconds: float


async def is_right(reply: Reply, case: dict, services: Services) -> bool:
    """A key that is a set may be met in any order. With `"form": "among"`, a part of it will do."""
    if "expect" not in case or reply.answer is None:
        return "expect" not in case and reply.answer is None
    import sympy

    from core.maths.symbolic import from_sympy

    # Both are SymPy's own notation: one from the tutor, and one from the operator's file.
    got, want = (sympy.sympify(str(value)) for value in (reply.answer, case["expect"]))
    want = sympy.FiniteSet(*want) if isinstance(want, set) else want
    gots, wants = (
        [*v] if isinstance(v, sympy.Tuple | sympy.FiniteSet) else [v] for v in (got, want)
    )
    if all(getattr(value, "is_number", False) for value in (*gots, *wants)):
        slack = case.get("tolerance", 1e-9)
        met = [[abs(complex(a - b)) <= slack for b in wants] for a in gots]
        if isinstance(want, sympy.Tuple):
            return len(gots) == len(wants) and all(row[n] for n, row in enumerate(met))
        is_whole = len(gots) == len(wants) and all(map(any, zip(*met, strict=True)))
        return bool(gots) and all(map(any, met)) and (is_whole or case.get("form") == "among")
    mark = await services.engine.mark(plain(from_sympy(got)), plain(from_sympy(want)))
    return bool(mark.correct)


async def run_case(
    number: int, case: dict, tutor: Tutor, services: Services, tap: Recording
) -> tuple[Result, Reply]:
    tap.replies.clear()
    tap.missing = 0
    person = Person(platform="benchmark", id=str(number))
    started = time.monotonic()
    reply = await tutor.handle(Event(id="1", person=person, chat=Chat(id="1"), text=case["text"]))
    routed = re.search(r'"intent":\s*"(\w+)"', "".join(m.text for m in tap.replies))
    wanted = case.get("intent", "solve" if "expect" in case else "refuse")
    usage = [message.usage_metadata for message in tap.replies if message.usage_metadata]
    result = Result(
        label=reply.check or reply.status,
        right=await is_right(reply, case, services),
        routed_right=routed[1] == wanted if routed else None,
        calls=reply.model_calls,
        unrecorded=tap.missing,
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
    print(f"cases with a call that was not recorded: {sum(r.unrecorded > 0 for r in results)}")
    routed = [r.routed_right for r in results if r.routed_right is not None]
    print(f"routed right: {sum(routed)} of {len(routed)}")
    for name in ("calls", "prompt_tokens", "reply_tokens"):
        values = [getattr(r, name) for r in results]
        print(f"{name}: median {median(values):g}, mean {mean(values):.1f}, most {max(values)}")


async def evaluate(cases: list[dict], log: Path | None, record: Path | None, live: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = load_settings().model_copy(update={"mathtutor_data_dir": Path(folder)})
        async with open_services(settings) as services:
            if services.models is None:
                sys.exit("Set GROQ_API_KEY, or LLM_BASE_URL and LLM_MODEL.")
            services.models.server = tap = Recording(services.models.server, record, live)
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
    parser.add_argument("--record", type=Path, help="keep the model's replies here, and reuse them")
    parser.add_argument("--replay", action="store_true", help="use only the recorded replies")
    arguments = parser.parse_args()
    lines = arguments.cases.read_text(encoding="utf-8-sig").splitlines()
    cases = [json.loads(line) for line in lines if line.strip()]
    cases = [case for case in cases if arguments.source in (None, case.get("source"))]
    if not cases:
        sys.exit("There are no such cases.")
    asyncio.run(
        evaluate(cases[: arguments.limit], arguments.log, arguments.record, not arguments.replay)
    )


if __name__ == "__main__":
    main()
