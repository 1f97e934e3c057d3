Feature: Choose algorithms in config.yaml
  The container builds whichever solver and generator the settings name.

  Scenario Outline: Switch the solver by editing config.yaml
    Given a file "config.yaml" containing:
      """
      solver:
        algorithm: <solver>
      """
    When I run `sudoku-di solve --format jsonl 1..4.4.3..4.4..2`
    Then the JSON key "algorithm" is "<solver>"
    And the JSON key "solution" is "1324241332414132"

    Examples:
      | solver      |
      | propagation |
      | dlx         |
      | sat         |
      | logic       |

  Scenario: Switch the generator by editing config.yaml
    Given a file "config.yaml" containing "generator: {algorithm: constructive}"
    When I run `sudoku-di generate --format jsonl`
    Then the JSON key "algorithm" is "constructive"

  Scenario: A flag wins over the file
    Given a file "config.yaml" containing "solver: {algorithm: sat}"
    When I run `sudoku-di solve --algorithm dlx --format jsonl 1..4.4.3..4.4..2`
    Then the JSON key "algorithm" is "dlx"

  Scenario: See where a setting came from
    Given a file "fast.yaml" containing "solver: {timeout: 2}"
    When I run `sudoku-di --config fast.yaml config`
    Then the setting "solver.timeout" is "2.0" from "fast.yaml, line 1"

  Scenario: See what there is to choose from
    Given a file "config.yaml" containing "solver: {algorithm: dlx}"
    When I run `sudoku-di algorithms`
    Then the output contains "* dlx"
    And the output contains "  genetic"

  Scenario Outline: A mistake names the file and the choices
    Given a file "config.yaml" containing "<text>"
    When I run `sudoku-di solve 1..4.4.3..4.4..2`
    Then the message says "config.yaml, line 1"
    And the message says "<advice>"
    And the exit status is 2

    Examples:
      | text                     | advice                            |
      | solver: {algorithm: dlz} | auto, native, propagation, dlx    |
      | solver: {algoritm: dlx}  | did you mean 'solver.algorithm'?  |
      | solver: {timeout: soon}  | solver.timeout must be a number   |

  Scenario: Another program's config.yaml is passed over
    Given a file "config.yaml" containing "database: {host: example}"
    When I run `sudoku-di solve 1..4.4.3..4.4..2`
    Then the output is "1324241332414132"
    When I run `sudoku-di config`
    Then the message says "config.yaml was passed over"
