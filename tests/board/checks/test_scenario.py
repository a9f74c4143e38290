"""Each message, with a scenario that earns it and the nearest one that does not."""

import pytest

from campaign.board.checks.scenario import Shared, scenario_problems
from tests.board.positions import scenario

DUEL = {"duel": "arena"}
APART = {"paths": "AB YZ"}


def orc(**keys):
    return {"creatures": {"orc": {"area": "E", **keys}}}


def spawn(**keys):
    return {"creatures": {"orc": {}}, "spawns": [{"creature": "orc", "area": "E", **keys}]}


def event(**keys):
    return {"events": [keys]}


def goal(**keys):
    return {"goal": keys}


def task(**keys):
    return {"tasks": {"job": {"area": "E", **keys}}} | goal(tasks="job", round_limit=9)


def encounters(*tables):
    return {"encounters": [DUEL | table for table in tables]}


GATED = {"paths": "AB Z", "areas": {"B": {"shut": ["Z"]}}} | goal(reach="Z")
OPENING = event(open={"from": "Z", "to": "B"})
SALVE = {"items": {"salve": {}}}

ERRORS = [
    ("areas.A.links.0", "no area `b`; did you mean `B`?", {"areas": {"A": {"links": ["b", "B"]}}}, {}),
    (
        "areas.A.cache.0",
        "no item `salv`",
        {"areas": {"A": {"cache": ["salv", "salve"]}}} | SALVE,
        {"areas": {"A": {"cache": "salve"}}} | SALVE,
    ),
    ("heroes.ann.area", "no area `Q`", {"heroes": {"ann": "Q"}}, {}),
    ("heroes", "has no heroes", {"heroes": {}}, {}),
    ("heroes.ann", "starts nowhere", {"heroes": {"ann": {}}}, {"heroes": {"ann": {}}, "start": "A"}),
    ("creatures.orc.symbol", "one visible character", orc(symbol="OR"), orc(symbol="O")),
    (
        "creatures.orc.attack.1",
        "cannot show 7",
        orc(attack=[1, 7]),
        orc(attack=[1, 7]) | {"rules": {"die": [1, 7]}},
    ),
    ("spawns.0.area", "no area `Q`", spawn(area="Q"), spawn()),
    ("spawns.0.min_party", "no party fits", spawn(min_party=3, max_party=2), spawn(min_party=2, max_party=2)),
    ("spawns.0.count", "brings no creature", spawn(count=0), spawn(count=0, per_hero=0.5)),
    ("spawns.0.count", "more than 50,000", spawn(count=50_000, per_hero=1), spawn(count=50_000)),
    ("spawns.0.until", "add `every`", spawn(until=3), spawn(until=3, every=1)),
    (
        "spawns.0.until",
        "before the first",
        spawn(round=4, until=3, every=1),
        spawn(round=3, until=3, every=1),
    ),
    ("encounters.0", "exactly one of the two", encounters({}), encounters({"area": "B"})),
    (
        "encounters.1.id",
        "two encounters are called",
        encounters(*[{"id": "x", "area": "B"}] * 2),
        encounters(*[{"area": "B"}] * 2),
    ),
    (
        "encounters.1.champion",
        "champion of two",
        orc() | encounters(*[{"champion": "orc"}] * 2),
        orc() | encounters({"champion": "orc"}),
    ),
    (
        "events.0.area",
        "an event on `round` has no `area`",
        event(area="B"),
        event(on="hero-enters", area="B"),
    ),
    (
        "events.0.hero.0",
        "no hero `an`",
        event(on="hero-enters", hero="an"),
        event(on="hero-enters", hero="ann"),
    ),
    ("events.0.ask", "has no answers", event(ask="Well?"), event(ask="Well?", choices={"label": "Yes"})),
    (
        "events.0.shut.0",
        "no link joins `A` and `C`",
        event(shut={"from": "A", "to": "C"}),
        event(shut={"from": "B", "to": "A"}),
    ),
    (
        "events.0.bring.0",
        "no particular area",
        orc() | event(bring={"creature": "orc"}),
        orc() | event(on="hero-enters", bring={"creature": "orc"}),
    ),
    ("goal", "asks for nothing", goal(), goal() | event(round=3, end="won")),
    ("goal.any.0", "asks for nothing", goal(any=[{}]), goal(any=[{"survive": 1}])),
    ("goal.reach", "no path leads from the heroes to `Z`", GATED, GATED | OPENING),
    ("goal.gather", "too far for 1 round", goal(gather="D", round_limit=1), goal(gather="C", round_limit=1)),
    (
        "goal.survive",
        "the round limit ends the game first",
        goal(survive=5, round_limit=4),
        goal(survive=5, round_limit=5),
    ),
    (
        "goal.defeat.0",
        "`orc-2` never arrives",
        orc() | goal(defeat="orc-2"),
        orc(count=2) | goal(defeat="orc-2"),
    ),
    (
        "goal.defeat.0",
        "is invulnerable",
        orc(traits="invulnerable") | goal(defeat="orc"),
        orc() | goal(defeat="orc"),
    ),
    (
        "goal.defeat",
        "where no hero can get",
        GATED | orc(area="Z") | goal(defeat="all"),
        GATED | OPENING | orc(area="Z") | goal(defeat="all"),
    ),
    ("goal.win.0", "no encounter `x`", goal(win="x"), encounters({"id": "x", "area": "B"}) | goal(win="x")),
    (
        "goal.win",
        "`orc` never arrives",
        {"creatures": {"orc": {}}} | encounters({"champion": "orc"}) | goal(win="all"),
        orc() | encounters({"champion": "orc"}) | goal(win="all"),
    ),
    ("goal.tasks", "all of none", goal(tasks="all"), task() | goal(tasks="all")),
    ("goal.tasks.0", "more rounds than the limit", task(kind="hold", amount=10), task(kind="hold", amount=9)),
    (
        "goal.tasks.0",
        "too few creatures",
        orc() | task(kind="lure", amount=2),
        orc(count=2) | task(kind="lure", amount=2),
    ),
    (
        "goal.flags.0",
        "nothing sets the flag `lit`; did you mean `lite`?",
        goal(flags="lit") | event(set="lite"),
        goal(flags="lit") | event(set="lit"),
    ),
]

