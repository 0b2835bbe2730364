import pytest

from core.knowledge.search.hybrid import fuse
from core.knowledge.search.meaning import Meaning
from tests.rigs.embeddings import CohereServer, meaning_of, refusal
from tests.rigs.notes import ANN, CALCULUS, GEOMETRY, headings, library_in

MODES = ["bm25", "vectors", "vectors-bm25", "fusion"]


@pytest.fixture
async def cohere():
    async with CohereServer() as server:
        yield server


def test_fusion_prefers_what_both_rankings_like():
    assert fuse([([1, 2, 3], 1), ([4, 2, 5], 1)]) == [2, 1, 4, 3, 5]
    assert fuse([([1], 0.5), ([2], 1)]) == [2, 1]


@pytest.mark.parametrize("mode", MODES)
async def test_each_mode_finds_what_it_should_and_nothing_else(tmp_path, cohere, mode):
    # These mean the same, so only their words can lift the last.
    twins = "# Cone A\nA cone.\n# Cone C\nOne cone.\n# Cone B\nA cone has a slant height.\n"
    async with library_in(tmp_path, search_mode=mode, **cohere.settings) as (library, _):
        await library.add_text(ANN, "all.md", CALCULUS + GEOMETRY + twins)
        assert await headings(library, "Explain integration by parts") == ["Integration by parts"]
        assert await headings(library, "wedge") == ([] if mode == "bm25" else ["Pythagoras"])
        cones = await headings(library, "slant height of a cone")
        assert cones.index("Cone B") == {"vectors": 2, "fusion": 1}.get(mode, 0)
        for unrelated in ("What is a matrix?", "call my mum", "the way our notes do", "", "?"):
            assert await headings(library, unrelated) == []
    assert bool(cohere.requests) == (mode != "bm25")


async def test_by_words_alone_a_shared_word_is_not_enough(tmp_path):
    async with library_in(tmp_path) as (library, _):
        await library.add_text(ANN, "n.md", "# Triangles\nThe area is half of base times height.")
        assert await headings(library, "area of a triangle") == ["Triangles"]
        assert await headings(library, "area of a circle") == []
        assert await headings(library, "what is your height") == []


async def test_one_long_section_does_not_crowd_out_the_rest(tmp_path):
    long = " ".join(f"Circle {number} is a circle inside a circle." for number in range(100))
    async with library_in(tmp_path) as (library, _):
        await library.add_text(ANN, "n.md", f"# Circles\n{long}\n# Arcs\nA part of a circle.")
        assert await headings(library, "circle") == ["Circles", "Circles", "Arcs", "Circles"]


async def test_the_anchor_adds_to_the_concept(tmp_path):
    async with library_in(tmp_path) as (library, _):
        await library.add_text(ANN, "all.md", CALCULUS + GEOMETRY)
        found = await headings(library, "chain rule", anchor="find the hypotenuse")
        assert found == ["The chain rule", "Pythagoras"]


async def test_the_floor_follows_the_embedder():
    class Shifted:
        """Puts every text near every other, as some real models do."""

        name = "shifted"

        def __init__(self, shift):
            self.shift = shift

        async def embed(self, texts, purpose):
            return [[*(min(x, 1) for x in meaning_of(text, "")), self.shift] for text in texts]

    for shift in (0, 3):
        meaning = Meaning(Shifted(shift), timeout=60)
        cone, solid, matrix = await meaning.embed(["cone", "a cone", "matrix"], "query")
        floor = await meaning.floor()
        assert cone.array @ matrix.array < floor.with_all_words < floor.alone
        assert floor.alone < cone.array @ solid.array


async def test_the_operator_can_set_the_floor(tmp_path, cohere):
    async with library_in(tmp_path, search_floor=-1, **cohere.settings) as (library, _):
        await library.add_text(ANN, "geometry.md", GEOMETRY)
        assert await headings(library, "matrix") == ["Pythagoras"]


async def test_a_change_of_model_embeds_again_and_never_mixes(tmp_path, cohere):
    async with library_in(tmp_path, cohere_embed_model="a", **cohere.settings) as (library, _):
        await library.add_text(ANN, "all.md", CALCULUS + GEOMETRY)
    async with library_in(tmp_path, cohere_embed_model="b", **cohere.settings) as (library, store):
        assert meaning_of("chain", "b").index(1) == meaning_of("parts", "a").index(1)
        assert await headings(library, "steepness") == []
        await library.settle()
        assert await headings(library, "steepness") == ["The chain rule"]
        (vectors,) = (await store.scan(ANN, "notes/vectors/")).values()
        assert '"cohere/b"' in vectors


async def test_notes_are_kept_and_found_while_the_embedder_fails(tmp_path, cohere):
    async with library_in(tmp_path, **cohere.settings) as (library, _):
        await library.add_text(ANN, "calculus.md", CALCULUS)
        cohere.script = [refusal(500)]
        await library.add_text(ANN, "geometry.md", GEOMETRY)
        assert await headings(library, "chain rule") == ["The chain rule"]
        assert await headings(library, "hypotenuse") == ["Pythagoras"]
    async with library_in(tmp_path, search_mode="vectors", **cohere.settings) as (library, _):
        assert await headings(library, "hypotenuse") == ["Pythagoras"]
        await library.settle()
        assert await headings(library, "wedge") == ["Pythagoras"]
