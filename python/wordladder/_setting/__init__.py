"""Setting puzzles, and ladders to order."""
