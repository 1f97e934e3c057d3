"""A chain as players see it: strong and weak links in turn, from one end to the other.

A *strong link* says that if one side is false the other is true, and a *weak link* that if one is
true the other is false. So one end of the chain is true, or in a loop, one side of each weak link.
"""

from itertools import pairwise
from typing import NamedTuple

from sudoku.logic.techniques.words import Words, bundled, no_peer_can
from sudoku.model.digits import digits_of
from sudoku.model.messages import listed
from sudoku.model.step import Claim, Link, Step


class Alternation(NamedTuple):
    links: tuple[Link, ...]
    """Strong first and last, but a loop ends in the weak link that closes it."""
    is_loop: bool

    @property
    def strong(self) -> tuple[Link, ...]:
        return self.links[::2]

    @property
    def weak(self) -> tuple[Link, ...]:
        return self.links[1::2]

    @property
    def ends(self) -> tuple[Claim, Claim]:
        return self.links[0].premises[0]._replace(holds=True), self.strong[-1].conclusion


def alternation_of(step: Step) -> Alternation | None:
    """None unless the step is one chain, in which each claim follows from the last one alone."""
    if len(step.chains) != 1 or not step.chains[0].links or step.form not in ("", "ring"):
        return None
    (assumption, links), claims = step.chains[0], step.chains[0].claims
    for link, (before, after) in zip(links, pairwise(claims), strict=True):
        if link.premises != (before,) or before.holds == after.holds:
            return None
    if assumption.holds and claims[-1] == assumption:
        return Alternation((*links[1:], links[0]), is_loop=True)
    if assumption.holds:  # The removed candidate is weakly linked to both ends, and goes unsaid.
        return Alternation(links[1:-1], is_loop=False) if links[2:] else None
    if step.form == "ring" and claims[-1] != assumption:
        links = (*links, Link((claims[-1],), assumption))
    return Alternation(links, is_loop=step.form == "ring")


def usual_name(chain: Alternation) -> str:
    """What players call a chain of this shape."""
    sides = [(link.premises[0], link.conclusion) for link in chain.strong]
    if any(link.pattern for link in chain.strong):
        return "Continuous Nice Loop with ALS" if chain.is_loop else "AIC with ALS"
    grouped = "Grouped " if any(claim.cells[1:] for pair in sides for claim in pair) else ""
    digits = {claim.digit for pair in sides for claim in pair}
    if len(digits) == 1:
        return grouped + ("X-Cycle" if chain.is_loop else "X-Chain")
    if grouped or any(one.cells != other.cells for one, other in sides):
        return grouped + ("Continuous Nice Loop" if chain.is_loop else "AIC")
    if chain.is_loop:
        return "XY-Cycle"
    first, last = chain.ends
    if first.digit != last.digit or first == last:
        return "AIC"
    return "Remote Pair" if len(digits) == 2 else "XY-Chain"


class NamedByShape:
    """For a technique whose steps are alternating chains, of more than one usual name."""

    def title_of(self, step: Step) -> str:
        chain = alternation_of(step)
        assert chain is not None
        return usual_name(chain)


def alternation_text(step: Step, say: Words) -> str:
    """What the chain proves, and then a line for each strong link."""
    chain = alternation_of(step)
    assert chain is not None
    first, *rest = chain.strong
    lines = [
        f"{_conclusion(chain, step, say)}: {say.outcome(step)}.",
        f"  If {_is(first.premises[0], say)}, {_forced(first, say)}.",
    ]
    for weak, strong in zip(chain.weak, rest, strict=False):
        lines.append(f"  Then {_denied(weak, say)}, so {_forced(strong, say)}.")
    if chain.is_loop:
        lines.append(f"  Then {_denied(chain.weak[-1], say)}, as at the start.")
    return "\n".join(lines)


def _conclusion(chain: Alternation, step: Step, say: Words) -> str:
    if chain.is_loop:
        sides = [(link.premises[0], link.conclusion) for link in chain.weak]
        pairs = [_either(*pair, say) for pair in sides if _removes(pair, step, say)]
        rule = "each weak link has a true side"
        if sets := [claim for link in chain.strong for claim in _locked_in(link, say)]:
            rule += ", and each set holds its other digits"
        pairs += [_is(claim, say) for claim in sets if _removes((claim, claim), step, say)]
        return f"In a loop {rule}. So {'; '.join(pairs)}. What clashes with that is false"
    first, last = chain.ends
    if first == last and not first.cells[1:]:
        return f"Both ends of the chain say that {_is(first, say)}, and one end is true"
    if first.digit == last.digit:
        reason = no_peer_can({*first.cells, *last.cells})
    else:
        reason = "no candidate that clashes with both can be true"
    return f"One end of the chain is true, so {_either(first, last, say)}, and {reason}"


def _locked_in(link: Link, say: Words) -> list[Claim]:
    """The places of the digits in a link's almost locked set, but for the link's own two."""
    cells = link.pattern.cells if link.pattern else ()
    places = bundled((d, cell) for cell in cells for d in digits_of(say.position.masks[cell]))
    own = link.premises[0].digit, link.conclusion.digit
    return [Claim(at, digit, True) for digits, at in places for digit in digits if digit not in own]


def _removes(sides: tuple[Claim, Claim], step: Step, say: Words) -> bool:
    """Whether the step removes a candidate that clashes with both sides."""
    peers = say.position.rules.peers
    return any(
        all(
            set(side.cells) <= set(peers[cell]) if side.digit == digit else side.cells == (cell,)
            for side in sides
        )
        for cell, digit in step.eliminations
    )


def _either(one: Claim, other: Claim, say: Words) -> str:
    if one.digit == other.digit:
        return f"{say.cells(sorted({*one.cells, *other.cells}), 'or')} is {say.digit(one.digit)}"
    if one.cells == other.cells and not one.cells[1:]:
        return f"{say.cells(one.cells)} is {say.digits(sorted((one.digit, other.digit)), 'or')}"
    return listed((_is(claim._replace(holds=True), say) for claim in (one, other)), "or")


def _is(claim: Claim, say: Words) -> str:
    digit = say.digit(claim.digit)
    if claim.holds:
        return f"{say.cells(claim.cells, 'or')} is {digit}"
    return f"{say.cells(claim.cells)} {'are' if claim.cells[1:] else 'is'} not {digit}"


def _denied(link: Link, say: Words) -> str:
    (premise,), conclusion = link.premises, link.conclusion
    if premise.digit != conclusion.digit:
        return _is(conclusion, say)
    reason = link.house.name if link.house else say.keeping_apart(premise.cells, conclusion.cells)
    cause = f", because of {say.cells(premise.cells, 'or')}" if " and " in reason else ""
    return f"{_is(conclusion, say)}{cause} ({reason})"


def _forced(link: Link, say: Words) -> str:
    if link.pattern:
        cells, lacked = link.pattern.cells, link.premises[0].digit
        left = {d for cell in cells for d in digits_of(say.position.masks[cell])} - {lacked}
        held, spots = say.digit(link.conclusion.digit), say.cells(link.conclusion.cells, "or")
        locked = f"the set {say.cells(cells)} holds {say.digits(sorted(left))}"
        return f"{locked}, with {held} in {spots}"
    if link.house is None:
        return f"it is {say.digit(link.conclusion.digit)}"
    return f"{_is(link.conclusion, say)} (no other place in {link.house.name})"
