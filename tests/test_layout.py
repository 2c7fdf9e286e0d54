import ast
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "oie").glob("*/**/*.py"))

# A package may import only from itself and from earlier layers.
LAYERS = [
    {"data"},
    {"reading"},
    {"engine", "graph"},
    {"writing"},
    {"entities"},
    {"pipeline"},
    {"scoring"},
    {"learning"},
    {"workbench", "integrations"},
    {"testing"},
    {"cli"},
]


def imported_packages(source):
    for node in ast.walk(ast.parse(source.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{source} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("oie."))


def test_imports_run_one_way():
    layer = {package: number for number, packages in enumerate(LAYERS) for package in packages}
    wrong = {
        f"{source.relative_to(ROOT)} imports oie.{other}"
        for source in SOURCES
        for own in source.relative_to(ROOT).parts[1:2]
        for other in imported_packages(source)
        if other != own and layer.get(other, len(LAYERS)) >= layer[own]
    }
    assert wrong == set()


def test_every_package_is_shipped():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    packages = {".".join(source.parent.relative_to(ROOT).parts) for source in SOURCES}
    assert packages | {"oie", "oie.rules", "oie.grammars"} == set(listed)
