"""A step, drawn from its evidence. Each role has a shape of its own as well as a colour."""

from collections.abc import Callable, Iterator
from math import dist
from string import ascii_uppercase
from typing import NamedTuple

from sudoku.drawing.cells import CellWriter
from sudoku.drawing.figure import BLACK, WHITE, Point, Stroke
from sudoku.drawing.pen import Pen, arrowhead, mean, towards
from sudoku.drawing.scene import Scene
from sudoku.model.digits import bit, digits_of
from sudoku.model.step import Claim, Step

_BLUE, _GREEN, _RED, _PURPLE = "#1f5fbf", "#14702f", "#c4161c", "#6b2fa0"
_HOUSE, _COVER = Stroke(_BLUE, 0.035), Stroke(_RED, 0.03, dash=0.12)
_HOUSE_TINT, _COVER_TINT, _PLACED_TINT = "#e4eefb", "#fdf1ef", "#d2f0d6"
_COLOURED_TINT = "#f3eefa"
_PATTERN_TINTS = ("#ffe49a", "#bfe6e0", "#e6d2f2")
_STRONG, _WEAK = Stroke(_PURPLE, 0.03), Stroke(_PURPLE, 0.026, dash=0.07)
_GROUPED = Stroke("#cdb4e8", 0.16, round=True)
_SETS = (
    ("#ffe9a8", "#8a6400"),
    ("#bfe6e0", "#0b6b5f"),
    ("#d5e3fb", _BLUE),
    ("#fbd9c0", "#a3480a"),
    ("#e2e2e2", "#444444"),
)
"""The tint and the outline of each almost locked set in turn."""


class _Badge(NamedTuple):
    """How a pencil mark that takes part in the step is set off."""

    meaning: str
    fill: str
    edge: str
    ink: str
    square: bool = False
    struck: bool = False

    def draw(self, pen: Pen, at: Point, room: float) -> None:
        edge = Stroke(self.edge, room * 0.06)
        if self.square:
            pen.square(at, room * 0.46, edge, self.fill)
        elif self.struck:
            pen.circle(at, room * 0.5, None, self.fill)
        else:
            pen.circle(at, room * 0.5, edge, self.fill)

    def strike(self, pen: Pen, at: Point, room: float) -> None:
        if self.struck:
            (x, y), reach = at, room * 0.44
            stroke = Stroke(self.edge, room * 0.07, round=True)
            pen.line([(x - reach, y + reach), (x + reach, y - reach)], stroke)


_PATTERN = _Badge("pattern", WHITE, BLACK, BLACK)
_GROUPS = (
    _Badge("pattern, one part", WHITE, BLACK, BLACK, square=True),
    _Badge("pattern, other part", "#333333", BLACK, WHITE, square=True),
)
_ASSUMED_TRUE = _Badge("suppose true", _PURPLE, _PURPLE, WHITE, square=True)
_ASSUMED_FALSE = _Badge("suppose false", WHITE, _PURPLE, _PURPLE, square=True)
_TRUE = _Badge("then true", _PURPLE, _PURPLE, WHITE)
_FALSE = _Badge("then false", WHITE, _PURPLE, _PURPLE)
_REMOVED = _Badge("removed", "#ffd4d1", _RED, "#3d0003", struck=True)
_REFUTED = _REMOVED._replace(meaning="suppose true (fails, so removed)", square=True)
_PLACED = _Badge("placed", _GREEN, _GREEN, WHITE)
_COLOURS = (
    _Badge("blue", _BLUE, _BLUE, WHITE),
    _Badge("yellow", "#ffd21f", BLACK, BLACK, square=True),
)
_FALSE_COLOUR = _Badge("blue, which is false", "#9fc3f5", _RED, BLACK, struck=True)
_WHEN_REMOVED: dict[_Badge | None, _Badge] = {_ASSUMED_TRUE: _REFUTED, _COLOURS[0]: _FALSE_COLOUR}
"""The badges that keep their look when their candidate is also removed."""
_IN_LEGEND = (
    *(_PATTERN, *_GROUPS, *_COLOURS, _FALSE_COLOUR),
    *(_REFUTED, _ASSUMED_TRUE, _ASSUMED_FALSE, _TRUE, _FALSE, _REMOVED),
)


