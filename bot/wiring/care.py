"""Settings become the check for worrying messages, and `mathtutor doctor` tries it."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.findings import Finding
from bot.settings import Settings, contacts_as_written
from bot.wiring.notes import INSTALL, build_local_embedder
from core.providers.local_search import LocalEmbedder
from core.safety import care
from core.safety.classifier import Classifier, read_examples
from core.safety.policy import Policy
from core.text import class_wording, wording
from core.values.errors import SetupError

PATTERNS_ALONE = "Worrying messages are noticed by patterns alone, which miss most wordings."


@asynccontextmanager
async def open_care(
    settings: Settings, policy: Policy, embedder: LocalEmbedder | None
) -> AsyncIterator[care.Care]:
    """Nothing is loaded until a message has words. No hosted embedder is ever sent one."""
    own = settings.mathtutor_care_examples
    examples = read_examples(care.EXAMPLES, *filter(None, [own]))
    saved = settings.mathtutor_data_dir / "models" / "care.npz"
    classifier = Classifier(embedder, examples, saved, care.VECTORS) if embedder else None
    try:
        yield care.Care(policy, classifier)
    finally:
        if classifier:
            await classifier.close()


def help_contacts(settings: Settings) -> str:
    return settings.mathtutor_help_contacts or wording.DEFAULT_HELP_CONTACTS


async def examine_care(settings: Settings, policy: Policy) -> list[Finding]:
    """Say how a child is noticed, and exactly what they are told."""
    passed_on = [class_wording.PASSED_ON] if settings.mathtutor_safeguarding else []
    told = "\n    ".join([wording.CARE, *passed_on, help_contacts(settings)])
    findings = [
        await _noticing(settings, policy),
        Finding("ok", "A student who seems to be at risk is told:", told),
        *_contacts(settings.mathtutor_help_contacts),
    ]
    if not settings.mathtutor_safeguarding:
        mend = "Name your safeguarding adults in MATHTUTOR_SAFEGUARDING."
        findings.append(Finding("note", "No adult is told of a worrying message.", mend))
    return findings


async def _noticing(settings: Settings, policy: Policy) -> Finding:
    try:
        async with open_care(settings, policy, build_local_embedder(settings)) as opened:
            classifier = opened.classifier
            if classifier is None:
                is_off = settings.embedding_model == "off"
                return Finding(
                    "note", PATTERNS_ALONE, "Set EMBEDDING_MODEL." if is_off else INSTALL
                )
            if not await classifier.prepare():
                mend = "Let this machine reach Hugging Face, or set EMBEDDING_MODEL to a folder."
                return Finding("note", PATTERNS_ALONE, mend)
    except SetupError as error:
        return Finding("problem", str(error), "Check MATHTUTOR_CARE_EXAMPLES.")
    count = sum(map(len, classifier.examples.values()))
    return Finding(
        "ok",
        f"Worrying messages are noticed by meaning ({classifier.embedder.name}, {count} examples)"
        " and by patterns. Some will be missed: this is no substitute for your own safeguarding.",
    )


def _contacts(contacts: str | None) -> list[Finding]:
    quote = "Put the whole of MATHTUTOR_HELP_CONTACTS in double quotes."
    if not contacts:
        say = "A student who seems to be at risk gets only a directory of helplines."
        mend = "Set MATHTUTOR_HELP_CONTACTS to your school's contact and a local helpline."
        return [Finding("note", say, mend)]
    written = contacts_as_written()
    if written.startswith(contacts) and (lost := written.removeprefix(contacts).strip()):
        return [Finding("problem", f"The contacts are cut short in .env, and lose: {lost}", quote)]
    if "#" in written:
        return [Finding("note", "Docker Compose would cut the contacts at the #.", quote)]
    if not re.search(r"\d{3}|\w[.@]\w", contacts):
        say = "The contacts hold no number or address. Were they cut at a #?"
        return [Finding("note", say, quote)]
    return []
