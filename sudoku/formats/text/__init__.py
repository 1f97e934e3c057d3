"""Telling which family each line of a text belongs to."""
