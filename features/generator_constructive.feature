Feature: The constructive generator
  It works as a setter does by hand. It starts from an empty grid with no solution in mind,
  follows what the clues force, and puts the next clues where the solve is stuck.

  Scenario: Logic solves its puzzles, because logic built them
    When I run `sudoku-di generate --algorithm constructive --count 3 --seed monday`
    And I pass the output to `sudoku-di solve --algorithm logic --format jsonl`
    Then the JSON key "status" is "unique"

  Scenario: Only the techniques of the chosen band are followed
    When I run `sudoku-di generate --algorithm constructive --difficulty medium --symmetry rotational --count 3 --seed monday`
    Then each generated puzzle is rated medium
    And the clues lie the same when the grid is turned upside down

  Scenario: The clues make a picture
    Given a file "heart.txt" containing:
      """
      .........
      .xx...xx.
      x..x.x..x
      x...x...x
      x.x...x.x
      .x.x.x.x.
      ..x.x.x..
      ...x.x...
      ....x....
      """
    When I run `sudoku-di generate --algorithm constructive --pattern heart.txt --seed valentine`
    Then the clues stand exactly where "heart.txt" has them
    And each generated puzzle has exactly one solution

  Scenario: A picture that can never have one solution
    Given a file "low.txt" containing:
      """
      ....
      ....
      xxxx
      xxxx
      """
    When I run `sudoku-di generate --algorithm constructive --size 4 --pattern low.txt`
    Then the message says "leaves rows 1 and 2 empty in one band"
    And the exit status is 2

  Scenario: Another generator sends a picture here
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
