"""Reading and writing puzzles. Start at reading.py, recognisers.py and writing.py."""
