"""Is a puzzle proper, and is the player's progress right?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sudoku.model.budget import Budget, Meter
from sudoku.model.digits import bit
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Item, Record, one_by_one
from sudoku.model.results import Outcome, Status
from sudoku.model.rules import Constraint, Rules
from sudoku.ports import Solver
from sudoku.services.blame import Blame, fewest_to_blame
from sudoku.services.progress import Mistakes, cells_to_give_up, find_mistakes, settle


class Suspect(NamedTuple):
    """A clue without which an unsolvable puzzle is solvable."""

    cell: int
    repairs: tuple[int, ...]
    """The digits, 0 for blank, that give exactly one solution in its place."""


@dataclass(frozen=True)
class Findings:
    """What a check found. Each field beyond `status` is filled where it applies."""

    record: Record
    status: Status = Status.UNKNOWN
    mistakes: Mistakes = field(default_factory=Mistakes)
    progress_checked: bool = False
    spare: tuple[int, ...] | None = None
    """Of a unique puzzle, the clues that it would stay unique without, one at a time."""
    spare_rules: tuple[Constraint, ...] | None = None
    """Likewise, the further rules that it would keep its one solution without."""
    differing: tuple[int, ...] = ()
    """The cells where two solutions differ."""
    suspects: tuple[Suspect, ...] = ()
    culprits: tuple[int, ...] = ()
    """Where no one clue is to blame, some whose removal together makes the puzzle solvable."""
    fewest: Blame | None = None
    """The culprits again, once they are known to be as few as can be."""
    suspect_rules: tuple[Constraint, ...] = ()
    """Each further rule, such as a cage, without which an unsolvable puzzle is solvable."""
    complete: bool = False
    """False if the time ran out first."""

    @property
    def minimal(self) -> bool | None:
        return None if self.spare is None else not self.spare


class CheckingService:
    """Checks puzzles and progress, and gives away no digit of a solution."""

    def __init__(self, solver: Solver, timeout: float) -> None:
        self._solver = solver
        self._budget = Budget(timeout or None)

    def check(self, record: Record) -> Findings:
        """Everything that can be found out in the time allowed."""
        record = record.as_game()
        findings = Findings(record)
        try:
            for findings in self._investigate(record, self._budget.start()):  # noqa: B007
                pass
        except OutOfBudgetError:
            return findings
        return replace(findings, complete=True)

    def check_all(self, items: Iterable[Item]) -> Iterator[Findings | Invalid]:
        for item in items:
            if isinstance(item, Invalid):
                yield item
            else:
                yield from map(self.check, one_by_one(item))

    def _investigate(self, record: Record, meter: Meter) -> Iterator[Findings]:
        """Ever fuller findings, the most urgent first."""
        puzzle = record.puzzle
        outcome = settle(puzzle, self._solver, meter)
        yield (findings := Findings(record, outcome.status(), differing=_differing(outcome)))
        if findings.status is Status.NONE:
            suspects = tuple(self._suspects(puzzle, meter))
            culprits = () if suspects else self._culprits(puzzle, meter)
            yield (findings := replace(findings, suspects=suspects, culprits=culprits))
            if culprits and (fewest := fewest_to_blame(puzzle, self._solver, meter, culprits)):
                yield (findings := replace(findings, culprits=fewest.cells, fewest=fewest))
            if not puzzle.clashes():
                yield replace(findings, suspect_rules=tuple(self._suspect_rules(puzzle, meter)))
            return
        mistakes = find_mistakes(record, outcome, self._solver, meter)
        yield (findings := replace(findings, mistakes=mistakes, progress_checked=True))
        if findings.status is Status.UNIQUE:
            spare = (c for c in _clues(puzzle) if self._count(puzzle.with_digit(c, 0), meter) == 1)
            yield (findings := replace(findings, spare=tuple(spare)))
            spare_rules = self._spare_rules(puzzle, outcome, meter)
            yield replace(findings, spare_rules=tuple(spare_rules))

    def _spare_rules(self, puzzle: Puzzle, only: Outcome, meter: Meter) -> Iterator[Constraint]:
        # Under a negative rule, taking a dot away forbids what it demanded. Another solution
        # may then be the only one, so the solutions are compared and not just counted.
        for rule in puzzle.rules.constraints:
            if settle(_without(puzzle, rule), self._solver, meter).solutions == only.solutions:
                yield rule

    def _suspects(self, puzzle: Puzzle, meter: Meter) -> Iterator[Suspect]:
        for cell in _clues(puzzle):
            if self._count(puzzle.with_digit(cell, 0), meter):
                digits = range(puzzle.rules.size + 1)
                repairs = (d for d in digits if self._count(puzzle.with_digit(cell, d), meter) == 1)
                yield Suspect(cell, tuple(repairs))

    def _suspect_rules(self, puzzle: Puzzle, meter: Meter) -> Iterator[Constraint]:
        for suspect in puzzle.rules.constraints:
            if settle(_without(puzzle, suspect), self._solver, meter, limit=1).found:
                yield suspect

    def _culprits(self, puzzle: Puzzle, meter: Meter) -> tuple[int, ...]:
        bare = replace(puzzle, givens=(0,) * puzzle.rules.cell_count)
        if not self._count(bare, meter):
            return ()
        clashing = {cell for clash in puzzle.clashes() for cell in clash[:2]}
        trusted_first = sorted(_clues(puzzle), key=clashing.__contains__)
        claims = {cell: bit(puzzle.givens[cell]) for cell in trusted_first}
        return tuple(sorted(cells_to_give_up(bare, claims, self._solver, meter)))

    def _count(self, puzzle: Puzzle, meter: Meter) -> int:
        return settle(puzzle, self._solver, meter).found


def _without(puzzle: Puzzle, rule: Constraint) -> Puzzle:
    rules = puzzle.rules
    others = [each for each in rules.constraints if each is not rule]
    return replace(puzzle, rules=Rules(rules.size, rules.box, rules.regions, others))


def _clues(puzzle: Puzzle) -> list[int]:
    return [cell for cell, digit in enumerate(puzzle.givens) if digit]


def _differing(outcome: Outcome) -> tuple[int, ...]:
    columns = zip(*outcome.solutions, strict=True)
    return tuple(cell for cell, digits in enumerate(columns) if len(set(digits)) > 1)
