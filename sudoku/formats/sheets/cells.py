"""The cells of an .xlsx, .xls or .ods file. No formula is evaluated and no link followed."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from sudoku.formats.core import limits
from sudoku.model.errors import InputError

Cells = dict[int, dict[int, str]]
"""The text of each filled cell, by row and column from 1."""

_SECONDS = 60
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, ValueError, LookupError, EOFError, RuntimeError)
_FORMULA = rb"<f\b[^<>]*+(?:(?<=/)>|>[^<]*+</f>)"
_NO_VALUE = re.compile(
    rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*+>%b(?:<v ?/>|<v></v>)?</c>' % _FORMULA
)
_NO_VALUE_TEXT = rb'<c \1 t="str"><v>a formula with no saved value</v></c>'


def sheets_in(data: bytes) -> list[Cells]:
    """The sheets in the order of their tabs."""
    if len(data) > limits.WORKBOOK_BYTES:
        raise _too_large()
    sheets: list[Cells] = []
    for filled in _extracted(_with_faults_shown(data) if data.startswith(b"PK") else data):
        sheets.append({})
        for row, column, text in filled:
            sheets[-1].setdefault(row, {})[column] = text
    return sheets


def _extracted(data: bytes) -> list[list[tuple[int, int, str]]]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("extract.py"))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise _damaged(f"it was not read in {_SECONDS} s") from None
    if done.returncode == 0:
        return list(json.loads(done.stdout))
    report = done.stderr.decode("utf-8", "replace").strip()
    if re.search("limit exceeded|memory allocation|MemoryError", report):
        raise InputError(
            "a sheet of this workbook spans too many rows and columns; "
            "delete any cells far from the rest, or save it as .csv"
        )
    if "password" in report.lower():
        raise InputError("this workbook has a password; save it without one")
    raise _damaged(report.rpartition("\n")[2].split(": ", 1)[-1][:99])


def _with_faults_shown(data: bytes) -> bytes:
    """The library takes an error, or a formula that was never worked out, for an empty cell."""
    repacked = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(repacked, "w") as new:
            parts = {part.filename: part for part in old.infolist()}
            if sum(part.file_size for part in parts.values()) > limits.WORKBOOK_BYTES:
                raise _too_large()
            if "SudokuData" in parts:
                raise InputError("this is a HoDoKu .hsol file; in HoDoKu, save it as text instead")
            if not any(re.match(r"xl/|content\.xml", name) for name in parts):
                raise InputError("this zip file is no workbook; unpack it first")
            for name, part in parts.items():
                # Other methods unpack a whole block at once, however large.
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is packed in a way that spreadsheets do not use")
                with old.open(part) as stream:
                    content = stream.read(part.file_size)
                if name.endswith(".xml"):
                    content = _NO_VALUE.sub(_NO_VALUE_TEXT, content).replace(b' t="e"', b' t="str"')
                new.writestr(part.filename, content)
    except InputError:
        raise
    except _ZIP_ERRORS as error:
        raise _damaged(error) from error
    return repacked.getvalue()


def _damaged(cause: object) -> InputError:
    return InputError(f"the workbook is damaged, or is no workbook ({cause}); save it again")


def _too_large() -> InputError:
    return InputError(
        f"a workbook may unpack to {limits.WORKBOOK_BYTES >> 20} MB, and this one is larger; "
        "save it as .csv, which has no limit"
    )
