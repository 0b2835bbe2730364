"""Read a model's steps, and judge them one by one."""

import re
from contextlib import suppress

from core.maths import tree
from core.maths.audit.answers import as_answer, is_option, reaches
from core.maths.audit.knowledge import Knowledge, Standing
from core.maths.audit.provenance import unfounded_steps, unfounded_words
from core.maths.equivalence import all_of, is_statement
from core.maths.errors import MathsError
from core.maths.figures import numbers_in, real
from core.maths.notation import formula, parse, plain
from core.maths.prose import false_claims
from core.maths.prose.sums import OPERATOR_WORDS
from core.maths.results import Answer, Audit, Fault, Proposal
from core.maths.tree import Node, Relation

_TIME_OF_DAY = re.compile(r"\b\d{1,2}:[0-5]\d\b(?!:)|\d ?[ap]\.?m\b", re.IGNORECASE)
_CURRENCY = re.compile(r"\\?[$£€₹](?=\d)")
# Models write "total cost = 3*4 = 12 dollars" whatever they are told.
_LABEL = re.compile(r"^[^\W\d][^\W\d_]{2}[\w ]*[=:]\s*(?=.*=)")
_UNIT = re.compile(
    rf"(?<=\d)(?:\s+(?!(?:{'|'.join(OPERATOR_WORDS)})\b)[^\W\d_]{{2,}}(?:/\w+)?){{1,3}}$"
)


def audit(proposal: Proposal) -> Audit:
    """Check every computation, that each line follows, and that the answer is the one reached."""
    known = Knowledge()
    lines = _read_all([step.maths for step in proposal.steps])
    faults: list[Fault] = []
    standings: dict[int, set[Standing]] = {}
    for number, (step, line) in enumerate(zip(proposal.steps, lines, strict=True), 1):
        faults += [Fault(number, claim.reason) for claim in false_claims(step.say)]
        if line is None:
            faults += [Fault(number, claim.reason) for claim in false_claims(step.maths)]
            standings[number] = {Standing.UNDECIDED} if step.maths.strip() else set()
            continue
        judged = _judge(known, line, step.given)
        standings[number] = {standing for _, standing in judged}
        faults += [Fault(number, _why(c, known)) for c, s in judged if s is Standing.FALSE]
    faults += [Fault(None, c.reason) for remark in proposal.remarks for c in false_claims(remark)]

    answer = _read_answer(proposal.answer)
    confirmed = None
    if answer is not None and not faults:
        confirmed, faults = _judge_answer(proposal, answer, lines, standings, known)
    for number in unfounded_steps(proposal, lines) if answer else ():
        standings[number].add(Standing.UNDECIDED)

    def having(standing: Standing) -> tuple[int, ...]:
        return tuple(number for number, found in standings.items() if standing in found)

    return Audit(
        formulas=tuple(formula(line) if line else None for line in lines),
        faults=tuple(faults),
        confirmed=having(Standing.CONFIRMED),
        assumed=having(Standing.ASSUMED),
        unread=having(Standing.UNDECIDED),
        answer=_as_answer(answer),
        answer_confirmed=bool(confirmed),
    )


def refutes(claim: str, line: str) -> bool:
    """Say whether a claim is false, and is made of a line's own numbers in the line's own order."""
    node = _read(claim)
    if not isinstance(node, Relation) or tree.variables(node):
        return False
    written = iter(numbers_in(line))
    if not all(number in written for number in numbers_in(claim)):
        return False
    return any(standing is Standing.FALSE for _, standing in _judge(Knowledge(), node, False))


def _judge(known: Knowledge, line: Node, given: bool) -> list[tuple[Node, Standing]]:
    try:
        return known.take(line, given) if is_statement(line) else [(line, Standing.NAMED)]
    except MathsError:
        return [(line, Standing.UNDECIDED)]


def _judge_answer(
    proposal: Proposal,
    answer: Node,
    lines: list[Node | None],
    standings: dict[int, set[Standing]],
    known: Knowledge,
) -> tuple[bool | None, list[Fault]]:
    # A closing line that only names the result, as "x = 72" does, supports nothing.
    last = max((n for n, found in standings.items() if found - {Standing.NAMED}), default=0)
    line = lines[last - 1] if last else None
    if line is None or Standing.UNDECIDED in standings[last]:
        return None, []
    reached = reaches(line, answer, known)
    option = is_option(proposal.question, proposal.options, answer) if proposal.options else True
    reasons = []
    if reached is False:
        reasons.append(f"the answer {plain(answer)} is not what the steps reach, {plain(line)}")
    if option is False:
        reasons.append(f"option {', '.join(proposal.options)} is not {plain(answer)}")
    reasons += [
        f"the words say {float(number):g}, which is not what the steps reach"
        for number in unfounded_words(proposal, lines, last)
    ]
    return all_of([reached, option]), [Fault(None, reason) for reason in reasons]


def _why(claim: Node, known: Knowledge) -> str:
    if isinstance(claim, Relation) and claim.signs == ("=",):
        left, right = claim.sides
        value = real(known.values_of(left)[0]) if len(known.ways) == 1 else None
        if value is not None and not isinstance(left, tree.Num):
            shown = value if value.denominator < 1000 else f"about {float(value):.6g}"
            return f"{plain(left)} is {shown}, not {plain(right)}"
    if tree.variables(claim):
        return f"{plain(claim)} does not follow from the lines above"
    return f"{plain(claim)} is false"


def _read_all(texts: list[str]) -> list[Node | None]:
    """Read each line. One that starts with "=" carries on from the line before."""
    lines: list[Node | None] = []
    for text in texts:
        before = lines[-1] if lines else None
        if text.lstrip().startswith("=") and before is not None:
            text = plain(before.sides[-1] if isinstance(before, Relation) else before) + text
        lines.append(_read(text))
    return lines


def _read_answer(text: str) -> Node | None:
    """Read an answer, even inside a sentence. A time of day is words, and not a ratio."""
    if _TIME_OF_DAY.search(text):
        return None
    lone = re.fullmatch(r"[^\W\d_][A-Za-z' ]+ (\S*\d\S*)[A-Za-z .]*", text.strip())
    plain_words = lone and not OPERATOR_WORDS & set(text.lower().split())
    return _read(text) or (_read(lone[1]) if lone and plain_words else None)


def _read(text: str) -> Node | None:
    if text.count("$") % 2 or not text.strip().endswith("$"):  # money, not LaTeX
        text = _CURRENCY.sub("", text)
    text = text.strip().rstrip(".")
    for version in (text, _UNIT.sub("", _LABEL.sub("", text))):
        with suppress(MathsError):
            return parse(version) if version else None
    return None


def _as_answer(node: Node | None) -> Answer | None:
    try:
        return as_answer(node) if node else None
    except MathsError:
        return None
