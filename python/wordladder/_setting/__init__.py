"""Setting puzzles."""
