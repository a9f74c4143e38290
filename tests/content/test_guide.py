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

GUIDES = {
    DOCS / name: (DOCS / name).read_text("utf-8")
    for name in ("writing-scenarios.md", "writing-cards.md", "author-tools.md")
}
TUTORIAL, CARDS, TOOLS = GUIDES.values()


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


def follow(page):
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "console":
            for command, shown in re.findall(r"\$ (.*)\n([^$]*)", block):
                assert run(command) == shown or not shown
            continue
        is_added, file = re.match(r"# (add to )?(\S+)", block).groups()
        write(file, Path(file).read_text("utf-8") + block if is_added else block)
        if file not in ("typo.toml", "tower.toml", "roads.csv"):
            assert said(file) == []
            play_on(start(load_file(file)), 60)


def test_every_example_of_the_tutorial_checks_and_plays_and_prints_what_is_shown():
    follow(TUTORIAL)
    assert said("tower.toml") == []
    runs = (play_on(start(load_file("campaign.toml"), seed), 3000, seed) for seed in range(40))
    unseen = {"Dawn", "Home"}
    for run in runs:
        unseen.discard(run.ending and run.ending.title)
        if not unseen:
            break
    assert not unseen


def test_the_cards_fit_the_scenario_and_the_campaign_of_the_tutorial():
    follow(re.sub(r"```console.*?```", "", TUTORIAL, flags=re.DOTALL) + CARDS)
    line = re.search(r"`(cards = \{.*?\})`", CARDS)[1]
    write("campaign.toml", f"{line}\n{Path('campaign.toml').read_text('utf-8')}")
    assert said("campaign.toml") == []


def test_every_way_to_start_passes_check_and_every_tool_prints_what_is_shown():
    commands = re.findall(r"^\| `(campaign \w+ (\S+\.toml).*?)`", TOOLS, re.MULTILINE)
    assert len(commands) == 4
    for command, file in commands:
        run(command)
        assert said(file) == []
    follow(TOOLS)


def test_the_reference_names_the_shortest_path_to_a_table():
    page = pages()[DOCS / "reference" / "scenario.md"]
    assert re.search(r"## Damage\n\n.*\n\nWritten under `(.*?)`", page)[1] == "events.effects"
    assert "effects.effects" not in page


def test_the_reference_is_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert not stale, "run `python scripts/write_reference.py`"


def test_every_link_of_the_guide_and_the_reference_leads_somewhere():
    for page, text in (GUIDES | pages()).items():
        for file, anchor in re.findall(r"\]\((?!https)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / file).read_text("utf-8") if file else text
            headings = [
                heading.lower().replace(" ", "-") for heading in re.findall(r"^#+ (.*)", target, re.M)
            ]
            assert not anchor or headings.count(anchor) == 1, (page.name, anchor)
