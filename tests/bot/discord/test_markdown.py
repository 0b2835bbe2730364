import pytest

from bot.discord.markdown import escape, escaped_length


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a_1 = 2*r", r"a\_1 = 2\*r"),
        ("||x| - 1|", r"\|\|x\| - 1\|"),
        (r"\frac ~ `x`", r"\\frac \~ \`x\`"),
        ("[1, 2](3)", r"\[1, 2](3)"),
        ("- 3 + x\n    -x = 2\n> 5\n# 1", "\\- 3 + x\n    \\-x = 2\n\\> 5\n\\# 1"),
        ("1:100:3", r"1\:100:3"),
        ("<@12> <#3> <t:4>", r"\<@12> \<#3> \<t:4>"),
        ("See https://a.example/b_c.", "See <https://a.example/b_c>."),
        ("1. x < 3 - y, <b> @everyone 🙂", "1. x < 3 - y, <b> @everyone 🙂"),
    ],
)
def test_escape(text, written):
    assert escape(text) == written


def test_the_length_is_that_of_what_is_sent():
    assert escaped_length("*🙂") == 4
