"""The readers of pictures that the settings and the installed extras allow."""

from functools import partial
from importlib.util import find_spec

from PIL import Image, ImageDraw

from bot.findings import Finding
from bot.settings import Settings
from core.media.photos import PhotoReader
from core.media.photos.reader import Link, Reader
from core.values.errors import SetupError
from core.values.trouble import ModelTrouble, Trouble

GROQ, GOOGLE, LOCAL = "Groq's vision model", "Google Cloud Vision", "the local reader"
LOCAL_MODULES = ("cv2", "onnxruntime", "rapidocr")
WARMING_UP = "Getting ready to read pictures. The first one takes a little longer."
SAMPLE = "12+34"
MENDS = {
    GROQ: "Check GROQ_API_KEY, GROQ_BASE_URL and GROQ_VISION_MODEL.",
    GOOGLE: "Install the extra `google`, and check GOOGLE_APPLICATION_CREDENTIALS or "
    "GOOGLE_CREDENTIALS_JSON, and that the project has the Vision API and billing turned on.",
    LOCAL: "Install mathtutor with the extra `photos`.",
}
FAULTS = {
    Trouble.BUSY: "is at its rate limit",
    Trouble.REJECTED: "refuses the key",
    Trouble.RETIRED: "is not served. It may have been retired",
}


def build_photo_reader(settings: Settings) -> PhotoReader:
    """Line up the readers. Each loads its libraries when it is first needed."""
    return PhotoReader(_hosted(settings), _local())


async def examine_photos(settings: Settings) -> list[Finding]:
    """Have each reader read a small picture."""
    hosted, local = _hosted(settings), _local()
    findings = [await _examine(link) for link in (*hosted, local) if link]
    if local is None:
        say = "There is no local reader" + ("." if hosted else ", so photos are declined.")
        findings.append(Finding("note", say, MENDS[LOCAL]))
    if settings.groq_api_key is None:
        say = "There is no vision model, so diagrams are not seen and joined-up writing is misread."
        findings.append(Finding("note", say, "Set GROQ_API_KEY."))
    return findings


def _hosted(settings: Settings) -> list[Link]:
    links = []
    if settings.groq_api_key:
        links.append(Link(GROQ, partial(_groq, settings), is_vision_model=True))
    if settings.google_credentials_json or settings.google_application_credentials:
        links.append(Link(GOOGLE, partial(_google, settings)))
    return links


def _local() -> Link | None:
    installed = all(map(find_spec, LOCAL_MODULES))
    return Link(LOCAL, _local_reader, notice=WARMING_UP) if installed else None


def _groq(settings: Settings) -> Reader:
    from core.providers.groq_vision import GroqVision

    assert settings.groq_api_key
    return GroqVision(
        settings.groq_api_key,
        settings.groq_base_url,
        settings.groq_vision_model,
        settings.photo_timeout,
    )


def _google(settings: Settings) -> Reader:
    from core.providers.google_vision import GoogleVision

    key = _google_key(settings)
    return GoogleVision(key, settings.google_vision_base_url, settings.photo_timeout)


def _google_key(settings: Settings) -> bytes:
    if settings.google_credentials_json:
        return settings.google_credentials_json.get_secret_value().encode()
    assert settings.google_application_credentials
    try:
        return settings.google_application_credentials.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {error.filename}: {error.strerror}.") from None


def _local_reader() -> Reader:
    from core.media.photos.local import LocalReader
    from core.providers.local_ocr import PaddleModels

    return LocalReader(PaddleModels())


async def _examine(link: Link) -> Finding:
    sample = Image.new("RGB", (400, 160), "white")
    ImageDraw.Draw(sample).text((100, 50), SAMPLE, "black", font_size=56)
    name, mend = link.name[0].upper() + link.name[1:], MENDS[link.name]
    try:
        seen = await (await link.reader()).read(sample)
    except SetupError as error:
        return Finding("problem", f"{name} cannot start. {error}", mend)
    except ModelTrouble as error:
        return Finding("problem", f"{name} {FAULTS.get(error.trouble, 'did not answer')}.", mend)
    finally:
        await link.close()
    if seen.text.replace(" ", "") != SAMPLE:
        return Finding("problem", f"{name} misread a test picture.", mend)
    return Finding("ok", f"{name} read a test picture.")
