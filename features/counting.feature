Feature: Count solutions
  As a setter I want to know how far a draft is from having one solution.

  Scenario: Every 4x4 grid
    When I run `sudoku-di count ................`
    Then the output is "288"

  Scenario: A variant has fewer
    When I run `sudoku-di count --variant diagonal ................`
    Then the output is "48"

  Scenario: Stop at a limit
    When I run `sudoku-di count --limit 10 --format jsonl ................`
    Then the JSON key "count" is 10
    And the JSON key "complete" is false

  Scenario: A count that would never end is cut short
    Given a file "empty.txt" containing "................................................................................."
    When I run `sudoku-di count --limit 0 --timeout 0.2 --format jsonl empty.txt`
    Then the JSON key "complete" is false
    And the message says "the 0.2 s allowed ran out"
    And the exit status is 4
