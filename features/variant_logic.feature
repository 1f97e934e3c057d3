Feature: Explaining a variant as its setter intends
  As a solver I want each step to do all that a marking allows, and to give its arithmetic.

  Rule: One step does all that one marking allows

    Background:
      Given an empty 9x9 grid

    Scenario: An arrow's least sum
      Given it has an arrow from r1c1 along r1c2 r1c3 r1c4
      When I ask for an explanation that uses only variant-rule
      Then a step says "r1c2, r1c3 and r1c4 see each other, so they sum to at least 6"

    Scenario: A cage's digits leave the cells that see it
      Given it has a cage that makes 4 of r1c1 r1c2
      When I ask for an explanation that uses only cage-combinations
      Then a step says "can only be 1+3. Then it must hold 1 and 3"

    Scenario: High and low take turns on a whispers line
      Given it has a whispers line on r1c3 r1c4 r2c4 r3c4
      And it has the clue 2 in r1c3
      When I ask for an explanation that uses only variant-rule
      Then a step says "low (1 to 4) and high (6 to 9) take turns. r1c3 is low"

    Scenario: A sandwich's filling needs room
      Given it has a sandwich sum of 35 beside row 1
      When I ask for an explanation that uses only variant-rule
      Then a step says "seven cells must make 35 between the 1 and 9, which lie in r1c1 and r1c9"

  Rule: Markings are set against the houses that they lie in

    Scenario: An outie
      Given an empty 4x4 grid
      And it has a cage that makes 4 of r1c1 r1c2
      And it has a cage that makes 7 of r2c1 r2c2 r2c3
      When I ask for an explanation that uses only rule-of-45
      Then a step says "That leaves r2c3 = 1: place 1 in r2c3"
