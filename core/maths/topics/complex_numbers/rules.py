"""The moves in questions about polar form."""

from core.maths.steps import Rule

PARTS = Rule(
    "real_and_imaginary",
    "Where is the number on the Argand diagram?",
    "Write it as a real part and an imaginary part.",
    "The two parts are its coordinates.",
)
POLAR_FORM = Rule(
    "complex_polar_form",
    "How do the modulus and the argument go into that form?",
    "Put the modulus in front, and the argument inside.",
    "A length and a direction fix the point.",
)
DE_MOIVRE = Rule(
    "de_moivre",
    "What happens to the modulus, and what to the argument?",
    "Work on the moduli and on the arguments separately.",
    "Multiplying by a complex number stretches and turns.",
)
ROOTS = Rule(
    "complex_roots",
    "What must the modulus and the argument of a root be?",
    "Take the root of the modulus, and divide the argument after adding whole turns.",
    "The roots are equally spaced round a circle.",
)
