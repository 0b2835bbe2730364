import pytest

from core.messages import MOST_FILE_BYTES, Attachment, Chat, Status
from tests.rigs.documents import at, drawn, locked, scanned, typeset
from tests.rigs.models import Failure
from tests.rigs.notes import CALCULUS, GEOMETRY
from tests.rigs.students import GROUP, Student
from tests.rigs.vision import VisionServer

PARTS = "Explain integration by parts the way our notes do"
PAGES = """= The chain rule
To differentiate a function of a function, multiply the two derivatives together.
#pagebreak()
= Integration by parts
We call it the seesaw, because one factor goes up while the other goes down.
"""


async def upload(person, name, content, words="", **fields):
    data = content.encode() if isinstance(content, str) else content
    files = (Attachment(name=name, data=data),)
    return await person.say(f"/notes {words}", attachments=files, **fields)


async def listed(person, **fields):
    await person.say("/notes", **fields)
    return person.sees


async def teacher_of(tutor, name, chat=GROUP):
    teacher = Student(tutor, "rao", chat)
    await teacher.say(f"/setup {name}", admin=True)
    return teacher


async def test_a_pdf_is_cited_by_page_after_a_restart_and_only_to_its_owner(start_tutor):
    async with start_tutor() as tutor:
        ann = Student(tutor)
        assert (await upload(ann, "calculus.pdf", typeset(PAGES))).private
        assert "Added calculus.pdf to your notes: 2 pages" in ann.sees
        assert ann.progress == ["Reading calculus.pdf…"]
    async with start_tutor() as tutor:
        ann, ben, in_group = Student(tutor), Student(tutor, "ben"), Student(tutor, chat=GROUP)
        assert (await ann.say(PARTS)).sources[0] == "calculus.pdf, page 2"
        assert "seesaw" in ann.sees
        for other in (ben, in_group):
            await other.say(PARTS)
            assert "seesaw" not in other.sees
        assert "no notes" in await listed(ben)


async def test_a_teacher_adds_for_one_class_and_a_student_cannot(tutor):
    teacher, ann = await teacher_of(tutor, "9B"), Student(tutor, chat=GROUP)
    elsewhere = Chat(id="elsewhere", direct=False)
    await teacher_of(tutor, "9C", elsewhere)
    await upload(teacher, "calculus.md", CALCULUS, admin=True)
    assert "to the notes of 9B" in teacher.sees
    for student, is_told in ((ann, True), (Student(tutor, "ben", elsewhere), False)):
        await student.say(PARTS)
        assert ("seesaw" in student.sees) is is_told

    assert (await upload(ann, "mine.md", GEOMETRY, "class")).status is Status.DECLINED
    assert (await ann.say("/notes arxiv primes")).status is Status.DECLINED
    assert (await ann.say("/notes remove calculus.md")).status is Status.DECLINED
    await upload(ann, "mine.md", GEOMETRY)
    assert "1. mine.md" in await listed(ann)
    assert "2. calculus.md" in ann.sees
    assert (await ann.say("/notes remove 1, 2")).status is Status.DECLINED
    assert "mine.md" not in await listed(teacher, admin=True)
    await teacher.say("/notes remove calculus", admin=True)
    assert "calculus.md" not in await listed(ann)
    assert "mine.md" in ann.sees


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "to your notes"),
        ("class", "Which class"),
        ("class 9c", "the notes of 9C"),
        ("9B:", "the notes of 9B"),
        ("class 7Z", "Which class"),
    ],
)
async def test_in_a_direct_message_a_teacher_says_whose_it_is(tutor, words, said):
    await teacher_of(tutor, "9B")
    await teacher_of(tutor, "9C", Chat(id="c", direct=False))
    teacher = Student(tutor, "rao")
    await upload(teacher, "key.md", GEOMETRY, words, manages=("group", "c"))
    assert said in teacher.sees


async def test_a_class_that_is_misnamed_gets_nothing(tutor):
    await teacher_of(tutor, "9B")
    teacher = Student(tutor, "rao")
    await upload(teacher, "key.md", GEOMETRY, "class 7Z", manages=("group",))
    assert "Which class" in teacher.sees


