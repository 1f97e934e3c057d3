"""The `genetic` generator."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, starmap

from sudoku.generators.breeding import Breeder, Child
from sudoku.generators.goal import Trial
from sudoku.generators.workshop import Workshop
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
_PAIR_PENALTY = 6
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
    """The share of litters that have two parents; the others are mutants of one."""
    mutations: int
    """How many of the parent's clues are each tried elsewhere, for one litter."""
    litter: int
    """The most children of one litter that are judged."""
    lifespan: int
    """Litters after which a parent dies, so that no dead end holds the population."""

    name = "genetic"

    def __post_init__(self) -> None:
        for setting in ("population", "tournament", "mutations", "litter", "lifespan"):
            if getattr(self, setting) < 1:
                raise ConfigError(f"generator.genetic.{setting} must be at least 1")
        if not 0 <= self.crossover <= 1:
            raise ConfigError("generator.genetic.crossover must be from 0 to 1")

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        shop = Workshop(request, self.solver, self.rater, chance, budget)
        return shop.first_hit(_Evolution(self, shop).children())


@dataclass(eq=False)
class _Member:
    trial: Trial
    unfitness: float
    litters: int = 0


class _Evolution:
    def __init__(self, settings: GeneticGenerator, shop: Workshop) -> None:
        self._settings, self._shop, self._chance = settings, shop, shop.chance
        self._breeder = Breeder(shop)
        self._wants_chains = shop.goal.low >= _CHAINS
        self._members: list[_Member] = []
        """The fittest first; among equals, the youngest."""
        self._born: set[Grid] = set()

    def children(self) -> Iterator[Trial]:
        """Each child as it is judged. A line that stops improving gives way to new founders."""
        drafts = self._shop.drafts()
        # A wide search for good founders pays only where drafts are cheap and ratings dear.
        founders = _MANY_FOUNDERS if self._wants_chains and self._shop.rules == classic() else 2
        patience = _FIRST_PATIENCE if self._wants_chains else self._settings.population
        while True:
            self._members.clear()
            for founder in self._most_promising(list(islice(drafts, founders)), 3):
                self._admit(*founder)
            yield from self._descendants(patience)
            patience += 1 + patience // 4

    def _descendants(self, patience: int) -> Iterator[Trial]:
        """Litters, until so many in a row come no nearer. A barren mother stands in for hers."""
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
        trial = self._shop.finish(self._shop.goal.judge(*child))
        if len(self._born) > _MOST_REMEMBERED:
            self._born.clear()
        self._born.add(child[0].givens)
        self._members.insert(0, _Member(trial, trial.distance - _PROMISE_WEIGHT * promise))
        self._members.sort(key=lambda member: member.unfitness)
        del self._members[self._settings.population :]
        return trial

    def _litter(self, mother: _Member) -> list[Child]:
        # A moved clue on a large grid would need a proof that may take minutes.
        if self._shop.large or self._chance.below(1000) < 1000 * self._settings.crossover:
            children = [self._breeder.crossed(mother.trial, self._selected().trial)]
        else:
            children = self._breeder.mutants(mother.trial, self._settings.mutations)
        mother.litters += 1
        if mother.litters >= self._settings.lifespan:
            self._members.remove(mother)
        return [child for child in children if child[0].givens not in self._born]

    def _selected(self) -> _Member:
        draws = (self._chance.below(len(self._members)) for _ in range(self._settings.tournament))
        return self._members[min(draws)]

    def _most_promising(self, children: list[Child], count: int) -> list[tuple[Child, int]]:
        """Rating a hard puzzle is dear, so cheaper signs of fitness pick which to judge."""
        for ceiling, kept in ((self._shop.quick_logic, 3 * count), (_PATTERNS, count)):
            ranked = [(child, self._promise(child[0], ceiling)) for child in children]
            ranked.sort(
                key=lambda each: (max(each[0][0].clue_count, self._shop.goal.most), -each[1])
            )
            children = [child for child, _ in ranked[:kept]]
        return ranked[:count]

    def _promise(self, puzzle: Puzzle, ceiling: float) -> int:
        """Hard puzzles stick early, with few cells of two candidates for chains to start from."""
        stuck = self._shop.deduce(puzzle, ceiling) if self._wants_chains else None
        if stuck is None or stuck.solved:
            return 0
        candidates = list(map(int.bit_count, stuck.masks))
        return sum(candidates) - _PAIR_PENALTY * candidates.count(2)
