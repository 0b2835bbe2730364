"""A reply as plain text."""

from core.messages import Line, Reply


def plain_text(reply: Reply) -> str:
    """Write out everything in a reply, for a reader who gets no picture."""
    return "\n".join(paragraphs(reply))


def paragraphs(reply: Reply) -> list[str]:
    """Write each line of a reply, then what its figures show, then its sources."""
    written = [line_text(line) for line in reply.lines]
    if reply.diagram:
        written.append(reply.diagram.description)
    if reply.plot:
        written.append(reply.plot.description)
    if reply.chart:
        written.append(reply.chart.description)
    if reply.network:
        written.append(reply.network.description)
    return [paragraph for paragraph in (*written, citations(reply)) if paragraph]


def citations(reply: Reply) -> str:
    """Name the sources that the reply's own lines do not."""
    said = "\n".join(line.say for line in reply.lines)
    unnamed = [source for source in dict.fromkeys(reply.sources) if source not in said]
    if len(unnamed) > 1:
        return "\n".join(["Sources:", *(f"• {source}" for source in unnamed)])
    return f"Source: {unnamed[0]}" if unnamed else ""


def line_text(line: Line) -> str:
    """Write a line's number, words and formula. A step's formula goes under its words."""
    number = "" if line.number is None else f"{line.number}. "
    if not (line.say and line.maths):
        return number + (line.maths.text if line.maths else line.say)
    if line.role == "step":
        return f"{number}{line.say}\n    {line.maths.text}"
    gap = " " if line.say.endswith((":", ".", "?", "!", ",")) else ": "
    return f"{number}{line.say}{gap}{line.maths.text}"
