"""Cards as the rules use them. `compile.py` builds them once, and every position shares them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias

from campaign.core.duel import CardFace
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import ArenaCards, Condition, Count, Effect, VerbName

CARD_SHIFT: Final = 16
PLAIN_TOLL: Final = 100
UNSET: Final = -1


class CompiledEffect:
    """`other` aims it at the foes, or at the other seat. Its verb fills in the last three attributes."""

    __slots__ = ("amount", "condition", "on_creature", "other", "per", "removes", "verb", "worth")

    def __init__(self, effect: Effect, other: bool) -> None:
        self.verb: VerbName = effect.do
        self.amount: int = effect.amount or 0
        self.condition: Condition | None = effect.if_
        self.per: Count | None = effect.per
        self.other: bool = other
        self.on_creature: bool = False
        self.removes: bool = False
        self.worth: float = 0.0


Effects: TypeAlias = tuple[CompiledEffect, ...]


class CompiledCard:
    """A cube, field or action. Copies of a card are the same object, so cards compare by identity."""

    __slots__ = (
        "affinity", "at_once", "code", "effect_text", "face", "first_turn", "flip_if", "id", "is_trap",
        "kind", "lasts", "modifiers", "name", "needs", "on_capture", "on_enemy", "on_loss", "on_own",
        "on_win", "sets_strength", "strength", "toll", "traits",
    )  # fmt: skip

    def __init__(self, number: int, card_id: str, face: CardFace) -> None:
        self.code: int = number << CARD_SHIFT
        self.id: str = card_id
        self.face: CardFace = face
        self.kind: str = face.kind
        self.name: str = face.name
        # Effects that happen once, by their trigger.
        self.at_once: Effects = ()
        self.on_win: Effects = ()
        self.on_loss: Effects = ()
        self.on_capture: Effects = ()
        # Effects that last.
        self.lasts: bool = False
        self.modifiers: Effects = ()
        self.traits: int = 0
        self.sets_strength: int = UNSET
        # Of a creature. An action has an affinity if it gives one.
        self.strength: int = 0
        self.affinity: int = UNSET
        # Of a field. `effect_text` is its rules text without who may flip it.
        self.toll: int = PLAIN_TOLL
        self.is_trap: bool = False
        self.flip_if: Condition | None = None
        self.effect_text: str = ""
        # Of an action.
        self.first_turn: int = 0
        self.on_own: bool = False
        self.on_enemy: bool = False
        self.needs: CompiledCard | None = None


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
    """One card set. `cards` is indexed by number, and begins with the blank field of A29."""

    def __init__(self, source: ArenaCards, cards: list[CompiledCard]) -> None:
        self.source: ArenaCards = source
        self.full_life: int = source.rules.life
        self.technological_boost: int = source.rules.technological_boost
        self.turn_limit: int = source.rules.turn_limit
        self.cards: list[CompiledCard] = cards
        self.blank: CompiledCard = cards[0]
        self.by_id: dict[str, CompiledCard] = {card.id: card for card in cards[1:]}
        self.everything: Loadout = Loadout(cards[1:])
        self._ready: dict[tuple[str, ...], Loadout] = {}
        for _, deck in sorted(source.decks.items()):
            card_ids = deck.creatures + deck.fields + deck.actions
            self._ready[card_ids] = self.loadout(card_ids)
        self.ready_decks: list[Loadout] = list(self._ready.values())

    def loadout(self, card_ids: tuple[str, ...]) -> Loadout:
        return self._ready.get(card_ids) or Loadout([self.by_id[card_id] for card_id in card_ids])

    def card_in(self, action: int) -> CompiledCard:
        return self.cards[action >> CARD_SHIFT]
