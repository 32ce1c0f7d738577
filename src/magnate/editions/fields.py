"""Reading one table of an edition file, field by field, noting what is wrong and carrying on."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeVar

from magnate.editions import spelling
from magnate.editions.document import Text
from magnate.editions.problems import Path, Problems, shown
from magnate.editions.vocabulary import MAX_ID, MAX_LANGUAGES, MAX_NAME, MAX_SQUARES, MAX_SUM

Word = TypeVar("Word", bound=str)

_MAX_KEYS: Final = 200


def folded(value: object, path: Path, problems: Problems) -> dict[str, Any]:
    """A table with its keys in their one spelling, and without its blank values."""
    if not isinstance(value, Mapping):
        problems.error(path, "not_table", value=shown(value))
        return {}
    if len(value) > _MAX_KEYS:
        problems.error(path, "too_many", most=_MAX_KEYS)
        return {}
    table: dict[str, Any] = {}
    for key, item in value.items():
        name = spelling.key_name(key)
        if name in table:
            problems.error((*path, name), "key_twice", value=shown(key))
        if item is not None:
            table[name] = item
    return table


class Fields:
    """Each reader gives something of the right type even for a bad field, so checking goes on."""

    def __init__(self, table: object, path: Path, problems: Problems, language: str = "en") -> None:
        self.table = folded(table, path, problems)
        self.path = path
        self.problems = problems
        self.language = language

    def has(self, key: str) -> bool:
        return self.table.get(key, "") not in ("", [], {})

    def allow_only(self, keys: Iterable[str]) -> None:
        known = list(keys)
        for key in self.table:
            if key not in known:
                self.problems.unknown((*self.path, shown(key)), "unknown_key", key, known)

    def child(self, key: str) -> "Fields":
        return Fields(self.table.get(key, {}), (*self.path, key), self.problems, self.language)

    def error(self, key: str, code: str, /, **figures: Any) -> None:
        self.problems.error((*self.path, key), code, value=shown(self.table.get(key)), **figures)

    def warn(self, key: str, code: str, /, **figures: Any) -> None:
        self.problems.warn((*self.path, key), code, value=shown(self.table.get(key)), **figures)

    def required(self, key: str) -> bool:
        if not self.has(key):
            self.error(key, "missing")
        return self.has(key)

    def number(
        self, key: str, least: int = 1, most: int = MAX_SUM, default: int | None = None
    ) -> int:
        if default is not None and not self.has(key):
            return default
        if self.required(key):
            number = spelling.whole_number(self.table[key])
            if number is None:
                self.error(key, "not_number")
            elif least <= number <= most:
                return number
            else:
                self.error(key, "out_of_range", least=least, most=most)
        return least if default is None else default

    def numbers(self, key: str) -> list[int]:
        if self.required(key):
            numbers = spelling.number_list(self.table[key])
            if numbers is None:
                self.error(key, "not_numbers")
            elif len(numbers) > MAX_SQUARES:
                self.error(key, "too_many", most=MAX_SQUARES)
            elif all(0 <= number <= MAX_SUM for number in numbers):
                return numbers
            else:
                self.error(key, "out_of_range", least=0, most=MAX_SUM)
        return []

    def flag(self, key: str, default: bool) -> bool:
        value = spelling.flag(self.table[key]) if self.has(key) else default
        if value is None:
            self.error(key, "not_flag")
        return default if value is None else value

    def string(self, key: str, longest: int) -> str:
        return self._string(self.table.get(key, ""), key, longest)

    def name(self, key: str) -> str:
        """An id, or a reference to one."""
        name = spelling.slug(self.string(key, MAX_NAME))
        if len(name) > MAX_ID:
            self.error(key, "too_long", most=MAX_ID)
        return name[:MAX_ID]

    def choice(
        self, key: str, known: Iterable[Word], spellings: Mapping[str, Word] | None = None
    ) -> Word | None:
        """One of the `known` words; None when the field is absent or wrong."""
        if not self.has(key):
            return None
        words: dict[str, Word] = {word: word for word in known}
        written = spelling.slug(self.string(key, MAX_NAME))
        word = words.get(written) or (spellings or {}).get(written)
        if word is None:
            self.problems.unknown((*self.path, key), "unknown_word", shown(self.table[key]), words)
        return word

    def translations(self, key: str, longest: int = MAX_NAME) -> Text:
        """A text in the edition's language, or a table of texts by language."""
        value = self.table.get(key, {})
        by_language = value if isinstance(value, Mapping) else {self.language: value}
        if len(by_language) > MAX_LANGUAGES:
            self.error(key, "too_many", most=MAX_LANGUAGES)
            return {}
        text: Text = {}
        for written, words in by_language.items():
            tag = spelling.language_tag(str(written))
            if tag is None:
                self.problems.error((*self.path, key), "not_language", value=shown(written))
            elif tag in text:
                self.problems.error((*self.path, key), "key_twice", value=shown(written))
            elif cleaned := self._string(words, key, longest):
                text[tag] = cleaned
        return text

    def text(self, key: str, default: Text, longest: int = MAX_NAME) -> Text:
        """As `translations`, but always with the edition's own language, which readers fall to."""
        text = self.translations(key, longest) or default
        whole = {self.language: next(iter(text.values()))} | text if text else {}
        if len(whole) > MAX_LANGUAGES:
            self.error(key, "too_many", most=MAX_LANGUAGES)
        return whole

    def _string(self, value: object, key: str, longest: int) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int):
            self.problems.error((*self.path, key), "not_words", value=shown(value))
            return ""
        text = spelling.clean_text(str(value))
        if len(text) > longest:
            self.error(key, "too_long", most=longest)
        return text[:longest]
