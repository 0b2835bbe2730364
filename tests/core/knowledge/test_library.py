import pytest

from core.knowledge import library as limits
from core.knowledge.library import class_namespace
from core.media.transcript import MediaError
from tests.rigs.classroom import until
from tests.rigs.embeddings import CohereServer
from tests.rigs.notes import ANN, BEN, CALCULUS, GEOMETRY, headings, library_in


@pytest.fixture
async def library(tmp_path):
    async with library_in(tmp_path) as (opened, _):
        yield opened


async def test_notes_reach_only_their_owner(library):
    await library.add_text(ANN, "mine.md", GEOMETRY)
    await library.add_text(class_namespace("9b"), "ours.md", CALCULUS)
    (mine,) = await library.search("hypotenuse", ANN, ["9b"])
    (ours,) = await library.search("chain rule", ANN, ["9b"])
    assert (mine.personal, ours.personal) == (True, False)
    assert ours.citation == "ours.md, under “The chain rule”"
    for student in (BEN, ANN + "e", None):
        assert await headings(library, "hypotenuse", student, ["9b"]) == []
    for classes in ([], ["9"], ["9c"], ["../9b"]):
        assert await headings(library, "chain rule", ANN, classes) == []


async def test_another_process_sees_each_change(tmp_path, library):
    async with library_in(tmp_path) as (other, store):
        await library.add_text(ANN, "calculus.md", CALCULUS)
        assert await headings(other, "hypotenuse") == []
        added = await library.add_text(ANN, "geometry.md", GEOMETRY)
        assert await headings(other, "hypotenuse") == ["Pythagoras"]
        await library.remove(ANN, added.note.id)
        assert await headings(other, "hypotenuse") == []
        assert await headings(library, "chain rule") == ["The chain rule"]
        await store.erase(ANN)
        assert await headings(library, "chain rule") == []


async def test_a_passage_in_two_notes_is_found_once_and_outlives_either(library):
    first = await library.add_text(ANN, "notes.md", GEOMETRY)
    second = await library.add_text(ANN, "Notes.md", CALCULUS + GEOMETRY)
    assert second.note.name == "Notes (2).md"
    assert await headings(library, "hypotenuse") == ["Pythagoras"]
    await library.remove(ANN, first.note.id)
    assert await headings(library, "hypotenuse") == ["Pythagoras"]


async def test_an_approved_answer_joins_the_notes_masked(library):
    question = "What is a surd? I am ann@example.org"
    await library.add_answer("9b", question, "An irrational root.")
    assert (await library.add_answer("9b", question, "An irrational root.")).duplicate
    (found,) = await library.search("surds", BEN, ["9b"])
    assert found.origin == "approved"
    assert found.text == "Question: What is a surd? I am [email]\nAnswer: An irrational root."


async def test_a_full_library_refuses_and_loses_nothing(library, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OF_A_STUDENT", 2)
    await library.add_text(ANN, "geometry.md", GEOMETRY)
    with pytest.raises(MediaError, match="2 passages, and there is room for 1 more"):
        await library.add_text(ANN, "calculus.md", CALCULUS)
    assert [note.name for note in await library.notes(ANN)] == ["geometry.md"]


async def test_embedding_in_the_background_brings_nothing_erased_back(tmp_path, library):
    await library.add_text(ANN, "geometry.md", GEOMETRY)
    async with CohereServer() as cohere, library_in(tmp_path, **cohere.settings) as (other, store):
        cohere.script = [None, "hang"]
        await other.search("hypotenuse", ANN, ())
        await until(lambda: len(cohere.requests) == 2)
        await store.erase(ANN)
        cohere.released.set()
        await other.settle()
        assert await store.scan(ANN) == {}
