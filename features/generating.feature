Feature: Generating puzzles
  As an app developer I want the same daily puzzle on every machine.

  Rule: The seed decides the puzzles

    Scenario: The same seed gives the same puzzles
      When I generate 3 puzzles from the seed "2027-01-01"
      And I generate 3 puzzles from the seed "2027-01-01"
      Then I get 3 puzzles
      And I get the same puzzles both times

    Scenario: Another seed gives other puzzles
      When I generate 3 puzzles from the seed "2027-01-01"
      And I generate 3 puzzles from the seed "2027-01-02"
      Then I get different puzzles

    Scenario: The solver makes no difference
      When I generate 2 puzzles from the seed "2027-01-01"
      And I switch to the dlx solver
      And I generate 2 puzzles from the seed "2027-01-01"
      Then I get the same puzzles both times

    Scenario: Nor does the number of cores
      Given I want a 6x6 grid
      When I generate 20 puzzles from the seed "2027-01-01"
      And I change config.yaml to say:
        """
        runner:
          jobs: 2
        """
      And I generate 20 puzzles from the seed "2027-01-01"
      Then I get the same puzzles both times

  Rule: Without a seed, a fresh one is drawn and reported

    Scenario: Each run differs
      When I generate a puzzle without a seed
      And I generate a puzzle without a seed
      Then I get different puzzles

    Scenario: A run that I liked can be repeated
      When I generate a puzzle without a seed
      And I generate a puzzle from the seed that came with that one
      Then I get the same puzzle both times

  Rule: Cages and regions are drawn afresh, and belong to the puzzle

    Scenario Outline: A <variant> puzzle
      Given I want a 6x6 grid
      And I want the <variant> variant
      When I generate a puzzle
      Then the puzzle comes with its <layout>
      And the puzzle has exactly one solution

      Examples:
        | variant | layout  |
        | killer  | cages   |
        | jigsaw  | regions |

    Scenario: An easy killer gets the givens that it needs
      Given I want a 6x6 grid
      And I want the killer variant
      And I want the difficulty easy
      When I generate a puzzle
      Then each puzzle is rated easy

  Rule: A run that cannot be filled says so, and is not padded with repeats

    Scenario: There are only two different full 4x4 grids
      Given I want a 4x4 grid
      And I want 16 clues
      And I want no puzzle to be another in disguise
      When I generate 5 puzzles
      Then I get 2 puzzles
      And the search gives up, saying "found 2 of 5 puzzles"
