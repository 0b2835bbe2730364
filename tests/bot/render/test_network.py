import json
import shutil
from io import BytesIO

import pytest
from PIL import Image

from bot.render import network
from bot.render.network.look import LOOKS, colour
from core.values.figures import Edge, Network, Node
from tests.rigs.learners import Clock, open_school
from tests.rigs.models import WORD_PROBLEM

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
MARKUP = "</script><script>window.ran = true</script><!-- <img src=x onerror='window.ran = true'>"
QUESTION = f"{WORD_PROBLEM} {MARKUP} {{{{library}}}}"


def colours_in(png):
    picture = Image.open(BytesIO(png)).convert("RGB")
    return {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in picture.getcolors(1 << 24)}


def test_a_large_network_makes_a_picture_that_fits_a_phone():
    nodes, edges = [Node(id="me", kind="student", label="You")], []
    for n in range(20):
        nodes.append(Node(id=f"s{n}", kind="skill", label=f"Skill {n}"))
        edges.append(Edge(source="me", target=f"s{n}"))
        for m in range(8):
            nodes.append(Node(id=f"p{n}.{m}", kind="problem", label="$x$ 数学 " * 9, strength=0.3))
            edges.append(Edge(source=f"s{n}", target=f"p{n}.{m}"))
    png = network.draw(Network(title="Map", nodes=tuple(nodes), edges=tuple(edges)))
    width, height = Image.open(BytesIO(png)).size
    assert height < 2 * width
    assert {colour(0.3), colour(1)} <= colours_in(png)


@pytest.fixture
async def saved_page(tmp_path, pool, models):
    """The page of a student who asked a question with markup in it."""
    clock = Clock()
    async with open_school(tmp_path / "data", clock, pool, **models.settings) as school:
        ann = school.student()
        await ann.lose_signs()
        clock.wait(60)
        await ann.say(QUESTION)
        await ann.say("/hint factorise x^2 - 9")
        await ann.answer_rightly()
        mapped = (await ann.say("/memory")).network
    assert {node.kind for node in mapped.nodes} == LOOKS.keys()
    path = tmp_path / "memory.html"
    path.write_bytes(network.page(mapped))
    return path, {node.id: node for node in mapped.nodes}


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH: apt-get install chromium")
@pytest.mark.slow
async def test_the_page_works_offline_and_shows_markup_as_text(saved_page):
    from playwright.async_api import async_playwright

    path, nodes = saved_page
    requests, errors = [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 390, "height": 800})
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        await page.goto(path.as_uri())

        async def places():
            return await page.evaluate("network.getPositions()")

        assert (await places()).keys() == nodes.keys()
        layouts = set()
        for layout in ("web", "rings", "tree"):
            await page.select_option("#layout", layout)
            layouts.add(json.dumps(await places()))
        assert len(layouts) == 3

        (asked,) = [node for node in nodes.values() if QUESTION in node.details]
        at = await page.evaluate("id => network.canvasToDOM(network.getPosition(id))", asked.id)
        await page.click("#map canvas", position=at)
        assert QUESTION in await page.inner_text("#details")

        async with page.expect_download() as saving:
            await page.click("#save")
        download = await saving.value
        assert download.suggested_filename == "memory.png"
        (slip,) = [node for node in nodes.values() if node.kind == "misconception"]
        exported = colours_in((await download.path()).read_bytes())
        assert {"#ffffff", colour(1), colour(slip.strength)} <= exported

        await page.get_by_label("Hide faded").check()
        assert slip.id not in await places() and asked.id in await places()
        await page.fill("#search", "pears")
        assert (await places()).keys() == {"student", asked.id}
        await page.get_by_label("Problems").uncheck()
        assert (await places()).keys() == {"student"}

        assert await page.evaluate("window.ran") is None
        await browser.close()
    assert (requests, errors) == ([path.as_uri()], [])
