"""The `Scanner`: decode, find the grid, read its cells, and verify the reading."""

from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from sudoku.model.errors import InputError, missing_extra
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.photo.errors import NoGridError
from sudoku.photo.verification import Verifier
from sudoku.ports import DigitReader, Scanner, Solver

if TYPE_CHECKING:
    from PIL.Image import Image

    from sudoku.photo.arrays import Array

    _Scanned = tuple[Record, Image, Array]
    """A reading, with the picture and the mesh that it came from."""

_PAGES_TRIED = 8


class PhotoScanner(Scanner):
    """Reads photos and screenshots. The extra's packages are imported at the first scan."""

    def __init__(
        self, reader: DigitReader, solver: Solver, max_megapixels: float, max_repairs: int
    ) -> None:
        self._reader = reader
        self._verifier = Verifier(solver, max_repairs)
        self._max_megapixels = max_megapixels

    def scan(self, data: bytes, source: str, options: ReadOptions) -> Record:
        return self._scan(data, source, options)[0]

    def scan_annotated(
        self, data: bytes, source: str, options: ReadOptions, format: str
    ) -> tuple[Record, bytes]:
        record, picture, mesh = self._scan(data, source, options)
        from sudoku.photo.overlay import annotate

        return record, annotate(picture, mesh, record, format)

    def _scan(self, data: bytes, source: str, options: ReadOptions) -> "_Scanned":
        _require_extra()
        from sudoku.photo.decoding import decode

        try:
            if data.startswith(b"%PDF"):
                return self._read_pdf(data, Place(source), options)
            return self._read(decode(data, self._max_megapixels), Place(source), options)
        except InputError as error:
            raise InputError(f"{source}: ", error) from None

    def _read_pdf(self, data: bytes, place: Place, options: ReadOptions) -> "_Scanned":
        """The first page that has a grid."""
        from sudoku.photo.pdf_pages import render

        for page in range(1, _PAGES_TRIED + 1):
            picture, pages = render(data, page)
            try:
                record, _, mesh = self._read(picture, place, options)
            except NoGridError:
                if page == pages:
                    raise InputError("no Sudoku grid was found in the PDF") from None
                continue
            note = f"only page {page} of {pages} was read; save another by itself to read it"
            return replace(record, notes=(note,) * (pages > 1) + record.notes), picture, mesh
        raise InputError(
            f"no Sudoku grid was found on the first {_PAGES_TRIED} pages; "
            "save the puzzle's page by itself"
        )

    def _read(self, picture: "Image", place: Place, options: ReadOptions) -> "_Scanned":
        from sudoku.photo.reading import read_picture

        record, mesh = read_picture(picture, place, options, self._reader, self._verifier)
        return record, picture, mesh


def _require_extra() -> None:
    try:
        for package in ("numpy", "cv2"):
            import_module(package)
    except ImportError:
        raise missing_extra("Reading a picture", "photo") from None
