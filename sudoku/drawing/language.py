"""The words of a book in its reader's language, from gettext catalogues in languages/."""

import re
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

from sudoku.model.errors import InputError, unknown_name

_CATALOGUES = Path(__file__).with_name("languages")
_VALUE = re.compile(
    r"""(?<=^Lines\ marked\ )\w+          # the letter of a line that the setter defined,
    | (?<=\ one\ of\ )\d[\w\ ]*(?=\.$)    # its allowed pairs,
    | (?<=\ match\ )\S+(?=\ in\ full)     # or its pattern;
    | \{[\w,\ ]+\} | \d+                  # a set of digits, or a number""",
    re.VERBOSE,
)
"""The parts of a rule's sentence that vary, and are the same in every language."""
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Language:
    def __init__(self, compiled: bytes | None = None) -> None:
        """From the bytes of a .mo file; English without any."""
        self.is_english = compiled is None
        self.untranslated: set[str] = set()
        """What was asked for and is not in the catalogue."""
        self._compiled = compiled
        self._catalogue = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
        self._catalogue.add_fallback(_Missing())

    def __reduce__(self) -> tuple[Any, ...]:
        return Language, (self._compiled,)

    def say(self, english: str, /, **values: object) -> str:
        """The sentence with its {placeholders} filled."""
        return _filled(self._catalogue.gettext(english) or self._missing(english), values)

    def count(self, one: str, several: str, /, count: int, **values: object) -> str:
        found = self._catalogue.ngettext(one, several, count)
        english = one if count == 1 else several
        return _filled(found or self._missing(english), {"count": count, **values})

    def rule(self, english: str) -> str:
        """A rule's sentence or name. A catalogue may have {1}, {2} in place of its values."""
        if found := self._catalogue.gettext(english):
            return found
        values = {str(place): each for place, each in enumerate(_VALUE.findall(english), 1)}
        found = self._catalogue.gettext(_with_placeholders(english))
        return _filled(found, values) if found else self._missing(english)

    def labelled(self, label: str, text: str) -> str:
        """Both with a colon between them, as the language spaces it; or the one that is there."""
        if label and text:
            return self.say("{label}: {text}", label=label, text=text)
        return label or text

    def optional(self, english: str) -> str:
        """Text that is better left out than left in English."""
        return english if self.is_english else self._catalogue.gettext(english)

    def _missing(self, english: str) -> str:
        if not self.is_english:
            self.untranslated.add(english)
        return english


class _Missing(NullTranslations):
    """Answers "" for a missing entry. gettext gives the English, as some translations do."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


ENGLISH = Language()


def language_codes() -> list[str]:
    return ["en", *sorted(path.stem for path in _CATALOGUES.glob("*.po"))]


def language_named(code: str) -> Language:
    if code not in language_codes():
        raise InputError(unknown_name("language", code, language_codes()))
    return ENGLISH if code == "en" else language_in(_CATALOGUES / f"{code}.po")


def language_in(catalogue: Path) -> Language:
    """The language of a .po file."""
    import polib

    try:
        if not catalogue.is_file():  # polib would take the name for the text itself.
            raise OSError("there is no such file")
        return Language(polib.pofile(str(catalogue)).to_binary())
    except (OSError, ValueError, LookupError) as error:
        raise InputError(f"{catalogue}: this is not a gettext .po catalogue: {error}") from None


def _with_placeholders(sentence: str) -> str:
    places = count(1)
    return _VALUE.sub(lambda _: f"{{{next(places)}}}", sentence)


def _filled(template: str, values: dict[str, Any]) -> str:
    # Not `str.format`, which a stray brace in a user's catalogue would stop.
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)
