"""A lesson's positions, ready for print."""

from itertools import islice

from sudoku.drawing.book.contents import Lesson, Problem
from sudoku.drawing.scene import Scene
from sudoku.model.records import Record
from sudoku.services.books.puzzles import Tracker
from sudoku.services.lessons import Exercise, LessonService

_USUAL_POSITIONS = 6


def lesson_of(
    lessons: LessonService, technique: str, count: int | None, seed: str, track: Tracker
) -> tuple[Lesson, list[Record]]:
    """The lesson, and the positions in it that are for practice."""
    about, count, practice = lessons.lesson(technique), count or _USUAL_POSITIONS, []
    with track("Finding positions", count) as progress:
        for exercise in islice(lessons.practice(technique, seed), count):
            practice.append(exercise)
            progress.advance()
    summary = f"{about.background} {about.title}: {about.summary}"
    example, problems = _problem(lessons.example(technique)), list(map(_problem, practice))
    return Lesson(about.title, summary, example, problems), [each.record for each in practice]


def _problem(exercise: Exercise) -> Problem:
    record, answer = exercise.record, exercise.answer
    return Problem(Scene(record.puzzle, record.entries, record.marks, answer.step), answer.text)
