"""Each script that cannot do what it says, beside the nearest one that can."""

import pytest

from campaign.board.checks.scenario import Inheritance, scenario_problems, script_problems
from campaign.content.generator.expedition import generate_scenario
from tests.board.positions import scenario

ORC = {"creatures": {"orc": {"area": "E"}}}
ORCS = {"creatures": {"orc": {"area": "E", "count": 3}}}
GHOST = {"creatures": {"orc": {"area": "E", "traits": "invulnerable"}}}
KING = {"creatures": {"orc": {"area": "E"}, "king": {}}}
PAIR = {"heroes": {"ann": "A", "bob": "A"}}
TRIO = {"heroes": {"ann": "A", "bob": "A", "cy": "A"}}
JOB = {"tasks": {"job": {"area": "B"}}}
PIT = {"tasks": {"pit": {"area": "C", "kind": "lure"}}}
DUEL = {"encounters": [{"id": "duel", "duel": "arena", "area": "D"}]}
CACHE = {"areas": {"C": {"cache": "salve"}}, "items": {"salve": {}}}
GATED = {"paths": "ABCD E", "areas": {"D": {"shut": "E"}}, "goal": {"reach": "E"}}
GATE = {"from": "D", "to": "E"}
COMES = {"bring": {"creature": "king", "area": "E"}}


def script(*events, **goal):
    return {"events": list(events)} | ({"goal": goal} if goal else {})


def on(cause, **keys):
    return {"on": cause, **keys}


def at(area, **keys):
    return on("hero-enters", area=area, **keys)


def asking(*choices, **keys):
    return at("B", choices=[{"label": "Go", **choice} for choice in choices], **keys)


def row(place, words, faulty, mended, both=None):
    return pytest.param(place, words, (both or {}) | faulty, (both or {}) | mended, id=f"{place}: {words}")


def spawn(**keys):
    return {"creatures": {"orc": {}}, "spawns": [{"creature": "orc", "area": "E", **keys}]}


SHARED_CAUSES = [
    row(
        "events.1.unless",
        "still happens",
        script(at("B", set="f"), at("B", unless="f")),
        script(at("B", set="f"), at("C", unless="f")),
    ),
    row(
        "events.1.when",
        "does not follow it",
        script(at("B", set="f"), at("B", when="f")),
        script(at("B", set="f"), on("flag-set", flag="f")),
    ),
    row(
        "events.2.when",
        "unsets `f`, but this event still",
        script({"set": "f"}, at("B", unset="f"), at("B", when="f")),
        script({"set": "f"}, at("B", when="f"), at("B", unset="f")),
    ),
    row(
        "events.1.unless",
        "sets `f`",
        script(asking({"set": "f"}, {}), at("B", unless="f")),
        script(at("B", unless="f"), asking({"set": "f"}, {})),
    ),
    row(
        "events.1",
        "ends the scenario first",
        script(at("B", end="won"), at("B")),
        script(at("B"), at("B", end="won")),
    ),
    row(
        "events.1",
        "downs the whole party",
        script(at("B", hurt=9), at("B", end="won")),
        script(at("B", hurt=1), at("B", end="won")),
    ),
    row(
        "events.1",
        "undoes its `open`",
        script(at("B", open=GATE), at("B", shut=GATE)),
        script(at("B", open=GATE), at("E", shut=GATE)),
        GATED,
    ),
    row(
        "events.1",
        "undoes its `set`",
        script(at("B", set="f"), at("B", unset="f")),
        script(at("B", set="f"), at("C", unset="f")),
    ),
    row(
        "events.1",
        "undoes its `bring`",
        script(at("B", **COMES), at("B", clear="E")),
        script(at("B", clear="E"), at("B", **COMES)),
        KING,
    ),
    row(
        "events.0",
        "its cause comes once",
        script(on("task-done", when="f"), on("task-done", set="f")),
        script(on("flag-set"), on("task-done", set="f")),
        JOB,
    ),
    row(
        "events.1.repeat",
        "the `clear` of event 1",
        ORCS,
        ORC,
        script(at("B", clear="E"), on("creature-defeated", repeat=True)),
    ),
    row(
        "events.1.repeat",
        "sets several flags",
        script(at("B", set=["f", "g"]), on("flag-set", repeat=True)),
        script(at("B", set="f"), on("flag-set", repeat=True)),
    ),
    row(
        "events.1.repeat",
        "downs several heroes",
        TRIO,
        PAIR,
        script({"round": 2, "hurt": 3}, on("hero-downed", repeat=True)),
    ),
    row(
        "events.0.repeat",
        "round 3 comes once",
        script({"round": 3, "repeat": True}),
        script({"repeat": True}),
    ),
]

