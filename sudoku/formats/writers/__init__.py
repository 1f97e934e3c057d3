"""The text of each format that we write."""
