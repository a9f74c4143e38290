"""A word that authors may write cannot lack its implementation or its wording."""

import runpy
from typing import Literal, get_args

import pytest

from campaign.duels.card_battle.present import card_text, refusals
from campaign.duels.card_battle.rules import verbs
from campaign.duels.card_battle.spec import cards, vocabulary


def test_a_verb_without_a_class_fails_on_import(monkeypatch):
    monkeypatch.setattr(cards, "VerbName", Literal[(*get_args(cards.VerbName), "poison")])
    with pytest.raises(NotImplementedError, match="poison"):
        runpy.run_path(verbs.__file__)


def test_a_verb_without_an_effect_or_a_worth_cannot_be_listed():
    class Poison(verbs.Verb):
        text = "poison {whom}"

    with pytest.raises(TypeError, match=r"apply.*worth"):
        Poison()


def test_a_verb_of_fixed_worth_cannot_be_listed_without_its_points():
    class Poison(verbs.FixedWorth):
        def apply(self, game, use, spot):
            game.creature(spot).health -= 1

    with pytest.raises(AssertionError, match="points"):
        Poison()


@pytest.mark.parametrize(
    ("words", "table"),
    [
        (cards.Target, card_text.TARGETS),
        (cards.Measure, card_text.MEASURES),
        (cards.Filter, refusals._STATES),
        (cards.Condition, card_text.CONDITIONS),
        (cards.Trait, card_text.TRAIT_TEXTS),
        (cards.Trigger, card_text._TRIGGERS),
        (cards.Moment, card_text._MOMENTS),
        (cards.Step, vocabulary.EXTRA_STEPS),
    ],
)
def test_every_word_has_its_wording(words, table):
    assert set(get_args(words)) == set(table)
