"""What the tutor says about its sources."""

from collections.abc import Sequence

from core.values.trouble import Trouble

# Cards and quotations
WHEN = "When it holds"
EXAMPLE = "Example"
PROVED = "this entry of my formula book was tested by computer, with its example."
DEFINED = "this entry of my formula book is taken as given. Its example was tested by computer."
QUOTED = "this is quoted as it stands, and its layout may have suffered. Look at the source too."
BEST_PASSAGE = "This is the closest passage that I found:"
CLOSEST_ENTRY = "This is the closest entry in my formula book:"
LOOKED_UP = "I looked this up, and show it as it stands."
CLOSEST_ANSWER = (
    "This is the closest that I found. Check whether its question is the same as yours:"
)
LEFT_OUT = "I left out a part that would give away the question you are working on."
NOTES_TOO = "Your notes cover this too."

# Lessons
WHY = "Why"
CLOSEST_LESSON = "This is the closest lesson that I have:"
TRY_ONE = "✏️ Try one"
EXAMPLE_CHECKED = "I worked the example by computer, and checked it. The words are from my lessons."
NO_EXAMPLE = "this is from my lessons, whose words no computer checks."
BACK_TO_IT = "Now try that on your question."
BY_DOING = (
    "Ideas often click when you use them. Shall we do an easy one together? Or ask me about any"
    " word in it that is new."
)
NO_LESSON = (
    "Try the name of the idea alone, such as “what is a factor?”, or send me a question that uses"
    " it. Your teacher can help with this too."
)

# Honesty
NOT_IN_NOTES = "I found nothing about that in your notes."
OWN_NOTES_IN_PRIVATE = "In a group I use only the class's notes: message me directly for your own."
FROM_MEMORY = "So this is from a language model's own knowledge."
MAY_BE_OLD = "It may be out of date."
ONLY_RELATED = "That is related reading: a language model wrote this from its own knowledge."
NO_WEB = "I didn't search the web, so this may be out of date."
RESEARCH_NEEDS_MODEL = (
    "I can't look up news or research here. Your teacher or a library is the best place to ask."
)

# Papers
ARXIV_OFF = "arXiv is turned off here. Whoever runs me can set ARXIV_BASE_URL."
WHICH_PAPERS = "Give arXiv ids, such as 1311.4600, or a few words to search for."
NO_PAPERS = "arXiv has no paper with all of those words. Try fewer."
_ARXIV_TROUBLE = {
    Trouble.BUSY: "arXiv is busy. Please try again in a minute.",
    Trouble.SLOW: "arXiv took too long. Please try again.",
    Trouble.REJECTED: "arXiv refused that request. Check each id.",
}


def sources_heading(count: int) -> str:
    return "📚 Source:" if count == 1 else "📚 Sources:"


def nothing_in(places: Sequence[str]) -> str:
    return f"I found nothing relevant in {_listed(places, 'or')}."


def unreachable(services: Sequence[str]) -> str:
    return f"I couldn't reach {_listed(services, 'or')} just now."


def disagreement(numbers: Sequence[int], difference: str) -> str:
    return f"⚖️ Sources {_listed(list(map(str, numbers)), 'and')} disagree. {difference}".strip()


def arxiv_trouble(trouble: Trouble) -> str:
    return _ARXIV_TROUBLE.get(trouble, "I got no usable answer from arXiv. Please try again later.")


def not_an_id(text: str) -> str:
    return f"{text[:30]} is not an arXiv id. One looks like 1311.4600 or math/0211159."


def too_many_papers(limit: int) -> str:
    return f"I can add {limit} papers at a time."


def no_such_paper(paper_id: str) -> str:
    return f"arXiv has no paper {paper_id}."


def fetching(number: int, count: int) -> str:
    return f"Fetching paper {number} of {count}…"


def paper_added(name: str, duplicate: bool, whole: bool) -> str:
    if duplicate:
        return f"Already in the notes: {name}"
    return (
        f"Added {name}" if whole else f"Added only the abstract, as I couldn't get the PDF: {name}"
    )


def _listed(items: Sequence[str], joint: str) -> str:
    *rest, last = items
    return f"{', '.join(rest)} {joint} {last}" if rest else last
