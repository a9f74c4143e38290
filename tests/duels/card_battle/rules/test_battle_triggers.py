"""C23: what creatures set off by themselves."""

import pytest

from campaign.core.reader import Reader
from campaign.duels.card_battle.duel import DUEL
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.spec.vocabulary import FALLING
from tests.duels.card_battle.positions import (
    CARDS,
    SHIPPED,
    attack,
    cards_with,
    hand,
    health,
    lineup,
    moves,
    new_game,
    side,
    table,
)
from tests.harness import play

STING = '{ do = "damage", amount = 2, to = "all-enemies" }'


def cards(when, effects=STING):
    stats = 'attack = 3, health = 5, copies = 0, power = { do = "draw" }'
    return cards_with(f'creatures.imp = {{ {stats}, when = "{when}", effects = [{effects}] }}', CARDS)


def test_entering_can_defeat_a_guard():
    game = table(side("wall", hand="imp"), side("gnat", "wall"), cards=cards("enters"))
    play(game, "play:imp")
    assert (lineup(game, 1)[0], health(game, 1), len(game.seats[0].pile)) == ("wall", [10], 1)


def test_a_creature_that_is_turned_up_enters_too():
    game = table(side("wall"), side(), cards=cards("enters"), deck="oilskin imp")
    assert health(play(game, "end"), 0) == [10]


def test_the_openings_enter_seat_by_seat():
    loadouts = [("imp", "wall")] * 2
    game = new_game(cards=cards("enters"), loadouts=loadouts, first=0)
    play(game, "open:wall+imp", "open:wall+imp")
    assert (health(game, 0), health(game, 1)) == ([10, 3], [12, 5])


def test_only_the_step_of_changing_guard_sets_off_takes_guard():
    game = table(side("wall", "imp"), side("wall"), cards=cards("takes-guard"))
    assert health(play(game, "guard:0.left"), 1) == [10]
    game = attack(table(side("striker"), side("gnat", "imp"), cards=cards("takes-guard")), "+1")
    assert (lineup(game, 1)[0], health(game, 0)) == ("imp", [8])


@pytest.mark.parametrize(("guard", "left"), [("gnat", [10]), ("wall", [8, 12])])
def test_defeats_needs_a_defeat(guard, left):
    game = attack(table(side("imp"), side(guard, "wall"), cards=cards("defeats")), "+1")
    assert health(game, 1) == left


@pytest.mark.parametrize(("answer", "left"), [("pass", [10]), ("react:not-drowned-yet", [2, 12])])
def test_a_victory_waits_for_the_reactions(answer, left):
    game = table(side("imp"), side("gnat", "wall", hand="not-drowned-yet"), cards=cards("defeats"))
    assert health(play(attack(game, "+1"), answer), 1) == left


def test_a_fallen_guard_strikes_back_and_both_are_replaced():
    game = table(side("gnat", "wall"), side("imp:1", "wall", "striker"), cards=cards("is-defeated"))
    attack(game, "+1")
    assert moves(game, "guard") == ["guard:1.left", "guard:1.right"]
    play(game, "guard:1.right")
    assert (health(game, 0), lineup(game, 1)[0], len(game.seats[1].pile)) == ([10], "striker", 1)


def test_the_winning_defeat_sets_nothing_off():
    game = table(side("striker", victories=4), side("imp:1"), cards=cards("is-defeated", '{ do = "draw" }'))
    assert attack(game, "+1").outcome.winners == (0,)
    assert not hand(game, 1)


@pytest.mark.parametrize(
    ("when", "effects", "cause"),
    [
        ("enters", '{ do = "damage", to = "enemy-guard" }', "cannot be aimed"),
        ("is-defeated", '{ do = "heal", to = "self" }', "while the creature is in play"),
        ("defeats", '{ do = "damage", to = "defender" }', "`defender` works only in"),
        ("enters", "", "go together"),
    ],
)
def test_a_trigger_that_cannot_work_is_refused(when, effects, cause):
    (problem,) = DUEL.problems(cards(when, effects))
    assert cause in problem.message


def test_a_game_is_saved_while_a_victory_waits():
    with_imp, waited = cards("defeats"), 0
    for seed in range(12):
        game = new_game(seed=seed, cards=with_imp, loadouts=[("imp",) * 4 + ("salvage-rights",) * 3] * 2)
        while game.outcome is None:
            if game.stack and game.stack[-1].moment == FALLING and game.stack[-1].source != NOWHERE:
                waited += 1
                assert DUEL.restore(with_imp, Reader(game.to_data())).to_data() == game.to_data()
            game.apply(game.actions()[-1] if game.stack else DUEL.tactics.playout(game, None))
    assert waited


def test_the_shipped_creatures_use_the_triggers():
    assert {"enters", "defeats", "is-defeated", "takes-guard"} <= {
        each.when for each in SHIPPED.creatures.values()
    }
