"""Making, installing and removing packs. Every function raises BadFile."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from campaign.content.credits import Credits
from campaign.content.files import cause_of, retried, write_whole
from campaign.content.folders import installed_packs, user_scenarios
from campaign.content.packs.archive import Pack, read_folder, read_zip
from campaign.content.packs.survey import Surveyed, survey
from campaign.content.packs.unpacked import is_zip, tidy, unpacked, zips_in
from campaign.content.problems import BadFile, LocatedProblem, bad_path
from campaign.content.sources import SHIPPED, named_files, toml_files_below
from campaign.content.writing import refuse_existing
from campaign.core.problems import no_such


@dataclass(frozen=True, slots=True)
class Checked:
    pack: Pack
    credits: Credits
    warnings: list[LocatedProblem]


def make_pack(folder: str, file: str, *, force: bool = False) -> Checked:
    if not is_zip(file):
        raise bad_path(file, "name a file that ends in `.zip`")
    refuse_existing(file, force=force)
    checked = _checked(read_folder(folder), folder)
    _write(checked.pack, Path(file))
    return checked


def install(file: str) -> tuple[Checked, Credits | None]:
    """Also gives the credits of the version that it replaced, if there was one."""
    checked = _checked(read_zip(file), file)
    earlier = None
    if present := _installed(checked.pack.name):
        earlier = Credits()
        with suppress(BadFile):
            earlier = _credits_of(list(survey(toml_files_below(unpacked(present)))))
    _write(checked.pack, present or installed_packs() / f"{checked.pack.name}.zip")
    _tidy()
    return checked, earlier


def uninstall(name: str) -> None:
    if (file := _installed(name.removeprefix("installed:"))) is None:
        raise bad_path(name, _why_not_installed(name))
    try:
        retried(file.unlink)
    except OSError as error:
        raise bad_path(file, f"cannot delete the file: {cause_of(error)}") from None
    _tidy()


def _installed(name: str) -> Path | None:
    """Capitals are free, as they are to the file systems of Windows and macOS."""
    files = {normalize("NFC", path.stem).casefold(): path for path in zips_in(installed_packs())}
    return files.get(normalize("NFC", name).casefold())


def _why_not_installed(name: str) -> str:
    names = [path.stem for path in zips_in(installed_packs())]
    if (pack := name.partition("/")[0]) in names:
        return f"this is a part of a pack; `campaign uninstall {pack}` removes all of it"
    for file in named_files():
        if file.short_name == name and file.source == SHIPPED:
            return "this comes with the game, and cannot be removed"
        if file.short_name == name:
            return f"this was not installed; to remove it, take it out of {user_scenarios()}"
    return no_such("installed pack", name, names, mend="`campaign list` shows what there is")


def _checked(pack: Pack, origin: str) -> Checked:
    """A copy is checked, so that nothing can lean on a file that the pack leaves behind."""
    try:
        with TemporaryDirectory() as parent:
            folder = pack.write_into(Path(parent).resolve())
            files = list(survey(toml_files_below(folder), warnings=True))
    except OSError as error:
        raise bad_path(origin, f"cannot make a copy to check: {cause_of(error)}") from None
    shown = origin.rstrip("/" + os.sep)
    found = dict.fromkeys(problem for file in files for problem in file.problems)
    problems = [replace(each, file=each.file.replace(str(folder), shown, 1)) for each in found]
    if not all(problem.warning for problem in problems):
        raise BadFile(problems)
    return Checked(pack, _credits_of(files), problems)


def _credits_of(files: list[Surveyed]) -> Credits:
    return next(
        (each.document.credits for each in files if each.document and each.document.credits.line), Credits()
    )


def _write(pack: Pack, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, pack.zipped())
    except OSError as error:
        raise bad_path(path, f"cannot write the file: {cause_of(error)}") from None


def _tidy() -> None:
    tidy([*zips_in(installed_packs()), *zips_in(user_scenarios())])
