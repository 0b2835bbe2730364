"""Classes, their answer policy, assignments and statistics."""
