"""What was found is material. It loses whatever reads as an order before anyone sees it."""

import re
from collections.abc import Iterable

from core.knowledge.passages import Passage
from core.knowledge.queries import keywords
from core.safety.policy import Policy

_SENTENCE = re.compile(r".+?(?:[.!?](?=\s)|\n\s*\n|\Z)\s*", re.DOTALL)


def cleaned(passages: Iterable[Passage], policy: Policy) -> list[Passage]:
    """Drop each sentence that gives orders, each passage that is unfit, and each repeated page."""
    kept: dict[str, Passage] = {}
    for passage in passages:
        sentences = _SENTENCE.findall(passage.text)
        text = "".join(s for s in sentences if policy.concern(s) != "injection").strip()
        whole = f"{passage.heading} {text}"
        if not text or policy.blocks(whole) or policy.concern(whole) == "injection":
            continue
        kept.setdefault(passage.citation, passage.but(text=policy.trim(text)))
    return list(kept.values())


def clipped(passage: Passage, question: str, characters: int) -> Passage:
    """Keep the run of whole sentences that fits, and has most of the question's words."""
    if len(passage.text) <= characters:
        return passage
    sentences, wanted = _SENTENCE.findall(passage.text), set(keywords(question))

    def run_from(start: int) -> str:
        text = sentences[start][:characters]
        for sentence in sentences[start + 1 :]:
            if len(text) + len(sentence) > characters:
                break
            text += sentence
        return text.strip()

    runs = map(run_from, range(len(sentences)))
    return passage.but(text=max(runs, key=lambda run: len(wanted.intersection(keywords(run)))))
