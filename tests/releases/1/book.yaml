version: 1
title: The Variety Book
subtitle: A bit of everything
imprint: Printed at home
page: 6x9in
seed: 2027
sections:
  - {title: Warm-up, size: 6, count: 2, clues: 16-18, per_page: 4}
  - easy:2
  - {level: hard, count: 2, variants: [diagonal], symmetry: rotational}
  - {level: medium, count: 2, size: 6, variants: [killer]}
  - {title: From our readers, puzzles: [rated.csv], symbols: letters}
