"""What each item of ISS text means, such as `.Cage~10~R1C1~R1C2`."""

from collections.abc import Callable

from sudoku.formats.setters.building import Constraints, rule
from sudoku.formats.setters.iss import codes
from sudoku.formats.setters.iss.arguments import Item
from sudoku.model.digits import line_of
from sudoku.model.errors import InputError
from sudoku.model.variants.fields import Cells, signed_number, whole_number

FLAGS = {
    "AntiKnight": "anti-knight",
    "AntiKing": "anti-king",
    "AntiTaxicab": "anti-taxicab",
    "Windoku": "windoku",
    "DisjointSets": "disjoint-groups",
    "StrictXV": "negative-xv",
    "GlobalEntropy": "global-entropy",
    "GlobalMod": "global-mod",
    "DutchFlatmates": "dutch-flatmates",
}
"""Items with no arguments."""
ON_CELLS = {
    "Thermo": "thermometer",
    "Renban": "renban",
    "Palindrome": "palindrome",
    "Between": "between",
    "Zipper": "zipper",
    "Entropic": "entropic",
    "RegionSumLine": "region-sum",
    "DoubleArrow": "double-arrow",
    "AllDifferent": "extra-region",
    "CountingCircles": "counting-circles",
    "CountDistinct": "count-distinct",
    "EqualityCage": "equality-cage",
    "ValueIndexing": "value-indexing",
}
"""Items that only list cells."""
WITH_NUMBER = {
    "RellikCage": "rellik-cage",
    "Lunchbox": "lunchbox",
    "Lockout": "lockout",
    "Modular": "modular",
}
"""Items with a number and then cells."""
OUTSIDE = {
    "XSum": "x-sum",
    "Skyscraper": "skyscraper",
    "HiddenSkyscraper": "hidden-skyscraper",
    "NumberedRoom": "numbered-room",
}
"""Items with a row or a column, and a clue for each of its ends."""
DOTS: dict[str, tuple[str, tuple[int, ...]]] = {
    "WhiteDot": ("difference", ()),
    "BlackDot": ("ratio", ()),
    "X": ("xv", (10,)),
    "V": ("xv", (5,)),
}


def rules_of(kind: str, item: Item) -> Constraints:
    if kind in FLAGS:
        return [rule(FLAGS[kind])]
    if kind in ON_CELLS:
        return [rule(ON_CELLS[kind], item.cells())]
    if kind in WITH_NUMBER:
        return [rule(WITH_NUMBER[kind], item.cells(1), item.number())]
    if kind in DOTS:
        return [rule(DOTS[kind][0], pair, *DOTS[kind][1]) for pair in item.adjacent()]
    if kind in OUTSIDE:
        far_side = "right" if "row" in item.line(0) else "bottom"
        clues = zip(item.arguments[1:], (None, far_side), strict=False)
        return [
            rule(OUTSIDE[kind], whole_number(clue), side=side, **item.line(0))
            for clue, side in clues
            if clue
        ]
    return _OTHERS[kind](item)


def is_known(kind: str) -> bool:
    return any(kind in table for table in (FLAGS, ON_CELLS, WITH_NUMBER, DOTS, OUTSIDE, _OTHERS))


def _cage(item: Item) -> Constraints:
    """A cell that is listed twice counts twice."""
    cells, total = item.cells(1), item.number()
    once = tuple(dict.fromkeys(cells))
    if once == cells or not total:
        return [rule("killer", once, total or None)]
    return [rule("extra-region", once), rule("weighted-sum", cells, total)]


