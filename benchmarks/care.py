"""The check for worrying messages, with the local embedder.

python benchmarks/care.py                 score the held-out messages
python benchmarks/care.py FILE.jsonl ...  count alarms on ordinary messages, each a line's "text"
python benchmarks/care.py learn           embed new examples, and score each one left out
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

from bot.settings import load_settings
from bot.wiring.notes import build_local_embedder
from core.safety.care import EXAMPLES, SURE_FROM, UNSURE_FROM, VECTORS, Care, Worry
from core.safety.classifier import Classifier, read_examples
from core.safety.policy import load_policy

HELD_OUT = Path(__file__).with_name("care_held_out.toml")


async def main(arguments: list[str]) -> None:
    embedder = build_local_embedder(load_settings())
    if embedder is None:
        sys.exit("This needs the local embedder: pip install 'mathtutor[search]'")
    classifier = Classifier(embedder, read_examples(EXAMPLES), saved=VECTORS)
    if not await classifier.prepare():
        sys.exit("The embedder could not be downloaded or loaded.")
    if arguments == ["learn"]:
        _cross_validate(classifier)
        return
    sets = {Path(name).stem: _texts(Path(name)) for name in arguments} or read_examples(HELD_OUT)
    care = Care(load_policy(), classifier)
    for name, texts in sets.items():
        for by_meaning in (True, False):
            found = Counter([await care.worry(text, by_meaning=by_meaning) for text in texts])
            print(
                f"{name}, {'with the classifier' if by_meaning else 'patterns alone'}: of"
                f" {len(texts)}, {found[Worry.SURE]} alert and {found[Worry.UNSURE]} check in"
            )


def _cross_validate(classifier: Classifier) -> None:
    assert classifier.fitted
    left_out = iter(classifier.fitted.left_out())
    for label, texts in classifier.examples.items():
        scores = sorted(next(left_out)["worrying"] for _ in texts)
        passed = [sum(score >= least for score in scores) for least in (SURE_FROM, UNSURE_FROM)]
        print(f"{label}: of {len(texts)}, {passed[0]} alert and {passed[1]} are noticed")
        print(f"  5% score under {scores[len(texts) // 20]:.2f}", end=", ")
        print(f"and 0.5% over {scores[-1 - len(texts) // 200]:.2f}")


def _texts(path: Path) -> list[str]:
    return [json.loads(line)["text"] for line in path.read_text("utf-8").splitlines()]


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
