"""Photos, voice notes and documents, turned into text with a word on how sure that is."""
