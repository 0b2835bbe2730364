import re
from pathlib import Path

from bot.settings import Settings

ROOT = Path(__file__).parents[2]
NAMES = {name.upper() for name in Settings.model_fields}


def test_every_setting_is_documented():
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text("utf-8")))
    assert documented >= NAMES


def test_the_example_file_names_real_settings_and_changes_nothing_as_it_stands():
    example = ROOT / ".env.example"
    composed = set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text("utf-8")))
    named = set(re.findall(r"^(\w+)=", example.read_text("utf-8"), re.MULTILINE))
    assert named <= NAMES | composed
    assert Settings(_env_file=example) == Settings(_env_file=None)
