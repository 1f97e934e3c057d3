Feature: Checking a puzzle and my progress
  A player wants to know what went wrong, without being told the answer.

  Background:
    Given a file "puzzle.txt" containing ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."

  Scenario: A proper, minimal puzzle
    When I run `sudoku-di check puzzle.txt`
    Then the output contains "it has exactly one solution"
    And the output contains "It is minimal"

  Scenario: A clue to spare
    When I run `sudoku-di check 6....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the output contains "It is not minimal"
    And the output contains "r1c1"

  Scenario: A wrong entry that clashes with nothing is named, and its right digit is not
    When I run `sudoku-di check puzzle.txt --progress 21...3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the output contains "Mistake: the entry in r1c1 is wrong."
    And the output does not contain "6"
    And the exit status is 1

  Scenario: Progress that is right
    When I run `sudoku-di check puzzle.txt --progress 61...3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the output contains "No mistakes so far, with 53 cells to go."

  Scenario: A saved game brings its own progress
    When I paste this into `sudoku-di check --format jsonl`:
      """
      version: 1
      puzzle: "1..4.4.3..4.4..2"
      entries: ".2.............."
      """
    Then the JSON key "mistakes" is [[1, 2]]

  Scenario: Progress in another puzzle is refused
    When I run `sudoku-di check puzzle.txt --progress .....3.9.....7.213....5.6...462..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the message says "has 4 in r4c2, where the puzzle gives 9"
    And the exit status is 2

  Scenario: A miscopied clue is found
    When I run `sudoku-di check .....3.9.....7.213....5.6...362..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the output contains "Without the clue in r4c2 it is solvable."
    And the output contains "exactly one solution if r4c2 is 9"
    And the exit status is 1

  Scenario: Where two solutions differ
    When I run `sudoku-di check ..242413..424231`
    Then the output contains "two of them differ in r1c1, r1c2, r3c1 and r3c2"
    And the exit status is 3

  Scenario: A miscopied cage is named
    Given a file "killer.yaml" containing:
      """
      size: 4
      rules:
        - killer: {cells: r1c1 r1c2, sum: 3}
        - killer: {cells: r4c3 r4c4, sum: 9}
      """
    When I run `sudoku-di check killer.yaml`
    Then the output contains "Without the 9 cage at r4c3 it is solvable."
    And the exit status is 1

  Scenario: I correct the reading of a picture of my progress
    Given I run `sudoku-di draw 534678912672195348198342567859761423426853791713924856961537284287419635345286... --output mine.png`
    When I run `sudoku-di check 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 --progress mine.png --fix r1c3=2`
    Then the output contains "the entry in r1c3 is wrong"
