"""Turns a checked card set into the cards that the rules use."""

from __future__ import annotations

from typing import Final

from campaign.core.duel import remembered
from campaign.duels.arena.present.card_text import face_of, field_effect_text
from campaign.duels.arena.rules.cards import CARD_SHIFT, CompiledCard, CompiledCards
from campaign.duels.arena.rules.verbs import VERBS
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Action, ArenaCards, Creature, Field
from campaign.duels.arena.spec.forms import forms_of


def _compile_card(
    number: int, card_id: str, printed: Creature | Field | Action, source: ArenaCards
) -> CompiledCard:
    face = face_of(printed, source)
    card = CompiledCard(number << CARD_SHIFT, card_id, face, face.kind, face.name)
    for effect in printed.effects:
        VERBS[effect.do].add_to(card, effect)
    card.lasts = len(card.at_once) < len(printed.effects)
    if isinstance(printed, Creature):
        card.strength, card.affinity = printed.strength, words.AFFINITIES.index(printed.affinity)
    elif isinstance(printed, Field):
        card.is_trap = words.is_trap(printed)
        card.flip_if, card.effect_text = printed.flip_if, field_effect_text(printed.effects)
    else:
        card.first_turn = words.FIRST_TURN_OF_TIER[printed.tier]
        card.on_own, card.on_enemy = printed.target != "enemy", printed.target != "own"
    return card


def _compile_cards(source: ArenaCards) -> CompiledCards:
    printed: list[tuple[str, Creature | Field | Action]] = [(words.BLANK_ID, Field(name="Bare Ground"))]
    forms = forms_of(source)
    cubes = source.creatures | {form_id: cube for form_id, (_, cube) in forms.items()}
    printed += sorted(cubes.items(), key=lambda entry: (-entry[1].strength, entry[0]))
    printed += sorted(source.fields.items())
    printed += sorted(source.actions.items())
    cards = [_compile_card(number, card_id, card, source) for number, (card_id, card) in enumerate(printed)]
    by_id = {card.id: card for card in cards}
    for kind in (words.FIELD, words.ACTION):
        for place, card in enumerate(card for card in cards if card.kind == kind):
            card.bit = 1 << place
    for form_id, (card_id, _) in forms.items():
        by_id[form_id].form_of = by_id[card_id]
    compiled = CompiledCards(source, cards)
    for card_id, action in source.actions.items():
        if action.needs is not None:
            compiled.by_id[card_id].needs = compiled.by_id[action.needs]
    return compiled


def _compile_short(source: ArenaCards) -> CompiledCards:
    compiled = _compile_cards(source)
    compiled.is_short, compiled.full_life = True, max(1, compiled.full_life // 4)
    return compiled


compile_cards: Final = remembered(_compile_cards)
compile_short: Final = remembered(_compile_short)
