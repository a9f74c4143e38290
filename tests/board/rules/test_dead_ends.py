"""A goal that has become impossible is announced, and one that has not never is."""

import pytest

from campaign.board import game as map_game
from campaign.board.checks.scenario import scenario_problems
from campaign.board.rules.goals.dead_ends import dead_end
from campaign.core.rng import stream
from campaign.runs.run import CONCEDE
from tests.board.positions import busy_scenario, decisions, position, reported, scenario, seeded

WARNING = "puts the goal out of reach"
B_C = {"from": "B", "to": "C"}
PIT = {"tasks": {"pit": {"kind": "lure", "area": "C"}}, "goal": {"tasks": "pit"}}
BOMB = {"heroes": {"ann": {"area": "A", "items": "bomb"}}, "items": {"bomb": {"damage": 1}}}
IN_B = {"on": "hero-enters", "area": "B"}
IN_E = {"on": "hero-enters", "area": "E"}


def play(game, option_id):
    game.apply(next(action for action in game.actions() if game.option_id(action) == option_id))


def note(game, option_id):
    return next(game.option(each).note for each in game.actions() if game.option_id(each) == option_id)


def build(keys):
    keys = dict(keys)
    return position(keys.pop("heroes", None), keys.pop("creatures", None), **keys)


# Each is a scenario, the play that spoils it, part of the reason, and an event that would mend it.
SPOILED = {
    "the lure's prey is killed": (
        {"creatures": {"boar": "B"}, **PIT},
        "strike:ann:boar-1",
        "none can still be lured",
        {"round": 3, "bring": {"creature": "boar", "area": "E"}},
    ),
    "the only item that can hurt the quarry is spent": (
        {"creatures": {"rat": "B", "crab": {"area": "E", "armour": 1}}, "goal": {"defeat": "crab"}, **BOMB},
        "use:ann:bomb:rat-1",
        "can defeat crab-1",
        {**IN_E, "give": "bomb"},
    ),
    "the item is spent before the quarry comes": (
        {
            "creatures": {"rat": "B", "crab": {"area": "E", "armour": 1, "round": 3}},
            "goal": {"defeat": "all"},
            **BOMB,
        },
        "use:ann:bomb:rat-1",
        "can defeat crab",
        {**IN_E, "clear": "D"},
    ),
    "a link shuts for good": (
        {"events": [{**IN_B, "shut": B_C}], "goal": {"reach": "E"}},
        "move:ann:B",
        "no way to E",
        {"round": 5, "open": B_C},
    ),
    "the lever lies behind the door that it opens": (
        {"events": [{**IN_B, "shut": B_C}, {**IN_E, "open": B_C}], "goal": {"reach": "D"}},
        "move:ann:B",
        "no way to D",
        {"on": "hero-enters", "area": "A", "open": B_C},
    ),
    "a hero is cut off from the gathering": (
        {"heroes": {"ann": "A", "bob": "D"}, "events": [{**IN_B, "shut": B_C}], "goal": {"gather": "E"}},
        "move:ann:B",
        "ann cannot get to E",
        {"round": 2, "open": B_C},
    ),
    "the one hero who can set the flag is cut off": (
        {
            "heroes": {"ann": "A", "bob": "D"},
            "events": [{**IN_B, "shut": B_C}, {**IN_E, "hero": "ann", "set": "home"}],
            "goal": {"flags": "home"},
        },
        "move:ann:B",
        '"home"',
        {**IN_E, "set": "home"},
    ),
    "a flag is cleared that cannot be set again": (
        {
            "events": [{"round": 1, "set": "lit"}, {**IN_B, "unset": "lit"}],
            "goal": {"flags": "lit", "reach": "E"},
        },
        "move:ann:B",
        '"lit"',
        {**IN_E, "set": "lit"},
    ),
    "a flag bars the event that wins": (
        {"events": [{**IN_B, "set": "alarm"}, {**IN_E, "unless": "alarm", "end": "won"}], "goal": {}},
        "move:ann:B",
        "nothing that wins",
        {"round": 4, "unset": "alarm"},
    ),
    "the creature that was to set off an event is killed": (
        {
            "creatures": {"ox": "B"},
            "events": [{"on": "creature-enters", "area": "C", "set": "broken"}],
            "tasks": {"loot": {"area": "D", "when": "broken"}},
            "goal": {"tasks": "loot"},
        },
        "strike:ann:ox-1",
        "waits for",
        {**IN_E, "bring": {"creature": "ox"}},
    ),
    "the event that brings the quarry is barred": (
        {
            "creatures": {"wyrm": {}},
            "events": [{**IN_B, "set": "seen"}, {**IN_E, "unless": "seen", "bring": {"creature": "wyrm"}}],
            "goal": {"defeat": "wyrm"},
        },
        "move:ann:B",
        "bring wyrm",
        {"round": 9, "bring": {"creature": "wyrm", "area": "A"}},
    ),
}


@pytest.mark.parametrize("case", SPOILED)
def test_a_play_that_spoils_the_goal_is_warned_of_and_then_reported_once(case):
    keys, spoiler, reason, _ = SPOILED[case]
    game = build(keys | {"events": [event | {"announced": True} for event in keys.get("events", [])]})
    assert game.view(0)["goal"]["impossible"] is None
    assert WARNING in note(game, spoiler)
    assert WARNING not in note(game, "end")
    play(game, spoiler)
    assert not any(WARNING in game.option(action).note for action in game.actions())
    play(game, "end")
    (event,) = reported(game, "goal-impossible")
    assert reason in event["text"]
    assert game.outcome is None
    assert game.view(0)["goal"]["impossible"] == {"reason": event["reason"], "concede": CONCEDE}
    assert any(CONCEDE in line for line in game.describe(game.view(0)))