NEVER = [
    row(
        "events.1",
        "both `when` and `unless`",
        script(at("B", set="f"), at("C", when="f", unless="f")),
        script(at("B", set="f"), at("C", when="f")),
    ),
    row(
        "events.1",
        "`g` is set whenever `f` is",
        script(at("B", set=["f", "g"]), at("C", when="f", unless="g")),
        script(at("B", set="f"), at("C", when="f", unless="g"), at("D", set="g")),
    ),
    row(
        "events.0",
        "nothing can set the flag",
        script(at("B", when="f", set="f")),
        script(at("B", unless="f", set="f")),
    ),
    row(
        "events.1",
        "always set from round 1",
        script({"set": "f"}, at("B", unless="f")),
        script({"round": 2, "set": "f"}, at("B", unless="f")),
    ),
    row(
        "events.1",
        "earliest round for it is 4",
        script({"round": 3, "set": "f"}, {"round": 2, "when": "f"}),
        script({"round": 3, "set": "f"}, {"round": 4, "when": "f"}),
    ),
    row("events.0", "only for round 1", script(at("D", round=1)), script(at("C", round=1))),
    row(
        "events.1",
        "already set when `unless`",
        script(at("B", set="f"), on("flag-set", flag="f", unless="f")),
        script(at("B", set="f"), on("flag-set", flag="f")),
    ),
    row(
        "events.1",
        "is set by round 2",
        script({"round": 2, "set": "f"}, on("flag-set", flag="f", round=3)),
        script({"round": 2, "set": "f"}, on("flag-set", flag="f", round=2)),
    ),
    row(
        "events.1",
        "from unset to set",
        script(at("B", set="f", end="won"), on("flag-set", flag="f")),
        script(at("B", set="f"), on("flag-set", flag="f", end="won")),
    ),
    row("events.0", "can set a flag", script(on("flag-set")), script(on("flag-set"), at("B", set="f"))),
    row("events.0", "no creature ever arrives", {}, ORC, script(on("creature-enters"))),
    row(
        "events.0",
        "`king` never arrives",
        script(on("creature-defeated", creature="king")),
        script(on("creature-defeated", creature="king"), at("B", **COMES)),
        KING,
    ),
    row("events.0", "`orc-2` never arrives", ORC, ORCS, script(on("creature-defeated", creature="orc-2"))),
    row("events.0", "nothing can defeat", GHOST, GHOST | PIT, script(on("creature-defeated"))),
    row("events.0", "no hero causes that", GHOST, ORC, PIT | script(on("creature-defeated", hero="ann"))),
    row(
        "events.0",
        "no way leads a creature",
        {"paths": "ABC DE"},
        {},
        ORC | script(on("creature-enters", area="B")),
    ),
    row(
        "events.0",
        "no way leads `ann`",
        {"paths": "ABC DE"},
        {},
        {"heroes": {"ann": "A", "bob": "E"}} | script(at("D", hero="ann")),
    ),
    row(
        "events.0",
        "which the goal guards",
        {"goal": {"survive": 9, "guard": "B"}},
        {},
        ORC | script(on("creature-enters", area="B")),
    ),
    row("events.0", "its only hero falls", {}, PAIR, ORC | script(on("hero-downed"))),
    row(
        "events.0",
        "mend `protect`",
        {"goal": {"survive": 9, "protect": "bob"}},
        {},
        ORC | PAIR | script(on("hero-downed", hero="bob")),
    ),
    row("events.0", "nothing can hurt a hero", {}, ORC, PAIR | script(on("hero-downed"))),
    row(
        "events.0",
        "no cache in `B`",
        script(on("cache-searched", area="B")),
        script(on("cache-searched", area="C")),
        CACHE,
    ),
    row("events.0", "has no task", {}, JOB, script(on("task-done"))),
    row(
        "events.0",
        "`job` is not in `C`",
        script(on("task-done", task="job", area="C")),
        script(on("task-done", task="job", area="B")),
        JOB,
    ),
    row("events.0", "has no encounter", {}, DUEL, script(on("duel-lost"))),
    row(
        "events.0",
        "no encounter is in `C`",
        script(on("duel-won", area="C")),
        script(on("duel-won", area="D")),
        DUEL,
    ),
    row(
        "events.0.choices.0",
        "`end` comes before",
        script(asking({}, end="won")),
        script(asking({"end": "won"})),
    ),
    row(
        "events.0.choices.0",
        "always set when the question",
        script(asking({"unless": "f"}, set="f")),
        script(asking({"when": "f"}, set="f")),
    ),
    row("spawns.0", "tried only in round 1", spawn(when="f"), spawn(when="f", round=2), script({"set": "f"})),
    row(
        "tasks.job",
        "can never be done",
        script(on("flag-set", flag="f", set="f")) | {"tasks": {"job": {"area": "B", "when": "f"}}},
        JOB,
    ),
]

