import pytest

from campaign.board.spec.script import Encounter
from campaign.board.spec.setup import MapSetup
from campaign.content.format.validate import Invalid, build
from campaign.core.game import Outcome
from campaign.core.registry import DUELS
from tests.board.positions import FAILS, creature_areas, hero, position, reported, turns
from tests.harness import option_ids, play
from tests.story.errand import answer, begin

PRIZE = {"give": "coin", "cards": ["ace"]}


def toll(heroes=None, duel="arena", **keys):
    encounter = {"id": "toll", "area": "B", "duel": duel, "opponent": "Gog", "win": PRIZE}
    return position(heroes, encounters=[encounter], items={"coin": {}}, **keys)


def lord(**keys):
    encounter = {"id": "lord", "champion": "lord", "duel": "arena"}
    return position({"ann": "A"}, {"lord": "B"}, encounters=[encounter], **keys)


def is_won(game):
    return bool(game.outcome and game.outcome.winners)


def test_an_encounter_can_name_every_duel_and_no_other():
    assert [build(Encounter, {"duel": name}).duel for name in DUELS] == list(DUELS)
    with pytest.raises(Invalid):
        build(Encounter, {"duel": "chess"})


def test_m16_an_encounter_starts_when_a_hero_first_enters_and_gives_its_stakes():
    game = play(toll(), "move:ann:B")
    assert (game.duel.id, game.duel.hero, game.actions()) == ("toll", "ann", [])
    assert reported(game, "encounter-started")[0]["stakes"] == [
        "A win gives coin and earns 1 card.",
        "A loss costs 3 health and the rest of the hero's actions.",
    ]


def test_m16_a_champion_moves_and_attacks_ignores_strikes_and_is_challenged_in_its_area():
    game = lord()
    assert not {"strike:ann:lord-1", "challenge:ann:lord"} & set(option_ids(game))
    assert turns(play(game, "end", "end")) == [("lord-1", "A"), ("lord-1", "ann")]
    play(game, "challenge:ann:lord").settle_duel(True)
    assert creature_areas(game) == {}


def test_m6_a_challenge_costs_one_action():
    game = play(toll({"ann": "B"}), "challenge:ann:toll")
    game.settle_duel(True)
    assert hero(game)["actions"] == 1


@pytest.mark.parametrize(("won", "flags"), [(True, {"paid"}), (False, {"owing"})])
def test_m16_a_win_and_a_loss_each_bring_what_the_encounter_says(won, flags):
    encounter = {"area": "B", "duel": "arena", "win": {"set": "paid"}, "loss": {"set": "owing"}}
    game = play(position(encounters=[encounter]), "move:ann:B")
    game.settle_duel(won)
    assert game.flags == flags


def test_m17_a_win_removes_the_encounter_and_pays_once():
    game = play(toll(), "move:ann:B")
    game.settle_duel(True)
    assert (hero(game)["actions"], game.view(0)["encounters"]) == (1, [])
    play(game, "move:ann:A", "end", "move:ann:B")
    assert (game.duel, game.pack, game.cards_won()) == (None, ("coin",), [("arena", "ace")])
    assert "challenge:ann:toll" not in option_ids(game)


def test_m17_a_loss_costs_three_health_and_the_actions_and_can_be_retried_in_a_later_round():
    game = play(toll({"ann": "A", "bob": "A"}), "move:ann:B")
    game.settle_duel(False)
    assert (hero(game)["health"], hero(game)["actions"], game.pack) == (6, 0, ())
    play(game, "move:bob:B")
    assert game.duel is None
    assert "challenge:bob:toll" not in option_ids(game)
    assert play(game, "end", "challenge:bob:toll").duel.hero == "bob"


def test_m17_a_drawn_duel_costs_as_much_as_a_lost_one():
    adventure = begin(chapter="inn")
    before = hero(adventure.match.game)["health"]
    answer(adventure, "move:ann:bar").match.game.outcome = Outcome((), "turn-limit", "A draw.")
    adventure.move_on()
    assert hero(adventure.match.game)["health"] == before - 3


def test_m17_a_lost_duel_can_down_the_last_hero():
    game = play(toll({"ann": {"area": "A", "health": 3}}), "move:ann:B")
    game.settle_duel(False)
    assert game.outcome.ending == "party-down"


@pytest.mark.parametrize(("duel", "offered"), [("card-battle", True), ("arena", False)])
def test_an_ally_can_take_a_seat_only_at_a_card_battle(duel, offered):
    assert ("challenge:ann:toll:bob" in option_ids(toll({"ann": "B", "bob": "B"}, duel))) == offered


def test_an_ally_shares_the_cost_of_a_loss():
    game = play(toll({"ann": "A", "bob": "B"}, "card-battle"), "move:ann:B")
    assert game.duel.ally == "bob"
    game.settle_duel(False)
    assert (hero(game, "bob")["health"], option_ids(game)) == (6, ["end"])


def test_a_map_can_start_at_an_encounter():
    game = toll(setup=MapSetup(encounter="toll"))
    assert (game.duel.id, hero(game)["area"]) == ("toll", "B")


def test_the_duel_in_the_goals_area_is_played_first():
    game = play(toll(goal={"reach": "B"}), "move:ann:B")
    assert game.outcome is None
    game.settle_duel(True)
    assert is_won(game)


