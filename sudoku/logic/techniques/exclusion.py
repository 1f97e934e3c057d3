"""Aligned exclusion: trying every way to fill two or three cells."""

from collections.abc import Iterator
from itertools import combinations, product

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of, mask_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Step


class AlignedExclusion(RatedTechnique):
    """A candidate that is in no workable filling of two or three cells.

    Evidence: each cell of `groups[0]` sees all of `cells`. Every way to fill `cells` that uses a
    removed candidate puts one digit in two peers, or takes all the candidates of such a cell.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        noun, rating = {2: ("Pair", 6.2), 3: ("Triple", 7.5)}[size]
        self.title = f"Aligned {noun} Exclusion"
        self.name = self.title.lower().replace(" ", "-")
        self.ratings = (rating, rating)

    def search(self, position: Position) -> Iterator[Step]:
        for cells, common_peers in self._bases(position):
            if step := self._step(position, cells, cells_of(common_peers)):
                yield step

    def _bases(self, position: Position) -> Iterator[tuple[tuple[int, ...], int]]:
        """Cells to fill, with their common peers that could lose every candidate to them."""
        masks, peers = position.masks, geometry_of(position.rules).peers
        small = cell_set(c for c, mask in enumerate(masks) if 2 <= mask.bit_count() <= self.size)
        usable = [cell for cell, mask in enumerate(masks) if mask.bit_count() >= 2]

        def extend(
            cells: tuple[int, ...], common_peers: int, end: int
        ) -> Iterator[tuple[tuple[int, ...], int]]:
            if len(cells) == self.size:
                # The scale looks only at triples in which one cell is small and sees another.
                if self.size == 2 or any(peers[cell] & small & cell_set(cells) for cell in cells):
                    yield cells, common_peers
                return
            position.check_time()
            for at, cell in enumerate(usable[:end]):
                if (common_peers & peers[cell]).bit_count() >= 2:
                    yield from extend((cell, *cells), common_peers & peers[cell], at)

        return extend((), small, len(usable))

    def _step(
        self, position: Position, cells: tuple[int, ...], common_peers: tuple[int, ...]
    ) -> Step | None:
        masks, peers = position.masks, geometry_of(position.rules).peers
        apart = [
            (i, j) for i, j in combinations(range(self.size), 2) if peers[cells[i]] >> cells[j] & 1
        ]
        workable: set[tuple[int, int]] = set()
        emptied: dict[tuple[int, int], set[int]] = {}
        for filling in product(*(digits_of(masks[cell]) for cell in cells)):
            if any(filling[i] == filling[j] for i, j in apart):
                continue
            taken = mask_of(filling)
            blocked = next((cell for cell in common_peers if not masks[cell] & ~taken), None)
            for candidate in zip(cells, filling, strict=True):
                if blocked is None:
                    workable.add(candidate)
                else:
                    emptied.setdefault(candidate, set()).add(blocked)
        removed = tuple(Candidate(*each) for each in sorted(emptied.keys() - workable))
        if not removed:
            return None
        return Step(
            self.name,
            self.rating(),
            eliminations=removed,
            cells=cells,
            groups=(tuple(sorted({cell for each in removed for cell in emptied[each]})),),
        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        common_peers = listed(f"{say.cell(cell)} ({say.options(cell)})" for cell in step.groups[0])
        removals = {cell: [d for c, d in step.eliminations if c == cell] for cell in step.cells}
        tried = ", or ".join(
            f"{say.digits(digits, 'or')} in {say.cell(cell)}"
            for cell, digits in removals.items()
            if digits
        )
        return (
            f"{say.cells(step.cells)} {'both' if self.size == 2 else 'all'} see {common_peers}. "
            f"Every way to fill them with {tried} repeats a digit where it may not, or leaves "
            f"{say.cells(step.groups[0], 'or')} with no candidate: {say.outcome(step)}."
        )
