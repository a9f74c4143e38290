"""Cards as the rules use them. `compile.py` builds them once, and every position shares them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, TypeAlias

from campaign.core.duel import CardFace
from campaign.duels.arena.rules.actions import PLACE, PLACE_SHIFT, PLAY, SLOT_SHIFT
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import ArenaCards, Condition, Count, VerbName

CARD_SHIFT: Final = 16
PLAIN_TOLL: Final = 100
UNSET: Final = -1


@dataclass(slots=True, eq=False)
class CompiledEffect:
    """`other` aims it at the foes, or at the other seat. Its verb fills in the last three attributes."""

    verb: VerbName
    amount: int
    condition: Condition | None
    per: Count | None
    other: bool
    on_creature: bool = False
    removes: bool = False
    worth: float = 0.0


Effects: TypeAlias = tuple[CompiledEffect, ...]


@dataclass(slots=True, eq=False)
class CompiledCard:
    """A cube, field or action. Copies of a card are the same object, so cards compare by identity."""

    code: int
    id: str
    face: CardFace
    kind: str
    name: str
    # Of a field or an action: a bit that no other card of its kind has, to note which have been listed.
    bit: int = 0
    # Effects that happen once, by their trigger.
    at_once: Effects = ()
    on_win: Effects = ()
    on_loss: Effects = ()
    on_capture: Effects = ()
    # Effects that last.
    lasts: bool = False
    modifiers: Effects = ()
    traits: int = 0
    sets_strength: int = UNSET
    # Of a creature. An action has an affinity if it gives one.
    strength: int = 0
    affinity: int = UNSET
    # The printed cube, if a deck's builder gave this one another affinity.
    form_of: CompiledCard | None = None
    # Of a field. `effect_text` is its rules text without who may flip it.
    toll: int = PLAIN_TOLL
    is_trap: bool = False
    flip_if: Condition | None = None
    effect_text: str = ""
    # Of an action.
    first_turn: int = 0
    on_own: bool = False
    on_enemy: bool = False
    needs: CompiledCard | None = None
    # Kept here by the computer players, once they have worked it out.
    rating: Any = None
    # The actions that place this cube or play this action, by `SLOTS * place + slot`, as far as they have
    # been needed. They are not typed as `int`, or compiled code would build each one anew.
    moves: list[Any] = field(default_factory=list)

    def extend_moves(self, spots: int) -> None:
        first = self.code | (PLACE if self.kind == words.CREATURE else PLAY)
        self.moves = list(range(first, first + (spots << PLACE_SHIFT), 1 << SLOT_SHIFT))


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
        self.is_short: bool = False
        self.technological_boost: int = source.rules.technological_boost
        self.turn_limit: int = source.rules.turn_limit
        self.cards: list[CompiledCard] = cards
        self.blank: CompiledCard = cards[0]
        self.by_id: dict[str, CompiledCard] = {card.id: card for card in cards[1:]}
        self.everything: Loadout = Loadout(card for card in cards[1:] if not card.form_of)
        self._ready: dict[tuple[str, ...], Loadout] = {}
        for _, deck in sorted(source.decks.items()):
            card_ids = deck.creatures + deck.fields + deck.actions
            self._ready[card_ids] = self.loadout(card_ids)
        self.ready_decks: list[Loadout] = list(self._ready.values())

    def loadout(self, card_ids: tuple[str, ...]) -> Loadout:
        return self._ready.get(card_ids) or Loadout([self.by_id[card_id] for card_id in card_ids])

    def card_in(self, action: int) -> CompiledCard:
        return self.cards[action >> CARD_SHIFT]
