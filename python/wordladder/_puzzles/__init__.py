"""Puzzles, calendars of them, and ladders to order."""
