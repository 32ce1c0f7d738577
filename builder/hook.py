"""The hook that Hatchling calls for an editable install, a wheel and a source archive."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, not as part of a package.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from builder.engine import build_engine
from builder.page import NODE_PACKAGE, PAGE, build_page, has_system_node, page_is_current
from builder.project import PACKAGE, BuildFailed, compiled, report


class BuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        # Node from PyPI is a large download, so it is asked for only when there is no other.
        needs_node = not page_is_current(Path(self.root)) and not has_system_node()
        return [NODE_PACKAGE] if needs_node else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        build_page(root)
        build_data["artifacts"].append(f"/{PAGE.as_posix()}")
        if self.target_name != "wheel" or compiled.switched_off():
            return
        try:
            engine = build_engine(root)
        except (BuildFailed, OSError) as problem:
            report(f"The engine was not compiled, and will run interpreted.\n{problem}")
            return
        # An editable install reads the engine and the page where they are.
        if version != "editable":
            inside_wheel = engine.relative_to(root / PACKAGE.parent).as_posix()
            build_data["force_include"][str(engine)] = inside_wheel
            build_data.update(pure_python=False, infer_tag=True)
