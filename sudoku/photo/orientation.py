"""Which way up a grid is."""

import numpy as np

from sudoku.photo.arrays import Array
from sudoku.photo.patches import ink_strength
from sudoku.ports import DigitReader

_PROBES = 20
_INKED = 0.5


def orientation_of(patches: Array, reader: DigitReader) -> tuple[int, bool]:
    """The quarter turns and mirroring that make the inked cells look most like digits."""
    strength = ink_strength(patches)
    # The probes range from strong ink to weak, since either may be the print.
    inked = np.argsort(-strength, kind="stable")[: max(4, (strength > _INKED).sum())]
    probes = patches[inked[:: -(-len(inked) // _PROBES)]].transpose(1, 2, 0)
    penalty = {}
    for mirrored in (False, True):
        for turns in range(4):
            chances, handwritten = reader.read(turned(probes, turns, mirrored).transpose(2, 0, 1))
            surest = chances[:, 1:-1].max(axis=1)
            printed = chances.argmax(axis=1)[(surest > 0.9) & (handwritten < 0.1)]
            # These digits look like print only when they are upright.
            if len({3, 4, 5, 7}.intersection(printed.tolist())) > 2:
                return turns, mirrored
            # A digit on its side may pass for a blank or for handwriting, so those prove less.
            fit = surest * (1 - 0.5 * handwritten) + 0.4 * chances[:, 0]
            penalty[turns, mirrored] = -np.log(fit + 0.02).sum() + 1.5 * bool(turns) + 3 * mirrored
    return min(penalty, key=penalty.__getitem__)


def turned(array: Array, turns: int, mirrored: bool) -> Array:
    return np.rot90(array[:, ::-1] if mirrored else array, turns)
