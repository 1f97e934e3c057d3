"""Solving algorithms, one to a file."""
