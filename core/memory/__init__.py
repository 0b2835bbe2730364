"""What is known about one student."""
