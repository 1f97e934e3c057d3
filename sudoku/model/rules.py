"""What a solution must satisfy.

A *house* is a set of cells that holds every digit once. A cell's *peers* are the cells that
cannot repeat its digit. A *constraint* is one rule beyond rows, columns and boxes.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from math import isqrt
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from sudoku.model.errors import InputError
from sudoku.model.primitives import AllDifferent, Primitive

if TYPE_CHECKING:
    from sudoku.model.marks import Mark

SIZES = range(4, 26)


class House(NamedTuple):
    """`kind` is row, column, box (also a jigsaw region) or extra; `name` is for sentences."""

    kind: str
    name: str
    cells: tuple[int, ...]


class Constraint:
    """One further rule. Subclasses are frozen dataclasses, in `sudoku.model.variants`."""

    name: ClassVar[str]
    """The rule's name in files and, for a whole-grid rule, among `variants`."""
    title: ClassVar[str]
    """Its name for people."""

    def check(self, rules: "Rules") -> None:
        """Raise `InputError` if the rule does not fit this grid."""

    def houses(self, rules: "Rules") -> Iterable[House]:
        return ()

    def primitives(self, rules: "Rules") -> Iterable[Primitive]:
        """What the rule demands beyond its houses."""
        return ()

    def marks(self, rules: "Rules") -> Iterable["Mark"]:
        return ()

    def label(self, rules: "Rules") -> str:
        """This one instance inside a sentence, such as 'the 17 cage at r1c1'."""
        return f"the {self.name} rule"

    def wording(self, rules: "Rules") -> str:
        """The rule as a sentence for players, the same for every instance of its kind."""
        raise NotImplementedError


@dataclass(frozen=True, init=False)
class Rules:
    """A grid's size, its boxes or jigsaw regions, and any further constraints."""

    size: int
    box: tuple[int, int] | None
    """Rows and columns of a box; None where `regions` stand in for boxes."""
    regions: tuple[tuple[int, ...], ...] | None
    constraints: tuple[Constraint, ...]

    def __init__(
        self,
        size: int = 9,
        box: tuple[int, int] | None = None,
        regions: Iterable[Iterable[int]] | None = None,
        constraints: Iterable[Constraint] = (),
    ) -> None:
        if size not in SIZES:
            raise InputError(f"the size must be from {SIZES[0]} to {SIZES[-1]}, not {size}")
        size = int(size)  # NumPy's integers pass for ours, but lack their methods.
        shapes = None if regions is None else tuple(tuple(sorted(cells)) for cells in regions)
        object.__setattr__(self, "size", size)
        object.__setattr__(self, "box", _checked_box(size, box) if shapes is None else None)
        object.__setattr__(self, "regions", shapes)
        object.__setattr__(self, "constraints", tuple(dict.fromkeys(constraints)))
        self._check_regions()
        for constraint in self.constraints:
            constraint.check(self)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Leaves the derived tables behind; the hash among them differs between processes.
        return Rules, (self.size, self.box, self.regions, self.constraints)

    @cached_property
    def _hash(self) -> int:
        return hash((self.size, self.box, self.regions, self.constraints))

    @property
    def cell_count(self) -> int:
        return self.size * self.size

    @property
    def all_digits(self) -> int:
        """The mask of every digit."""
        return (1 << self.size) - 1

    @property
    def is_classic(self) -> bool:
        """Whether rows, columns and rectangular boxes are the only rules."""
        return self.regions is None and not self.constraints

    def adding(self, *constraints: Constraint) -> "Rules":
        return Rules(self.size, self.box, self.regions, self.constraints + constraints)

    def cell_name(self, cell: int) -> str:
        row, column = self.coordinates(cell)
        return f"r{row}c{column}"

    def coordinates(self, cell: int) -> tuple[int, int]:
        """Row and column as users count them, from 1."""
        return cell // self.size + 1, cell % self.size + 1

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """Boxes or regions, then rows, then columns, then those that constraints add."""
        size, cells = self.size, tuple(range(self.cell_count))
        noun = "box" if self.regions is None else "region"
        extra = {house.cells: house for each in self.constraints for house in each.houses(self)}
        return (
            *(House("box", f"{noun} {i + 1}", box) for i, box in enumerate(self.boxes)),
            *(House("row", f"row {i + 1}", cells[i * size : (i + 1) * size]) for i in range(size)),
            *(House("column", f"column {i + 1}", cells[i::size]) for i in range(size)),
            *extra.values(),
        )

    @cached_property
    def boxes(self) -> tuple[tuple[int, ...], ...]:
        """The cells of each box or jigsaw region."""
        if self.box is None:
            return self.regions or ()
        size, (height, width) = self.size, self.box
        return tuple(
            tuple((top + r) * size + left + c for r in range(height) for c in range(width))
            for top in range(0, size, height)
            for left in range(0, size, width)
        )

    @cached_property
    def primitives(self) -> tuple[Primitive, ...]:
        """Everything a solution must satisfy: an `AllDifferent` per house, then the rest."""
        return (
            *(AllDifferent(house.cells) for house in self.houses),
            *(each for constraint in self.constraints for each in constraint.primitives(self)),
        )

    @cached_property
    def houses_only(self) -> bool:
        """Whether the houses say everything, as with diagonal, jigsaw and windoku."""
        return len(self.primitives) == len(self.houses)

    @cached_property
    def peers(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the others that share an `AllDifferent` with it, in rising order."""
        seen: list[set[int]] = [set() for _ in range(self.cell_count)]
        for primitive in self.primitives:
            if isinstance(primitive, AllDifferent):
                for cell in primitive.cells:
                    seen[cell].update(primitive.cells)
        return tuple(tuple(sorted(others - {cell})) for cell, others in enumerate(seen))

    def _check_regions(self) -> None:
        taken: set[int] = set()
        for number, cells in enumerate(self.regions or (), 1):
            if len(set(cells)) != self.size or len(cells) != self.size:
                raise InputError(
                    f"region {number} has {len(set(cells))} cells; it needs {self.size}"
                )
            if cells[0] < 0 or cells[-1] >= self.cell_count:
                raise InputError(f"region {number} has a cell off the grid")
            if shared := taken.intersection(cells):
                raise InputError(f"{self.cell_name(min(shared))} lies in two regions")
            taken.update(cells)


@cache
def classic(size: int = 9, box: tuple[int, int] | None = None) -> Rules:
    """The shared classic rules of a size, whose tables are built only once."""
    return Rules(size, box)


def groups_without_repeats(rules: Rules) -> list[tuple[tuple[int, ...], str]]:
    """The cells of each house, cage or the like, with its name for a sentence."""
    return [(house.cells, house.name) for house in rules.houses] + [
        (primitive.cells, constraint.label(rules))
        for constraint in rules.constraints
        for primitive in constraint.primitives(rules)
        if isinstance(primitive, AllDifferent)
    ]


def default_box(size: int) -> tuple[int, int]:
    """The squarest box that is no taller than wide. For a prime size it is a whole row."""
    height = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    return height, size // height


def _checked_box(size: int, box: tuple[int, int] | None) -> tuple[int, int]:
    height, width = map(int, box or default_box(size))
    if height < 1 or height * width != size:
        raise InputError(f"a {height}x{width} box does not hold the {size} digits of this grid")
    return height, width
