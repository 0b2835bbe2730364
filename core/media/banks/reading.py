"""Give a file to the reader of its kind of bank, if it is one."""

from core.media.banks.bank import Bank
from core.media.banks.delimited import is_table, rows_of
from core.media.banks.rows import Row, heading_of, numbered
from core.media.banks.table import read_table, with_answers_from
from core.media.documents.kinds import Kind, kind_of, suffix
from core.media.documents.text import decode
from core.media.transcript import MediaError
from core.media.worksheets.keys import names_answers
from core.media.worksheets.pictures import Pictures

MOST_TEXT_BYTES = 1_000_000


def read_bank(data: bytes, name: str, pictures: Pictures, *, any_table: bool) -> Bank | None:
    """List a bank's questions, or give None for a file that is no bank. Raise MediaError.

    A table with no Question column is a bank only with `any_table`: a student's may be data.
    """
    match kind_of(data, name):
        case Kind.MOODLE:
            from core.media.banks.moodle import read_moodle

            return read_moodle(data, pictures)
        case Kind.WORKBOOK:
            return _workbook(data, pictures, any_table)
        case Kind.TEXT:
            return _text(data, suffix(name), pictures, any_table)
    return None


def _text(data: bytes, ending: str, pictures: Pictures, any_table: bool) -> Bank | None:
    from core.media.banks.gift import is_gift, read_gift

    if len(data) > MOST_TEXT_BYTES:
        raise MediaError("That file is over 1 MB, which is far more than one worksheet holds.")
    text = decode(data)
    is_delimited = ending in (".csv", ".tsv", ".xls")
    if ending == ".gift" or (ending == ".txt" and is_gift(text)):
        return read_gift(text, pictures)
    if not is_delimited and not (ending == ".txt" and is_table(text)):
        return None
    rows, separator = rows_of(text)
    return Bank(read_table(rows, separator)) if any_table or heading_of(rows) else None


def _workbook(data: bytes, pictures: Pictures, any_table: bool) -> Bank | None:
    from core.media.documents.workbook import read_workbook

    sheets: dict[str, list[Row]] = {
        grid.name: numbered(enumerate(grid.rows, 1)) for grid in read_workbook(data, pictures)
    }
    names = list(sheets)
    answers = sheets.pop(name) if (name := next(filter(names_answers, names[1:]), "")) else []
    headed = [name for name, rows in sheets.items() if heading_of(rows)]
    if not (read := headed or names[:any_table]):
        return None
    items = [item for name in read for item in read_table(sheets[name])]
    return Bank(
        with_answers_from(answers, items) if answers else items,
        [
            f"I left out the sheet “{name}”, which has no Question column."
            for name in sheets
            if name not in read
        ],
    )
