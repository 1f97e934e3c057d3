"""Reading and writing puzzles, with a file for each family of formats."""
