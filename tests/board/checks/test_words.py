"""What `check` says of the rule language: each message, and the nearest scenario that does not earn it."""

import pytest

from campaign.board.checks.scenario import scenario_problems, script_problems
from tests.board.positions import scenario


def found(keys):
    made = scenario(**keys)
    problems = list(scenario_problems(made))
    if all(problem.warning for problem in problems):
        problems += script_problems(made, None, problems)
    return {".".join(map(str, problem.path)): problem for problem in problems}


def does(*effects, **keys):
    return {"events": [{"effects": list(effects), **keys}]}


def when(condition, **keys):
    return {"events": [{"say": "Hush.", "if": condition, **keys}]}


def mind(*rules, **keys):
    return {
        "minds": {"odd": {"rules": list(rules)}},
        "creatures": {"orc": {"area": "E", "mind": "odd", **keys}},
    }


def counting(amount, at_least, **keys):
    tick = does({"do": "count", "counter": "gold", "amount": amount}, every=1)
    return tick | {"counters": {"gold": keys}, "goal": {"if": {"counter": "gold", "at_least": at_least}}}


def drop(**areas):
    return {"paths": "ABC Z", "areas": areas, "goal": {"reach": "C"}}


ATTACK, APPROACH, WAIT = {"do": "attack"}, {"do": "approach"}, {"do": "wait"}
SHY = {"do": "flee", "if": {"enemy_within": 2}}
SECRET = {"areas": {"C": {"hidden": "secret"}}, "goal": {"reach": "E"}}
REVEAL = does({"do": "reveal", "to": {"area": "C"}})
GATE = {"paths": "AB Z", "areas": {"B": {"shut": "Z"}}, "goal": {"reach": "Z"}}
OPEN = {"do": "open", "from": "B", "to": "Z"}
POST = {"do": "approach", "to": {"given": "post"}}
HEAL = {"do": "heal"}
SWIMMER = {"heroes": {"ann": {"area": "A", "tags": "swims"}}}

ERRORS = [
    ("areas.A.link_looks.Q", "no area `Q`", {"areas": {"A": {"link_looks": {"Q": "bridge"}}}}, {}),
    (
        "areas.A.one_way.0",
        "no area `Q`",
        {"areas": {"A": {"one_way": "Q"}}},
        {"areas": {"A": {"one_way": "C"}}},
    ),
    ("areas.A.terrain", "no terrain `bog`", {"areas": {"A": {"terrain": "bog"}}}, {}),
    ("events.0.effects.0.status", "no status `wet`", does({"do": "add-status", "status": "wet"}), {}),
    (
        "events.0.if.count.side.0",
        "no side `foes`",
        when({"count": {"side": "foes"}}),
        when({"count": {"side": "enemies"}}),
    ),
    (
        "creatures.orc.with.post.0",
        "did you mean `B`",
        mind(POST, **{"with": {"post": "b"}}),
        mind(POST, **{"with": {"post": "B"}}),
    ),
    (
        "goal.protect.0",
        "`elf`",
        {"goal": {"survive": 2, "protect": "elf"}},
        mind(WAIT) | {"goal": {"survive": 2, "protect": "orc-1"}},
    ),
    ("events.0.effects.0", "no link joins", does(OPEN | {"to": "E"}), GATE | does(OPEN)),
    (
        "goal.reach",
        "stays shut",
        GATE | does(OPEN, on="hero-enters", area="Z"),
        GATE | does(OPEN, on="enters"),
    ),
    (
        "goal.reach",
        "is one-way",
        {"paths": "AB Z", "areas": {"Z": {"one_way": "B"}}, "goal": {"reach": "Z"}},
        {"paths": "AB Z", "areas": {"B": {"one_way": "Z"}}, "goal": {"reach": "Z"}},
    ),
    ("goal.reach", "no path", GATE, GATE | does({"do": "move", "into": {"area": "Z"}}, round=2)),
    (
        "goal.flags.0",
        "nothing sets",
        {"goal": {"flags": "lit"}},
        {"goal": {"flags": "lit"}} | does({"do": "set-flag", "flag": "lit"}, round=2),
    ),
    ("goal", "asks for nothing", {"goal": {}}, {"goal": {}} | does({"do": "end", "result": "won"}, round=2)),
    ("minds.odd.rules.0", "what to use", mind({"do": "use"}), mind(WAIT)),
    ("minds.odd.rules.0.if.chance", "roll no dice", mind(WAIT | {"if": {"chance": 5}}), when({"chance": 5})),
    (
        "minds.odd.rules.0.to.pick",
        "roll no dice",
        mind(ATTACK | {"to": {"pick": "random"}}),
        does(HEAL | {"to": {"pick": "random"}}),
    ),
    (
        "goal.if.chance",
        "only looked at",
        {"goal": {"if": {"chance": 5}}},
        {"goal": {"if": {"round_at_least": 5}}},
    ),
    (
        "events.0.hero",
        "has no `hero`",
        does(HEAL, on="round-end", hero="ann"),
        does(HEAL, on="hurt", hero="ann"),
    ),
    ("events.0.on", "only a status", does(HEAL, on="expires"), {}),
    (
        "guests.ann",
        "a hero already",
        {"guests": {"ann": {}}},
        {"guests": {"bo": {"area": "B"}}} | does(HEAL, on="hero-downed"),
    ),
    ("sides.allies", "another id", {"sides": {"allies": {}}} | when({"count": {"side": "allies"}}), {}),
]

