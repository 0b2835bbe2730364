"""The safety rules, read from a file that the operator can edit."""

import re
import tomllib
import unicodedata
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from core.safety.phones import mask_phones
from core.values.errors import SetupError

DEFAULT_FILE = Path(__file__).with_name("policy.toml")


def _compile(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.IGNORECASE)
    except (re.error, TypeError) as error:
        raise ValueError(f"not a regular expression: {error}") from error


Rules = list[Annotated[re.Pattern[str], BeforeValidator(_compile)]]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class InputRules(_Section):
    distress: Rules
    likely_distress: Rules = []
    unease: Rules = []
    harmless: Rules = []
    injection: Rules
    personal: dict[str, Rules]


class OutputRules(_Section):
    blocked: Rules
    removed: Rules


class Policy(_Section):
    topic: str
    suitable: str
    input: InputRules
    output: OutputRules

    def concern(self, text: str) -> Literal["distress", "injection"] | None:
        """Say why a message must not be treated as a question, if it must not."""
        if _matches([*self.input.distress, *self.input.likely_distress], self.less_idioms(text)):
            return "distress"
        return "injection" if self.is_injection(text) else None

    def is_injection(self, text: str) -> bool:
        return _matches(self.input.injection, text)

    def is_plain_distress(self, text: str) -> bool:
        """Say whether a message has words that no classifier may overrule."""
        return _matches(self.input.distress, self.less_idioms(text))

    def is_uneasy(self, text: str) -> bool:
        """Say whether a message calls for a gentle check-in."""
        return _matches(self.input.unease, self.less_idioms(text))

    def less_idioms(self, text: str) -> str:
        """Take out the turns of phrase that only sound alarming, and leave the rest."""
        lines = [_plain(line) for line in text.splitlines()]
        for rule in self.input.harmless:
            lines = [rule.sub(" ", line) for line in lines]
        return "\n".join(lines)

    def mask(self, text: str) -> str:
        """Put a label such as [phone] in place of personal data."""
        for kind, rules in self.input.personal.items():
            for rule in rules:
                text = rule.sub(partial(_masked, f"[{kind}]"), text)
        return mask_phones(text)

    def blocks(self, text: str) -> bool:
        """Say whether a reply that holds this text must not be sent."""
        return _matches(self.output.blocked, text)

    def veil(self, text: str) -> str:
        """Cover what would be blocked, so that an adult can still read the rest."""
        if not self.blocks(text):
            return text
        text = _plain(text)
        for rule in self.output.blocked:
            text = rule.sub("[blocked]", text)
        return text

    def trim(self, text: str) -> str:
        """Cut links and keys from a reply's text."""
        for rule in self.output.removed:
            text = rule.sub("[removed]", text)
        return text


def load_policy(path: Path | None = None) -> Policy:
    """Read the operator's policy file, or the built-in one."""
    path = path or DEFAULT_FILE
    try:
        return Policy.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise SetupError(f"Cannot use the policy file {path}: {place}: {first['msg']}") from error
    except UnicodeDecodeError as error:
        raise SetupError(f"Cannot read the policy file {path}: save it as UTF-8.") from error
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise SetupError(f"Cannot read the policy file {path}: {error}") from error


def _matches(rules: Rules, text: str) -> bool:
    plain = _plain(text)
    return any(rule.search(plain) for rule in rules)


def _plain(text: str) -> str:
    if text.isascii():
        return " ".join(text.split())
    folded = unicodedata.normalize("NFKC", text).replace("’", "'")
    visible = "".join(c for c in folded if unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def _masked(label: str, match: re.Match[str]) -> str:
    if not match.groupdict().get("secret"):
        return label
    start, end = match.span("secret")
    return match.string[match.start() : start] + label + match.string[end : match.end()]
