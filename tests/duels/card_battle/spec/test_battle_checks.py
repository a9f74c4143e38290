from dataclasses import replace
from typing import get_args

import pytest

from campaign.core.rng import stream
from campaign.duels.card_battle.duel import DUEL
from campaign.duels.card_battle.spec import cards as words
from campaign.duels.card_battle.spec.cards import BattleCards, SignatureHand
from campaign.duels.card_battle.spec.checks import card_set_problems
from tests.duels.card_battle.positions import SHIPPED, cards_with, new_game
from tests.harness import check_reloads_equal


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('actions.magpie.effects = { do = "draw" }', "actions.magpie", "also in `creatures`"),
        ('actions.x.effects = { do = "damage" }', "actions.x.effects.0", "needs a creature"),
        ('actions.x.effects = { do = "steal", to = "enemy-guard" }', "actions.x.effects.0", "done to a seat"),
        ('actions.x.effects = { do = "draw", to = "own-guard" }', "actions.x.effects.0.to", "has no target"),
        ('actions.x.effects = { do = "draw", only = "armed" }', "actions.x.effects.0.only", "remove `only`"),
        ('actions.x.effects = { do = "heal", to = "self" }', "actions.x.effects.0.to", "a creature's power"),
        ('actions.x.effects = { do = "cancel" }', "actions.x.effects.0.do", "only in a reaction"),
        ('actions.x.effects = { do = "seek" }', "actions.x.effects.0", "needs a `kind`"),
        ('actions.x.effects = { do = "hush", amount = 2 }', "actions.x.effects.0", "happens once"),
        (
            'actions.x.effects = { do = "draw", step = "guard" }',
            "actions.x.effects.0.step",
            "takes no `step`",
        ),
        (
            'actions.x.effects = [{ do = "draw" }, { do = "heal", to = "own-rear" }]',
            "actions.x.effects.1.to",
            "one chosen target",
        ),
        ('upgrades.x = { slot = "weapon", when = "hits" }', "upgrades.x", "go together"),
        (
            'reactions.x = { when = "attack-declared", effects = { do = "reroll" } }',
            "reactions.x.effects.0.do",
            "`die-rolled`",
        ),
        (
            'reactions.x = { when = "action-played", whose = "against-you", effects = { do = "draw" } }',
            "reactions.x.whose",
            "only an attack",
        ),
        ("rules.die = [1, 1000]", "rules.die.1", "at most 99"),
    ],
)
def test_a_senseless_card_is_named_with_its_place_and_cause(text, place, cause):
    (problem,) = DUEL.problems(cards_with(text))
    assert ".".join(map(str, problem.path)) == place
    assert cause in problem.message


@pytest.mark.parametrize(("copies", "cause"), [(7, "needs 8"), (27, "four hands take 28")])
def test_a_deck_that_could_not_be_dealt_is_refused(copies, cause):
    text = f'creatures.x = {{ attack = 1, health = 1, copies = {copies}, power = {{ do = "draw" }} }}'
    (problem,) = DUEL.problems(cards_with(text, BattleCards()))
    assert cause in problem.message


def test_the_leanest_deck_allowed_deals_four_hands():
    cards = cards_with(
        """
        creatures.x = { attack = 1, health = 1, copies = 8, power = { do = "draw" } }
        actions.y = { copies = 20, effects = { do = "draw" } }
        """,
        BattleCards(),
    )
    assert not list(DUEL.problems(cards))
    assert [seat.hand.count(0) for seat in new_game(4, cards=cards).seats] == [2, 2, 2, 2]
    assert [deck.cards for deck in DUEL.decks(cards).values()] == [()]


def test_a_loadout_holds_known_cards_and_at_most_seven():
    (problem,) = DUEL.problems(replace(SHIPPED, decks={"x": SignatureHand(cards=("magpi",))}))
    assert "did you mean `magpie`" in problem.message
    assert DUEL.loadout_problems(SHIPPED, ["magpie"] * 7) == []
    assert "at most 7" in DUEL.loadout_problems(SHIPPED, ["magpie"] * 8)[0]


def random_card(rng, kind):
    def word(vocabulary, percent=100):
        return rng.choice(get_args(vocabulary)) if rng.chance(percent) else None

    def effect():
        verb = word(words.VerbName)
        return words.Effect(
            do=verb,
            amount=rng.roll(5) if rng.chance(40) else 1,
            to=word(words.Target, 70),
            per=word(words.Measure, 20),
            only=word(words.Filter, 15),
            if_=word(words.Condition, 20),
            trait=word(words.Trait) if verb == "grant" else None,
            step=word(words.Step) if verb == "extra-step" else None,
            kind=word(words.Kind) if verb in ("seek", "recall") else None,
        )

    effects = tuple(effect() for _ in range(rng.roll(2)))
    if kind == "creatures":
        return words.CreatureCard(attack=rng.below(6), health=rng.roll(8), power=effects)
    if kind == "upgrades":
        slot, traits = rng.choice(["weapon", "armour"]), (word(words.Trait),)
        return words.UpgradeCard(slot=slot, bonus=2, traits=traits, when=word(words.Trigger), effects=effects)
    if kind == "reactions":
        return words.ReactionCard(when=tuple(word(words.Moment) for _ in range(rng.roll(2))), effects=effects)
    return words.ActionCard(effects=effects)


def random_card_set(rng):
    """Random cards, of which only the flawless are kept."""
    kinds = {kind: {} for kind in ("creatures", "actions", "upgrades", "reactions")}
    for kind, cards in kinds.items():
        while len(cards) < 20:
            card = random_card(rng, kind)
            if all(
                len(problem.path) == 1 for problem in card_set_problems(BattleCards(**{kind: {"x": card}}))
            ):
                cards[f"{kind}-{len(cards)}"] = card
    return BattleCards(**kinds)


@pytest.mark.parametrize("seed", range(8))
def test_any_card_set_without_problems_can_be_read_played_weighed_and_saved(seed):
    rng, tactics = stream(seed, "random cards"), DUEL.tactics
    cards = random_card_set(rng)
    assert all(face.text for face in DUEL.faces(cards).values())
    game = new_game(2 + seed % 3, seed, cards=cards)
    while game.outcome is None:
        assert game.options()
        assert all(entry.reason for entry in game.unavailable())
        assert {*tactics.candidates(game), tactics.easy(game, rng)} <= set(game.actions())
        assert 0 <= tactics.evaluate(game, 0) <= 1
        game.apply(rng.choice(game.actions()))
        if game.stack:
            check_reloads_equal(game, lambda saved: DUEL.restore(cards, saved))
