"""The compiled engine: how it is built, when it is used, and that it is the same game."""

import ast
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from campaign import __version__, compiled
from campaign.cli.commands import simulate
from scripts.compile_engine import COLD, HOT, hot_modules
from tests.cli.test_json_play import persons_answers, play_json
from tests.program import campaign
from tests.runs.playing import KINDS

PACKAGE = Path(compiled.PACKAGE)
CHECKOUT = Path(__file__).resolve().parent.parent


def version_in(folder, monkeypatch, **environment):
    monkeypatch.chdir(folder)
    monkeypatch.delenv("CAMPAIGN_COMPILE", raising=False)
    done = campaign("--version", **environment)
    return done.stdout, done.stderr


@pytest.fixture
def built(tmp_path):
    """A copy of the package with a manifest. Its one module is missing, so loading that fails."""
    package = shutil.copytree(PACKAGE, tmp_path / "campaign", ignore=shutil.ignore_patterns("native"))
    (package / "native").mkdir()
    manifest = f"{compiled.fingerprint(str(package))}\ncampaign.board.state"
    (package / "native" / compiled.MANIFEST).write_text(manifest)
    return package


def import_state():
    return subprocess.run(
        [sys.executable, "-c", "import campaign.board.state"], capture_output=True, text=True
    )


def test_compiled_module_is_loaded_until_any_source_is_edited(built, monkeypatch):
    assert version_in(built.parent, monkeypatch) == (f"campaign {__version__} compiled\n", "")
    assert str(built / "native" / "board" / "state") in import_state().stderr
    with (built / "board" / "spec" / "limits.py").open("a") as source:
        source.write("\n")
    printed, note = version_in(built.parent, monkeypatch)
    assert printed == f"campaign {__version__}\n"
    assert "the source or Python has changed" in note
    assert import_state().returncode == 0


def test_variable_turns_the_compiled_engine_off(built, monkeypatch):
    assert version_in(built.parent, monkeypatch, CAMPAIGN_COMPILE="0") == (f"campaign {__version__}\n", "")


def test_without_a_compiler_the_wheel_is_pure_and_says_why(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    settings = os.environ | {"CAMPAIGN_COMPILE": "1", "CC": "no-such-cc"}
    done = subprocess.run(
        build, cwd=CHECKOUT, env=settings, capture_output=True, text=True, check=True, start_new_session=True
    )
    assert "stays plain Python, because there is no C compiler (`no-such-cc`)" in done.stderr
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    assert version_in(tmp_path, monkeypatch) == (
        f"campaign {__version__}\n",
        "note: the engine could not be compiled: there is no C compiler (`no-such-cc`)\n",
    )


@pytest.mark.parametrize("pattern", HOT + COLD)
def test_pattern_names_a_module_that_the_fingerprint_covers(pattern):
    assert list(PACKAGE.glob(pattern))
    assert pattern in COLD or pattern.partition("/")[0] in compiled.SOURCES


@pytest.mark.parametrize(
    ("seconds_a_game", "is_compiled", "notes"), [(1, False, 1), (0.2, False, 0), (1, True, 0)]
)
def test_long_simulation_mentions_the_compiled_engine_once(
    seconds_a_game, is_compiled, notes, monkeypatch, capsys
):
    clock = (seconds_a_game * game for game in range(101))
    monkeypatch.setattr(simulate, "monotonic", lambda: next(clock))
    monkeypatch.setattr(compiled, "is_compiled", lambda: is_compiled)
    assert simulate._play(str, 100, 1) == [str(game) for game in range(100)]
    assert capsys.readouterr().err.count("start.py --compile") == notes


@pytest.mark.skipif(not compiled.is_compiled(), reason="needs the compiled engine, and CAMPAIGN_COMPILE=1")
@pytest.mark.parametrize("kind", KINDS)
def test_save_passes_from_one_build_to_the_other_and_back(kind, tmp_path):
    answers, save = persons_answers(kind), tmp_path / "run.toml"
    third = len(answers) // 3
    played = play_json(kind, answers[:third], "--save", save, CAMPAIGN_COMPILE="1")
    for lines, build in ((answers[third : 2 * third], "0"), (answers[2 * third :], "1")):
        resumed = campaign("resume", save, "--json", lines=lines, CAMPAIGN_COMPILE=build)
        played += resumed.stdout.partition("\n")[2]
    assert played == play_json(kind, answers, CAMPAIGN_COMPILE="0")


def test_no_plain_class_inherits_from_a_compiled_one_that_forbids_it():
    """The compiled engine would fail only when such a class is first used."""
    sources = {file: file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}
    hot, closed = set(hot_modules(PACKAGE)), set()
    for file in hot:
        for node in ast.parse(sources[file]).body:
            if isinstance(node, ast.ClassDef) and "allow_interpreted_subclasses" not in ast.unparse(node):
                closed.add(node.name)
    heirs = [
        f"{file.relative_to(PACKAGE)}: {name}({base})"
        for file in sources.keys() - hot
        for name, bases in re.findall(r"^class (\w+)\((.*)\):", sources[file], re.MULTILINE)
        for base in closed.intersection(re.findall(r"\w+", re.sub(r"\[.*\]", "", bases)))
        if re.search(
            rf"^from campaign\.(core|board|duels)\S* import .*\b{base}\b", sources[file], re.MULTILINE
        )
    ]
    assert not heirs
