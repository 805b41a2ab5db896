"""Judging answers: finding their words, and wording their faults."""
