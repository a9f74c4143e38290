"""From the title screen into each kind of run."""

import shutil
import subprocess
import sys

import pytest

from campaign.content.folders import user_scenarios
from campaign.story.setup import Member
from campaign.tui.screens.new_run import NewRunScreen
from campaign.tui.screens.rules import BOOKS
from campaign.tui.style.markdown import sections_of
from tests.tui.driving import drive
from tests.tui.open_runs import SAGA, saga


def test_the_title_needs_none_of_the_slow_libraries():
    probe = "import sys, campaign.cli.main, campaign.tui.launch; print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", probe], capture_output=True, check=True).stdout.split()
    )
    assert b"campaign.tui.screens.title" in loaded
    assert not loaded & {
        b"networkx",
        b"pydantic",
        b"pydantic_core",
        b"markdown_it",
        b"campaign.core.game",
        b"campaign.story",
        b"filelock",
    }


def test_a_new_campaign_starts_with_what_was_chosen():
    async def script(player):
        await player.press("down", "down", "left", "left")
        await player.take("Difficulty", mouse=True)
        assert "less health" in player.text
        await player.take("One life")
        await player.take("Lessons")
        await player.take("Set out")
        setup = player.run.origin.setup
        assert setup.party == (Member("orc"), Member("elite", "friend"))
        assert (setup.difficulty, setup.one_life, setup.lessons, setup.safest_ties) == (
            "hard",
            True,
            False,
            True,
        )

    drive(script, opening=lambda app: app.push_screen(NewRunScreen(saga())), safest_ties=True)


def test_nobody_sets_out_without_a_party():
    async def script(player):
        await player.click_thing("previous 1")
        await player.take("Set out")
        assert "Somebody has to go." in player.text
        assert player.app.director is None

    drive(script, opening=lambda app: app.push_screen(NewRunScreen(saga())))


@pytest.mark.parametrize(
    "way",
    [
        ("New campaign", "Set out"),
        ("Lessons", 1),
        ("Expedition", "One map", "A short walk", "Set out"),
        ("Expedition", "New expedition", "Set out", 1),
    ],
)
def test_the_mouse_alone_leads_from_the_title_to_a_map(way):
    async def script(player):
        assert "Continue" not in player.labels
        for label in way:
            await player.take(label, mouse=True)
        await player.read_on(mouse=True)
        assert player.asked
        assert player.frame.kind == "map"

    drive(script)


def test_a_quick_duel_is_the_one_that_was_set_up():
    async def script(player):
        for label in ("Quick duel", "Variant", "Seats", "You bring", "Seat 2", "Seat 3", "Seat 3", "Start"):
            await player.take(label)
        choice = player.run.origin.setup
        assert (choice.duel, choice.variant) == ("card-battle", "learner")
        assert [seat.level for seat in choice.seats] == [None, "hard", None]
        assert choice.decks[0] != choice.decks[1] == choice.decks[2]
        assert len({seat.name for seat in choice.seats}) == 3

    drive(script)


def test_the_users_scenarios_are_listed_and_a_broken_one_with_its_error():
    shutil.copytree(SAGA, user_scenarios() / "saga")
    (user_scenarios() / "ford.toml").write_text('format = 1\ntitle = "Ford [/"\n[areas.a]\nlinks = ["b"]\n')

    async def script(player):
        await player.take("Scenarios")
        await player.take("Ford [/")
        # Where the line breaks on the screen depends on the length of the path.
        assert any("ford.toml:4:" in each.text for each in player.screen.prose.paragraphs)
        await player.read_on()
        assert "broken" in player.text
        await player.take("The [bold]salt[/] saga")
        assert "Orc [Elite]" in player.labels

    drive(script)


def test_enter_alone_reads_a_whole_rule_book():
    async def script(player):
        await player.press("?", "left", "down")
        assert BOOKS["camp"] in player.text
        screen, last_lines = player.screen, []
        while screen.menu.index:
            index, has_more = screen.menu.index, screen.prose.has_more
            assert ("→ more" in player.lines[-1]) == has_more
            await player.press("enter")
            assert (screen.menu.index == index) == has_more
            last_lines += [index] * (not has_more)
        assert last_lines == list(range(1, len(player.labels)))

    drive(script)


def test_a_rule_book_loses_its_marks_and_keeps_its_words():
    book = "# Book\nOpening.\n## Steps\n- **M1** Go\n  `far`.\n### Ties\nA | B\n--|--\nx | [y](z)\n\n## End"
    sections = sections_of(book)
    told = {
        each.heading: [part.lead + part.text for part in each.paragraphs if part.text] for each in sections
    }
    assert told == {
        "Book": ["Book", "Opening."],
        "Steps": ["Steps", "M1  Go far.", "Ties", "· x", "  y"],
        "Ties": ["Ties", "· x", "  y"],
        "End": ["End"],
    }
