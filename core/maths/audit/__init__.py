"""Check the maths in what a model wrote. The model proposes, and the algebra decides."""

from core.maths.audit.proposals import audit, refutes

__all__ = ["audit", "refutes"]