class Evidence:
    def __init__(self, writer: CellWriter, step: Step) -> None:
        self._writer = writer
        self._pen = writer.pen
        self._step = step
        self._badges = _badges(step, writer.scene.pencilled)
        self._sets = _almost_locked_sets(step)

    def draw_tints(self) -> None:
        pen, step = self._pen, self._step
        pen.tint({cell for house in step.cover for cell in house.cells}, _COVER_TINT)
        pen.tint({cell for house in step.houses for cell in house.cells}, _HOUSE_TINT)
        pen.tint(step.cells, _COLOURED_TINT if step.colours or self._sets else _PATTERN_TINTS[0])
        for index, group in enumerate(step.groups):
            is_set = index < len(self._sets)
            pen.tint(
                group, _SETS[index % len(_SETS)][0] if is_set else _PATTERN_TINTS[1 + index % 2]
            )
        pen.tint((cell for cell, _ in step.placements), _PLACED_TINT)
        for claim in dict.fromkeys(claim for link in _inferences(step) for claim in link):
            if claim.cells[1:] and not any(set(claim.cells) <= set(each) for each in self._sets):
                pen.line(self._spots(claim), _GROUPED)

    def draw_reasoning(self) -> None:
        pen, writer, step = self._pen, self._writer, self._step
        for house in step.cover:
            pen.outline(house.cells, _COVER, inset=0.05)
        for house in step.houses:
            pen.outline(house.cells, _HOUSE, inset=0.045)
        for index, cells in enumerate(self._sets):
            self._outline_set(index, cells)
        # A chain needs its cells' pencil marks; elsewhere a placed digit is written in full.
        written = dict(step.placements) if not step.chains else {}
        hidden = {(cell, digit) for cell in written for digit in range(1, pen.size + 1)}
        writer.marks(leaving_out=hidden | set(self._badges))
        for cell, digit in written.items():
            writer.ring(cell, Stroke(_GREEN, 0.04))
            writer.digit(cell, digit, True, _GREEN)
        for premise, conclusion in _inferences(step):
            self._arrow(premise, conclusion)
        for (cell, digit), badge in self._badges.items():
            if cell not in written:
                badge.draw(pen, writer.spot(cell, digit), writer.pitch)
                writer.mark(cell, digit, True, badge.ink)
                badge.strike(pen, writer.spot(cell, digit), writer.pitch)

    def _outline_set(self, index: int, cells: tuple[int, ...]) -> None:
        """Sets may overlap, so each has an outline of its own, and the letter from the text."""
        pen, colour = self._pen, _SETS[index % len(_SETS)][1]
        pen.outline(cells, Stroke(colour, 0.03), inset=0.03 + 0.03 * (index % 2))
        if self._step.form == "sets":
            for cell in cells:
                x, y = pen.centre(cell)
                at = x - 0.17 + 0.17 * (index % 3), y - 0.5
                pen.circle(at, 0.095, None, colour)
                pen.text(at, ascii_uppercase[index], 0.15, True, WHITE)

    def _arrow(self, premise: Claim, conclusion: Claim) -> None:
        """A curve from one claim to the next, so that links along a row do not hide each other."""
        start, end = min(
            ((start, end) for start in self._spots(premise) for end in self._spots(conclusion)),
            key=lambda ends: dist(*ends),
        )
        radius, length = self._writer.pitch / 2, dist(start, end)
        if length < 2.6 * radius:
            return
        bend = towards(mean([start, end]), end, min(0.25 + length * 0.09, 0.7), turn=1.57)
        start, end = towards(start, bend, radius), towards(end, bend, radius)
        curve = [_on_curve(start, bend, end, step / 12) for step in range(13)]
        self._pen.line(curve, _STRONG if conclusion.holds else _WEAK)
        self._pen.polygon(arrowhead(bend, end, 0.15, 0.42), None, _PURPLE)

    def _spots(self, claim: Claim) -> list[Point]:
        return [self._writer.spot(cell, claim.digit) for cell in claim.cells]


