"""The map's menu and keys: each kind of play, standing orders, and what is not asked."""

from pathlib import Path

import pytest

from campaign.tui.widgets.dialog import Dialog
from tests.tui.board.maps import archers, diamond, open_run_on, road, written
from tests.tui.driving import drive

COOKBOOK = Path(__file__).parents[3] / "scenarios" / "cookbook"
PAIR = {"scout": {"name": "Scout", "area": "a"}, "warden": {"name": "Warden", "area": "a"}}
PUMP = {"tasks": {"pump": {"name": "Pump", "area": "a", "amount": 7}}, "goal": {"survive": 9}}


@pytest.fixture
def play(tmp_path):
    def on(scenario, script, **settings):
        drive(script, open_run_on(written(tmp_path, scenario), lessons=False), **settings)

    return on


def history(player):
    return [move.answer for move in player.run.record().history]


def logged(player):
    return " ".join(entry.text for entry in player.app.director.game_log.entries)


def caster(*abilities):
    return road(
        heroes={"scout": {"name": "Scout", "area": "a", "abilities": list(abilities)}},
        spawns=archers("b", "c"),
        statuses={"lit": {"name": "Lit"}},
        abilities={
            "bolt": {
                "name": "Bolt",
                "cooldown": 2,
                "aim": {"figures": "enemies", "within": 3},
                "effects": [{"do": "damage", "amount": 1}],
            },
            "flare": {
                "name": "Flare",
                "aim": {"areas": "all", "within": 3},
                "effects": [{"do": "add-status", "status": "lit"}],
            },
        },
    )


@pytest.mark.parametrize("mouse", [False, True])
def test_an_ability_is_aimed_at_a_figure_says_why_it_is_unready_and_is_undone(play, mouse):
    async def script(player):
        if mouse:
            await player.click_text("Bolt on…")
            await player.click_thing("creature archer-2")
        else:
            await player.press("a", "a", "enter")
        assert history(player) == ["ability:scout:bolt:archer-2"]
        await player.press("a")
        assert "Not now" in player.text
        assert "Archer 2 loses" in logged(player)
        await player.press("u")
        assert history(player) == []
        assert "Archer 2 loses" not in logged(player)

    play(caster("bolt"), script)


def test_a_heros_card_says_that_an_ability_is_free_and_what_its_status_does(play):
    scenario = caster("bolt")
    scenario["statuses"]["held"] = {"name": "held", "modifiers": [{"forbid": ["move"]}]}
    scenario["abilities"]["bolt"] |= {"actions": 0, "effects": [{"do": "add-status", "status": "held"}]}

    async def script(player):
        await player.press("i")
        card = " ".join(player.text.replace("│", " ").split())
        assert "Takes 0 actions. “held”: It cannot move." in card

    play(scenario, script)


@pytest.mark.parametrize("mouse", [False, True])
def test_an_ability_is_aimed_at_an_area_and_escape_leaves_the_aim(play, mouse):
    async def script(player):
        await player.press("j", "escape")
        assert "End the phase" in player.labels
        await player.press("j")
        if mouse:
            await player.click_thing("area d")
        else:
            await player.press("right", "right", "right", "enter")
        assert history(player) == ["ability:scout:flare:d"]

    play(caster("bolt", "flare"), script)


def test_an_item_is_picked_up_passed_and_dropped_by_three_keys(play):
    async def script(player):
        await player.press("comma", "plus", "minus")
        assert history(player) == ["take:scout:lamp", "pass:scout:lamp:warden", "drop:warden:lamp"]

    scenario = road(heroes=PAIR, items={"lamp": {"name": "Lamp", "carried": True}})
    scenario["areas"]["a"]["items"] = ["lamp"]
    play(scenario, script)


def test_a_digit_never_takes_a_play_that_has_a_key_of_its_own(play):
    async def script(player):
        await player.press("2", "3", "4")
        assert history(player) == []
        assert all(row in player.text for row in ("s Strike", "b Brace", "e End the phase"))

    play(road(spawns=archers("b")), script)


def test_one_order_walks_a_route_over_several_rounds_and_one_undo_takes_it_back(play):
    async def script(player):
        await player.press(*["right"] * 5, "enter")
        assert player.frame.view["heroes"][0]["area"] == "f"
        assert player.frame.view["round"] == 3
        await player.press("u")
        assert history(player) == []

    play(road(8), script, skip_obvious=True)


def test_a_walk_stops_before_a_step_into_an_attack(play):
    async def script(player):
        await player.press("g", "enter")
        assert history(player) == ["move:scout:b"]

    play(road(8, spawns=archers("d")), script, skip_obvious=True)


@pytest.mark.parametrize("spawns, done", [([], 7), ([{"creature": "archer", "area": "e", "round": 3}], 4)])
def test_work_goes_on_until_it_is_done_or_a_creature_comes(play, spawns, done):
    async def script(player):
        await player.press("equals_sign")
        assert history(player).count("work:scout:pump") == done

    play(road(spawns=spawns, **PUMP), script, skip_obvious=True)


