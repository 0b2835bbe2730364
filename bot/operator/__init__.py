"""The operator's commands. Each takes the parsed arguments and the settings."""
