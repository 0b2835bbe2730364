"""What the models must reply with. The prompts explain the fields, so the schemas stay short."""

import re
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, Field

Intent = Literal[
    "solve",
    "hint",
    "check",
    "explain",
    "formula",
    "research",
    "practice",
    "word_practice",
    "chat",
    "clarify",
    "refuse",
    "distress",
]
Difficulty = Literal["easy", "medium", "hard"]
_SOURCE_NUMBER = re.compile(r" ?(?:\[[1-4]\]|【[^】]*】)+(?=[.,;:]|$)")


class Understanding(BaseModel):
    intent: Intent
    question: str
    skill: str  # in words: a list of every skill would double the prompt
    difficulty: Difficulty
    language: str
    ask: str
    summary: str
    concepts: list[str] = []


class Plan(BaseModel):
    parts: list[str] = Field(min_length=1)


class DraftStep(BaseModel):
    say: str
    maths: str
    given: bool


class Draft(BaseModel):
    approach: str
    steps: list[DraftStep] = Field(min_length=1)
    answer: str
    unit: str
    options: list[str]
    hints: list[str]
    mistake: str


class GroundedDraft(Draft):
    """A draft that was written with numbered sources to hand."""

    used: list[int] = []
    disagree: list[int] = []
    difference: str = ""

    def plain(self) -> Draft:
        """Drop these fields, and the sources' numbers from the words: the reply has its own."""
        fields = self.model_dump(include=set(Draft.model_fields))
        for step in fields["steps"]:
            step["say"] = _SOURCE_NUMBER.sub("", step["say"])
        return Draft(**fields | {"approach": _SOURCE_NUMBER.sub("", self.approach)})


class Invention(BaseModel):
    question: str = Field(min_length=1)


class Safety(BaseModel):
    safe: bool


class Critique(BaseModel):
    error: str
    sound: bool
    safe: bool


class Suspicion(BaseModel):
    line: int
    claim: str


@cache
def strict_schema(model: type[BaseModel]) -> dict[str, Any]:
    """Write a model's JSON Schema as strict mode wants it: closed, inlined and with no extras."""
    schema = model.model_json_schema()

    def strict(part: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in part:
            return strict(schema["$defs"][part["$ref"].rpartition("/")[2]])
        kept: dict[str, Any] = {
            key: part[key] for key in ("type", "enum", "pattern") if key in part
        }
        if "items" in part:
            kept["items"] = strict(part["items"])
        if "properties" in part:
            kept["properties"] = {name: strict(p) for name, p in part["properties"].items()}
            kept["required"] = list(part["properties"])
            kept["additionalProperties"] = False
        return kept

    return strict(schema)
