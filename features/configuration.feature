Feature: Choosing algorithms in config.yaml
  As a learner I want to swap an algorithm without touching any code that uses it.

  Rule: The container builds whichever solver and generator the settings name

    Scenario Outline: Switch the solver by editing config.yaml
      Given config.yaml says:
        """
        solver:
          algorithm: <solver>
        """
      And the puzzle:
        | 1 |   |   | 4 |
        |   | 4 |   | 3 |
        |   |   | 4 |   |
        | 4 |   |   | 2 |
      When I solve it
      Then the <solver> solver did the work
      And its only solution is:
        | 1 | 3 | 2 | 4 |
        | 2 | 4 | 1 | 3 |
        | 3 | 2 | 4 | 1 |
        | 4 | 1 | 3 | 2 |

      Examples: Add a row for a solver of your own
        | solver      |
        | propagation |
        | dlx         |
        | sat         |
        | logic       |

    Scenario Outline: Switch the generator by editing config.yaml
      Given config.yaml says:
        """
        generator:
          algorithm: <generator>
        """
      When I generate a puzzle
      Then the <generator> generator did the work
      And the puzzle has exactly one solution

      Examples: Add a row for a generator of your own
        | generator    |
        | removal      |
        | constructive |
        | genetic      |
        | vicinity     |

    Scenario: A choice for one puzzle wins over config.yaml
      Given I use the dlx solver
      And the puzzle "Saturday"
      When I solve it with the sat solver
      Then the sat solver did the work
      When I generate a puzzle with the constructive generator
      Then the constructive generator did the work

    Scenario: With no choice made, the fastest solver does the work
      Given the puzzle "Saturday"
      When I solve it
      Then the compiled core did the work, if there is one

    Scenario: See what there is to choose from
      Given I use the dlx solver
      When I ask which algorithms there are
      Then the dlx solver is listed as in use
      And the sat solver is listed as not in use
      And the genetic generator is listed as not in use

  Rule: A mistake in the settings is refused, with its place and what would be right

    Scenario Outline: <mistake>
      Given config.yaml says "<text>"
      And the puzzle "Saturday"
      When I solve it
      Then I am refused, because "<advice>"
      And the refusal mentions "config.yaml, line 1"

      Examples:
        | mistake                   | text                     | advice                           |
        | An unknown algorithm      | solver: {algorithm: dlz} | auto, native, propagation, dlx   |
        | A misspelt setting        | solver: {algoritm: dlx}  | did you mean 'solver.algorithm'? |
        | A value of the wrong kind | solver: {timeout: soon}  | solver.timeout must be a number  |
