"""The degree, terms and coefficients of a polynomial, and the term that completes a square."""

import sympy as sp

from core.maths.build import TWO, all_terms, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import check_expansion
from core.maths.task import Task
from core.maths.topics.algebra.division import main_letter, polynomial
from core.maths.topics.polynomials import rules
from core.maths.tree import Div, Group, Node, Pow, equation, variables

SKILL = "polynomial_parts"
FEATURES = (
    *("degree", "leading term", "leading coefficient", "constant term", "terms"),
    *("number of terms", "coefficient", "kind", "standard form", "degree and leading coefficient"),
)
KINDS = {1: "A monomial", 2: "A binomial", 3: "A trinomial"}


def describe(task: Task) -> Solution:
    """Read one feature off the collected terms, and check it on SymPy's own polynomial."""
    written, feature, working = task.slot("polynomial"), task.choice("feature"), Working()
    value = to_sympy(written)
    check_expansion(value)
    letters = [to_sympy(letter) for letter in variables(written)] or [sp.Dummy()]
    if not value.is_polynomial(*letters) or sp.expand(value) == 0:
        raise CannotSolve("I need a polynomial, with whole-number powers, that is not just zero.")
    if len(letters) > 1 and ("leading" in str(feature) or feature == "constant term"):
        raise CannotSolve("That depends on which letter is the variable.")
    whole = sp.Poly(value, *letters)
    collected = written
    if len(all_terms(written)) != len(whole.terms()) or value != sp.expand(value):
        collected = working.show(Task("expand", (written,))).shown

    def degree(term: Node) -> int:
        powers = to_sympy(term).as_powers_dict()
        return sum(powers.get(letter, 0) for letter in letters)

    terms = sorted(all_terms(collected), key=degree, reverse=True)
    working.write(rules.DESCENDING, "Put the highest power first", total(terms))
    first, last = terms[0], terms[-1]
    lead = to_sympy(first).subs(dict.fromkeys(letters, 1))
    if feature == "coefficient" and len(terms) > 1:
        raise CannotSolve("Which term's coefficient do you need?")
    highest = (sp.S(degree(first)), whole.total_degree())
    count = (sp.S(len(terms)), len(whole.terms()))
    answer, second = {
        "degree": highest,
        "leading term": (to_sympy(first), sp.LT(value, *letters)),
        "leading coefficient": (lead, whole.LC()),
        "coefficient": (lead, whole.LC()),
        "constant term": (sp.S.Zero if degree(last) else to_sympy(last), whole.coeff_monomial(1)),
        "number of terms": count,
        "kind": count,
        "degree and leading coefficient": (sp.Tuple(highest[0], lead), (highest[1], whole.LC())),
    }.get(str(feature), (to_sympy(total(terms)), whole.as_expr()))
    agreed = answer == second or sp.expand(answer - second) == 0
    shown, words = from_sympy(answer), ""
    if feature == "terms":
        shown = Group("list", all_terms(collected))
        answer = sp.Tuple(*map(to_sympy, shown.items))
    elif feature == "standard form":
        shown = total(terms)
    elif feature == "kind":
        words = KINDS.get(len(terms), f"A polynomial with {len(terms)} terms")
    elif feature == "degree and leading coefficient":
        words = f"Degree {highest[0]}, leading coefficient {plain(from_sympy(lead))}"
    if feature != "standard form":
        say = "Count the terms" if feature == "kind" else f"Read off the {feature}"
        working.write(rules.READ_OFF, say, shown)
    method = "rebuilding the polynomial"
    return working.finish(answer, shown, SKILL, bool(agreed), method, answer_words=words)


def perfect_square(task: Task) -> Solution:
    """Add the constant that makes x² + bx a perfect square."""
    written, x, working = task.slot("binomial"), main_letter(task), Working()
    given = polynomial(written, x)
    if given.degree() != 2 or given.LC() != 1 or given.TC() != 0:
        raise CannotSolve("I need a square term and a middle term, such as x² + 6x.")
    middle = given.nth(1)
    half_squared = Pow(Div(from_sympy(middle), TWO), TWO)
    added = working.work_out(rules.HALF_SQUARED, "Square half the middle coefficient", half_squared)
    trinomial = total([written, added.shown])
    square = Pow(total([from_sympy(x), from_sympy(middle / 2)]), TWO)
    say = "Add it on, and write the square"
    working.write(rules.HALF_SQUARED, say, equation(trinomial, square), Claim.FACT)
    shown = added.shown if task.choice("give") == "constant" else square
    agreed = agree(trinomial, square)
    return working.finish(to_sympy(shown), shown, "factorising", agreed, "trying numbers in both")
