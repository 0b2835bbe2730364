"""Each command, declared once. The adapters generate theirs from `table.COMMANDS`."""
