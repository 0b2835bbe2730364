"""Add arXiv papers to someone's notes, by id or by query."""

import re
from contextlib import suppress
from dataclasses import dataclass

from core.knowledge import queries, wording
from core.knowledge.research import described
from core.media.transcript import MediaError, Progress
from core.messages import MOST_FILE_BYTES
from core.providers.arxiv import ID, Arxiv, Paper
from core.providers.searching import SearchTrouble
from core.services.services import Services

MOST_IDS = 20
FOUND_BY_QUERY = 3
TITLE_CHARACTERS = 60

_AROUND_AN_ID = re.compile(r"^(?:arxiv:|\S*arxiv\.org/(?:abs|pdf)/)|(?:\.pdf|/)$", re.IGNORECASE)
_MEANT_AS_ID = re.compile(r"\d+\.\d+(v\d+)?")


@dataclass(frozen=True)
class AddedPapers:
    lines: list[str]  # to show
    complete: bool = False  # all that was asked for is in the notes


async def add_papers(
    services: Services, owner: str, request: str, progress: Progress | None = None
) -> AddedPapers:
    """Add papers, and say what became of each."""
    arxiv = services.research.arxiv
    named = [_AROUND_AN_ID.sub("", word) for word in request.replace(",", " ").split()]
    ids = list(dict.fromkeys(filter(ID.fullmatch, named)))
    words = queries.topic_words(queries.public_query(request, frozenset(), services.policy.mask))
    if arxiv is None:
        return AddedPapers([wording.ARXIV_OFF])
    if mistyped := [name for name in named if _MEANT_AS_ID.fullmatch(name) and name not in ids]:
        return AddedPapers([wording.not_an_id(mistyped[0])])
    if not (ids or words):
        return AddedPapers([wording.WHICH_PAPERS])
    if len(ids) > MOST_IDS:
        return AddedPapers([wording.too_many_papers(MOST_IDS)])
    try:
        newest = queries.wants_newest(request)
        found = await (
            arxiv.fetch(ids) if ids else arxiv.search(words, FOUND_BY_QUERY, newest=newest)
        )
    except SearchTrouble as error:
        return AddedPapers([wording.arxiv_trouble(error.trouble)])

    held = {_unversioned(paper.id) for paper in found}
    ends = [AddedPapers([wording.no_such_paper(i)]) for i in ids if _unversioned(i) not in held]
    for number, paper in enumerate(found, 1):
        if progress:
            await progress(wording.fetching(number, len(found)))
        ends.append(await _add(paper, arxiv, services, owner))
    if not ends:
        return AddedPapers([wording.NO_PAPERS])
    return AddedPapers([end.lines[0] for end in ends], all(end.complete for end in ends))


async def _add(paper: Paper, arxiv: Arxiv, services: Services, owner: str) -> AddedPapers:
    """Add a paper's whole text or, if that cannot be had or read, its abstract."""
    name = f"arXiv {paper.id.replace('/', '-')} {paper.title[:TITLE_CHARACTERS]}".strip()
    with suppress(SearchTrouble, MediaError):
        data = await arxiv.pdf(paper, MOST_FILE_BYTES)
        if data.startswith(b"%PDF"):  # and not a page that says that it is being made
            added = await services.library.add_file(
                owner, name, data, services.intake, origin="arxiv", link=paper.link
            )
            return AddedPapers([wording.paper_added(name, added.duplicate, whole=True)], True)
    try:
        abstract = f"# {described(paper)}\n\n{paper.abstract}"
        added = await services.library.add_text(
            owner, name, abstract, origin="arxiv", link=paper.link
        )
    except MediaError as error:
        return AddedPapers([f"{name}: {error}"])
    return AddedPapers([wording.paper_added(name, added.duplicate, whole=False)], True)


def _unversioned(paper_id: str) -> str:
    return re.sub(r"\.[A-Z]{2}(?=/)|v\d+$", "", paper_id)
