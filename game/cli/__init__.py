"""The `eightpuzzle` command."""
