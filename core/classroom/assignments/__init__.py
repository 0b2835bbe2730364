"""Work that a teacher sets: reading it, reviewing its key, doing it, and holding its answers."""