EFFECTS = [
    row(
        "events.0.hurt",
        "finishes a `hold` task",
        {"tasks": {"job": {"area": "B", "kind": "hold"}}},
        JOB,
        PAIR | script(on("task-done", hurt=1)),
    ),
    row(
        "events.0.hurt",
        "downs the last hero",
        script(at("B", hurt=9, set="f"), on("flag-set", flag="f", end="won")),
        script(at("B", set="f"), on("flag-set", flag="f", end="won")),
    ),
    row(
        "events.0.hurt",
        "falls on every hero",
        script(on("creature-enters", hurt=2)),
        script(on("creature-enters", clear="C")),
        ORC,
    ),
    row(
        "events.0.heal",
        "falls on every hero",
        script(on("creature-enters", heal=2)),
        script({"heal": 2}),
        ORC,
    ),
    row("events.0.hurt", "never on the creature", PIT, JOB, ORC | script(on("task-done", hurt=2))),
    row(
        "events.1.hurt",
        "no hero causes",
        script(on("creature-enters", set="f"), on("flag-set", flag="f", hurt=1)),
        script(on("creature-enters", set="f"), {"when": "f", "hurt": 1}),
        ORC,
    ),
    row(
        "events.0.heal",
        "has just fallen",
        script(on("hero-downed", heal=3)),
        script(on("hero-downed")),
        ORC | PAIR,
    ),
    row(
        "events.0.hurt",
        "comes before the win",
        script(at("B", hurt=9, end="won")),
        script(at("B", end="won")),
    ),
    row(
        "events.0.hurt",
        "the win becomes a loss",
        script(at("E", hurt=9), reach="E"),
        script(at("E", hurt=1), reach="E"),
    ),
    row("events.0.hurt", "takes back all", script(at("B", heal=2, hurt=2)), script(at("B", heal=2))),
    row(
        "events.0.shut",
        "opened and then shut",
        script(at("B", open=GATE, shut=GATE)),
        script(at("B", open=GATE)),
        GATED,
    ),
    row("events.0.open", "is never shut", {}, GATED, script(at("B", open=GATE))),
    row("events.0.shut", "is never open", GATED | {"goal": {"reach": "D"}}, {}, script(at("B", shut=GATE))),
    row(
        "events.0.unset",
        "unset and then set",
        script(at("B", set="f", unset="f")),
        script(at("B", set="f", unset="f"), on("flag-set", flag="f")),
    ),
    row(
        "events.0.unset",
        "is never set",
        script(at("B", unset="f")),
        script(at("B", unset="f"), at("C", set="f")),
    ),
    row("events.0.clear", "clears nothing", {}, ORC, script(at("B", clear="C"))),
]

WINS = [
    row(
        "events.1",
        "ends on the way",
        script(at("C", end="won"), at("D")),
        script(at("C", end="won"), at("B")),
    ),
    row(
        "events.0",
        "`win` ends the scenario first",
        {"encounters": [DUEL["encounters"][0] | {"win": {"end": "won"}}]},
        DUEL,
        script(on("duel-won")),
    ),
    row(
        "events.0.bring.0",
        "move it to `[[spawns]]`",
        script({"round": 3, **COMES}, defeat="all"),
        script({"round": 3, **COMES}, defeat=["king", "orc"]),
        KING,
    ),
    row(
        "events.0.bring.0",
        "name `king` and `orc`",
        script(at("C", **COMES), defeat="all"),
        script(on("creature-defeated", **COMES), defeat="all"),
        KING,
    ),
    row(
        "goal.defeat",
        "met at once",
        spawn(when="f", round=3),
        spawn(round=3),
        script(at("B", set="f"), defeat="orc"),
    ),
    row("goal.defeat", "for a party of 1", spawn(min_party=2), spawn(), PAIR | script(defeat="all")),
    row("events.0", "when round 3 ends", script({"round": 4}, survive=3), script({"round": 3}, survive=3)),
    row("spawns.0", "raise `survive`", spawn(round=4), spawn(round=3), script(survive=3)),
    row(
        "events.1",
        "ends the scenario in round 2",
        script({"round": 2, "end": "won"}, {"round": 3}),
        script({"round": 4, "end": "won"}, {"round": 3}),
    ),
    row("events.0", "ends on the way", script(at("D"), reach="C"), script(at("C"), reach="C")),
    row(
        "events.0",
        "and stay",
        script(on("cache-searched", area="C"), reach="C"),
        script(on("cache-searched", area="C"), reach="D"),
        CACHE,
    ),
    row("encounters.0", "can never start", script(reach="C"), script(reach="D"), DUEL),
    row(
        "events.1",
        "before the scenario ends",
        script(on("task-done", set="f"), {"when": "f"}, tasks="job"),
        script(on("task-done", set="f"), on("flag-set", flag="f"), tasks="job"),
        JOB,
    ),
    row(
        "events.0.bring",
        "never gets a turn",
        script(at("E", **COMES), reach="E"),
        script(at("E", **COMES), reach="E", defeat="king"),
        KING,
    ),
    row("goal.gather", "won at once", script(gather="A"), script(gather="B"), PAIR),
    row(
        "goal.flags",
        "before the party acts",
        script({"set": "f"}, flags="f"),
        script(at("B", set="f"), flags="f"),
    ),
    row(
        "goal.reach",
        "no run can be won",
        script({"round": 1, "end": "lost"}, reach="E"),
        script({"round": 3, "end": "lost"}, reach="E"),
    ),
]

