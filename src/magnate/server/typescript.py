"""Writes the page's TypeScript types from the Python ones.

python -m magnate.server.typescript [--check] [FILE]
"""

import argparse
import json
import pkgutil
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    ForwardRef,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from typing_extensions import is_typeddict

# Every TypedDict and union in these modules and packages is written, with whatever they refer to.
MODULES = (
    "magnate.wire",
    "magnate.editions.document",
    "magnate.views.types",
    "magnate.services.types",
    "magnate.tables.protocol",
    "magnate.server.messages",
)
DEFAULT_FILE = Path("web/src/generated/protocol.ts")
_HEADER = "// Written by `python -m magnate.server.typescript`. Change the Python types instead.\n"
_SCALARS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    Any: "unknown",
    object: "unknown",
}
_UNIONS = (Union, UnionType)


class _Writer:
    def __init__(self) -> None:
        self._named: dict[str, Any] = {}

    def add_module(self, module_name: str) -> None:
        module = import_module(module_name)
        for part in pkgutil.iter_modules(getattr(module, "__path__", [])):
            self.add_module(f"{module_name}.{part.name}")
        for name, value in vars(module).items():
            is_alias = get_origin(value) in (*_UNIONS, Literal, dict, list)
            if not name.startswith("_") and (is_typeddict(value) or is_alias):
                self._add(name, value)

    def declarations(self) -> Iterator[str]:
        written: set[str] = set()
        while waiting := [name for name in self._named if name not in written]:
            for name in waiting:
                written.add(name)
                yield self._declare(name, self._named[name])

    def _add(self, name: str, value: Any) -> None:
        if self._named.setdefault(name, value) != value:
            raise TypeError(f"two different types are called {name}")

    def _declare(self, name: str, value: Any) -> str:
        if not is_typeddict(value):
            return f"export type {name} = {self._spell_out(value)};\n"
        if name != value.__name__:
            return f"export type {name} = {self._refer(value)};\n"
        lines = [f"/** {' '.join(value.__doc__.split())} */"] if value.__doc__ else []
        lines.append(f"export interface {name} {{")
        for field, hint in get_type_hints(value, include_extras=True).items():
            marker = get_origin(hint)
            optional = marker is NotRequired or (
                marker is not Required and field in value.__optional_keys__
            )
            key = field if re.fullmatch(r"[A-Za-z_]\w*", field) else json.dumps(field)
            lines.append(f"  {key}{'?' if optional else ''}: {self._refer(hint)};")
        return "\n".join([*lines, "}\n"])

    def _refer(self, hint: Any) -> str:
        if is_typeddict(hint):
            name: str = hint.__name__
            self._add(name, hint)
            return name
        if get_origin(hint) in (*_UNIONS, Literal):
            for name, value in self._named.items():
                if value == hint:
                    return name
        return self._spell_out(hint)

    def _spell_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if isinstance(hint, str | ForwardRef):
            return hint if isinstance(hint, str) else hint.__forward_arg__
        if origin is None and hint in _SCALARS:
            return _SCALARS[hint]
        if origin in (Required, NotRequired):
            return self._refer(parts[0])
        if origin is Literal:
            return " | ".join(json.dumps(part) for part in parts)
        if origin in _UNIONS:
            return " | ".join(dict.fromkeys(self._refer(part) for part in parts))
        if origin is list or (origin is tuple and parts[-1] is Ellipsis):
            item = self._refer(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(self._refer(part) for part in parts)}]"
        if origin is dict:
            return f"Record<string, {self._refer(parts[1])}>"
        raise TypeError(f"{hint!r} has no JSON form")


def generate(modules: tuple[str, ...] = MODULES) -> str:
    writer = _Writer()
    for module in modules:
        writer.add_module(module)
    return "\n".join([_HEADER, *writer.declarations()])


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the page's types from the Python ones.")
    parser.add_argument("file", nargs="?", type=Path, default=DEFAULT_FILE)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    arguments = parser.parse_args()
    file: Path = arguments.file
    text = generate()
    if not arguments.check:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
    elif not file.is_file() or file.read_text(encoding="utf-8") != text:
        print(f"{file} is stale: run `python -m magnate.server.typescript`.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
