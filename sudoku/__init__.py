"""Solve, generate, rate, explain, print and scan Sudoku puzzles."""
