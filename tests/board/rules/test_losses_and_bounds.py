"""Every way to lose is stated, and every hero phase ends."""

import pytest

from campaign.board.ai.tactics import TACTICS
from campaign.board.game import restore_map
from campaign.board.rules.hero_phase import MOST_FREE_USES
from campaign.core.reader import Reader
from campaign.core.rng import stream
from campaign.runs.record import Snapshot
from campaign.tui.board.preview.plain_text import printed
from tests.board.positions import position
from tests.board.rules.test_dead_ends import play


def test_a_goal_in_the_authors_words_still_states_every_way_to_lose():
    goal = {"text": "Get home", "reach": "E", "round_limit": 4, "protect": "bob", "guard": "A"}
    game = position({"ann": "A", "bob": "A"}, goal=goal)
    view = game.view(0)
    assert view["goal"]["text"] == "Get home"
    assert view["goal"]["cautions"] == ["Protect bob", "Guard A"]
    told = "You lose if bob is downed, or if a creature steps into A, or if round 4 ends without a win."
    assert told in game.describe(view)
    assert told in printed(game, (80, 24))


@pytest.mark.parametrize(
    ("event", "ways"),
    [
        ({"round": 3, "unless": "fire-out"}, ['round 3 begins before "fire out"']),
        ({"on": "creature-defeated", "creature": "ox"}, ["ox is defeated"]),
        ({"on": "creature-enters", "area": "C"}, ["a creature enters C"]),
        ({"on": "hero-downed", "hero": "bob"}, ["bob is downed"]),
        ({"on": "flag-set", "flag": "fire-out"}, ['"fire out" comes about']),
        ({"on": "hero-enters", "area": "C"}, []),
    ],
)
def test_an_event_that_loses_is_stated_unless_it_is_a_trap(event, ways):
    events = [event | {"end": "lost"}, {"on": "hero-enters", "area": "B", "set": "fire-out"}]
    game = position({"ann": "A", "bob": "A"}, {"ox": "E"}, events=events)
    assert game.view(0)["goal"]["losses"] == [*ways, "every hero is down"]


def spring(item, **hero):
    """Each ox that falls brings another, and gives the item back."""
    return position(
        {"ann": {"area": "A", "items": "gift", **hero}},
        {"ox": "B"},
        items={"gift": item},
        events=[{"on": "creature-defeated", "repeat": True, "give": "gift", "bring": {"creature": "ox"}}],
        goal={"defeat": "all", "round_limit": 3},
    )


SPRINGS = [({"actions": 4}, {}), ({"damage": 1}, {"traits": "deft"})]


@pytest.mark.parametrize(("item", "hero"), SPRINGS)
def test_a_player_who_never_ends_the_phase_runs_out_of_plays(item, hero):
    game, uses = spring(item, **hero), 0
    for _ in range(10 * MOST_FREE_USES):
        offered = [game.option_id(action) for action in game.actions()]
        plays = [each for verb in ("use", "strike") for each in offered if each.startswith(verb)]
        if not plays:
            break
        uses += plays[0].startswith("use")
        play(game, plays[0])
    assert (uses, plays) == (MOST_FREE_USES, [])
    restored = restore_map(game.scenario, Reader(game.to_data()))
    assert restored.actions() == game.actions()
    play(game, "end")
    assert any(game.option_id(action).startswith("use") for action in game.actions())


@pytest.mark.parametrize(("item", "hero"), SPRINGS)
def test_the_computer_ends_its_phases_well_before_the_limit(item, hero):
    game, rng = spring(item, **hero), stream(1)
    for _ in range(3 * MOST_FREE_USES):
        if not game.outcome:
            game.apply(TACTICS.normal(game, rng))
    assert game.outcome


def test_the_count_of_free_uses_leaves_a_fingerprint_as_it_was_released():
    game = spring({"actions": 4})
    play(game, "use:ann:gift")
    data = game.to_data()
    released = {key: value for key, value in data.items() if key != "free_uses"}
    assert released != data
    assert Snapshot(1, {"map": data}).fingerprint() == Snapshot(1, {"map": released}).fingerprint()
