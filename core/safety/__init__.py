"""Rules for what comes in, and the gate for what goes out."""
