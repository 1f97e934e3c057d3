"""The rules that an object's keys, or a row's columns, state beside a puzzle."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from sudoku.formats.core.cells import Context
from sudoku.formats.core.records import with_note
from sudoku.formats.core.source import plain
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record

if TYPE_CHECKING:
    from sudoku.model.variants.declaration import Variant

# Keys that are known to name no rule, so that a file of classic puzzles never loads the catalogue.
_USUAL_KEYS = re.compile(
    r"(puzzle|solution|quiz|quizze|question|answer|given|clue|grid|board|sudoku|problem|mission)s?"
    r"|id|index|name|title|author|source|date|seed|difficulty|level|rating|hardest|effort"
    r"|status|algorithm|count|version|size|box|symbols|entries|marks|candidates|"
)
_OTHER_RULE_KEYS = re.compile("(constraint|jigsaw)s?|regions")
_LISTS = ("variants", "variant", "rules")
_GROUPS = ("options", "settings", "config")
_ABOUT = ("meta", "metadata", "info", "header", "properties", "params", "parameters", "details")
# These may hold something else, so they count only if their values are names of rules.
_POSSIBLE_LISTS = re.compile(
    r"(extra|additional|special|global|variant|puzzle|sudoku|game)?"
    r"((rule|variant|constraint)s?(set|list|json|name|type)?|type|kind|mode)s?"
)
_NEVER_RULES = re.compile(r".*(sym|pattern|technique|strateg|name).*")
_CLASSIC_NAMES = ("classic", "standard", "normal", "none")
_OFF = ("", "0", "0.0", "false", "no", "n", "off", "none", "null", "[]", "{}")
_ON = ("1", "1.0", "true", "yes", "y", "on")


@lru_cache(maxsize=256)
def _bare(key: str) -> str:
    """One spelling for `anti-knight`, `anti_knight` and `isAntiKnight`."""
    return re.sub(r"^(is|has)|[\s_]|-(?!$)", "", key.lower())


@lru_cache(maxsize=256)
def _rule_under(name: str) -> "type[Variant] | None":
    """The rule that a bare key names. One that lies on cells may be in the plural."""
    if _USUAL_KEYS.fullmatch(name) or name in (*_LISTS, *_GROUPS, *_ABOUT) or name.isdecimal():
        return None
    from sudoku.model.variants.catalogue import PLACED, rule_named

    singular = name.removesuffix("s")
    kind = rule_named(name)
    if not kind and (plural := rule_named(singular)) and plural.name in PLACED:
        kind = plural
    return None if kind and kind.name_is_common_word and singular == kind.name else kind


def _flag(key: object) -> str | None:
    """The name of the whole-grid rule that a key switches on or off."""
    kind = _rule_under(_bare(str(key)[:40]))
    return kind.name if kind and kind.placement == "whole-grid" else None


def _holds_placed_rules(key: str) -> bool:
    """Whether a key names rules that lie on cells, which are read only from documents and links."""
    name = _bare(key[:40])
    return bool(_OTHER_RULE_KEYS.fullmatch(name) or (_rule_under(name) and not _flag(key)))


def is_flag(key: object) -> bool:
    return _flag(key) is not None


@lru_cache(maxsize=256)
def is_rule_key(key: str) -> bool:
    return _bare(key[:40]) in ("box", *_LISTS, *_GROUPS) or is_flag(key) or _holds_placed_rules(key)


@lru_cache(maxsize=256)
def may_state_rules(key: str) -> bool:
    name = _bare(key[:40])
    return is_rule_key(key) or name in _ABOUT or _POSSIBLE_LISTS.fullmatch(name) is not None


def stored_rules_key(fields: Mapping[str, Any]) -> str | None:
    """The key, whatever it is called, of the JSON text in which `generate` writes rules."""
    for key, value in fields.items():
        start = r"\s*\{." if key == "rules" else r'\s*\{\s*["“]version["”]: ?1,\s*["“]size'
        if isinstance(value, str) and "{" in value and re.match(start + ".", value):
            return key
    return None


def with_flags(context: Context, fields: Mapping[str, Any]) -> Context:
    """The context with each rule that is switched on by name, as in `"diagonal": true`."""
    groups = [group for group in map(fields.get, _GROUPS) if isinstance(group, dict)]
    return _with_variants(context, [name for each in (fields, *groups) for name in _flagged(each)])


def with_rules_from(context: Context, fields: Mapping[str, Any]) -> Context:
    """The context with the box and the variants of these fields, whose keys are in lower case."""
    if box := re.fullmatch(r"\D*(\d\d?)\D+(\d\d?)\D*", str(fields.get("box"))[:20]):
        context = context.with_options(context.options._replace(box=(int(box[1]), int(box[2]))))
    names = [name for key, value in fields.items() for name in _stated(key, value)]
    for key, value in _grouped(fields):
        if _switch(value) in _ON and (flag := _flag(key)):
            names.append(flag)
        elif isinstance(value, list) or _POSSIBLE_LISTS.fullmatch(_bare(key[:40])):
            names += _stated(key, value, is_list=False)
    return with_flags(_with_variants(context, names), fields)


def _grouped(fields: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The keys and values within groups such as `options` and `meta`."""
    for name, group in fields.items():
        if name in (*_GROUPS, *_ABOUT) and isinstance(group, dict):
            yield from ((str(key).lower(), value) for key, value in group.items())


