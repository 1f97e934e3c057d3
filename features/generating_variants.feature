Feature: Variants that deserve the name
  As a publisher I want the cages, lines and signs to do the work, not the givens.

  Background:
    Given I want a 6x6 grid

  Rule: A graded killer has no givens

    Scenario Outline: A <grade> killer
      Given I want the killer variant
      And I want the grade <grade>
      When I generate a puzzle
      Then the puzzle has 0 clues
      And the puzzle has exactly one solution
      And each puzzle is graded <grade>, and says so
      And its cages lie the same when the grid is turned upside down

      Examples:
        | grade  |
        | gentle |
        | tough  |

    Scenario: I choose the size of the cages
      Given I want the killer variant
      And I want cages of 3 to 4 cells
      When I generate a puzzle
      Then each cage has 3 to 4 cells

    Scenario: Cages that cannot fit are refused
      Given I want the killer variant
      And I want cages of 5 to 5 cells
      When I generate a puzzle
      Then I am refused, because "cages of 5 cells cannot cover 36 cells"

  Rule: A variant's clues are needed

    Scenario Outline: A gentle <variant> puzzle
      Given I want the <variant> variant
      And I want the grade gentle
      When I generate a puzzle
      Then the puzzle has exactly one solution
      But its givens alone allow several
      And each puzzle is graded gentle, and says so

      Examples:
        | variant     |
        | thermometer |
        | kropki      |
        | sandwich    |

    Scenario: Two variants at once, and each is needed
      Given I want the thermometer and kropki variants together
      And I want 8 clues
      When I generate 6 puzzles
      Then each puzzle has exactly one solution
      But without either variant it has several

    Scenario: Two variants at once, solved by logic
      Given I want the arrow and xv variants together
      When I generate a puzzle
      Then the puzzle has the rules arrow and xv
      And the puzzle has exactly one solution
      And logic solves each puzzle without a guess
