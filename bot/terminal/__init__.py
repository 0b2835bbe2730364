"""The tutor in a terminal: a chat, one question, or a batch."""
