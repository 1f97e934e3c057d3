"""A step on a rule gives the reason that a solver would, and not only its result."""

from dataclasses import replace

import pytest

import sudoku
from sudoku.model.position import Position
from sudoku.model.step import Candidate
from tests.logic.checker.board import Board, UntrueError
from tests.logic.checker.variants import contradiction


def texts(*rules, givens="", technique="variant-rule", size=9):
    listed = "".join(f"  - {rule}\n" for rule in rules)
    document = f'size: {size}\npuzzle: "{givens.ljust(size * size, ".")}"\nrules:\n{listed}'
    told = sudoku.explain(document.encode(), techniques=technique.split())
    return " ".join(step.text for step in told.steps)


@pytest.mark.parametrize(
    ("rule", "givens", "reason"),
    [
        ("skyscraper: {row: 1, value: 3}", "", "so r1c1 and r1c2 are at most 7 and 8"),
        ("skyscraper: {row: 1, value: 1}", "", "the 9 is always seen, so it must be the nearest"),
        ("skyscraper: {row: 1, value: 3}", "6.9", "They can only be 6-7-9 or 6-8-9"),
        ("hidden-skyscraper: {row: 1, value: 5}", "", "rise to one above 5, and next comes the 5"),
        ("x-sum: {row: 1, value: 8}", "", "that is 1+3+4 or 2+6"),
        ("numbered-room: {row: 1, value: 4}", "3", "r1c1 is 3, which puts the 4 in r1c3"),
        ("sandwich: {row: 1, sum: 6}", "1..9", "That is 2+4"),
        ("lockout: r1c1 r1c2 r1c3", "3", "which locks out 3, 4, 5, 6 and 7"),
        ("sum-line: r1c1 r1c2 r1c3 r1c4", "9", "the runs of 10 can only break after r1c2"),
        ("quadruple: {cells: r1c1 r1c2 r2c1 r2c2, digits: 1 2 3 4}", "", "needs 1, 2, 3 and 4"),
        ("zipper: r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 r3c1", "", "at least 28, shared among four sums"),
        ("double-arrow: r1c1 r1c2 r1c3 r1c4", "1..5", "1 + 5 = r1c2 + r1c3"),
        ("counting-circles: r1c1 r2c4 r3c7 r4c2", "", "in 4 circles sum to 4, as 4 or 1+3"),
        ("counting-circles: r1c1 r2c4 r3c7 r4c2", "1", "1 must be in exactly one circle"),
        ("global-entropy", "12.......4", "only r2c2 can be high"),
        ("any-of: [odd: r1c1, even: r1c2]", "2", "can still hold"),
        (
            'regex: {cells: r1c1 r2c4, pattern: "[2-9][1-8]|19"}',
            "..........9",
            "1 in r1c1 would need r2c4 to be 9",
        ),
        (
            "automaton: {cells: r1c1 r1c2 r1c3, moves: [a . b, b 1 c, b 2 d, c 3 e, d 4 e], "
            "accept: e}",
            "1",
            "r1c1 is 1, so r1c2 can only be 2; r1c3 can only be 4",
        ),
    ],
)
def test_the_reason_is_given(rule, givens, reason):
    assert reason in texts(rule, givens=givens)


def test_crossing_lines_are_told_by_the_cells_that_they_crowd():
    lines = "whispers: r1c2 r2c2 r3c2", "whispers: r2c1 r2c2 r2c3"
    told = texts(*lines, technique="variant-rule two-rules")
    assert "too few digits for r1c2, r2c1, r2c3 and r3c2, which see each other" in told


def test_a_sum_over_most_of_the_grid_is_set_against_all_its_rows():
    cells = " ".join(f"r{row}c{column}" for row in range(1, 7) for column in range(1, 7))
    rule = f"weighted-sum: {{cells: {cells.removeprefix('r1c1 ')}, sum: 122}}"
    assert "place 4 in r1c1" in texts(rule, technique="rule-of-45", size=6)


def test_digits_that_fail_alike_go_in_one_step(container):
    lines = "r1c1 r1c2", "r1c2 r2c2", "r2c2 r2c1"
    rules = [f"parity-line: {line}" for line in lines]
    rules += ["pair-table: {cells: r1c1 r2c1, allow: 11 13 15 33 35 57 79 97 23 45 67 89}"]
    document = "size: 9\nrules:\n" + "".join(f"  - {rule}\n" for rule in rules)
    puzzle = sudoku.explain(document.encode(), techniques=["variant-rule"]).puzzle
    position, technique = Position(puzzle), container.reasoner().techniques["short-contradiction"]
    step = next(each for each in technique.find(position) if each.eliminations[1:])
    contradiction(Board(position), step)
    cell = step.eliminations[0].cell
    too_many = replace(step, eliminations=tuple(Candidate(cell, d) for d in range(1, 10)))
    with pytest.raises(UntrueError):
        contradiction(Board(position), too_many)
