"""The layout of books, worksheets and lessons.

`contents` says what is to be printed. `binding`, `worksheets` and `lesson` each lay it out as a
sequence of `Sheet`s. They plan all pages first and paint them afterwards, because a page may give
the number of a later one.
"""
