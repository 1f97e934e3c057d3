"""Filling a book's sections, from the puzzles supplied or with new ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from operator import itemgetter

from sudoku.drawing.book.contents import Entry, Section
from sudoku.drawing.language import Language
from sudoku.drawing.wording import variant_names
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.model.grades import Grade
from sudoku.model.messages import Message, Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.request import Order, Request, Symmetry
from sudoku.ports import Runner
from sudoku.services.books.keys import technique_titles
from sudoku.services.books.order import MOST_PUZZLES, BookOrder, SectionOrder
from sudoku.services.books.puzzles import (
    BookPuzzle,
    BookRater,
    ChosenPuzzles,
    Progress,
    Tracker,
    by_size_and_level,
    efforts,
    take_for_section,
)
from sudoku.services.drawing import alphabet
from sudoku.services.exclusions import Exclusions
from sudoku.services.generating import GeneratingService
from sudoku.services.inputs import InputService, records_in
from sudoku.services.pacing import in_groups
from sudoku.storage.inputs import input_named

_PUZZLES_PER_TASK = 32
_MOST_ROUNDS = 200
_WORKSHEET_SIZE = 4


class SectionFiller:
    """Fills one book. Afterwards, `records` holds its puzzles in the order of print."""

    def __init__(
        self,
        order: BookOrder,
        language: Language,
        excluded: Exclusions | None,
        generating: GeneratingService,
        inputs: InputService,
        rater: BookRater,
        runner: Runner,
        track: Tracker,
    ) -> None:
        self._order, self._language, self._track = order, language, track
        self._generating, self._inputs = generating, inputs
        self._rater, self._runner = rater, runner
        self._chosen = ChosenPuzzles(excluded)
        self.notes = self._chosen.notes
        self.records: list[Record] = []

    def sections(self, supplied: Iterable[Record] | None, seed: str) -> list[Section]:
        order = self._order
        pool = None if supplied is None else self._rated(supplied)
        if not order.sections:
            if not pool:
                raise InputError(
                    "a book needs puzzles: give a file of them, or ", Option("sections", "easy:25")
                )
            groups = [pool] if order.keep_order else by_size_and_level(pool)
            return self._sorted(groups, [order.usual] * len(groups))
        by_section: dict[int, list[BookPuzzle]] = {}
        for index, section in enumerate(order.sections):
            source = self._rated(self._own_files(section)) if section.puzzles else pool
            if source is not None:
                by_section[index] = take_for_section(source, section)
        missing = {
            index: each for index, each in enumerate(order.sections) if index not in by_section
        }
        total = sum(each.count or 0 for each in missing.values())
        with self._track("Generating", total) as progress:
            for index, section in missing.items():
                by_section[index] = list(self._generated(section, f"{seed}/{index + 1}", progress))
        return self._sorted([by_section[i] for i in sorted(by_section)], order.sections)

    def placeholder(self, section: SectionOrder) -> Section:
        """The section with blank puzzles, which take no more room than real ones."""
        if section.count is None:
            raise InputError("a section needs a count of puzzles to generate, or files of its own")
        request = self._request(section)
        self._generating.batches(Order(request, ""))  # Refuses an impossible request.
        blank = (0,) * request.rules.cell_count
        symbols = alphabet(section.symbols or "digits", request.rules.size)
        entry = Entry(Puzzle(request.rules, blank), blank, section.level, symbols)
        count = section.count if self._order.printer else 1
        return _section([entry] * count, section, self._language)

    def _sorted(
        self, groups: list[list[BookPuzzle]], orders: Sequence[SectionOrder]
    ) -> list[Section]:
        """A section for each group, in rising effort unless the order is to be kept."""
        if not self._order.keep_order:
            all_efforts = chain(
                *self._runner.map(efforts, in_groups(chain(*groups), _PUZZLES_PER_TASK))
            )
            for group in groups:  # Each takes its own efforts from the front.
                ranked = sorted(zip(group, all_efforts, strict=False), key=itemgetter(1))
                group[:] = [puzzle for puzzle, _ in ranked]
        self.records = [puzzle.record for puzzle in chain(*groups)]
        return [
            _section([each.entry(order) for each in group], order, self._language)
            for group, order in zip(groups, orders, strict=True)
        ]

    def _own_files(self, section: SectionOrder) -> Iterator[Record]:
        files = [input_named(path) for path in section.puzzles]
        for record in records_in(self._inputs.read(files, section.read_options)):
            self.notes += record.placed_notes()
            yield record

    def _rated(self, supplied: Iterable[Record]) -> list[BookPuzzle]:
        records = list(islice(supplied, MOST_PUZZLES + 1))
        if len(records) > MOST_PUZZLES:
            raise InputError(
                f"{records[-1].place}: a book takes at most {MOST_PUZZLES:,} puzzles; give fewer"
            )
        puzzles: list[BookPuzzle] = []
        with self._track("Grading", len(records)) as progress:
            for chunk in self._runner.map(
                self._rater.prove_and_rate, in_groups(records, _PUZZLES_PER_TASK)
            ):
                puzzles += self._chosen.without_repeats(chunk)
                progress.advance(len(chunk))
        return puzzles

    def _generated(
        self, section: SectionOrder, seed: str, progress: Progress
    ) -> Iterator[BookPuzzle]:
        request, wanted = self._request(section), section.count or 0
        order, missing = self._order, wanted
        # A further round replaces the puzzles that the book turned out to hold already.
        for attempt in range(_MOST_ROUNDS):
            run = Order(
                request, f"{seed}/{attempt}", missing, not order.allow_disguises, rated=True
            )
            try:
                for made in (
                    each for batch in self._generating.batches(run) for each in batch.generated()
                ):
                    record = Record(made.puzzle, Place("a generated puzzle"))
                    puzzle = self._rater.rate(record, made.solution, made.rating)
                    if self._chosen.admit(puzzle):
                        missing -= 1
                        progress.advance()
                        yield puzzle
            except OutOfBudgetError as error:
                raise OutOfBudgetError(_too_few_message(request, section, error.message)) from None
            if not missing:
                return
        cause = f"found {wanted - missing} of {wanted} puzzles, and then only repeats"
        raise OutOfBudgetError(_too_few_message(request, section, cause))

    def _request(self, section: SectionOrder) -> Request:
        order, grade = self._order, section.level if isinstance(section.level, Grade) else None
        request = self._generating.request(
            size=section.size or (_WORKSHEET_SIZE if order.worksheet and not section.box else None),
            box=section.box,
            variants=section.variants,
            symmetry=section.symmetry,
            clues=section.clues,
            difficulty=None if grade else section.level,
            grade=grade,
            rating=section.rating,
            technique=section.technique,
        )
        if section.clues or section.variants or grade:
            return request
        size = request.rules.size
        if order.worksheet and not section.asked_level and size <= 6:
            # Beginners want more clues than a minimal puzzle has.
            return replace(request, clues=(size * size * 7 // 16, size * size // 2))
        if size == 9 and not section.symmetry:
            return replace(request, symmetry=Symmetry.ROTATIONAL)
        return request


def _too_few_message(request: Request, section: SectionOrder, cause: str) -> str:
    size = request.rules.size
    name = section.title or f"{section.asked_level or 'any'}:{section.count}"
    remedy = Message("or raise ", Option("timeout"))
    if size <= 6:
        remedy = Message("allow more clues, or give ", Option("allow_disguises", True))
    return Message(f"the {size}x{size} section '{name}': ", cause, "; ask for fewer, ", remedy)


def _section(entries: Sequence[Entry], order: SectionOrder, language: Language) -> Section:
    return Section(order.title or _title(entries, order, language), entries, order.per_page)


def _title(entries: Sequence[Entry], order: SectionOrder, language: Language) -> str:
    """What all the puzzles have in common, such as 'Easy' or '6×6 Diagonal: Hard'."""
    rules = {entry.puzzle.rules for entry in entries}
    sizes, levels = {each.size for each in rules}, {entry.level for entry in entries}
    variants = {", ".join(variant_names(each, language)) for each in rules}
    kind = [f"{size}×{size}" for size in sizes if len(sizes) == 1 and size != 9]
    kind += [names for names in variants if len(variants) == 1 and names]
    level = [language.say(each.value).capitalize() for each in levels if len(levels) == 1 and each]
    if order.technique:
        level = [language.rule(technique_titles().get(order.technique, order.technique))]
    elif order.rating:
        level = [language.say("Rated {low} to {high}", low=order.rating[0], high=order.rating[1])]
    return language.labelled(" ".join(kind), "".join(level)) or language.say("Puzzles")
