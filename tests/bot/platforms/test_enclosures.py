"""Charts, networks, files, citations and long rows of buttons."""

import io
import random
import zipfile

import pytest

from bot import delivery
from bot.discord import outlets as discord_outlets
from bot.render import chart
from bot.telegram import outlets as telegram_outlets
from core.messages import Attachment, Button, Reply, Status
from core.values.figures import Chart, Edge, Network, Node, Panel

CHART = Chart(
    title="Week", panels=(Panel(kind="bars", title="Slips", labels=("Signs",), values=(7,)),)
)
NETWORK = Network(
    title="Map",
    nodes=(Node(id="a", kind="student", label="You"), Node(id="b", kind="skill", label="Surds")),
    edges=(Edge(source="a", target="b"),),
)


async def shown_for(room, **fields):
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, "Here", **fields)
    return await room.say("ann", "hello")


@pytest.fixture
def small_uploads(monkeypatch):
    for outlet in (discord_outlets.ChannelOutlet, telegram_outlets.MessageOutlet):
        monkeypatch.setattr(outlet, "most_file_bytes", 1000)


async def test_a_chart_is_a_picture_or_else_its_figures_in_words(room):
    (drawn,) = await shown_for(room, chart=CHART)
    await room.forbid_pictures()
    (written,) = await shown_for(room, chart=CHART)

    assert drawn.text == "Here" and drawn.picture.startswith(b"\x89PNG")
    assert written.picture is None and "Signs" in written.text and "7" in written.text


async def test_a_network_is_a_picture_and_a_page(room):
    picture, page = await shown_for(room, network=NETWORK)

    assert picture.picture.startswith(b"\x89PNG") and b"Surds" in page.files["memory.html"]


async def test_sources_are_named_once_under_a_typeset_answer(typeset_room):
    sources = ("surds.pdf, page 4", "Formula book: Surds", "surds.pdf, page 4")
    typeset_room.tap.rewrite = lambda reply: reply.but(sources=sources)

    (answer,) = await typeset_room.say("ann", "2x+3=11")

    assert answer.picture
    assert answer.text.endswith("Sources:\n• surds.pdf, page 4\n• Formula book: Surds")


async def test_a_file_over_the_limit_is_zipped_or_else_explained(room, small_uploads):
    long = Attachment(name="data.json", data=b"[1] " * 1000)
    dense = Attachment(name="noise.bin", data=random.Random(1).randbytes(2000))

    _, zipped, explained = await shown_for(room, files=(long, dense))

    archive = zipfile.ZipFile(io.BytesIO(zipped.files["data.json.zip"]))
    assert archive.read("data.json") == long.data
    assert explained.text == delivery.TOO_BIG.format(name="noise.bin.zip")


async def test_more_buttons_than_a_message_holds_go_on_in_another(room):
    buttons = tuple(Button(action="pick", label=f"No. {n}", token=f"t{n}") for n in range(105))

    shown = await shown_for(room, buttons=buttons)

    assert [token for seen in shown for token in seen.buttons.values()] == [
        b.token for b in buttons
    ]
    assert {seen.text for seen in shown[1:]} == {delivery.MORE_BUTTONS}


async def test_a_png_among_the_files_is_sent_as_a_picture(room):
    png = chart.draw(CHART)
    figure = Attachment(name="figure.png", media_type="image/png", data=png)

    _, shown = await shown_for(room, files=(figure,))

    assert shown.picture == png and not shown.files
