"""What the readers of setters' formats have in common."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sudoku.formats.core.repeated_keys import without_repeats
from sudoku.formats.setters import lz_string
from sudoku.model.errors import InputError
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import dots, houses
from sudoku.model.variants.catalogue import RULES

MOST_UNPACKED_CHARACTERS = 2_000_000
MOST_RULES = 10_000

Constraints = Iterable[Constraint]


class DamagedLinkError(InputError):
    def __init__(self, *parts: object) -> None:
        super().__init__(*parts or ["the link is cut off or damaged; copy it again, whole"])


def unpacked_json(payload: str, as_json: Callable[[str], str] = str) -> dict[str, Any]:
    """The object in a payload of lz-string's Base64."""
    try:
        text = lz_string.unpack(payload, MOST_UNPACKED_CHARACTERS)
        data = json.loads(as_json(text), object_pairs_hook=without_repeats)
    except InputError:
        raise
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise DamagedLinkError
    return data


@contextmanager
def reporting_wrong_shapes(program: str) -> Iterator[None]:
    """Turns what goes wrong with JSON of an unexpected shape into a message."""
    try:
        yield
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f"this {program} puzzle lacks the key {str(error)[:30]}") from None
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError):
        raise InputError(f"this {program} puzzle has a value of the wrong kind") from None


def rule(name: str, *arguments: object, **named: object) -> Constraint:
    """The rule with this name in the catalogue."""
    return RULES[name](*arguments, **named)


def unsupported(names: Iterable[str]) -> InputError:
    listed = ", ".join(dict.fromkeys(name if name.isprintable() else repr(name) for name in names))
    return InputError(f"the puzzle uses a rule that sudoku-di does not have: {listed}")


def too_many_rules() -> InputError:
    return InputError(f"the puzzle has more than {MOST_RULES:,} rules")


def rules_with_regions(size: int, regions: Sequence[Sequence[int]]) -> Rules:
    """Regions that are rectangles become boxes. With no regions, each row counts as a box."""
    shapes = tuple(sorted(tuple(sorted(cells)) for cells in regions))
    boxes = [(height, size // height) for height in range(1, size) if size % height == 0]
    box = next((box for box in boxes if not shapes or classic(size, box).boxes == shapes), None)
    return classic(size, box) if box else Rules(size, None, regions)


def with_usual_names(constraints: Iterable[Constraint]) -> list[Constraint]:
    """The same rules under their usual names, where a format has to spell them otherwise."""
    rules = list(islice(constraints, MOST_RULES + 1))
    if len(rules) > MOST_RULES:
        raise too_many_rules()
    diagonals = (houses.FallingDiagonal(), houses.RisingDiagonal())
    usual: dict[Constraint, Constraint] = {
        dots.BannedDifferences((1,)): dots.NonConsecutive(),
        dots.BannedRatios((2,)): dots.NegativeRatio(),
        dots.BannedSums((5, 10)): dots.NegativeXV(),
    }
    if all(each in rules for each in diagonals):
        usual |= dict.fromkeys(diagonals, houses.Diagonal())
    if not any(isinstance(rule, dots.Difference | dots.Ratio) for rule in rules):
        usual[dots.BannedDifferences((1,), "never")] = dots.NonConsecutive()
    return [usual.get(rule, rule) for rule in rules]
