"""Pictures of grids for the terminal, SVG, PNG and PDF, and the layout of books.

A `Scene` says what to show. `grid` draws it with a `Pen` as the shapes of a `Figure`, which `svg`,
`png` and `pdf` write. `terminal` turns a scene straight into text.
"""
