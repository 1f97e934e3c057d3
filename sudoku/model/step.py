"""One deduction, as data. Its text, its picture and its rating all derive from it."""

from dataclasses import dataclass
from typing import NamedTuple

from sudoku.model.primitives import Primitive
from sudoku.model.rules import Constraint, House


class Candidate(NamedTuple):
    cell: int
    digit: int


class Claim(NamedTuple):
    """That `digit` is in one of `cells` (`holds`), or in none of them."""

    cells: tuple[int, ...]
    digit: int
    holds: bool


class Link(NamedTuple):
    """One inference: if all `premises` are true, so is `conclusion`."""

    premises: tuple[Claim, ...]
    conclusion: Claim
    house: House | None = None
    """The house that forces it; None inside one cell, or between peers by another rule."""
    pattern: "Step | None" = None
    """The pattern that forces it, where a chain uses one."""


class Chain(NamedTuple):
    """What follows from `assumption`. Each premise is it or the conclusion of an earlier link."""

    assumption: Claim
    links: tuple[Link, ...]

    @property
    def claims(self) -> list[Claim]:
        return [self.assumption, *(link.conclusion for link in self.links)]

    @property
    def end(self) -> Claim:
        return self.links[-1].conclusion if self.links else self.assumption


@dataclass(frozen=True, slots=True)
class Step:
    """What is placed or removed, and the evidence for it."""

    technique: str
    rating: float
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    houses: tuple[House, ...] = ()
    """The houses that the pattern lies in."""
    cover: tuple[House, ...] = ()
    """The houses that it removes candidates from."""
    cells: tuple[int, ...] = ()
    """The pattern's cells."""
    digits: tuple[int, ...] = ()
    """The pattern's digits."""
    groups: tuple[tuple[int, ...], ...] = ()
    """Cells with a role of their own (a pivot, fins, colours), as each technique defines."""
    chains: tuple[Chain, ...] = ()
    form: str = ""
    """Which form of the technique this is, where it has several: 'type 2', 'ring'."""
    escapes: tuple[Candidate, ...] = ()
    """A uniqueness pattern's extra candidates: one is true, or the solution would not be unique."""
    locked: tuple[int, ...] = ()
    """The digits of a smaller pattern within the pattern, as each technique defines."""
    constraints: tuple[Constraint, ...] = ()
    """The further rules that it rests on."""
    colours: tuple[tuple[Candidate, ...], ...] = ()
    """Two sets of candidates, of which one is all true and the other all false."""
    primitives: tuple[Primitive, ...] = ()
    """What it uses of its `constraints`."""
