"""Choosing the ladders of worksheets."""
