"""Puzzles drawn as grids of text."""
