"""Steps that rest on a variant's rules, by trying out digits against each rule's plain definition.

A *way* is a set of candidates that obeys something. A *demand* is a list of ways, one of them true.
"""

from collections import Counter
from functools import cache

from tests.logic.checker.board import Board, require
from tests.model.variants import definitions

parts_of = cache(definitions.parts)


def ways(board, cells, test=lambda digits: True):
    """Each way to fill the cells, with no clash, whose digits pass the test."""
    found = [{}]
    for cell in dict.fromkeys(cells):
        found = [
            way | {cell: digit}
            for way in found
            for digit in board.options[cell]
            if not any(board.clash((cell, digit), other) for other in way.items())
        ]
    return [set(way.items()) for way in found if test([way[cell] for cell in cells])]


def of_rules(board, constraints, cells):
    """What the rules demand of the cells."""
    parts = (part for rule in constraints for part in parts_of(rule, board.rules))
    return [
        ways(board, within, test)
        for within, test in parts
        if len(set(within) & set(cells)) >= min(2, len(set(within)), len(cells))
    ]


def of_needs(needs):
    return [[{candidate} for candidate in need] for need in needs]


def can_meet(board, demands, chosen=()):
    everything = ((cell, digit) for cell in range(len(board.options)) for digit in board.digits)
    barred = {each for each in everything if any(board.clash(each, one) for one in chosen)}
    demands = sorted(([way for way in each if not way & barred] for each in demands), key=len)
    return not demands or any(can_meet(board, demands[1:], way) for way in demands[0])


def _refuted(board, step):
    """The candidates that the step says are false."""
    placed = step.placements
    return [*step.eliminations, *((c, d) for c, own in placed for d in board.options[c] - {own})]


def _prove(board, step, demands):
    for candidate in _refuted(board, step):
        require(not can_meet(board, demands, [candidate]), f"the rules rule out {candidate}")


def own_rules(board, step):
    _prove(board, step, of_rules(board, step.constraints, step.cells))


def rule_cases(board, step):
    (spots,) = step.groups
    (cases,) = board.placing(step.houses, step.digits) if step.houses else board.filling(spots)
    require({cell for cell, _ in cases} == set(spots), "those are all the cases")
    _prove(board, step, of_rules(board, step.constraints, step.cells) + of_needs([cases]))


def digit_counting(board, step):
    (house,), counted = step.houses, [cell for group in step.groups for cell in group]
    require(len({*counted}) == len(counted) and {*counted} <= {*house.cells}, "none counts twice")
    singles = board.filling(group[0] for group in step.groups if len(group) == 1)
    _prove(board, step, of_rules(board, step.constraints, step.cells) + of_needs(singles))


def leftovers(board, step):
    lines, regions = (
        Counter(c for h in each for c in h.cells) for each in (step.houses, step.cover)
    )
    require(len(step.houses) == len(step.cover), "there are as many lines as regions")
    sides = [sorted((lines - regions).elements()), sorted((regions - lines).elements())]
    require(sides == list(map(list, step.groups)), "those cells are left over")
    count = len(sides[0])
    matching = ways(board, sides[0] + sides[1], lambda d: sorted(d[:count]) == sorted(d[count:]))
    _prove(board, step, [matching])


def _equation(board, step):
    """The weights and total of the houses and sums. Each sum must follow from one of the rules."""
    weights = Counter(cell for house in step.houses for cell in house.cells)
    total = len(step.houses) * sum(board.digits)
    for cells, factors, stated in step.primitives:
        terms = dict(zip(cells, factors, strict=True))
        demands = (d for rule in step.constraints for d in of_rules(board, [rule], cells))
        made = ({sum(terms.get(c, 0) * d for c, d in way) for way in each} for each in demands)
        require(any(sums <= {stated} for sums in made), f"a rule states the sum of {cells}")
        weights.update(terms)
        total += stated
    return {cell: weight for cell, weight in weights.items() if weight}, total


