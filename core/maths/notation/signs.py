"""Every spelling of every sign, function and letter. A new spelling is one entry here."""

from core.maths.tree import Const


def _by_spelling(table: dict[str, str]) -> dict[str, str]:
    return {spelling: name for name, spellings in table.items() for spelling in spellings.split()}


SIGNS = _by_spelling(
    {
        "+": "+",
        "-": "- −",
        "±": r"± +/- \pm",
        "∓": r"∓ \mp",
        "*": r"* × · ⋅ ∙ • \times \cdot \ast \bullet",
        "/": "/",
        "÷": r"÷ \div",
        ":": r": ∶ \colon",
        "^": "^ **",
        "_": "_",
        "!": "!",
        "%": r"% \%",
        "°": r"° \degree",
        "'": r"' \prime",
        "=": "= == ≡ := :: \\equiv",
        "!=": r"!= ≠ =/= <> \ne \neq \not=",
        "<": r"< \lt",
        ">": r"> \gt",
        "<=": r"<= =< ≤ ⩽ ≦ \le \leq \leqslant",
        ">=": r">= ≥ ⩾ ≧ \ge \geq \geqslant",
        "~": r"~= ≈ ≃ \approx \simeq",
        "=>": "=>",
        "→": r"-> --> → ⟶ \to \rightarrow \longrightarrow",
        "(": "(",
        ")": ")",
        "[": r"[ \lbrack",
        "]": r"] \rbrack",
        "{": r"{ \{ \lbrace",
        "}": r"} \} \rbrace",
        "⟨": r"⟨ 〈 \langle",
        "⟩": r"⟩ 〉 \rangle",
        "⌊": r"⌊ \lfloor",
        "⌋": r"⌋ \rfloor",
        "⌈": r"⌈ \lceil",
        "⌉": r"⌉ \rceil",
        "|": r"| ‖ \| \vert \mid",
        "left|": r"\left| \left\| \left\vert \lvert \lVert",
        "right|": r"\right| \right\| \right\vert \rvert \rVert",
        ",": ",",
        ";": ";",
        ".": ".",
        "?": "?",
        "&": "&",
        "row": r"\\",
        "and": r"∧ && \land \wedge",
        "or": r"∨ \lor \vee",
        "union": r"∪ \cup",
        "in": r"∈ \in",
        "mod": r"\mod \bmod",
        "choose": r"\choose",
        "root": r"√ ∛ ∜ \sqrt \surd",
        "fraction": r"\frac \dfrac \tfrac \cfrac",
        "binomial": r"\binom \dbinom \tbinom",
        "boxed": r"\boxed \fbox",
        "overline": r"\overline \bar",
        "integral": r"∫ \int",
        "sum": r"∑ Σ \sum",
        "limit": r"\lim",
        "empty": r"∅ Ø \emptyset \varnothing",
    }
)

# Words that are signs when they stand alone.
WORD_SIGNS = _by_spelling(
    {
        "and": "and",
        "or": "or",
        "in": "in",
        "of": "of",
        "mod": "mod",
        "choose": "choose",
        "limit": "lim",
        "°": "deg degree degrees",
        "radians": "rad radian radians",
    }
)

CONSTANTS = {
    spelling: constant
    for constant, spellings in {
        Const("pi"): r"π pi \pi",
        Const("oo"): r"∞ oo inf infty infinity \infty",
        Const("reals"): r"ℝ \mathbb{R} \R",
        Const("integers"): r"ℤ \mathbb{Z} \Z",
        Const("undefined"): "undefined",
        Const("true"): "true",
        Const("false"): "false",
    }.items()
    for spelling in spellings.split()
}

# These change only how LaTeX looks.
SPACING = frozenset(
    r"""$ ~ \$ \( \) \[ \] \, \; \: \! \quad \qquad \displaystyle \textstyle \limits \nolimits
    \left \right \left. \right. \big \Big \bigg \Bigg \bigl \bigr \Bigl \Bigr \biggl \biggr
    \rm \vec \hat""".split()
) | {"\\ "}
FONTS = "text|textrm|textbf|textit|mbox|mathrm|mathbf|mathit|boldsymbol|operatorname|vec|hat"

CIRCULAR = ("sin", "cos", "tan", "sec", "csc", "cot")
_TRIGONOMETRIC = (*CIRCULAR, *(f"{name}h" for name in CIRCULAR))
INVERSES = {name: f"a{name}" for name in _TRIGONOMETRIC}

# Functions that may go without brackets, and so may be run together with letters: xsinx.
BARE_FUNCTIONS = (
    {name: name for name in (*_TRIGONOMETRIC, "ln", "log", "exp", "sqrt", "cbrt")}
    | {f"arc{name}": f"a{name}" for name in _TRIGONOMETRIC}
    | {f"ar{name}h": f"a{name}h" for name in CIRCULAR}
    | {"cosec": "csc", "cosech": "csch", "arccosec": "acsc"}
)
# Functions whose names are ordinary words or products unless an argument plainly follows.
BRACKETED_FUNCTIONS = _by_spelling(
    {
        "abs": "abs",
        "root": "root nthroot",
        "floor": "floor",
        "ceil": "ceil ceiling",
        "sign": "sign sgn",
        "factorial": "factorial fact",
        "re": "re",
        "im": "im",
        "arg": "arg",
        "conj": "conj conjugate",
        "det": "det",
        "adj": "adj",
        "trace": "trace tr",
        "transpose": "transpose",
        "choose": "choose ncr binomial binom comb",
        "permute": "npr perm",
        "mod": "mod",
        "dot": "dot",
        "cross": "cross",
        "gcd": "gcd hcf gcf",
        "lcm": "lcm",
        "min": "min",
        "max": "max",
        "pow": "pow",
        "diff": "diff",
        "integrate": "integrate int",
        "limit": "limit",
        "sum": "sum",
        "lg": "lg",
        "tan": "tg",
        "cot": "ctg",
    }
)
FUNCTIONS = BARE_FUNCTIONS | BRACKETED_FUNCTIONS | {name: name for name in INVERSES.values()}

GREEK = dict(
    zip(
        """alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi rho sigma tau phi
        chi psi omega Gamma Delta Theta Lambda Phi Psi Omega""".split(),
        "αβγδεζηθκλμνξρστφχψωΓΔΘΛΦΨΩ",
        strict=True,
    )
)
LETTERS = (
    {letter: name for name, letter in GREEK.items()}
    | {f"\\{name}": name for name in GREEK}
    | _by_spelling(
        {
            "phi": r"ϕ \varphi",
            "theta": r"ϑ \vartheta",
            "epsilon": r"ϵ \varepsilon",
            "Delta": "∆",
            "d": r"∂ \partial",
            "l": r"\ell",
            "x": "х",  # Cyrillic
            "y": "у",
        }
    )
)

SUPERSCRIPTS = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟⁿˣʸⁱᵗᵏᵐᵃᵇʳᵀ", "0123456789+-()/nxyitkmabrT", strict=True))
RAISED_DIGITS = "".join(sign for sign, plain in SUPERSCRIPTS.items() if plain.isdigit())
SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉₊₋₌ₐₑᵢⱼₖₘₙᵣₜₓ", "0123456789+-=aeijkmnrtx", strict=True))
