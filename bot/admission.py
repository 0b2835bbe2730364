"""Who gets in, where the operator has named the school's servers and groups."""

import logging
import time

from bot.delivery import attempt
from bot.findings import Finding
from bot.service import Service
from bot.settings import Settings
from core.messages import Event, Person
from core.tutor import Tutor

log = logging.getLogger(__name__)

MEMBER_SECONDS = 300  # so one who is removed from the school's places is out within this
STRANGER_SECONDS = 20
MOST_REMEMBERED = 10_000


class Admission:
    def __init__(self, tutor: Tutor, service: Service) -> None:
        rules = tutor.operator
        self.is_limited = bool(rules.admitted)
        self._service = service
        self._places = {id_ for platform, id_ in rules.admitted if platform == service.name}
        staff = (*rules.may_set_up, *rules.safeguarding)
        self._staff = {person.id for person in staff if person.platform == service.name}
        self._known: dict[str, tuple[float, bool]] = {}  # until when, and whether a member

    async def admits(self, event: Event) -> bool:
        if event.moved_from in self._places:
            self._places.add(event.chat.id)
            log.error(
                "A group has a new id. Put it in MATHTUTOR_ADMIT before the next start",
                extra={"old": event.moved_from, "new": event.chat.id},
            )
        if not event.chat.direct:
            return (event.chat.server or event.chat.id) in self._places
        return event.person.id in self._staff or await self._is_member(event.person)

    async def _is_member(self, person: Person) -> bool:
        """While the platform cannot say, the last answer stands, and a stranger stays out."""
        until, was_member = self._known.get(person.id, (0.0, False))
        if time.monotonic() < until:
            return was_member
        verdicts = []
        for place in sorted(self._places):
            with attempt("ask who is a member"):
                verdicts.append(await self._service.is_member(person, place))
            if any(verdicts):
                break
        is_member = any(verdicts) or (was_member and len(verdicts) < len(self._places))
        seconds = MEMBER_SECONDS if is_member else STRANGER_SECONDS
        self._known.pop(person.id, None)
        self._known[person.id] = time.monotonic() + seconds, is_member
        if len(self._known) > MOST_REMEMBERED:
            del self._known[next(iter(self._known))]
        return is_member


def examine_admission(settings: Settings, platform: str, anyone_can_invite: bool) -> Finding:
    places = [id_ for name, id_ in settings.mathtutor_admit if name == platform]
    mend = f"List your own servers and groups in MATHTUTOR_ADMIT, as {platform}:ID."
    if places:
        return Finding("ok", f"Only {', '.join(places)} and their members are answered.")
    if settings.mathtutor_admit:
        return Finding("problem", f"MATHTUTOR_ADMIT admits no place on {platform.title()}.", mend)
    keys = (settings.groq_api_key, settings.llm_base_url, settings.cohere_api_key)
    google = settings.google_application_credentials or settings.google_credentials_json
    invite = "invite the bot, " if anyone_can_invite else ""
    spend = " and spend your keys" if any(keys) or google else ""
    return Finding("note", f"Anyone who finds it can {invite}write to it{spend}.", mend)
