"""A1 to A10, and the edge cases of a turn."""

from dataclasses import replace

import pytest

from campaign.core.options import Refused
from campaign.duels.arena.duel import DUEL
from campaign.duels.arena.spec.cards import Action, ArenaRules, Effect
from tests.duels.arena.positions import (
    LoadedDice,
    at,
    attack,
    card_set,
    field,
    fight_out,
    new_duel,
    own,
    position,
    seat,
    standing,
    strengths,
    take_first,
)
from tests.harness import option_ids, play


def problems(cubes=12, fields=3, actions=0):
    return DUEL.loadout_problems(card_set(), ["e500"] * cubes + ["plain"] * fields + ["up"] * actions)


def bobs_turn(bob, *fields, **more):
    """Ann ends her turn, so that Bob draws."""
    game = position(field(ann="e500"), *fields, ann=seat(hand="up"), bob=bob, step="action", **more)
    return play(game, "end")


def test_a1_a_seat_brings_up_to_20_fields_and_40_actions():
    assert problems(fields=20, actions=40) == []
    assert "at most 20 fields" in problems(fields=21)[0]
    assert "at most 40 actions" in problems(actions=41)[0]


@pytest.mark.parametrize(("variant", "left"), [("standard", [10, 11]), ("shared-deck", [21, 21])])
def test_a1_only_in_the_variant_does_one_seats_draw_shorten_the_others_stack(variant, left):
    game = take_first(new_duel(variant=variant, first=0), 4)
    assert [side["field_stack"] for side in game.view(0)["seats"]] == left


def test_a2_a_seat_starts_with_12_hidden_cubes_1500_life_and_3_actions():
    mine, theirs = new_duel().view(0)["seats"]
    assert (len(mine["reserve"]), mine["life"], len(mine["hand"])) == (12, 1500, 3)
    assert (theirs["reserve"], theirs["hand"], theirs["reserve_count"]) == (None, None, 12)
    assert problems(cubes=11)
    assert problems(cubes=13)


def test_a2_content_sets_the_numbers_of_the_house_rules():
    game = new_duel(cards=replace(card_set(), rules=ArenaRules(life=900, opening_actions=5)))
    assert (own(game, 0, "life"), own(game, 0, "hand_count")) == (900, 5)


def test_a3_only_its_owner_knows_a_face_down_field():
    game = position(field("reed-bed", owner=1))
    assert [game.view(viewer)["fields"][0]["card"] for viewer in (0, 1, -1)] == [None, "reed-bed", None]


def test_a3_a_field_is_laid_face_down():
    game = play(bobs_turn(seat(), field_stack="hush"), "lay:hush")
    assert [game.view(viewer)["fields"][1]["card"] for viewer in (0, 1)] == [None, "hush"]


def test_a3_a_field_does_nothing_until_it_is_flipped():
    assert strengths(attack("e500", "e400", on="reed-bed")) == (500, 400)
    assert "play:up:1:own" in option_ids(attack("e500", "e400", on="hush", bob=seat(hand="up")))


@pytest.mark.parametrize("answers", [["flip"], ["skip", "flip"]])
def test_a3_either_seat_flips_a_field_once_for_both(answers):
    game = play(attack("e500", "e400", on="reed-bed", ann=seat(hand="up"), bob=seat(hand="up")), *answers)
    assert strengths(game) == (700, 600)
    assert "flip" not in option_ids(game)


def test_a3_a_condition_binds_only_the_seat_that_laid_the_field():
    game = attack("e500", "e400", on="breach", owner=1)
    with pytest.raises(Refused, match="only if your creature is attacking"):
        play(game, "flip")
    assert "flip" in option_ids(attack("e500", "e400", on="breach", owner=0))
    assert "flip" in option_ids(play(attack("e500", "e400", on="breach", owner=0), "skip"))


@pytest.mark.parametrize(("card", "turn"), [("spring-tide", 5), ("all-souls", 8)])
def test_a4_a_tier_opens_for_either_seat_on_one_counter(card, turn):
    def may_play(on_turn):
        game = attack("e500", "e500", ann=seat(hand=card), bob=seat(hand=card), turn=on_turn)
        return [f"play:{card}:1:own" in ids for ids in (option_ids(game), option_ids(play(game, "skip")))]

    assert may_play(turn - 1) == [False, False]
    assert may_play(turn) == [True, True]


def test_a4_bronze_is_open_from_turn_1_and_a_played_card_is_discarded():
    game = play(
        position(field(ann="e500 e400"), ann=seat(hand="up up"), step="action", turn=1), "play:up:1:own-2"
    )
    assert (own(game, 0, "hand"), own(game, 0, "discards")) == (["up"], ["up"])
    assert [cube["actions"] for cube in game.view(0)["fields"][0]["cubes"]] == [[], ["up"]]


