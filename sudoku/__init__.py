"""Solve, generate, rate, explain, print and scan Sudoku puzzles."""

__version__ = "1.0.0"
