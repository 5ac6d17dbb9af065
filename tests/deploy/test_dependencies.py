"""A library that arrives only because another one needs it can vanish with any upgrade."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
SOURCES = [ROOT / "shared", ROOT / "services"]


def top_level_imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield node.module.partition(".")[0]


def test_every_library_that_the_source_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    requirements = project["dependencies"] + [
        line for extra in project["optional-dependencies"].values() for line in extra
    ]
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    provided = {
        module for module, names in packages_distributions().items() if declared & set(map(canonicalize_name, names))
    }
    ours = {package.name for source in SOURCES for package in source.iterdir()}
    importers = {
        module: str(file.relative_to(ROOT))
        for source in SOURCES
        for file in source.rglob("*.py")
        for module in top_level_imports(file)
    }
    assert "flask" in importers, "the source was not found"
    known = provided | ours | sys.stdlib_module_names
    assert {module: file for module, file in importers.items() if module not in known} == {}
