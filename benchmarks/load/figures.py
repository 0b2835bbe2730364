"""A measurement, with what it is compared to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    against: float
    goal: str = ""
    unit: str = "ms"  # a time is given in seconds

    def __str__(self) -> str:
        scale = 1000 if self.unit == "ms" else 1
        both = f"{self.value * scale:,.1f} against {self.against * scale:,.1f} {self.unit}"
        ratio = self.value / self.against
        said = f"{1 / ratio:.1f} times faster" if "faster" in self.goal else f"{ratio:.2f} times"
        return f"{self.name}: {both}, {said}" + (f" (goal: {self.goal})" if self.goal else "")
