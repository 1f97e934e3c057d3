"""Names for the arrays that pass between the stages.

Points are (x, y) in pixels. A *quad* is four corners, clockwise from the top left. A *mesh* is the
(size + 1) x (size + 1) crossings of a grid's lines. A *patch* is the small picture of one cell.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
