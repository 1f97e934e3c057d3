"""Trains the digit reader on pictures that it draws itself. See docs/photos.md."""
