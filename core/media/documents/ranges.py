"""Which pages of a PDF a caption asks for."""

import re

_RUN = r"(\d{1,4})(?: ?(?:[-–]|to) ?(\d{1,4}))?"
_PAGES = re.compile(
    rf"\b(?:pages ?{_RUN}(?:(?:, ?| and ){_RUN}(?![\w(]))*|(?:page|pp?\.|pp) ?{_RUN})\b[,:]?", re.I
)


def pages_asked(caption: str) -> tuple[tuple[int, ...], str]:
    """Take "pages 3-5, 28" out of a caption. Give the pages, and the rest of it."""
    found = _PAGES.search(caption)
    if found is None:
        return (), caption
    runs = [sorted((int(first), int(last or first))) for first, last in re.findall(_RUN, found[0])]
    pages = sorted({page for first, last in runs for page in range(first, last + 1)})
    return tuple(
        pages
    ), f"{caption[: found.start()].rstrip()} {caption[found.end() :].lstrip(' ')}".strip()


def how_to_choose(most: int) -> str:
    return f"Send it again with the pages that you want, such as “pages 1-{most}”."