def test_m18_one_hero_is_enough_to_reach_but_not_to_gather():
    heroes = {"ann": "A", "bob": "A"}
    assert is_won(play(position(heroes, goal={"reach": "B"}), "move:ann:B"))
    game = play(position(heroes, goal={"gather": "B"}), "move:ann:B")
    assert not game.outcome
    assert is_won(play(game, "move:bob:B"))


def test_m18_a_hero_who_is_downed_on_arriving_has_not_reached_the_goal():
    game = play(toll({"ann": {"area": "A", "health": 3}, "bob": "A"}, goal={"reach": "B"}), "move:ann:B")
    game.settle_duel(False)
    assert game.outcome is None
    assert is_won(play(game, "move:bob:B"))


def test_m18_defeat_all_waits_for_the_creatures_still_to_come():
    game = position({"ann": "A"}, {"orc": "A", "imp": {"area": "A", "round": 2}}, goal={"defeat": "all"})
    assert not play(game, "strike:ann:orc-1", "end").outcome
    assert is_won(play(game, "strike:ann:imp-1"))


@pytest.mark.parametrize(("wanted", "strikes"), [("orc", 2), ("orc-1", 1)])
def test_m18_defeat_names_a_kind_or_one_creature(wanted, strikes):
    game = position({"ann": "A"}, {"orc": {"area": "A", "count": 2}, "imp": "E"}, goal={"defeat": wanted})
    for number in range(strikes):
        assert not game.outcome
        play(game, f"strike:ann:orc-{number + 1}")
    assert is_won(game)


def test_m18_a_quarry_that_an_event_brings_has_to_be_drawn_out():
    waking = {"on": "hero-enters", "area": "B", "bring": {"creature": "boss"}}
    game = position({"ann": "A"}, {"boss": {}}, events=[waking], goal={"defeat": "boss"})
    assert is_won(play(game, "move:ann:B", "strike:ann:boss-1"))


def test_m18_win_encounters():
    game = play(toll(goal={"win": "toll"}), "move:ann:B")
    game.settle_duel(False)
    play(game, "end", "challenge:ann:toll").settle_duel(True)
    assert is_won(game)


def test_m18_survive_includes_the_last_enemy_phase():
    def last_stand(rolls):
        frail = {"ann": {"area": "A", "health": 1.5}}
        return play(
            position(frail, {"orc": "B"}, goal={"survive": 2, "round_limit": 2}, rolls=rolls), "end", "end"
        )

    assert is_won(last_stand([]))
    assert last_stand([FAILS]).outcome.ending == "party-down"


@pytest.mark.parametrize(("key", "won"), [("all", False), ("any", True)])
def test_m18_all_or_any_of_several(key, won):
    game = play(position(goal={key: [{"reach": "B"}, {"survive": 1}]}), "move:ann:B")
    assert is_won(game) == won
    assert won or is_won(play(game, "end"))


def test_m18_the_round_limit_loses_when_that_round_ends():
    game = play(position(goal={"reach": "E", "round_limit": 2}), "end")
    assert not game.outcome
    assert play(game, "end").outcome.ending == "round-limit"


def test_losing_a_protected_hero_or_a_guarded_area_loses():
    heroes = {"ann": {"area": "A", "health": 1}, "bob": "E"}
    game = position(heroes, {"orc": "A"}, goal={"survive": 5, "protect": "ann"}, rolls=[FAILS])
    assert play(game, "end").outcome.ending == "hero-lost"
    game = position({"ann": "A"}, {"orc": "C"}, goal={"survive": 5, "guard": "B"})
    assert play(game, "end").outcome.ending == "area-lost"


def test_work_takes_actions_and_grows_with_the_party():
    task = {"area": "A", "amount": 2, "per_hero": 1}
    game = position({"ann": "A", "bob": "A"}, tasks={"dig": task}, goal={"tasks": "all"})
    assert not play(game, "work:ann:dig", "work:bob:dig").outcome
    assert is_won(play(game, "work:ann:dig"))


def test_holding_counts_the_rounds_that_end_with_a_hero_there():
    game = position(tasks={"ford": {"kind": "hold", "area": "B", "amount": 2}}, goal={"tasks": "ford"})
    assert not play(game, "end", "move:ann:B", "end").outcome
    assert is_won(play(game, "end"))


def test_a_lure_catches_only_its_own_prey():
    pit = {"kind": "lure", "area": "B", "creatures": "ogre"}
    creatures = {"imp": "C", "ogre": {"area": "D", "traits": "invulnerable"}}
    game = play(position({"ann": "A"}, creatures, tasks={"pit": pit}, goal={"defeat": "ogre"}), "end", "end")
    assert (is_won(game), creature_areas(game)) == (True, {"imp-1": "A"})


def test_a_task_waits_for_its_flag():
    game = position(tasks={"dig": {"area": "A", "when": "spade"}}, events=[{"round": 2, "set": "spade"}])
    assert "work:ann:dig" not in option_ids(game)
    assert "work:ann:dig" in option_ids(play(game, "end"))


def test_conceding_loses():
    game = position()
    game.concede(1)
    assert (game.outcome.winners, game.outcome.ending, game.actions()) == ((), "conceded", [])
