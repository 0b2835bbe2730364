"""The adapters: they talk to people and know no maths."""
