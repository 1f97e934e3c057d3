"""The `vicinity` generator."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from sudoku import native
from sudoku.equivalence.forms import canonical_lines
from sudoku.generators.goal import Trial
from sudoku.generators.hardness import resistance
from sudoku.generators.neighbours import Neighbours
from sudoku.generators.search import WAIT_LONGER, PuzzleSearch, with_clues
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.chance import Chance
from sudoku.model.digits import Grid, grid_of
from sudoku.model.errors import ConfigError, UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, Request
from sudoku.model.rules import classic
from sudoku.ports import Generator, Rater, Solver

Found = tuple[Puzzle, Grid]
"""A puzzle and its solution."""

_PATTERNS, _FORCING_CHAINS = 4.4, 8.0
"""The ratings at which the quick patterns end, and past which signs of hardness lead the way."""
_CLUES_PER_STEP = 8
"""So many of a puzzle's clues are each tried elsewhere. More gain less than moving on does."""
_MANY_STARTS = 127
_MOST_NEIGHBOURS = 64
_MOST_REMEMBERED = 200_000
_RATING_WEIGHT = 0.1
"""What one point of rating is worth, in the units of `resistance`."""
_CLUE_BONUS, _ENOUGH_CLUES = 0.02, 23
"""Few clues make a puzzle look harder than it is. So each clue earns a bonus, up to so many."""


@dataclass(frozen=True)
class VicinityGenerator(Generator):
    """Walks from neighbour to neighbour towards the rarest puzzles: 17 clues, or the hardest."""

    solver: Solver
    rater: Rater
    pool: int
    """The most puzzles that wait for a visit."""
    restart: int
    """A walk ends after so many steps in a row come no nearer. Each later walk gets more."""

    name = "vicinity"

    def __post_init__(self) -> None:
        for setting in ("pool", "restart"):
            if getattr(self, setting) < 1:
                raise ConfigError(f"generator.vicinity.{setting} must be at least 1")

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        search = PuzzleSearch(request, self.solver, self.rater, chance, budget)
        if search.goal.needs_nesting and not native.available("nested"):
            raise UnsupportedError(
                "only the compiled core can rate so hard a puzzle; "
                "install again with a C++ compiler, or ask for an easier one"
            )
        return search.first_hit(self._walks(search), WAIT_LONGER)

    def _walks(self, search: PuzzleSearch) -> Iterator[Trial]:
        drafts, patience = search.drafts(), self.restart
        while True:
            yield from _Walk(search, self.pool).trials(drafts, patience)
            patience += 1 + patience // 4


class _Waiting(NamedTuple):
    """A puzzle in the pool. The fields are in the order that decides which is visited next."""

    clues: int
    """Any number that the request allows counts as the highest of them."""
    cost: float
    is_judged: bool
    """Until it is, its cost assumes the rating of the puzzle that led to it."""
    age: int
    """It counts down, so the newest is first."""
    promise: float
    """How hard it looks, where that matters."""
    found: Found
    miss: float
    """How far its rating is from the request."""


class _Walk:
    """A best-first search. Among equals it takes the newest, which leads away from dead ends."""

    def __init__(self, search: PuzzleSearch, pool_size: int) -> None:
        self._search, self._chance, self._pool_size = search, search.chance, pool_size
        self._neighbours = Neighbours(search)
        self._is_standard = search.rules == classic()
        self._seeks_hardness = search.goal.low >= _FORCING_CHAINS and not search.large
        self._pool: list[_Waiting] = []
        self._ages = count(0, -1)
        self._seen: set[bytes] = set()

    def trials(self, drafts: Iterator[Found], patience: int) -> Iterator[Trial]:
        """Each puzzle as it is judged, until `patience` steps in a row come no nearer."""
        search = self._search
        # Picking the start from many pays only where carving is quick and rating slow.
        starts = _MANY_STARTS if self._seeks_hardness and self._is_standard else 1
        self._offer(list(islice(drafts, starts)), search.goal.low)
        nearest, idle = float("inf"), 0
        while self._pool and idle < patience:
            best = self._pool.pop(0)
            if best.is_judged:
                self._offer(self._step(*best.found), best.miss)
                idle += 1
                continue
            trial = search.adjust(search.goal.judge(*best.found))
            yield trial
            if trial.distance < nearest:
                nearest, idle = trial.distance, 0
            miss = trial.too_hard + trial.shortfall
            self._keep((trial.puzzle, trial.solution), best.promise, miss, is_judged=True)

    def _step(self, puzzle: Puzzle, solution: Grid) -> list[Found]:
        """The neighbours that are new to this walk."""
        # A moved clue on a large grid would need a proof that may take minutes.
        moved = [] if self._search.large else self._moved(puzzle)
        return moved or self._exchanged(puzzle, solution)

    def _moved(self, puzzle: Puzzle) -> list[Found]:
        """One clue out and any one in, which may change the solution. Then spare clues go."""
        lifted = self._chance.shuffled(self._search.clue_groups(puzzle))[:_CLUES_PER_STEP]
        unique = self._neighbours.moved(str(puzzle).encode(), lifted)
        lines = self._unseen(self._chance.shuffled(unique)[:_MOST_NEIGHBOURS])
        origins = dict(zip(self._neighbours.minimised(lines), lines, strict=True))
        unchanged = [line for line in origins if line in lines]
        smaller = self._unseen([line for line in origins if line not in lines])
        return [
            (Puzzle(puzzle.rules, grid_of(line)), grid_of(unique[origins[line]]))
            for line in unchanged + smaller
        ]

    def _exchanged(self, puzzle: Puzzle, solution: Grid) -> list[Found]:
        """Two clues in from the solution, and out with any old ones that those make spare."""
        search = self._search
        added = self._chance.shuffled(search.blank_groups(puzzle))[:2]
        order = self._chance.shuffled(search.clue_groups(puzzle)) + added
        fuller = with_clues(puzzle, sum(added, ()), solution)
        carved = search.carve(fuller, order, search.goal.fewest)
        is_new = carved != puzzle and self._unseen([str(carved).encode()])
        return [(carved, solution)] if is_new else []

    def _unseen(self, lines: list[bytes]) -> list[bytes]:
        """The lines that the walk has not met, nor on classic 9x9 their disguises. Now it has."""
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen.clear()
        forms = lines
        if lines and self._is_standard:
            forms = canonical_lines(classic(), b"\n".join(lines) + b"\n").split()
        new = {f: line for f, line in zip(forms, lines, strict=True) if f not in self._seen}
        self._seen.update(new)
        return list(new.values())

    def _offer(self, puzzles: list[Found], miss: float) -> None:
        for found in puzzles:
            self._keep(found, self._promise(found[0]), miss, is_judged=False)

    def _keep(self, found: Found, promise: float, miss: float, is_judged: bool) -> None:
        clues = max(found[0].clue_count, self._search.goal.most)
        cost = _RATING_WEIGHT * miss - promise
        insort(self._pool, _Waiting(clues, cost, is_judged, next(self._ages), promise, found, miss))
        del self._pool[self._pool_size :]

    def _promise(self, puzzle: Puzzle) -> float:
        stuck = self._search.deduce(puzzle, _PATTERNS) if self._seeks_hardness else None
        if stuck is None or stuck.solved:
            return 0.0
        return resistance(stuck) + _CLUE_BONUS * min(puzzle.clue_count, _ENOUGH_CLUES)
