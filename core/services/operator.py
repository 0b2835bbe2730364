"""What the operator has decided, as far as the core needs to know."""

from dataclasses import dataclass

from core.messages import Person


@dataclass(frozen=True)
class OperatorRules:
    retention_days: int = 90
    may_set_up: tuple[Person, ...] = ()  # empty if anyone who manages a group may
    safeguarding: tuple[Person, ...] = ()  # the adults who are told of worrying messages
    admitted: tuple[tuple[str, str], ...] = ()  # platform and id of each place; empty if all are
    services: tuple[tuple[str, str], ...] = ()  # each one's name, and what it receives
    encrypted: bool = False
