"""One folder to a topic. catalogue.py finds them, and lists the files that a folder may hold."""
