import asyncio

import pytest

from bot.settings import Settings
from bot.wiring.notes import examine_notes
from tests.rigs.classroom import until
from tests.rigs.embeddings import Hub, write_model
from tests.rigs.notes import ANN, CALCULUS, GEOMETRY, headings, library_in

pytest.importorskip("onnxruntime")
constants = pytest.importorskip("huggingface_hub.constants")


@pytest.fixture
async def hub(tmp_path, monkeypatch):
    async with Hub(write_model(tmp_path / "served")) as started:
        template = started.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", started.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        yield started


async def examined(tmp_path, **settings):
    return await examine_notes(Settings(_env_file=None, mathtutor_data_dir=tmp_path, **settings))


async def test_nobody_waits_for_the_first_download(tmp_path, hub):
    async with library_in(tmp_path, embedding_model="school/tiny") as (library, _):
        await library.add_text(ANN, "geometry.md", GEOMETRY)
        await until(lambda: hub.asked)
        assert await headings(library, "hypotenuse") == ["Pythagoras"]
        assert await headings(library, "wedge") == []

        hub.released.set()
        async with asyncio.timeout(60):
            while not await headings(library, "wedge"):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    hub.asked.clear()
    async with library_in(tmp_path, embedding_model="school/tiny") as (library, _):
        assert await headings(library, "wedge") == ["Pythagoras"]
    assert hub.asked == []


@pytest.mark.parametrize(("is_served", "level"), [(True, "ok"), (False, "problem")])
async def test_the_doctor_does_wait_for_it(tmp_path, hub, is_served, level):
    hub.released.set()
    if not is_served:
        hub.files.clear()
    (finding,) = await examined(tmp_path, embedding_model="school/tiny")
    assert finding.level == level


@pytest.mark.parametrize("damage", ["missing", "model.onnx", "tokenizer.json"])
async def test_words_work_alone_when_the_model_cannot_be_loaded(tmp_path, damage):
    folder = tmp_path / "model"
    if damage != "missing":
        (write_model(folder) / damage).write_text("half a download")
    settings = {"embedding_model": str(folder), "rerank_model": str(folder)}
    async with library_in(tmp_path, search_mode="vectors", **settings) as (library, _):
        await library.add_text(ANN, "calculus.md", CALCULUS)
        assert await headings(library, "chain rule") == ["The chain rule"]
        assert len(await headings(library, "calculus")) == 2
        assert await library.embed(["cone"]) is None
    embedder, reranker = await examined(tmp_path, **settings)
    assert "EMBEDDING_MODEL" in embedder.mend
    assert "RERANK_MODEL" in reranker.mend


async def test_another_model_in_the_same_folder_is_another_model(tmp_path):
    for model in ("first", "second"):
        folder = write_model(tmp_path / "model", model)
        async with library_in(tmp_path, embedding_model=str(folder)) as (library, _):
            await library.add_text(ANN, "both.md", CALCULUS + GEOMETRY)
            await library.search("cone", ANN, ())
            await library.settle()
            assert await headings(library, "wedge") == ["Pythagoras"]


async def test_the_reranker_lifts_what_it_prefers(tmp_path):
    notes = "".join(f"# Part {n}\nA circle and a {'sphere ' * n}.\n\n" for n in range(8))
    places = []
    for reranker in ("off", str(write_model(tmp_path / "model", favourite="cone"))):
        async with library_in(tmp_path, rerank_model=reranker) as (library, _):
            await library.add_text(ANN, "n.md", f"{notes}# Last\nA circle {'cone ' * 20}.")
            places.append((await headings(library, "circle", count=9)).index("Last"))
    assert places[1] < places[0] == 8
