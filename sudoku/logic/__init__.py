"""Solving the way a person does."""
