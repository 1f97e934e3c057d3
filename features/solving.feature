Feature: Solve a puzzle
  I want to know a puzzle's solution, and whether it is the only one.

  Scenario: A proper puzzle
    When I run `sudoku-di solve 1..4.4.3..4.4..2`
    Then the output is "1324241332414132"
    And the exit status is 0

  Scenario: A grid is easier on the eye
    When I paste this into `sudoku-di solve --format grid`:
      """
      1..4
      .4.3
      ..4.
      4..2
      """
    Then the output contains "| 1 3 | 2 4 |"

  Scenario: A puzzle with several solutions
    When I run `sudoku-di solve 1234............`
    Then the output contains " multiple"
    And the exit status is 3

  Scenario: Any solution will do
    When I run `sudoku-di solve --first --format jsonl 1234............`
    Then the JSON key "status" is "solved"
    And the exit status is 0

  Scenario: Givens that clash are named
    When I run `sudoku-di solve 1..1............`
    Then the output is "none"
    And the message says "r1c1 and r1c4 both hold 1, against row 1"
    And the exit status is 1

  Scenario: A damaged line does not stop the others
    Given a file "puzzles.txt" containing:
      """
      2.....4....521..3..8.75...9.28......9.1............26..4............6.5.6.984...1
      2.....4....521..3..8.75...9.28......9.1............26..4............6.5.6.984..1
      22....4....521..3..8.75...9.28......9.1............26..4............6.5.6.984...1
      """
    When I run `sudoku-di solve puzzles.txt`
    Then the output is:
      """
      217693485495218736386754129728465913961327548534189267843571692172936854659842371
      invalid
      none
      """
    And the message says "puzzles.txt, line 2"
    And the message says "80"
    And the exit status is 2

  Scenario: Loading the givens is sometimes enough
    When I run `sudoku-di solve --algorithm propagation --stats 1..4.4.3..4.4..2`
    Then the message says "solved it by loading alone"

  Scenario: A failed run leaves my earlier answers alone
    Given a file "answers.txt" containing "yesterday's answers"
    And a file "notes.txt" containing "no puzzle here"
    When I run `sudoku-di solve notes.txt --output answers.txt`
    Then the message says "notes.txt"
    And the file "answers.txt" contains "yesterday's answers"
