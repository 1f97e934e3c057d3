"""Play, solve, set, generate, rate, explain, print and scan Sudoku puzzles.

The names in `__all__` are the public interface, and stay compatible between releases. Every
submodule is private. Nothing is loaded until a name is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

__all__ = [
    "Algorithm",
    "Book",
    "Budget",
    "Candidate",
    "Canonical",
    "Chance",
    "Checked",
    "ConfigError",
    "Counted",
    "Deduction",
    "Difficulty",
    "DigitReader",
    "Explanation",
    "Generated",
    "Generator",
    "Grade",
    "InputError",
    "MultipleSolutionsError",
    "NewPuzzle",
    "NoSolutionError",
    "OutOfBudgetError",
    "Outcome",
    "Position",
    "Puzzle",
    "Rated",
    "Rater",
    "Rating",
    "Request",
    "Rules",
    "Runner",
    "Scanned",
    "Solved",
    "SolvedBatch",
    "Solver",
    "Status",
    "Step",
    "SudokuError",
    "Symmetry",
    "Technique",
    "Toolkit",
    "UnsupportedError",
    "algorithms",
    "book",
    "canonical",
    "check",
    "convert",
    "count",
    "draw",
    "explain",
    "generate",
    "generate_data_set",
    "generate_many",
    "hint",
    "rate",
    "read",
    "read_all",
    "rules",
    "scan",
    "solve",
    "solve_batch",
]

# Where the classes are. The toolkit comes first, as loading it lets notebooks draw a puzzle.
_CLASS_MODULES = (
    *("api.toolkit", "api.results", "ports", "model.errors", "model.results", "model.request"),
    *("model.step", "model.budget", "model.chance", "model.position", "model.rules"),
    "model.grades",
)

if TYPE_CHECKING:
    from sudoku.api.functions import (
        algorithms,
        book,
        canonical,
        check,
        convert,
        count,
        draw,
        explain,
        generate,
        generate_data_set,
        generate_many,
        hint,
        rate,
        read,
        read_all,
        rules,
        scan,
        solve,
        solve_batch,
    )
    from sudoku.api.results import (
        Algorithm,
        Book,
        Canonical,
        Checked,
        Counted,
        Deduction,
        Explanation,
        NewPuzzle,
        Rated,
        Scanned,
        Solved,
        SolvedBatch,
    )
    from sudoku.api.toolkit import Toolkit
    from sudoku.model.budget import Budget
    from sudoku.model.chance import Chance
    from sudoku.model.errors import (
        ConfigError,
        InputError,
        MultipleSolutionsError,
        NoSolutionError,
        OutOfBudgetError,
        SudokuError,
        UnsupportedError,
    )
    from sudoku.model.grades import Grade
    from sudoku.model.position import Position
    from sudoku.model.puzzle import Puzzle
    from sudoku.model.request import Generated, Request, Symmetry
    from sudoku.model.results import Difficulty, Outcome, Rating, Status
    from sudoku.model.rules import Rules
    from sudoku.model.step import Candidate, Step
    from sudoku.ports import DigitReader, Generator, Rater, Runner, Solver, Technique
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'sudoku' has no attribute '{name}'")
        homes = _CLASS_MODULES if name[0].isupper() else ["api.functions"]
        modules = (import_module(f"sudoku.{home}") for home in homes)
        globals()[name] = next(getattr(each, name) for each in modules if hasattr(each, name))
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
