"""How `solve` and `count` print their answers."""

from typing import Any

from sudoku.cli.console import note
from sudoku.cli.output import Output, puzzle_fields
from sudoku.drawing.scene import Scene
from sudoku.model.budget import Budget
from sudoku.model.digits import BLANK, bit, digits_of, line_of
from sudoku.model.records import Batch, Invalid, Record
from sudoku.model.results import Outcome, Status
from sudoku.services.solving import Answer, Answers, Reply

_VERDICTS = {
    Status.MULTIPLE: "Several solutions; this is one of them.",
    Status.NONE: "No solution.",
    Status.UNKNOWN: "Unknown: the search did not finish.",
}


class _Printer:
    """Prints replies, and remembers the verdicts that decide the exit status."""

    def __init__(self, output: Output, budget: Budget) -> None:
        self.seen: set[Status] = set()
        self._output = output
        self._budget = budget

    def show(self, reply: Reply) -> int:
        """Print a reply, and return the number of puzzles that it answers."""
        if isinstance(reply, Answers):
            self._show_many(reply)
            return len(reply.batch.line_numbers)
        if isinstance(reply, Answer):
            if reply.status is Status.NONE:
                _name_clashes(reply.record)
            self._show_one(reply)
        else:
            self.seen.add(Status.INVALID)
            self._show_invalid(reply)
        return 1

    def _show_one(self, answer: Answer) -> None:
        raise NotImplementedError

    def _show_many(self, answers: Answers) -> None:
        raise NotImplementedError

    def _invalid_fields(self) -> dict[str, Any]:
        raise NotImplementedError

    def _show_invalid(self, invalid: Invalid) -> None:
        if self._output.format == "jsonl":
            fields = {"puzzle": invalid.text, "status": Status.INVALID, **self._invalid_fields()}
            self._output.json(fields | {"error": str(invalid)})
        elif self._output.format == "grid":
            self._output.block(Status.INVALID)
        else:
            self._output.line(Status.INVALID)

    def _explain_unknown(self, answer: Answer) -> None:
        self.seen.add(Status.UNKNOWN)
        ran_out = f"the {self._budget.seconds or 0:g} s allowed ran out; --timeout gives more"
        note(f"{answer.record.place}: {answer.outcome.note or ran_out}")

    def _json_rows(self, batch: Batch, fields: dict[str, Any], solutions: bytes = b"") -> None:
        """An object per puzzle. All but the lines is the same, so it is encoded only once."""
        import json

        sample = puzzle_fields(batch.record(0)) | {"puzzle": "%b"} | fields
        template = f"{json.dumps(sample)}\n".encode()
        columns = [batch.data.split(), solutions.split()] if solutions else [batch.data.split()]
        self._output.write(b"".join([template % row for row in zip(*columns, strict=True)]))


class SolutionPrinter(_Printer):
    def __init__(self, output: Output, budget: Budget, stats: bool) -> None:
        super().__init__(output, budget)
        self._stats = stats

    def _show_many(self, answers: Answers) -> None:
        self.seen.add(answers.status)
        if self._output.format == "jsonl":
            fields = _verdict(answers.status, "%b", answers.outcome)
            self._json_rows(answers.batch, fields, answers.solutions)
        elif answers.status is Status.MULTIPLE:
            self._output.write(answers.solutions.replace(b"\n", b" multiple\n"))
        else:
            self._output.write(answers.solutions)

    def _show_one(self, answer: Answer) -> None:
        self.seen.add(answer.status)
        if answer.status is Status.UNKNOWN:
            self._explain_unknown(answer)
        if self._output.format == "jsonl":
            self._output.json(self._fields(answer))
            return
        if self._output.format == "grid":
            self._output.block(self._grid(answer))
        else:
            self._output.line(_line(answer))
        if self._stats:
            note(f"{answer.record.place}: {_effort(answer)}")

    def _invalid_fields(self) -> dict[str, Any]:
        return {"solution": None, "algorithm": None}

    def _fields(self, answer: Answer) -> dict[str, Any]:
        solution = line_of(answer.solution, answer.record.symbols) if answer.solution else None
        fields = puzzle_fields(answer.record) | _verdict(answer.status, solution, answer.outcome)
        if self._stats:
            fields["guesses"] = answer.outcome.guesses
        if answer.candidates is not None:
            fields["possible"] = [digits_of(mask) for mask in answer.candidates]
        return fields

    def _grid(self, answer: Answer) -> str:
        record, verdict = answer.record, _VERDICTS.get(answer.status, "")
        if answer.solution is None:
            return verdict
        scene = Scene(record.puzzle, answer.solution, symbols=record.symbols)
        if answer.candidates and answer.status is not Status.UNIQUE:
            settled = [m.bit_length() if m.bit_count() == 1 else 0 for m in answer.candidates]
            scene = scene._replace(entries=settled, marks=answer.candidates)
            verdict = "Each cell shows the digits that it takes in some solution."
        return f"{self._output.grid(scene)}\n{verdict}"


