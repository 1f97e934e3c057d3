Feature: Generate puzzles from a seed
  As an app developer I want the same daily puzzle on every machine.

  Scenario: The same seed gives the same puzzles
    When I run `sudoku-di generate --seed 2027-01-01 --count 3`
    And I run `sudoku-di generate --seed 2027-01-01 --count 3`
    Then both runs print the same

  Scenario: The solver makes no difference
    When I run `sudoku-di generate --seed 2027-01-01`
    Given a file "config.yaml" containing "solver: {algorithm: dlx}"
    When I run `sudoku-di generate --seed 2027-01-01`
    Then both runs print the same

  Scenario: Nor does the number of cores
    When I run `sudoku-di generate --seed 1 --count 20 --size 6`
    And I run `sudoku-di generate --seed 1 --count 20 --size 6 --jobs 2`
    Then both runs print the same

  Scenario: Without a seed each run differs
    When I run `sudoku-di generate`
    And I run `sudoku-di generate`
    Then the two runs print different results

  Scenario: A run that I liked can be repeated
    When I run `sudoku-di generate`
    And I generate again with the seed that it reported
    Then both runs print the same

  Scenario Outline: A puzzle's regions and cages stay with it in a pipe
    When I run `sudoku-di generate --variant <variant> --seed 1`
    Then the output contains "<layout>"
    When I pass the output to `sudoku-di count`
    Then the output is "1"

    Examples:
      | variant | layout  |
      | killer  | cells   |
      | jigsaw  | regions |

  Scenario: A killer's cages can be seen without a picture
    When I run `sudoku-di generate --variant killer --size 4 --seed 1`
    And I pass the output to `sudoku-di draw --format grid`
    Then the output contains "sum to the number in its corner"
    And the last grid shows sums that make 40

  Scenario: A format that would lose the cages is refused
    When I run `sudoku-di generate --variant killer --format line`
    Then the message says "cannot hold a killer puzzle's layout"
    And the output is empty

  Scenario: There are only so many different small puzzles
    When I run `sudoku-di generate --size 4 --clues 16 --count 5 --distinct --seed 1`
    Then the output has 2 lines
    And the message says "found 2 of 5 puzzles"
    And the exit status is 4
