"""The steps of `explain`, and what comes before and after any steps."""

from sudoku.drawing.scene import Scene
from sudoku.logic.reasoner import Explained
from sudoku.model.digits import line_of
from sudoku.model.messages import Message, Operation, Option, joined
from sudoku.model.results import Status
from sudoku.services.explaining import Ending, Explanation
from sudoku.views.mistakes import clash_lines, mistake_fields, mistake_lines
from sudoku.views.steps import numbered, scene_of, step_fields
from sudoku.views.view import Fields, Style, View, puzzle_fields

Slide = tuple[Scene, str, str]
"""A picture on a web page, with its heading and its text."""

_NEEDS_MARKS = 1.6
"""From this rating up, a step is hard to follow without the candidates in view."""


class StepsView(View):
    """What an explanation and a hint share."""

    untitled: str
    """The title of its web page, if the puzzle has none."""

    def __init__(self, found: Explanation) -> None:
        self.found = found

    def fields(self) -> Fields:
        found = self.found
        fields = puzzle_fields(found.record) | {"status": found.status, "ending": found.ending}
        return fields | mistake_fields(found.mistakes, found.position.rules)

    def step_fields(self) -> list[Fields]:
        raise NotImplementedError

    def slides(self) -> list[Slide]:
        raise NotImplementedError

    def data(self, format: str, style: Style) -> bytes | None:
        if format != "html":
            return None
        from sudoku.drawing.walkthrough import walk_html

        slides = [(scene, heading, style.worded(text)) for scene, heading, text in self.slides()]
        return walk_html(self.found.record.title or self.untitled, slides).encode()

    def verdicts(self) -> set[Status]:
        """Mistakes count as having no solution."""
        seen = {self.found.status}
        if self.found.mistakes.cells:
            seen.add(Status.NONE)
        return seen | {Status.UNKNOWN} if self.found.ending is Ending.TIMEOUT else seen

    def opening(self) -> list[str]:
        """What the player must know before any step: mistakes first."""
        found = self.found
        lines = mistake_lines(found.mistakes, found.position.rules)
        if lines:
            them = "them" if found.mistakes.cells[1:] else "it"
            lines.append(f"Rub {them} out before you go on.")
        if found.status is Status.MULTIPLE:
            lines.append("This puzzle has several solutions, so logic cannot finish it.")
        return lines

    def closing(self) -> str:
        """Why no step follows."""
        ending, left = self.found.ending, self.found.position.digits.count(0)
        if ending is Ending.IMPOSSIBLE:
            advice = Message(Operation("check"), " names the clues that may be miscopied.")
            clashes = clash_lines(self.found.record)
            return joined("\n", ["This puzzle has no solution.", *clashes, advice])
        if ending is Ending.TIMEOUT:
            cause = f"The time ran out with {left} cells open; "
            return Message(cause, Option("timeout"), " gives more.")
        if ending is Ending.STUCK:
            return f"The techniques run out with {left} cells open, and a guess is not logic."
        return "The puzzle is solved." if ending is Ending.SOLVED else ""

    def last_scene(self) -> Scene:
        found = self.found
        return scene_of(found.record, found.position, found.ending is not Ending.IMPOSSIBLE)

    def framed(self, steps: list[str], style: Style, with_grids: bool) -> str:
        """The steps between the opening and the closing, with the last position where it helps."""
        closing = self.closing()
        if closing and (with_grids or self.found.ending in (Ending.STUCK, Ending.TIMEOUT)):
            closing = Message(closing, "\n", style.grid(self.last_scene()))
        parts = filter(None, ["\n".join(self.opening()), *steps, closing])
        return joined("\n\n" if with_grids else "\n", parts)


class ExplanationView(StepsView):
    untitled = "Sudoku, step by step"
    spaced_in = ("grid", "line")

    def fields(self) -> Fields:
        found = self.found
        return super().fields() | {
            "solved": found.ending is Ending.SOLVED,
            "position": line_of(found.position.digits, found.record.symbols),
            "steps": self.step_fields(),
        }

    def step_fields(self) -> list[Fields]:
        return list(map(step_fields, self.found.steps))

    def line(self, style: Style) -> str:
        steps = enumerate(_quoting_once(self.found.steps), 1)
        return self.framed([_told(*step) for step in steps], style, with_grids=False)

    def grid(self, style: Style) -> str:
        record, steps = self.found.record, _quoting_once(self.found.steps)
        lines = []
        for number, each in enumerate(steps, 1):
            lines.append(_told(number, each))
            if each.step.eliminations:
                lines.append(style.grid(scene_of(record, each.position, True, each.step)))
        start = style.grid(scene_of(record, steps[0].position, marks=False)) if steps else ""
        return self.framed([start, "\n".join(lines)], style, with_grids=True)

    def opening(self) -> list[str]:
        record, lines = self.found.record, super().opening()
        if self.found.steps and any((*(record.entries or ()), *(record.marks or ()))):
            lines.append("The steps start from your progress.")
        return lines

    def slides(self) -> list[Slide]:
        record, steps, slides = self.found.record, self.found.steps, []
        if steps:
            start = scene_of(record, steps[0].position, marks=False)
            slides.append((start, "The puzzle", "\n".join(self.opening())))
        marks = record.marks is not None
        for number, each in enumerate(steps, 1):
            # Once a candidate has been removed, later singles may rest on that.
            marks = marks or bool(each.step.eliminations)
            shown = marks or each.step.rating >= _NEEDS_MARKS
            scene = scene_of(record, each.position, shown, each.step)
            slides.append((scene, f"{number}. {_heading(each)}", each.text))
        heading = "The solution" if self.found.ending is Ending.SOLVED else "No further"
        lines = [] if steps else self.opening()
        return [*slides, (self.last_scene(), heading, joined("\n", [*lines, self.closing()]))]


def _quoting_once(steps: tuple[Explained, ...]) -> list[Explained]:
    """The steps, of which only the first to use a rule says what the rule is."""
    quoted: set[str] = set()
    shortened = []
    for each in steps:
        text, wordings = each.text, [r.wording(each.position.rules) for r in each.step.constraints]
        for wording in wordings:
            text = text.replace(f"{wording} ", "") if wording in quoted else text
        quoted.update(wordings)
        shortened.append(each._replace(text=text))
    return shortened


def _heading(each: Explained) -> str:
    return f"{each.title} ({each.step.rating:.1f})"


def _told(number: int, each: Explained) -> str:
    return numbered(number, f"{_heading(each)}. {each.text}")
