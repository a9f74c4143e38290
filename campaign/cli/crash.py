"""What the player is told when the program itself is at fault."""

from __future__ import annotations

import platform
import sys
import tempfile
import time
import traceback
from pathlib import Path

from campaign import __version__
from campaign.content.folders import home
from campaign.content.problems import shortened, visible


def report_crash(error: BaseException) -> str:
    """Write a report, and return the message that says where it and the save are."""
    cause = shortened(visible(f"{type(error).__name__}: {error}"), 200)
    lines = [f"campaign: error: the program has a fault, and had to stop ({cause})."]
    if save := _last_save():
        lines.append(f"Your run is safe in {save}; go on with `campaign resume`, followed by that name.")
    report = "\n".join(
        [
            f"campaign {__version__}, Python {platform.python_version()}, {platform.platform()}",
            f"arguments: {sys.argv[1:]}",
            f"save: {save}",
            "".join(traceback.format_exception(error)),
        ]
    )
    written = _write(report, home() / "reports") or _write(report, Path(tempfile.gettempdir()))
    lines.append(f"A report for the developers is in {written}." if written else report)
    return "\n".join(lines)


def _last_save() -> Path | None:
    # Not imported here: the fault may lie in that very import.
    module = sys.modules.get("campaign.runs.open_run")
    return module.OpenRun.last_saved if module else None


def _write(report: str, folder: Path) -> str | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        prefix = time.strftime("crash-%Y%m%d-%H%M%S-")
        with tempfile.NamedTemporaryFile(dir=folder, prefix=prefix, suffix=".txt", delete=False) as file:
            file.write(report.encode(errors="backslashreplace"))
    except OSError:
        return None
    return file.name
