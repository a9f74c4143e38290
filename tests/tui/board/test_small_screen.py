"""What a player at 80x24 must be told without asking: the plays, whose turn it is, and what is at stake."""

import pytest

from tests.tui.board.maps import archers, open_run_on, road, written
from tests.tui.driving import drive

COAL = {"coal": {"name": "The coal", "carried": True}}
AT_ENEMY = {"aim": {"figures": "enemies", "within": 3}, "effects": [{"do": "damage", "amount": 1}]}


@pytest.fixture
def play(tmp_path):
    def on(scenario, script):
        drive(script, open_run_on(written(tmp_path, scenario), lessons=False), size=(80, 24))

    return on


def history(player):
    return [move.answer for move in player.run.record().history]


def pair(**scout):
    return {"scout": {"name": "Scout", "area": "a", **scout}, "warden": {"name": "Warden", "area": "a"}}


def test_neither_a_long_label_nor_an_unready_ability_hides_a_play(play):
    async def script(player):
        await player.press("1")
        labels = [item.label for item in player.screen.menu.items]
        assert labels.index("End the phase") < labels.index("Mend")
        assert all(label in player.text for label in ("Go to CCC", "Long crossbow bolt", "End the phase"))
        await player.press(*["space"] * 4)
        assert "Long crossbow bolt on Archer 1." in player.text

    abilities = {
        "mend": {"name": "Mend", "effects": [{"do": "heal", "amount": 1}]},
        "bolt": {"name": "Long crossbow bolt", **AT_ENEMY},
    }
    heroes = {"scout": {"name": "Scout", "area": "a", "range": 2, "abilities": ["mend", "bolt"]}}
    play(road(heroes=heroes, abilities=abilities, spawns=archers("d")), script)


def test_the_first_menu_of_a_map_is_fitted_too(play):
    async def script(player):
        assert "End the phase" in player.text

    bolt = {"bolt": {"name": "Long crossbow bolt", **AT_ENEMY}}
    play(road(heroes=pair(abilities=["bolt"], range=2), abilities=bolt, spawns=archers("c")), script)


def test_a_toll_has_its_price_in_the_menu(play):
    async def script(player):
        assert "Pay 2 Pennies to" in player.text

    gate = {"area": "a", "duel": "arena", "opponent": "The Keeper", "toll": {"cost": {"pennies": 2}}}
    purse = {"pennies": {"name": "Pennies", "start": 3, "shown": True}}
    play(road(encounters=[gate], counters=purse), script)


def test_having_something_to_drop_does_not_keep_a_spent_hero_chosen(play):
    async def script(player):
        assert "Drop the coal" in [item.label for item in player.screen.menu.items]
        await player.press("1", "2")
        assert "Warden has 2 actions" in player.text

    play(road(heroes=pair(items=["coal"]), items=COAL), script)


def test_ending_the_phase_from_a_spent_hero_first_shows_who_has_actions_left(play):
    async def script(player):
        await player.press("1", "2")
        assert "Scout has 0 actions" in player.text
        await player.press("e")
        assert "Warden has 2 actions left" in player.text
        assert "end" not in history(player)
        await player.press("e")
        assert "end" in history(player)

    bolt = {"bolt": {"name": "Bolt", "actions": 0, "cooldown": 1, **AT_ENEMY}}
    play(road(heroes=pair(abilities=["bolt"]), abilities=bolt, spawns=archers("e")), script)


@pytest.mark.parametrize(
    ("task", "shown", "refusal"),
    [
        ({"kind": "hold"}, "(0/1): have a hero here when a round ends", "takes no work: have a hero here"),
        ({"if": {"round_at_least": 3}}, "only once round 3 has begun", "has to wait until round 3 has begun"),
    ],
)
def test_a_task_that_takes_no_work_says_what_it_takes(play, task, shown, refusal):
    async def script(player):
        assert shown in player.text
        await player.press("k")
        assert refusal in player.text

    play(road(tasks={"lamp": {"name": "Lamp", "area": "a", **task}}), script)


def test_the_goal_and_the_counter_that_loses_it_are_both_shown_whole(play):
    async def script(player):
        assert "Silence every cantor before the fortieth verse." in player.lines[0]
        assert player.lines[1].startswith(" Lost if Verses reaches 40  Verses 0 ")

    goal = {
        "reach": "e",
        "text": "Silence every cantor before the fortieth verse.",
        "lost_if": {"counter": "verses", "at_least": 40},
    }
    counters = {name: {"name": name.title(), "shown": True} for name in ("pennies", "verses")}
    play(road(goal=goal, counters=counters), script)


def test_a_recurring_warning_is_in_the_banner_once_and_names_its_area(play):
    async def script(player):
        await player.press("a")
        assert player.lines[1].strip() == "‼ Lit (AAA +1) at the end of this round"

    glare = {"do": "damage", "amount": 1, "to": {"figures": "enemies", "within": 1}}
    lamp = {"do": "add-status", "status": "lit", "to": "here"}
    scenario = road(
        heroes={"scout": {"name": "Scout", "area": "a", "abilities": ["light"]}},
        statuses={"lit": {"name": "lit", "events": [{"on": "round-end", "effects": [glare]}]}},
        abilities={"light": {"name": "Light", "effects": [lamp]}},
        spawns=archers("a", "b"),
    )
    play(scenario, script)
