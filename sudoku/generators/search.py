"""The operations that all generators share: carving, and adding or removing clues."""

from collections.abc import Iterable, Iterator
from itertools import count

from sudoku.generators.filling import random_solution
from sudoku.generators.goal import Goal, Trial
from sudoku.generators.verdicts import Group, Verdicts
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.digits import Grid, grid_of
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.messages import Message, Option, joined
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, Request
from sudoku.model.rules import Rules, classic
from sudoku.ports import Rater, Solver

_SINGLES, _LOCKED = 2.3, 2.8
"""The highest ratings of singles, and of locked candidates (pointing and claiming)."""
_LARGEST_BATCH = 256
_RARE_CLUES, _RARE_RATING = 19, 9.3
"""On classic 9x9, chance all but never gives so few clues, or so high a rating."""

WAIT_LONGER = Message("give a longer ", Option("timeout"))


def is_large(rules: Rules) -> bool:
    """Whether proofs of uniqueness near a minimal puzzle take too long to make one by one."""
    return rules.size > (12 if rules.is_classic else 9)


def with_clues(puzzle: Puzzle, cells: Iterable[int], digits: Grid | None) -> Puzzle:
    """The puzzle with these cells copied from a grid, or cleared if there is none."""
    givens = list(puzzle.givens)
    for cell in cells:
        givens[cell] = 0 if digits is None else digits[cell]
    return Puzzle(puzzle.rules, tuple(givens))


