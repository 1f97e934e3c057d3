"""Step-by-step solving, with the techniques and in the order that the user has chosen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku.logic.easiest_step import easiest_step
from sudoku.logic.notation import notation_of
from sudoku.logic.notation.introduction import with_notation
from sudoku.logic.quick_singles import quick_singles
from sudoku.logic.techniques.singles import FullHouse, HiddenSingle
from sudoku.logic.techniques.words import Words
from sudoku.model.position import Position
from sudoku.model.step import Step
from sudoku.ports import Technique

_MOST_REMEMBERED = 20_000
_WORDS_FOR_SINGLES: dict[object, tuple[str, str, str]] = {}


class Explained(NamedTuple):
    """A step in words, with the position that it was taken in."""

    step: Step
    title: str
    text: str
    position: Position
    notation: str = ""


class Reasoner:
    """Takes the first step that its techniques find. `names` restricts and reorders them."""

    def __init__(self, techniques: Sequence[Technique], names: Sequence[str] = ()) -> None:
        known = {technique.name: technique for technique in techniques}
        self.techniques = {name: known[name] for name in names or known}
        self.is_chosen = bool(names)

    def steps(self, position: Position) -> Iterator[Step]:
        """Each next step, until the position is solved, broken or beyond the techniques.

        A step is applied to the position when the next one is asked for.
        """
        techniques = list(self.techniques.values())
        singles = quick_singles(techniques, position)
        while not position.solved:
            position.check_time()
            step = singles.first(position) if singles else None
            if step is None and not position.broken:
                step = easiest_step(techniques, position)
            if step is None:
                return
            yield step
            position.apply(step)

    def explain(self, step: Step, position: Position, symbols: str) -> Explained:
        if type(self.techniques[step.technique]) not in (FullHouse, HiddenSingle):
            return self._explained(step, position, symbols)
        # What is said of a single depends on nothing else in the position.
        key = position.rules, symbols, step.technique, step.houses[0].name, step.placements
        if (words := _WORDS_FOR_SINGLES.get(key)) is None:
            if len(_WORDS_FOR_SINGLES) > _MOST_REMEMBERED:
                _WORDS_FOR_SINGLES.clear()
            told = self._explained(step, position, symbols)
            words = _WORDS_FOR_SINGLES[key] = told.title, told.text, told.notation
        title, text, notation = words
        return Explained(step, title, text, position.copy(), notation)

    def _explained(self, step: Step, position: Position, symbols: str) -> Explained:
        technique = self.techniques[step.technique]
        # A technique may have a closer name for one step: a chain that happens to be an XY-Chain.
        title = technique.title_of(step) if hasattr(technique, "title_of") else technique.title
        notation = notation_of(step, position, symbols)
        text = technique.explain(step, position, symbols)
        text = with_notation(step, text, notation, Words(position, symbols))
        return Explained(step, title, text, position.copy(), notation)
