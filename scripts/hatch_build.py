"""Puts the compiled engine into the wheel when `CAMPAIGN_COMPILE=1`. Otherwise it does nothing."""

from __future__ import annotations

import os
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

IS_WANTED = os.environ.get("CAMPAIGN_COMPILE", "").lower() in ("1", "true", "yes", "on")


class CompileHook(BuildHookInterface[Any]):
    def _compiler(self) -> Any:
        """A build does not have the project on its path."""
        sys.path.insert(0, self.root)
        return import_module("scripts.compile_engine")

    def dependencies(self) -> list[str]:
        if not IS_WANTED or self._compiler().missing_tool():
            return []
        return list(self.metadata.config["project"]["optional-dependencies"]["compile"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not IS_WANTED:
            return
        # An editable install runs from the checkout, so its engine has to lie there.
        is_editable = version == "editable"
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self.root, "campaign", "native") if is_editable else Path(self._scratch.name, "native")
        if failure := self._compiler().compile_into(folder):
            _tell(failure)
        if not is_editable:
            build_data["force_include"][str(folder)] = "campaign/native"
            build_data["pure_python"], build_data["infer_tag"] = bool(failure), not failure


def _tell(failure: str) -> None:
    """Installers hide what a build prints unless it fails, so the last line goes to the terminal as well."""
    print(failure, file=sys.stderr)
    if not sys.stderr.isatty():
        with suppress(OSError), Path("/dev/tty").open("w", encoding="utf-8") as terminal:
            print(f"\n{failure.splitlines()[-1]}", file=terminal)
