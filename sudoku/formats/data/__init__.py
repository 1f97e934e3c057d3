"""Puzzles in structured data: JSON, YAML, code, HTML tables and data sets."""
