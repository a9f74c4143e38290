"""A11 to A27 and A30, with the worked examples."""

from dataclasses import replace

import pytest

from campaign.duels.arena.spec.cards import Creature
from tests.duels.arena.positions import (
    at,
    attack,
    card_set,
    field,
    fight_out,
    lives,
    own,
    position,
    seat,
    standing,
    strengths,
)
from tests.harness import option_ids, play

MINE, THEIRS = "play:up:1:own", "play:up:1:enemy"


def armed(attacker, defender, ann=4, bob=4):
    return attack(attacker, defender, ann=seat(hand="up " * ann), bob=seat(hand="up " * bob))


def exchange(attacker, defender, **cards):
    """Bob has skipped twice, and Ann has played one card in between."""
    return play(armed(attacker, defender, **cards), "skip", MINE, "skip")


def engaged(game):
    return any(event.type == "engaged" for event in game.log)


def test_a11_the_defender_plays_flips_or_skips():
    game = armed("e500", "e500")
    assert (game.decider, option_ids(game)) == (1, [MINE, THEIRS, "flip", "skip"])


def test_a11_the_defender_may_play_on_a_field_that_is_already_flipped():
    game = play(position(field(bob="e500", flipped=True), bob=seat(hand="up")), "place:t300:1")
    assert (at(game), option_ids(game)) == (("defence", 1), [MINE, THEIRS, "skip"])


def test_a12_the_attacker_plays_flips_or_engages_at_once():
    game = play(armed("e500", "e400"), "skip")
    assert (game.decider, option_ids(game)) == (0, [MINE, THEIRS, "flip", "engage"])
    assert engaged(play(game, "engage"))


def test_a13_the_defender_flips_or_skips():
    game = play(armed("e500", "e500"), "skip", MINE)
    assert (game.decider, option_ids(game)) == (1, ["flip", "skip"])


def test_a14_the_seats_alternate_from_the_defender_up_to_six_actions_in_all():
    game, order = play(armed("e500", "e500"), MINE, MINE, "skip"), []
    while not engaged(game):
        order.append(game.decider)
        play(game, MINE)
    assert order == [1, 0, 1, 0]


def test_a14_a_seat_with_no_card_is_skipped_and_two_such_engage():
    game = exchange("e500", "e500", ann=3, bob=0)
    assert at(game) == at(play(game, MINE)) == ("exchange", 0)
    assert engaged(play(game, MINE))


def test_a14_only_two_passes_in_a_row_engage():
    game = play(exchange("e500", "e500"), "pass", MINE, "pass")
    assert not engaged(game)
    assert engaged(play(game, "pass"))


def test_a14_a_pass_against_an_empty_hand_engages():
    assert engaged(play(exchange("e500", "e500", bob=0), "pass"))


def test_a14_a_pass_does_not_count_in_the_next_combat():
    game = play(exchange("e500", "e500"), "pass", "pass", "place:t300:2", "end", "place:t300:2")
    assert at(play(game, "skip", "play:up:2:own", "pass")) == ("exchange", 0)


def test_a14_it_is_too_late_to_flip():
    assert option_ids(exchange("e500", "e500")) == [MINE, THEIRS, "pass"]


def test_a14_the_seat_that_began_weaker_may_engage_on_its_turn_and_before_the_others():
    game = exchange("e450", "e500")
    assert strengths(game) == (550, 500)
    assert (game.decider, option_ids(game)) == (0, ["engage", "wait"])
    assert "engage" not in option_ids(play(game, "wait"))
    assert "engage" in option_ids(play(game, MINE))
    assert at(play(game, MINE)) == ("call", 0)
    assert engaged(play(game, "engage"))


def test_a14_of_equal_sides_neither_may_call():
    game = exchange("e500", "e500")
    assert at(game) == ("exchange", 1)
    assert "engage" not in option_ids(game) + option_ids(play(game, MINE))


@pytest.mark.parametrize(
    ("faces", "after"),
    [
        ((2, 5, 6), (1450, 1500)),
        ((2, 5, 5), (1500, 1450)),
        ((6, 6, 6), (1500, 1450)),
        ((5, 2, 6), (1500, 1350)),
    ],
    ids=["the weaker side's critical hit", "no critical hit", "equal rolls", "the stronger side's"],
)
def test_a15_the_higher_roll_rolls_again_and_a_six_takes_200(faces, after):
    assert lives(fight_out(attack("e600", "e500"), *faces)) == after


def test_a15_strength_is_never_below_0():
    game = attack("e500", "e300+great-flood")
    assert strengths(game) == (500, 0)
    assert lives(fight_out(game, 2, 1, 6)) == (1500, 1250)


