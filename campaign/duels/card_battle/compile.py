"""Compiling a card set for play: the cards are numbered, and all that never changes is worked out once."""

from typing import Final

from campaign.core.duel import remembered
from campaign.duels.card_battle.ai.values import promise_of
from campaign.duels.card_battle.rules.actions import CARD_SHIFT, plays_of
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledCards, CompiledEffect
from campaign.duels.card_battle.rules.verbs import VERBS
from campaign.duels.card_battle.spec import vocabulary as words
from campaign.duels.card_battle.spec.cards import (
    BattleCards,
    CreatureCard,
    Definition,
    Effect,
    ReactionCard,
    UpgradeCard,
)


def definitions_by_kind(card_set: BattleCards) -> list[tuple[int, dict[str, Definition]]]:
    return [
        (words.CREATURE, dict(card_set.creatures)),
        (words.ACTION, dict(card_set.actions)),
        (words.UPGRADE, dict(card_set.upgrades)),
        (words.REACTION, dict(card_set.reactions)),
    ]


def _effects_of(definition: Definition) -> tuple[Effect, ...]:
    return definition.power if isinstance(definition, CreatureCard) else definition.effects


def _effect(effect: Effect) -> CompiledEffect:
    verb, to, detail = VERBS[effect.do], effect.to, 0
    if effect.trait:
        detail = words.trait_bits((effect.trait,))
    elif effect.step:
        detail = words.STEPS.index(effect.step)
    elif effect.kind:
        detail = words.KINDS.index(effect.kind)
    # A target such as `enemy-rear` needs no `rear` filter.
    filters = tuple(
        state for state in (effect.only, verb.requires) if state and not (to or "").endswith(state)
    )
    is_free = to in (None, "self") and not (effect.if_ or effect.per or filters or verb.refusal)
    return CompiledEffect(
        verb=effect.do,
        verb_number=list(VERBS).index(effect.do),
        amount=effect.amount,
        per=effect.per,
        to=to,
        scope=words.SCOPES.get(to or "", words.NO_SCOPE),
        condition=effect.if_,
        filters=filters,
        detail=detail,
        chosen=to in words.CHOSEN,
        is_free=is_free,
    )


def _card(number: int, card_id: str, kind: int, definition: Definition) -> CompiledCard:
    effects, plays = tuple(map(_effect, _effects_of(definition))), plays_of(number << CARD_SHIFT | kind << 8)
    card = CompiledCard(number, card_id, definition.name or card_id, kind, definition, effects, plays)
    card.promise = promise_of(card)
    if isinstance(definition, CreatureCard):
        card.attack, card.health = definition.attack, definition.health
        card.traits = words.trigger_bit(definition.when)
        card.trigger, card.triggered = definition.when or "", tuple(map(_effect, definition.effects))
    elif isinstance(definition, UpgradeCard):
        card.is_weapon = definition.slot == "weapon"
        card.attack, card.health = (definition.bonus, 0) if card.is_weapon else (0, definition.bonus)
        card.traits = words.trait_bits(definition.traits) | words.trigger_bit(definition.when)
    elif isinstance(definition, ReactionCard):
        for moment in definition.when:
            card.answers |= words.WHOSE[definition.whose] << 4 * words.MOMENTS.index(moment)
    return card


def _cards(card_set: BattleCards) -> CompiledCards:
    cards: list[CompiledCard] = []
    for kind, definitions in definitions_by_kind(card_set):
        for card_id in sorted(definitions):
            cards.append(_card(len(cards), card_id, kind, definitions[card_id]))
    return CompiledCards(
        card_set,
        cards,
        by_id={card.id: card for card in cards},
        first_action=len(card_set.creatures),
        first_reaction=len(cards) - len(card_set.reactions),
        die=tuple(face if isinstance(face, int) else words.FACES[face] for face in card_set.rules.die),
        turn_limit=card_set.rules.turn_limit,
        copies=[card.number for card in cards for _ in range(card.definition.copies)],
    )


compile_cards: Final = remembered(_cards)
