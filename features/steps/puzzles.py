"""Setting out a puzzle, its rules, and a player's progress in it."""

from behave import given
from support.grids import cells_in, document, line_of, named_grids, rows_of, with_digit, with_digits

# What setters call a marking, and its rule's name in a puzzle document.
MARKINGS = {
    "white dot": "difference",
    "black dot": "ratio",
    "cage": "killer",
    "V": "xv",
}


def rule_name(marking):
    plain = marking.removesuffix(" line").removesuffix(" mark")
    return MARKINGS.get(marking, plain.replace(" ", "-"))


@given("the puzzle:")
def puzzle_in_table(context):
    context.puzzle = document(line_of(context.table))


@given('the puzzle "{name}"')
def named_puzzle(context, name):
    context.puzzle = document(named_grids()[name])


@given("an empty {rows:d}x{columns:d} grid")
def empty_grid(context, rows, columns):
    context.puzzle = document("." * rows * columns)


@given("it has the clue {clues}")
@given("it has the clues {clues}")
def further_clues(context, clues):
    context.puzzle["puzzle"] = with_digits(context.puzzle["puzzle"], clues)


@given("its clue in {cell} is left out")
@given("its clue in {cell} is miscopied as {digit:d}")
def changed_clue(context, cell, digit="."):
    context.puzzle["puzzle"] = with_digit(context.puzzle["puzzle"], *cells_in(cell), digit)


@given("it is turned upside down, and its digits are renumbered")
def disguised(context):
    renumbering = str.maketrans("123456789", "472918365")
    context.puzzle["puzzle"] = context.puzzle["puzzle"][::-1].translate(renumbering)


@given("the {variant} rule applies")
def whole_grid_rule(context, variant):
    context.puzzle["rules"].append(variant)


@given("its regions are:")
def regions(context):
    context.puzzle["regions"] = line_of(context.table)


@given("it has an arrow from {circle} along {cells}")
def arrow(context, circle, cells):
    context.puzzle["rules"].append({"arrow": {"circle": circle, "cells": cells}})


@given("it has a sandwich sum of {total:d} beside row {row:d}")
def sandwich(context, total, row):
    context.puzzle["rules"].append({"sandwich": {"row": row, "sum": total}})


@given("it has a clone of {cells} in {copy}")
def clone(context, cells, copy):
    context.puzzle["rules"].append({"clone": {"cells": cells, "copy": copy}})


@given("it has a quadruple of {digits} amid {cells}")
def quadruple(context, digits, cells):
    context.puzzle["rules"].append({"quadruple": {"cells": cells, "digits": digits}})


@given("it has a {marking} that makes {total:d} of {cells}")
def marking_with_sum(context, marking, total, cells):
    context.puzzle["rules"].append({rule_name(marking): {"cells": cells, "sum": total}})


@given("it has a {marking} on {cells}")
@given("it has an {marking} on {cells}")
def plain_marking(context, marking, cells):
    context.puzzle["rules"].append({rule_name(marking): cells})


@given("I have entered {entries}")
def entered(context, entries):
    context.progress = document(with_digits(context.puzzle["puzzle"], entries))


@given("it is a saved game in which I had entered {entries}")
def saved_game(context, entries):
    context.puzzle["entries"] = with_digits("." * len(context.puzzle["puzzle"]), entries)


@given("I have got this far:")
def progress_in_table(context):
    """Several digits in a cell are pencil marks."""
    cells = [cell for row in rows_of(context.table) for cell in row]
    context.progress = document("".join("." if cell[1:] else cell for cell in cells))
    if any(cell[1:] for cell in cells):
        context.progress["marks"] = " ".join(cell if cell[1:] else "." for cell in cells)