async def test_the_same_text_is_skipped_however_it_was_saved(tutor):
    ann = Student(tutor)
    await upload(ann, "first.md", GEOMETRY)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"):
        await upload(ann, "again.txt", GEOMETRY.replace("\n", " \r\n").encode(encoding))
        assert "already in your notes, as first.md" in ann.sees


async def test_a_bad_file_names_its_cause_and_the_rest_are_added(tutor):
    ann = Student(tutor)
    bad = {
        "empty": Attachment(name="a.txt", data=b""),
        "no words": Attachment(name="b.md", data=b"---\n***"),
        "password": Attachment(name="c.pdf", data=locked()),
        "damaged": Attachment(name="d.pdf", data=drawn(at(72, 700, "cut short"))[:60]),
        "Word file": Attachment(name="e.docx", data=b"PK\3\4word/document"),
        "20 MB": Attachment(name="f.pdf", size=MOST_FILE_BYTES + 1),
        "couldn't download": Attachment(name="g.pdf"),
    }
    good = Attachment(name="good.md", data=GEOMETRY.encode())
    reply = await ann.say("/notes", attachments=(*bad.values(), good))
    for (cause, file), line in zip(bad.items(), reply.lines, strict=False):
        assert line.say.startswith(f"I didn't add {file.name}.")
        assert cause in line.say
    assert "1. good.md" in await listed(ann)
    assert "2." not in ann.sees


async def test_scanned_pages_go_to_ocr_and_one_that_failed_can_be_sent_again(
    start_tutor, monkeypatch
):
    monkeypatch.setattr("bot.wiring.photos.find_spec", lambda name: None)
    pdf = scanned(pages=2)
    async with VisionServer() as vision, start_tutor(**vision.groq_settings) as tutor:
        ann = Student(tutor)

        async def fail_on_the_second(text):
            if "scanned page 2 of 2" in text:
                vision.groq = Failure(500)

        vision.groq = "Integration by parts is the seesaw."
        event = ann.event(text="/notes", attachments=(Attachment(name="scan.pdf", data=pdf),))
        ann.reply = await tutor.handle(event, fail_on_the_second)
        assert "I read page 1 as a picture" in ann.sees
        assert "I left out page 2" in ann.sees

        vision.groq = "Integration by parts is the seesaw."
        await upload(ann, "scan.pdf", pdf)
        assert "left out" not in ann.sees
        asked = len(vision.asked)
        await upload(ann, "scan.pdf", pdf)
        assert ("already" in ann.sees, len(vision.asked)) == (True, asked)
        assert "2." not in await listed(ann)


@pytest.mark.parametrize("words", ["remove", "remove 0", "remove 1 7", "remove x", "add", "hello"])
async def test_an_unclear_request_removes_nothing(tutor, words):
    ann = Student(tutor)
    await upload(ann, "geometry.md", GEOMETRY)
    assert (await ann.say(f"/notes {words}")).status is Status.ASKS
    assert "1. geometry.md" in await listed(ann)


async def test_numbers_keep_their_meaning_until_the_next_list(tutor):
    ann = Student(tutor)
    for name in "abc":
        await upload(ann, f"{name}.txt", f"All about {name}.")
    await listed(ann)
    await ann.say("/notes remove 1")
    await ann.say("/notes remove 2")
    assert "1. c.txt" in await listed(ann)


async def test_a_removal_that_is_run_again_takes_no_second_note(tutor, monkeypatch):
    ann = Student(tutor)
    await upload(ann, "a.md", GEOMETRY)
    await upload(ann, "b.md", CALCULUS)
    event = ann.event(text="/notes remove 1")
    with monkeypatch.context() as crash:  # before the event is noted as seen
        crash.setattr("core.records.student.StudentRecords.put_seen", lambda *_: None)
        await ann.send(event)
    assert "Removed a.md" in ann.sees
    await ann.send(event)
    assert "can't find" in ann.sees
    assert "1. b.md" in await listed(ann)
