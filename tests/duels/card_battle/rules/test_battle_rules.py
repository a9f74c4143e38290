from collections import Counter

import pytest

from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle.positions import (
    CARDS,
    SHIPPED,
    at,
    attack,
    cards_with,
    hand,
    health,
    ids,
    lineup,
    moves,
    new_game,
    side,
    table,
)
from tests.harness import option_ids, play


def kinds(game, cards):
    faces = DUEL.faces(game.compiled.card_set)
    return Counter(faces[card].kind for card in cards)


def test_c1_the_fifth_defeat_wins_at_once():
    game = attack(table(side("striker", victories=4), side("gnat", "wall", "wall")), "+1")
    assert (game.outcome.winners, game.outcome.ending) == ((0,), "victories")


def test_c1_the_fourth_defeat_does_not_win():
    game = attack(table(side("striker", victories=3), side("gnat", "wall")), "+1")
    assert (game.outcome, len(game.seats[0].pile)) == (None, 4)


def test_c2_all_seats_draw_from_one_deck_and_hands_have_no_limit():
    game = table(side("wall", hand="gnat " * 30), side("wall"), deck="striker oilskin")
    attack(attack(game, "miss"), "miss", source="1.guard", target="0.guard")
    assert (hand(game, 1), len(hand(game, 0)), hand(game, 0)[-1]) == (["striker"], 31, "oilskin")


def test_c2_a_view_counts_the_other_hands_and_names_only_its_own():
    game = table(side("wall", hand="oilskin"), side("wall", hand="sloe-gin eel-pie"))
    view = game.view(0)
    assert ([card["id"] for card in view["hand"]], view["seats"][1]["hand_size"]) == (["oilskin"], 2)
    assert "Sloe Gin" not in str(view)
    assert "Oilskin" not in str(game.view(ONLOOKER))


def test_c3_every_hand_has_seven_cards_with_two_creatures_or_more():
    for seed in range(60):
        game = new_game(4, seed)
        for seat in range(4):
            assert len(hand(game, seat)) == 7
            assert kinds(game, hand(game, seat))["creature"] >= 2


def test_c3_two_creatures_are_enough_and_a_hand_that_goes_back_loses_no_card():
    games = [new_game(4, seed) for seed in range(20)]
    assert min(kinds(game, hand(game, seat))["creature"] for game in games for seat in range(4)) == 2
    assert {len(game.deck) for game in games} == {len(games[0].compiled.deck("standard")) - 4 * 7}


def test_c4_each_seat_picks_a_guard_and_a_rear_and_the_picks_are_shown_together():
    game = new_game(first=0)
    first = option_ids(game)[0]
    unpicked = game.view(1)
    game.log.clear()
    play(game, first)
    assert (game.view(1), game.log) == (unpicked, [])
    second = option_ids(game)[-1]
    play(game, second)
    for seat, picked in enumerate((first, second)):
        assert lineup(game, seat) == [*picked.removeprefix("open:").split("+"), None]


def test_c4_one_card_cannot_be_both_guard_and_rear():
    pairs = [option.removeprefix("open:").split("+") for option in option_ids(new_game())]
    assert pairs
    assert all(guard != rear for guard, rear in pairs)


def test_c4_two_copies_can_be_guard_and_rear_and_both_leave_the_hand():
    game = play(new_game(cards=CARDS, loadouts=[(), ("wall", "wall")], first=1), "open:wall+wall")
    play(game, option_ids(game)[0])
    assert lineup(game, 1) == ["wall", "wall", None]
    assert "wall" not in hand(game, 1)


def test_c5_turns_go_round_the_table():
    game, order = table(side("wall"), side("wall"), side("wall")), []
    for _ in range(4):
        order.append(game.active)
        attack(game, "miss", source=f"{game.active}.guard", target=f"{(game.active + 1) % 3}.guard")
    assert order == [0, 1, 2, 0]


def test_c5_the_first_seat_is_drawn_by_lot_unless_it_is_named():
    assert {DUEL.first_seat(new_game(3, seed)) for seed in range(20)} == {0, 1, 2}
    game = new_game(3, first=2)
    while not game.turn:
        game.apply(game.actions()[0])
    assert game.active == 2


