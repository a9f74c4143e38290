"""A card set compiled for play: records of small numbers, shared by every position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from campaign.core.compiling import remembered
from campaign.core.duel import CardFace
from campaign.duels.arena.present.card_text import face_of
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Action, ArenaCards, Creature, Effect, Field

CARD_SHIFT: Final = 16
PLAIN_TOLL: Final = 100
UNSET: Final = -1
_BLANK_FIELD: Final = Field(name="Bare Ground")


class CompiledEffect:
    """One compiled effect. `other` turns it on the foes, or on the other seat."""

    __slots__ = ("amount", "condition", "other", "per", "verb")

    def __init__(self, effect: Effect) -> None:
        is_instant = effect.do in words.INSTANT_VERBS
        self.verb: int = words.INSTANT_VERBS.index(effect.do) if is_instant else words.STRENGTH
        self.amount: int = (effect.amount or 0) * (-1 if effect.do == "lose" else 1)
        self.condition: int = _condition_number(effect.if_)
        self.per: int = words.COUNTS.index(effect.per) if effect.per else words.ONCE
        self.other: bool = words.hits_other_side(effect)


def _condition_number(condition: str | None) -> int:
    return words.CONDITIONS.index(condition) if condition else words.ALWAYS


class CompiledCard:
    """A cube, field or action. Copies of a card are the same record, so cards compare by identity."""

    __slots__ = (
        "affinity", "at_once", "code", "first_turn", "flip_if", "id", "is_trap", "kind", "lasts", "modifiers",
        "name", "needs", "on_capture", "on_enemy", "on_loss", "on_own", "on_win", "printed", "sets_strength",
        "strength", "toll", "traits",
    )  # fmt: skip

    def __init__(self, number: int, card_id: str, kind: str, printed: Creature | Field | Action) -> None:
        self.code: int = number << CARD_SHIFT
        self.id: str = card_id
        self.kind: str = kind
        self.name: str = printed.name
        self.printed: Creature | Field | Action = printed

        effects = printed.effects
        self.modifiers: tuple[CompiledEffect, ...] = tuple(
            CompiledEffect(each) for each in effects if each.do in ("gain", "lose")
        )
        self.traits: int = sum({words.TRAITS.get((each.do, each.rule), 0) for each in effects})
        self.sets_strength: int = _amount_of(effects, "set-strength", UNSET)
        self.toll: int = _amount_of(effects, "toll", PLAIN_TOLL)
        self.at_once: tuple[CompiledEffect, ...] = _triggered(
            effects, kind, ("played", "flipped", "entered", "summoned")
        )
        self.on_win: tuple[CompiledEffect, ...] = _triggered(effects, kind, ("wins",))
        self.on_loss: tuple[CompiledEffect, ...] = _triggered(effects, kind, ("loses",))
        self.on_capture: tuple[CompiledEffect, ...] = _triggered(effects, kind, ("captured",))
        self.is_trap: bool = any(each.when == "entered" for each in effects)
        self.lasts: bool = len(self.at_once) < len(effects)

        self.strength: int = printed.strength if isinstance(printed, Creature) else 0
        # A creature's own affinity, or the one that an action gives.
        self.affinity: int = _affinity_of(printed)
        self.flip_if: int = _condition_number(printed.flip_if if isinstance(printed, Field) else None)
        self.first_turn: int = words.FIRST_TURN_OF_TIER[printed.tier] if isinstance(printed, Action) else 0
        self.on_own: bool = isinstance(printed, Action) and printed.target != "enemy"
        self.on_enemy: bool = isinstance(printed, Action) and printed.target != "own"
        self.needs: CompiledCard | None = None


def _amount_of(effects: tuple[Effect, ...], verb: str, otherwise: int) -> int:
    return next((effect.amount or 0 for effect in effects if effect.do == verb), otherwise)


def _triggered(
    effects: tuple[Effect, ...], kind: str, triggers: tuple[str, ...]
) -> tuple[CompiledEffect, ...]:
    return tuple(CompiledEffect(effect) for effect in effects if words.trigger_of(effect, kind) in triggers)


def _affinity_of(printed: Creature | Field | Action) -> int:
    if isinstance(printed, Creature):
        return words.AFFINITIES.index(printed.affinity)
    given = [effect.affinity for effect in printed.effects if effect.affinity]
    return words.AFFINITIES.index(given[0]) if given else UNSET


def _code_of(card: CompiledCard) -> int:
    return card.code


def in_order(cards: Iterable[CompiledCard]) -> list[CompiledCard]:
    """Cards in an order that says nothing of where they lay. Cubes come strongest first."""
    return sorted(cards, key=_code_of)


class Loadout:
    """What one seat brings, by kind."""

    __slots__ = ("actions", "creatures", "fields", "members")

    def __init__(self, cards: Iterable[CompiledCard]) -> None:
        ordered = in_order(cards)
        self.creatures: list[CompiledCard] = [card for card in ordered if card.kind == words.CREATURE]
        self.fields: list[CompiledCard] = [card for card in ordered if card.kind == words.FIELD]
        self.actions: list[CompiledCard] = [card for card in ordered if card.kind == words.ACTION]
        self.members: set[CompiledCard] = set(ordered)


class CompiledCards:
    """Every record of one card set. The blank field of A29 is in no deck."""

    def __init__(self, source: ArenaCards) -> None:
        self.source: ArenaCards = source
        self.full_life: int = source.rules.life
        self.technological_boost: int = source.rules.technological_boost
        self.turn_limit: int = source.rules.turn_limit

        self.blank: CompiledCard = CompiledCard(0, words.BLANK_ID, words.FIELD, _BLANK_FIELD)
        self.cards: list[CompiledCard] = [self.blank]
        for card_id in sorted(source.creatures, key=lambda name: (-source.creatures[name].strength, name)):
            self.cards.append(
                CompiledCard(len(self.cards), card_id, words.CREATURE, source.creatures[card_id])
            )
        for card_id in sorted(source.fields):
            self.cards.append(CompiledCard(len(self.cards), card_id, words.FIELD, source.fields[card_id]))
        for card_id in sorted(source.actions):
            self.cards.append(CompiledCard(len(self.cards), card_id, words.ACTION, source.actions[card_id]))
        self.by_id: dict[str, CompiledCard] = {card.id: card for card in self.cards[1:]}
        for card_id, action in source.actions.items():
            if action.needs is not None:
                self.by_id[card_id].needs = self.by_id[action.needs]

        self.everything: Loadout = Loadout(self.cards[1:])
        self._ready: dict[tuple[str, ...], Loadout] = {}
        for _, deck in sorted(source.decks.items()):
            card_ids = deck.creatures + deck.fields + deck.actions
            self._ready[card_ids] = self.loadout(card_ids)
        self.ready_decks: list[Loadout] = list(self._ready.values())
        self._faces: dict[CompiledCard, CardFace] = {}

    def loadout(self, card_ids: tuple[str, ...]) -> Loadout:
        return self._ready.get(card_ids) or Loadout([self.by_id[card_id] for card_id in card_ids])

    def card_in(self, action: int) -> CompiledCard:
        return self.cards[action >> CARD_SHIFT]

    def face(self, card: CompiledCard) -> CardFace:
        if card not in self._faces:
            self._faces[card] = face_of(card.printed, self.source)
        return self._faces[card]


compile_cards: Final = remembered(CompiledCards)
