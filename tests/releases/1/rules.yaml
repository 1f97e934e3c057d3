version: 1
title: Every rule on cells
size: 6
rules:
- killer: {cells: r6c4 r6c5, sum: 4}
- killer: r1c1 r1c2
- arrow: {cells: r1c2 r1c1, circle: r1c3}
- little-killer: {cells: r1c2 r2c1, sum: 6}
- sandwich: {sum: 14, row: 1}
- difference: r1c1 r1c2
- ratio: {cells: r6c4 r6c5, value: 3}
- xv: {cells: r1c2 r1c3, sum: 5}
- thermometer: r2c1 r2c2 r2c3
- palindrome: r1c3 r2c3 r3c2
- between: r1c4 r1c5 r1c6
- renban: r3c1 r3c2 r3c3
- whispers: r1c1 r2c1
- region-sum: r2c3 r1c3 r1c4 r1c5
- odd: r1c1
- even: r1c2
- minimum: r3c3
- maximum: r2c3
- quadruple: {cells: r1c1 r1c2 r2c1 r2c2, digits: 1 5}
- clone: {cells: r1c1 r1c2, copy: r2c4 r2c5}
- extra-region: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6
puzzle: |
  123456
  456123
  231564
  564231
  312645
  645...