def test_c6_a_turn_begins_with_one_draw_and_ends_with_the_attack():
    game = attack(table(side("wall", hand="oilskin"), side("wall"), deck="striker wall"), "miss")
    assert (game.decider, hand(game, 1), hand(game, 0)) == (1, ["striker"], ["oilskin"])


def test_c6_the_first_turn_has_its_draw_too():
    game = new_game(first=0)
    while not game.turn:
        game.apply(game.actions()[0])
    assert (len(hand(game, 0)), len(hand(game, 1))) == (7 - 2 + 1, 7 - 2)


def test_c6_the_main_phase_is_over_once_the_seat_has_attacked():
    game = play(table(side("eel-twins", "wall", hand="gnat oilskin"), side("wall")), "power:0.guard")
    assert option_ids(attack(game, "miss")) == ["attack:0.guard@1.guard", "attack:0.left@1.guard"]


STEPS = ["play:gnat", "play:market-day", "play:oilskin@0.guard", "power:0.guard", "guard:0.left"]


@pytest.mark.parametrize("steps", [STEPS, STEPS[::-1]])
def test_c7_the_five_steps_come_in_any_order_and_each_only_once(steps):
    game = table(side("wall", "striker", hand="gnat market-day oilskin " * 2), side("wall"))
    assert moves(game, "attack"), "the steps are optional"
    play(game, *steps)
    assert option_ids(game) == moves(game, "attack")


def test_c7_a_new_turn_brings_each_step_once():
    game = table(side("wall"), side("wall", "striker", hand="gnat market-day oilskin " * 2))
    play(attack(game, "miss"), *(step.replace("0.", "1.") for step in STEPS))
    assert (game.active, option_ids(game)) == (1, moves(game, "attack"))


def test_c7_the_creature_step_is_once_even_with_an_open_spot():
    assert not moves(play(table(side("wall", hand="gnat striker"), side("wall")), "play:gnat"), "play")


def test_c8_a_creature_takes_an_open_spot_and_there_are_only_three():
    game = play(table(side("wall", "striker", hand="gnat"), side("wall")), "play:gnat")
    assert lineup(game, 0) == ["wall", "striker", "gnat"]
    with pytest.raises(Refused, match="all three of your spots are taken"):
        play(table(side("wall", "wall", "wall", hand="gnat"), side("wall")), "play:gnat")


def test_c9_an_empty_battlefield_must_get_a_creature_and_that_is_the_creature_step():
    game = attack(table(side("striker"), side("gnat", hand="wall oilskin"), deck="striker"), "+1")
    assert option_ids(game) == ["play:striker", "play:wall"]
    play(game, "play:wall")
    assert (lineup(game, 1), moves(game, "play")) == (["wall", None, None], ["play:oilskin@1.guard"])


def test_c9_example_cards_are_turned_up_until_a_creature_and_the_others_go_back():
    game = attack(table(side("striker"), side("gnat"), deck="eel-pie sloe-gin oilskin wall striker"), "+1")
    assert (lineup(game, 1), hand(game, 1)) == (["wall", None, None], ["eel-pie"])
    assert sorted(ids(game, game.deck)) == ["oilskin", "sloe-gin", "striker"]
    assert game.view(1)["steps"]["creature"] == 0


def test_c9_the_cards_turned_up_are_shuffled_back():
    passed = ["eel-pie", "sloe-gin", "oilskin", "stilts", "undertow", "old-song"]
    game = table(side("striker"), side("gnat"), deck=f"salt-rain {' '.join(passed)} wall")
    assert ids(attack(game, "+1"), game.deck) not in (passed, passed[::-1])


def test_c10_an_action_does_what_it_says_and_is_discarded():
    game = play(table(side("wall", hand="market-day"), side("wall")), "play:market-day")
    assert (hand(game), ids(game, game.discards)) == (["gnat", "gnat"], ["market-day"])