def can_make(board, weights, total, chosen=()):
    cells = sorted(weights)

    @cache
    def onwards(options, lacking):
        if not options or not all(options):
            return not options and not lacking
        cell, *later = cells[-len(options) :]
        return any(
            onwards(
                tuple(
                    o - {digit} if board.sees(cell, c) else o
                    for c, o in zip(later, options[1:], strict=True)
                ),
                lacking - weights[cell] * digit,
            )
            for digit in options[0]
        )

    def left(cell):
        return (
            d for d in board.options[cell] if not any(board.clash((cell, d), c) for c in chosen)
        )

    return onwards(tuple(frozenset(left(cell)) for cell in cells), total)


def adding_up(board, step):
    weights, total = _equation(board, step)
    sides = [{c for c in board.open if weights.get(c, 0) * sign > 0} for sign in (1, -1)]
    require(list(map(set, step.groups)) == sides, "those cells are left on either side")
    for candidate in _refuted(board, step):
        require(not can_make(board, weights, total, [candidate]), f"the sum rules out {candidate}")


def _follows(board, link):
    """Whether the conclusion is true wherever the premises are."""
    premises = [(claim.cells[0], claim.digit, claim.holds) for claim in link.premises]
    denied = [(c, o) for c, d, holds in premises for o in board.digits if (o == d) != holds]
    narrowed, pattern = Board(board.position, without=denied), link.pattern
    (cell,), digit, holds = link.conclusion
    if holds:
        houses = [link.house] if link.house else []
        (need,) = narrowed.placing(houses, [digit]) or narrowed.filling([cell])
        return need <= {(cell, digit)}
    if pattern is None:
        return any(holds and board.clash((c, d), (cell, digit)) for c, d, holds in premises)
    is_broken = pattern.form == "broken"
    chosen = [] if is_broken else [(cell, digit)]
    if pattern.technique == "rule-of-45":
        return not can_make(narrowed, *_equation(board, pattern), chosen)
    if pattern.technique == "house":
        return not can_meet(narrowed, [ways(narrowed, pattern.houses[0].cells)], chosen)
    return not can_meet(narrowed, of_rules(narrowed, pattern.constraints, pattern.cells), chosen)


def contradiction(board, step):
    (chain,) = step.chains
    require(chain.assumption.holds and not step.placements, "a digit is supposed")
    for cell, digit in step.eliminations:
        require((cell,) == chain.assumption.cells, "only that cell loses digits")
        _refute(board, chain, chain.assumption._replace(digit=digit))


def _refute(board, chain, start):
    """The chain must lead to a contradiction with `start` in the place of its assumption."""
    known = [start]
    for link in chain.links:
        if chain.assumption in link.premises:
            premises = [start if each == chain.assumption else each for each in link.premises]
            link = link._replace(premises=premises)
        if link.pattern and link.pattern.form == "broken":
            link = link._replace(conclusion=start._replace(holds=False))
        require(link.premises and set(link.premises) <= set(known), "the premises came earlier")
        require(_follows(board, link), f"{link.conclusion} follows")
        known.append(link.conclusion)
    require(known[-1]._replace(holds=not known[-1].holds) in known, "the chain contradicts itself")


def plain_chain(board, step):
    claims = [step.chains[0].assumption, *(link.conclusion for link in step.chains[0].links)]
    for before, link in zip(claims, step.chains[0].links, strict=False):
        require(link.premises == (before,), "each link follows from the one before")
    contradiction(board, step)


VARIANTS = {
    **dict.fromkeys(("rule-single", "variant-rule", "cage-combinations", "whole-line"), own_rules),
    **dict.fromkeys(("rule-pointing", "two-rules"), own_rules),
    **dict.fromkeys(("rule-claiming", "rule-cases"), rule_cases),
    **dict.fromkeys(("rule-of-45", "sum-bounds"), adding_up),
    **dict.fromkeys(("short-contradiction", "rule-forcing-chain"), contradiction),
    "digit-counting": digit_counting,
    "law-of-leftovers": leftovers,
    "rule-chain": plain_chain,
}


def scope(primitive):
    return primitive.cells if hasattr(primitive, "cells") else primitive[:-1]
