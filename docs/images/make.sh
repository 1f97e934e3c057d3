#!/bin/sh
# Makes the pictures in this folder again. The book's pages need pdftoppm, from Poppler.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

sudoku-di generate --difficulty medium --symmetry rotational --seed 1 |
    sudoku-di draw --output puzzle.svg
sudoku-di generate --variant killer --seed 1 | sudoku-di draw --output variant.svg
puzzle=..1.7.4....5..3.7.47.9.8......86.7.4.........3.8.57......7.4.92.2.1..6....4.8.1..
played=.3157.4...85..3.714729183652598617341.73.95..3.8.57.1.516734892823195647794.8.153
sudoku-di hint "$puzzle" --progress "$played" --one-step --output hint.svg

sudoku-di book --output "$work/book.pdf" --page 6x9in --seed 1 --title "The Weekend Book of Sudoku" \
    --section easy:24 --section medium:24 --section hard:24 --section diabolical:24
pdftoppm -gray -r 90 -f 56 -l 59 "$work/book.pdf" "$work/page"
python - "$work/page-56.pgm" "$work/page-59.pgm" <<'PYTHON'
import sys
from PIL import Image, ImageOps

left, right = (ImageOps.expand(Image.open(name), 1, "grey") for name in sys.argv[1:])
spread = Image.new("L", (2 * left.width - 1, left.height))
spread.paste(left)
spread.paste(right, (left.width - 1, 0))
spread.quantize(16).save("book.png", optimize=True)
PYTHON
