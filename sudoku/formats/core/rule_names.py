"""Which keys and which values name rules. rule_keys.py applies them."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from sudoku.formats.core.source import plain

if TYPE_CHECKING:
    from sudoku.model.variants.declaration import Variant

LIST_KEYS = ("variants", "variant", "rules")
"""Keys whose values must be names of rules."""
OPTION_GROUPS = ("options", "settings", "config")
INFO_GROUPS = (
    "meta",
    "metadata",
    "info",
    "header",
    "properties",
    "params",
    "parameters",
    "details",
)
CLASSIC_NAMES = ("classic", "standard", "normal", "none")

# Keys that are known to name no rule, so that a file of classic puzzles never loads the catalogue.
_USUAL_KEYS = re.compile(
    r"(puzzle|solution|quiz|quizze|question|answer|given|clue|grid|board|sudoku|problem|mission)s?"
    r"|id|index|name|title|author|source|date|seed|difficulty|level|rating|hardest|effort"
    r"|status|algorithm|count|version|size|box|symbols|entries|marks|candidates|"
)
_OTHER_RULE_KEYS = re.compile("(constraint|jigsaw)s?|regions")
# These may hold something else, so they count only if their values are names of rules.
_POSSIBLE_LISTS = re.compile(
    r"(extra|additional|special|global|variant|puzzle|sudoku|game)?"
    r"((rule|variant|constraint)s?(set|list|json|name|type)?|type|kind|mode)s?"
)
# As in `symmetry: diagonal`.
_NEVER_RULES = re.compile(r".*(sym|pattern|technique|strateg|name).*")
_OFF = ("", "0", "0.0", "false", "no", "n", "off", "none", "null", "[]", "{}")
_ON = ("1", "1.0", "true", "yes", "y", "on")


def is_on(value: object) -> bool:
    return str(value).strip().lower() in _ON


def is_off(value: object) -> bool:
    return str(value).strip().lower() in _OFF


def says_nothing(value: object) -> bool:
    return str(value).strip().lower() in ("", *CLASSIC_NAMES)


@lru_cache(maxsize=256)
def normal_key(key: str) -> str:
    """One spelling for `anti-knight`, `anti_knight` and `isAntiKnight`."""
    return re.sub(r"^(is|has)|[\s_]|-(?!$)", "", key[:40].lower())


@lru_cache(maxsize=256)
def _rule_under(name: str) -> "type[Variant] | None":
    """The rule that a normal key names. One that lies on cells may be in the plural."""
    is_known = _USUAL_KEYS.fullmatch(name) or name in (*LIST_KEYS, *OPTION_GROUPS, *INFO_GROUPS)
    if is_known or name.isdecimal():
        return None
    from sudoku.model.variants.catalogue import PLACED, rule_named

    singular = name.removesuffix("s")
    kind = rule_named(name)
    if not kind and (plural := rule_named(singular)) and plural.name in PLACED:
        kind = plural
    return None if kind and kind.name_is_common_word and singular == kind.name else kind


def flag_named(key: object) -> str | None:
    """The name of the whole-grid rule that a key switches on or off."""
    kind = _rule_under(normal_key(str(key)))
    return kind.name if kind and kind.placement == "whole-grid" else None


def holds_placed_rules(key: str) -> bool:
    """Whether a key names rules that lie on cells, which are read only from documents and links."""
    name = normal_key(key)
    return bool(_OTHER_RULE_KEYS.fullmatch(name) or (_rule_under(name) and not flag_named(key)))


@lru_cache(maxsize=256)
def is_rule_key(key: str) -> bool:
    """Whether a key is certainly about rules."""
    if normal_key(key) in ("box", *LIST_KEYS, *OPTION_GROUPS):
        return True
    return bool(flag_named(key)) or holds_placed_rules(key)


def may_list_rules(key: str) -> bool:
    return _POSSIBLE_LISTS.fullmatch(normal_key(key)) is not None


@lru_cache(maxsize=256)
def may_state_rules(key: str) -> bool:
    return is_rule_key(key) or normal_key(key) in INFO_GROUPS or may_list_rules(key)


@lru_cache(maxsize=256)
def is_unknown_key(key: str) -> bool:
    """Whether only its values can show that a key is about rules."""
    name = normal_key(key)
    return not (_USUAL_KEYS.fullmatch(name) or may_state_rules(key) or _NEVER_RULES.fullmatch(name))


def listed_rules(value: Any) -> list[str] | None:
    """The rules that a value names; None if it holds any other word."""
    if isinstance(value, dict):
        value = [key for key, each in value.items() if not is_off(each)]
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
        elif word not in CLASSIC_NAMES:
            return None
    return tuple(names)


def rules_named_by(value: Any) -> list[str]:
    """As `listed_rules`, but a common word such as `even` counts only with cells after it."""
    has_cells = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    names = listed_rules(value) or ()
    return [name for name in names if has_cells or name == "jigsaw" or _rule_under(name)]


def rules_mentioned_in(value: Any) -> list[str]:
    """The rules that single words of a value name, whatever else it holds."""
    words = re.findall(r"[A-Za-z][A-Za-z-]+", str(value)[:200])
    return [name for word in words for name in rules_named_by(word)]
