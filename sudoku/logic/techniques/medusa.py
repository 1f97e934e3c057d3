"""3D Medusa: colouring that follows strong links in cells as well as in houses."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.bit_sets import layers, union
from sudoku.logic.techniques.link_graph import LinkGraph
from sudoku.logic.techniques.words import Words, bundled
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Step

_CANDIDATES_PER_TENTH = 6


class Medusa(RatedTechnique):
    """Strongly linked candidates take two colours in turn, and exactly one colour is true.

    Evidence: strong links join all of the two `colours`, each link one of either. By `form`:

    - 'clash': two of the first colour are in one cell or see each other, so that colour goes.
    - 'emptied': the first colour would take every candidate of the cell in `groups[0]`.
    - 'trap': each removed candidate clashes with both colours.
    """

    name = "3d-medusa"
    title = "3D Medusa"
    ratings = (7.0, 7.6)
    comparison_group = "simple chains"
    for_ratings = False

    def search(self, position: Position) -> Iterator[Step]:
        graph = LinkGraph(position)
        graph.link_within_cells()
        graph.link_within_houses(grouped=False)
        coloured, steps = 0, []
        for start in range(len(graph.nodes)):
            if not coloured >> start & 1:
                reached = list(layers(1 << start, graph.strong))
                coloured |= union(reached)
                if len({graph.nodes[node][0] for node in cells_of(union(reached))}) > 1:
                    steps += self._steps(graph, union(reached[::2]), union(reached[1::2]))
        yield from sorted(steps, key=lambda step: (step.rating, -len(step.eliminations)))

    def _steps(self, graph: LinkGraph, *colours: int) -> list[Step]:
        candidates = graph.candidates
        members = [union(graph.members[node] for node in cells_of(each)) for each in colours]
        clashes = [union(graph.clashes[node] for node in cells_of(each)) for each in colours]

        def step(first: int, targets: int, form: str, *groups: tuple[int, ...]) -> list[Step]:
            both = candidates.listed(members[first]), candidates.listed(members[1 - first])
            all_ = sorted(both[0] + both[1])
            found = Step(
                self.name,
                self.capped_rating(len(all_) // _CANDIDATES_PER_TENTH),
                eliminations=candidates.listed(targets),
                cells=tuple(dict.fromkeys(cell for cell, _ in all_)),
                digits=tuple(sorted({digit for _, digit in all_})),
                groups=groups,
                form=form,
                colours=both,
            )
            return [found] if targets and len(found.cells) > 2 else []

        for first in 0, 1:
            if members[first] & clashes[first]:
                return step(first, members[first], "clash")
        for first in 0, 1:
            lost = candidates.listed(clashes[first])
            for cells, digits in bundled(lost):
                for cell in cells:
                    if len(digits) == candidates.masks[cell].bit_count():
                        return step(first, members[first], "emptied", (cell,))
        return step(0, clashes[0] & clashes[1] & ~union(members), "trap")

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, (blue, yellow) = Words(position, symbols), step.colours
        opening = (
            "Colour the two sides of each strong link blue and yellow, so that all of one colour "
            "is true and all of the other false."
        )
        colours = [f"  Blue: {_named(blue, say)}.", f"  Yellow: {_named(yellow, say)}."]
        if step.form == "trap":
            verdict = "A candidate that clashes with both colours is false"
            for removed in step.eliminations:
                witnesses = (_clashing(removed, colour, say) for colour in step.colours)
                both = " and yellow ".join(_named([each], say) for each in witnesses)
                colours.append(f"  {_named([removed], say)} clashes with blue {both}.")
        elif step.form == "clash":
            pair = next(pair for pair in combinations(blue, 2) if _clash(*pair, say))
            both = " and ".join(_named([each], say) for each in pair)
            verdict = f"{both} are both blue and cannot both be true, so blue is false"
        else:
            ((cell,),) = step.groups
            rivals = (Candidate(cell, digit) for digit in digits_of(position.masks[cell]))
            takers = listed(_named([_clashing(each, blue, say)], say) for each in rivals)
            verdict = f"Blue {takers} would leave {say.cell(cell)} no candidate, so blue is false"
        return "\n".join([f"{opening} {verdict}: {say.outcome(step)}.", *colours])


def _clash(one: Candidate, other: Candidate, say: Words) -> bool:
    if one.digit == other.digit:
        return other.cell in say.position.rules.peers[one.cell]
    return one.cell == other.cell


def _clashing(candidate: Candidate, colour: tuple[Candidate, ...], say: Words) -> Candidate:
    return next(each for each in colour if _clash(candidate, each, say))


def _named(candidates: list[Candidate] | tuple[Candidate, ...], say: Words) -> str:
    """'2 in r1c1 and r4c4; 5 in r1c2'."""
    by_digit = bundled((digit, cell) for cell, digit in candidates)
    return "; ".join(f"{say.digits(digits)} in {say.cells(cells)}" for digits, cells in by_digit)
