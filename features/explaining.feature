Feature: An explanation
  A learner wants to see a whole puzzle solved the way a person does it, without a guess.

  Background:
    Given a file "puzzle.txt" containing ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."

  Scenario: Every step names its technique, its reason and its result
    When I run `sudoku-di explain puzzle.txt`
    Then the output contains "1. Hidden Single (1.2). In box 2, the digit 6 can go only in r2c6: place 6 in r2c6."
    And the output contains "XY-Wing (4.2)"
    And the output contains "The puzzle is solved."

  Scenario: A program can replay the steps
    When I run `sudoku-di explain puzzle.txt --format jsonl`
    Then the JSON key "solved" is true
    And the steps fill in the grid "612483597485976213973152648596247381834619725127538469369721854258394176741865932"

  Scenario: I choose the techniques, and see the position where they run out
    Given a file "config.yaml" containing:
      """
      logic:
        techniques: [naked-single, hidden-single]
      """
    When I run `sudoku-di explain puzzle.txt`
    Then the output contains "1. Naked Single"
    And the output contains "and a guess is not logic"
    And the output contains "| 5    9"

  Scenario: The logic solver does not guess either
    Given a file "config.yaml" containing "logic: {techniques: [hidden-single]}"
    When I run `sudoku-di solve puzzle.txt --algorithm logic`
    Then the output is "unknown"
    And the message says "the techniques ran out"

  Scenario: Logic does not choose between two solutions
    When I run `sudoku-di explain ..242413..424231`
    Then the output contains "This puzzle has several solutions"
    And the exit status is 3

  Scenario: A variant's rule is quoted in plain words
    When I paste this into `sudoku-di explain --technique variant-rule`:
      """
      size: 4
      puzzle: "...3..1..1..4..."
      rules:
        - thermometer: r1c1 r1c2 r1c3
      """
    Then the output contains "The digits on a thermometer rise from its bulb."

  Scenario: The whole solve becomes a web page
    When I run `sudoku-di explain puzzle.txt --output walk.html`
    Then the file "walk.html" contains "place 6 in r2c6"
    And the file "walk.html" contains "The solution"
