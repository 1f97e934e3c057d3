"""What one statement about a candidate implies, and the evidence for a run of them.

A *statement* is an int: a candidate, and whether it holds. `statement ^ 1` is its opposite.
A *derivation* maps each statement to the ones that it follows from, in the order of discovery.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from sudoku.logic.techniques.geometry import geometry_of, places_of
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Chain, Claim, Link, Step

Derivation = dict[int, tuple[int, ...]]


def holds(cell: int, digit: int) -> int:
    return cell << 6 | digit << 1 | 1


def fails(cell: int, digit: int) -> int:
    return cell << 6 | digit << 1


def subject(statement: int) -> tuple[int, int]:
    """The statement's cell and digit."""
    return statement >> 6, statement >> 1 & 31


def claim_of(statement: int) -> Claim:
    cell, digit = subject(statement)
    return Claim((cell,), digit, bool(statement & 1))


def ancestry(derivation: Derivation, *statements: int) -> set[int]:
    """The statements and all that they rest on."""
    found, pending = set(statements), list(statements)
    while pending:
        for premise in derivation[pending.pop()]:
            if premise not in found:
                found.add(premise)
                pending.append(premise)
    return found


def path_to(statement: int, before: Mapping[int, int]) -> list[int]:
    """The statements from a walk's start, which is `before` itself, to this one."""
    path = [statement]
    while before[path[-1]] != path[-1]:
        path.append(before[path[-1]])
    return path[::-1]


def length_tenths(count: int) -> int:
    """What a chain of `count` statements adds to a rating: a tenth for each limit passed."""
    tenths, limit = 0, 4
    while count - 2 > limit:
        limit = limit * 4 // 3 if tenths % 2 else limit * 3 // 2
        tenths += 1
    return tenths


class Implications:
    """The links of a position: within cells if `in_cells`, and by last place if `in_houses`."""

    def __init__(self, position: Position, in_cells: bool, in_houses: bool) -> None:
        self.position, self.masks = position, position.masks
        self.geometry, self.places = geometry_of(position.rules), places_of(position)
        self.in_cells, self.in_houses = in_cells, in_houses
        self.of = cache(self._direct)
        """The statements that follow from one statement alone."""

    def _direct(self, statement: int) -> tuple[int, ...]:
        if not statement & 1:
            return tuple(dict(self.forced(statement, self.masks, self.places)))
        cell, digit = subject(statement)
        others = digits_of(self.masks[cell] & ~bit(digit)) if self.in_cells else []
        rivals = self.places[digit] & self.geometry.peers[cell]
        ordered = [p for _, cells in self.geometry.areas_at[cell] for p in cells_of(rivals & cells)]
        peers = dict.fromkeys((*ordered, *cells_of(rivals)))
        return (*(fails(cell, other) for other in others), *(fails(peer, digit) for peer in peers))

    def forced(
        self, statement: int, masks: list[int], places: list[int]
    ) -> Iterator[tuple[int, tuple[int, ...]]]:
        """What must hold, and why, once the candidate goes from the `masks` and `places` left."""
        cell, digit = subject(statement)
        left = masks[cell] & ~bit(digit)
        if self.in_cells and left.bit_count() == 1:
            gone = digits_of(self.masks[cell] ^ left)
            yield holds(cell, left.bit_length()), tuple(fails(cell, each) for each in gone)
        for _, cells in self.geometry.areas_at[cell] if self.in_houses else ():
            left = places[digit] & cells & ~(1 << cell)
            if left.bit_count() == 1:
                lost = cells_of(self.places[digit] & cells ^ left)
                yield holds(left.bit_length() - 1, digit), tuple(fails(c, digit) for c in lost)

    def chain(
        self, derivation: Derivation, ends: Iterable[int], patterns: Mapping[int, Step]
    ) -> Chain:
        """The part of a derivation that leads to `ends`."""
        needed = ancestry(derivation, *ends)
        assumption, *rest = (statement for statement in derivation if statement in needed)
        links = (self.link(derivation[each], each, patterns.get(each)) for each in rest)
        return Chain(claim_of(assumption), tuple(links))

    def link(self, premises: tuple[int, ...], conclusion: int, pattern: Step | None = None) -> Link:
        claims, (cell, digit) = tuple(map(claim_of, premises)), subject(conclusion)
        involved = cell_set(claim.cells[0] for claim in claims) | 1 << cell
        if pattern is not None or involved == 1 << cell:
            house = None
        elif conclusion & 1:
            areas = self.geometry.areas_at[cell]
            house = next(house for house, cells in areas if self.places[digit] & cells == involved)
        else:
            house = self.geometry.shared_house(involved)
        return Link(claims, claim_of(conclusion), house, pattern)