WARNINGS = [
    ("areas.Y", "no hero can reach `Y` and 1 area linked to it", APART, {"paths": "ABYZ"}),
    ("areas.A.links.0", "links to itself", {"paths": "AAB"}, {"paths": "AB"}),
    ("creatures.orc", "is never used", {"creatures": {"orc": {}}}, orc()),
    ("items.salve", "is never used", SALVE, SALVE | event(give="salve")),
    (
        "improvements.mail",
        "is never used",
        {"improvements": {"mail": {}}},
        {"improvements": {"mail": {}}} | event(improve="mail"),
    ),
    ("tasks.job", "is never used", task() | goal(survive=1), task()),
    ("events.0.when.0", "read and never set", event(when="lit"), event(when="lit", set="lit")),
    (
        "spawns.0.round",
        "never comes",
        spawn(round=4) | goal(survive=3, round_limit=3),
        spawn(round=3) | goal(survive=3, round_limit=3),
    ),
    ("goal.defeat", "met at once", goal(defeat="all"), orc() | goal(defeat="all")),
    (
        "goal.any.0.survive",
        "cannot be reached",
        goal(any=[{"survive": 9}, {"reach": "B"}], round_limit=3),
        goal(any=[{"survive": 3}, {"reach": "B"}], round_limit=3),
    ),
]


def problems(keys, shared=None):
    return list(scenario_problems(scenario(**keys), shared))


def check(place, message, faulty, mended, warning):
    (problem,) = [problem for problem in problems(faulty) if warning or not problem.warning]
    assert (".".join(map(str, problem.path)), problem.warning) == (place, warning)
    assert message in problem.message
    assert problems(mended) == []


@pytest.mark.parametrize(("place", "message", "faulty", "mended"), ERRORS, ids=[row[1] for row in ERRORS])
def test_error(place, message, faulty, mended):
    check(place, message, faulty, mended, warning=False)


@pytest.mark.parametrize(("place", "message", "faulty", "mended"), WARNINGS, ids=[row[1] for row in WARNINGS])
def test_warning(place, message, faulty, mended):
    check(place, message, faulty, mended, warning=True)


def test_a_map_without_creatures_is_legal():
    assert problems(goal(reach="E")) == []


def test_a_goal_whose_every_alternative_is_impossible_is_an_error():
    found = problems(goal(any=[{"survive": 9}, {"reach": "E"}], round_limit=1))
    assert [problem.warning for problem in found] == [False, False]


def test_what_a_campaign_lends_earns_no_warning():
    keys = SALVE | {"creatures": {"orc": {}}} | event(when="oath")
    assert problems(keys, Shared(flags=["oath"], creatures=["orc"], items=["salve"])) == []