def test_a4_some_actions_need_a_creature_in_the_arena():
    game = position(field(ann="e500"), ann=seat(hand="elver-run", reserve="eel-mother"), step="action")
    with pytest.raises(Refused, match="needs Eel Mother"):
        play(game, "play:elver-run:1:own")
    game = position(field(ann="e500"), field(bob="eel-mother"), ann=seat(hand="elver-run"), step="action")
    assert "play:elver-run:1:own" in option_ids(game)


@pytest.mark.parametrize(
    "then", [Effect(do="gain", amount=100), Effect(do="destroy")], ids=["lasting", "at once"]
)
def test_a4_an_action_whose_target_has_left_does_not_pass_to_its_twin(then):
    errand = Action(name="Errand", effects=(Effect(do="recall"), then))
    cards = replace(card_set(), actions=card_set().actions | {"errand": errand})
    game = position(field(ann="e500 e500"), ann=seat(hand="errand up"), step="action", cards=cards)
    play(game, "play:errand:1:own")
    assert [(cube["card"], cube["actions"]) for cube in game.view(0)["fields"][0]["cubes"]] == [("e500", [])]


def test_a4_an_effect_lasts_to_the_end_of_its_targets_next_combat():
    game = position(field(ann="e500"), field(), ann=seat(hand="up"), bob=seat(reserve="e550"), step="action")
    play(game, "play:up:1:own", "place:e550:1")
    assert strengths(game) == (600, 550)
    play(fight_out(game), "place:e500:2")
    assert game.view(0)["fields"][0]["strength"] == [500, None]


def test_a5_one_of_three_fields_is_laid_and_two_go_under_the_stack():
    game = new_duel()
    drawn = own(game, 0, "field_hand")
    play(game, f"lay:{drawn[0]}")
    assert len(drawn) == 3
    assert game.to_data()["stacks"][0]["fields"][:2] == drawn[1:]
    assert (own(game, 0, "field_hand"), game.view(0)["fields"][0]["card"]) == ([], drawn[0])


def test_a5_the_cubes_are_shown_together_on_the_opponents_fields():
    game = play(take_first(new_duel(), 2), "place:peat-giant:2")
    assert standing(game) == [[], []]
    assert "Peat Giant" not in str([event.seen_by(1) for event in game.log])
    assert game.view(1)["seats"][0]["reserve_count"] == 12
    assert standing(play(game, "place:marsh-king:1")) == [["marsh-king"], ["peat-giant"]]


@pytest.mark.parametrize(("answer", "first"), [("go-first", 1), ("go-second", 0)])
def test_a6_the_higher_roll_chooses_who_starts_after_any_ties(answer, first):
    game = take_first(new_duel(), 3)
    game.rng = LoadedDice(4, 4, 2, 5)
    assert at(take_first(game)) == ("who-starts", 1)
    assert at(play(game, answer)) == ("field", first)
    assert DUEL.first_seat(game) == first


def test_a6_a_tie_gives_the_choice_to_nobody():
    game = take_first(new_duel(), 3)
    game.rng = LoadedDice(4, 4, 3, 3, 5, 2)
    assert at(take_first(game)) == ("who-starts", 0)


def test_a7_the_first_turn_has_its_draw_too():
    game = take_first(new_duel(first=0), 4)
    assert (game.turn, own(game, 0, "hand_count"), own(game, 1, "hand_count")) == (1, 4, 3)


def test_a7_a8_a_turn_begins_with_one_action_and_one_field():
    game = bobs_turn(seat(), stack="up ague", field_stack="plain hush")
    assert (own(game, 1, "hand"), own(game, 1, "field_hand")) == (["ague"], ["hush"])
    assert option_ids(game) == ["lay:hush", "keep"]


def test_a8_a_seat_may_keep_the_drawn_field_and_lay_another():
    game = play(bobs_turn(seat(fields="breach"), field_stack="hush"), "lay:breach")
    assert (own(game, 1, "field_hand"), at(game)) == (["hush"], ("summon", 1))


def test_a8_a_hand_holds_three_fields():
    game = play(bobs_turn(seat(fields="breach plain"), field_stack="hush"), "keep")
    assert own(game, 1, "field_hand") == ["breach", "plain", "hush"]


def test_a8_a_fourth_field_in_hand_pushes_out_the_oldest():
    game = play(bobs_turn(seat(fields="breach plain sea-wall"), field_stack="hush"), "keep")
    assert (own(game, 1, "field_hand"), own(game, 1, "discards")) == (
        ["plain", "sea-wall", "hush"],
        ["breach"],
    )


@pytest.mark.parametrize(
    ("answer", "step"), [("lay:hush", "second-cube"), ("lay:breach", "action"), ("keep", "action")]
)
def test_a9_only_laying_the_drawn_field_allows_a_second_cube(answer, step):
    game = play(bobs_turn(seat(fields="breach"), field(), field_stack="hush"), answer, "place:t300:2")
    assert at(game) == (step, 1)


def test_a9_a_seat_that_drew_no_field_gets_no_second_cube():
    game = play(bobs_turn(seat(fields="breach"), field()), "lay:breach", "place:t300:2")
    assert at(game) == ("action", 1)


