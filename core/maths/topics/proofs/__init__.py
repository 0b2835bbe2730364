"""Show that: identities, divisibility and inequalities, as checked chains."""