def test_c10_a_cancelled_action_is_discarded_too():
    game = table(side("wall", hand="market-day"), side("wall", hand="cold-water"))
    play(game, "play:market-day", "react:cold-water")
    assert (hand(game), ids(game, game.discards)) == ([], ["market-day"])


def test_c10_a_card_outranks_the_rules():
    game = play(table(side("wall", hand="undertow"), side("wall")), "play:undertow@1.guard")
    assert (moves(game, "attack"), moves(game, "end")) == ([], ["end"])


def test_c11_an_upgrade_goes_only_on_an_own_creature():
    game = table(side("wall", "striker", hand="eel-spear"), side("wall"))
    assert moves(game, "play") == ["play:eel-spear@0.guard", "play:eel-spear@0.left"]


def test_c11_a_new_weapon_replaces_the_old_and_leaves_the_armour():
    game = table(side("striker+eel-spear+oilskin", hand="plumb-line"), side("wall"))
    creature = at(play(game, "play:plumb-line@0.guard"), "0.guard")
    assert (creature.attack, creature.health, ids(game, game.discards)) == (4, 12, ["eel-spear"])


def test_c11_a_new_armour_replaces_the_old():
    game = play(table(side("striker+oilskin", hand="bell-helm"), side("wall")), "play:bell-helm@0.guard")
    assert (health(game, 0), at(game, "0.guard").most, ids(game, game.discards)) == ([10], 10, ["oilskin"])


def test_c11_losing_armour_never_takes_a_creature_below_one_health():
    game = play(table(side("striker:2+oilskin", hand="bell-helm"), side("wall")), "play:bell-helm@0.guard")
    assert health(game, 0) == [1 + 2]


def test_c12_example_added_attack_ends_added_health_stays_and_the_power_is_spent():
    game = table(side("wall", "salt-knight"), side("wall"))
    knight = at(game, "0.left")
    before = knight.attack, knight.health
    play(game, "power:0.left")
    assert (knight.attack, knight.health) == (before[0] + 3, before[1] + 2)
    attack(game, "miss")
    assert moves(game, "power") == ["power:1.guard"], "only the owner of the turn uses powers"
    attack(game, "miss", source="1.guard", target="0.guard")
    assert (knight.attack, knight.health, knight.most) == (before[0], before[1] + 2, before[1] + 2)
    assert moves(game, "power") == ["power:0.guard"]
    assert game.view(1)["seats"][0]["spots"][1]["spent"]


def test_c12_a_granted_trait_ends_with_the_turn():
    game = attack(play(table(side("heron-lancer"), side("wall")), "power:0.guard"), "miss")
    assert at(game, "0.guard").traits == 0


@pytest.mark.parametrize(
    ("rear", "after"), [("left", ["striker", "wall", "gnat"]), ("right", ["gnat", "striker", "wall"])]
)
def test_c13_the_guard_swaps_with_either_rear_creature(rear, after):
    assert lineup(play(table(side("wall", "striker", "gnat"), side("wall")), f"guard:0.{rear}"), 0) == after


def test_c14_any_own_creature_attacks_the_guard_of_any_opponent_and_one_must():
    game = table(side("wall!", "striker!"), side("wall", "gnat"), side("wall"))
    assert option_ids(game) == [
        "guard:0.left",
        *(f"attack:0.{own}@{seat}.guard" for own in ("guard", "left") for seat in (1, 2)),
    ]
    with pytest.raises(Refused, match="compulsory"):
        play(game, "end")


@pytest.mark.parametrize(
    ("face", "damage"), [("+1", 4), ("+2", 5), ("-1", 2), ("-2", 1), ("double", 6), ("miss", 0)]
)
def test_c15_the_die_changes_the_attack_and_damage_stays(face, damage):
    game = attack(table(side("striker"), side("wall")), face)
    attack(game, "miss", source="1.guard", target="0.guard")
    assert health(game, 1) == [12 - damage]


def test_c15_example_a_weapon_counts_before_the_die():
    assert health(attack(table(side("striker+eel-spear"), side("wall")), "double"), 1) == [2]


def test_c15_example_an_attack_is_never_below_zero():
    assert health(attack(table(side("gnat"), side("wall:7")), "-2"), 1) == [7]


