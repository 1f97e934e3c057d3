Feature: A hint
  A stuck player wants the next step, and no more of it than they ask for.

  Background:
    Given a file "puzzle.txt" containing ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."
    And a file "mine.txt" containing "....8359..85.76213..3.526.85962473818346197251..538...3.972185..583941..7.1865.3."

  Scenario Outline: Each level tells a little more
    When I run `sudoku-di hint puzzle.txt --level <level>`
    Then the output is "<hint>"

    Examples:
      | level | hint                                                                       |
      | 1     | Look at box 2.                                                             |
      | 2     | Hidden Single: look at r2c6.                                               |
      | 3     | Hidden Single. In box 2, the digit 6 can go only in r2c6: place 6 in r2c6. |

  Scenario: The grid highlights the cell and keeps its digit back
    When I run `sudoku-di hint puzzle.txt --level 2 --format grid`
    Then the output contains "| .  .  . | .  7 [.]| 2  1  3 |"

  Scenario: Without pencil marks, I am led to the next digit and past nothing else
    When I run `sudoku-di hint puzzle.txt --progress mine.txt`
    Then the output contains "The next digit takes 2 steps."
    And the output contains "1. XY-Wing."
    And the output contains "remove 7 from r3c8."
    And the output does not contain "Naked Pair"

  Scenario: With pencil marks, I get one step from where my marks stand
    When I paste this into `sudoku-di hint puzzle.txt --progress -`:
      """
      +--------------+-----------+-------------+
      | 26  1267  27 | 14   8  3 | 5   9   47  |
      | 49  8     5  | 49   7  6 | 2   1   3   |
      | 49  17    3  | 149  5  2 | 6   47  8   |
      +--------------+-----------+-------------+
      | 5   9     6  | 2    4  7 | 3   8   1   |
      | 8   3     4  | 6    1  9 | 7   2   5   |
      | 1   27    27 | 5    3  8 | 49  46  469 |
      +--------------+-----------+-------------+
      | 3   46    9  | 7    2  1 | 8   5   46  |
      | 26  5     8  | 3    9  4 | 1   67  267 |
      | 7   24    1  | 8    6  5 | 49  3   249 |
      +--------------+-----------+-------------+
      """
    Then the output has 1 lines
    And the output contains "remove 7 from r3c8 and r8c9."

  Scenario: A mistake comes first
    Given a file "mine.txt" containing "2....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."
    When I run `sudoku-di hint puzzle.txt --progress mine.txt --level 1`
    Then the output is:
      """
      Mistake: the entry in r1c1 is wrong.
      Rub it out before you go on.
      Look at box 2.
      """
    And the exit status is 1

  Scenario: The step is drawn
    When I run `sudoku-di hint puzzle.txt --progress mine.txt --output hint.svg`
    Then the file "hint.svg" contains "XY-Wing"
    And the message says "The picture is of step 1"
