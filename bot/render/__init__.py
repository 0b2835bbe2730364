"""Reply -> plain text, typeset pictures and plots."""
