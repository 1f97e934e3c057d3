"""sudoku.coach's links and codes: JSON, packed by zlib and written in base 32."""

import json
import re
import zlib
from base64 import b32hexdecode
from collections.abc import Iterator
from itertools import pairwise
from operator import or_

from sudoku.formats.apps.building import cage, game, reporting_damage, rules_with, unread
from sudoku.formats.core import limits
from sudoku.formats.core.groups import groups_of
from sudoku.formats.core.signatures import Fields
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, classic

_SWITCHES = {
    "diagonalNegative": "falling-diagonal",
    "diagonalPositive": "rising-diagonal",
    "antiKnight": "anti-knight",
    "antiKing": "anti-king",
    "nonConsecutive": "non-consecutive",
}
_LINES = {
    "thermometer": "thermometer",
    "thermo": "thermometer",
    "renban": "renban",
    "whisper": "whispers",
    "palindromeLine": "palindrome",
}
_CAGES = ("killer", "killerCage", "cage")
_PARITIES = ("odd", "even")


@reporting_damage("sudoku.coach code")
def read_link(link: str, place: Place) -> Record:
    version, code = re.findall(r"SCv(\d+)_(?:32_)?([0-9a-v]*)", link)[0]
    if version != "7":
        raise InputError("it is not of version 7; open it at sudoku.coach, and copy it from there")
    data = json.loads(_unpacked(code))
    size = classic(int(data.get("gridSize", 9))).size
    layers = data.get("givenConstraints") or []
    regions = groups_of(data["regions"]) if data.get("regions") is not None else None
    switches = {_SWITCHES[layer["type"]] for layer in layers if _is_switch(layer)}
    if switches >= (both := {"falling-diagonal", "rising-diagonal"}):
        switches = switches - both | {"diagonal"}
    placed = [rule for layer in layers if not _is_switch(layer) for rule in _placed(layer, size)]
    rules = rules_with(classic(size), regions, placed, sorted(switches))
    givens, entries = (
        [int(digit, 36) for digit in data.get(key) or "0" * rules.cell_count]
        for key in ("givenDigits", "userDigits")
    )
    marks = [0] * rules.cell_count
    for masks in filter(None, map(data.get, ("userCellCandidates", "userBoxCandidates"))):
        marks = list(map(or_, marks, (int(mask or 0) >> 1 for mask in masks.split("-"))))
    return game(rules, place, givens, entries, marks)


def _unpacked(code: str) -> bytes:
    if len(code) % 8 in (1, 3, 6):  # Spare bits, which base 32 proper does not allow.
        code += "0"
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(
            b32hexdecode(code + "=" * (-len(code) % 8), True), limits.RECORD_BYTES
        )
    except zlib.error as error:
        raise ValueError(code) from error
    if stream.unconsumed_tail or len(data) == limits.RECORD_BYTES:
        raise limits.too_long()
    if not stream.eof:
        raise ValueError(code)
    return data


def _is_switch(layer: Fields) -> bool:
    return layer["type"] in _SWITCHES and not (layer.get("segments") or layer.get("settings"))


def _placed(layer: Fields, size: int) -> Iterator[Constraint]:
    """The rules of a layer. Any setting or parameter that is not known could change its meaning."""
    from sudoku.model.variants.catalogue import PLACED

    name = str(layer["type"])
    if layer.get("settings") or name not in (*_LINES, *_CAGES, *_PARITIES):
        raise unread(f"its rule {name[:30]!r}")
    for segment in layer["segments"]:
        cells, parameters = tuple(map(int, segment["cells"])), dict(segment.get("parameters") or {})
        total = parameters.pop("sum", None) if name in _CAGES else None
        if parameters or (name in _LINES and not _is_path(cells, size)):
            raise unread(f"its rule {name[:30]!r}")
        if name in _CAGES:
            yield cage(cells, int(total or 0))
        else:
            kind: type = PLACED[_LINES.get(name, name)]
            yield from (kind(each) for each in ([cells] if name in _LINES else zip(cells)))


def _is_path(cells: tuple[int, ...], size: int) -> bool:
    return all(
        abs(a // size - b // size) <= 1 and abs(a % size - b % size) <= 1
        for a, b in pairwise(cells)
    )
