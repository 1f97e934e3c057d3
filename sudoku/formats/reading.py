"""From a stream of bytes to puzzles."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import BinaryIO

from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, Item, Place, ReadOptions
from sudoku.model.rules import Rules, classic


def read_stream(stream: BinaryIO, source: str, options: ReadOptions) -> Iterator[Item]:
    """Every puzzle in the stream, in order."""
    found, number = False, 0
    rows: list[bytes] = []
    while lines := stream.readlines(1 << 18):
        run: list[bytes] = []
        numbers: list[int] = []
        for line in lines:
            number += 1
            words = line.split(b"#")[0].replace(b"0", b".").split()
            cells = words[0] if words and len(words[0]) > 25 else b"".join(words)
            if len(cells) < 50 and len(cells) != 36:
                cells = re.sub(rb"[-+|]", b"", cells)
                rows += [cells] if cells else []
                if not rows or len(rows) < len(rows[0]):
                    continue
                cells, rows = b"".join(rows), []
            if not cells:
                continue
            found, size = True, isqrt(len(cells))
            valid = size * size == len(cells) and not cells.strip(b"." + SYMBOLS[:size].encode())
            if run and (not valid or len(run[0]) != len(cells)):
                yield _batch(run, numbers, source, options)
                run, numbers = [], []
            if valid:
                run.append(cells)
                numbers.append(number)
            else:
                yield Invalid(Place(source, number), f"{len(cells)} cells do not make a grid")
        if run:
            yield _batch(run, numbers, source, options)
    if not found:
        raise InputError(f"{source}: no puzzle was found")


def _batch(run: list[bytes], numbers: list[int], source: str, options: ReadOptions) -> Batch:
    return Batch(_rules(isqrt(len(run[0])), options), b"\n".join(run) + b"\n", source, numbers)


def _rules(size: int, options: ReadOptions) -> Rules:
    if not options.variants:
        return classic(size, options.box)
    from sudoku.model.variants import rules_for

    return rules_for(size, options.box, options.variants)
