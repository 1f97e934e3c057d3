"""A nested chain in words: what it shows, then its links, with each inner chain where it is used.

Inner chains are numbered. One whose links each follow from the one before is a line of Eureka.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sudoku.logic.notation import notation_of
from sudoku.logic.techniques.narration import (
    cases_text,
    claim_text,
    clash_text,
    link_text,
    refutation_text,
)
from sudoku.logic.techniques.words import Words, bundled, number
from sudoku.model.position import Position
from sudoku.model.step import Link, Step

_INDENT = "  "


def nested_text(step: Step, position: Position, symbols: str) -> str:
    say = Words(position, symbols)
    writer = _ProofWriter(say)
    lines = list(writer.lines(step))
    count = writer.inner_chains
    size = f"with {number(count)} inner chain{'s' * (count != 1)}" if count else "in full"
    lead = f"{_what_it_proves(step, say)}: {say.outcome(step)}."
    return "\n".join([lead, f"Here is the proof, {size}.", *lines])


def _what_it_proves(step: Step, say: Words) -> str:
    first = step.chains[0]
    if step.form == "contradiction":
        return refutation_text(first, say)
    return f"{cases_text(step, say)} In every case {claim_text(first.end, say)}"


def _shared_cause(link: Link) -> object:
    """The same for links by which one digit rules out others in its cell, or in one house."""
    is_weak = not link.conclusion.holds and link.pattern is None
    return (link.premises, link.house) if is_weak else link


def _denials(links: Sequence[Link], say: Words) -> str:
    (cause,), house = links[0].premises, links[0].house
    if house is None:
        digits = say.digits((link.conclusion.digit for link in links), "or")
        return f"{claim_text(cause, say)}, so it is not {digits}."
    cells = say.cells(link.conclusion.cells[0] for link in links)
    return f"{claim_text(cause, say)}, so {cells} are not {say.digit(cause.digit)} ({house.name})."


class _ProofWriter:
    def __init__(self, say: Words) -> None:
        self._say = say
        self.inner_chains = 0

    def lines(self, step: Step) -> Iterator[str]:
        say, numbers = self._say, dict[Step, int]()
        for case, chain in enumerate(step.chains, 1):
            opening = f"Case {case}: suppose" if step.chains[1:] else "Suppose"
            yield f"{opening} {claim_text(chain.assumption, say)}."
            for _, run in groupby(chain.links, _shared_cause):
                first, *more = run
                lines = (
                    [_denials([first, *more], say)] if more else self._link_lines(first, numbers)
                )
                yield from (_INDENT + line for line in lines)
        if step.form == "contradiction":
            yield f"{clash_text(step.chains[0], say)}."

    def _link_lines(self, link: Link, numbers: dict[Step, int]) -> Iterator[str]:
        say, inner = self._say, link.pattern
        if inner is None or not inner.chains:
            yield f"{link_text(link, say)}."
            return
        gone = "; ".join(
            f"{say.digits(digits)} in {say.cells(cells)}"
            for digits, cells in bundled((each.digit, each.cells[0]) for each in link.premises)
        )
        result = claim_text(link.conclusion, say)
        if inner in numbers:
            yield f"Inner chain {numbers[inner]} shows here too that {result}."
            return
        self.inner_chains += 1
        numbers[inner] = self.inner_chains
        yield f"Inner chain {numbers[inner]} shows that {result}, now that these are gone: {gone}."
        if "dynamic" in inner.technique or "nested" in inner.technique:
            detail = [f"{_what_it_proves(inner, say)}.", *self.lines(inner)]
        else:
            detail = [notation_of(inner, say.position, say.symbols)]
        yield from (2 * _INDENT + line for line in detail)
