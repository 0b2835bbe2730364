"""Read a quiz that Moodle exported as XML."""

import base64
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from core.media.banks import bank
from core.media.banks.bank import Bank
from core.media.documents.markup import html_as_text, without_tex
from core.media.transcript import MediaError
from core.media.worksheets import Item
from core.media.worksheets.pictures import Pictures

_NO_QUESTIONS = ("category", "description")


def read_moodle(data: bytes, pictures: Pictures) -> Bank:
    """List the questions, or raise MediaError."""
    try:
        quiz = ElementTree.fromstring(data.lstrip())
    except ParseError as error:
        line = error.position[0]
        raise MediaError(f"That Moodle file breaks off or is wrong at line {line}.") from None
    except (ValueError, LookupError):
        raise MediaError(
            "That Moodle file has entities or an encoding that I don't read."
        ) from None
    found = Bank()
    questions = [each for each in quiz.iter("question") if each.get("type") not in _NO_QUESTIONS]
    for number, question in enumerate(questions, 1):
        if items := _items(question, pictures):
            found.add(number, items, bank.number(question.findtext("defaultgrade", "")))
        else:
            kind = question.get("type", "")[:30]
            found.skip(number, f"I can't set this one, which is of Moodle's type “{kind}”")
    return found


def _items(element: Element, pictures: Pictures) -> list[Item]:
    question = _text(element.find("questiontext"), pictures, "html")
    kind = element.get("type")
    usual = "html" if kind == "multichoice" else "plain_text"
    answers = [
        (_text(each, pictures, usual), bank.number(each.get("fraction", "")) or 0, each)
        for each in element.findall("answer")
    ]
    right = [(text, each) for text, share, each in answers if share >= 100 and text != "*"]
    if not question:
        return []
    match kind:
        case "multichoice" if answers:
            is_fixed = element.findtext("shuffleanswers", "").strip() in ("0", "false")
            options = bank.weighed([(text, share) for text, share, _ in answers])
            return [bank.choice(question, options, shuffled=not is_fixed)]
        case "truefalse" if right:
            return [bank.true_or_false(question, right[0][0].lower() == "true")]
        case "shortanswer" | "numerical":
            stated = right[0][1].findtext("tolerance", "") if right else ""
            return [bank.with_answers(question, [t for t, _ in right], bank.number(stated) or None)]
        case "matching" | "match":
            pairs = [
                (_text(each, pictures, "html"), _text(each.find("answer"), pictures, "plain_text"))
                for each in element.findall("subquestion")
            ]
            return bank.matching(question, pairs)
        case "essay":
            return [Item("", question, is_open=True)]
    return []


def _text(element: Element | None, pictures: Pictures, usual_format: str) -> str:
    if element is None:
        return ""
    inner = element.find("text")
    text = "".join(inner.itertext()) if inner is not None else ""
    has_markup = re.search(r"</\w+>|<(?:br|img)\b|&#?\w+;", text)
    if element.get("format", usual_format) == "plain_text" or not has_markup:
        return without_tex(text.replace("\xa0", " ")).strip()
    files = {each.get("name", ""): _content(each) for each in element.findall("file")}
    return html_as_text(text, files, pictures)


def _content(file: Element) -> bytes:
    try:
        return base64.b64decode(file.text or "")
    except ValueError:
        return b""
