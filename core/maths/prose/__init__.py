"""The computations inside prose. Only what is surely false is reported."""

from core.maths.prose.claims import FalseClaim, false_claims

__all__ = ["FalseClaim", "false_claims"]
