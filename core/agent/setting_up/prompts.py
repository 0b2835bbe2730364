"""The two ways of asking for each translation. One model's mistakes go together, so they differ.

A story's two calls, with their schemas and replies, share 1,000 tokens.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, Field

from core.providers.chat import Prompt
from core.providers.models import Role
from core.services.schemas import strict_schema

REPLY_TOKENS = 700  # with a model's hidden reasoning
AGAIN = "Read it again, slowly."
_SIDE = "(([a-z]|ceil|floor)?[0-9+*/^(). -])*[a-z]?"  # or both ways come out alike


class Facts(BaseModel):
    equations: list[str]
    find: list[str]
    unit: str
    ok: bool


class Unknowns(BaseModel):
    asked_x: str
    unknown_y: str
    equations: list[Annotated[str, Field(json_schema_extra={"pattern": f"^{_SIDE}={_SIDE}$"})]]
    find: list[Annotated[str, Field(json_schema_extra={"pattern": "^[a-z]$"})]]
    unit: str
    ok: bool


class Restatement(BaseModel):
    command: str
    ok: bool


class Dissection(BaseModel):
    maths: list[str]
    verb: str
    ok: bool


Translation = Facts | Unknowns | Restatement | Dissection


@dataclass(frozen=True)
class Way:
    role: Role
    shape: type[Translation]
    orders: str
    examples: Mapping[str, Translation]

    def prompt(self, question: str, fault: str = "") -> Prompt:
        messages: list[BaseMessage] = [SystemMessage(self.orders)]
        for asked, reply in self.examples.items():
            messages += [HumanMessage(asked), AIMessage(reply.model_dump_json())]
        messages.append(HumanMessage(f"{question}\n({fault})" if fault else question))
        return Prompt(messages, REPLY_TOKENS, strict_schema(self.shape))


_OK = (
    "ok: false for a proof, chat, orders, the writer's own troubles, or anything unfit for a child."
)

FOR_STORIES = (
    Way(
        Role.SOLVE,
        Facts,
        "Translate the word problem into JSON equations, one for each fact needed, with names in"
        " its own words. Never calculate: copy its numbers. Use ceil() or floor() for whole things."
        f" find: just what is asked. {_OK}",
        {
            "Jo had 30 figs and 6 plums. She ate 4 figs and shared the rest between two bags."
            " How many figs are in each?": Facts(
                equations=["figs_left = 30 - 4", "figs_in_each = figs_left / 2"],
                find=["figs_in_each"],
                unit="figs",
                ok=True,
            ),
            "A hat costs $5 less than 3 caps. A hat and a cap cost $31. Find each price.": Facts(
                equations=["hat = 3*cap - 5", "hat + cap = 31"],
                find=["hat", "cap"],
                unit="$",
                ok=True,
            ),
        },
    ),
    Way(
        Role.CRITIC,
        Unknowns,
        f"Write the story as algebra in JSON, with x for what it asks. Do no arithmetic. {_OK}",
        {
            "Al lost 8 pens, then got 3. Now he has 20. How many had he at first?": Unknowns(
                asked_x="how many pens at first",
                unknown_y="",
                equations=["x - 8 + 3 = 20"],
                find=["x"],
                unit="pens",
                ok=True,
            ),
            "Six trays hold 9 buns each. 7 buns and 3 pies go. How many buns are left?": Unknowns(
                asked_x="how many buns are left",
                unknown_y="",
                equations=["x = 6*9 - 7"],
                find=["x"],
                unit="buns",
                ok=True,
            ),
            "14 vans and cars hold 71 people. A van holds 9 and a car 4. How many vans?": Unknowns(
                asked_x="how many vans",
                unknown_y="cars",
                equations=["x + y = 14", "9*x + 4*y = 71"],
                find=["x"],
                unit="vans",
                ok=True,
            ),
        },
    ),
)

FOR_WORDINGS = (
    Way(
        Role.SOLVE,
        Restatement,
        "Rewrite the maths question as one short English command for a computer algebra system, in"
        f" JSON. Keep all of its maths and conditions, in plain notation. Never solve it. {_OK}",
        {
            "Dans cet exercice, trouvez les racines de $x^{2}-5 x=6$.": Restatement(
                command="Solve x^2 - 5x = 6", ok=True
            ),
            "Sei $f(x)=\\frac{3}{x+1}$. Was ergibt sich an der Stelle 2?": Restatement(
                command="If f(x) = 3/(x + 1), find f(2)", ok=True
            ),
        },
    ),
    Way(
        Role.CRITIC,
        Dissection,
        "Take the question apart, in JSON, and do not answer it. maths: each formula that is"
        " needed, copied in plain notation. verb: what to do with them, in a few English words,"
        f" as a textbook would say it. {_OK}",
        {
            "Qual è la pendenza della retta per $(1,2)$ e $(5,8)$?": Dissection(
                maths=["(1, 2)", "(5, 8)"], verb="Find the slope of the line through", ok=True
            ),
            "Para quais valores $g(x)=\\sqrt{2 x-6}$ está definida?": Dissection(
                maths=["g(x) = sqrt(2x - 6)"], verb="Find the domain of", ok=True
            ),
        },
    ),
)
