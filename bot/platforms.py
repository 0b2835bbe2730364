"""The chat platforms. Each one's library is imported only if it has a token."""

import asyncio
import pkgutil
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.findings import Finding
from bot.settings import Settings

if TYPE_CHECKING:
    from core.tutor import Tutor


@dataclass(frozen=True)
class Platform:
    """Its name is that of its package in `bot`, its page in docs, and its token's setting."""

    name: str

    @property
    def token_setting(self) -> str:
        return f"{self.name.upper()}_TOKEN"

    def has_token(self, settings: Settings) -> bool:
        return getattr(settings, self.token_setting.lower()) is not None

    async def serve(self, tutor: "Tutor", settings: Settings, stop: asyncio.Event) -> None:
        """Answer until `stop` is set, then finish the turns in flight."""
        await pkgutil.resolve_name(f"bot.{self.name}.run:serve")(tutor, settings, stop)

    async def examine(self, settings: Settings) -> list[Finding]:
        if not self.has_token(settings):
            mend = f"Set {self.token_setting}: see docs/{self.name}.md."
            return [Finding("note", "Not connected.", mend)]
        return await pkgutil.resolve_name(f"bot.{self.name}.doctor:examine")(settings)


PLATFORMS = (Platform("discord"), Platform("telegram"))


def connected(settings: Settings) -> list[Platform]:
    return [platform for platform in PLATFORMS if platform.has_token(settings)]
