"""The vocabulary of Sudoku as plain data. It imports nothing else of ours."""
