"""The layout of books and worksheets, as pages of figures."""
