Feature: Solvers
  Several algorithms give the same verdicts. `auto` picks among them, so that I need not.

  Scenario Outline: <solver> tells one solution from several, and from none
    Given a file "three.txt" containing:
      """
      6...4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8...5
      ....4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8...5
      6...4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8.2.5
      """
    When I run `sudoku-di solve --algorithm <solver> three.txt`
    Then the output contains "672149358358726491914358276591872634487631529236495187865913742729564813143287965"
    When I run `sudoku-di count --algorithm <solver> three.txt`
    Then the output is:
      """
      1
      41
      0
      """

    Examples:
      | solver      |
      | auto        |
      | propagation |
      | dlx         |
      | sat         |

  Scenario Outline: Adding the diagonals does not make <solver> run on and on
    Given a file "sparse.txt" containing ".1.....3.....5....4........8.3.......57........2...8.......4..1...............5.."
    When I run `sudoku-di solve --algorithm <solver> --variant diagonal sparse.txt`
    Then the output is "none"
    And the exit status is 1

    Examples:
      | solver      |
      | auto        |
      | propagation |
      | dlx         |
      | sat         |

  Scenario: When loading is not enough, the guesses are counted
    Given a file "hard.txt" containing "6...4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8...5"
    When I run `sudoku-di solve --algorithm propagation --stats hard.txt`
    Then the message says "propagation took"
    And the message says "guesses"

  Scenario: A puzzle that outlasts the node budget is handed to SAT
    Given a file "hard.txt" containing "6...4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8...5"
    And a file "config.yaml" containing:
      """
      solver:
        node_budget: 1
      """
    When I run `sudoku-di solve --stats --format jsonl hard.txt`
    Then the JSON key "algorithm" is "sat"
    And the JSON key "status" is "unique"

  Scenario Outline: <solver> gives up when the time runs out
    Given a file "hard.txt" containing "6...4.3..3..7.....9.43...7........34.8..31..9.....51...6.9.....7.9....1..4..8...5"
    When I run `sudoku-di solve --algorithm <solver> --timeout 0.000001 hard.txt`
    Then the output is "unknown"
    And the exit status is 4

    Examples:
      | solver      |
      | propagation |
      | dlx         |
      | sat         |

  Scenario: A solver that cannot take the rules names those that can
    When I run `sudoku-di solve --algorithm dlx --variant non-consecutive 1...............`
    Then the message says "the dlx solver does not support"
    And the message says "propagation"
    And the exit status is 2
