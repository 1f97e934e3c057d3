"""Puzzles laid out on a spreadsheet."""
