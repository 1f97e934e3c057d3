"""How a chain is introduced, so that a player need not read it link by link."""

from sudoku.logic.techniques.narration import claim_text, refutation_text
from sudoku.logic.techniques.words import Words
from sudoku.model.step import Step


def with_notation(step: Step, text: str, notation: str, say: Words) -> str:
    """A chain that takes several lines opens with its notation and a sentence on what it proves.

    One that is told in a single line is followed by its notation. A chain through variant rules is
    left to its words, as Eureka has no way to say why a rule acts.
    """
    if not step.chains or step.constraints:
        return text
    if "\n" not in text:
        return f"{text}\n{notation}"
    if say.outcome(step) in text.partition("\n")[0]:  # The text starts with such a sentence.
        return f"{notation}\n{text}"
    return f"{notation}\n{_what_it_proves(step, say)} Link by link:\n{text}"


def _what_it_proves(step: Step, say: Words) -> str:
    first = step.chains[0]
    start = first.assumption
    if step.form == "contradiction" or not step.chains[1:]:
        truth = claim_text(start._replace(holds=not start.holds), say)
        return f"{refutation_text(first, say)}, so {truth}."
    digit = say.digit(start.digit)
    if step.form == "double":
        cases = f"Whether or not {say.cells(start.cells)} is {digit}"
    elif step.form == "cell":
        cases = f"Whichever digit {say.cells(start.cells)} takes"
    elif step.form == "house":
        cases = f"Wherever {digit} goes in {step.houses[0].name}"
    else:
        cases = "In every case"
    return f"{cases}, {claim_text(first.end, say)}."
