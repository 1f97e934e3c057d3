@cli
Feature: Generating in a shell
  New puzzles go to standard output, in a form that the other commands read.

  Rule: A flag chooses the generator

    Scenario: One puzzle by removal
      When I run `sudoku-di generate --algorithm removal`
      Then the output has 1 lines
      And the exit status is 0
      When I pass the output to `sudoku-di count`
      Then the output is "1"

    Scenario: A refusal names the flag that would work
      Given a file "ring.txt" containing:
        """
        .xx.
        x..x
        x..x
        .xx.
        """
      When I run `sudoku-di generate --algorithm genetic --size 4 --pattern ring.txt`
      Then the message says "use --algorithm constructive"
      And the exit status is 2

  Rule: A new puzzle is ready to play

    Scenario: A terminal shows the grade, and how to play
      When I run `sudoku-di generate --seed 1` on a terminal
      Then the output contains "Grade: extreme. Rated 5.6."
      And the output contains "Fill the grid so that every row, column and"
      And the message says "To play it in a browser, add: --seed 1 -o play.html"

    Scenario: A page to play it on
      When I run `sudoku-di generate --seed 1 -o play.html`
      And I run `sudoku-di generate --seed 1 -o puzzle.txt`
      And I run `sudoku-di draw puzzle.txt --format html`
      Then the output is what "play.html" holds

    Scenario: A picture holds one puzzle
      When I run `sudoku-di generate --count 2 --output puzzle.svg`
      Then the message says "shows one puzzle"
      And the exit status is 2

  Rule: A run can be repeated

    Scenario: The seed is reported beside the puzzle
      When I run `sudoku-di generate`
      And I run `sudoku-di generate` with the seed that was reported
      Then both runs print the same

    Scenario: More cores print the same
      When I run `sudoku-di generate --seed 1 --count 20 --size 6`
      And I run `sudoku-di generate --seed 1 --count 20 --size 6 --jobs 2`
      Then both runs print the same

  Rule: A puzzle's regions and cages stay with it

    Scenario Outline: A <variant> in a pipe
      When I run `sudoku-di generate --variant <variant> --seed 1`
      Then the output contains "<layout>"
      When I pass the output to `sudoku-di count`
      Then the output is "1"

      Examples:
        | variant | layout  |
        | killer  | cells   |
        | jigsaw  | regions |

    Scenario: A killer shows its cages in its grid
      When I run `sudoku-di generate --variant killer --size 4 --seed 1` on a terminal
      Then the output contains "sum to the number in its corner"
      And the one grid shows sums that make 40

    Scenario: A format that would lose the cages is refused
      When I run `sudoku-di generate --variant killer --format line`
      Then the message says "cannot hold a killer puzzle's layout"
      And the output is empty
