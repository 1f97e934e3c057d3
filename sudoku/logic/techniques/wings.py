"""Wings: a few cells with few candidates, one of which must hold a certain digit."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.logic.techniques.base import RatedTechnique, raised
from sudoku.logic.techniques.geometry import Geometry, candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words, no_peer_can, number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Step


def _two_candidate_cells(position: Position) -> int:
    return cell_set(cell for cell, mask in enumerate(position.masks) if mask.bit_count() == 2)


class _PivotWing(RatedTechnique):
    pivot_size: int

    def search(self, position: Position) -> Iterator[Step]:
        geometry, masks, places = geometry_of(position.rules), position.masks, places_of(position)
        pairs = _two_candidate_cells(position)
        for pivot, mask in enumerate(masks):
            if mask.bit_count() != self.pivot_size:
                continue
            for first, second in combinations(cells_of(pairs & geometry.peers[pivot]), 2):
                shared, either = masks[first] & masks[second], masks[first] ^ masks[second]
                if shared.bit_count() != 1 or mask & ~shared != either:
                    continue
                z, cells = shared.bit_length(), (pivot, first, second)
                if targets := places[z] & geometry.seeing(places[z] & cell_set(cells)):
                    x, y = ((masks[wing] ^ shared).bit_length() for wing in (first, second))
                    yield Step(
                        self.name,
                        self.rating(),
                        eliminations=candidates_in(targets, z),
                        cells=cells,
                        digits=(x, y, z),
                        groups=((pivot,), (first, second)),
                    )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        pivot, first, second = map(say.cell, step.cells)
        x, y, z = map(say.digit, step.digits)
        holders = step.cells[3 - self.pivot_size :]
        return (
            f"{pivot} is {say.options(step.cells[0])}: {x} there would force {z} into {first}, "
            f"and {y} would force {z} into {second}. So {say.cells(holders, 'or')} is {z}, and "
            f"{no_peer_can(holders)}: {say.outcome(step)}."
        )


class XYWing(_PivotWing):
    """A pivot xy that sees wings xz and yz: z leaves the cells that see both wings.

    Evidence: `cells` are the pivot, the xz wing and the yz wing; `digits` are x, y and z;
    `groups` are the pivot and the wings.
    """

    name = "xy-wing"
    title = "XY-Wing"
    ratings = (4.2, 4.2)
    pivot_size = 2


class XYZWing(_PivotWing):
    """A pivot xyz that sees wings xz and yz: z leaves the cells that see all three.

    Evidence: as for `XYWing`.
    """

    name = "xyz-wing"
    title = "XYZ-Wing"
    ratings = (4.4, 4.4)
    pivot_size = 3


def _almost_locked(masks: list[int], house: House, size: int) -> Iterator[tuple[int, int]]:
    """Each set of `size` - 1 cells of the house that has `size` digits, with those digits."""
    usable = [cell for cell in house.cells if 2 <= masks[cell].bit_count() <= size]

    def extend(members: int, digits: int, start: int) -> Iterator[tuple[int, int]]:
        missing = size - 1 - members.bit_count()
        if not missing:
            if digits.bit_count() == size:
                yield members, digits
            return
        for at in range(start, len(usable) - missing + 1):
            wider = digits | masks[usable[at]]
            if wider.bit_count() <= size:
                yield from extend(members | 1 << usable[at], wider, at + 1)

    return extend(0, 0, 0)


class BigWing(RatedTechnique):
    """WXYZ-Wing and larger: a body of n - 1 cells with n digits, and a wing with two of them.

    Evidence: the body `groups[0]` lies in `houses[0]` and its candidates are `digits`. The wing
    `groups[1][0]` has the candidates `locked`, x then z, and sees every x in the body. So z is in
    the wing or the body, and leaves the cells that see every z of both. If `form` is 'double',
    the wing also sees every z in the body: then each of `digits` is in `cells` (body and wing)
    exactly once, and leaves the cells that see all its places among them.
    """

    def __init__(self, size: int) -> None:
        lowest, added = {
            4: (5.5, {3: 1}),
            5: (6.2, {2: 1, 3: 2, 4: 1}),
            6: (6.6, {}),
            7: (7.5, {}),
        }[size]
        self._added: dict[int, int] = added
        """The tenths that are added, by the number of candidates in the body's fullest cell."""
        self.size = size
        self.title = f"{'TUVWXYZ'[-size:]}-Wing"
        self.name = self.title.lower()
        self.ratings = (lowest, raised(lowest, max(added.values(), default=0)))

    def search(self, position: Position) -> Iterator[Step]:
        geometry, masks, places = geometry_of(position.rules), position.masks, places_of(position)
        pairs = cells_of(_two_candidate_cells(position))
        steps: dict[tuple[int, int], Step] = {}
        for house, _ in geometry.areas:
            position.check_time()
            for body, digits in _almost_locked(masks, house, self.size):
                for wing in pairs:
                    if masks[wing] & ~digits or body >> wing & 1 or (body, wing) in steps:
                        continue
                    if step := self._step(position, geometry, places, house, body, digits, wing):
                        steps[body, wing] = step
        return iter(sorted(steps.values(), key=lambda s: (s.rating, -len(s.eliminations))))

    def _step(
        self,
        position: Position,
        geometry: Geometry,
        places: list[int],
        house: House,
        body: int,
        digits: int,
        wing: int,
    ) -> Step | None:
        pair = digits_of(position.masks[wing])
        tied = [digit for digit in pair if not places[digit] & body & ~geometry.peers[wing]]
        if not tied:
            return None
        x, z = tied[0], (position.masks[wing] ^ bit(tied[0])).bit_length()
        removed: list[Candidate] = []
        for digit in digits_of(digits) if len(tied) == 2 else [z]:
            targets = places[digit] & geometry.seeing(places[digit] & (body | 1 << wing))
            removed += candidates_in(targets, digit)
        if not removed:
            return None
        cells = cells_of(body)
        fullest = max(position.masks[cell].bit_count() for cell in cells)
        return Step(
            self.name,
            self.rating(self._added.get(fullest, 0)),
            eliminations=tuple(removed),
            houses=(house,),
            cells=(*cells, wing),
            digits=tuple(digits_of(digits)),
            groups=(cells, (wing,)),
            form="double" if len(tied) == 2 else "",
            locked=(x, z),
        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        (x, z), wing = map(say.digit, step.locked), say.cells(step.groups[1])
        body = (
            f"The cells {say.cells(step.groups[0])} of {step.houses[0].name} hold all but one of "
            f"{say.digits(step.digits)}"
        )
        if step.form == "double":
            return (
                f"{body}, and {wing} takes the {x} or the {z} from them. So these "
                f"{number(self.size)} cells hold each of those digits once, and no cell that sees "
                f"all of a digit's places among them can hold it: {say.outcome(step)}."
            )
        holders = [cell for cell in step.cells if position.masks[cell] & bit(step.locked[1])]
        return (
            f"{body}; {wing} is either {z}, or else {x}, which takes the {x} from them and forces "
            f"{z} into one of them. So {say.cells(holders, 'or')} is {z}, and "
            f"{no_peer_can(holders)}: {say.outcome(step)}."
        )
