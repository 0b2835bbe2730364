"""Write plain text so that Discord shows it as it is."""

import re

from bot.outlet import utf16_length

_MARKUP = re.compile(
    r"""
      (?P<link> https?://[^\s<>]*[^\s<>.,:;!?)\]'"] )
    | [\\*_~|`\[]                       # emphasis, spoilers, code and masked links
    | < (?= [@\#/] | \w*: )             # <@123>, <t:123>, <:emoji:123>
    | : (?= \w+: )                      # the ratio 1:100:3 holds an emoji's name
    | ^ (?P<indent> [ ]* ) [-+\#>]      # lists, headings and quotations
    """,
    re.VERBOSE | re.MULTILINE,
)


def escape(text: str) -> str:
    """Escape Markdown, and wrap links in the angle brackets that stop previews."""
    return _MARKUP.sub(_escaped, text)


def escaped_length(text: str) -> int:
    return utf16_length(escape(text))


def _escaped(match: re.Match[str]) -> str:
    if match["link"]:
        return f"<{match['link']}>"
    return f"{match['indent'] or ''}\\{match[0][-1]}"
