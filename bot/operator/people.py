"""`mathtutor export` and `mathtutor forget`, for a parent's request."""

from argparse import Namespace

from bot.app import open_kit
from bot.settings import Settings, person_named
from core.agent.kit import Kit
from core.errors import SetupError
from core.inbox.tickets import inbox_of
from core.memory.notebook import namespace_of
from core.messages import Person
from core.privacy.erasure import erase
from core.privacy.export import exported, records_of


async def export(arguments: Namespace, settings: Settings) -> int:
    async with open_kit(settings) as kit:
        person = await _known(arguments.person, kit)
        print(await exported(person, kit, await records_of(person, kit)))
    return 0


async def forget(arguments: Namespace, settings: Settings) -> int:
    async with open_kit(settings) as kit:
        person = await _known(arguments.person, kit)
        await erase(person, kit, kit.notebook(person))
        await kit.store.erase(inbox_of(person))
        await kit.store.scrub()
    print(f"Erased all that was stored about {arguments.person}. Backups still hold their copy.")
    return 0


async def _known(name: str, kit: Kit) -> Person:
    try:
        person = person_named(name)
    except ValueError:
        raise SetupError("Name the person as discord:USER_ID or telegram:USER_ID.") from None
    if namespace_of(person) not in await kit.store.namespaces(namespace_of(person)):
        raise SetupError(f"Nothing is stored about {name}. Use their numeric id, not their name.")
    return person
