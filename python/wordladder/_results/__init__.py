"""What questions return: ladders, puzzles and verdicts."""
