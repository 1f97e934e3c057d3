"""Pointing and claiming: a digit whose places in one house all lie in another."""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import Area, candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Step


def _locks(position: Position, from_box: bool) -> Iterator[tuple[Area, Area, int, int]]:
    """Each base and cover, with a digit locked between them and all that digit's places."""
    places = places_of(position)
    for base, cover in geometry_of(position.rules).crossings:
        if (base.house.kind == "box") != from_box:
            continue
        outside, rest = base.cells & ~cover.cells, cover.cells & ~base.cells
        for digit, spots in enumerate(places):
            if not spots & outside and spots & rest and (spots & base.cells).bit_count() >= 2:
                yield base, cover, digit, spots


def _lock_text(step: Step, say: Words) -> str:
    cover = step.cover[0].name
    return (
        f"In {step.houses[0].name}, the digit {say.digits(step.digits)} can go only in "
        f"{say.cells(step.cells, 'or')}, so it cannot go anywhere else in {cover}"
    )


class _Locked(RatedTechnique):
    """A digit's places in one house all lie in a second, so it leaves the rest of the second.

    Evidence: `cells` are all the places of `digits[0]` in `houses[0]`; they lie in `cover[0]`.
    """

    from_box: bool

    def search(self, position: Position) -> Iterator[Step]:
        for base, cover, digit, spots in _locks(position, self.from_box):
            yield Step(
                self.name,
                self.rating(),
                eliminations=candidates_in(spots & cover.cells & ~base.cells, digit),
                houses=(base.house,),
                cover=(cover.house,),
                cells=cells_of(spots & base.cells),
                digits=(digit,),
            )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return f"{_lock_text(step, say)}: {say.outcome(step)}."


class Pointing(_Locked):
    """A digit locked from a box into a line or an extra house. Evidence: see `_Locked`."""

    name = "pointing"
    title = "Pointing"
    ratings = (2.6, 2.6)
    from_box = True


class Claiming(_Locked):
    """A digit locked from a line or an extra house into another house. Evidence: see `_Locked`."""

    name = "claiming"
    title = "Claiming"
    ratings = (2.8, 2.8)
    from_box = False


class _DirectLocked(RatedTechnique):
    """A lock that at once leaves a hidden single. The step places it, and removes nothing.

    Evidence: `cells` are all the places of `digits[0]` in `houses[0]`; they lie in `cover[0]`.
    The placement is the digit's only place in `houses[1]` that lies outside `cover[0]`, and
    `groups[0]` are its other places there, which the lock rules out.
    """

    from_box: bool

    def search(self, position: Position) -> Iterator[Step]:
        geometry = geometry_of(position.rules)
        for base, cover, digit, spots in _locks(position, self.from_box):
            for other in geometry.of_kind(base.house.kind):
                ruled_out = spots & other.cells & cover.cells
                left = spots & other.cells & ~cover.cells
                if ruled_out and not ruled_out & base.cells and left.bit_count() == 1:
                    yield Step(
                        self.name,
                        self.rating(),
                        placements=candidates_in(left, digit),
                        houses=(base.house, other.house),
                        cover=(cover.house,),
                        cells=cells_of(spots & base.cells),
                        digits=(digit,),
                        groups=(cells_of(ruled_out),),
                    )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return (
            f"{_lock_text(step, say)}. With {say.cells(step.groups[0])} ruled out, it has one "
            f"place left in {step.houses[1].name}: {say.outcome(step)}."
        )


class DirectPointing(_DirectLocked):
    """Pointing that leaves a hidden single in another box. Evidence: see `_DirectLocked`."""

    name = "direct-pointing"
    title = "Direct Pointing"
    ratings = (1.7, 1.7)
    from_box = True


class DirectClaiming(_DirectLocked):
    """Claiming that leaves a hidden single in a parallel line. Evidence: see `_DirectLocked`."""

    name = "direct-claiming"
    title = "Direct Claiming"
    ratings = (1.9, 1.9)
    from_box = False
