"""No screen, tooltip or log shows a card that the person in front of it may not know."""

import json
import re
from itertools import count

import pytest

from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_duel
from campaign.core.registry import DUELS
from campaign.tui.play.table import Table
from tests.tui.driving import LARGE, drive, duel_open_run

NAME = re.compile(r"Zq\d{3}")


def with_unique_names(duel):
    data, numbers = bundle_to_data(load_duel(duel)), count()
    for kind in data["card_sets"][duel]["cards"].values():
        for card in kind.values() if isinstance(kind, dict) else ():
            if isinstance(card, dict) and "name" in card:
                card["name"] = f"Zq{next(numbers):03}"
    return bundle_from_data(data)


def names_in(thing):
    return set(NAME.findall(json.dumps(thing, default=str)))


async def all_that_shows(player):
    """The screen, each tooltip, and all that the card reader and the log hold."""
    screen, shown = player.screen, [player.text]
    for table in screen.query(Table):
        for thing in screen.cards:
            table.pointed(thing)
            shown += [str(table.tooltip), screen.note.paragraphs, screen.card_pane.paragraphs]
    return names_in([*shown, list(screen.cards.values()), screen.director.game_log.latest()])


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("duel", DUELS)
def test_hidden_cards_appear_nowhere(duel, people):
    open_run = duel_open_run(duel, people=people, bundle=with_unique_names(duel))
    known, kept_secret, frame_of = [set(), set()], set(), open_run.run.frame

    def frame_and_learn():
        frame, game = frame_of(), open_run.run.match.game
        for seat, names in enumerate(known):
            names |= names_in([game.view(seat), [event.text for event in frame.all_events()]])
        return frame

    open_run.run.frame = frame_and_learn

    async def script(player):
        curtains = 0
        for _ in range(10):
            if not player.asked:
                curtains += 1
                assert "Pass the keyboard" in player.text
                assert names_in(player.text) <= known[0] & known[1]
                await player.read_on()
            viewer = player.frame.viewer
            shown = await all_that_shows(player)
            assert shown
            assert shown <= known[viewer]
            kept_secret.update(known[1 - viewer] - known[viewer])
            await player.play_on(most=1)
        assert (curtains > 1) == (people == 2)

    drive(script, open_run, size=LARGE)
    assert kept_secret
