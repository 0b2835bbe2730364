"""A live quiz: one question at a time in the class's chat, on a timer that is stored."""
