"""Chains in words, a line for each link."""

from sudoku.logic.techniques.words import Words
from sudoku.model.messages import listed
from sudoku.model.step import Chain, Claim, Link, Step


def claim_text(claim: Claim, say: Words) -> str:
    """'r1c1 is 5', 'r1c1 is not 5', or for a group '5 is in r1c1 or r1c2'."""
    verb, digit = "is" if claim.holds else "is not", say.digit(claim.digit)
    if len(claim.cells) == 1:
        return f"{say.cells(claim.cells)} {verb} {digit}"
    return f"{digit} {verb} in {say.cells(claim.cells, 'or')}"


def chain_lines(chain: Chain, say: Words) -> list[str]:
    return [
        f"Suppose {claim_text(chain.assumption, say)}.",
        *(f"  {link_text(link, say)}." for link in chain.links),
    ]


def cases_text(step: Step, say: Words) -> str:
    """Why the assumptions of a step's chains are all the cases that there are."""
    cases = [chain.assumption for chain in step.chains]
    cell, digit = say.cells(cases[0].cells), say.digit(cases[0].digit)
    if step.form == "house":
        spots = say.cells((case.cells[0] for case in cases), "or")
        return f"In {step.houses[0].name}, the digit {digit} can go only in {spots}."
    if step.form == "cell":
        return f"{cell} is {say.digits((case.digit for case in cases), 'or')}."
    return f"Either {cell} is {digit} or it is not."


def refutation_text(chain: Chain, say: Words) -> str:
    clash = f"leads to a contradiction in {say.cells(chain.end.cells)}"
    return f"Supposing that {claim_text(chain.assumption, say)} {clash}"


def clash_text(chain: Chain, say: Words) -> str:
    digit = say.digit(chain.end.digit)
    return f"That makes {say.cells(chain.end.cells)} both {digit} and not {digit}"


def link_text(link: Link, say: Words) -> str:
    premises, conclusion = link.premises, link.conclusion
    result = claim_text(conclusion, say)
    if link.pattern is not None:
        because = listed(claim_text(premise, say) for premise in premises)
        return f"{because}, so {result} ({_pattern_text(link.pattern, say)})"
    in_one_cell = premises[0].digit != conclusion.digit
    digit = say.digit(conclusion.digit)
    if not conclusion.holds:
        if in_one_cell:
            return f"{claim_text(premises[0], say)}, so it is not {digit}"
        reason = (
            link.house.name
            if link.house
            else say.keeping_apart(premises[0].cells, conclusion.cells)
        )
        return f"{claim_text(premises[0], say)}, so {result} ({reason})"
    if link.house is None:
        others = say.digits(sorted(premise.digit for premise in premises), "or")
        return (
            f"{say.cells(conclusion.cells)} is not {others}, so it is {digit} (its last candidate)"
        )
    gone = Claim(tuple(sorted(c for each in premises for c in each.cells)), conclusion.digit, False)
    return f"{claim_text(gone, say)}, so {result} (no other place in {link.house.name})"


def _pattern_text(step: Step, say: Words) -> str:
    houses, digits, cells = say.houses(step.houses), say.digits(step.digits), step.cells
    if step.technique == "naked-pair":
        return f"naked pair: {say.cells(cells)} then use up {digits} in {houses}"
    if step.technique == "hidden-pair":
        return f"hidden pair: {houses} then needs {say.cells(cells)} for {digits}"
    if step.technique == "x-wing":
        return f"X-Wing: {houses} then have their {digits}s in {say.houses(step.cover)}"
    return f"{step.technique}: {houses} then has its {digits} in {say.houses(step.cover)}"
