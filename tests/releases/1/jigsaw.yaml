version: 1
size: 6
regions: |
  111122
  112222
  333444
  335446
  355646
  555666
rules:
- diagonal
puzzle: |
  ......
  ...1..
  .2....
  1.....
  ......
  .43.6.
