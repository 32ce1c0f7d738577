"""The texts of a language, from all the files in its folder."""

import json
from functools import cache
from importlib.resources import files
from typing import Final

LANGUAGES: Final = ("en", "nl", "pt_BR")


@cache
def catalogue(language: str) -> dict[str, str]:
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Choose {', '.join(LANGUAGES)}.")
    texts: dict[str, str] = {}
    for file in (files("magnate.locales") / language).iterdir():
        if file.name.endswith(".json"):
            texts.update(json.loads(file.read_text(encoding="utf-8")))
    return texts


def closest_language(tag: str) -> str | None:
    """Ours for a tag such as `nl-BE` or `pt_PT.UTF-8`, if there is one."""
    base = tag.lower().replace("-", "_").replace(".", "_").split("_")[0]
    return next((ours for ours in LANGUAGES if ours.split("_")[0] == base), None)
