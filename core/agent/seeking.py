"""A job's searches: where this student may look, and how much of what is found a model gets."""

from collections.abc import Sequence

from core.agent.drafts import EXPLANATIONS
from core.agent.state import Job, Request
from core.knowledge import material, queries
from core.knowledge.book.finding import is_term
from core.knowledge.cascade import Cascade
from core.knowledge.passages import Passage
from core.knowledge.research import Research
from core.records.problems import Reasoning
from core.records.student import namespace_of
from core.services.services import Services

# How many passages a model is given, and how many characters of each.
ROOM = 4, 800
ORDINARY_ROOM = 1, 450  # for a word problem's first try, whose prompts share 2,500 tokens


def cascade_for(job: Job, request: Request, services: Services) -> Cascade:
    event, rules, explains = request.event, request.rules, job.kind in EXPLANATIONS
    names = " ".join(person.name for person in (event.person, *event.mentions))
    private = queries.private_words(f"{job.source}\n{job.question}", names, services.policy.mask)
    # What the web says must pass the critic, so with no model it is not asked.
    online = rules.web and services.models is not None and (explains or job.kind == "solve")
    return Cascade(
        library=services.library,
        research=services.research if online else Research(),
        policy=services.policy,
        anchor=job.question,
        # Own notes stay out of a group altogether, since a later reply could show the citation.
        student=namespace_of(event.person) if event.chat.direct else None,
        classes=rules.classes,
        answers=rules.answers == "open" or not explains,
        private=private if explains else private | queries.story_words(job.question, is_term),
        web_queries=job.web_queries,
        failed=list(job.unsearched),
    )


def fitted(passages: Sequence[Passage], about: str, room: tuple[int, int] = ROOM) -> list[Passage]:
    """Cut what was found down to size. The book's entry keeps a place beside the notes."""
    count, characters = room
    entry = [passage for passage in passages[count:] if passage.origin == "book" and count > 1]
    chosen = [*passages[: count - len(entry[:1])], *entry[:1]]
    return [material.clipped(passage, about, characters) for passage in chosen]


def with_found(job: Job, passages: Sequence[Passage], cascade: Cascade, services: Services) -> Job:
    """Note some passages, and what the searches spent, in the job and in the trace."""
    services.sources.extend(passage.citation for passage in passages)
    if cascade.web_queries > job.web_queries:
        services.tools.append("web search")
    held = {passage.citation for passage in job.passages}
    new = {passage.citation: passage for passage in passages if passage.citation not in held}
    everything = sorted([*job.passages, *new.values()], key=lambda p: p.origin == "book")
    return job.but(
        passages=tuple(everything[: ROOM[0]]),
        web_queries=cascade.web_queries,
        unsearched=tuple(dict.fromkeys(cascade.failed)),
    )


def led_by(job: Job, passages: Sequence[Passage]) -> Job:
    """Note the tier that answered, and its score."""
    if not passages:
        return job.but(tier="none", score=None)
    return job.but(tier=passages[0].origin, score=passages[0].score)


def reasoning(question: str, job: Job, context: str, services: Services) -> Reasoning:
    """Record what a node's model calls were given, and what they cost."""
    return Reasoning(
        sub_question=services.policy.mask(question),
        problem_type=job.skill or job.kind,
        retrieval_tier=job.tier,
        retrieval_score=job.score,
        context_characters=len(context),
        prompt_tokens=sum(used.prompt_tokens for used in services.usage),
        reply_tokens=sum(used.reply_tokens for used in services.usage),
    )