def _stated(key: str, value: Any, is_list: bool = True) -> list[str]:
    """The whole-grid rules that a key lists. Any other rule in it is an error."""
    if not value or not may_state_rules(key) or _switch(value) in _OFF:
        return []
    if _POSSIBLE_LISTS.fullmatch(_bare(key[:40])) and (names := _rule_names(value)) is not None:
        names = names if key in _LISTS or _holds_placed_rules(key) else rules_named_by(value)
        if placed := [name for name in names if not _flag(name)]:
            raise InputError(f"'{key}' says {placed[0]}, but not in a form that says where it lies")
        return names
    if _holds_placed_rules(key):
        raise _unreadable(key)
    if not is_list or key not in _LISTS or (key == "rules" and _is_prose(value)):
        return []
    words = re.findall(r"[\w-]+", value) if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise _unreadable(key)
    return [_flag(word) or word for word in map(str.lower, words) if word not in _CLASSIC_NAMES]


def _rule_names(value: Any) -> list[str] | None:
    """The rules that a value names, if it does nothing else."""
    if isinstance(value, dict):
        value = [key for key, each in value.items() if _switch(each) not in _OFF]
    elif isinstance(value, list):
        value = [next(iter(each), "") if isinstance(each, dict) else each for each in value]
    elif isinstance(value, str) and len(value) < 200:
        value = re.split(r"[,;+&/|](?!$)|\band\b", value.strip("[]"))
    else:
        return None
    found = [
        _rules_in(each) if isinstance(each, str) and len(each) < 200 else None for each in value
    ]
    return None if None in found else [name for names in found for name in names or ()]


@lru_cache(maxsize=256)
def _rules_in(phrase: str) -> tuple[str, ...] | None:
    """The rules in words such as `Anti Knight`, `killer sudoku` or `diagonal windoku`."""
    if not re.fullmatch(r"""[a-z\s_'"+-]+""", phrase := plain(phrase).lower().rstrip(". ")):
        return None
    from sudoku.model.variants.catalogue import rule_named

    if kind := rule_named(phrase := phrase.strip(" '\"")):
        return (kind.name,)
    names = []
    for word in re.sub("sudoku", " ", phrase).replace("_ ", " ").replace("- ", " ").split():
        if word in ("jigsaw", "irregular", "squiggly"):
            names.append("jigsaw")
        elif kind := rule_named("diagonal" if word == "x" else word):
            names.append(kind.name)
        elif word not in _CLASSIC_NAMES:
            return None
    return tuple(names)


def with_rule_notes(
    items: Iterable[Record | Invalid], fields: Mapping[str, Any]
) -> list[Record | Invalid]:
    """The items with a note for each value that may state rules, and was not applied."""
    items = list(items)
    for key, value in (*fields.items(), *_grouped(fields)) if items else ():
        if doubt := value and _doubt(key, value):
            note = Message(doubt, "; name any more with ", Option("variants"))
            items = [with_note(item, note) for item in items]
    return items


def _doubt(key: str, value: Any) -> str | None:
    name = _bare(key[:40])
    if name in ("rules", "rule", "ruleset") and _is_prose(value) and _rule_names(value) is None:
        return f"rules in prose ({str(value)[:60]!r}) are not applied"
    if (
        name in ("variant", "variants")
        and _switch(value) not in _OFF
        and _rule_names(value) is None
    ):
        return f"the variant {str(value)[:30]!r} is not known, and is not applied"
    names = rules_named_by(value) if is_unknown_key(key) else []
    return f"{key[:30]!r} says {names[0]}, which is not applied" if names else None


@lru_cache(maxsize=256)
def is_unknown_key(key: str) -> bool:
    """Whether only its values can show that a key is about rules."""
    name = _bare(key[:40])
    return not (_USUAL_KEYS.fullmatch(name) or may_state_rules(key) or _NEVER_RULES.fullmatch(name))


def rules_named_by(value: Any) -> list[str]:
    """A common word such as `even` counts only with cells after it."""
    has_cells = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    names = _rule_names(value) or ()
    return [name for name in names if has_cells or name == "jigsaw" or _rule_under(name)]


def says_nothing(value: Any) -> bool:
    return _switch(value) in ("", *_CLASSIC_NAMES)


def _is_prose(rules: object) -> bool:
    """Whether this is a sentence, and not a list of names of which one may be misspelt."""
    words = rules.split() if isinstance(rules, str) else []
    return sum(not is_flag(word.strip(",;")) for word in words) >= 3


def _flagged(fields: Mapping[str, Any]) -> Iterator[str]:
    for key, value in fields.items():
        if (name := _flag(key)) and _switch(value) not in _OFF:
            if _switch(value) not in _ON:
                raise InputError(f"'{key}' must be true or false, not {str(value)[:30]!r}")
            yield name


def _switch(value: object) -> str:
    return str(value).strip().lower()


def _with_variants(context: Context, names: list[str]) -> Context:
    options = context.options
    if not names:
        return context
    return context.with_options(options._replace(variants=(*options.variants, *names)))


def _unreadable(key: str) -> InputError:
    return InputError(f"the rules under '{key}' are in a form that cannot be read")
