import io
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from bot.settings import Settings
from bot.wiring import photos
from core.media.photos.reader import IN_THE_QUEUE
from core.media.transcript import MediaError, Transcript
from tests.rigs.models import Failure
from tests.rigs.photos import page, photo, saved
from tests.rigs.vision import VisionServer, transcription

pytestmark = pytest.mark.slow

POWERS = "$2^3 + 10^2$"


@pytest.fixture(scope="module")
def models():
    from core.providers.local_ocr import PaddleModels

    return PaddleModels()


@pytest.fixture(autouse=True)
def load_the_model_once(monkeypatch, models):
    monkeypatch.setattr("core.providers.local_ocr.PaddleModels", lambda: models)


@pytest.fixture
async def server():
    async with VisionServer() as started:
        yield started


@pytest.fixture
async def build():
    readers = []

    def build(**settings):
        readers.append(photos.build_photo_reader(Settings(_env_file=None, **settings)))
        return readers[-1]

    yield build
    for reader in readers:
        await reader.close()


@pytest.fixture
def no_local_reader(monkeypatch):
    monkeypatch.setattr(photos, "LOCAL_MODULES", ("not_installed",))


def with_triangle():
    sheet = Image.new("L", (520, 600), 255)
    sheet.paste(page("Find the area."))
    ImageDraw.Draw(sheet).polygon([(90, 520), (380, 520), (380, 260)], outline=0, width=3)
    return saved(sheet)


async def test_the_local_reader_alone_is_never_sure_and_says_when_it_is_loading(build):
    reader, said = build(), []

    async def progress(text):
        said.append(text)

    for _ in range(2):
        assert await reader.read([photo(POWERS)], progress) == Transcript(
            "2^3 + 10^2", photos.LOCAL
        )
    assert said == [photos.WARMING_UP]


async def test_an_album_keeps_its_order(build):
    transcript = await build().read([photo("$2x = 10$"), photo("$x = 4$")])
    assert transcript.text.replace(" ", "") == "2x=10\nx=4"


async def test_a_bad_picture_in_an_album_is_named(build):
    with pytest.raises(MediaError, match=r"Picture 2 of 2: .* blank"):
        await build().read([photo(POWERS), saved(Image.new("RGB", (99, 99), "white"))])


async def test_an_album_has_a_limit(build):
    with pytest.raises(MediaError, match="1 to 10 pictures"):
        await build().read([photo(POWERS)] * 11)


@pytest.mark.parametrize(
    ("reply", "sure", "alternatives"),
    [
        ("2³+10²", True, ()),
        ("2^8 + 10^2", False, ("2^3 + 10^2",)),
        ("8 + 100", False, ("2^3 + 10^2",)),
        (transcription("2^3+10^2", legible=False), False, ()),
        (transcription("2^3+10^2", diagram="A cube."), False, ()),
    ],
)
async def test_sure_needs_two_readers_to_agree(build, server, reply, sure, alternatives):
    server.groq = reply
    transcript = await build(**server.groq_settings).read([photo(POWERS)])
    assert (transcript.reader, transcript.sure) == (photos.GROQ, sure)
    assert transcript.alternatives == alternatives


async def test_a_vision_model_alone_is_not_sure(build, server, no_local_reader):
    transcript = await build(**server.groq_settings).read([photo(POWERS)])
    assert transcript == Transcript("12+34", photos.GROQ)


async def test_the_layout_restores_the_powers_that_google_flattens(build, server):
    server.google = "23 + 102"
    transcript = await build(**server.google_settings).read([photo(POWERS)])
    assert transcript == Transcript("2^3 + 10^2", photos.GOOGLE)


async def test_readers_fall_back_in_order_and_a_busy_one_is_left_alone(build, server):
    reader = build(**server.groq_settings, **server.google_settings)
    readers = [(await reader.read([photo(POWERS)])).reader]
    server.groq = Failure(429, headers={"retry-after": "600"})
    readers.append((await reader.read([photo(POWERS)])).reader)
    server.google = Failure(503)
    readers.append((await reader.read([photo(POWERS)])).reader)
    assert readers == [photos.GROQ, photos.GOOGLE, photos.LOCAL]
    assert server.asked == ["groq", "groq", "google", "google"]


async def test_a_picture_waits_for_a_busy_vision_model_but_not_all_day(build, server):
    reader, told, usual = build(**server.groq_settings), [], server.groq

    async def progress(text):
        told.append(text)
        server.groq = usual if text == IN_THE_QUEUE else server.groq

    server.groq = Failure(429, headers={"retry-after": "0.05"})
    waited = await reader.read([photo(POWERS)], progress)
    assert (waited.reader, waited.second_best, told[-1]) == (photos.GROQ, False, IN_THE_QUEUE)
    server.groq = Failure(429, headers={"retry-after": "600"})
    assert (await reader.read([photo(POWERS)])).second_best


async def test_a_diagram_is_described_or_said_to_be_unseen(build, server):
    server.groq = transcription("Find the area.", diagram="A right-angled triangle.")
    seen = await build(**server.groq_settings).read([with_triangle()])
    assert (seen.diagram, seen.unseen_diagram) == ("A right-angled triangle.", False)
    unseen = await build().read([with_triangle()])
    assert (unseen.text, unseen.unseen_diagram) == ("Find the area.", True)


async def test_a_figure_s_labels_become_part_of_the_question(build, server):
    measures = "A triangle has base 6 cm and height 4 cm."
    server.groq = transcription("Find the area.", measures=measures)
    reader = build(**server.groq_settings)
    assert await reader.read([with_triangle()]) == Transcript(
        f"{measures} Find the area.", photos.GROQ, sure=False
    )
    assert await reader.describe(with_triangle()) == measures
    assert await build().describe(with_triangle()) == ""


async def test_a_picture_with_nothing_to_read_is_told_why(build):
    dark = Image.open(io.BytesIO(photo(POWERS))).point(lambda level: level // 60)
    with pytest.raises(MediaError, match="too dark"):
        await build().read([saved(dark)])


async def test_a_missing_key_file_costs_only_that_reader(build, server, tmp_path):
    reader = build(
        google_application_credentials=tmp_path / "gone.json", google_vision_base_url=server.url
    )
    assert (await reader.read([photo(POWERS)])).reader == photos.LOCAL


async def test_with_no_reader_the_student_is_asked_to_type(build, server, no_local_reader):
    with pytest.raises(MediaError, match="not set up"):
        await build().read([photo(POWERS)])
    server.groq = Failure(500)
    with pytest.raises(MediaError, match="just now"):
        await build(**server.groq_settings).read([photo(POWERS)])


async def test_the_doctor_tries_each_reader(server):
    settings = server.groq_settings | server.google_settings
    findings = await photos.examine_photos(Settings(_env_file=None, **settings))
    assert [finding.level for finding in findings] == ["ok"] * 3
    server.google = Failure(403)
    groq, google, _ = await photos.examine_photos(
        Settings(_env_file=None, groq_vision_model="old", **settings)
    )
    assert "retired" in groq.say
    assert "GROQ_VISION_MODEL" in groq.mend
    assert "refuses the key" in google.say


def test_building_the_reader_loads_nothing_heavy():
    script = (
        "import sys; from bot.wiring.photos import Settings, build_photo_reader;"
        "build_photo_reader(Settings(_env_file=None, groq_api_key='k'));"
        "print({'cv2', 'numpy', 'onnxruntime', 'groq', 'google.cloud', 'sympy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