def _whisper(item: Item) -> Constraints:
    has_gap = item.word(0).isdecimal()
    gap = item.number() if has_gap else 5
    return [rule("whispers", item.cells(has_gap), None if gap == (item.size + 1) // 2 else gap)]


def _arrow(item: Item, first: int, circle: int) -> Constraints:
    return [rule("arrow", item.cells(first + circle), tuple(sorted(item.cells(first)[:circle])))]


def _sum_line(item: Item) -> Constraints:
    is_loop = item.arguments[-1:] == ["LOOP"]
    cells = item.cells(1, -1 if is_loop else None)
    if not is_loop and len(cells) > 2 and cells[0] == cells[-1]:
        raise InputError("a line that ends in its first cell must be a LOOP")
    return [rule("sum-line", cells + cells[:is_loop], item.number())]


def _quad(item: Item) -> Constraints:
    corner, size = item.cell(item.word(0)), item.size
    if size - 1 in divmod(corner, size):
        raise InputError("its circle lies on the edge of the grid")
    square = (corner, corner + 1, corner + size, corner + size + 1)
    return [rule("quadruple", square, tuple(map(whole_number, item.arguments[1:])))]


def _contains(item: Item, exactly: bool) -> Constraints:
    digits = tuple(map(whole_number, item.word(0).split("_")))
    return [rule("contains", tuple(dict.fromkeys(item.cells(1))), digits, exactly)]


def _same_values(item: Item) -> Constraints:
    cells, count = item.cells(1), item.number()
    if count < 2 or len(cells) % count:
        raise InputError(f"its {len(cells)} cells do not make {count} equal sets")
    length = len(cells) // count
    return [
        rule("same-digits", tuple(cells[at : at + length] for at in range(0, len(cells), length)))
    ]


def _indexing(item: Item) -> Constraints:
    if not (name := {"C": "column-indexer", "R": "row-indexer"}.get(item.word(0))):
        raise InputError("it must begin with R or C")
    return [rule(name, (cell,)) for cell in item.cells(1)]


def _equal_sum(item: Item) -> Constraints:
    groups = (part.split() for part in " ".join(item.arguments).split("-"))
    return [rule("equal-sums", tuple(tuple(map(item.cell, group)) for group in groups))]


def diagonal_from(cell: int, size: int) -> Cells:
    """The little killer diagonal that a cell on the edge names; no cells if it names none."""
    (row, column), last = divmod(cell, size), size - 1
    if column == 0 and row < last:
        down, right = 1, 1
    elif row == 0:
        down, right = 1, -1
    elif column == last and row < last:
        down, right = -1, -1
    elif row == last and 0 < column < last:
        down, right = -1, 1
    else:
        return ()
    spots = ((row + step * down, column + step * right) for step in range(size))
    return tuple(r * size + c for r, c in spots if 0 <= r < size and 0 <= c < size)


def _little_killer(item: Item) -> Constraints:
    if not (cells := diagonal_from(item.cell(item.word(1)), item.size)):
        raise InputError(f"no diagonal begins at {item.word(1)}")
    return [rule("little-killer", cells, item.number())]


def _diagonal(item: Item) -> Constraints:
    if not (name := {"1": "rising-diagonal", "-1": "falling-diagonal"}.get(item.word(0))):
        raise InputError("it must be 1 or -1")
    return [rule(name)]


def _sum(item: Item) -> Constraints:
    total, _, weights = item.word(0).partition("_=_")
    listed = tuple(map(signed_number, weights.split("_"))) if weights else None
    return [rule("weighted-sum", item.cells(1), signed_number(total), listed)]


def _pairs(item: Item, all_pairs: bool, is_old: bool = False) -> Constraints:
    key = item.word(0).translate(str.maketrans("-_", "_-")) if is_old else item.word(0)
    allow, digits = codes.read_pairs(key, item.size), range(1, item.size + 1)
    nabner = " ".join(line_of((a, b)) for a in digits for b in digits if abs(a - b) > 1)
    for name, words in item.groups():
        cells = tuple(map(item.cell, words))
        if all_pairs and allow == nabner and len(set(cells)) == len(cells) <= item.size:
            yield rule("nabner", cells)
        else:
            yield rule("pair-table", cells, allow, all_pairs, name)


def _regex(item: Item) -> Constraints:
    pattern = codes.read_pattern(item.word(0))
    for name, words in item.groups():
        yield rule("regex", tuple(map(item.cell, words)), pattern, name)


def _automaton(item: Item) -> Constraints:
    moves, accept, start = codes.read_machine(item.word(0), item.size)
    for name, words in item.groups():
        gaps = [at for at, word in enumerate(words) if word == "-"]
        breaks = tuple(at - earlier for earlier, at in enumerate(gaps))
        cells = tuple(item.cell(word) for word in words if word != "-")
        yield rule("automaton", cells, moves, accept, start or None, breaks or None, name)


_OTHERS: dict[str, Callable[[Item], Constraints]] = {
    "Cage": _cage,
    "Whisper": _whisper,
    "Arrow": lambda item: _arrow(item, 0, 1),
    "PillArrow": lambda item: _arrow(item, 1, item.number()),
    "SumLine": _sum_line,
    "GreaterThan": lambda item: [rule("inequality", pair[::-1]) for pair in item.adjacent()],
    "Quad": _quad,
    "ContainAtLeast": lambda item: _contains(item, exactly=False),
    "ContainExact": lambda item: _contains(item, exactly=True),
    "LookAndSay": lambda item: [rule("look-and-say", item.cells(1), item.word(0))],
    "SameValues": _same_values,
    "Indexing": _indexing,
    "EqualSum": _equal_sum,
    "LittleKiller": _little_killer,
    "Sandwich": lambda item: [rule("sandwich", item.number(), **item.line(1))],
    "Diagonal": _diagonal,
    "StrictKropki": lambda item: [rule("non-consecutive"), rule("negative-ratio")],
    "AntiConsecutive": lambda item: [rule("banned-differences", (1,), "never")],
    "Sum": _sum,
    "Pair": lambda item: _pairs(item, all_pairs=False),
    "PairX": lambda item: _pairs(item, all_pairs=True),
    "Binary": lambda item: _pairs(item, all_pairs=False, is_old=True),
    "BinaryX": lambda item: _pairs(item, all_pairs=True, is_old=True),
    "Regex": _regex,
    "NFA": _automaton,
    "SearchPriority": lambda item: (),
}
