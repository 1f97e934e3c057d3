"""The rules that an object's keys, or a row's columns, state beside a puzzle."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sudoku.formats.core import rule_names as names
from sudoku.formats.core.cells import Context
from sudoku.formats.core.records import with_note
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record


def stored_rules_key(fields: Mapping[str, Any]) -> str | None:
    """The key, whatever it is called, of the JSON text in which `generate` writes rules."""
    for key, value in fields.items():
        if isinstance(value, str) and "{" in value:
            start = r"\s*\{." if key == "rules" else r'\s*\{\s*["“]version["”]: ?1,\s*["“]size'
            if re.match(start + ".", value):
                return key
    return None


def with_flags(context: Context, fields: Mapping[str, Any]) -> Context:
    """The context with each rule that is switched on by name, as in `"diagonal": true`."""
    groups = [group for group in map(fields.get, names.OPTION_GROUPS) if isinstance(group, dict)]
    return _with_variants(context, [name for each in (fields, *groups) for name in _flags(each)])


def with_rules_from(context: Context, fields: Mapping[str, Any]) -> Context:
    """The context with the box and the variants of these fields, whose keys are in lower case."""
    if not any(map(names.may_state_rules, fields)):
        return context
    shape = fields.get("box") or dict(_within_groups(fields)).get("box")
    if box := re.fullmatch(r"\D*(\d\d?)\D+(\d\d?)\D*", str(shape)[:20]):
        context = context.with_options(context.options._replace(box=(int(box[1]), int(box[2]))))
    found = [name for key, value in fields.items() for name in _stated(key, value)]
    for key, value in _within_groups(fields):
        if names.is_on(value) and (flag := names.flag_named(key)):
            found.append(flag)
        elif isinstance(value, list) or names.may_list_rules(key):
            found += _stated(key, value, is_in_group=True)
    return with_flags(_with_variants(context, found), fields)


def with_rule_notes(
    items: Iterable[Record | Invalid], fields: Mapping[str, Any]
) -> list[Record | Invalid]:
    """The items with a note for each value that may state rules, and was not applied."""
    items = list(items)
    causes = [_not_applied(key, value) for key, value in fields.items()]
    causes += [_not_applied(key, value, is_in_group=True) for key, value in _within_groups(fields)]
    for cause in filter(None, causes):
        note = Message(cause, "; name any more with ", Option("variants"))
        items = [with_note(item, note) for item in items]
    return items


def states_rules(context: Context, fields: Mapping[str, Any]) -> bool:
    """Whether the fields state any rules, even in a form that cannot be read."""
    try:
        return with_rules_from(context, fields).options != context.options
    except InputError:
        return True


def is_applied(key: str, value: Any) -> bool:
    """Whether a key such as `type`, which may hold anything, holds rules or says there are none."""
    if not (value and names.may_list_rules(key)):
        return False
    return names.listed_rules(value) == [] or bool(names.rules_named_by(value))


def _within_groups(fields: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The keys and values within groups such as `options` and `meta`."""
    for name, group in fields.items():
        if isinstance(group, dict) and name in (*names.OPTION_GROUPS, *names.INFO_GROUPS):
            yield from ((str(key).lower(), value) for key, value in group.items())


def _flags(fields: Mapping[str, Any]) -> Iterator[str]:
    for key, value in fields.items():
        if (name := names.flag_named(key)) and not names.is_off(value):
            if not names.is_on(value):
                raise InputError(f"'{key}' must be true or false, not {str(value)[:30]!r}")
            yield name


def _stated(key: str, value: Any, is_in_group: bool = False) -> list[str]:
    """The whole-grid rules that a key lists. Any other rule in it is an error."""
    if not value or not names.may_state_rules(key) or names.is_off(value):
        return []
    if names.may_list_rules(key) and (listed := names.listed_rules(value)) is not None:
        if key not in names.LIST_KEYS and not names.holds_placed_rules(key):
            listed = names.rules_named_by(value)
        if placed := [name for name in listed if not names.flag_named(name)]:
            raise InputError(f"'{key}' says {placed[0]}, but not in a form that says where it lies")
        return listed
    if names.holds_placed_rules(key):
        raise _unreadable(key)
    if is_in_group or key not in names.LIST_KEYS or (key == "rules" and _is_prose(value)):
        return []
    words = re.findall(r"[\w-]+", value) if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise _unreadable(key)
    # A word that names no rule is passed on, to be refused with the names that are close to it.
    words = [word for word in map(str.lower, words) if word not in names.CLASSIC_NAMES]
    return [names.flag_named(word) or word for word in words]


def _not_applied(key: str, value: Any, is_in_group: bool = False) -> str | None:
    """What to say of a value that may state rules, and that `with_rules_from` passes over."""
    if value and names.is_unknown_key(key):
        found = names.rules_named_by(value)
        return f"{key[:30]!r} says {found[0]}, which is not applied" if found else None
    if not value or not names.may_state_rules(key) or names.is_off(value):
        return None
    if not names.may_list_rules(key):
        is_placed = is_in_group and names.holds_placed_rules(key)
        return f"the rules under {key[:30]!r} are not applied" if is_placed else None
    if names.listed_rules(value) is not None:
        return None
    name = names.normal_key(key)
    if name in ("rules", "rule", "ruleset") and _is_prose(value):
        return f"rules in prose ({str(value)[:60]!r}) are not applied"
    if name in ("variant", "variants"):
        return f"the variant {str(value)[:30]!r} is not known, and is not applied"
    if key in names.LIST_KEYS and not is_in_group:
        return None
    found = names.rules_mentioned_in(value)
    return f"{key[:30]!r} says {found[0]}, which is not applied" if found else None


def _is_prose(rules: object) -> bool:
    """Whether this is a sentence, and not a list of names of which one may be misspelt."""
    words = rules.split() if isinstance(rules, str) else []
    return sum(not names.flag_named(word.strip(",;")) for word in words) >= 3


def _with_variants(context: Context, variants: list[str]) -> Context:
    options = context.options
    if not variants:
        return context
    return context.with_options(options._replace(variants=(*options.variants, *variants)))


def _unreadable(key: str) -> InputError:
    return InputError(f"the rules under '{key}' are in a form that cannot be read")
