"""Settings become the library of notes, and `mathtutor doctor` tries its models."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.util import find_spec

from bot.findings import Finding
from bot.settings import Settings
from core.knowledge.library import Library
from core.knowledge.search.hybrid import Search
from core.knowledge.search.meaning import Meaning
from core.providers.embedding import Embedder
from core.providers.local_search import LocalEmbedder, LocalReranker
from core.providers.model_files import ModelFiles
from core.safety.policy import Policy
from core.storage.store import Store
from core.values.trouble import ModelTrouble, Trouble

INSTALL = "Install the extra: pip install 'mathtutor[search]'"
WORDS_ALONE = "Notes are searched by their words alone."
_COHERE_SETTINGS = {Trouble.REJECTED: "COHERE_API_KEY", Trouble.RETIRED: "COHERE_EMBED_MODEL"}


@asynccontextmanager
async def open_library(
    settings: Settings,
    store: Store,
    policy: Policy,
    clock: Callable[[], float],
    local: LocalEmbedder | None = None,
) -> AsyncIterator[Library]:
    """Put Cohere before the local model. Nothing is loaded or downloaded until it is needed."""
    embedder = build_embedder(settings, policy.mask, local)
    timeout, floor = settings.search_timeout, settings.search_floor
    meaning = Meaning(embedder, timeout, floor) if embedder else None
    search = Search(store.vectors, settings.search_mode, meaning, build_reranker(settings))
    library = Library(store, search, policy, clock)
    try:
        yield library
    finally:
        await library.close()


def build_embedder(
    settings: Settings, mask: Callable[[str], str], local: LocalEmbedder | None = None
) -> Embedder | None:
    if settings.cohere_api_key and settings.cohere_embed_model != "off":
        from core.providers.cohere import CohereEmbedder

        return CohereEmbedder(
            settings.cohere_api_key,
            settings.cohere_base_url,
            settings.cohere_embed_model,
            settings.search_timeout,
            mask,
        )
    return local or build_local_embedder(settings)


def build_local_embedder(settings: Settings) -> LocalEmbedder | None:
    files = _files(settings.embedding_model, settings)
    return LocalEmbedder(files) if files else None


def build_reranker(settings: Settings) -> LocalReranker | None:
    files = _files(settings.rerank_model, settings)
    return LocalReranker(files) if files else None


async def examine_notes(settings: Settings) -> list[Finding]:
    """Try each model. This downloads the local ones, so that search has them from the start."""
    if embedder := build_embedder(settings, str):
        try:
            findings = [await _examine_embedder(embedder, settings)]
        finally:
            await embedder.close()
    else:
        mend = "Set EMBEDDING_MODEL or COHERE_API_KEY." if _can_run_models() else INSTALL
        findings = [Finding("note", WORDS_ALONE, mend)]
    if reranker := build_reranker(settings):
        findings.append(await _examine_reranker(reranker))
    elif settings.rerank_model not in (None, "off"):
        findings.append(Finding("problem", "RERANK_MODEL cannot run.", INSTALL))
    return findings


def _can_run_models() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


def _files(source: str | None, settings: Settings) -> ModelFiles | None:
    if source is None or source == "off" or not _can_run_models():
        return None
    return ModelFiles(source, settings.mathtutor_data_dir / "models")


async def _examine_embedder(embedder: Embedder, settings: Settings) -> Finding:
    try:
        if isinstance(embedder, LocalEmbedder):
            await embedder.prepare()
        await embedder.embed(["maths"], "query")
    except ModelTrouble as error:
        if isinstance(embedder, LocalEmbedder):
            return Finding(
                "problem" if "embedding_model" in settings.model_fields_set else "note",
                f"The embedder {embedder.name} cannot be downloaded or loaded. {WORDS_ALONE}",
                _mend("EMBEDDING_MODEL"),
            )
        setting = _COHERE_SETTINGS.get(error.trouble, "COHERE_BASE_URL and your plan's limits")
        say = f"Cohere gave no embedding ({error.trouble}). {WORDS_ALONE}"
        return Finding("problem", say, f"Check {setting}.")
    floor = await Meaning(embedder, settings.search_timeout, settings.search_floor).floor()
    height = "" if floor is None else f", with a relevance floor of {floor.alone:.2f}"
    return Finding("ok", f"To search notes: {embedder.name}{height}")


async def _examine_reranker(reranker: LocalReranker) -> Finding:
    try:
        await reranker.prepare()
        await reranker.scores("maths", ["maths"])
    except ModelTrouble:
        say = f"The re-ranker {reranker.name} cannot be downloaded or run as a cross-encoder."
        return Finding("problem", say, _mend("RERANK_MODEL"))
    return Finding("ok", f"To re-rank passages: {reranker.name}")


def _mend(setting: str) -> str:
    return (
        f"Let this machine reach Hugging Face, or set {setting} to a folder that holds"
        " model.onnx and tokenizer.json, or to off."
    )
