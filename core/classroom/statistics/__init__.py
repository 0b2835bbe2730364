"""What a class's work adds up to, for its teachers."""