class PuzzleSearch:
    """The search for one puzzle: its request, solver, rater, random numbers and time limit."""

    def __init__(
        self, request: Request, solver: Solver, rater: Rater, chance: Chance, budget: Budget
    ) -> None:
        self.request, self.rules, self.chance = request, request.rules, chance
        self.meter = budget.start()
        self.goal = Goal(request, rater, self.meter)
        self.verdicts = Verdicts(solver, self.meter)
        self.groups = request.symmetry.groups(self.rules.size)
        self.large = is_large(self.rules)
        # The highest rating that is quick enough to try after every clue. On a large grid that
        # leaves out the techniques for variant rules.
        self.quick_ceiling = _SINGLES if self.large and not self.rules.houses_only else _LOCKED
        self._solver, self._rater = solver, rater

    def first_hit(self, trials: Iterable[Trial], advice: str | None = None) -> Generated:
        """The first trial that meets the whole request. `trials` must never run out.

        `advice` is what to do if the time runs out first.
        """
        try:
            return next(trial for trial in trials if trial.hit).result()
        except OutOfBudgetError as error:
            parts = "the time ran out", self.goal.nearest_miss(), advice or self._usual_advice()
            raise OutOfBudgetError(joined("; ", filter(None, parts))) from error

    def _usual_advice(self) -> Message | None:
        is_rare = self.goal.most <= _RARE_CLUES or self.goal.low >= _RARE_RATING
        if is_rare and self.rules == classic() and self.request.pattern is None:
            return Message("use ", Option("generator.algorithm", "vicinity"), ", or ", WAIT_LONGER)
        return None

    def deduce(self, puzzle: Puzzle, ceiling: float) -> Position | None:
        """How far the techniques get that are rated within both `ceiling` and the request."""
        self.meter.spend()
        return self._rater.deduce(puzzle, min(ceiling, self.goal.high))

    def clue_groups(self, puzzle: Puzzle) -> list[Group]:
        return [group for group in self.groups if puzzle.givens[group[0]]]

    def blank_groups(self, puzzle: Puzzle) -> list[Group]:
        return [group for group in self.groups if not puzzle.givens[group[0]]]

    def stuck_group(self, position: Position, among: int) -> Group:
        """Among a few groups that logic has not filled, the one with the most candidates left."""
        masks = position.masks
        stuck = [group for group in self.groups if any(masks[cell] for cell in group)]
        few = [self.chance.choice(stuck) for _ in range(among)]
        return max(few, key=lambda group: sum(masks[cell].bit_count() for cell in group))

    def random_solution(self, chance: Chance) -> Grid:
        return random_solution(self.rules, self.verdicts, chance, self.meter)

    def drafts(self) -> Iterator[tuple[Puzzle, Grid]]:
        """Carved puzzles with their solutions, without end. Made in batches if the solver can."""
        seed, made = str(self.chance.word()), 0
        # Batches are carved until minimal. A solver without them must give the same puzzles.
        shortcut = self.rules == classic() and self.goal.fewest <= self.rules.cell_count // 2
        fewest = 0 if shortcut else self.goal.fewest
        while shortcut:
            indexes = range(made, made + min(made + 1, _LARGEST_BATCH))
            batch = self._solver.carve_batch(self.rules, self.groups, seed, indexes)
            if batch is None:
                break
            for puzzle, solution in zip(
                batch.puzzles.split(), batch.solutions.split(), strict=True
            ):
                yield Puzzle(self.rules, grid_of(puzzle)), grid_of(solution)
            made = indexes.stop
        for index in count(made):
            chance = Chance.for_puzzle(seed, index)
            grid = self.random_solution(chance)
            yield self.carve(Puzzle(self.rules, grid), chance.shuffled(self.groups), fewest), grid

    def carve(
        self,
        puzzle: Puzzle,
        order: Iterable[Group],
        fewest: int,
        ceiling: float | None = None,
        persist: bool = True,
    ) -> Puzzle:
        """Clear groups in this order while the solution stays unique.

        With a `ceiling`, and always on a large grid, a puzzle counts as unique if logic solves it.
        """
        if ceiling is None and self.large:
            ceiling = self.quick_ceiling
        for group in order:
            if puzzle.givens[group[0]] and puzzle.clue_count - len(group) >= fewest:
                smaller = self._without(puzzle, group, ceiling)
                if smaller is None and not persist:
                    break
                puzzle = smaller or puzzle
        return puzzle

    def adjust(self, trial: Trial) -> Trial:
        """A carved puzzle, brought as near to the goal as adding and clearing clues can."""
        technique, used = self.request.technique, trial.rating.techniques if trial.rating else ()
        if trial.too_hard and technique is not None and used and technique not in used:
            return trial  # More clues seldom make a solve need a technique that it did not use.
        eased = self.add_clues(trial)
        unfinished = self.large or (trial.too_hard and eased.hit)
        return self.remove_clues(eased) if unfinished else eased

    def add_clues(self, trial: Trial) -> Trial:
        """Add clues while it is too hard or has too few, but none that makes it too easy."""
        if not trial.too_hard and trial.excess_clues >= 0:
            return trial
        groups = self.chance.shuffled(self.blank_groups(trial.puzzle))
        if trial.too_hard and (stuck := self.deduce(trial.puzzle, self.quick_ceiling)):
            groups.sort(key=lambda group: all(stuck.digits[cell] for cell in group))
        for group in groups:
            if trial.puzzle.clue_count + len(group) <= self.goal.most:
                fuller = with_clues(trial.puzzle, group, trial.solution)
                eased = self.goal.judge(fuller, trial.solution)
                trial = eased if eased.shortfall <= trial.shortfall else trial
                if not trial.too_hard and trial.excess_clues >= 0:
                    break
        return trial

    def remove_clues(self, trial: Trial, few_enough: int = 0) -> Trial:
        """Clear each group that leaves it unique and no further from the goal.

        On a large grid each proof is slower than the last, so it stops at the goal. So it does
        on any grid once the clues are `few_enough`.
        """
        for group in self.chance.shuffled(self.clue_groups(trial.puzzle)):
            if trial.hit and (self.large or trial.puzzle.clue_count <= few_enough):
                break
            if trial.puzzle.clue_count - len(group) < self.goal.fewest:
                continue
            if smaller := self.verdicts.without(trial.puzzle, group):
                sparser = self.goal.judge(smaller, trial.solution)
                if sparser.distance <= trial.distance and sparser.too_hard <= trial.too_hard:
                    trial = sparser
        return trial

    def _without(self, puzzle: Puzzle, group: Group, ceiling: float | None) -> Puzzle | None:
        if ceiling is None:
            return self.verdicts.without(puzzle, group)
        smaller = with_clues(puzzle, group, None)
        position = self.deduce(smaller, ceiling)
        return smaller if position is not None and position.solved else None
