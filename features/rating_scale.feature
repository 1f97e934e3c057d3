Feature: The rating scale
  As a publisher I want ratings on Sukaku Explainer's scale, so that they mean what my readers
  and other collections mean by them.

  Scenario Outline: A puzzle is as hard as the hardest step that it needs
    When I run `sudoku-di rate --format jsonl <puzzle>`
    Then the JSON key "rating" is <rating>
    And the JSON key "hardest" is "<hardest>"

    Examples: Rated by Sukaku Explainer 1.18.1
      | rating | hardest             | puzzle                                                                            |
      | 1.2    | hidden-single       | 7..2.5...5.8.9.............26.8..1....5......1.79.42...84...9.26.......5....6.41. |
      | 2.0    | direct-hidden-pair  | .4.15....7....23..9...4........87............3.4.2..5.47....1.319...4.82.2.....97 |
      | 2.6    | pointing            | ......1......3.5..5....4.2.46.15....32.986.1.9........28....3...4......51...4.89. |
      | 3.2    | x-wing              | ..64..9..........8..4.....2.....16...936.248.1..8...3.6....8....59.3..2..382...9. |
      | 4.0    | skyscraper          | 5..84.1...4......76.7..2........68..........979......5.8.9..5..1.2..5.8......4..2 |
      | 4.5    | unique-rectangle    | 5...9.4...8153....3..2.6...4....35.........9...9...8.1...1..253.2..6...9.......6. |
      | 5.6    | bug                 | 8...5..3..26.83..55..4.9.............495....7.67....8...4.........9.26.......7.93 |
      | 7.2    | mixed-chain         | ...78....82....1.6794..........479.....29..8..1.86.2...7..13..8...9..4.3.......1. |
      | 7.8    | nishio              | ...9...2.5....6.......21.86..2.3.8...8.65..94.....96....4...9.37..4......3...5.1. |
      | 9.0    | dynamic-chains      | ......3..8...7.9....18.....92....6..5....6..7..6.978.5.68..........5...823..1.7.. |

  Scenario: A puzzle that is mirrored and renumbered needs the same technique
    When I run `sudoku-di rate .....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65...`
    Then the output contains "4.2 hard"
    When I run `sudoku-di rate .....97.3...1...5....4..1.9...84.....35.9...47.......5.8473.2..19.28.....7.......`
    Then the output contains "4.2 hard"

  Scenario: Other sizes are rated by the same techniques
    When I run `sudoku-di rate --format jsonl 1234341221434.21`
    Then the JSON key "rating" is 1.0
    And the JSON key "hardest" is "full-house"
