"""What seeds give. Users publish seeds, so a change here breaks a promise to them."""

import json
from hashlib import sha256

import pytest

from sudoku import native
from sudoku.equivalence.forms import canonical_form
from sudoku.model.chance import Chance
from sudoku.model.request import Request, Symmetry
from sudoku.model.rules import classic
from sudoku.model.variants import rules_for

REQUESTS = {
    "plain": Request(),
    "newspaper": Request(symmetry=Symmetry.ROTATIONAL, clues=(30, 30)),
    "easy": Request(rating=(0.0, 1.4)),
    "hard": Request(rating=(2.5, 4.9)),
    "diabolical": Request(rating=(5.0, 20.0)),
    "9.0": Request(rating=(9.0, 9.2)),
    "x-wing": Request(technique="x-wing"),
    "21 clues": Request(clues=(21, 21)),
    "6x6": Request(classic(6)),
    "16x16": Request(classic(16)),
    "diagonal": Request(rules_for(9, None, ["diagonal"])),
    "pattern": Request(pattern=frozenset(range(0, 81, 2))),
}
QUICK_IN_PYTHON = {"plain", "newspaper", "easy", "6x6", "diagonal", "pattern"}

DIGESTS = [
    ("removal", "plain", "7948f2cc3d02"),
    ("removal", "newspaper", "b192ff55635c"),
    ("removal", "easy", "92a285788f55"),
    ("removal", "hard", "e165e1779848"),
    ("removal", "diabolical", "0d642e96b66e"),
    ("removal", "x-wing", "e906b7266b7d"),
    ("removal", "21 clues", "6b2ba8ecef55"),
    ("removal", "6x6", "cebd1d940ec1"),
    ("removal", "16x16", "ee340547c52a"),
    ("removal", "diagonal", "0c65ae236176"),
    ("constructive", "plain", "9ec091a98b56"),
    ("constructive", "hard", "9ec091a98b56"),
    ("constructive", "diagonal", "ca82e59368c2"),
    ("constructive", "pattern", "89475f9bd4c2"),
    ("genetic", "6x6", "a97490081f2a"),
    ("genetic", "hard", "dffa1bbf1843"),
    ("genetic", "21 clues", "6fd706e75208"),
    ("vicinity", "6x6", "df848c92e5d9"),
    ("vicinity", "21 clues", "de25ee47a13b"),
    ("vicinity", "9.0", "02821a97e120"),
]


def made(kind, container, case):
    generator = container.generator.providers[kind]()
    return generator.generate(REQUESTS[case], Chance.for_puzzle("2027-01-01")).puzzle


@pytest.mark.parametrize(("kind", "case", "digest"), DIGESTS)
def test_a_seed_gives_the_puzzle_that_it_always_gave(container, kind, case, digest):
    if case not in QUICK_IN_PYTHON and not native.available("logic"):
        pytest.skip("slow in pure Python")
    assert sha256(str(made(kind, container, case)).encode()).hexdigest()[:12] == digest


def test_a_canonical_form_is_what_it_always_was(container):
    form = canonical_form(made("removal", container, "plain"))
    assert (
        str(form)
        == "...1...2....34..5.6...57.........7....5..1....81.7..94..9...6.....61...3.1.72...."
    )


@pytest.mark.parametrize(
    ("variant", "digest"), [("killer", "50db3646103c"), ("jigsaw", "a8f55846a795")]
)
def test_a_seed_draws_the_layout_that_it_always_drew(cli, variant, digest):
    made = json.loads(cli(f"generate --variant {variant} --seed 2027-01-01").stdout)
    pinned = json.dumps([made.get(key) for key in ("puzzle", "solution", "rules", "regions")])
    assert sha256(pinned.encode()).hexdigest()[:12] == digest
