"""Pictures of grids for the terminal, SVG, PNG and PDF, and the layout of books."""
