"""The `genetic` generator."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, starmap

from sudoku.generators.breeding import Breeder, Child
from sudoku.generators.goal import Trial
from sudoku.generators.hardness import openness
from sudoku.generators.search import PuzzleSearch
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.chance import Chance
from sudoku.model.digits import Grid
from sudoku.model.errors import ConfigError
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, Request
from sudoku.model.rules import classic
from sudoku.ports import Generator, Rater, Solver

_PATTERNS, _CHAINS = 4.4, 6.5
"""The ratings at which the quick patterns end, and at which chains begin."""
_PROMISE_WEIGHT = 0.005
_MANY_FOUNDERS = 127
_FIRST_PATIENCE = 4
_MOST_REMEMBERED = 200_000


@dataclass(frozen=True)
class GeneticGenerator(Generator):
    """Breeds a population of puzzles towards rare targets: very hard, or very few clues."""

    solver: Solver
    rater: Rater
    population: int
    tournament: int
    """A parent is the fittest of so many, drawn at random."""
    crossover: float
    """The share of *litters* (children bred at one time) with two parents. Others are mutants."""
    mutations: int
    """How many of the parent's clues are each tried elsewhere, for one litter."""
    litter: int
    """The most children of one litter that are judged."""
    lifespan: int
    """A parent is dropped after this many litters, so the population cannot stall on it."""

    name = "genetic"

    def __post_init__(self) -> None:
        for setting in ("population", "tournament", "mutations", "litter", "lifespan"):
            if getattr(self, setting) < 1:
                raise ConfigError(f"generator.genetic.{setting} must be at least 1")
        if not 0 <= self.crossover <= 1:
            raise ConfigError("generator.genetic.crossover must be from 0 to 1")

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        search = PuzzleSearch(request, self.solver, self.rater, chance, budget)
        return search.first_hit(_Evolution(self, search).children())


class _Member:
    def __init__(self, trial: Trial, cost: float) -> None:
        self.trial = trial
        self.cost = cost
        """The lower, the fitter."""
        self.litters = 0


class _Evolution:
    def __init__(self, settings: GeneticGenerator, search: PuzzleSearch) -> None:
        self._settings, self._search, self._chance = settings, search, search.chance
        self._breeder = Breeder(search)
        self._wants_chains = search.goal.low >= _CHAINS
        self._members: list[_Member] = []
        """The fittest first; among equals, the youngest."""
        self._seen: set[Grid] = set()

    def children(self) -> Iterator[Trial]:
        """Each child as it is judged. When they stop improving, a new population starts."""
        drafts = self._search.drafts()
        # Picking the first parents from many pays only where carving is quick and rating slow.
        founders = _MANY_FOUNDERS if self._wants_chains and self._search.rules == classic() else 2
        patience = _FIRST_PATIENCE if self._wants_chains else self._settings.population
        while True:
            self._members.clear()
            for founder in self._most_promising(list(islice(drafts, founders)), 3):
                self._admit(*founder)
            yield from self._descendants(patience)
            patience += 1 + patience // 4

    def _descendants(self, patience: int) -> Iterator[Trial]:
        """Children, until `patience` litters in a row come no nearer to the goal.

        For an empty litter it yields the mother again.
        """
        nearest, idle = float("inf"), 0
        while self._members and idle < patience:
            mother = self._selected()
            litter = self._most_promising(self._litter(mother), self._settings.litter)
            idle += 1
            for trial in starmap(self._admit, litter) if litter else [mother.trial]:
                if trial.distance < nearest:
                    nearest, idle = trial.distance, 0
                yield trial

    def _admit(self, child: Child, promise: int) -> Trial:
        trial = self._search.adjust(self._search.goal.judge(*child))
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen.clear()
        self._seen.add(child[0].givens)
        self._members.insert(0, _Member(trial, trial.distance - _PROMISE_WEIGHT * promise))
        self._members.sort(key=lambda member: member.cost)
        del self._members[self._settings.population :]
        return trial

    def _litter(self, mother: _Member) -> list[Child]:
        # A moved clue on a large grid would need a proof that may take minutes.
        if self._search.large or self._chance.below(1000) < 1000 * self._settings.crossover:
            children = [self._breeder.crossed(mother.trial, self._selected().trial)]
        else:
            children = self._breeder.mutants(mother.trial, self._settings.mutations)
        mother.litters += 1
        if mother.litters >= self._settings.lifespan:
            self._members.remove(mother)
        return [child for child in children if child[0].givens not in self._seen]

    def _selected(self) -> _Member:
        draws = (self._chance.below(len(self._members)) for _ in range(self._settings.tournament))
        return self._members[min(draws)]

    def _most_promising(self, children: list[Child], count: int) -> list[tuple[Child, int]]:
        """Rating a hard puzzle is slow, so a quick estimate picks the children to rate."""
        for ceiling, kept in ((self._search.quick_ceiling, 3 * count), (_PATTERNS, count)):
            ranked = [(child, self._promise(child[0], ceiling)) for child in children]
            ranked.sort(
                key=lambda each: (max(each[0][0].clue_count, self._search.goal.most), -each[1])
            )
            children = [child for child, _ in ranked[:kept]]
        return ranked[:count]

    def _promise(self, puzzle: Puzzle, ceiling: float) -> int:
        stuck = self._search.deduce(puzzle, ceiling) if self._wants_chains else None
        return 0 if stuck is None or stuck.solved else openness(stuck)
