"""A setter's name and own words for the rules, which only f-puzzles has room for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sudoku.formats.core.records import with_title
from sudoku.model.digits import Grid
from sudoku.model.records import Record
from sudoku.model.rules import Constraint, Rules


@dataclass(frozen=True)
class PublishedRecord(Record):
    """A puzzle as its setter published it."""

    author: str = ""
    ruleset: str = ""
    described: tuple[Constraint, ...] = ()
    """The rules that `ruleset` stands for; the read options may add more."""
    solution: Grid | None = None
    """The only one, for an app to check answers against."""


def with_solution(record: Record, solution: Grid) -> Record:
    return replace(_published(record), solution=solution)


def _published(record: Record) -> PublishedRecord:
    return record if isinstance(record, PublishedRecord) else PublishedRecord(**vars(record))


def with_prose(record: Record, title: object, author: object, ruleset: object = None) -> Record:
    record, rules = with_title(record, str(title or "")), record.puzzle.rules
    author, ruleset = str(author or ""), str(ruleset or "")
    if not author and set(ruleset.splitlines()) <= set(_wordings(rules.constraints, rules)):
        return record
    described = tuple(rules.constraints) if ruleset else ()
    return PublishedRecord(**vars(record), author=author, ruleset=ruleset, described=described)


def prose_of(record: Record) -> dict[str, str]:
    """The keys `title`, `author` and `ruleset`, where there is something to say."""
    rules = record.puzzle.rules
    own = _published(record)
    added = _wordings((rule for rule in rules.constraints if rule not in own.described), rules)
    ruleset = "\n".join(filter(None, [own.ruleset, *added]))
    fields = {"title": record.title, "author": own.author, "ruleset": ruleset}
    return {key: text for key, text in fields.items() if text}


def _wordings(constraints: Iterable[Constraint], rules: Rules) -> list[str]:
    return list(dict.fromkeys(rule.wording(rules) for rule in constraints))
