"""Draws labelled sheets: 9x9 grids of print, handwriting, pencil marks and clutter."""

import cv2
import numpy as np

from training.fonts import DIGITS, HEIGHT, NOT_DIGITS
from training.strokes import scribble, written_digit

CELL = 56
MARGIN = CELL // 2
SIDE = 9 * CELL + 2 * MARGIN
BLANK, NOT_A_DIGIT = 0, 10

# What cells hold, and how often, on a printed page, on one being solved, and in an app;
# then on the sheets of played_sheets.py.
CONTENTS = ("nothing", "print", "hand", "hand marks", "app marks", "other")
MIXES = {
    "page": (0.33, 0.57, 0.0, 0.0, 0.0, 0.10),
    "solving": (0.12, 0.22, 0.41, 0.22, 0.0, 0.03),
    "app": (0.12, 0.55, 0.0, 0.0, 0.25, 0.08),
    "filled": (0.05, 0.24, 0.61, 0.08, 0.0, 0.02),
    "marks": (0.05, 0.85, 0.0, 0.0, 0.0, 0.10),
}


class Sheet:
    """`image` is dark on light, from 0 to 1; `labels` and `written` have a value per cell."""

    def __init__(self, kind, printed, handwritten, rng):
        self.rng = rng
        self.kind = kind
        self.printed, self.handwritten = printed, handwritten
        self.image = np.ones((SIDE, SIDE), np.float32)
        self.ink = rng.uniform(0, 0.45)
        self.height = rng.uniform(0.4, 0.8) if kind == "app" else rng.uniform(0.36, 0.8)
        self.labels = np.zeros(81, np.int64)
        self.written = np.zeros(81, np.float32)
        self.light_lines = kind == "app" and rng.random() < 0.2
        tones = self._tint_cells()
        if kind != "app" and rng.random() < 0.4:
            self._show_through()
        self._rule_lines()
        if kind != "app" and rng.random() < 0.3:
            self._stain()
        if rng.random() < 0.4:
            self._caption()
        clutter = rng.choice([0, 0.05, 0.4], p=[0.5, 0.4, 0.1])
        for cell, content in enumerate(rng.choice(CONTENTS, 81, p=MIXES[kind])):
            centre = MARGIN + CELL * (np.array([cell % 9, cell // 9]) + 0.5)
            if rng.random() < clutter:
                self._clutter(centre, tones[cell])
            if content == "nothing" and kind != "app" and rng.random() < 0.3:
                self._faint_digit(centre, tones[cell])
            self._fill(cell, content, centre, self._ink_on(tones[cell]))

    def _tint_cells(self):
        rng = self.rng
        tones = np.ones(81)
        if rng.random() < (0.85 if self.kind == "app" else 0.25):
            tones[rng.random(81) < 0.35] = rng.uniform(0.7, 0.97)
        if self.kind == "app":
            strong = rng.random(81) < 0.2
            tones[strong] = rng.uniform(0.15, 0.8, strong.sum())
        if self.light_lines:
            tones *= rng.uniform(0.7, 0.93)
        round_tints = self.kind == "app" and rng.random() < 0.25
        for cell in np.flatnonzero(tones < 1):
            x, y = MARGIN + CELL * int(cell % 9), MARGIN + CELL * int(cell // 9)
            if round_tints:
                centre, radius = (x + CELL // 2, y + CELL // 2), int(CELL * rng.uniform(0.42, 0.5))
                cv2.circle(self.image, centre, radius, tones[cell], -1)
            else:
                self.image[y : y + CELL, x : x + CELL] = tones[cell]
        return tones

    def _ink_on(self, tone):
        if tone < 0.45 or (tone < 0.7 and self.rng.random() < 0.4):
            return 1.0
        faded = self.rng.uniform(0.33, 1) if self.rng.random() < 0.2 else 1
        return tone * (1 - (1 - self.ink) * faded)

    def _show_through(self):
        """Print on the back of the page: mirrored, soft and faint."""
        rng, front = self.rng, self.image
        self.image = np.ones_like(front)
        height = rng.uniform(0.2, 0.8) * CELL
        for _ in range(60):
            glyph = self._face(self.printed)[rng.choice(list(DIGITS + NOT_DIGITS))]
            self._stamp(glyph[:, ::-1], rng.uniform(MARGIN, SIDE - MARGIN, 2), height, 0)
        back = cv2.GaussianBlur(self.image, (0, 0), rng.uniform(0.7, 2))
        self.image = front * (1 - (1 - back) * (1 - self.ink) * rng.uniform(0.03, 0.22))

    def _stain(self):
        rng, stains = self.rng, np.zeros_like(self.image)
        for _ in range(25):
            path = rng.uniform(MARGIN, SIDE - MARGIN, 2) + rng.normal(0, 5, (3, 2))
            depth, width = rng.uniform(0.05, 0.4), int(rng.integers(2, 12))
            cv2.polylines(stains, [path.astype(np.int32)], False, depth, width)
        self.image *= 1 - (1 - self.ink) * cv2.GaussianBlur(stains, (0, 0), rng.uniform(1.5, 4))

    def _caption(self):
        """Text just above and below the grid."""
        rng, face = self.rng, self._face(self.printed)
        for y in (MARGIN - rng.uniform(12, 20), SIDE - MARGIN + rng.uniform(12, 20)):
            for x in range(MARGIN, SIDE - MARGIN, 18):
                self._stamp(face[rng.choice(list(NOT_DIGITS))], np.array([x, y]), 17, self.ink)

    def _rule_lines(self):
        rng = self.rng
        thin, thick = int(rng.integers(1, 4)), int(rng.integers(2, 8))
        dark = rng.uniform(0, 0.6)
        light = rng.uniform(dark, 0.92)
        if self.light_lines:
            light, dark = 1.0, rng.choice([1.0, dark])
        lines = range(1, 9) if self.kind == "app" and rng.random() < 0.3 else range(10)
        for bold in (False, True):
            width, tone = (thick, dark) if bold else (thin, light)
            for line in lines:
                if (line % 3 == 0) == bold:
                    start = MARGIN + line * CELL - width // 2
                    self.image[start : start + width, MARGIN:-MARGIN] = tone
                    self.image[MARGIN:-MARGIN, start : start + width] = tone

    def _clutter(self, centre, tone):
        """Specks, creases, selection frames, and the marks of variant puzzles."""
        rng = self.rng
        shade = tone * rng.uniform(0.3, 0.9)

        def at(offset):
            return tuple(int(value) for value in centre + CELL * np.asarray(offset))

        match rng.integers(7):
            case 0 | 1:
                spot = at(rng.uniform(-0.45, 0.45, 2))
                cv2.circle(self.image, spot, int(rng.integers(1, 4)), shade * rng.random(), -1)
            case 2:
                reach = rng.uniform(0.38, 0.48)
                corners = at((-reach, -reach)), at((reach, reach))
                cv2.rectangle(self.image, *corners, shade, int(rng.integers(1, 4)))
            case 3:
                radius = int(CELL * rng.uniform(0.38, 0.48))
                cv2.circle(self.image, at((0, 0)), radius, shade, int(rng.integers(1, 3)))
            case 4:
                lean = rng.choice([-0.5, 0.5])
                cv2.line(self.image, at((-0.5, lean)), at((0.5, -lean)), shade, 2)
            case 5:
                angle, through = rng.uniform(0, np.pi), rng.uniform(-0.4, 0.4, 2)
                reach = np.array([np.cos(angle), np.sin(angle)])
                ends = at(through - reach), at(through + reach)
                cv2.line(self.image, *ends, tone * rng.uniform(0.55, 0.95), int(rng.integers(1, 5)))
            case 6:
                face = self._face(self.printed)
                for x in (-0.36, -0.24):
                    glyph = face[rng.choice(list(DIGITS))]
                    self._stamp(glyph, centre + CELL * np.array([x, -0.34]), CELL * 0.16, shade / 2)

    def _faint_digit(self, centre, tone):
        """A digit that was rubbed out, or is on the page beneath."""
        rng = self.rng
        digit = int(rng.integers(1, 10))
        glyph = self._written(digit) if rng.random() < 0.3 else self._face(self.printed)[str(digit)]
        ink = tone * (1 - (1 - self.ink) * rng.uniform(0.02, 0.12))
        self._stamp(glyph, centre + CELL * rng.normal(0, 0.09, 2), CELL * self.height, ink)

    def _fill(self, cell, content, centre, ink):
        rng = self.rng
        digit = int(rng.integers(1, 10))
        if content in ("print", "other"):
            glyph = self._face(self.printed)[str(digit)]
            if content == "other":
                glyph, digit = self._other(digit), NOT_A_DIGIT
            self.labels[cell] = digit
            place = centre + CELL * rng.normal(0, 0.035, 2)
            self._stamp(glyph, place, CELL * self.height * rng.uniform(0.95, 1.05), ink, 0.02)
        elif content == "hand":
            self.labels[cell], self.written[cell] = digit, 1
            place = centre + CELL * rng.normal(0, 0.055, 2)
            self._stamp(self._written(digit), place, CELL * rng.uniform(0.48, 0.88), ink, 0.13)
            if rng.random() < 0.1:
                self._hand_marks(centre, (ink + 1) / 2, 0.24)
        elif content == "hand marks":
            self._hand_marks(centre, ink, 0.5)
        elif content == "app marks":
            self._app_marks(centre, ink)

    def _other(self, digit):
        """A letter, a scribble, or a digit that is not upright."""
        rng, face = self.rng, self._face(self.printed)
        if rng.random() < 0.25:
            return face[rng.choice(list(NOT_DIGITS))] if rng.random() < 0.7 else scribble(rng)
        glyph = face[str(digit)]
        if digit in (2, 3, 4, 5, 7) and rng.random() < 0.6:
            return [glyph[::-1, ::-1], glyph[::-1, ::-1], glyph[:, ::-1]][rng.integers(3)]
        return np.rot90(glyph, rng.choice([1, 3]))

    def _hand_marks(self, centre, ink, tallest):
        rng = self.rng
        count = rng.choice([1, 2, 3, 4], p=[0.3, 0.4, 0.2, 0.1])
        height = rng.uniform(0.18, min(tallest, (0.38, 0.5, 0.4, 0.3)[count - 1]))
        step = min(height * rng.uniform(0.65, 0.95), 0.88 / count)
        slack, rise = 0.45 - step * count / 2, 0.44 - height / 2
        x = rng.choice([-slack, slack, rng.uniform(-slack, slack)], p=[0.5, 0.15, 0.35])
        anywhere = rng.uniform(-rise, rise) if count > 1 or height < 0.27 else -rise
        y = rng.choice([-rise, rise, anywhere], p=[0.65, 0.1, 0.25])
        for index, digit in enumerate(rng.integers(1, 10, count)):
            offset = np.array([x + step * (index - (count - 1) / 2), y]) + rng.normal(0, 0.015, 2)
            self._stamp(self._written(int(digit)), centre + CELL * offset, CELL * height, ink, 0.1)

    def _app_marks(self, centre, ink):
        rng, face = self.rng, self._face(self.printed)
        count = rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 9])
        digits = np.sort(rng.choice(9, count, replace=False))
        height, spread = rng.uniform(0.13, 0.27), rng.uniform(0.25, 0.33)
        in_a_row = count < 6 and rng.random() < 0.3
        for index, digit in enumerate(digits):
            offset = spread * np.array([digit % 3 - 1, digit // 3 - 1])
            if in_a_row:
                offset = np.array([min(0.8 * height, 0.85 / count) * (index - (count - 1) / 2), 0])
            self._stamp(face[str(digit + 1)], centre + CELL * offset, CELL * height, ink)

    def _face(self, families):
        faces = families[self.rng.integers(len(families))]
        return faces[self.rng.integers(len(faces))]

    def _written(self, digit):
        if self.rng.random() < 0.65:
            return written_digit(digit, self.rng)
        return self._face(self.handwritten)[str(digit)]

    def _stamp(self, glyph, centre, height, ink, wobble=0.0):
        """Ink a glyph, slanted and turned by about `wobble`."""
        scale = height / HEIGHT
        stretch = min(self.rng.uniform(0.85, 1.15), 0.9 * CELL / (scale * glyph.shape[1]))
        size = [max(1, round(n * scale)) for n in (glyph.shape[1] * stretch, glyph.shape[0])]
        small = cv2.resize(np.ascontiguousarray(glyph), size, interpolation=cv2.INTER_AREA)
        slant, turn = self.rng.normal(0, wobble, 2) * (1, 0.6)
        linear = np.array([[1, slant - turn], [turn, 1]])
        left, top = np.clip(centre.astype(int) - CELL // 2 - 4, 0, SIDE - CELL - 8)
        shift = centre - (left, top) - 0.5 - linear @ (np.array(size) - 1) / 2
        cover = cv2.warpAffine(small, np.column_stack([linear, shift]), (CELL + 8, CELL + 8))
        area = self.image[top : top + CELL + 8, left : left + CELL + 8]
        area += (np.float32(ink) - area) * (cover * np.float32(1 / 255))
