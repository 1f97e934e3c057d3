Feature: Rating puzzles
  A publisher wants a grade that means the same to everyone.

  Background:
    Given a file "puzzle.txt" containing ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."

  Scenario: The rating and its band
    When I run `sudoku-di rate puzzle.txt`
    Then the output is ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65... 4.2 hard"

  Scenario: The hardest technique, and the effort for a person
    When I run `sudoku-di rate puzzle.txt --format jsonl`
    Then the JSON key "hardest" is "xy-wing"
    And the JSON key "effort" is 43.9

  Scenario: My choice of techniques for hints does not change a rating
    When I run `sudoku-di rate puzzle.txt`
    Given a file "config.yaml" containing "logic: {techniques: [naked-single]}"
    When I run `sudoku-di rate puzzle.txt`
    Then both runs print the same

  Scenario: More cores give the same output
    When I run `sudoku-di rate puzzle.txt ....8359..85.76213..3.526.85962473818346197251..538...3.972185..583941..7.1865.3. puzzle.txt`
    And I run `sudoku-di rate puzzle.txt ....8359..85.76213..3.526.85962473818346197251..538...3.972185..583941..7.1865.3. puzzle.txt --jobs 2`
    Then both runs print the same

  Scenario Outline: A puzzle without exactly one solution is not rated
    When I run `sudoku-di rate <puzzle>`
    Then the output is "<puzzle> unrated <status>"
    And the message says "<reason>"

    Examples:
      | puzzle           | status   | reason                   |
      | ..242413..424231 | multiple | it has several solutions |
      | 11.............. | none     | it has no solution       |

  Scenario: A rating on a variant is marked as our extension of the scale
    When I paste this into `sudoku-di rate --format grid`:
      """
      size: 4
      puzzle: "...3..1..1..4..."
      rules:
        - thermometer: r1c1 r1c2 r1c3
      """
    Then the output contains "this rating is our extension"
