"""The guide is followed from top to bottom, and the reference is current."""

import json
import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from campaign.cli.main import program
from campaign.content.loading.loader import load_file, load_map
from scripts.write_reference import DOCS, pages
from tests.content.authoring import play_on, said, start, write

GUIDE = (DOCS / "writing-scenarios.md").read_text("utf-8")


def run(command):
    arguments = shlex.split(command)[1:]
    if arguments[0] == "preview":
        assert load_map(arguments[1]).areas
        return ""
    is_game = arguments[0] in ("play", "duel")
    result = CliRunner().invoke(program, arguments + ["--json"] * is_game, catch_exceptions=False)
    assert result.exit_code == ("typo.toml" in arguments), result.output
    if is_game:
        assert json.loads(result.stdout.splitlines()[-1])["options"]
    return result.output


def test_every_example_of_the_guide_checks_and_plays_and_prints_what_is_shown():
    for language, block in re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL):
        if language == "console":
            for command, shown in re.findall(r"\$ (.*)\n([^$]*)", block):
                assert run(command) == shown or not shown
            continue
        is_added, file = re.match(r"# (add to )?(\S+)", block).groups()
        write(file, Path(file).read_text("utf-8") + block if is_added else block)
        if file not in ("typo.toml", "tower.toml", "roads.csv"):
            assert said(file) == []
            play_on(start(load_file(file)), 60)
    assert said("tower.toml") == []
    runs = (play_on(start(load_file("campaign.toml"), seed), 3000, seed) for seed in range(40))
    assert any(run.ending and run.ending.title == "Dawn" for run in runs)


def test_every_way_to_start_that_the_guide_lists_passes_check():
    commands = re.findall(r"^\| `(campaign \w+ (\S+\.toml).*?)`", GUIDE, re.MULTILINE)
    assert len(commands) == 4
    for command, file in commands:
        run(command)
        assert said(file) == []


def test_the_reference_is_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert not stale, "run `python scripts/write_reference.py`"


def test_every_link_of_the_guide_and_the_reference_leads_somewhere():
    for page, text in {DOCS / "writing-scenarios.md": GUIDE, **pages()}.items():
        for file, anchor in re.findall(r"\]\((?!https)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / file).read_text("utf-8") if file else text
            headings = [
                heading.lower().replace(" ", "-") for heading in re.findall(r"^#+ (.*)", target, re.M)
            ]
            assert not anchor or headings.count(anchor) == 1, (page.name, anchor)