@pytest.mark.parametrize("health, asked", [(9, False), (1.5, True)])
def test_the_order_of_attacks_is_asked_only_if_a_fall_could_change_a_target(play, health, asked):
    async def script(player):
        await player.press("e")
        assert ("Defend all" in player.labels) == asked

    heroes = {"scout": {"area": "a", "health": health}, "warden": {"area": "e"}}
    kinds = {"archer": {"range": 1}, "dog": {"range": 1}}
    spawns = [*archers("b"), {"creature": "dog", "area": "b"}]
    play(road(heroes=heroes, creatures=kinds, spawns=spawns, goal={"survive": 9}), script, skip_obvious=True)


@pytest.mark.parametrize("speed, asked", [(1, True), (2, False)])
def test_a_tie_is_asked_only_if_its_ways_end_apart(play, speed, asked):
    async def script(player):
        await player.press("e")
        assert ("Safest way for all" in player.labels) == asked

    play(diamond(creatures={"archer": {"range": 0, "speed": speed}}), script, skip_obvious=True)


@pytest.mark.parametrize(
    "changes",
    [
        {"goal": {"reach": "b", "round_limit": 1}},
        {"goal": {"reach": "e", "guard": ["d"]}, "spawns": archers("e")},
        {
            "goal": {"reach": "e", "protect": ["scout"]},
            "heroes": {"scout": {"area": "a", "health": 1}, "warden": {"area": "d"}},
            "events": [
                {
                    "on": "round-end",
                    "announced": True,
                    "effects": [{"do": "damage", "amount": 1, "to": {"hero": ["scout"]}}],
                }
            ],
        },
        {
            "events": [
                {
                    "on": "round-end",
                    "announced": True,
                    "effects": [{"do": "damage", "amount": 50, "to": {"figures": "heroes"}}],
                }
            ]
        },
    ],
    ids=["round limit", "guarded area", "protected hero", "hazard"],
)
def test_ending_the_phase_into_a_certain_loss_asks_first(play, changes):
    async def script(player):
        assert player.frame.options[-1].warning
        await player.press("e")
        assert isinstance(player.screen, Dialog)
        await player.press("enter")
        assert history(player) == []
        await player.press("e", "2")
        assert player.run.ending.result == "lost"

    play(road(**changes), script)


def test_keys_typed_during_the_enemy_phase_are_kept_in_their_order(play):
    async def script(player):
        await player.burst("e", "1", "b")
        assert history(player) == ["end", "move:scout:b", "brace:scout"]

    play(road(9, spawns=archers("i")), script, speed="slow")


def test_a_second_press_keeps_hints_coming_until_the_player_does_otherwise(play):
    async def script(player):
        await player.press("h", "h")
        for _ in range(2):
            await player.until(lambda: "as long as you follow" in player.text)
            await player.press("enter")
        assert len(history(player)) == 2
        await player.press("u")
        assert "Hint" not in player.text and "Thinking" not in player.text

    play(road(9), script)


def test_a_key_from_the_settings_replaces_the_default_in_play_menu_and_footer(play):
    async def script(player):
        assert "F2 Brace" in player.text
        assert "E end" in player.lines[-1]
        await player.press("b", "e")
        assert history(player) == []
        await player.press("f2", "E")
        assert history(player) == ["brace:scout", "end"]

    play(road(), script, keys={"brace": ("f2",), "end": ("E",)})


@pytest.mark.parametrize("mouse", [False, True])
def test_a_creatures_tied_aim_is_settled_and_undone(play, mouse):
    async def script(player):
        await player.press("e")
        assert player.labels == ["Aim it at Scout", "Aim it at Warden", "Safest way for all"]
        await (player.click_thing("hero warden") if mouse else player.press("down", "enter"))
        assert history(player) == ["end", "aim:archer-1:warden"]
        await player.press("u")
        assert player.labels[0] == "Aim it at Scout"

    scenario = road(
        heroes=PAIR,
        spawns=archers("c"),
        abilities={"hex": {"aim": {"figures": "enemies"}, "effects": [{"do": "damage", "amount": 1}]}},
        minds={"witch": {"rules": [{"do": "use", "ability": "hex"}]}},
        creatures={"archer": {"mind": "witch"}},
    )
    play(scenario, script, skip_obvious=True)


@pytest.mark.parametrize("mouse", [False, True])
@pytest.mark.parametrize("name", ["01-escort", "14-shop", "15-traitor"])
def test_allies_costs_and_guests_are_played_to_the_end(name, mouse):
    async def script(player):
        await player.play_on(mouse=mouse)
        assert player.run.ending

    drive(script, open_run_on(COOKBOOK / f"{name}.toml"), skip_obvious=True)


def test_a_spent_phase_ends_by_itself_and_the_key_meant_for_it_does_not_end_the_next(play):
    async def script(player):
        await player.press("1", "b", "e")
        assert history(player) == ["move:scout:b", "brace:scout", "end"]
        await player.press("e")
        assert player.frame.view["round"] == 3

    play(road(9, spawns=archers("i")), script, skip_obvious=True)
