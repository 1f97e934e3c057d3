Feature: The removal generator
  It fills a grid at random, and then clears cells while the solution stays unique.
  It is the default, and the quickest way to a puzzle of any band.

  Scenario: Filling without backtracking nearly always reaches a dead end
    When 100 grids are filled at random, without backtracking
    Then at least 95 of them reach a cell where no digit fits

  Scenario: Backtracking gets out of every dead end
    When 100 grids are filled at random, with backtracking
    Then all of them are complete and obey the rules

  Scenario: It goes on until every clue is needed
    When I run `sudoku-di generate --algorithm removal --count 3 --seed monday`
    Then each generated puzzle has exactly one solution
    And no clue could be removed without allowing a second solution

  Scenario: A setting stops it at the first removal that fails
    Given a file "config.yaml" containing:
      """
      generator:
        removal:
          minimal: false
      """
    When I run `sudoku-di generate --count 3 --seed monday`
    Then each generated puzzle has exactly one solution
    And some clue could be removed without allowing a second solution

  Scenario Outline: The rater steers it to the difficulty that was asked for
    When I run `sudoku-di generate --difficulty <band> --count 3 --seed monday`
    Then each generated puzzle is rated <band>

    Examples:
      | band       |
      | easy       |
      | medium     |
      | hard       |
      | diabolical |

  Scenario: A puzzle to teach one technique
    When I run `sudoku-di generate --technique xy-wing --seed lesson`
    Then the hardest technique that each one needs is "xy-wing"

  Scenario: A newspaper's layout
    When I run `sudoku-di generate --clues 30 --symmetry rotational --seed monday`
    Then each generated puzzle has 30 clues
    And the clues lie the same when the grid is turned upside down

  Scenario: Other sizes and rules
    When I run `sudoku-di generate --size 12 --variant diagonal --seed monday`
    Then each generated puzzle has 12 rows
    And each generated puzzle has exactly one solution under the diagonal rule

  Scenario: Rules that no grid can obey
    When I run `sudoku-di generate --size 4 --variant anti-king`
    Then the message says "no 4x4 grid obeys these rules (anti-king)"
    And the exit status is 2
