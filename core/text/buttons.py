"""Buttons for acts, with their labels."""

from core.messages import Button
from core.text import class_wording, wording
from core.values.acts import Act


def buttons(*acts: Act) -> tuple[Button, ...]:
    """Offer some acts. The gate gives each button its token."""
    labels = wording.BUTTONS | class_wording.BUTTONS
    return tuple(Button(action=act.value, label=labels[act], token="") for act in acts)