class CountPrinter(_Printer):
    """A finished count is a success, whatever the number, unless it is 0."""

    def __init__(self, output: Output, budget: Budget, limit: int, limit_was_given: bool) -> None:
        super().__init__(output, budget)
        self._limit = limit or float("inf")
        self._limit_was_given = limit_was_given

    def _show_many(self, answers: Answers) -> None:
        self.seen.add(Status.SOLVED)
        self._note_limit(answers.batch.record(0), answers.outcome)
        if self._output.format == "jsonl":
            self._json_rows(answers.batch, _tally(answers.outcome))
        else:
            self._output.write(b"%d\n" % answers.outcome.found * len(answers.batch.line_numbers))

    def _show_one(self, answer: Answer) -> None:
        outcome = answer.outcome
        if not outcome.exhausted and outcome.found < self._limit:
            self._explain_unknown(answer)
        else:
            self.seen.add(Status.SOLVED if outcome.found else Status.NONE)
        self._note_limit(answer.record, outcome)
        if self._output.format == "jsonl":
            self._output.json(puzzle_fields(answer.record) | _tally(outcome))
        elif self._output.format == "grid":
            amount = f"{outcome.found:,} solution{'s' * (outcome.found != 1)}"
            self._output.line(amount if outcome.exhausted else f"at least {amount}")
        else:
            self._output.line(str(outcome.found))

    def _invalid_fields(self) -> dict[str, Any]:
        return {"count": None, "complete": False}

    def _note_limit(self, record: Record, outcome: Outcome) -> None:
        if outcome.found == self._limit and not self._limit_was_given:
            note(f"{record.place}: counting stopped at {self._limit:,}; --limit goes further")


def _verdict(status: Status, solution: str | None, outcome: Outcome) -> dict[str, Any]:
    return {"status": status, "solution": solution, "algorithm": outcome.algorithm}


def _tally(outcome: Outcome) -> dict[str, Any]:
    return {"count": outcome.found, "complete": outcome.exhausted}


def _line(answer: Answer) -> str:
    if answer.solution is None:
        return answer.status
    symbols = answer.record.symbols[: answer.record.puzzle.rules.size]
    if answer.candidates is None:
        line = line_of(answer.solution, symbols)
    else:  # The pencil-mark line: for each cell, each digit or a blank.
        line = "".join(
            symbol if mask & bit(digit) else BLANK
            for mask in answer.candidates
            for digit, symbol in enumerate(symbols, 1)
        )
    return f"{line} multiple" if answer.status is Status.MULTIPLE else line


def _effort(answer: Answer) -> str:
    guesses, algorithm = answer.outcome.guesses, answer.outcome.algorithm
    if guesses or answer.status is Status.UNKNOWN:
        return f"{algorithm} took {guesses:,} guess{'es' * (guesses != 1)}"
    verb = "settled" if answer.status is Status.NONE else "solved"
    return f"{algorithm} {verb} it by loading alone, with no guess"


def _name_clashes(record: Record) -> None:
    for clash in record.puzzle.clashes():
        note(f"{record.place}: {clash.describe(record.puzzle.rules, record.symbols)}")