DEAD_ENDS = [
    row("tasks.pit", "can defeat `orc`", ORC, GHOST, PIT | script(tasks="pit")),
    row("tasks.pit", "with `every`", spawn(count=2), spawn(every=3), PIT | script(tasks="pit")),
    row(
        "events.0.choices.1",
        "asked once",
        script(asking({"open": GATE}, {})),
        script(asking({"open": GATE}, {}, repeat=True)),
        GATED,
    ),
    row(
        "events.0.round",
        "can be missed",
        script(at("B", round=2, open=GATE)),
        script(at("B", open=GATE)),
        GATED,
    ),
    row(
        "events.1.unless",
        "once `f` is set",
        script(at("B", set="f"), at("C", unless="f", open=GATE)),
        script(at("E", set="f"), at("C", unless="f", open=GATE)),
        GATED,
    ),
    row(
        "events.0.shut",
        "may not have crossed",
        script({"round": 5, "shut": GATE}, reach="E"),
        script({"round": 5, "shut": GATE}, reach="E", round_limit=5),
    ),
    row(
        "events.1.unset",
        "which is set once",
        script(at("B", set="f"), at("C", unset="f"), flags="f", reach="E"),
        script(at("B", set="f", repeat=True), at("C", unset="f"), flags="f", reach="E"),
    ),
]


def warnings(keys, inherited=None):
    made = scenario(**keys)
    assert [problem for problem in scenario_problems(made) if not problem.warning] == []
    problems = list(script_problems(made, inherited))
    assert all(problem.warning for problem in problems)
    return {".".join(map(str, problem.path)): problem.message for problem in problems}


@pytest.mark.parametrize(
    ("place", "words", "faulty", "mended"), SHARED_CAUSES + NEVER + EFFECTS + WINS + DEAD_ENDS
)
def test_warning(place, words, faulty, mended):
    assert words in warnings(faulty)[place]
    assert warnings(mended) == {}


@pytest.mark.parametrize(
    "keys",
    [
        script({"repeat": True, "unless": "f", "set": "f"}, {"repeat": True, "when": "f", "unset": "f"}),
        script(at("B", unless="met", set="met"), at("B", when="met")),
        script({"round": 3, "set": "flood"}, {"repeat": True, "when": "flood", "hurt": 1}),
        script(at("B", shut={"from": "A", "to": "B"}), reach="E"),
        GATED | script(asking({"open": GATE}, {"set": "f"}), at("D", when="f", open=GATE)),
    ],
    ids=["toggle", "second visit", "rising water", "door that shuts behind", "two ways in"],
)
def test_common_devices_earn_no_warning(keys):
    assert warnings(keys) == {}


def test_a_flag_from_an_earlier_chapter_can_be_read_but_causes_nothing():
    held = Inheritance(possible={"f"}, lingering={"f"})
    assert warnings(script({"round": 1, "when": "f"}), held) == {}
    assert 'when = "f"' in warnings(script(on("flag-set", flag="f")), held)["events.0"]
    assert "met at once" in warnings(script(at("B", set="f"), flags="f"), held)["goal.flags"]


def test_a_way_that_needs_a_hero_whom_the_party_may_lack():
    campaign = Inheritance(picks_party=True)
    by_ann, by_bob = at("B", hero="ann", open=GATE), at("C", hero="bob", open=GATE)
    assert "a party of only `bob`" in warnings(GATED | PAIR | script(by_ann), campaign)["events.0.hero"]
    assert warnings(GATED | PAIR | script(by_ann, by_bob), campaign) == {}
    assert warnings(GATED | PAIR | script(by_ann)) == {}


@pytest.mark.parametrize("areas", [4, 12, 35, 60])
def test_a_generated_scenario_earns_no_warning(areas):
    for seed in range(8):
        assert list(script_problems(generate_scenario(seed, areas))) == []


def test_a_part_that_has_a_warning_gets_no_second():
    made = scenario(**script({"round": 9}, survive=3, round_limit=3))
    assert list(script_problems(made)) != []
    assert list(script_problems(made, known=scenario_problems(made))) == []
