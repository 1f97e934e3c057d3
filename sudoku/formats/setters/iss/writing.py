"""Puzzles as ISS text and links. A rule that ISS has no name for is written by its primitives."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote

from sudoku.formats.setters.building import rule as named_rule
from sudoku.formats.setters.iss import codes
from sudoku.formats.setters.iss.arguments import PLACES
from sudoku.formats.setters.iss.items import (
    DOTS,
    FLAGS,
    ON_CELLS,
    OUTSIDE,
    WITH_NUMBER,
    diagonal_from,
)
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.errors import UnsupportedError
from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    LinearSum,
    PairTable,
    Primitive,
)
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Constraint, Rules, default_box
from sudoku.model.variants import (
    alternatives,
    cells,
    counting,
    digit_classes,
    dots,
    generic,
    indexing,
    lines,
    outside,
    sum_lines,
    sums,
)
from sudoku.model.variants.declaration import fields_of
from sudoku.model.variants.machines import Machine

_SITE = "https://sigh.github.io/Interactive-Sudoku-Solver/"
_MOST_WEIGHT = 100
_ONLY_FOR_NINE = ("entropic", "global-entropy", "global-mod", "dutch-flatmates", "windoku")
_ALSO_OF_TWO_CELLS = ("thermometer", "renban", "palindrome", "extra-region", "modular")
_DIAGONALS = {"falling-diagonal": [-1], "rising-diagonal": [1], "diagonal": [-1, 1]}
_INDEXING = {"column-indexer": "C", "row-indexer": "R"}
_NAMES = {
    name: kind for table in (FLAGS, ON_CELLS, WITH_NUMBER, OUTSIDE) for kind, name in table.items()
}


def to_link(puzzle: Puzzle) -> str:
    return f"{_SITE}?q={quote(to_text(puzzle), safe='')}"


def to_text(puzzle: Puzzle) -> str:
    """One line. It begins with the shape, which is how a file of several is cut into puzzles."""
    rules, size = puzzle.rules, puzzle.rules.size
    if size > len(PLACES):
        raise UnsupportedError(f"ISS holds grids of up to 16x16, not {size}x{size}")
    writer = _Writer(rules)
    items = [_item("Shape", f"{size}x{size}"), *writer.regions()]
    try:
        items += [item for rule in rules.constraints for item in writer.rule(rule)]
    except OverflowError:
        raise UnsupportedError("a rule's automaton is too large for ISS") from None
    masks = enumerate(puzzle.masks())
    items += [writer.allowed(cell, mask) for cell, mask in masks if mask != rules.all_digits]
    # Non-consecutive and the negative ratio each wrote the one item that stands for both.
    return "".join(items).replace(".StrictKropki", "", items.count(".StrictKropki") // 2)


def _item(kind: str, *arguments: object) -> str:
    return "~".join([f".{kind}", *map(str, arguments)])


class _Writer:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._size = rules.size

    def regions(self) -> Iterator[str]:
        rules = self._rules
        if rules.box == default_box(rules.size):
            return
        yield ".NoBoxes"
        if rules.boxes and 1 not in (rules.box or ()):
            names = {cell: SYMBOLS[n] for n, box in enumerate(rules.boxes) for cell in box}
            yield _item("Jigsaw", "".join(names.get(c, "Z") for c in range(rules.cell_count)))

    def names(self, some: Iterable[int]) -> list[str]:
        return [f"R{PLACES[cell // self._size]}C{PLACES[cell % self._size]}" for cell in some]

    def allowed(self, cell: int, mask: int) -> str:
        if not mask:  # Two givens for one cell leave it nothing.
            return _item("", *(f"{self.names([cell])[0]}_{digit}" for digit in (1, 2)))
        return _item("", "_".join([*self.names([cell]), *map(str, digits_of(mask))]))

    def rule(self, rule: Constraint) -> list[str]:
        if isinstance(rule, alternatives.AnyOf):
            items = [".Or"]
            for option in rule.options:
                alone = _Writer(Rules(self._size, self._rules.box, self._rules.regions, option))
                items += [".And", *(item for each in option for item in alone.rule(each)), ".End"]
            return [*items, ".End"]
        if named := self._from_tables(rule) or self._on_a_line(rule) or self._on_cells(rule):
            return named
        primitives = [AllDifferent(house.cells) for house in rule.houses(self._rules)]
        items = [self._primitive(each) for each in (*primitives, *rule.primitives(self._rules))]
        # A rule that demands nothing, such as a line of one cell, is kept as the pattern `.*`.
        own = self.names(getattr(rule, "cells", None) or [0])
        return items or [_item("Regex", codes.pattern_word(".*"), *own)]

    def _from_tables(self, rule: Any) -> list[str]:
        """The rules in the reader's tables, where ISS means the same by them."""
        if rule.name in _DIAGONALS:
            return [_item("Diagonal", slope) for slope in _DIAGONALS[rule.name]]
        kind, rules = _NAMES.get(rule.name), self._rules
        has_own_boxes = rules.box != default_box(rules.size) or 1 in rules.box
        if (
            not kind
            or (rule.name in _ONLY_FOR_NINE and self._size != 9)
            or (rule.name in ("disjoint-groups", "region-sum", "windoku") and has_own_boxes)
            or getattr(rule, "groups", None)
            or getattr(rule, "count", None)
            or len(set(own := getattr(rule, "cells", ()))) < len(own)
            or len(own) == 1
            or (len(own) == 2 and rule.name not in _ALSO_OF_TWO_CELLS)
        ):
            return []
        if isinstance(rule, outside.OutsideClue):
            clues = ("", rule.value) if rule.looks_back else (rule.value, "")
            return [_item(kind, self._line(rule), *clues)]
        number = [getattr(rule, fields_of(type(rule))[1].name)] if kind in WITH_NUMBER else []
        return [_item(kind, *number, *self.names(own))]

    def _line(self, rule: sums.Sandwich | outside.OutsideClue) -> str:
        return f"R{PLACES[rule.row - 1]}" if rule.row else f"C{PLACES[(rule.column or 1) - 1]}"

    def _on_a_line(self, rule: Constraint) -> list[str]:
        names, size = self.names(getattr(rule, "cells", None) or ()), self._size
        match rule:
            case sums.Arrow(_, circle) if len(circle) <= (3 if size <= 9 else 1):
                head = ["Arrow"] if len(circle) == 1 else ["PillArrow", str(len(circle))]
                return [_item(*head, *self.names(sorted(circle)), *names)]
            case sums.LittleKiller(diagonal, total) if len(diagonal) > 1:
                ends = [c for c in diagonal if set(diagonal_from(c, size)) == set(diagonal)]
                return [_item("LittleKiller", total, *self.names([end])) for end in ends[:1]]
            case sums.Sandwich(total):
                return [_item("Sandwich", total, self._line(rule))]
            case digit_classes.ParityLine(own) if len(own) == len(set(own)) > 1:
                return [_item("Modular", 2, *names)]
            case lines.Whispers():
                return [_item("Whisper", rule.gap(self._rules), *names)]
            case sum_lines.SumLine(_, total) if total <= 30:
                return [
                    _item("SumLine", total, *([*names[:-1], "LOOP"] if rule.is_loop else names))
                ]
            case generic.Regex(_, pattern):
                return [_item("Regex", codes.pattern_word(pattern), *names)]
            case generic.StateMachine(breaks=breaks, text=text):
                for at in sorted(breaks or (), reverse=True):
                    names.insert(at, "-")
                word = codes.machine_word(rule.machine(self._rules), size)
                return [_item("NFA", word, _group_name(text), *names)]
            case generic.Pairs(all_pairs=all_pairs, text=text):
                pairs = rule.pairs(self._rules)
                key = codes.pair_key(lambda *pair: pair in pairs, size)
                is_reversible = all(pair[::-1] in pairs for pair in pairs)
                kind = "PairX" if all_pairs else "Pair"
                if is_reversible or not all_pairs:
                    return [_item(kind, key, _group_name(text), *names)]
        return []

    def _on_cells(self, rule: Constraint) -> list[str]:
        own: tuple[int, ...] = getattr(rule, "cells", None) or ()
        names = self.names(own)
        match rule:
            case sums.Killer(_, total) if total != 0:
                return [_item("Cage", total or 0, *names)]
            case dots.Difference() | dots.Ratio() | dots.XV() if rule.is_on_a_border(self._rules):
                usual = (
                    k
                    for k, (name, values) in DOTS.items()
                    if rule == named_rule(name, own, *values)
                )
                return [_item(kind, *names) for kind in usual]
            case dots.Inequality() if rule.is_on_a_border(self._rules):
                return [_item("GreaterThan", *names[::-1])]
            case dots.NonConsecutive() | dots.NegativeRatio():
                return self._negative(rule)
            case dots.BannedDifferences((1,), "never"):
                return [".AntiConsecutive"]
            case cells.Quadruple(_, digits) if digits and rule.is_on_a_corner(self._rules):
                return [_item("Quad", *self.names([min(own)]), *digits)]
            case counting.Contains(_, digits, exactly) if digits:
                kind = "ContainExact" if exactly else "ContainAtLeast"
                return [_item(kind, "_".join(map(str, digits)), *names)]
            case counting.LookAndSay(_, clue):
                return [_item("LookAndSay", clue, *dict.fromkeys(names))]
            case counting.SameDigits(groups):
                return [_item("SameValues", len(groups), *self.names(sum(groups, ())))]
            case indexing.Indexer() if rule.name in _INDEXING:
                return [_item("Indexing", _INDEXING[rule.name], *names)]
            case generic.EqualSums(groups):
                return [_item("EqualSum", "~-~".join("~".join(self.names(g)) for g in groups))]
        return []

    def _negative(self, rule: dots.NonConsecutive | dots.NegativeRatio) -> list[str]:
        constraints = self._rules.constraints
        signs = [each for each in constraints if isinstance(each, dots.Difference | dots.Ratio)]
        is_strict = dots.NonConsecutive() in constraints and dots.NegativeRatio() in constraints
        if is_strict and all(map(self._on_cells, signs)):
            return [".StrictKropki"]
        return [".AntiConsecutive"] * (rule == dots.NonConsecutive() and not signs)

    def _primitive(self, primitive: Primitive) -> str:
        match primitive:
            case Allowed(cell, mask):
                return self.allowed(cell, mask)
            case AllDifferent(own):
                return _item("AllDifferent", *self.names(own))
            case PairTable(first, second, table):
                key = codes.pair_key(lambda a, b: table[a - 1] & bit(b), self._size)
                return _item("Pair", key, "", *self.names([first, second]))
            case LinearSum(own, weights, total):
                if max(map(abs, weights)) > _MOST_WEIGHT:
                    raise UnsupportedError(f"ISS holds weights of up to {_MOST_WEIGHT}")
                listed = "" if set(weights) == {1} else "_=_" + "_".join(map(str, weights))
                return _item("Sum", f"{total}{listed}", *self.names(own))
        if not all(primitive.layers):
            return self.allowed(primitive.cells[0], 0)
        word = codes.machine_word(_machine(primitive), self._size)
        return _item("NFA", word, "", *self.names(primitive.cells))


def _group_name(text: str | None) -> str:
    return "_" + quote(text, safe="").replace(".", "%2E").replace("~", "%7E") if text else ""


def _machine(automaton: Automaton) -> Machine:
    """Its states, numbered on through the layers."""
    moves: list[dict[int, int]] = []
    for layer in automaton.layers:
        first = len(moves)
        moves += [{} for _ in range(1 + max(before for before, _, _ in layer))]
        for before, mask, after in layer:
            moves[first + before] |= dict.fromkeys(digits_of(mask), 1 << len(moves) + after)
    return Machine(1, 1 << len(moves), [*moves, {}])
