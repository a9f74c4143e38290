import pytest

from campaign.board.rules.changes import arrivals
from campaign.board.spec.setup import MapSetup
from tests.board.positions import FAILS, creature_areas, hero, position, reported
from tests.harness import option_ids, play


def said(game):
    return [event["text"] for event in reported(game, "story", "lesson")]


def test_creatures_are_numbered_in_file_order_whenever_they_arrive():
    spawns = [{"creature": "orc", "area": "D", "round": 2}, {"creature": "orc", "area": "E", "count": 2}]
    game = position({"ann": "A"}, {"orc": {}}, spawns=spawns, paths="A DE")
    assert creature_areas(game) == {"orc-2": "E", "orc-3": "E"}
    assert creature_areas(play(game, "end"))["orc-1"] == "D"


@pytest.mark.parametrize(("party", "count"), [(1, 1), (2, 1), (3, 12), (4, 2)])
def test_spawns_scale_with_the_party(party, count):
    spawns = [
        {"creature": "orc", "area": "E", "per_hero": 0.5},
        {"creature": "orc", "area": "E", "count": 10, "min_party": 3, "max_party": 3},
    ]
    game = position({f"h{number}": "A" for number in range(party)}, {"orc": {}}, spawns=spawns)
    assert len(game.creatures) == count


def test_waves_repeat_until_their_last_round_and_are_foreseen():
    game = position({"ann": "A"}, {"orc": {"area": "Z", "round": 2, "every": 2, "until": 5}}, paths="A Z")
    assert [(arrival["round"], arrival["area"]) for arrival in game.view(0)["arrivals"]] == [(2, "Z")]
    assert [len(play(game, "end").creatures) for _ in range(6)] == [1, 1, 2, 2, 2, 2]


def test_a_flag_stops_a_wave():
    waves = {"creature": "orc", "area": "Z", "every": 1, "unless": "shut"}
    game = position(
        {"ann": "A"}, {"orc": {}}, spawns=[waves], events=[{"round": 2, "set": "shut"}], paths="A Z"
    )
    assert len(play(game, "end", "end", "end").creatures) == 2


def test_the_map_holds_only_so_many_creatures(monkeypatch):
    monkeypatch.setattr(arrivals, "MOST_CREATURES", 5)
    game = position({"ann": "A"}, {"orc": {"area": "Z", "every": 1, "count": 3}}, paths="A Z")
    assert len(play(game, "end", "end").creatures) == 5


def test_the_party_is_dealt_round_the_start_areas():
    game = position({"ann": {}, "bob": {}, "cy": {}, "dan": "E"}, start=["A", "B"])
    assert [each["area"] for each in game.view(0)["heroes"]] == ["A", "B", "A", "E"]


@pytest.mark.parametrize(
    ("event", "before", "cause"),
    [
        ({"round": 3}, ["end", "defend-all"], "end defend-all"),
        ({"on": "hero-enters", "area": "B", "hero": "bob"}, ["move:ann:B"], "move:bob:B"),
        ({"on": "creature-enters", "area": "C"}, ["end", "defend-all"], "end"),
        ({"on": "creature-defeated", "creature": "imp-2"}, ["strike:ann:imp-1"], "strike:ann:imp-2"),
        ({"on": "cache-searched"}, [], "search:ann"),
        ({"on": "task-done", "task": "dig"}, ["work:ann:dig"], "work:ann:dig"),
        ({"on": "hero-downed", "hero": "bob"}, ["end"], "defend:imp-1:bob"),
    ],
)
def test_an_event_follows_its_cause_and_no_other(event, before, cause):
    game = position(
        {"ann": "A", "bob": {"area": "A", "health": 1.5}},
        {"orc": "E", "imp": {"area": "A", "count": 2}},
        areas={"A": {"cache": "coin"}},
        items={"coin": {}},
        tasks={"dig": {"area": "A", "amount": 2}},
        events=[event | {"say": "Now."}],
        rolls=[FAILS],
    )
    assert said(play(game, *before)) == []
    assert said(play(game, *cause.split())) == ["Now."]


