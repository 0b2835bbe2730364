"""What the lines so far have set up, and where the present one stands among them."""

from dataclasses import dataclass, field, replace

from core.maths.equivalence import equivalent
from core.maths.tree import Node, Var
from core.maths.working.facts import Facts
from core.maths.working.findings import Written
from core.maths.working.names import Names
from core.maths.working.solving import Solving


@dataclass
class Context:
    solving: Solving
    variable: Var | None = None  # what the calculus is with respect to, if there is any
    names: Names = field(default_factory=Names)
    at: tuple[Node, ...] = ()  # values and conditions that the question gives
    chain: tuple[Written, ...] = ()  # expressions that are equal, the latest last
    subject: Node | None = None  # the left side, if the chain is the right side of an equation
    main: tuple[Written, ...] = ()  # the chain that side work broke off from
    identity: Written | None = None  # the latest equation that was always true
    seen: frozenset[Var] = frozenset()
    wholes: tuple[Node, ...] = ()  # what a lone percentage is a percentage of
    facts: Facts | None = None  # what is true, if the question was put in words
    is_under_way: bool = False
    writes_equals: bool = False  # the student joins equal expressions with a sign

    def fork(self) -> "Context":
        """Make a copy to try a reading on."""
        return replace(self, solving=self.solving.fork())

    def forget(self) -> None:
        """Start afresh, since words may have changed the subject."""
        self.solving = Solving(self.solving.complex_numbers)
        self.names, self.at, self.chain, self.main = Names(), (), (), ()
        self.subject = self.identity = None
        self.wholes = ()

    def start_chain(self, first: Written, subject: Node | None = None) -> None:
        self.chain, self.subject = (first,), subject

    def same(self, before: Node, after: Node) -> bool | None:
        """Compare values, also under what the question supposes."""
        complex_numbers = self.solving.complex_numbers
        supposed = (*self.at, *self.solving.conditions)
        verdict = equivalent(before, after)
        if verdict is not True and (supposed or complex_numbers):
            return equivalent(before, after, conditions=supposed, complex_numbers=complex_numbers)
        return verdict