@pytest.mark.parametrize("owner", [0, 1])
def test_a16_the_winner_captures_and_goes_home_and_the_loser_is_destroyed(owner):
    game = fight_out(attack("e600", "e500", field(), on="hush", owner=owner))
    ann, bob = game.view(-1)["seats"]
    assert (ann["captured"], ann["known_reserve"], ann["reserve_count"]) == (["hush"], ["e600"], 12)
    assert (bob["destroyed"], bob["life"]) == (["e500"], 1450)
    assert [spot["number"] for spot in game.view(0)["fields"]] == [2]


def test_a16_halves_round_down():
    odd = Creature(name="Odd", affinity="elemental", strength=601)
    cards = replace(card_set(), creatures=card_set().creatures | {"odd": odd})
    assert lives(fight_out(attack("odd", "e500", cards=cards))) == (1500, 1450)
    assert lives(fight_out(attack("e500", "odd", cards=cards))) == (1450, 1500)


def test_a16_a_tie_destroys_both_and_leaves_the_field():
    game = fight_out(attack("e500", "e500"))
    assert (standing(game), lives(game)) == ([[]], (1500, 1500))
    assert own(game, 0, "destroyed") == own(game, 1, "destroyed") == ["e500"]


@pytest.mark.parametrize(("attacker", "after"), [("e600", (1300, 1350)), ("e500", (1300, 1400))])
def test_a17_each_seat_deals_100_for_each_field_captured_before(attacker, after):
    game = attack(attacker, "e500", ann=seat(captured="plain"), bob=seat(captured="plain plain"))
    assert lives(fight_out(game)) == after


def test_a18_a_seat_can_win_the_duel_by_a_combat_that_it_loses():
    game = fight_out(attack("e400", "e600", ann=seat(captured="plain plain"), bob=seat(life=200)))
    assert (lives(game), game.outcome.winners, game.outcome.ending) == ((1400, 0), (0,), "life")


@pytest.mark.parametrize(("life", "winners"), [(40, (1,)), (50, ()), (60, (0,))])
def test_a18_when_both_fall_the_one_less_far_below_wins(life, winners):
    game = attack("e500", "e500", ann=seat(life=life, captured="plain"), bob=seat(life=50, captured="plain"))
    assert fight_out(game).outcome.winners == winners


@pytest.mark.parametrize(("life", "winners"), [(1500, (1,)), (100, ())])
def test_a18_exactly_0_is_enough_to_fall(life, winners):
    game = attack("e500", "e500", ann=seat(life=100, captured="plain"), bob=seat(life=life, captured="plain"))
    assert fight_out(game).outcome.winners == winners


@pytest.mark.parametrize(("better", "worse"), ["ea", "at", "te"])
def test_a19_a_creature_that_faces_its_better_loses_100(better, worse):
    game = attack(f"{better}500", f"{worse}550")
    assert strengths(game) == (500, 450)
    assert lives(fight_out(game)) == (1500, 1475)
    assert strengths(attack(f"{worse}550", f"{better}500")) == (450, 500)


def test_a19_it_loses_100_once_however_many_face_it():
    assert strengths(attack("a700", "e300 e300")) == (600, 600)


def test_a20_a_boost_takes_three_of_a_kind_and_ends_with_them():
    assert strengths(attack("a400", "a400", field(ann="a300"), field(ann="e300"))) == (400, 400)
    game = attack("a400", "a400", field(ann="a300"), field(ann="a300"), bob=seat(hand="undertow"))
    assert own(game, 0, "boosts") == ["arcane"]
    assert strengths(play(game, "play:undertow:2:enemy")) == (400, 400)


@pytest.mark.parametrize(("affinity", "boost"), [("a", 200), ("e", 100), ("t", 100)])
@pytest.mark.parametrize("others", [2, 3])
def test_a20_three_or_more_boost_their_own_seat_and_two_do_not(affinity, boost, others):
    cube = f"{affinity}400"
    game = attack(cube, cube, field(bob=cube), *[field(ann=cube)] * others)
    assert strengths(game) == (400 + boost, 400)


@pytest.mark.parametrize(("cube", "strength"), [("a400", 600), ("t400", 500)])
def test_a21_the_arcane_boost_gives_100_and_200_to_an_arcane_creature(cube, strength):
    assert strengths(attack(cube, cube, *[field(ann="a300")] * 3)) == (strength, 400)


def test_a21_every_creature_of_the_side_gains():
    assert strengths(attack("a400", "a300 a300", field(bob="a300"))) == (400, 2 * (300 + 200))


