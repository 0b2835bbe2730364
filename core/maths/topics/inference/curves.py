"""The curves that test statistics follow. Each area comes two ways, which share no formula."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from statistics import NormalDist

import mpmath

from core.maths.topics.distributions.normal import area


class Curve(ABC):
    letter: str

    @abstractmethod
    def above(self, score: float) -> float:
        """Give the area to the right of a score, from a special function."""

    @abstractmethod
    def integrated(self, score: float) -> float:
        """Find the same area from the curve's own formula."""

    def leaving(self, tail: float) -> float:
        """Find the score with this much area above it."""
        found = mpmath.findroot(
            lambda z: self.above(float(z)) - tail, (0, 1e3), "bisect", maxsteps=60, verify=False
        )
        return float(found)


class Normal(Curve):
    letter = "z"

    def above(self, score: float) -> float:
        return NormalDist().cdf(-score)

    def integrated(self, score: float) -> float:
        return area(score, math.inf)


@dataclass(frozen=True)
class Student(Curve):
    freedom: float
    letter = "t"

    def above(self, score: float) -> float:
        end = self.freedom / (self.freedom + score**2)
        tail = float(mpmath.betainc(self.freedom / 2, 0.5, 0, end, regularized=True)) / 2
        return tail if score > 0 else 1 - tail

    def integrated(self, score: float) -> float:
        n = self.freedom
        scale = mpmath.gammaprod([(n + 1) / 2], [n / 2]) / mpmath.sqrt(n * mpmath.pi)
        ends = [0, min(max(score, -8), 8), score]
        return 0.5 - float(scale * mpmath.quad(lambda t: (1 + t * t / n) ** (-(n + 1) / 2), ends))


@dataclass(frozen=True)
class ChiSquared(Curve):
    freedom: int
    letter = "chi^2"

    def above(self, score: float) -> float:
        return float(mpmath.gammainc(self.freedom / 2, score / 2, regularized=True))

    def integrated(self, score: float) -> float:
        half = mpmath.mpf(self.freedom) / 2
        ends = [score, score + 4 * self.freedom, mpmath.inf]
        whole = mpmath.quad(lambda x: x ** (half - 1) * mpmath.exp(-x / 2), ends)
        return float(whole / (2**half * mpmath.gamma(half)))


@dataclass(frozen=True)
class Fisher(Curve):
    top: int
    bottom: int
    letter = "F"

    def above(self, score: float) -> float:
        end = self.bottom / (self.bottom + self.top * score)
        return float(mpmath.betainc(self.bottom / 2, self.top / 2, 0, end, regularized=True))

    def integrated(self, score: float) -> float:
        a, b = mpmath.mpf(self.top) / 2, mpmath.mpf(self.bottom) / 2
        scale = (a / b) ** a / mpmath.beta(a, b)
        ends = [score, score + 1, score + 4, mpmath.inf]
        return float(
            mpmath.quad(lambda x: scale * x ** (a - 1) * (1 + a * x / b) ** -(a + b), ends)
        )
