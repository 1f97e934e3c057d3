"""Grades, and the variants that are drawn to one."""

from behave import given, then
from support.asking import expect, results
from support.grids import clue_indexes
from support.referee import lines, puzzles, referee

import sudoku


@then("its grade is {grade}")
def grade_is(context, grade):
    expect(context, grade=grade)


@then("each puzzle is graded {grade}, and says so")
def each_is_graded(context, grade):
    expect(context, grade=grade)
    assert {referee().rate(puzzle).grade for puzzle in puzzles(context)} == {grade}


@then("each puzzle has from {fewest:d} to {most:d} clues")
def clues_within(context, fewest, most):
    assert all(fewest <= len(clue_indexes(line)) <= most for line in lines(context)), lines(context)


@then("the clues lie differently when the grid is turned upside down")
def no_half_turn(context):
    for line in lines(context):
        assert clue_indexes(line) != clue_indexes(line[::-1]), line


@then("the two runs share no solution")
def no_shared_solution(context):
    first, second = ({each["solution"] for each in results(context, back=n)} for n in (1, 2))
    assert first and second and not first & second


@given("I want cages of {smallest:d} to {largest:d} cells")
def want_cage_size(context, smallest, largest):
    context.wishes["cage_size"] = f"{smallest}-{largest}"


@given("I want the {first} and {second} variants together")
def want_variants(context, first, second):
    context.wishes["variants"] = [first, second]


@then("each cage has {smallest:d} to {largest:d} cells")
def cage_sizes(context, smallest, largest):
    sizes = {len(cage.cells) for each in puzzles(context) for cage in each.rules.constraints}
    assert sizes and smallest <= min(sizes) and max(sizes) <= largest, sizes


@then("its cages lie the same when the grid is turned upside down")
def cages_half_turn(context):
    (puzzle,) = puzzles(context)
    cages, last = (
        {frozenset(cage.cells) for cage in puzzle.rules.constraints},
        len(puzzle.givens) - 1,
    )
    assert cages and cages == {frozenset(last - cell for cell in cage) for cage in cages}


@then("its givens alone allow several")
def givens_are_too_few(context):
    assert {referee().solve(line).status for line in lines(context)} == {"multiple"}


@then("without either variant it has several")
def each_variant_is_needed(context):
    for puzzle in puzzles(context):
        thermometers = [rule for rule in puzzle.rules.constraints if rule.name == "thermometer"]
        dots = [rule for rule in puzzle.rules.constraints if rule not in thermometers]
        for kept in thermometers, dots:
            rest = sudoku.Puzzle(sudoku.Rules(puzzle.rules.size, constraints=kept), puzzle.givens)
            assert referee().solve(rest).status == "multiple", puzzle


@then("the puzzle has the rules {first} and {second}")
def has_rules(context, first, second):
    (puzzle,) = puzzles(context)
    assert {rule.name for rule in puzzle.rules.constraints} == {first, second}
