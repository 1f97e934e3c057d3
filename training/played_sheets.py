"""Sheets for the later rounds of training: pages filled in by hand, and enlarged pencil marks."""

import numpy as np

from training.handwriting import real_digit, warped
from training.sheets import CELL, Sheet
from training.strokes import written_digit


class FilledSheet(Sheet):
    """A page with one player's writing, which has a size and an ink of its own."""

    def __init__(self, printed, handwritten, real_digits, rng):
        self.real_digits = real_digits
        self.hand_height = rng.uniform(0.36, 0.6) if rng.random() < 0.55 else rng.uniform(0.6, 0.9)
        self.unsteadiness = rng.uniform(0.03, 0.09)
        # How much of their full strength the print and the pen have: either may be the fainter.
        fainter = rng.uniform(0.28, 1)
        strengths = (fainter, 1), (1, fainter), (1, 1)
        self.print_strength, self.pen_strength = strengths[rng.integers(3)]
        super().__init__("filled", printed, handwritten, rng)

    def _ink_on(self, tone):
        return tone * (1 - (1 - self.ink) * self.print_strength)

    def _fill(self, cell, content, centre, ink):
        if content != "hand":
            super()._fill(cell, content, centre, ink)
            return
        rng = self.rng
        digit = int(rng.integers(1, 10))
        self.labels[cell], self.written[cell] = digit, 1
        paper = ink / (1 - (1 - self.ink) * self.print_strength)
        pen = paper * (1 - (1 - self.ink) * self.pen_strength * rng.uniform(0.85, 1))
        if rng.random() < 0.06:
            self._faint_digit(centre, paper)
        place = centre + CELL * np.clip(rng.normal(0, self.unsteadiness, 2), -0.17, 0.17)
        height = self.hand_height * rng.uniform(0.88, 1.12)
        self._stamp(self._written(digit), place, CELL * height, pen, 0.1)
        if height > 0.55 and rng.random() < 0.12:
            self._hand_marks(centre, (pen + paper) / 2, 0.24)

    def _written(self, digit):
        rng, source = self.rng, self.rng.random()
        if source < 0.68:
            return real_digit(digit, self.real_digits, rng)
        if source < 0.92:
            return warped(written_digit(digit, rng), rng)
        return warped(self._face(self.handwritten)[str(digit)], rng)


class MarkSheet(Sheet):
    """An app's pencil marks as the scanner shows them to the reader: each alone, and enlarged."""

    def __init__(self, printed, handwritten, rng):
        super().__init__("marks", printed, handwritten, rng)

    def _rule_lines(self):
        """An enlarged mark has no lines around it."""
