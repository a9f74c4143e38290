"""Cards in the form that the rules read. `compile.py` makes them from a card set."""

from dataclasses import dataclass, field

from campaign.duels.card_battle.rules.actions import Plays
from campaign.duels.card_battle.spec.cards import BattleCards, Condition, Definition, Filter, Measure, Target


@dataclass(slots=True, eq=False)
class CompiledEffect:
    verb: str
    verb_number: int  # Its place in `VERBS`.
    amount: int
    per: Measure | None
    to: Target | None
    scope: int
    condition: Condition | None
    filters: tuple[Filter, ...]  # The card's `only`, and the state that the verb requires.
    detail: int  # The number of its trait, step or kind of card.
    chosen: bool  # The player picks its target.
    is_free: bool  # It applies in every position, so listing the legal actions need not test it.


@dataclass(slots=True, eq=False)
class CompiledCard:
    number: int
    id: str
    name: str
    kind: int
    definition: Definition
    effects: tuple[CompiledEffect, ...]
    plays: Plays
    attack: int = 0  # Of a creature, or a weapon's bonus.
    health: int = 0  # Of a creature, or an armour's bonus.
    traits: int = 0
    is_weapon: bool = False
    trigger: str = ""
    triggered: tuple[CompiledEffect, ...] = ()  # What a creature's trigger does. Its `effects` are its power.
    answers: int = 0  # For a reaction, the bits of `WHOSE` for each of its moments.
    promise: float = 0.0  # The gain that the computer waits for before it plays the card.


@dataclass(slots=True, eq=False)
class CompiledCards:
    """Cards are numbered by kind and then by id, so a sorted hand has its reactions last."""

    card_set: BattleCards
    cards: list[CompiledCard]
    by_id: dict[str, CompiledCard]
    first_action: int
    first_reaction: int
    die: tuple[int, ...]
    turn_limit: int
    copies: list[int]
    odds: dict[int, tuple[float, float]] = field(default_factory=dict)  # Remembered by `dice.odds`.

    def deck(self, variant: str) -> list[int]:
        """The unshuffled deck. C18: only the standard game has reactions."""
        if variant != "standard":
            return [card for card in self.copies if card < self.first_reaction]
        return self.copies.copy()

    def ids(self, numbers: list[int]) -> list[str]:
        return [self.cards[number].id for number in numbers]