@pytest.mark.parametrize(("won", "text"), [(True, "Hurrah."), (False, "Alas.")])
def test_an_event_follows_a_duels_result(won, text):
    events = [
        {"on": "duel-won", "say": "Hurrah."},
        {"on": "duel-lost", "encounter": "encounter-1", "say": "Alas."},
    ]
    game = play(position(encounters=[{"area": "B", "duel": "arena"}], events=events), "move:ann:B")
    game.settle_duel(won)
    assert said(game) == [text]


@pytest.mark.parametrize(("repeat", "times"), [(False, 1), (True, 3)])
def test_an_event_happens_once_unless_it_repeats(repeat, times):
    assert len(said(play(position(events=[{"say": "Dawn.", "repeat": repeat}]), "end", "end"))) == times


def test_events_read_the_flags_that_the_party_brings():
    events = [{"when": "oath", "say": "Sworn."}, {"unless": "oath", "say": "Free."}]
    assert said(position(events=events, setup=MapSetup(flags=("oath",)))) == ["Sworn."]


@pytest.mark.parametrize(("lessons", "texts"), [(True, ["Tale.", "Tip."]), (False, ["Tale."])])
def test_lessons_can_be_switched_off(lessons, texts):
    game = position(
        events=[{"title": "Dawn", "say": "Tale.", "lesson": "Tip."}], setup=MapSetup(lessons=lessons)
    )
    assert said(game) == texts
    assert reported(game, "story")[0]["title"] == "Dawn"


def test_a_choice_offers_the_answers_that_the_flags_allow_and_applies_the_one_given():
    choices = [
        {"label": "Pay", "when": "rich"},
        {"label": "Bleed", "hurt": 3, "set": "bled"},
        {"label": "Leave"},
    ]
    game = position(
        {"ann": "A", "bob": "A"}, events=[{"on": "hero-enters", "ask": "Well?", "choices": choices}]
    )
    play(game, "move:ann:B")
    assert (game.prompt(), option_ids(game)) == ("Well?", ["choose:2", "choose:3"])
    play(game, "choose:2")
    assert (hero(game)["health"], hero(game, "bob")["health"], game.flags) == (6, 9, {"bled"})


def test_the_people_answer_a_question_that_a_companion_raised():
    events = [{"on": "hero-enters", "choices": [{"label": "Yes"}, {"label": "No"}]}]
    game = position({"ann": "A", "bot": "A"}, events=events, setup=MapSetup(companions=("bot",)))
    assert play(game, "move:bot:B").decider == 0
    assert play(game, "choose:1").decider == 1


def test_each_creature_of_one_sweep_sets_off_a_repeating_event():
    splitting = {"on": "creature-defeated", "creature": "blob", "repeat": True, "bring": {"creature": "drop"}}
    heroes = {"ann": {"area": "A", "traits": "sweeping"}}
    game = position(heroes, {"blob": {"area": "B", "count": 2}, "drop": {}}, events=[splitting])
    assert creature_areas(play(game, "strike:ann:blob-1")) == {"drop-1": "B", "drop-2": "B"}


def test_events_that_cause_each_other_end_by_rule():
    events = [
        {"set": "tick"},
        {"on": "flag-set", "flag": "tick", "repeat": True, "unset": "tick", "set": "tock", "say": "Tick."},
        {"on": "flag-set", "flag": "tock", "repeat": True, "unset": "tock", "set": "tick", "say": "Tock."},
    ]
    assert said(position(events=events)) == ["Tick.", "Tock."]


def test_an_event_clears_an_area_of_all_but_champions():
    creatures = {"orc": {"area": "E", "traits": "invulnerable"}, "lord": "E", "imp": "D"}
    game = position(
        {"ann": "A"}, creatures, events=[{"clear": "E"}], encounters=[{"champion": "lord", "duel": "arena"}]
    )
    assert set(creature_areas(game)) == {"lord-1", "imp-1"}


@pytest.mark.parametrize(("end", "text"), [("won", "Joy."), ("lost", "Woe.")])
def test_an_event_ends_the_scenario(end, text):
    game = position(events=[{"on": "hero-enters", "end": end}], victory="Joy.", defeat="Woe.")
    play(game, "move:ann:B")
    assert (bool(game.outcome.winners), said(game)) == (end == "won", [text])
