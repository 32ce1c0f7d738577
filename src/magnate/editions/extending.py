"""An edition file laid over the built-in edition that it extends, if any."""

from collections.abc import Mapping
from typing import Any, Final

from magnate.editions import spelling
from magnate.editions.fields import folded
from magnate.editions.problems import Problems, shown
from magnate.editions.vocabulary import KIND_SPELLINGS, MAX_ENTRIES, TEXT_KEYS

_TABLES: Final = ("settings", "options", "currency", "words")


def extended(
    base: Mapping[str, Any], changes: Mapping[str, Any], language: str, problems: Problems
) -> dict[str, Any]:
    """`[[cards]]` gives a whole list anew; `[cards.ID]` changes, adds or removes one entry."""
    merged = _changed(base, changes, language)
    if base and "id" not in changes:
        merged["id"] = "" if "name" in changes else f"my-{base['id']}"
    for key in _TABLES:
        if isinstance(changes.get(key), Mapping):
            merged[key] = {**base.get(key, {}), **folded(changes[key], (key,), problems)}
    for key, most in MAX_ENTRIES.items():
        given = changes.get(key)
        if not isinstance(given, Mapping):
            continue
        merged[key] = base.get(key, [])
        if len(given) > most:
            problems.error((key,), "too_many", most=most)
        else:
            merged[key] = _patched(key, merged[key], given, language, problems)
    return merged


def _patched(
    table: str,
    inherited: list[dict[str, Any]],
    patches: Mapping[str, Any],
    language: str,
    problems: Problems,
) -> list[dict[str, Any]]:
    entries = {entry.get("id", str(number)): entry for number, entry in enumerate(inherited)}
    seen = set()
    for written, given in patches.items():
        key = spelling.slug(str(written))
        path = (table, shown(written))
        patch = folded(given, path, problems)
        if key in seen:
            problems.error(path, "key_twice", value=shown(written))
        seen.add(key)
        if table == "squares":
            if key in entries or key == str(len(entries)):
                entries[key] = _changed(_lasting(entries.get(key, {}), patch), patch, language)
            else:
                problems.error(path, "no_such_square", value=shown(written), last=len(entries) - 1)
        elif spelling.flag(patch.pop("remove", False)):
            if entries.pop(key, None) is None:
                problems.unknown(path, "unknown_word", key, entries)
        else:
            entry = _lasting(entries.get(key, {"id": key}), patch)
            entries[key] = _changed(entry, patch, language)
    return list(entries.values())


def _lasting(entry: dict[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """What an entry keeps once patched: nothing that would tell of its former self."""

    def changes(key: str) -> bool:
        word = spelling.slug(str(patch.get(key, "")))
        return key in patch and entry.get(key) not in (word, KIND_SPELLINGS.get(word, word))

    if changes("kind"):
        return {}
    if changes("effect"):
        return {key: entry[key] for key in ("id", "deck") if key in entry}
    if changes("price") and entry.get("mortgage") == entry.get("price", 0) // 2:
        return {key: value for key, value in entry.items() if key != "mortgage"}
    return entry


def _changed(entry: Mapping[str, Any], patch: Mapping[str, Any], language: str) -> dict[str, Any]:
    merged = {**entry, **patch}
    for key in TEXT_KEYS:
        if isinstance(patch.get(key), Mapping):
            tags = {spelling.language_tag(str(tag)) for tag in patch[key]}
            # A new text in the edition's own language leaves the old translations out of date.
            if language not in tags:
                kept = {tag: text for tag, text in entry.get(key, {}).items() if tag not in tags}
                merged[key] = kept | dict(patch[key])
    return merged
