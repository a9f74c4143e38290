"""Ideas that no recipe shows, each written the natural way. The map is the line A-B-C-D-E."""

from tests.board.positions import FAILS, creature_areas, creature_health, hero, position
from tests.cookbook.recipes import rounds, run
from tests.harness import option_ids


def on(trigger, *effects, **keys):
    return {"events": [{"on": trigger, "effects": list(effects), **keys}]}


def ground(areas, **terrain):
    return {"terrains": {"odd": terrain}, "areas": {area: {"terrain": "odd"} for area in areas}}


def test_ice_slides_a_figure_to_its_far_side():
    game = position(**ground("BCD", **on("enters", {"do": "push", "from": "origin"})))
    assert hero(run(game, "move:ann:B"))["area"] == "E"


def test_a_current_carries_a_figure_one_area_each_round():
    flow = {"do": "pull", "to": {"terrain": "odd"}, "from": {"area": "E"}}
    game = position({"ann": "B"}, **ground("BCD"), **on("round-end", flow, repeat=True))
    assert [hero(rounds(game))["area"] for _ in range(4)] == list("CDEE")


def test_a_skeleton_rises_where_it_fell():
    skeleton = {
        "area": "B",
        **on("defeated", {"do": "add-status", "status": "bones", "rounds": 2, "to": "here"}),
    }
    bones = on("expires", {"do": "bring", "creature": "skeleton"})
    game = run(
        position({"ann": "A"}, {"skeleton": skeleton}, statuses={"bones": bones}), "strike:ann:skeleton-1 |"
    )
    assert creature_areas(game) == {}
    assert creature_areas(rounds(game)) == {"skeleton-2": "B"}


def test_powder_kegs_set_each_other_off():
    keg = on("defeated", {"do": "damage", "to": {"within": 1}})
    spawns = [{"creature": "keg", "area": area} for area in "BCE"]
    game = run(position({"ann": "A"}, {"keg": keg}, spawns=spawns), "strike:ann:keg-1")
    assert (creature_areas(game), hero(game)["health"]) == ({"keg-3": "E"}, 8)


def test_a_hero_lays_a_snare_that_catches_one_creature():
    snare = on("creature-enters", {"do": "damage"}, {"do": "remove-status", "status": "snared", "to": "here"})
    lay = {"aim": {"areas": "all", "within": 1}, "effects": [{"do": "add-status", "status": "snared"}]}
    party, rats = {"ann": {"area": "A", "abilities": ["lay"]}}, {"rat": {"area": "C", "count": 2}}
    game = position(party, rats, statuses={"snared": snare}, abilities={"lay": lay})
    assert creature_areas(run(game, "ability:ann:lay:B |")) == {"rat-2": "B"}


def test_a_vampire_heals_when_it_hits():
    bat = {"area": "A", "health": 3, **on("hits", {"do": "heal", "to": "self"})}
    assert creature_health(
        run(position({"ann": "A"}, {"bat": bat}, rolls=[FAILS]), "strike:ann:bat-1 |")
    ) == {"bat-1": 3}


def test_a_bodyguard_takes_the_blow():
    shield = on(
        "about-to-be-hurt",
        {"do": "cancel"},
        {"do": "damage", "to": "self"},
        who={"kind": "king", "within": 0},
    )
    game = position({"ann": "A"}, {"king": "B", "guard": {"area": "B", "health": 2, **shield}})
    assert creature_health(run(game, "strike:ann:king-1")) == {"king-1": 1, "guard-1": 1}


def test_a_boulder_rolls_over_whoever_is_in_its_way():
    crush = on("enters", {"do": "damage", "amount": 3, "to": "here"})
    boulder = {"area": "E", "traits": ["invulnerable"], "mind": "roll", "route": ["A"], "speed": 2, **crush}
    game = position(
        {"ann": "B"},
        {"boulder": boulder, "rat": {"area": "D", "speed": 0}},
        minds={"roll": {"rules": [{"do": "patrol"}]}},
    )
    assert (creature_areas(rounds(game, 2)), hero(game)["health"]) == ({"boulder-1": "A"}, 6)


def test_a_forge_makes_one_item_of_two():
    forge = {
        "if": {"pack": ["ore", "coal"]},
        "effects": [{"do": "take", "item": ["ore", "coal"]}, {"do": "give", "item": "axe"}],
    }
    keys = {
        "abilities": {"forge": forge},
        "items": {"ore": {}, "coal": {}, "axe": {}},
        **ground("B", abilities=["forge"]),
    }
    game = position({"ann": {"area": "A", "items": ["ore", "coal"]}}, **keys)
    assert "ability:ann:forge" not in option_ids(game)
    assert run(game, "move:ann:B ability:ann:forge").pack == ("axe",)


def test_a_lich_cannot_be_hurt_while_its_urn_stands():
    lich = {"area": "B", "modifiers": [{"if": {"count": {"kind": "urn"}}, "forbid": ["hurt"]}]}
    game = position({"ann": "A"}, {"lich": lich, "urn": "B"})
    assert "strike:ann:lich-1" not in option_ids(game)
    assert creature_areas(run(game, "strike:ann:urn-1 strike:ann:lich-1")) == {}