def _on_curve(start: Point, bend: Point, end: Point, part: float) -> Point:
    a, b, c = (1 - part) ** 2, 2 * part * (1 - part), part**2
    return a * start[0] + b * bend[0] + c * end[0], a * start[1] + b * bend[1] + c * end[1]


def _almost_locked_sets(step: Step) -> tuple[tuple[int, ...], ...]:
    """The sets that its chains run through. A Death Blossom's stem is none of them."""
    if step.form == "sets":
        return step.groups[: len(step.chains)] if step.chains[1:] else step.groups
    links = (link for chain in step.chains for link in chain.links)
    return step.groups if any(link.pattern and link.conclusion.holds for link in links) else ()


def _inferences(step: Step) -> list[tuple[Claim, Claim]]:
    links = [link for chain in step.chains for link in chain.links]
    pairs = ((premise, link.conclusion) for link in links for premise in link.premises)
    return list(dict.fromkeys(pairs))


def _badges(step: Step, pencilled: Callable[[int], int]) -> dict[tuple[int, int], _Badge]:
    """The badge of each candidate that takes part. Where it has several roles, the last wins."""
    badges: dict[tuple[int, int], _Badge] = {}
    parts = [(group, _GROUPS[index % 2]) for index, group in enumerate(step.groups)]
    for cells, badge in [] if step.chains or step.colours else [(step.cells, _PATTERN), *parts]:
        for cell in cells:
            for digit in step.digits or digits_of(pencilled(cell)):
                if pencilled(cell) & bit(digit):
                    badges[cell, digit] = badge
    for colour, badge in zip(step.colours, _COLOURS, strict=False):
        badges |= dict.fromkeys(colour, badge)
    if step.form == "sets":  # Where the locked sets hold the digits that they remove.
        sets = _almost_locked_sets(step)
        for cells in sets if step.chains[1:] else (sets[0], sets[-1]):
            held = ((cell, digit) for cell in cells for _, digit in step.eliminations)
            badges |= {(c, digit): _PATTERN for c, digit in held if pencilled(c) & bit(digit)}
    claims = [(claim, _TRUE if claim.holds else _FALSE) for _, claim in _inferences(step)]
    for assumed in (chain.assumption for chain in step.chains):
        claims.append((assumed, _ASSUMED_TRUE if assumed.holds else _ASSUMED_FALSE))
    for claim, badge in claims:
        badges |= {(cell, claim.digit): badge for cell in claim.cells}
    for removed in step.eliminations:
        badges[removed] = _WHEN_REMOVED.get(badges.get(removed), _REMOVED)
    return badges | dict.fromkeys(step.placements, _PLACED)


Sample = Callable[[Pen, Point], None]
"""Draws one sign of the legend at a point."""


def legend(scene: Scene) -> Iterator[tuple[Sample, str]]:
    """For each sign in the picture of the scene's step, a way to draw it and its meaning."""
    if not (step := scene.step):
        return
    if step.houses:
        yield lambda pen, at: pen.square(at, 0.15, _HOUSE, _HOUSE_TINT), "look here"
    if step.cover:
        dashed = _COVER._replace(dash=0.06)
        yield lambda pen, at: pen.square(at, 0.15, dashed, _COVER_TINT), "affected"
    placed_in_full = set() if step.chains else {cell for cell, _ in step.placements}
    used = {
        badge
        for (at, _), badge in _badges(step, scene.pencilled).items()
        if at not in placed_in_full
    }
    for badge in _IN_LEGEND:
        if badge in used:
            yield _badge_sample(badge), badge.meaning
    for holds, stroke, name in (True, _STRONG, "strong link"), (False, _WEAK, "weak link"):
        if any(conclusion.holds == holds for _, conclusion in _inferences(step)):
            yield _line_sample(stroke), name
    if step.placements:
        yield _badge_sample(_PLACED if step.chains else _PLACED._replace(fill=WHITE)), "placed"


def _line_sample(stroke: Stroke) -> Sample:
    return lambda pen, at: pen.line([(at[0] - 0.17, at[1]), (at[0] + 0.17, at[1])], stroke)


def _badge_sample(badge: _Badge) -> Sample:
    def sample(pen: Pen, at: Point) -> None:
        badge.draw(pen, at, 0.3)
        badge.strike(pen, at, 0.3)

    return sample
