Feature: Variant rules
  As a setter I want to see what each rule leaves possible.

  Scenario Outline: <rule>
    Given a 9x9 grid with the rules "<rule>" and the givens "<givens>"
    When I ask which digits each cell can take
    Then <cell> can take exactly <digits>

    Examples: Rules for the whole grid
      | rule             | givens | cell | digits   |
      | diagonal         | r1c9=5 | r9c1 | 12346789 |
      | falling-diagonal | r1c1=5 | r9c9 | 12346789 |
      | rising-diagonal  | r1c9=5 | r5c5 | 12346789 |
      | windoku          | r2c2=5 | r4c4 | 12346789 |
      | disjoint-groups  | r1c2=5 | r4c5 | 12346789 |
      | anti-knight      | r3c3=5 | r4c5 | 12346789 |
      | anti-king        | r3c3=5 | r4c4 | 12346789 |
      | non-consecutive  | r1c1=5 | r1c2 | 123789   |
      | negative-ratio   | r1c1=4 | r1c2 | 135679   |
      | negative-xv      | r1c1=4 | r1c2 | 235789   |

    Examples: Sums
      | rule                                      | givens        | cell | digits  |
      | killer: {cells: r1c1 r1c2, sum: 4}        |               | r1c1 | 13      |
      | arrow: {circle: r1c1, cells: r1c2 r1c3}   |               | r1c1 | 3456789 |
      | little-killer: {cells: r3c1 r2c2 r1c3, sum: 7} |          | r2c2 | 124     |
      | sandwich: {row: 1, sum: 35}               |               | r1c1 | 19      |

    Examples: Neighbours
      | rule                                      | givens        | cell | digits  |
      | difference: r1c1 r1c2                     | r1c1=5        | r1c2 | 46      |
      | ratio: r1c1 r1c2                          | r1c1=4        | r1c2 | 28      |
      | xv: {cells: r1c1 r1c2, sum: 5}            |               | r1c2 | 1234    |
      | minimum: r1c1                             |               | r1c1 | 1234567 |
      | maximum: r1c1                             |               | r1c1 | 3456789 |

    Examples: Lines
      | rule                                      | givens        | cell | digits  |
      | thermometer: r1c1 r1c2 r1c3               |               | r1c2 | 2345678 |
      | palindrome: r3c3 r3c4 r4c4                | r3c3=7        | r4c4 | 7       |
      | between: r1c1 r1c2 r1c3                   | r1c1=3 r1c3=7 | r1c2 | 456     |
      | renban: r1c1 r1c2 r1c3                    | r1c1=5        | r1c3 | 3467    |
      | whispers: r1c1 r1c2                       | r1c1=3        | r1c2 | 89      |
      | region-sum: r1c2 r1c3 r1c4                | r1c4=4        | r1c2 | 13      |

    Examples: Marked cells
      | rule                                      | givens        | cell | digits   |
      | odd: r1c1                                 |               | r1c1 | 13579    |
      | even: r1c1                                |               | r1c1 | 2468     |
      | clone: {cells: r1c1, copy: r5c5}          | r1c1=6        | r5c5 | 6        |
      | extra-region: r1c1 r5c5                   | r1c1=6        | r5c5 | 12345789 |
      | quadruple: {cells: r1c1 r1c2 r2c1 r2c2, digits: 1 2 3 4} | | r2c2 | 1234    |

  Scenario: Jigsaw regions stand in for boxes
    Given a file "jigsaw.yaml" containing:
      """
      version: 1
      puzzle:  123. .... .... ....
      regions: AAAB CABB CCDB CDDD
      """
    When I run `sudoku-di solve --candidates --format jsonl jigsaw.yaml`
    Then r2c2 can take exactly 4
