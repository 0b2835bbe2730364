"""`mathtutor export` and `mathtutor forget`, for a parent's request."""

from argparse import Namespace

from bot.app import open_services
from bot.settings import Settings, person_named
from core.messages import Person
from core.privacy.erasure import erase
from core.privacy.export import exported, records_of
from core.records.student import namespace_of
from core.records.tickets import inbox_of
from core.services.services import Services
from core.values.errors import SetupError


async def export(arguments: Namespace, settings: Settings) -> int:
    async with open_services(settings) as services:
        person = await _known(arguments.person, services)
        print(await exported(person, services, await records_of(person, services)))
    return 0


async def forget(arguments: Namespace, settings: Settings) -> int:
    async with open_services(settings) as services:
        person = await _known(arguments.person, services)
        await erase(person, services, services.records_of(person))
        await services.store.erase(inbox_of(person))
        await services.store.scrub()
    print(f"Erased all that was stored about {arguments.person}. Backups still hold their copy.")
    return 0


async def _known(name: str, services: Services) -> Person:
    try:
        person = person_named(name)
    except ValueError:
        raise SetupError("Name the person as discord:USER_ID or telegram:USER_ID.") from None
    if namespace_of(person) not in await services.store.namespaces(namespace_of(person)):
        raise SetupError(f"Nothing is stored about {name}. Use their numeric id, not their name.")
    return person