def test_a9_the_second_cube_is_optional_and_is_not_left_to_the_next_turn():
    game = play(bobs_turn(seat(), field(), field_stack="hush"), "lay:hush", "place:t300:2", "skip")
    assert at(game) == ("action", 1)
    assert at(play(game, "end", "keep", "place:t300:3")) == ("action", 0)


def test_a9_a_seat_does_not_lose_for_want_of_a_second_cube():
    game = bobs_turn(seat(reserve="e400", filled=False), field(), field_stack="hush")
    play(game, "lay:hush", "place:e400:2")
    assert (game.outcome, at(game)) == (None, ("action", 1))


def test_a9_a_combat_is_settled_before_the_second_cube_and_there_is_no_third():
    game = play(bobs_turn(seat(), field(), field_stack="hush"), "lay:hush", "place:t300:1")
    assert (at(game), game.view(0)["combat"]["attacker"]) == (("defence", 0), 1)
    assert at(fight_out(game)) == ("second-cube", 1)
    assert at(play(game, "place:t300:2")) == ("action", 1)


def test_a9_a_cube_must_be_placed_and_not_beside_a_friend():
    game = position(field(ann="e500"), field())
    assert option_ids(game) == ["place:t300:2"]
    with pytest.raises(Refused, match="already have a creature there"):
        play(game, "place:t300:1")


def test_a9_a_seat_with_no_cube_to_place_loses():
    outcome = bobs_turn(seat(filled=False)).outcome
    assert (outcome.winners, outcome.ending) == ((0,), "no-cube")


def test_a10_three_actions_may_be_played_besides_those_of_a_combat():
    game = attack("e500", "e300", field(ann="e400"), ann=seat(hand="up up up up up"))
    fight_out(play(game, "skip", "play:up:1:own"))
    play(game, "play:up:2:own", "play:up:2:own")
    assert at(game) == ("action", 0)
    assert at(play(game, "play:up:2:own")) == ("summon", 1)
    assert own(game, 0, "hand") == ["up"]


def test_a10_each_turn_has_its_own_three_actions():
    game = position(field(ann="e500"), field(), ann=seat(hand="up up up"), step="action")
    play(game, *["play:up:1:own"] * 3, "place:t300:2")
    assert (at(game), game.view(1)["actions_played"]) == (("action", 1), 0)


def test_a10_a_sacrifice_still_to_be_made_allows_no_fourth_action():
    fields = [field(ann="e300")] * 3 + [field(bob="a500")] * 4
    game = play(position(*fields, ann=seat(hand="up " * 4), step="action"), *["play:up:1:own"] * 3)
    assert option_ids(game) == ["sacrifice:1:own,2:own,3:own", "end"]


def test_a28_discarded_actions_refill_the_stack_but_fields_do_not():
    game = position(field(ann="e500"), field(), ann=seat(hand="up"), step="action", stack="")
    game.sides[0].scrapped = (game.compiled.by_id["hush"],)
    play(game, "play:up:1:own", "place:t300:2")
    assert (own(game, 0, "hand"), own(game, 0, "discards"), own(game, 0, "field_hand")) == (
        ["up"],
        ["hush"],
        [],
    )


def test_a28_the_discards_are_shuffled():
    discards = ["ague", "eel-pie", "lantern", "sandbags", "hagstone", "rivets", "curfew"]
    game = position(field(ann="e500"), field(), ann=seat(hand="up"), step="action", stack="")
    game.sides[1].stacks.discards = tuple(game.compiled.by_id[card] for card in discards)
    refilled = play(game, "end").to_data()["stacks"][1]["actions"] + own(game, 1, "hand")
    assert sorted(refilled) == sorted(discards)
    assert refilled not in (discards, discards[::-1])


def test_a29_with_nowhere_to_place_a_field_must_be_laid():
    game = position(field(ann="e500"), ann=seat(fields="hush"), step="field")
    assert option_ids(game) == ["lay:hush"]
    with pytest.raises(Refused, match="must lay a field"):
        play(game, "keep")


def test_a29_with_no_field_in_hand_a_blank_one_is_laid():
    game = play(position(field(bob="e500"), ann=seat(hand="up"), step="action"), "end")
    assert game.view(0)["fields"][1]["card"] == "blank"
    assert option_ids(game) == ["place:t300:2"]


@pytest.mark.parametrize(("life", "winners"), [(1500, ()), (1450, (0,))])
def test_a31_after_200_turns_the_higher_life_wins(life, winners):
    assert bobs_turn(seat(life=life), turn=199).outcome is None
    outcome = bobs_turn(seat(life=life), turn=200).outcome
    assert (outcome.winners, outcome.ending) == (winners, "turn-limit")


def test_either_seat_may_concede_once():
    game = new_duel()
    game.concede(1)
    assert game.outcome.winners == (0,)
    with pytest.raises(Refused):
        game.concede(0)
