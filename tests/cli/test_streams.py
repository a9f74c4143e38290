"""Standard output and standard error that are closed, full, or of a narrow encoding."""

import errno
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from campaign.cli.main import main
from tests.program import PROGRAM

LANE = """
format = 1
title = "Œuf — 漢"
areas.lane.links = "café"
areas."café" = {}
heroes.scout.area = "lane"
goal.reach = "café"
"""


class Failing(io.BytesIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, data):
        if self.number:
            raise OSError(self.number, os.strerror(self.number))
        return super().write(data)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the program in this process. A stream is None, or the number of its error, or 0 to work."""
    monkeypatch.chdir(tmp_path)
    Path("lane.toml").write_text(LANE, encoding="utf-8")

    def run(arguments, out=0, err=0, encoding="utf-8"):
        buffers = [Failing(out), Failing(err)]
        streams = [io.TextIOWrapper(each, encoding) for each in buffers]
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr(sys, "argv", ["campaign", *arguments.split()])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
            patch.setattr(sys, "stdout", None if out is None else streams[0])
            patch.setattr(sys, "stderr", None if err is None else streams[1])
            main()
        for each in buffers:
            each.number = 0
        return ended.value.code, *(each.getvalue().decode(encoding) for each in buffers)

    return run


@pytest.mark.parametrize("failure", [None, errno.ENOSPC, errno.EINVAL])
@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "--version",
        "saves",
        "check lane.toml",
        "preview lane.toml",
        "intents lane.toml",
        "new other.toml",
        "play lane.toml --json",
        "play lane.toml --plain",
    ],
)
def test_output_that_cannot_be_written_is_a_plain_error(run, arguments, failure):
    status, _, said = run(arguments, out=failure)
    cause = os.strerror(failure) if failure else "it is closed"
    assert (status, said) == (1, f"campaign: error: cannot write to standard output: {cause}\n")


def test_a_reader_that_leaves_is_not_complained_of(run):
    assert run("saves", out=errno.EPIPE) == (1, "", "")


@pytest.mark.parametrize("failure", [None, errno.ENOSPC])
@pytest.mark.parametrize(("arguments", "status"), [("check absent.toml", 1), ("play --no-such-flag", 2)])
def test_errors_that_cannot_be_written_keep_their_status_and_stay_out_of_the_output(
    run, arguments, status, failure
):
    assert run(arguments, err=failure)[:2] == run(arguments)[:2]
    assert run(arguments, err=failure)[0] == status


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this platform has no full device")
def test_python_adds_no_complaint_of_its_own_at_exit():
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run([*PROGRAM, "--version"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_narrow_encoding_gets_the_ascii_map(run, encoding):
    status, shown, _ = run("preview lane.toml", encoding=encoding)
    assert status == 0 and shown.isascii() and "\\" not in shown and "]---" in shown


def test_a_narrow_encoding_gets_twins_for_signs_and_loses_no_letter(run):
    assert run("play lane.toml --plain", encoding="latin-1")[1].startswith("\\u0152uf - \\u6f22.")


def test_the_schema_is_the_same_json_in_any_encoding(run):
    assert json.loads(run("schema", encoding="cp437")[1]) == json.loads(run("schema")[1])


def test_the_documented_client_names_its_encoding():
    page = (Path(__file__).parents[2] / "docs" / "scripting.md").read_text(encoding="utf-8")
    [client] = re.findall(r"subprocess\.Popen\(.*", page)
    assert 'encoding="utf-8"' in client
