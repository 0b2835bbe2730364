"""How maths is said, and how Whisper spells it."""

from enum import Enum, auto


class Kind(Enum):
    NUMBER = auto()
    LETTER = auto()
    FRACTION = auto()  # "three quarters"
    GROUP = auto()  # notation that holds together: (x + 1)
    WRITTEN = auto()  # notation that needs brackets to be raised to a power: x^2, sin(x)
    SIGN = auto()
    NEGATIVE = auto()
    TIMES = auto()
    OVER = auto()
    POWER = auto()
    SUFFIX = auto()
    FUNCTION = auto()
    ALL = auto()  # the operator that follows takes all that came before
    RELATION = auto()
    OPEN = auto()
    CLOSE = auto()
    BRACKET = auto()  # opens or closes, whichever fits
    CALCULUS = auto()  # dx and d/dx, which the engine reads with the words round them
    WORD = auto()
    STOP = auto()  # punctuation


OPERANDS = frozenset({Kind.NUMBER, Kind.LETTER, Kind.FRACTION, Kind.GROUP, Kind.WRITTEN})
BETWEEN = frozenset({Kind.SIGN, Kind.TIMES, Kind.OVER, Kind.POWER, Kind.RELATION})
BEFORE = frozenset({Kind.NEGATIVE, Kind.FUNCTION, Kind.OPEN})
AFTER = frozenset({Kind.SUFFIX, Kind.ALL, Kind.CLOSE})

_BRACKET = "bracket|brackets|parenthesis|parentheses|paren"
_TRIG = {
    "sin": "sin|sine",
    "cos": "cos|cosine|cosign|co sine",
    "tan": "tan|tangent",
    "sec": "sec|secant",
    "cosec": "cosec|cosecant",
    "cot": "cot|cotangent",
}


def _each(template: str, names: str) -> str:
    return "|".join(template.replace("_", name) for name in names.split("|"))


# Notation, and the ways of saying it. A function's {} is its argument. The longest phrase wins.
PHRASES: dict[Kind, dict[str, str]] = {
    Kind.SIGN: {
        "+": "+|plus|add|added to",
        "-": "-|minus|take away|takeaway|subtract",
        "±": "±|plus or minus|plus minus",
    },
    Kind.NEGATIVE: {"-": "negative"},
    Kind.TIMES: {"×": "×|*|·|times|times by|multiplied by|multiply by|lots of"},
    Kind.OVER: {"/": "/|over|upon", "÷": "÷|divided by|divide by"},
    Kind.POWER: {
        "^": "^|power|power of|raised to|raise to|"
        + _each("_|raised _|raise _", "to the|to the power|to the power of|to power")
    },
    Kind.SUFFIX: {
        "^2": "²|squared|square|squares",
        "^3": "³|cubed|cube",
        "!": "factorial",
        "%": "%|percent|per cent",
        "°": "°|degrees|degree",
    },
    Kind.FUNCTION: {
        "sqrt({})": "√|sqrt|root|square root|square route|squared root",
        "cbrt({})": "∛|cube root|cubed root|cube route|cubic root",
        "abs({})": "absolute value|modulus",
        "ln({})": "ln|l n|natural log|natural logarithm",
        "log({})": "log|logarithm",
        **{f"{name}({{}})": said for name, said in _TRIG.items()},
        **{f"{name}({{}})^2": _each("_ squared|_ square", said) for name, said in _TRIG.items()},
        **{
            f"arc{name}({{}})": _each("arc _|arc_|inverse _|_ inverse", _TRIG[name])
            for name in ("sin", "cos", "tan")
        },
    },
    Kind.ALL: {"": "all|whole|the whole|all of that|the whole thing"},
    Kind.RELATION: {
        "=": "=|equals|equal|equal to|equals to|is equal to|is equals to",
        "≠": "≠|is not equal to|not equal to|does not equal",
        "<": "<|is less than|is smaller than|less than",
        ">": ">|is greater than|is more than|is bigger than|greater than",
        "≤": "≤|< =|is less than or equal to|less than or equal to",
        "≥": "≥|> =|is greater than or equal to|greater than or equal to",
    },
    Kind.OPEN: {"(": "(|the quantity|" + _each("open _|left _|open the _", _BRACKET)},
    Kind.CLOSE: {")": ")|" + _each("close _|closed _|right _|close the _|end _", _BRACKET)},
    Kind.BRACKET: {"": _BRACKET},
    Kind.LETTER: {
        "pi": "pi|π",
        "theta": "theta|θ",
        "alpha": "alpha",
        "beta": "beta",
        "z": "zed|zee",
        **{letters: letters for letters in "xy xyz ab ac bc abc mx".split()},
    },
    Kind.CALCULUS: {
        "dx": "dx|d x|dee ex|d ex",
        "dt": "dt|d t",
        "d/dx": "d by dx|d by d x|d over dx|d dx|ddx|d / dx",
        "dy/dx": "dy by dx|d y by d x|dy over dx|dy dx|dydx|dy / dx",
    },
}

# Ordinary words, which are maths only where their neighbours are.
HOMOPHONES: dict[Kind, dict[str, str]] = {
    Kind.LETTER: {
        "x": "ex|eggs|axe|acts",
        "y": "why",
        "pi": "pie",
        "a": "a",
        "b": "be|bee",
        "c": "see|sea",
        "i": "i",
        "t": "tea|tee",
    },
    Kind.NUMBER: {"1": "won", "2": "to|too", "4": "for|fore", "8": "ate", "6": "sicks"},
    Kind.FUNCTION: {"sin({})": "sign", "cos({})": "cause|coz", "sqrt({})": "route"},
}

NUMBER_SPELLINGS = {"nought": "zero", "naught": "zero"}
DENOMINATORS = {"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000}
MULTIPLES = {"half": "1/2", "twice": "2", "double": "2", "triple": "3", "treble": "3"}
HESITATIONS = frozenset("um umm uh er erm".split())

# A sum may be followed by these. Before any other word it is prose: "20 over 4 weeks".
LINKS = frozenset(
    """
    and as at by correct for from give giving if in into is of on or please
    rounded so thanks then to using what when where with
    """.split()
)

# An equation said with "is" stands between two of these: not so "the derivative of 2x is 2".
CLAUSE_OPENERS = frozenset("and find given if please so solve that then what when where".split())

# What Whisper writes for two different things, and each of them in turn.
DOUBTS = {
    r"\b(solve|simplify|expand|factori[sz]e) for (?=[xy] (?:plus|minus|squared|equals|[-+=]))": (
        r"\1 4",
        r"\1 ",
    ),
    r"\b(solve|simplify|expand|factori[sz]e) too? (?=[xy]\b)": (r"\1 2",),
    r"(?<![a-z])([xy])([23])\b(?!\.\d)": (r"\1^\2", r"\1 times \2"),
    r"(?<![\d.])(\d\d?)-(\d\d?)(?:ths?|rds?)\b": (r"\1/\2",),
    r"(plus|minus|times|by) (\d)-(\d\d?)\b(?![.]\d)": (r"\1 \2/\3", r"\1 \2 - \3"),
    r"(?<![\w.-])(\d)-(\d\d?) (?=plus|minus|times|divided|of)": (r"\1/\2 ", r"\1 - \2 "),
}
