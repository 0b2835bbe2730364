"""Takes off what a book or an exam paper prints round a question: marks, tags and page numbers."""

import re

_MARKS = r"\d{1,2}\s*(?:marks?|mks?|pts?|points?)"
_LABELS = re.compile(
    rf"""(?<!\S)\[(?:T|GDC|calculator|non-?calculator)\](?=\s+[^\s=+*/^-])
      | [(\[]\s*(?:total(?:\ for\ (?:this\ )?question(?:\ \d+)?)?(?:\ is|:|\ =)?\s*
        |maximum\ mark:\s*)?{_MARKS}\s*[)\]]
      | [(\[]\s*(?:total|marks?):?\s*\d{{1,2}}\s*[)\]]
      | [(\[]\s*(?:see\ )?(?:page|pg\.?|p\.)\s*\d{{1,4}}\s*[)\]]
      | \A\s*(?:(?:page|pg\.?|p\.|ex\.?|exercise|section|chapter)
        \s*\d{{1,4}}(?:\.\d{{1,2}})?[a-z]?[,:.]?\s+)+(?=[a-z]{{2}}|q\.?\s?\d|\#)
      | \A(?:in|for)\ (?:exercise|problem|question)s?\ \d{{1,3}}
        (?:\ ?(?:-|to|through|and)\ ?\d{{1,3}})?[,:]
      | (?<=\d\ )(?:page\ |pg\.?\ ?|p\.\ ?)\d{{1,4}}\s*\Z
      | [(\[]\s*(?:CBSE|NCERT|ICSE|JEE|AQA|Edexcel|OCR|WJEC|GCSE|SAT)\b[\w\ ,/-]{{0,30}}[)\]]""",
    re.VERBOSE | re.IGNORECASE,
)
# A number alone in square brackets, set apart at the end of a line, unless [ ] is in use as a sign.
_BARE_MARKS = re.compile(r"(?<=[^\s=+*/×÷^,-])\s+\[\d{1,2}\][ .]*$", re.MULTILINE)
_EQUATION_NUMBER = re.compile(r" ?(?:-{2,}>?|\.{3,}|_{3,}) ?\((?:\d|i{1,3}|iv)\),?")
_HAS_MATHS = re.compile(r"[\d=+^]")


def without_labels(text: str) -> str:
    text = _LABELS.sub(" ", text)
    text = _EQUATION_NUMBER.sub(",", text).rstrip(", ") if "=" in text else text
    bare = _BARE_MARKS.sub("", text)
    return (bare if _HAS_MATHS.search(bare) else text).strip()
