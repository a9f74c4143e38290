from dataclasses import replace

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.duels.arena.duel import DUEL
from campaign.duels.arena.spec.cards import Action, ArenaDeck, ArenaRules, Creature, Effect, Field


def problems_with(**changes):
    cards = shipped_cards("arena")
    merged = {
        key: getattr(cards, key) | value if isinstance(value, dict) else value
        for key, value in changes.items()
    }
    return [
        (".".join(map(str, problem.path)), problem.message)
        for problem in DUEL.problems(replace(cards, **merged))
    ]


def test_the_shipped_cards_have_no_problem():
    assert problems_with() == []


@pytest.mark.parametrize(
    ("effect", "key", "message"),
    [
        (Effect(do="gain"), "do", "needs `amount`"),
        (Effect(do="ward", amount=1), "amount", "takes no `amount`"),
        (Effect(do="ward", if_="late"), "if", "takes no `if`"),
        (Effect(do="gain", amount=1, when="wins"), "when", "takes no `when`"),
        (Effect(do="toll", amount=1), "do", "only on fields"),
        (Effect(do="reverse", rule="boosts"), "rule", "use `affinity` or `victory`"),
        (Effect(do="draw", amount=1, to="foes"), "to", "use `own-seat` or `other-seat`"),
        (Effect(do="draw", amount=11), "amount", "at most 10"),
        (Effect(do="draw", amount=1, when="flipped"), "when", "never happens to this action"),
        (Effect(do="destroy", when="wins"), "when", "the creatures have left"),
    ],
)
def test_a_senseless_effect_is_placed_at_its_key(effect, key, message):
    [(path, found)] = problems_with(actions={"x": Action(name="X", effects=(effect,))})
    assert path == f"actions.x.effects.0.{key}"
    assert message in found


TRAP = Effect(do="destroy", when="entered")
DECK = ArenaDeck(name="X", creatures=("wisp",) * 12, fields=("hush",) * 3)


@pytest.mark.parametrize(
    ("changes", "path", "message"),
    [
        (
            {"creatures": {"x": Creature(name="X", affinity="arcane", strength=750)}},
            "creatures.x.strength",
            "300 to 700",
        ),
        (
            {"actions": {"x": Action(name="X", needs="wsip", effects=(Effect(do="ward"),))}},
            "actions.x.needs",
            "`wisp`?",
        ),
        ({"fields": {"wisp": Field(name="X")}}, "fields.wisp", "already the id"),
        ({"fields": {"blank": Field(name="X")}}, "fields.blank", "the blank field"),
        (
            {"fields": {"x": Field(name="X", flip_if="late", effects=(TRAP,))}},
            "fields.x.flip_if",
            "flips by itself",
        ),
        (
            {"fields": {"x": Field(name="X", effects=(TRAP, Effect(do="recall")))}},
            "fields.x.effects",
            "flips by itself",
        ),
        (
            {"fields": {"x": Field(name="X", effects=(Effect(do="toll", amount=1),) * 2)}},
            "fields.x.effects",
            "only one",
        ),
        ({"rules": ArenaRules(least_strength=800)}, "rules.least_strength", "above"),
        ({"decks": {"x": replace(DECK, fields=("hush",))}}, "decks.x.fields", "add 2"),
        ({"decks": {"x": replace(DECK, actions=("agu",))}}, "decks.x.actions.0", "`ague`?"),
    ],
)
def test_a_senseless_card_or_deck_is_named_with_its_mend(changes, path, message):
    [(found_path, found)] = problems_with(**changes)
    assert found_path == path
    assert message in found


def test_a_set_needs_a_deck():
    assert [problem.path for problem in DUEL.problems(replace(shipped_cards("arena"), decks={}))] == [
        ("decks",)
    ]


def test_a_loadout_cannot_hold_an_unknown_card():
    assert "no card `wsip`" in DUEL.loadout_problems(shipped_cards("arena"), ["wsip"])[0]
