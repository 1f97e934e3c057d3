"""Requests that no puzzle can meet. Only what is proved is refused; the rest gets its budget."""

from collections.abc import Iterable
from itertools import combinations

from sudoku.model.errors import InputError
from sudoku.model.grades import Grade, Level
from sudoku.model.messages import Option
from sudoku.model.primitives import AllDifferent
from sudoku.model.request import Request, Symmetry, level_of
from sudoku.model.results import TOP_OF_SCALE
from sudoku.model.rules import Rules

FEWEST_CLUES = {(2, 2): 4, (2, 3): 8, (3, 3): 17}
"""By the sides of a classic grid's boxes. Each was settled by exhaustive search."""

HARDEST_4X4 = 1.2
"""The highest rating of any classic 4x4 puzzle. A test rates every one of them."""

LARGEST_DRAWN = 9
"""On a larger grid with few givens, one verdict of a solver can take minutes."""

_LOW_RATINGS = (1.0, 1.2, 1.5, 1.7, 1.9, 2.0, 2.3, 2.5, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8, 4.0)
"""The scale has no other value up to 4.0."""


def check_possible(request: Request) -> None:
    """Raise `InputError`, with the reason, if it is known that no puzzle meets the request."""
    if request.pattern is not None:
        _check_pattern(request, request.pattern)
    if level := level_of(request):
        _check_level(request, level)
    _check_clues(request)
    if request.rating is not None or request.grade is not None:
        check_rating(request, *rating_range(request))


def check_drawable(request: Request) -> None:
    """Like `check_possible`, for what is known before cages, lines or signs are drawn."""
    size = request.rules.size
    if size > LARGEST_DRAWN:
        raise InputError(
            f"cages, lines and signs are drawn to order on grids up to "
            f"{LARGEST_DRAWN}x{LARGEST_DRAWN}, not {size}x{size}"
        )
    if request.cage_size and "killer" not in request.layouts:
        raise InputError(
            Option("cage_size"), " is for a killer; add ", Option("variants", "killer")
        )
    if "killer" in request.layouts and request.grade and _stated_clues(request)[0]:
        raise InputError(
            "a graded killer has no givens; leave out ",
            Option("clues" if request.pattern is None else "pattern"),
        )
    if request.cage_size:
        _check_cages(request, *request.cage_size)


def _check_cages(request: Request, smallest: int, largest: int) -> None:
    size, cells, asked = request.rules.size, request.rules.cell_count, _span(smallest, largest)
    if smallest > size or largest < 1:
        raise InputError(f"a cage repeats no digit, so it has 1 to {size} cells, not {asked}")
    if largest == 1:
        raise InputError("a cage of one cell is only a given; allow larger ones, as in 1-3")
    sizes = range(max(smallest, 1), min(largest, size) + 1)
    if not any(count * sizes[0] <= cells <= count * sizes[-1] for count in range(cells + 1)):
        raise InputError(f"cages of {asked} cells cannot cover {cells} cells; give a wider range")
    turns = {Symmetry.ROTATIONAL: 2, Symmetry.QUARTER_TURN: 4}.get(request.symmetry)
    if turns and size % 2 and not any(each % turns == 1 for each in sizes):
        raise InputError(
            f"with {request.symmetry} symmetry the cage in the centre has 1, {1 + turns} or "
            f"{1 + 2 * turns} cells, not {asked}; give a wider range, or ",
            Option("symmetry", "none"),
        )


def clue_range(request: Request) -> tuple[int, int]:
    """The fewest and the most clues that the request allows."""
    low, high = _stated_clues(request)
    level = level_of(request)
    fewest, most = level.clues if level and level.clues else (low, high)
    return max(low, fewest), min(high, most)


def rating_range(request: Request) -> tuple[float, float]:
    """The lowest and the highest rating that the request allows, its technique aside."""
    low, high = request.rating or (0.0, TOP_OF_SCALE)
    level = level_of(request)
    lowest, highest = level.ratings if level else (low, high)
    return max(low, lowest), min(high, highest)


def _stated_clues(request: Request) -> tuple[int, int]:
    if request.pattern is not None:
        return len(request.pattern), len(request.pattern)
    return request.clues or (0, request.rules.cell_count)


def clue_counts(groups: Iterable[tuple[int, ...]]) -> list[int]:
    """The numbers of clues that whole groups can add up to."""
    sums = 1
    for group in groups:
        sums |= sums << len(group)
    return [count for count in range(sums.bit_length()) if sums >> count & 1]


def digits_are_interchangeable(rules: Rules) -> bool:
    """Whether the rules only keep equal digits apart, so that relabelling keeps a solution."""
    return all(isinstance(primitive, AllDifferent) for primitive in rules.primitives)


