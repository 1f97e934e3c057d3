"""Puzzles in JSON, YAML, XML and code."""
