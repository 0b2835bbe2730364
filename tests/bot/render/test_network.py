import shutil
from io import BytesIO

import pytest
from PIL import Image

from bot.render import network
from bot.render.network.look import LOOKS, TONES
from core.values.figures import Edge, Network, Node
from tests.rigs.learners import Clock, open_school
from tests.rigs.models import WORD_PROBLEM

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
MARKUP = "</script><script>window.ran = true</script><!-- <img src=x onerror='window.ran = true'>"
QUESTION = f"{WORD_PROBLEM} {MARKUP} {{{{script}}}}"


def colours_in(png):
    picture = Image.open(BytesIO(png)).convert("RGB")
    return {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in picture.getcolors(1 << 24)}


def test_a_large_network_makes_a_picture_that_fits_a_phone():
    nodes, edges = [Node(id="me", kind="student", label="You")], []
    for n in range(20):
        nodes.append(Node(id=f"s{n}", kind="skill", label=f"Skill {n}", tone="weak"))
        edges.append(Edge(source="me", target=f"s{n}"))
        for m in range(8):
            nodes.append(Node(id=f"p{n}.{m}", kind="problem", label="$x$ 数学 " * 9, strength=0.3))
            edges.append(Edge(source=f"s{n}", target=f"p{n}.{m}"))
    png = network.draw(Network(title="Map", nodes=tuple(nodes), edges=tuple(edges)))
    width, height = Image.open(BytesIO(png)).size
    assert height < 2 * width
    assert {TONES["weak"].ink, TONES["plain"].ink} <= colours_in(png)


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
        await ann.say("3(x-2) = 12")
        mapped = (await ann.say("/memory")).network
    assert {node.kind for node in mapped.nodes} == LOOKS.keys()
    more = [Node(id=f"p{n}", kind="problem", label=f"Solve: {n}y = 7") for n in range(45)]
    skill = next(node.id for node in mapped.nodes if node.kind == "skill")
    joins = [Edge(source=skill, target=node.id) for node in more]
    mapped = mapped.but(nodes=(*mapped.nodes, *more), edges=(*mapped.edges, *joins))
    (tmp_path / "chat.png").write_bytes(network.draw(mapped))
    path = tmp_path / "memory.html"
    path.write_bytes(network.page(mapped))
    return path, {node.id: node for node in mapped.nodes}


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH: apt-get install chromium")
@pytest.mark.slow
async def test_the_page_is_readable_on_a_phone_offline_with_markup_as_text(saved_page):
    from playwright.async_api import async_playwright

    path, nodes = saved_page
    requests, errors = [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        await page.goto(path.as_uri())

        async def shown():
            ids = await page.eval_on_selector_all("#map g", "all => all.map(g => g.dataset.id)")
            return [nodes[id] for id in ids]

        async def smallest_label():
            heights = "all => Math.min(...all.map(text => text.getBoundingClientRect().height))"
            return await page.eval_on_selector_all("#map text", heights)

        assert {node.kind for node in await shown()} == {"student", "skill", "misconception"}
        await page.click("#map [aria-expanded]")
        assert nodes["p44"] in await shown() and await smallest_label() >= 15
        await page.screenshot(path=path.with_name("phone.png"))
        await page.go_back()
        assert page.url == path.as_uri() and not await page.is_visible("aside")

        for typed, printed in (("3(x-2)", "3(x − 2)"), ("x^2", "x² − 9"), ("pears", "")):
            await page.fill("#search", typed)
            assert any(printed in n.label for n in await shown() if n.kind == "problem")
            assert nodes["p44"] not in await shown()
        await page.click("#map [data-id^=problem]")
        assert QUESTION in await page.inner_text("#details")

        async with page.expect_download() as saving:
            await page.click("#save")
        await (await saving.value).save_as(exported := path.with_name("memory.png"))
        assert Image.open(exported).height > 45 * 2 * 40
        assert {tone.ink for tone in TONES.values()} <= colours_in(exported.read_bytes())

        await page.fill("#search", "")
        await page.click("#close")
        await page.set_viewport_size({"width": 720, "height": 390})
        await page.click("main summary")
        pictures = set()
        for layout in ("web", "rings", "tree"):
            await page.select_option("#layout", layout)
            pictures.add(await page.inner_html("#map"))
            assert await smallest_label() >= 15
            assert await page.evaluate("document.documentElement.scrollWidth") <= 720
        assert len(pictures) == 3
        await page.get_by_label("Hide faded").check()
        assert "misconception" not in {node.kind for node in await shown()}

        preview = await browser.new_page(java_script_enabled=False)
        await preview.goto(path.as_uri())
        seen = await preview.inner_text("body")
        assert "Watch out for: Sign across bracket" in seen and "Linear equations" in seen

        assert await page.evaluate("window.ran") is None
        await browser.close()
    assert (requests, errors) == ([path.as_uri()], [])
