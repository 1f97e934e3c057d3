import numpy as np
import pytest

from sudoku.photo.rereading import ReaderOutput, discount_stains


@pytest.mark.parametrize(("beside_handwriting", "read"), [(False, 0), (True, 2)])
def test_a_scrawl_is_a_stain_unless_someone_has_written_on_the_page(beside_handwriting, read):
    digits = np.eye(11)
    chances = np.array([digits[5], 0.8 * digits[2] + 0.2 * digits[7]])
    discount_stains(ReaderOutput(chances, np.array([float(beside_handwriting), 1.0])))
    assert chances.argmax(axis=1).tolist() == [5, read]
    assert chances[1, 2] > 0.2  # Enough for the cell to be doubtful.
