"""What `?` shows a player."""

import re

import pytest

from campaign.content.rule_books import rule_book
from campaign.tui.screens.rules import BOOKS
from tests.tui.driving import drive, duel_open_run


@pytest.mark.parametrize("kind", BOOKS)
def test_a_book_shows_players_nothing_that_is_meant_for_authors(kind):
    assert not re.findall(r"For authors|Option ids|toml|--json|--encounter|\[rules\]|\]\(", rule_book(kind))


def test_the_arenas_book_ends_with_the_decks():
    async def script(player):
        await player.press("?")
        assert player.screen.items()[-1].label == "The ready decks"

    drive(script, duel_open_run("arena"))


@pytest.mark.parametrize("field", ["Eel Trap", "Holy Well", "Wreckers' Beach"])
def test_a_field_that_is_one_sided_or_acts_face_down_is_marked_as_a_house_rule(field):
    section = next(each for each in rule_book("arena").split("\n## ") if field in each)
    assert "House rule" in section
