"""A variant's rules, cut into parts small enough for a player to think through.

A cell's *options* are its candidates, or its digit once it is filled.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from sudoku.logic.fillings import Fillings, Scope
from sudoku.logic.techniques.variants.circles import circle_counts
from sudoku.model.cell_sets import cell_set
from sudoku.model.position import Position
from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    LinearSum,
    PairTable,
    Primitive,
    primitive_cells,
)
from sudoku.model.rules import Constraint, Rules

_CIRCLES = "counting-circles"
FEW_CELLS = 6
"""A rule with up to this many open cells is taken as a whole."""
_MOST_HOUSES_OF_CELLS = 3
"""A rule on more cells than this many houses have counts as one for the whole grid."""


def options_of(position: Position) -> list[int]:
    return [m or 1 << d >> 1 for m, d in zip(position.masks, position.digits, strict=True)]


def open_cells(position: Position) -> int:
    return cell_set(cell for cell, digit in enumerate(position.digits) if not digit)


class Part:
    """Some primitives of some rules, read together. Cells that see each other differ."""

    is_whole_grid_piece = False
    """Whether it is a piece of a rule for the whole grid."""

    def __init__(
        self, rules: Rules, constraints: tuple[Constraint, ...], primitives: tuple[Primitive, ...]
    ) -> None:
        self.rules, self.constraints, self.primitives = rules, constraints, primitives
        self._scope = Scope(rules, primitives, distinct=True)
        self.cells = self._scope.cells
        self.members = cell_set(self.cells)

    def fillings(self, options: Sequence[int]) -> Fillings | None:
        """None if they are too many to follow. One long primitive may still be followed alone."""
        masks = tuple([options[cell] for cell in self.cells])
        found = self._scope.fillings_from(masks)
        if found is None and len(self.primitives) == 1:
            return self._plain_scope.fillings_from(masks)
        return found

    @cached_property
    def _plain_scope(self) -> Scope:
        return Scope(self.rules, self.primitives, distinct=False)

    @cached_property
    def all_differ(self) -> bool:
        return all(b in self.rules.peers[a] for a, b in combinations(self.cells, 2))

    @cached_property
    def sum(self) -> LinearSum | None:
        """The one sum that it states, if that is all."""
        only, *others = self.primitives
        return only if isinstance(only, LinearSum) and not others else None

    def is_too_long_sum(self, empty: int) -> bool:
        """Whether it is a sum so long that it tells something only when set against houses."""
        most = _MOST_HOUSES_OF_CELLS * self.rules.size
        return bool(self.sum) and (self.members & empty).bit_count() > most

    def narrowing(self, options: Sequence[int]) -> dict[int, int]:
        """The cells that lose candidates, with the masks that they keep."""
        fillings = self.fillings(options)
        pairs = zip(self.cells, fillings.masks, strict=True) if fillings else ()
        return {cell: mask for cell, mask in pairs if mask != options[cell]}


class SplitRule:
    """One rule as a single part, `whole`, and as `pieces`: a part for each of its primitives."""

    def __init__(self, rules: Rules, rule: Constraint, primitives: tuple[Primitive, ...]) -> None:
        self.rule = rule
        self.pieces = tuple(Part(rules, (rule,), (each,)) for each in primitives)
        self.whole = Part(rules, (rule,), primitives) if primitives[1:] else self.pieces[0]
        self.is_whole_grid = len(self.whole.cells) > _MOST_HOUSES_OF_CELLS * rules.size
        for piece in self.pieces:
            piece.is_whole_grid_piece = self.is_whole_grid and len(primitives) > rules.size
        self.is_piece_by_piece = rule.name == _CIRCLES
        """Whether each piece gets a step of its own."""
        self._is_cell_by_cell = all(isinstance(each, Allowed) for each in primitives)
        total = self.whole.sum
        self.is_cage = bool(total and set(total.weights) == {1} and _are_caged(rules, rule, total))

    def parts(self, empty: int, options: Sequence[int]) -> tuple[Part, ...]:
        """The whole if a player can take it in at once, and otherwise the pieces."""
        whole = self.whole
        if self.is_whole_grid or self._is_cell_by_cell or not self.pieces[1:]:
            return self.pieces
        is_small = (whole.members & empty).bit_count() <= FEW_CELLS or whole.all_differ
        return (whole,) if is_small and whole.fillings(options) else self.pieces


@lru_cache(maxsize=8)
def split_rules(rules: Rules) -> tuple[SplitRule, ...]:
    """Every rule but those that only keep pairs of cells apart, as placing a digit does that."""
    splits = []
    for rule in rules.constraints:
        counts = circle_counts(rule, rules) if rule.name == _CIRCLES else None
        primitives = [each for each in counts or rule.primitives(rules) if primitive_cells(each)]
        primitives = [each for each in primitives if not _is_kept_by_peers(each, rules)]
        demands: list[Primitive] = [
            each for each in primitives if not isinstance(each, AllDifferent)
        ]
        # Fillings keep peers apart anyway, so `AllDifferent` matters only where it is all there is.
        if kept := demands or [each for each in primitives if len(primitive_cells(each)) > 2]:
            splits.append(SplitRule(rules, rule, tuple(dict.fromkeys(kept))))
    return tuple(splits)


def parts_in(position: Position, options: Sequence[int]) -> Iterator[tuple[Part, Fillings]]:
    """The parts of all the rules that have open cells."""
    empty = open_cells(position)
    for split in split_rules(position.rules):
        for part in split.parts(empty, options) if split.whole.members & empty else ():
            is_useful = part.members & empty and not part.is_too_long_sum(empty)
            if is_useful and (fillings := part.fillings(options)):
                yield part, fillings


def settled(parts: Iterable[Part], options: Sequence[int]) -> tuple[dict[int, int], list[Part]]:
    """Applies the parts until nothing changes. Gives the new masks, and the parts that acted."""
    parts, masks = list(parts), list(options)
    narrowed: dict[int, int] = {}
    used: set[Part] = set()
    changed = -1
    while changed:
        waiting, changed = changed, 0
        for part in parts:
            for cell, mask in part.narrowing(masks).items() if part.members & waiting else ():
                masks[cell] = narrowed[cell] = mask
                changed |= 1 << cell
                used.add(part)
    return narrowed, [part for part in parts if part in used]


@lru_cache(maxsize=4096)
def joined(*parts: Part) -> Part:
    constraints = tuple(dict.fromkeys(rule for part in parts for rule in part.constraints))
    return Part(parts[0].rules, constraints, tuple(p for part in parts for p in part.primitives))


@lru_cache(maxsize=2048)
def part_of(
    rules: Rules, constraints: tuple[Constraint, ...], primitives: tuple[Primitive, ...]
) -> Part:
    """The same object for the same primitives, so that its diagram is built once."""
    return Part(rules, constraints, primitives)


def _is_kept_by_peers(primitive: Primitive, rules: Rules) -> bool:
    """Whether it only forbids equal digits, in two cells that see each other anyway."""
    if not isinstance(primitive, PairTable) or primitive.second not in rules.peers[primitive.first]:
        return False
    return all(mask | 1 << at == rules.all_digits for at, mask in enumerate(primitive.table))


def _are_caged(rules: Rules, rule: Constraint, total: LinearSum) -> bool:
    apart = (each for each in rule.primitives(rules) if isinstance(each, AllDifferent))
    return any(set(each.cells) == set(total.cells) for each in apart)
