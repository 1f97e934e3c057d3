"""Steps that rest on a variant's rules, by trying out digits against the rule's primitives."""

from sudoku.model.primitives import AllDifferent, Allowed, LinearSum, PairTable
from tests.logic.checker.board import require
from tests.logic.checker.patterns import all_see, cells_in


def scope(primitive):
    return primitive.cells if hasattr(primitive, "cells") else primitive[:-1]


def holds(primitive, digits):
    """Whether the digits, in the order of the primitive's cells, obey it."""
    if isinstance(primitive, AllDifferent):
        return len(set(digits)) == len(digits)
    if isinstance(primitive, Allowed):
        return primitive.mask >> (digits[0] - 1) & 1
    if isinstance(primitive, PairTable):
        return primitive.table[digits[0] - 1] >> (digits[1] - 1) & 1
    if isinstance(primitive, LinearSum):
        return sum(map(int.__mul__, primitive.weights, digits)) == primitive.total
    states = {0}
    for layer, digit in zip(primitive.layers, digits, strict=True):
        states = {to for at, mask, to in layer if at in states and mask >> (digit - 1) & 1}
    return bool(states)


def fillings(board, cells, primitives, chosen=()):
    """Each way to fill the cells that obeys the primitives which lie among them."""
    if len(chosen) == len(cells):
        digits = dict(chosen)
        inside = (each for each in primitives if set(scope(each)) <= set(cells))
        if all(holds(each, [digits[cell] for cell in scope(each)]) for each in inside):
            yield set(chosen)
        return
    cell = cells[len(chosen)]
    for digit in board.options[cell]:
        if not any(board.clash((cell, digit), other) for other in chosen):
            yield from fillings(board, cells, primitives, (*chosen, (cell, digit)))


def _settles(step, ways):
    ways = list(ways)
    require(not any(way & set(step.eliminations) for way in ways), "no filling uses them")
    require(all(way >= set(step.placements) for way in ways), "every filling has the digit")


def _primitives(board, step):
    (constraint,) = step.constraints
    return list(constraint.primitives(board.rules))


def own_rule(board, step):
    changed = {cell for cell, _ in step.placements + step.eliminations}
    require(step.groups or changed <= set(step.cells), "it stays inside the rule's cells")
    for cells in [(*step.cells, cell) for cell in changed] if step.groups else [step.cells]:
        _settles(step, fillings(board, cells, _primitives(board, step)))


def rule_pointing(board, step):
    (spots,), (digit,) = step.groups, step.digits
    for way in fillings(board, step.cells, _primitives(board, step)):
        require(any((cell, digit) in way for cell in spots), "the rule needs the digit there")
    require({each for _, each in step.eliminations} == {digit}, "only that digit goes")
    require(all_see(board, spots, [cell for cell, _ in step.eliminations]), "they see it")


def rule_of_45(board, step):
    require(len(cells_in(step.houses)) == len(step.houses) * len(board.digits), "no houses overlap")
    weights = dict.fromkeys(cells_in(step.houses), 1)
    total = len(step.houses) * sum(board.digits)
    for cage in step.constraints:
        (its_sum,) = (p for p in cage.primitives(board.rules) if isinstance(p, LinearSum))
        total -= its_sum.total
        for cell, weight in zip(its_sum.cells, its_sum.weights, strict=True):
            weights[cell] = weights.get(cell, 0) - weight
    sides = [{c for c in board.open if weights.get(c) == sign} for sign in (1, -1)]
    require(list(map(set, step.groups)) == sides, "those cells are left over and stick out")
    changed = {cell for cell, _ in step.eliminations}
    require(changed <= sides[0] | sides[1], "it changes only them")
    cells = tuple(cell for cell in weights if weights[cell])
    difference = LinearSum(cells, tuple(weights[cell] for cell in cells), total)
    _settles(step, fillings(board, cells, [difference]))


VARIANTS = {
    "variant-rule": own_rule,
    "cage-combinations": own_rule,
    "rule-pointing": rule_pointing,
    "rule-of-45": rule_of_45,
}
