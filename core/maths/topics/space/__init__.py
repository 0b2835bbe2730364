"""Lines and planes in three dimensions."""
