"""ISS text, such as `.Shape~6x6.Thermo~R1C1~R1C2.~R2C2_5`, and the links that carry it."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple
from urllib.parse import unquote_plus

from sudoku.formats.core.groups import Group, groups_of
from sudoku.formats.rule_entries import MOST_NESTING
from sudoku.formats.setters.building import (
    MOST_RULES,
    MOST_UNPACKED_CHARACTERS,
    rule,
    rules_with_regions,
    too_many_rules,
    unsupported,
    with_usual_names,
)
from sudoku.formats.setters.iss.arguments import Item
from sudoku.formats.setters.iss.codes import cell_bits
from sudoku.formats.setters.iss.items import is_known, rules_of
from sudoku.model.digits import digits_of, line_of, mask_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants.fields import whole_number

_BLOCKS = ("Or", "And", "Replicate")
_OF_THE_GRID = ("Shape", "NoBoxes", "Jigsaw", "RegionSize", "RegionSameValues")
_UNSUPPORTED = {
    "Var": "extra cells",
    "ConnectedValues": "connected areas",
    "Doppelganger": "doppelgänger",
    **dict.fromkeys(("ChaosConstruction", "ChaosArrow", "ChaosCount"), "chaos construction"),
    **dict.fromkeys(("FullRank", "FullRankTies"), "full rank"),
}


class _Node(NamedTuple):
    """An item, with the items inside it if it is a block."""

    kind: str
    arguments: list[str]
    children: list["_Node"]


def read_link(link: str, place: Place) -> Record:
    if not (query := re.search(r"[?&]q=([^&#]+)", link)):
        raise InputError("this link to Interactive Sudoku Solver holds no puzzle")
    return read_puzzle(unquote_plus(query[1]), place)


def read_text(text: str, place: Place) -> list[Record | Invalid]:
    """All the lines are one puzzle, except that a line with a second `.Shape` begins the next."""
    parts = re.split(r"(?m)^(?=\.Shape~)", text)
    if len(parts) > 1 and ".Shape~" not in parts[0]:
        parts[:2] = [parts[0] + parts[1]]
    found: list[Record | Invalid] = []
    for part in parts:
        try:
            found.append(read_puzzle(part, place))
        except InputError as error:
            found.append(Invalid(place, error.message, part[:200]))
        place = place._replace(line=place.line and place.line + part.count("\n"))
    return found


def read_puzzle(text: str, place: Place) -> Record:
    if len(text) > MOST_UNPACKED_CHARACTERS:
        raise InputError(f"ISS text may have at most {MOST_UNPACKED_CHARACTERS:,} characters")
    parts = re.split(r"\n\s*\n", re.sub(r"(?m)^\s*#.*\n?", "", text))
    words = "".join(_as_items("".join(part.split())) for part in parts).split(".")
    items = [word.split("~") for word in words if word]
    size = _size(items)
    nodes = _nested(iter(items), 0)
    reader = _Reader(size)
    constraints = list(reader.rules([node for node in nodes if node.kind not in _OF_THE_GRID]))
    givens, candidates, parities = _clues(reader.masks, size)
    rules = _grid([node for node in nodes if node.kind in _OF_THE_GRID], size)
    return Record(
        Puzzle(rules.adding(*with_usual_names(constraints), *parities), givens, candidates), place
    )


def _as_items(part: str) -> str:
    """A part of the text may also be a plain grid."""
    size = isqrt(len(part))
    if re.fullmatch(r"[0-9.]{16,81}", part) and size * size == len(part):
        cells = (f"~R{at // size + 1}C{at % size + 1}_{d}" for at, d in enumerate(part) if d > "0")
        return f".Shape~{size}x{size}.{''.join(cells)}"
    if part and not re.match(r"\.+[A-Za-z~]", part):
        raise InputError(
            f"{part[:20]!r} is neither a list of ISS items nor a plain grid; "
            "load it in ISS, and copy the link"
        )
    return part


def _size(items: list[list[str]]) -> int:
    """The side of the grid. One error names everything in the text that is not supported."""
    lacking = [f"{_UNSUPPORTED[kind]} ({kind})" for kind, *_ in items if kind in _UNSUPPORTED]
    shapes = {"~".join(arguments) for kind, *arguments in items if kind == "Shape"} or {"9x9"}
    sizes = set()
    for text in sorted(shapes):
        if not (shape := re.fullmatch(r"(\d\d?)x(\d\d?)(?:~([\d-]{0,5})(~Raw)?)?", text)):
            raise InputError(f"Shape: {text[:20]!r} is not a shape, such as 6x6")
        sizes.add(size := int(shape[1]))
        if shape[1] != shape[2]:
            lacking.append(f"a non-square grid (Shape {shape[1]}x{shape[2]})")
        if shape[3] not in (None, "", str(size), f"1-{size}"):
            lacking.append(f"another digit range (Shape {shape[3]})")
        if shape[4]:
            lacking.append("a grid without rows and columns (Shape Raw)")
    if lacking:
        raise unsupported(lacking)
    if len(sizes) > 1:
        raise InputError("the text gives two different shapes")
    return classic(sizes.pop()).size


def _nested(items: Iterator[list[str]], depth: int) -> list[_Node]:
    if depth > MOST_NESTING:
        raise InputError(f"Or, And and Replicate may nest at most {MOST_NESTING} deep")
    nodes: list[_Node] = []
    for kind, *arguments in items:
        if kind == "End":
            if not depth:
                raise InputError("an End closes no Or, And or Replicate")
            return nodes
        nodes.append(_Node(kind, arguments, _nested(items, depth + 1) if kind in _BLOCKS else []))
    if depth:
        raise InputError("the text is cut off: an Or, And or Replicate lacks its End")
    return nodes


class _Reader:
    def __init__(self, size: int) -> None:
        self._size = size
        self._work = 0
        self.masks = [(1 << size) - 1] * size * size
        """What the givens leave to each cell."""

    def rules(
        self, nodes: list[_Node], shift: tuple[int, int] = (0, 0), is_option: bool = False
    ) -> Iterator[Constraint]:
        for node in nodes:
            item = Item(node.arguments, self._size, shift)
            self._count_work()
            if node.kind == "Or":
                yield from self._choice(node, shift)
            elif node.kind in _BLOCKS:
                for each in self._shifts(item) if node.kind == "Replicate" else [shift]:
                    yield from self.rules(node.children, each, is_option)
            elif node.kind and not is_known(node.kind):
                raise unsupported([node.kind[:40]])
            else:
                try:
                    read = rules_of(node.kind, item) if node.kind else self._givens(item, is_option)
                    for each_rule in read:
                        self._count_work()
                        yield each_rule
                except InputError as error:
                    raise InputError(f"{node.kind or 'the givens'}: ", error) from None

    def _count_work(self) -> None:
        """Nested Replicates multiply, so items are counted as well as rules."""
        self._work += 1
        if self._work > 2 * MOST_RULES:
            raise too_many_rules()

    def _choice(self, node: _Node, shift: tuple[int, int]) -> Iterator[Constraint]:
        options = [tuple(self.rules([child], shift, is_option=True)) for child in node.children]
        if len(options) == 1:
            yield from options[0]
        elif all(options):  # An option that demands nothing always holds.
            yield rule("any-of", tuple(options))

    def _shifts(self, item: Item) -> Iterator[tuple[int, int]]:
        size, unshifted = self._size, Item([], self._size)
        origin = unshifted.cell(item.word(1)) if item.arguments[1:] else 0
        bits = cell_bits(item.word(0), size)
        for target in (origin + place - 1 for place in digits_of(bits)):
            down, right = target // size - origin // size, target % size - origin % size
            yield item.shift[0] + down, item.shift[1] + right

    def _givens(self, item: Item, is_option: bool) -> Iterator[Constraint]:
        for word in filter(None, item.arguments):
            name, *values = word.split("_")
            cell, digits = item.cell(name), list(map(whole_number, values))
            if not digits or not all(1 <= digit <= self._size for digit in digits):
                raise InputError(f"{name} needs digits from 1 to {self._size}")
            if is_option:
                yield rule("regex", (cell,), f"[{line_of(digits)}]")
            else:
                self.masks[cell] &= mask_of(digits)


def _clues(
    masks: list[int], size: int
) -> tuple[tuple[int, ...], tuple[int, ...] | None, list[Constraint]]:
    """The givens, any further limits on the candidates, and the odd and even cells."""
    everything = (1 << size) - 1
    odd = mask_of(range(1, size + 1, 2))
    names = {odd: "odd", everything ^ odd: "even"}
    parities = [rule(names[mask], (cell,)) for cell, mask in enumerate(masks) if mask in names]
    givens = tuple(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks)
    limits = tuple(everything if mask in names or mask.bit_count() == 1 else mask for mask in masks)
    return givens, limits if set(limits) != {everything} else None, parities


def _grid(nodes: list[_Node], size: int) -> Rules:
    """The boxes stay beside jigsaw pieces, unless `NoBoxes` takes them away."""
    pieces: list[Group] = []
    for node in nodes:
        if node.kind == "RegionSize" and node.arguments != [str(size)]:
            raise unsupported(["boxes of another size (RegionSize)"])
        if node.kind == "Jigsaw":
            if len(names := "".join(node.arguments[-1:])) != size * size:
                raise InputError(f"Jigsaw: it needs a character for each of {size * size} cells")
            pieces += groups_of(names)
    regions = [cells for cells in pieces if len(cells) == size]
    if len(pieces) > len(regions) + 1:
        raise InputError(f"Jigsaw: its pieces need {size} cells each")
    boxed = classic(size)
    if any(node.kind == "NoBoxes" for node in nodes) or 1 in (boxed.box or ()):
        return rules_with_regions(size, regions)
    return boxed.adding(*(rule("extra-region", cells) for cells in regions))