def test_a22_the_elemental_boost_gives_50_for_each_creature_on_the_field():
    assert strengths(attack("e400", "e300 e300", *[field(ann="e300")] * 2)) == (550, 600)


def test_a22_three_elementals_can_sweep_away_a_larger_force():
    mine = [field(ann=cube) for cube in ("e300", "e350", "e400", "e450")]
    even = position(*mine, *[field(bob="a500")] * 4, ann=seat(hand="up"), step="action")
    assert not [each for each in option_ids(even) if each.startswith("sacrifice")]
    game = position(*mine, *[field(bob="a500")] * 5, step="action")
    assert len(option_ids(game)) == 5
    play(game, "sacrifice:1:own,2:own,4:own")
    assert [cubes for cubes in standing(game) if cubes] == [["e400"]]
    assert own(game, 1, "destroyed") == ["a500"] * 5


@pytest.mark.parametrize(("enemies", "offered"), [(4, []), (5, ["sacrifice:1:own,2:own,3:own"])])
def test_a22_every_creature_counts_but_only_elementals_are_sacrificed(enemies, offered):
    mine = [field(ann=cube) for cube in ("e300", "e350", "e400", "t300")]
    game = position(*mine, *[field(bob="a500")] * enemies, ann=seat(hand="ague"), step="action")
    assert [each for each in option_ids(game) if each.startswith("sacrifice")] == offered


def test_a23_the_technological_boost_gives_100_and_cancels_a19():
    assert strengths(attack("t400", "a400", *[field(ann="t300")] * 2)) == (500, 400)


def test_a23_no_other_boost_cancels_a19():
    assert strengths(attack("a400", "e400", *[field(ann="a300")] * 2)) == (400 + 200 - 100, 400)


def test_a24_a_minefield_destroys_both_with_no_combat_and_only_once():
    game = attack("e700", "e300", on="minefield", ann=seat(captured="plain"))
    assert (standing(game), lives(game), engaged(game)) == ([[]], (1500, 1500), False)
    assert (own(game, 0, "destroyed"), own(game, 1, "destroyed")) == (["e700"], ["e300"])
    play(game, "place:t300:1", "end", "place:t300:1")
    assert strengths(game) == (300, 300)


def test_a24_the_first_creature_on_a_minefield_is_safe():
    game = play(position(field("minefield")), "place:t300:1")
    assert (standing(game), game.view(0)["fields"][0]["flipped"]) == ([["t300"]], False)


def test_a25_an_honorable_duel_levels_strength_and_ends_actions_but_not_later_ones():
    game = attack("tide-mare", "a300+up+hagstone", on="honorable-duel", ann=seat(hand="up up"))
    assert strengths(play(game, "flip")) == (500, 400)
    assert strengths(play(game.copy(), THEIRS)) == (500, 500)
    assert lives(fight_out(game, 1, 2, 6)) == (1450, 1500)


def test_a25_boosts_still_count():
    game = attack("a400", "a700", *[field(ann="a300")] * 2, on="honorable-duel")
    assert strengths(play(game, "flip")) == (700, 500)


def test_a26_each_seat_may_invite_a_friend_defender_first_and_a_pair_gains_100():
    game = play(attack("a300", "a700", on="invite-a-friend", ann=seat(reserve="a400")), "flip")
    assert (game.decider, option_ids(game)) == (1, ["place:t300:1", "skip"])
    assert strengths(play(game, "skip", "place:a400:1")) == (800, 700)
    assert at(game) == ("attack", 0)


def test_a26_a_mixed_pair_gains_nothing():
    game = play(attack("t400", "t700", on="invite-a-friend", ann=seat(reserve="a400")), "flip", "skip")
    assert strengths(play(game, "place:a400:1")) == (800, 600)


def test_a27_valuable_land_deals_200_even_if_it_was_never_flipped():
    assert own(fight_out(attack("e600", "e500", on="valuable-land")), 0, "toll") == 200
    assert lives(fight_out(attack("e500", "e500", ann=seat(captured="valuable-land")))) == (1500, 1300)


def test_a30_a_combat_that_loses_a_side_ends_with_no_damage_or_capture():
    game = attack("e500", "e400+up", ann=seat(captured="plain"), bob=seat(hand="undertow"))
    play(game, "play:undertow:1:enemy")
    assert (lives(game), own(game, 1, "captured"), game.view(0)["combat"]) == ((1500, 1500), [], None)
    assert game.view(0)["fields"][0]["strength"] == [None, 400]
