"""From a user's words for a puzzle to a `Request`."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from math import isqrt
from typing import TypeVar

from sudoku.model.errors import InputError, unknown_name
from sudoku.model.grades import Grade
from sudoku.model.request import Request, Symmetry, Unstated, draws_clues
from sudoku.model.results import Difficulty
from sudoku.model.rules import SIZES
from sudoku.model.variants import rules_for
from sudoku.services.spellings import Box, Clues, Ratings, box_shape, clue_range, rating_range
from sudoku.storage.inputs import Input

Choice = TypeVar("Choice", Symmetry, Difficulty, Grade)

_PATTERN_BLANKS = ".0-_ ·"
_LARGEST_PATTERN_FILE = 65536


def build_request(
    layouts: Collection[str],
    *,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] = (),
    symmetry: str | None = None,
    clues: Clues | None = None,
    difficulty: str | None = None,
    rating: Ratings | None = None,
    technique: str | None = None,
    pattern: str | None = None,
    grade: str | None = None,
    cage_size: Clues | None = None,
) -> Request:
    """`layouts` names the variants that are drawn afresh; `pattern` is a drawing's text."""
    shape = None if box is None else box_shape(box)
    size = size or (shape[0] * shape[1] if shape else None)
    cells = None
    if pattern is not None:
        size, cells = _pattern_cells(pattern, size)
    given = [variants] if isinstance(variants, str) else variants
    names = [_variant_name(name, layouts) for name in given]
    request = Request(
        rules_for(size or 9, shape, [name for name in names if name not in layouts]),
        member_of(Symmetry, "none" if symmetry is None else symmetry),
        None if clues is None else clue_range(clues),
        _ratings(difficulty, None if rating is None else rating_range(rating)),
        technique,
        cells,
        tuple(name for name in layouts if name in names),
        None if grade is None else member_of(Grade, grade),
        None if cage_size is None else clue_range(cage_size),
    )
    is_unstated = symmetry is None or isinstance(symmetry, Unstated)
    if is_unstated and pattern is None and (request.grade or draws_clues(request)):
        return replace(request, symmetry=Symmetry.ROTATIONAL)
    return request


def _variant_name(name: str, layouts: Collection[str]) -> str:
    """The usual spelling of a variant that can be generated."""
    from sudoku.model.variants.catalogue import WHOLE_GRID, rule_named

    kind = rule_named(name)
    usual = kind.name if kind else name.lower()
    if usual in layouts or usual in WHOLE_GRID:
        return usual
    if kind:
        raise InputError(f"{usual} puzzles cannot be generated; these can: {', '.join(layouts)}")
    raise InputError(unknown_name("variant", name, [*layouts, *WHOLE_GRID]))


def quotas_of(given: Mapping[str, int] | Iterable[str]) -> tuple[tuple[Grade, int], ...]:
    """From texts such as `gentle:100`, or from a mapping."""
    texts = [f"{k}:{n}" for k, n in given.items()] if isinstance(given, Mapping) else given
    quotas: dict[Grade, int] = {}
    for text in [texts] if isinstance(texts, str) else texts:
        if not (found := re.fullmatch(r"(\w+): ?([1-9]\d{0,15})", str(text).strip())):
            raise InputError(f"'{text}' is not a grade and a number of puzzles, such as gentle:100")
        if (grade := member_of(Grade, found[1])) in quotas:
            raise InputError(f"the grade {grade} has two quotas")
        quotas[grade] = int(found[2])
    return tuple(quotas.items())


def pattern_in(source: Input) -> str:
    from sudoku.formats.encoding import text_of

    return text_of(source.start(_LARGEST_PATTERN_FILE))


def member_of(kind: type[Choice], name: str) -> Choice:
    try:
        return kind(name)
    except ValueError:
        raise InputError(unknown_name(kind.__name__.lower(), str(name), kind)) from None


def _ratings(
    difficulty: str | None, rating: tuple[float, float] | None
) -> tuple[float, float] | None:
    if difficulty is None:
        return rating
    low, high = member_of(Difficulty, difficulty).ratings
    if rating is None:
        return low, high
    if rating[0] > high or rating[1] < low:
        raise InputError(
            f"{difficulty} puzzles are rated {low:g} to {high:g}, "
            f"so none is rated {rating[0]:g} to {rating[1]:g}"
        )
    return max(low, rating[0]), min(high, rating[1])


def _pattern_cells(text: str, size: int | None) -> tuple[int, frozenset[int]]:
    """The size, and the cells that are drawn with anything but a blank."""
    is_rule = re.compile(r"[-|=\s]*\+[-+|=\s]*").fullmatch
    rows = [row.replace("|", "") for row in text.splitlines() if not (is_rule(row) and "--" in row)]
    marks = "".join("".join(rows).split())
    if not any(mark in _PATTERN_BLANKS for mark in marks):  # Spaces are the blanks.
        size = size or (9 if len(rows) <= 9 else len(rows))
        if len(rows) <= size and all(len(row.rstrip()) <= size for row in rows):
            marks = "".join(row.rstrip().ljust(size) for row in rows).ljust(size * size)
    size = size or (isqrt(len(marks)) if isqrt(len(marks)) ** 2 == len(marks) else 9)
    if len(marks) != size * size or size not in SIZES:
        raise InputError(
            f"the pattern has {len(marks)} cells, and a {size}x{size} grid has {size * size}; "
            "draw a row to a line, with . for a blank and x for a clue"
        )
    return size, frozenset(cell for cell, mark in enumerate(marks) if mark not in _PATTERN_BLANKS)
