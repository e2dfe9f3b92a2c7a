import ast
import sys
from importlib.metadata import packages_distributions

from tests.lowest.pins import ROOT, lower_bounds


def imported_packages():
    for path in (ROOT / "hollownode").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_what_we_import_is_declared_with_a_lower_bound():
    providers = {
        package: {name.lower().replace("_", "-") for name in names}
        for package, names in packages_distributions().items()
    }
    foreign = set(imported_packages()) - sys.stdlib_module_names - {"hollownode"}
    assert "aiohttp" in foreign
    assert not {package for package in foreign if providers[package].isdisjoint(lower_bounds())}
