Feature: The genetic generator
  It breeds a population of puzzles, and keeps those nearest to the request.
  Its job is the rare targets that chance does not reach.

  Scenario: Very few clues
    When I run `sudoku-di generate --algorithm genetic --clues 20 --seed monday`
    Then each generated puzzle has 20 clues
    And each generated puzzle has exactly one solution

  Scenario: Very hard
    When I run `sudoku-di generate --algorithm genetic --rating 8.0-9.0 --seed monday`
    Then each generated puzzle is rated diabolical
    And each generated puzzle has exactly one solution

  Scenario: Its parameters are settings
    Given I run `sudoku-di generate --algorithm genetic --clues 22 --seed monday`
    And a file "config.yaml" containing:
      """
      generator:
        algorithm: genetic
        genetic:
          population: 10
          crossover: 0.9
      """
    When I run `sudoku-di generate --clues 22 --seed monday`
    Then each generated puzzle has 22 clues
    And each generated puzzle has exactly one solution
    And the two runs print different results

  Scenario: A target that is known to be out of reach is refused at once
    When I run `sudoku-di generate --algorithm genetic --clues 16`
    Then the message says "the proved minimum is 17"
    And the exit status is 2

  Scenario: A near miss is reported, and never passed off as a hit
    When I run `sudoku-di generate --algorithm genetic --clues 17 --symmetry quarter-turn --timeout 0.5`
    Then the output is empty
    And the message says "the nearest puzzle had"
    And the exit status is 4