def test_c15_a_power_counts_before_the_die():
    cards = cards_with(
        'creatures.ram = { attack = 1, health = 5, power = { do = "add-attack", amount = 2, to = "self" } }',
        CARDS,
    )
    game = play(table(side("ram"), side("wall"), cards=cards), "power:0.guard")
    assert health(attack(game, "double"), 1) == [12 - 2 * (1 + 2)]


def test_c15_a_weakened_attack_stops_at_zero_before_the_die():
    game = attack(table(side("gnat", victories=1), side("wall", hand="turning-tide")), "+2")
    assert health(play(game, "react:turning-tide"), 1) == [10]


def test_c15_the_shipped_die_has_each_of_its_six_faces_once():
    assert Counter(SHIPPED.rules.die) == Counter([1, 2, -1, -2, "double", "miss"])


def test_c15_the_faces_are_content():
    game = table(side("striker"), side("wall"), cards=cards_with("rules.die = [7]", CARDS))
    assert health(play(game, "attack:0.guard@1.guard"), 1) == [2]


def test_c16_example_a_rear_attacker_takes_the_guard_and_its_armour_is_discarded():
    game = attack(table(side("wall", "striker"), side("wall:3+oilskin", "gnat")), "+1", source="0.left")
    assert (ids(game, game.seats[0].pile), ids(game, game.discards)) == (["wall"], ["oilskin"])


def test_c16_a_defeated_creatures_weapon_is_discarded():
    game = attack(table(side("striker"), side("gnat+eel-spear", "wall")), "+1")
    assert ids(game, game.discards) == ["eel-spear"]


def test_c16_example_a_defeat_by_an_action_wins_before_the_attack():
    game = table(side("wall", hand="slung-stone", victories=4), side("wall", "gnat"))
    assert play(game, "play:slung-stone@1.left").outcome.winners == (0,)


def test_c16_a_defeat_by_a_reaction_goes_to_the_seat_that_played_it():
    game = play(attack(table(side("gnat"), side("wall", hand="hidden-stakes"))), "react:hidden-stakes")
    assert (ids(game, game.seats[1].pile), health(game, 1)) == (["gnat"], [12])


def test_c16_a_creature_defeated_by_its_own_seat_counts_for_nobody():
    game = play(table(side("wall", "gnat", hand="break-the-dyke"), side("wall")), "play:break-the-dyke")
    assert [seat.pile for seat in game.seats] == [[], []]
    assert sorted(ids(game, game.discards)) == ["break-the-dyke", "gnat"]


def test_c18_a_learners_game_has_no_reactions_not_even_as_signature_cards():
    loadouts = [("cold-water", "stilts"), ()]
    standard, learner = (DUEL.census(new_game(variant=v, loadouts=loadouts)) for v in ("standard", "learner"))
    assert set(standard - learner) == set(SHIPPED.reactions)
    assert not set(learner) & set(SHIPPED.reactions)


def test_c19_the_owner_of_a_fallen_guard_moves_a_rear_creature_up_at_once():
    game = table(side("striker", hand="slung-stone"), side("gnat", "wall", "striker"))
    play(game, "play:slung-stone@1.guard")
    assert (game.decider, option_ids(game)) == (1, ["guard:1.left", "guard:1.right"])
    play(game, "guard:1.right")
    assert (game.decider, lineup(game, 1)) == (0, ["striker", "wall", None])


def test_c19_a_lone_rear_creature_moves_up_unasked():
    game = play(table(side("striker", hand="slung-stone"), side("gnat", "wall")), "play:slung-stone@1.guard")
    assert (game.decider, lineup(game, 1)) == (0, ["wall", None, None])


def test_c19_a_rear_creature_that_falls_to_the_same_blow_is_not_offered_as_guard():
    game = table(side("wall", hand="break-the-dyke"), side("gnat", "gnat", "wall"))
    play(game, "play:break-the-dyke")
    assert (game.decider, lineup(game, 1), len(game.seats[0].pile)) == (0, ["wall", None, None], 2)


