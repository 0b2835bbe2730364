"""Run a command that has a handler of its own, whether it was typed or pressed."""

import pkgutil
from dataclasses import dataclass

from core.commands.orders import offer
from core.commands.table import Command
from core.dispatch.scene import Decision, Scene
from core.media.transcript import Progress
from core.messages import Button, Reply


@dataclass(frozen=True)
class Call:
    """What a handler is given. What it puts in `scene.notebook` is saved with the event's id."""

    scene: Scene
    command: Command
    argument: str
    progress: Progress | None
    pressed: str | None = None  # the action of the button, if it was not typed

    def button(self, action: str, label: str, argument: str = "", once: bool = True) -> Button:
        """Offer a button that calls the same handler."""
        return offer(self.scene.notebook, self.command.name, action, label, argument, once)


async def attend(call: Call) -> Decision:
    """Run a command's handler, which is imported on first use."""
    assert call.command.handler
    decision: Decision = await pkgutil.resolve_name(call.command.handler)(call)
    if isinstance(decision, Reply) and call.command.private:
        return decision.but(private=True)
    return decision
