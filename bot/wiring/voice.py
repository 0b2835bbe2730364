"""Settings become the listener, and `mathtutor doctor` tries its models."""

from importlib.util import find_spec

from bot.findings import Finding
from bot.settings import Settings
from core.media.voice import Listener
from core.media.voice.speech import SpeechModel
from core.providers.groq_speech import GroqSpeech
from core.providers.local_speech import LocalSpeech
from core.values.trouble import ModelTrouble, Trouble

INSTALL = "Install the extra: pip install 'mathtutor[voice]'"


def build_listener(settings: Settings) -> Listener:
    """Put Groq before the local model. Nothing is loaded until the first recording."""
    models: list[SpeechModel] = [model for model in (_groq(settings), _local(settings)) if model]
    return Listener(models if find_spec("av") else [], is_english=_language(settings) == "en")


async def examine_voice(settings: Settings) -> list[Finding]:
    """Try each speech model. This downloads the local one, so that no student waits for it."""
    if not find_spec("av"):
        return [Finding("note", "Voice notes cannot be decoded.", INSTALL)]
    findings = []
    if groq := _groq(settings):
        findings.append(await _examine_groq(groq, settings.groq_speech_model))
    if local := _local(settings):
        findings.append(await _examine_local(local, settings))
    mend = INSTALL if settings.whisper_model != "off" else "Set WHISPER_MODEL or GROQ_API_KEY."
    return findings or [Finding("note", "There is no speech model for voice notes.", mend)]


def _language(settings: Settings) -> str | None:
    return None if settings.whisper_language == "auto" else settings.whisper_language


def _groq(settings: Settings) -> GroqSpeech | None:
    if settings.groq_api_key is None or settings.groq_speech_model == "off":
        return None
    return GroqSpeech(
        settings.groq_api_key,
        settings.groq_base_url,
        settings.groq_speech_model,
        _language(settings),
        settings.llm_timeout,
    )


def _local(settings: Settings) -> LocalSpeech | None:
    if settings.whisper_model == "off" or not find_spec("faster_whisper"):
        return None
    downloads = settings.mathtutor_data_dir / "models"
    return LocalSpeech(settings.whisper_model, _language(settings), downloads)


async def _examine_groq(groq: GroqSpeech, model: str) -> Finding:
    try:
        served = await groq.list_models()
    except ModelTrouble as error:
        setting = "GROQ_API_KEY" if error.trouble is Trouble.REJECTED else "GROQ_BASE_URL"
        return Finding("problem", "Groq did not list its speech models.", f"Check {setting}.")
    finally:
        await groq.close()
    if model in served:
        return Finding("ok", f"To listen: {groq.name}")
    others = ", ".join(sorted(name for name in served if "whisper" in name)) or "off"
    say = f"Groq has no speech model {model}. It may have been retired."
    return Finding("problem", say, f"Set GROQ_SPEECH_MODEL to one of: {others}")


async def _examine_local(local: LocalSpeech, settings: Settings) -> Finding:
    try:
        await local.load()
    except ModelTrouble:
        return Finding(
            "problem" if "whisper_model" in settings.model_fields_set else "note",
            f"The speech model {settings.whisper_model} cannot be downloaded or loaded.",
            "Let this machine reach Hugging Face, or set WHISPER_MODEL to the folder of a "
            "CTranslate2 Whisper model, or to off.",
        )
    await local.close()
    return Finding("ok", f"To listen on this machine: Whisper {settings.whisper_model}")
