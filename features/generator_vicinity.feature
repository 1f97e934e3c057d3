Feature: The vicinity generator
  It walks from a puzzle to its neighbours, which differ by a clue or two, towards the request.

  Background:
    Given I use the vicinity generator

  Rule: It reaches the rarest puzzles from nothing

    Scenario: Very few clues
      Given I want 19 clues
      When I generate a puzzle
      Then the puzzle has 19 clues
      And the puzzle has exactly one solution
