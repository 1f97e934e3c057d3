"""Chains in Eureka notation: `=` is a strong link, `-` a weak one, and `(4=6)r7c9` is in one cell.

Forcing chains add some signs. `||` parts the cases, `;` starts a branch from something already
shown, and `*` marks a node whose link rests on more than the nodes beside it. `->` leads from a
true node to another, as a variant rule can.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sudoku.logic.notation.shorthand import Shorthand
from sudoku.logic.techniques.alternation import Alternation
from sudoku.model.step import Chain, Claim, Link, Step

STRONG, WEAK, BRANCH, LEADS_TO = "=", "-", ";", "->"


class Node(NamedTuple):
    """`sign` links it to the node before. Without `digits`, `place` is the whole of its text."""

    sign: str
    digits: str
    place: str
    starred: bool = False


def line_of_nodes(nodes: Sequence[Node]) -> str:
    """The nodes in a row. Neighbours in the same cells share their brackets."""
    merged: list[Node] = []
    for node in nodes:
        node = node._replace(digits=node.digits + "*" * node.starred)
        if merged and node.digits and node.sign != BRANCH and merged[-1].place == node.place:
            merged[-1] = merged[-1]._replace(digits=merged[-1].digits + node.sign + node.digits)
        else:
            merged.append(node)
    text = ""
    for sign, digits, place, _ in merged:
        joint = "" if not text else "; " if sign == BRANCH else f" {sign} "
        text += joint + (f"({digits}){place}" if digits else place)
    return text


def _node(claim: Claim, write: Shorthand) -> Node:
    sign = STRONG if claim.holds else WEAK
    return Node(sign, write.digits([claim.digit]), write.cells(claim.cells))


def alternating(chain: Alternation, write: Shorthand) -> str:
    nodes: list[Node] = []
    for link in chain.strong:
        (premise,), claim = link.premises, link.conclusion
        one, other = _node(premise, write), _node(claim, write)
        if link.pattern is not None:  # An almost locked set, written as in `through_sets`.
            held, place = write.held(link.pattern.cells), write.cells(link.pattern.cells)
            inner = write.digits(d for d in held if d not in (premise.digit, claim.digit))
            one, other = one._replace(place=place), Node(STRONG, inner + other.digits, place)
        nodes += one, other
    return line_of_nodes(nodes) + " - loop" * chain.is_loop


def through_sets(
    sets: Sequence[Sequence[int]], ties: Sequence[int], write: Shorthand, is_loop: bool = False
) -> str:
    """Almost locked sets, each tied to the next by a digit: `(56=8)r5c23 - (8=369)r4c189`.

    Several digits on one side are a locked set, with the one that the chain goes on with outermost.
    """
    nodes: list[Node] = []
    entries: list[int | None] = [ties[-1] if is_loop else None, *ties]
    for cells, entry, way_out in zip(sets, entries, [*ties, None], strict=False):
        inner = [digit for digit in write.held(cells) if digit not in (entry, way_out)]
        left = [entry] if entry else inner
        right = [*(inner if entry else ()), *([way_out] if way_out else ())]
        place = write.cells(cells)
        nodes += Node(WEAK, write.digits(left), place), Node(STRONG, write.digits(right), place)
    return line_of_nodes(nodes) + " - loop" * is_loop


def forcing(step: Step, write: Shorthand, pattern: Callable[[Step], str], whole: bool) -> str:
    """Each case of a forcing chain. Unless `whole`, only the longest path to each end is shown."""
    cases = []
    for chain in step.chains:
        net = _Net(chain, write, pattern, whole)
        last = chain.end
        for end in last._replace(holds=not last.holds), last:
            if end == last or (step.form == "contradiction" and end in net.depths):
                net.lead_to(end)
        cases.append(line_of_nodes(net.nodes))
    return " || ".join(cases)


class _Net:
    """The nodes of a chain whose links may have several premises."""

    def __init__(
        self, chain: Chain, write: Shorthand, pattern: Callable[[Step], str], whole: bool
    ) -> None:
        self._write, self._pattern, self._whole = write, pattern, whole
        self._links: dict[Claim, Link] = {}
        self.depths = {chain.assumption: 0}
        for link in chain.links:
            if link.conclusion not in self.depths:
                self._links[link.conclusion] = link
                self.depths[link.conclusion] = 1 + max(map(self.depths.__getitem__, link.premises))
        self.nodes = [_node(chain.assumption, write)]
        self._shown = {chain.assumption}
        self._last = chain.assumption

    def lead_to(self, claim: Claim) -> None:
        """Add the nodes that end in the claim, after any that they rest on."""
        if claim in self._shown:
            return
        link = self._links[claim]
        *others, main = sorted(link.premises, key=self.depths.__getitem__)
        for other in others if self._whole else ():
            self.lead_to(self._cause(other))
        self._go_on_from(main)
        is_listable = not any(each.holds for each in link.premises)
        if others and is_listable and not (link.pattern and link.pattern.chains):
            self._widen(link.premises)
        elif others:
            self.nodes[-1] = self.nodes[-1]._replace(starred=True)
        node = _node(claim, self._write)
        if link.pattern is not None:
            sign = LEADS_TO if main.holds else STRONG
            self.nodes.append(Node(sign, "", f"[{self._pattern(link.pattern)}]"))
        is_true_from_true = claim.holds and (main.holds or link.pattern is not None)
        self.nodes.append(node._replace(sign=LEADS_TO) if is_true_from_true else node)
        self._shown.add(claim)
        self._last = claim

    def _cause(self, claim: Claim) -> Claim:
        """The true node that a plain weak link denies the claim from; else the claim itself."""
        link = self._links.get(claim)
        is_plain = link and not claim.holds and not link.pattern and not link.premises[1:]
        return link.premises[0] if link and is_plain else claim

    def _go_on_from(self, claim: Claim) -> None:
        self.lead_to(claim)
        if self._last != claim:
            cause = self._cause(claim)
            if self._last != cause:
                self.nodes.append(_node(cause, self._write)._replace(sign=BRANCH))
            if cause != claim:
                self.nodes.append(_node(claim, self._write))

    def _widen(self, premises: Sequence[Claim]) -> None:
        """Make the last node stand for all the premises."""
        write, sign = self._write, self.nodes[-1].sign
        starred = len(set(map(self._cause, premises))) > 1
        digits = sorted({premise.digit for premise in premises})
        cells = {cell for premise in premises for cell in premise.cells}
        if len(digits) == 1 or len(cells) == 1:
            self.nodes[-1] = Node(sign, write.digits(digits, "|"), write.cells(cells), starred)
            return
        parts = (
            f"({write.digits([digit])}{'*' * starred})"
            + write.cells(cell for each in premises if each.digit == digit for cell in each.cells)
            for digit in digits
        )
        self.nodes[-1] = Node(sign, "", "|".join(parts))