def test_a_secret_event_that_spoils_the_goal_is_told_only_afterwards():
    keys, spoiler, reason, _ = SPOILED["a link shuts for good"]
    game = build(keys)
    assert WARNING not in note(game, spoiler)
    play(game, spoiler)
    assert reason in reported(game, "goal-impossible")[0]["text"]


@pytest.mark.parametrize("case", SPOILED)
def test_no_alarm_is_raised_while_an_event_can_mend_it(case):
    keys, spoiler, _, remedy = SPOILED[case]
    game = build(keys | {"events": [*keys.get("events", []), remedy]})
    assert WARNING not in note(game, spoiler)
    play(game, spoiler)
    assert not reported(game, "goal-impossible")


def test_an_answer_that_spoils_the_goal_is_warned_of():
    choices = [{"label": "Keep it", "set": "key"}, {"label": "Drop it"}]
    game = position(events=[{"round": 1, "choices": choices}], goal={"flags": "key", "reach": "E"})
    assert [WARNING in game.option(action).note for action in game.actions()] == [False, True]


def test_a_duel_whose_loss_spoils_the_goal_is_warned_of():
    game = position(encounters=[{"area": "B", "duel": "arena", "loss": {"shut": B_C}}], goal={"reach": "E"})
    assert f"A loss {WARNING}" in note(game, "move:ann:B")
    play(game, "move:ann:B")
    assert not reported(game, "goal-impossible")
    game.settle_duel(False)
    assert reported(game, "goal-impossible")


def test_a_step_into_the_wrong_lure_is_warned_of():
    tasks = {"pit": {"kind": "lure", "area": "B"}, "bog": {"kind": "lure", "area": "C"}}
    game = position(None, {"boar": "D"}, paths="ABD ACD", tasks=tasks, goal={"tasks": "pit"})
    play(game, "end")
    assert WARNING in note(game, "step:boar-1:C")
    assert WARNING not in note(game, "step:boar-1:B")


def test_a_hold_is_out_of_reach_when_too_few_rounds_are_left():
    tasks = {"wall": {"kind": "hold", "area": "B", "amount": 2}}
    game = position(tasks=tasks, goal={"tasks": "wall", "round_limit": 3})
    play(game, "end")
    assert not dead_end(game)
    play(game, "end")
    assert "time runs out" in dead_end(game)


def test_one_open_alternative_is_enough():
    game = position(None, {"boar": "B"}, tasks=PIT["tasks"], goal={"any": [{"tasks": "pit"}, {"reach": "E"}]})
    assert WARNING not in note(game, "strike:ann:boar-1")


def test_a_playout_never_looks_for_a_dead_end(monkeypatch):
    playout = position(None, {"boar": "B"}, **PIT).copy()
    monkeypatch.setattr(map_game, "dead_end", pytest.fail)
    play(playout, "strike:ann:boar-1")


def tangle(rng):
    """A small scenario of random events."""
    pick, areas, flags, kinds = rng.choice, "ABCD", ["x", "y"], ["rat", "crab"]

    def effects():
        link = dict(zip(("from", "to"), pick(["AB", "BC", "CD"]), strict=True))
        every = [
            *({"open": link}, {"shut": link}, {"shut": link}, {"clear": pick(areas)}, {"give": "bomb"}),
            *({"set": pick(flags)}, {"set": pick(flags)}, {"unset": pick(flags)}, {"hurt": 9}),
            *({"bring": {"creature": pick(kinds)}}, {"improve": "edge"}),
        ]
        return pick(every) | pick(every)

    def event():
        causes = [
            *({"round": 1 + rng.below(4)}, {"on": "flag-set"}, {"on": "task-done"}, {"on": "hero-downed"}),
            *({"on": on, "area": pick(areas)} for on in ("hero-enters", "hero-enters", "creature-enters")),
            *(
                {"on": "creature-defeated", "creature": pick(kinds)},
                {"on": "duel-lost"},
                {"on": "cache-searched"},
            ),
        ]
        choices = [{"label": label, **effects()} for label in "ab"]
        more = [{}, {"when": pick(flags)}, {"unless": pick(flags)}, {"repeat": True}, {"choices": choices}]
        return pick(causes) | effects() | pick(more)

    aims = [{"reach": "D"}, {"gather": "C"}, {"flags": "x"}, {"tasks": "job"}, {"win": "all"}]
    aims += [{"defeat": "all"}, {"defeat": "crab"}]
    return scenario(
        {"ann": "A", "bob": pick("AB")},
        {"rat": {"area": pick(areas), "round": pick([1, 2])}, "crab": {"area": pick(areas), "armour": 1}},
        paths=areas,
        areas={pick(areas): {"cache": "bomb"}},
        items={"bomb": {"damage": 1}},
        improvements={"edge": {"damage": 1}},
        tasks={"job": {"kind": pick(["lure", "hold", "work"]), "area": pick(areas), "amount": pick([1, 2])}},
        encounters=[{"area": pick(areas), "duel": "arena", "win": effects(), "loss": effects()}],
        events=[event() for _ in range(5)],
        goal=pick(aims) | pick(aims) | {"round_limit": 7},
    )


def test_no_game_is_won_after_an_alarm():
    tangles = [tangle(stream(seed, "tangle")) for seed in range(150)]
    playable = [each for each in tangles if all(problem.warning for problem in scenario_problems(each))]
    alarms = wins = 0
    for made in [*playable, busy_scenario()]:
        for seed in range(4):
            *_, game = decisions(seeded(made, seed), seed)
            told = reported(game, "goal-impossible")
            assert len(told) <= (not game.outcome.winners), (told, made)
            alarms, wins = alarms + len(told), wins + bool(game.outcome.winners)
    assert alarms > 20
    assert wins > 20