def test_c19_a_seat_without_creatures_cannot_be_attacked_and_with_nobody_the_attack_is_skipped():
    assert moves(table(side("wall"), side(), side("wall")), "attack") == ["attack:0.guard@2.guard"]
    assert option_ids(table(side("wall!"), side())) == ["end"]


def test_c20_an_empty_deck_is_refilled_from_the_discards():
    game = attack(table(side("wall"), side("wall"), deck="", discards="oilskin oilskin"), "miss")
    assert (hand(game, 1), ids(game, game.deck), game.discards) == (["oilskin"], ["oilskin"], [])


def test_c20_the_discards_are_shuffled():
    discards = ["eel-pie", "sloe-gin", "oilskin", "stilts", "undertow", "old-song", "salt-rain"]
    game = attack(table(side("wall"), side("wall"), deck="", discards=" ".join(discards)), "miss")
    refilled = ids(game, game.deck) + hand(game, 1)
    assert sorted(refilled) == sorted(discards)
    assert refilled not in (discards, discards[::-1])


def test_c20_with_no_discards_nothing_is_drawn():
    game = attack(table(side("wall"), side("wall"), deck=""), "miss")
    assert (game.decider, hand(game, 1)) == (1, [])


def test_c21_a_seat_that_can_find_no_creature_is_out_and_the_last_one_wins():
    game = attack(table(side("striker"), side("gnat"), deck="oilskin eel-pie", discards="stilts"), "+1")
    assert (game.outcome.winners, game.outcome.ending) == ((0,), "no-creature")


def test_c21_a_creature_among_the_discards_keeps_a_seat_in():
    game = attack(table(side("striker"), side("gnat"), deck="oilskin eel-pie", discards="wall"), "+1")
    assert (game.outcome, lineup(game, 1)[0]) == (None, "wall")


def test_c21_the_others_play_on_without_a_seat_that_is_out():
    game = attack(table(side("striker"), side("gnat"), side("wall"), deck="oilskin"), "+1")
    assert (game.outcome, game.seats[1].out, game.decider) == (None, True, 2)


def test_c21_the_last_of_three_seats_wins():
    game = attack(table(side("striker"), side("gnat"), side(), deck="oilskin"), "+1")
    assert (game.outcome.winners, game.outcome.ending) == ((0,), "no-creature")


@pytest.mark.parametrize(("piles", "winners"), [((1, 2), (1,)), ((2, 2), ())])
def test_c22_after_200_turns_the_largest_pile_wins_and_equal_piles_draw(piles, winners):
    game = attack(table(*(side("wall", victories=pile) for pile in piles), turn=199), "miss")
    assert game.outcome is None
    attack(game, "miss", source="1.guard", target="0.guard")
    assert (game.outcome.winners, game.outcome.ending) == (winners, "turn-limit")


def test_allies_cannot_attack_or_target_each_other_and_win_together():
    game = table(
        side("striker", hand="slung-stone", victories=4), side("wall"), side("gnat"), teams=(7, 7, None)
    )
    assert moves(game, "attack") + moves(game, "play") == [
        "attack:0.guard@2.guard",
        "play:slung-stone@2.guard",
    ]
    assert attack(game, "+1", target="2.guard").outcome.winners == (0, 1)


def test_an_allys_creature_counts_for_nobody():
    game = table(side("wall", hand="break-the-dyke"), side("gnat"), side("wall"), teams=(0, 0, 1))
    assert [seat.pile for seat in play(game, "play:break-the-dyke").seats] == [[], [], []]


def test_a_team_concedes_together():
    game = new_game(3, teams=(0, 0, 1))
    game.concede(1)
    assert (game.outcome.winners, game.outcome.ending) == ((2,), "conceded")


def test_signature_cards_come_face_up_besides_the_seven_dealt():
    game = new_game(cards=CARDS, loadouts=[("wall", "stilts"), ()])
    assert len(hand(game)) == 9
    assert [card["id"] for card in game.view(1)["seats"][0]["shown"]] == ["wall", "stilts"]
    assert "wall" not in DUEL.census(new_game(cards=CARDS)), "a card without copies is in no deck"
