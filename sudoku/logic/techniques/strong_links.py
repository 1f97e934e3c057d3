"""Patterns of two to four strong links on one digit.

A *strong link* splits a digit's places in a house into two ends, one of which holds the digit.
An end of several cells is a *group*: they also lie together in a second house.

Evidence, for every technique here: link i lies in `houses[i]`, and `groups[2 * i]` and
`groups[2 * i + 1]` are its ends, which together are all the places of `digits[0]` in that house.
Each link's second end sees all of the next link's first end, so the very first end or the very
last holds the digit, and it leaves the cells that see all of both. `chains[0]` says the same,
claim by claim. If `form` is 'ring', the last end also sees the first, and the digit leaves the
cells that see both sides of any of the joints. `cover` are the houses that make the joints.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from sudoku.logic.techniques.alternation import NamedByShape, alternation_text
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import Geometry, candidates_in, geometry_of, places_of
from sudoku.logic.techniques.link_graph import splits
from sudoku.logic.techniques.words import Words, no_peer_can, number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Chain, Claim, Link, Step


class StrongLink(NamedTuple):
    """One way round a strong link. Ends, and the places that see all of each, are cell sets."""

    house: House
    start: int
    end: int
    sees_start: int
    sees_end: int

    @property
    def grouped(self) -> bool:
        return (self.start | self.end).bit_count() > 2


Path = tuple[StrongLink, ...]


def _links(geometry: Geometry, spots: int) -> list[StrongLink]:
    return [
        StrongLink(house, start, end, spots & geometry.seeing(start), spots & geometry.seeing(end))
        for house, cells in geometry.areas
        if (spots & cells).bit_count() >= 2
        for start, end in splits(geometry, spots & cells)
    ]


def _paths(links: list[StrongLink], length: int) -> Iterator[Path]:
    """Runs of links that share no cell, each start seeing the end before it."""
    following = {
        link: [other for other in links if not other.start & ~link.sees_end] for link in links
    }

    def extend(path: Path, used: int) -> Iterator[Path]:
        if len(path) == length:
            yield path
            return
        for link in following[path[-1]]:
            if not (link.start | link.end) & used:
                yield from extend((*path, link), used | link.start | link.end)

    for link in links:
        yield from extend((link,), link.start | link.end)


def _is_ring(path: Path) -> bool:
    return not path[0].start & ~path[-1].sees_end


def _targets(path: Path) -> int:
    targets = path[0].sees_start & path[-1].sees_end
    if _is_ring(path):
        for link, following in pairwise(path):
            targets |= link.sees_end & following.sees_start
    for link in path:
        targets &= ~(link.start | link.end)
    return targets


def _shape(path: Path) -> int:
    """How hard the shape is to see, from 0 to 3. The scale adds as many tenths."""
    kinds = {link.house.kind for link in path}
    if any(link.grouped for link in path):
        return 3
    if kinds in ({"row"}, {"column"}):
        return 0
    return 2 if len(kinds) >= 3 else 1


def _chain(path: Path, digit: int, geometry: Geometry) -> Chain:
    def claim(members: int, holds: bool) -> Claim:
        return Claim(cells_of(members), digit, holds)

    links = []
    for at, link in enumerate(path):
        if at:
            before = path[at - 1].end
            joint = geometry.shared_house(before | link.start)
            links.append(Link((claim(before, True),), claim(link.start, False), joint))
        links.append(Link((claim(link.start, False),), claim(link.end, True), link.house))
    return Chain(claim(path[0].start, False), tuple(links))


def _joint_houses(path: Path, geometry: Geometry) -> tuple[House, ...]:
    houses: list[House | None] = []
    for link, following in pairwise((*path, path[0]) if _is_ring(path) else path):
        whole = geometry.shared_house(link.end | following.start)
        pairs = product(cells_of(link.end), cells_of(following.start))
        houses += [whole] if whole else [geometry.shared_house(cell_set(pair)) for pair in pairs]
    return tuple(filter(None, dict.fromkeys(houses)))


def _either(say: Words, first: tuple[int, ...], second: tuple[int, ...]) -> str:
    return say.cells(sorted(first + second), "or")


def _joint(say: Words, before: tuple[int, ...], after: tuple[int, ...]) -> str:
    return f"{say.cells(sorted(before + after))} ({say.keeping_apart(before, after)})"


def _tips_text(step: Step, say: Words) -> str:
    first, last = step.groups[0], step.groups[-1]
    digit = say.digits(step.digits)
    return f"{_either(say, first, last)} is {digit}, and {no_peer_can(first + last)}"


def _two_links_text(step: Step, say: Words) -> str:
    digit, ends = say.digits(step.digits), step.groups
    links = (
        f"In {step.houses[0].name}, the digit {digit} can go only in {_either(say, *ends[:2])}, "
        f"and in {step.houses[1].name} only in {_either(say, *ends[2:])}. "
        f"At most one of {_joint(say, ends[1], ends[2])} is {digit}"
    )
    if step.form != "ring":
        return f"{links}, so {_tips_text(step, say)}"
    return (
        f"{links}, and at most one of {_joint(say, ends[0], ends[3])}, so each of those two sets "
        f"holds the {digit}, and no cell that sees all of a set can"
    )


class _LinkPattern(RatedTechnique):
    length: int

    def _accepts(self, path: Path) -> bool:
        return True

    def _added_tenths(self, path: Path) -> int:
        return 0

    def search(self, position: Position) -> Iterator[Step]:
        geometry = geometry_of(position.rules)
        found = []
        for digit, spots in enumerate(places_of(position)):
            position.check_time()
            for path in _paths(_links(geometry, spots), self.length):
                # Each pattern is met from both of its ends.
                targets = _targets(path) if path[0].start < path[-1].end else 0
                if targets and self._accepts(path):
                    found.append((digit, path, targets))
        found.sort(key=lambda each: (_shape(each[1]), -each[2].bit_count()))
        for digit, path, targets in found:
            ends = tuple(cells_of(end) for link in path for end in (link.start, link.end))
            yield Step(
                self.name,
                self.rating(self._added_tenths(path)),
                eliminations=candidates_in(targets, digit),
                houses=tuple(link.house for link in path),
                cover=_joint_houses(path, geometry),
                cells=tuple(cell for end in ends for cell in end),
                digits=(digit,),
                groups=ends,
                chains=(_chain(path, digit, geometry),),
                form="ring" if _is_ring(path) else "",
            )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        if self.length > 2:
            return alternation_text(step, say)
        return f"{_two_links_text(step, say)}: {say.outcome(step)}."


class _TwoLinks(_LinkPattern):
    length = 2

    def _accepts(self, path: Path) -> bool:
        kinds = {link.house.kind for link in path}
        if _shape(path) == 3:
            grouped = [link.house.kind for link in path if link.grouped]
            is_rectangle = grouped == ["box"] and len(kinds) == 2
            return self.name == ("empty-rectangle" if is_rectangle else "grouped-turbot-fish")
        if _shape(path) == 0:
            return self.name == "skyscraper"
        return self.name == ("two-string-kite" if kinds == {"row", "column"} else "turbot-fish")


class Skyscraper(_TwoLinks):
    """Two plain strong links in parallel lines. Evidence: see the module."""

    name = "skyscraper"
    title = "Skyscraper"
    ratings = (4.0, 4.0)


class TwoStringKite(_TwoLinks):
    """Plain strong links in a row and in a column. Evidence: see the module."""

    name = "two-string-kite"
    title = "Two-String Kite"
    ratings = (4.1, 4.1)


class TurbotFish(_TwoLinks):
    """Two plain strong links, not both in lines. Evidence: see the module."""

    name = "turbot-fish"
    title = "Turbot Fish"
    ratings = (4.1, 4.1)


class EmptyRectangle(_TwoLinks):
    """A grouped strong link in a box and a plain one in a line. Evidence: see the module."""

    name = "empty-rectangle"
    title = "Empty Rectangle"
    ratings = (4.3, 4.3)


class GroupedTurbotFish(_TwoLinks):
    """Any other two strong links with a group among their ends. Evidence: see the module."""

    name = "grouped-turbot-fish"
    title = "Grouped Turbot Fish"
    ratings = (4.3, 4.3)


class StrongLinks(NamedByShape, _LinkPattern):
    """Three or four strong links of any shape. Evidence: see the module."""

    def __init__(self, size: int) -> None:
        self.length = size
        self.name = f"{number(size)}-strong-links"
        self.title = f"{number(size).title()} Strong Links"
        self.ratings = {3: (5.4, 5.7), 4: (5.8, 6.1)}[size]

    def _added_tenths(self, path: Path) -> int:
        return _shape(path)
