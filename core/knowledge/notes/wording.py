"""What students and teachers read about their notes."""

from collections.abc import Sequence

from core.knowledge.notes.records import Added, Note

NO_WORDS = "I found no words in that file."
NOT_DOWNLOADED = "I couldn't download that file. Please send it again."
HOW_TO_ADD = "To add some, send /notes with a PDF, a text or Markdown file, or a photo of a page."
HOW_TO_REMOVE = "To remove one, send /notes remove and its number or name."
CLASS_MAY_ASK = "Students can ask me about it now, and I'll say where I found the answer."
NOT_ANONYMOUSLY = "You are writing as the group, so I can't keep notes for you alone."
WHICH_NOTE = "Several notes have that name. Send /notes, and remove one by its number."
NONE_YET = "You have no notes yet."
YOURS = "Your own notes, which nobody else can see:"
ONLY_YOURS = "Only you can see your own notes. Ask me about them in a direct message."
KEPT_TO_YOURSELF = "To share a file with your class, send it with /notes class."
TEACHERS_ONLY = (
    "Only a teacher can change a class's notes. Send /notes with a file to keep it for yourself."
)
ATTACH_IT = "Attach the file to the same message as /notes."
ONE_THING = "Please add files in one message, and remove notes or add papers in another."
WHICH_PAPERS = "Say which papers: /notes arxiv and an id such as 2401.01234, or a few words."
NOT_UNDERSTOOD = "I can list, add or remove notes. To ask about them, just send your question."


def reading(name: str) -> str:
    return f"Reading {name}…"


def scanning(name: str, place: int, count: int) -> str:
    return f"Reading {name}: scanned page {place} of {count}…"


def indexing(done: int, count: int) -> str:
    return f"Getting it ready to search: {done} of {_some(count, 'passage')}…"


def too_big(most_bytes: int) -> str:
    return f"That file is bigger than the {most_bytes // 10**6} MB I can read. Send it in parts."


def too_many_files(most: int) -> str:
    return f"That is more than the {most} files I can read at once."


def too_long(most: int) -> str:
    return f"That file has more than the {most:,} characters I can take. Send it in parts."


def too_many_scans(count: int, most: int) -> str:
    return f"That PDF has {count} scanned pages. I can read {most} at once, so send it in parts."


def why_not_scanned(refusal: str) -> str:
    """Keep the cause from a refusal of a photo, without its advice to type the question."""
    return refusal.partition(". ")[0].removesuffix(".") + "."


def all_scanned(cause: str) -> str:
    return f"That file holds only pictures, and I couldn't read them. {cause}"


def no_room(needed: int, room: int, most: int) -> str:
    return (
        f"That makes {_some(needed, 'passage')}, and there is room for {room:,} more of {most:,}."
        " Make room with /notes remove."
    )


def not_added(name: str, cause: str) -> str:
    return f"I didn't add {name}. {cause}"


def added(result: Added, class_name: str | None) -> str:
    place = f"the notes of {class_name}" if class_name else "your notes"
    if result.duplicate:
        said = f"That is already in {place}, as {result.note.name}, so I skipped it."
    else:
        said = f"Added {result.note.name} to {place}: {_size(result.note)}."
        if result.scanned:
            what = _pages(result.scanned) if result.note.pages else "it"
            said += f" I read {what} as a picture, so some maths there may be misread."
    if result.note.unread:
        said += f" I left out {_pages(result.note.unread)}. {result.why_unread}"
    return said


def of_class(name: str) -> str:
    return f"The notes of {name}:"


def listed(number: int, note: Note) -> str:
    kind = {"approved": "approved answer", "arxiv": f"from arXiv, {_size(note)}"}
    return f"{number}. {note.name} ({kind.get(note.origin) or _size(note)})"


def approved_answers(count: int) -> str:
    return f"{_some(count, 'answer')} that a teacher approved."


def removed(names: Sequence[str]) -> str:
    return f"Removed {', '.join(names)}." if len(names) <= 10 else f"Removed {len(names)} notes."


def no_such_note(wanted: str) -> str:
    return f"I can't find a note {wanted}. Send /notes to see their numbers and names."


def which_class(names: Sequence[str]) -> str:
    return f"Which class: {' or '.join(names)}? Send it again with its name: /notes {names[0]}:"


def _size(note: Note) -> str:
    passages = _some(note.passages, "passage")
    return f"{_some(note.pages, 'page')}, {passages}" if note.pages else passages


def _pages(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"pages {numbers[0]} to {numbers[-1]}"
    return f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
