@injection
Feature: Injecting parts of my own
  As a developer I want to replace one part of the application, and have all the others use it.
  Each scenario overrides one provider of the real container with a fake from support/fakes.py.

  Rule: Whatever needs a solver asks the one that it is handed

    Scenario: Solving
      Given I inject a solver that notes what it is asked
      And the puzzle "Saturday"
      When I solve it
      Then my solver was asked about that puzzle
      And its only solution is "Saturday, solved"

    Scenario Outline: The <generator> generator
      Given I use the <generator> generator
      When I generate a puzzle
      And I inject a solver that notes what it is asked
      And I generate a puzzle
      Then my solver was asked about drafts on the way
      And I get the same puzzle both times

      Examples:
        | generator    |
        | removal      |
        | constructive |
        | genetic      |
        | vicinity     |

  Rule: The rater decides what counts as hard

    Background:
      Given I inject a rater to which only puzzles of at most 23 clues are hard

    Scenario: A hard puzzle with 26 clues is now easy
      Given the puzzle "Saturday"
      When I rate it
      Then its difficulty is easy

    Scenario: A generator aims at what this rater calls hard
      Given I want the difficulty hard
      When I generate 3 puzzles
      Then each puzzle is labelled hard
      And each puzzle has at most 23 clues

  Rule: Every generator's puzzles are held to the request, so a simple generator is safe

    Background:
      Given I inject a generator that only ever clears one cell in each row

    Scenario: A request that it meets
      Given I want the difficulty easy
      When I generate 3 puzzles
      Then the one-gap generator did the work
      And each puzzle has 72 clues
      And each puzzle is rated easy

    Scenario: A request that it meets by luck is tried until it does
      Given I want a 4x4 grid
      And I want rotational symmetry
      When I generate 3 puzzles
      Then the clues lie the same when the grid is turned upside down
      And each puzzle has exactly one solution

    Scenario Outline: A request for <wish> is refused, with the reason
      Given I want <wish>
      When I generate a puzzle
      Then I am refused, because "the one-gap generator cannot meet this request"
      And the refusal mentions "<reason>"

      Examples:
        | wish                 | reason   |
        | 30 clues             | 72 clues |
        | the difficulty hard  | rated    |
        | the diagonal variant | solution |

  Rule: A technique needs only to find its steps and explain them

    Background:
      Given I inject the technique last-in-row, rated 0.9, ahead of the others
      And the puzzle:
        | 1 | 3 |   | 4 |
        | 2 | 4 | 1 | 3 |
        | 3 | 2 | 4 | 1 |
        |   | 1 | 3 | 2 |

    Scenario: It gives hints
      When I ask for a hint
      Then the hint is:
        | technique   | outcome         |
        | last-in-row | place 2 in r1c3 |
      And a step says "Row 1 lacks only a 2"

    Scenario: It counts in ratings
      When I rate it
      Then its rating is 0.9
      And the hardest technique that it needs is last-in-row
