"""A card verb is its name in the definitions and one row of the table; nothing works with less."""

import runpy
from dataclasses import replace
from importlib import import_module
from typing import Literal, get_args

import pytest

from campaign.duels.arena.duel import DUEL
from campaign.duels.arena.rules import verbs
from campaign.duels.arena.spec import cards as spec
from tests.duels.arena.positions import card_set, field, lives, position, seat
from tests.harness import play


@pytest.mark.parametrize(
    ("words", "module"),
    [("VerbName", "rules.verbs"), ("Condition", "present.card_text"), ("Count", "present.card_text"),
     ("Trigger", "spec.vocabulary")],
)  # fmt: skip
def test_a_word_without_its_row_fails_on_import(monkeypatch, words, module):
    monkeypatch.setattr(spec, words, Literal[(*get_args(getattr(spec, words)), "juggle")])
    source = import_module(f"campaign.duels.arena.{module}").__file__
    with pytest.raises(NotImplementedError, match="juggle"):
        runpy.run_path(source)


def test_one_row_checks_words_plays_and_values_a_new_verb(monkeypatch):
    def halve(game, seat, amount, place, source):
        game.sides[seat].life //= 2

    row = verbs.SeatVerb("loses half its life", halve, worth=-0.5, is_hostile=True)
    monkeypatch.setitem(verbs.VERBS, "halve", row)

    def with_card(**keys):
        action = spec.Action(name="Halve", effects=(spec.Effect(do="halve", **keys),))
        return replace(card_set(), actions=card_set().actions | {"halve": action})

    assert [each.message for each in DUEL.problems(with_card(amount=1))] == [
        "`halve` takes no `amount`; remove it"
    ]
    cards = with_card()
    assert not list(DUEL.problems(cards))
    assert DUEL.faces(cards)["halve"].text == "Play it on any creature. The other player loses half its life."
    game = position(field(ann="e500"), ann=seat(hand="halve"), step="action", cards=cards)
    choice = game.option_id(DUEL.tactics.normal(game.copy(), game.rng))
    assert choice == "play:halve:1:own"
    assert lives(play(game, choice)) == (1500, 750)
