Feature: The vicinity generator
  It walks from a puzzle to its neighbours, which differ by a clue or two, towards the request.
  Given longer than these scenarios wait, it reaches 17 clues, and ratings of 10.5 and more.

  Background:
    Given I use the vicinity generator

  Rule: It reaches the rarest puzzles from nothing

    Background:
      Given the compiled core is installed

    Scenario: One clue more than the fewest possible
      Given I want 18 clues
      But I can wait only 30 seconds
      When I generate a puzzle
      Then the vicinity generator did the work
      And the puzzle has 18 clues
      And the puzzle has exactly one solution

    Scenario: Harder than chance ever gives
      Given I want a rating from 9.3 to 9.9
      But I can wait only 30 seconds
      When I generate 1 puzzles from the seed "tuesday"
      Then the puzzle is rated from 9.3 to 9.9
      And the puzzle has exactly one solution

  Rule: Its parameters are settings

    Scenario: A walk that remembers less takes another way to the same target
      Given I want a 6x6 grid
      And I want 8 clues
      When I generate a puzzle
      And I change config.yaml to say:
        """
        generator:
          algorithm: vicinity
          vicinity:
            pool: 1
        """
      And I generate a puzzle
      Then I get different puzzles
      And the puzzle has 8 clues

  Rule: When the time runs out, I learn what to do

    Background:
      Given I want a rating from 10.4 to 10.4
      But I can wait only 0.2 seconds

    Scenario: It needs longer
      When I generate a puzzle
      Then I get no puzzle
      And the search gives up, saying "; give a longer"

    Scenario: Another generator points to this one
      Given I use the removal generator
      When I generate a puzzle
      Then the search gives up, saying "vicinity"
