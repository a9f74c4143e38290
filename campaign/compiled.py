"""The engine as compiled by `scripts/compile_engine.py`, which is used only while its sources are unchanged.

The compiled modules lie in a folder of their own and never beside their sources, so Python cannot find them
without the check here. `CAMPAIGN_COMPILE=0` turns them off for one command.
"""

from __future__ import annotations

import os
import sys
from functools import cached_property
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec

# Every command imports this module, so it leaves `typing` and `pathlib` to those that need them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from mypy_extensions import i64 as i64
    from mypy_extensions import mypyc_attr as mypyc_attr
else:
    # The compiler keeps an `i64` in a machine word, unchecked.
    i64 = int

    def mypyc_attr(*marks, **options):
        """Only the compiler reads the marks."""
        return lambda cls: cls


PACKAGE = os.path.dirname(__file__)
FOLDER = os.path.join(PACKAGE, "native")
"""Holds the compiled modules with the `MANIFEST`, or else the reason why there are none in `FAILURE`."""

MANIFEST = "manifest.txt"
FAILURE = "failure.txt"
SOURCES = ("core", "board", "duels", "ai")
"""Compiled code holds constants and layouts of the modules that it imports, so any change outdates it."""


def fingerprint(package: str = PACKAGE) -> str:
    """Of the sources, and of the kind of Python that can load what is compiled from them."""
    from hashlib import sha256

    digest = sha256(EXTENSION_SUFFIXES[0].encode())
    for source in SOURCES:
        for folder, inner, names in os.walk(os.path.join(package, source)):
            inner[:] = sorted(set(inner) - {"__pycache__"})
            for name in sorted(names):
                if name.endswith(".py"):
                    with open(os.path.join(folder, name), "rb") as file:
                        digest.update(name.encode() + file.read())
    return digest.hexdigest()


def _lines(name: str) -> list[str]:
    try:
        with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
            return file.read().splitlines()
    except OSError:
        return []


class _Finder:
    def __init__(self, built_from: str, *modules: str) -> None:
        self.built_from, self.modules = built_from, frozenset(modules)

    @cached_property
    def is_current(self) -> bool:
        """Worked out when first asked, since the title screen and the list of saves need no engine."""
        return self.built_from == fingerprint()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules or not self.is_current:
            return None
        file = os.path.join(FOLDER, *name.split(".")[1:]) + EXTENSION_SUFFIXES[0]
        return ModuleSpec(name, ExtensionFileLoader(name, file), origin=file)


def _is_turned_off() -> bool:
    return os.environ.get("CAMPAIGN_COMPILE") == "0"


def activate() -> None:
    """Before any other module of the package is imported."""
    if not _is_turned_off() and (manifest := _lines(MANIFEST)):
        sys.meta_path.insert(0, _Finder(*manifest))


def is_compiled() -> bool:
    return any(isinstance(finder, _Finder) and finder.is_current for finder in sys.meta_path)


def trouble() -> str:
    """Why the engine is not compiled although that was asked for. Empty if it is, or if nobody asked."""
    if is_compiled() or _is_turned_off():
        return ""
    if _lines(MANIFEST):
        return "the compiled engine is not used, because the source or Python has changed since it was built"
    return next((f"the engine could not be compiled: {line}" for line in _lines(FAILURE)), "")