WARNINGS = [
    ("minds.odd.rules.1", "rule 1 comes first and waits", mind(WAIT, ATTACK), mind(ATTACK, WAIT)),
    (
        "minds.odd.rules.1",
        "does the same",
        mind(SHY, SHY | {"if": {"enemy_within": 1}}),
        mind(SHY, SHY | {"if": {"enemy_within": 3}}),
    ),
    (
        "minds.odd.rules.0.if",
        "can never hold",
        mind(WAIT | {"if": {"health_at_least": 2, "health_at_most": 1}}),
        {},
    ),
    ("minds.odd.rules.0", "has a `route`", mind({"do": "patrol"}), mind({"do": "patrol"}, route=["C", "E"])),
    ("minds.odd.rules.0.to.given", "nobody is given", mind(POST), {}),
    (
        "creatures.orc.with.psot",
        "did you mean `post`",
        mind(POST, **{"with": {"psot": "B", "post": "B"}}),
        {},
    ),
    (
        "minds.odd.rules.1",
        "to and fro",
        mind(SHY, APPROACH),
        mind(SHY, WAIT | {"if": {"enemy_within": 3}}, APPROACH),
    ),
    ("minds.odd.rules.2", "`range` of 3", mind(SHY, ATTACK, APPROACH), mind(SHY, ATTACK, APPROACH, range=3)),
    (
        "areas.B.one_way.0",
        "can never get to `C`",
        drop(B={"one_way": "Z"}),
        drop(B={"one_way": "Z"}, Z={"one_way": "A"}),
    ),
    ("areas.C.hidden", "nothing reveals", SECRET, SECRET | REVEAL),
    ("goal.reach", "secret area", SECRET, SECRET | REVEAL),
    ("counters.gold", "nothing changes", {"counters": {"gold": {"shown": True}}}, {}),
    ("goal.if.counter", "never reaches 4", counting(1, 4, at_most=3), counting(1, 4)),
    ("goal.if.counter", "`count` it up", counting(-1, 4, start=2), {}),
    (
        "statuses.wet",
        "never used",
        {"statuses": {"wet": {}}},
        {"statuses": {"wet": {}}, "areas": {"A": {"statuses": "wet"}}},
    ),
    (
        "events.0.effects.0",
        "does nothing here",
        does({"do": "cancel"}, on="hurt"),
        does({"do": "cancel"}, on="about-to-be-hurt"),
    ),
    (
        "events.0.if.at_least",
        "nothing to bound",
        when({"at_least": 2}),
        when({"count": "heroes", "at_least": 1}),
    ),
    (
        "events.0.effects.0.to",
        "has no `target`",
        does(HEAL | {"to": "target"}),
        does({"do": "each", "to": "heroes", "effects": [HEAL | {"to": "target"}]}),
    ),
    (
        "events.0.say",
        "did you mean `{hero}`",
        {"events": [{"say": "Run, {heor}!"}]},
        {"events": [{"say": "Run, {hero}!"}]},
    ),
    (
        "events.0.if.trait.0",
        "did you mean `swims`",
        SWIMMER | when({"trait": "swim"}),
        SWIMMER | when({"trait": "flies"}),
    ),
]


@pytest.mark.parametrize(
    ("warning", "place", "words", "bad", "good"),
    [(False, *case) for case in ERRORS] + [(True, *case) for case in WARNINGS],
)
def test_message_is_earned(warning, place, words, bad, good):
    problem = found(bad)[place]
    assert words in problem.message
    assert problem.warning == warning
    assert found(good) == {}
