"""Generating algorithms, one to a file."""