def check_rating(request: Request, low: float, high: float) -> None:
    """Raise `InputError` if no puzzle of this grid and clue count has a rating in the range."""
    rules = request.rules
    if low > high:
        raise InputError(f"the rating range {low:g}-{high:g} is empty; put the lower end first")
    if high < _LOW_RATINGS[0]:
        raise InputError(f"the rating scale starts at {_LOW_RATINGS[0]}; ask for a higher rating")
    if rules.houses_only and high < 4 and not any(low <= each <= high for each in _LOW_RATINGS):
        below = max(each for each in _LOW_RATINGS if each < low)
        above = min(each for each in _LOW_RATINGS if each > high)
        raise InputError(f"the scale has no rating between {below} and {above}; widen the range")
    if rules.is_classic and rules.box == (2, 2) and low > HARDEST_4X4:
        raise InputError(
            f"singles solve every 4x4 puzzle, so none is rated above {HARDEST_4X4}; "
            "ask for an easier puzzle or a larger size"
        )
    if rules.cell_count - clue_range(request)[0] < 4 and low > _LOW_RATINGS[0]:
        raise InputError(
            "with fewer than 4 blanks each digit is the last of its row or column, "
            "which is rated 1.0; ask for fewer clues"
        )


def _check_level(request: Request, level: Level) -> None:
    rules, grade = request.rules, request.grade
    if rules.is_classic and rules.box == (2, 2) and level.ratings[0] > HARDEST_4X4:
        raise InputError(
            f"singles solve every 4x4 puzzle, so none is {grade}; ask for ",
            Option("grade", Grade.MODERATE.value),
            " or a larger size",
        )
    for verb, allowed, asked in (
        ("have {} clues", level.clues, _stated_clues(request)),
        ("are rated {}", level.ratings, request.rating),
    ):
        if allowed and asked and (asked[0] > allowed[1] or asked[1] < allowed[0]):
            raise InputError(
                f"{grade} {rules.size}x{rules.size} puzzles {verb.format(_span(*allowed))}, "
                f"not {_span(*asked)}; ask for only one of the two"
            )
    if level.clue_in_every_box and request.pattern is not None:
        for box in rules.houses[: rules.size]:
            if request.pattern.isdisjoint(box.cells):
                raise InputError(
                    f"a {grade} puzzle has no empty box, and the pattern leaves {box.name} empty"
                )


def _span(low: float, high: float) -> str:
    return f"{low:g}" if low == high else f"{low:g} to {high:g}"


def _check_clues(request: Request) -> None:
    rules, (low, high) = request.rules, clue_range(request)
    grid = f"{rules.size}x{rules.size}"
    if low > high:
        raise InputError(f"the clue range {low}-{high} is empty; put the lower end first")
    if low > rules.cell_count:
        raise InputError(
            f"a {grid} grid has only {rules.cell_count} cells, too few for {low} clues"
        )
    fewest = _proved_minimum(rules)
    if high < fewest:
        raise InputError(
            f"no classic {grid} puzzle with {high} clues has exactly one solution; "
            f"the proved minimum is {fewest}"
        )
    if high < rules.size - 1 and digits_are_interchangeable(rules):
        raise InputError(
            f"{high} clues leave out two digits, which could swap places in any solution; "
            f"a {grid} puzzle needs at least {rules.size - 1}"
        )
    if request.pattern is not None or request.symmetry is Symmetry.NONE:
        return
    counts = [
        count for count in clue_counts(request.symmetry.groups(rules.size)) if count >= fewest
    ]
    if not any(low <= count <= high for count in counts):
        nearest = [count for count in counts if count < low][-1:]
        nearest += [count for count in counts if count > high][:1]
        raise InputError(
            f"{request.symmetry} symmetry cannot give {_span(low, high)} clues on a {grid} grid; "
            f"try {' or '.join(map(str, nearest))}"
        )


def _proved_minimum(rules: Rules) -> int:
    if not rules.is_classic or rules.box is None:
        return 0
    return FEWEST_CLUES.get((min(rules.box), max(rules.box)), 0)


def _check_pattern(request: Request, pattern: frozenset[int]) -> None:
    rules = request.rules
    if not all(0 <= cell < rules.cell_count for cell in pattern):
        raise InputError(f"the pattern does not fit a {rules.size}x{rules.size} grid")
    if request.clues is not None and not request.clues[0] <= len(pattern) <= request.clues[1]:
        raise InputError(
            f"the pattern has {len(pattern)} clues, which ", Option("clues"), " rules out"
        )
    for group in request.symmetry.groups(rules.size):
        if pattern.intersection(group) and not pattern.issuperset(group):
            clue, blank = min(pattern.intersection(group)), min(set(group) - pattern)
            raise InputError(
                f"the pattern lacks {request.symmetry} symmetry: "
                f"{rules.cell_name(clue)} is a clue and {rules.cell_name(blank)} is not"
            )
    if digits_are_interchangeable(rules):
        _check_empty_lines(rules, pattern, "row", "band")
        _check_empty_lines(rules, pattern, "column", "stack")


def _check_empty_lines(rules: Rules, pattern: frozenset[int], kind: str, block: str) -> None:
    """Two empty lines whose exchange keeps the rules give every solution a second one."""
    lines = [house.cells for house in rules.houses if house.kind == kind]
    empty = [number for number, cells in enumerate(lines) if pattern.isdisjoint(cells)]
    groups = {frozenset(each.cells) for each in rules.primitives if isinstance(each, AllDifferent)}
    for first, second in combinations(empty, 2):
        swap = dict(zip(lines[first] + lines[second], lines[second] + lines[first], strict=True))
        if all(frozenset(swap.get(cell, cell) for cell in group) in groups for group in groups):
            raise InputError(
                f"the pattern leaves {kind}s {first + 1} and {second + 1} empty in one {block}, "
                "so they could swap places in any solution; put a clue in one of them"
            )
