"""`mathtutor doctor`: try each part for real, and say how to mend what is wrong."""

from bot.app import build_models
from bot.findings import Finding
from bot.platforms import PLATFORMS
from bot.render.pages import render
from bot.settings import Settings
from bot.wiring.care import examine_care
from bot.wiring.models import examine_models
from bot.wiring.notes import examine_notes
from bot.wiring.photos import examine_photos
from bot.wiring.research import examine_research
from bot.wiring.storage import examine_storage
from bot.wiring.voice import examine_voice
from core.engine.client import Engine
from core.engine.pool import Pool
from core.maths.results import Question, Solved
from core.messages import Line, Reply, Status
from core.safety.policy import load_policy
from core.values.errors import SetupError

MARKS = {"ok": "✓", "note": "•", "problem": "✗"}


async def doctor(settings: Settings, pool: Pool) -> int:
    """Print the findings, and return 1 if any is a problem."""
    sections = {
        "Storage": await examine_storage(settings),
        "Maths": await _maths(Engine(pool)),
        "Safety and models": await _safety_and_models(settings),
        "Photos": await examine_photos(settings),
        "Voice": await examine_voice(settings),
        "Notes and search": [*await examine_notes(settings), *await examine_research(settings)],
    }
    for platform in PLATFORMS:
        sections[platform.name.title()] = await platform.examine(settings)
    for title, findings in sections.items():
        print(title)
        for finding in findings:
            print(f"  {MARKS[finding.level]} {finding.say}")
            if finding.mend:
                print(f"    {finding.mend}")
    return int(any(f.level == "problem" for findings in sections.values() for f in findings))


async def _maths(engine: Engine) -> list[Finding]:
    reinstall = "Install mathtutor again, in a new virtual environment."
    solved = await engine.solve(Question("solve x^2 = 2x + 3"))
    if not isinstance(solved, Solved) or not solved.confirmed_by:
        return [Finding("problem", "The engine could not solve a quadratic.", reinstall)]
    reply = Reply(status=Status.ANSWERED, lines=(Line(role="answer", maths=solved.answer.maths),))
    pages = await render(reply, limit=1000, caption_limit=1000)
    if pages[0].picture is None:
        return [Finding("problem", "Maths cannot be typeset, so replies will be text.", reinstall)]
    return [Finding("ok", "A quadratic was solved, verified and typeset.")]


async def _safety_and_models(settings: Settings) -> list[Finding]:
    try:
        policy = load_policy(settings.mathtutor_policy_file)
    except SetupError as error:
        return [Finding("problem", str(error))]
    findings = [Finding("ok", "The safety policy loads."), *await examine_care(settings, policy)]
    models = build_models(settings, policy)
    if models is None:
        say = "There is no language model, so word problems and proofs are declined."
        return [*findings, Finding("note", say, "Set GROQ_API_KEY, or LLM_BASE_URL and LLM_MODEL.")]
    try:
        return findings + await examine_models(models, settings)
    finally:
        await models.server.close()
