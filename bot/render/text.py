"""A reply as plain text."""

from core.messages import Line, Reply


def plain_text(reply: Reply) -> str:
    """Write out everything in a reply, for a reader who gets no picture."""
    return "\n".join(paragraphs(reply))


def paragraphs(reply: Reply) -> list[str]:
    """Write each line of a reply, and then what its plot shows."""
    written = [line_text(line) for line in reply.lines]
    if reply.plot:
        written.append(reply.plot.description)
    return [paragraph for paragraph in written if paragraph]


def line_text(line: Line) -> str:
    """Write a line's number, words and formula. A step's formula goes under its words."""
    number = "" if line.number is None else f"{line.number}. "
    if not (line.say and line.maths):
        return number + (line.maths.text if line.maths else line.say)
    if line.role == "step":
        return f"{number}{line.say}\n    {line.maths.text}"
    gap = " " if line.say.endswith((":", ".", "?", "!", ",")) else ": "
    return f"{number}{line.say}{gap}{line.maths.text}"
