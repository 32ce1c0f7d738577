"""The real compiler, on an engine of a few lines."""

import os
import shutil
import subprocess
import sys

import pytest

from builder import engine
from builder.project import PACKAGE, ROOT, BuildFailed
from magnate import compiled

FILES = {
    "__init__.py": "from magnate import compiled\ncompiled.activate()\n",
    "wire.py": "",
    "views.py": "from typing import Final\nBONUS: Final = 1\n",
    "rules/__init__.py": "",
    "rules/edition.py": "def salary() -> int:\n    return 200\n",
    "bots/__init__.py": "",
    "bots/registry.py": "",
    "bots/coach/__init__.py": "",
    "bots/normal.py": "from magnate.rules.edition import salary\nfrom magnate.views import BONUS\n"
    "def bid() -> int:\n    return salary() + BONUS\n",
}
REPORT = """
from magnate import compiled
from magnate.bots.normal import bid
print(compiled.is_compiled(), bid(), compiled.notice())
"""


def write(root, files):
    for name, text in files.items():
        (root / PACKAGE / name).parent.mkdir(parents=True, exist_ok=True)
        (root / PACKAGE / name).write_text(text, encoding="utf-8")


def run_engine(root, pure=""):
    env = {**os.environ, "PYTHONPATH": str(root / "src"), "MAGNATE_PURE": pure}
    return subprocess.check_output([sys.executable, "-B", "-c", REPORT], env=env, text=True).strip()


@pytest.fixture
def project(tmp_path):
    write(tmp_path, FILES)
    shutil.copy(ROOT / PACKAGE / "compiled.py", tmp_path / PACKAGE)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "matters"),
    [
        ("rules/edition.py", True),
        ("rules/turns/new.py", True),
        ("bots/__init__.py", True),
        ("wire.py", True),
        ("views.py", False),
        ("bots/registry.py", False),
        ("bots/coach/advice.py", False),
        ("rules/.#edition.py", False),
    ],
)
def test_a_build_is_named_after_the_files_that_matter(project, name, matters):
    before = compiled.build_folder(project / PACKAGE)
    write(project, {name: "# edited\n"})
    assert (compiled.build_folder(project / PACKAGE) != before) == matters


def test_the_name_follows_a_renamed_file_but_not_a_moved_project(project):
    before = compiled.build_folder(project / PACKAGE).name
    moved = (project / PACKAGE).rename(project / "elsewhere")
    assert compiled.build_folder(moved).name == before
    (moved / "bots/normal.py").rename(moved / "bots/ordinary.py")
    assert compiled.build_folder(moved).name != before


def test_without_a_compiler_the_source_runs(project, monkeypatch):
    monkeypatch.setenv("CC", str(project / "no-compiler"))
    monkeypatch.setenv("DISTUTILS_USE_SDK", "1")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildFailed):
        engine.build_engine(project)
    assert run_engine(project).startswith("False 201 The engine is interpreted")


def test_a_build_is_used_until_its_source_is_edited(project, monkeypatch):
    try:
        folder = engine.build_engine(project)
    except BuildFailed:
        if compiled.is_compiled():
            raise
        pytest.skip("No C compiler works here. CI has one.")
    assert run_engine(project) == "True 201 None"
    assert run_engine(project, pure="1").startswith("False 201")

    # The build is kept, and holds no constant from outside the engine.
    write(project, {"views.py": FILES["views.py"].replace("1", "2")})
    monkeypatch.setattr(engine, "run", lambda *_: pytest.fail("compiled again"))
    assert engine.build_engine(project) == folder
    assert run_engine(project) == "True 202 None"

    write(project, {"rules/edition.py": FILES["rules/edition.py"].replace("200", "400")})
    stale = run_engine(project)
    assert stale.startswith("False 402") and "uv sync --reinstall-package magnate" in stale
