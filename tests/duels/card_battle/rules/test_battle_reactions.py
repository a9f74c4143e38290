"""C17, and the rules that end a loop."""

from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle.positions import CARDS, attack, cards_with, health, ids, moves, side, table
from tests.harness import option_ids, play


def test_c17_only_a_seat_with_a_reaction_for_this_moment_is_asked():
    game = attack(table(side("striker"), side("wall", hand="cold-water evil-eye best-of-three")), "-1")
    assert (game.turn, health(game, 1)) == (2, [10])


def test_c17_a_reaction_is_no_play_of_the_main_phase():
    assert not moves(table(side("wall", hand="sudden-fog cold-water"), side("wall")), ("react", "play"))


def test_c17_an_attack_can_be_answered_when_declared_when_rolled_and_when_it_would_defeat():
    game = attack(table(side("striker"), side("gnat", hand="sudden-fog evil-eye not-drowned-yet")), "+1")
    for reaction in ("sudden-fog", "evil-eye", "not-drowned-yet"):
        assert (game.decider, game.active, option_ids(game)) == (1, 0, [f"react:{reaction}", "pass"])
        play(game, "pass")
    assert len(game.seats[0].pile) == 1


def test_c17_a_seat_may_play_any_number_in_one_turn():
    game = attack(table(side("striker"), side("wall", hand="into-the-reeds " * 2)), "double")
    assert health(play(game, "react:into-the-reeds", "react:into-the-reeds"), 1) == [12]


def test_c17_seats_are_asked_in_turn_order_from_the_seat_whose_turn_it_is():
    sides = side("wall", hand="cold-water"), side("wall", hand="market-day"), side("wall", hand="cold-water")
    game = play(attack(table(*sides), "miss"), "play:market-day")
    asked = [game.decider, play(game, "pass").decider]
    assert asked == [2, 0]


def test_c17_the_turn_order_holds_for_answers_to_another_seats_reaction():
    game = table(
        side("wall", hand="market-day last-word"),
        side("wall", hand="cold-water"),
        side("wall", hand="last-word"),
    )
    play(game, "play:market-day", "react:cold-water")
    assert [game.decider, play(game, "pass").decider] == [0, 2]


def test_c17_a_seat_that_passed_is_asked_again_after_a_reaction():
    game = attack(table(side("striker", hand="follow-through"), side("wall", hand="into-the-reeds")), "+1")
    play(game, "pass", "react:into-the-reeds")
    assert (game.decider, option_ids(game)) == (0, ["react:follow-through", "pass"])


def test_c17_the_last_reaction_resolves_first():
    game = table(side("wall", hand="slung-stone last-word"), side("wall", hand="cold-water last-word"))
    play(game, "play:slung-stone@1.guard", "react:cold-water", "react:last-word")
    assert health(play(game.copy(), "pass"), 1) == [10], "the cancel was cancelled"
    assert health(play(game, "react:last-word"), 1) == [12], "and that was cancelled in turn"


def test_c17_against_you_means_the_attacked_seat_alone():
    game = attack(table(side("striker"), side("wall"), side("wall", hand="sudden-fog")), "+1")
    assert health(game, 1) == [8]


def test_a_card_follows_its_target_to_another_spot():
    cards = cards_with(
        'reactions.dodge = { when = "action-played", effects = { do = "make-guard", to = "own-rear" } }',
        CARDS,
    )
    game = table(side("wall", hand="slung-stone"), side("wall", "striker", hand="dodge"), cards=cards)
    assert health(play(game, "play:slung-stone@1.guard", "react:dodge@1.left"), 1) == [8, 10]


def test_of_two_fifth_defeats_in_one_blow_the_earlier_wins():
    game = table(side("gnat", victories=4), side("wall:1+bramble-coat", victories=4))
    assert attack(game, "+1").outcome.winners == (0,)


def test_two_reactions_that_fetch_each_other_run_out():
    cards = cards_with(
        """
        [reactions.echo]
        when = "attack-declared"
        effects = [{ do = "draw" }, { do = "recall", kind = "reaction" }]
        """,
        CARDS,
    )
    assert not list(DUEL.problems(cards))
    game = table(side("wall", hand="echo echo"), side("wall"), cards=cards, deck="")
    play(attack(game, "miss"), "react:echo", "react:echo")
    assert (game.turn, ids(game, game.deck + game.seats[1].hand)) == (2, ["echo", "echo"])


def test_two_actions_that_fetch_each_other_stop_at_the_limit_of_extra_steps():
    cards = cards_with(
        """
        [actions.again]
        effects = [{ do = "extra-step", step = "action" }, { do = "recall", kind = "action" }]
        """,
        CARDS,
    )
    game = play(table(side("wall", hand="again again"), side("wall"), cards=cards), *["play:again"] * 4)
    assert game.seats[0].hand
    assert not moves(game, "play")


def test_a_weapon_that_attacks_again_whenever_it_hits_stops_at_the_same_limit():
    cards = cards_with(
        """
        [upgrades.flail]
        slot = "weapon"
        when = "hits"
        effects = { do = "extra-step", step = "attack" }
        """,
        CARDS,
    )
    game = table(side("gnat+flail"), side("wall"), cards=cards)
    for _ in range(4):
        attack(game, "+1")
    assert (game.active, health(game, 1)) == (1, [4])
