"""What waits for a teacher: doubtful answers and requests for help."""
