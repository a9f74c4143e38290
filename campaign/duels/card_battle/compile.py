"""A card set compiled for play: numbered cards with everything worked out beforehand."""

from __future__ import annotations

from bisect import bisect_left
from typing import Final

from campaign.core.compiling import remembered
from campaign.duels.card_battle.rules.actions import CARD_SHIFT
from campaign.duels.card_battle.spec.cards import (
    ActionCard,
    BattleCards,
    CreatureCard,
    DieFace,
    Effect,
    ReactionCard,
    UpgradeCard,
)
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION,
    CHOSEN,
    CREATURE,
    DOUBLE,
    IMPLIED,
    KINDS,
    MISS,
    MOMENTS,
    REACTION,
    STEPS,
    TRIGGERED,
    UPGRADE,
    WHOSE,
    trait_bits,
)

Definition = CreatureCard | ActionCard | UpgradeCard | ReactionCard


class CompiledEffect:
    """A compiled effect. Words that were left out are empty; `detail` is its trait, step or kind of card."""

    __slots__ = ("amount", "chosen", "condition", "detail", "filters", "is_free", "per", "to", "verb")

    def __init__(self, effect: Effect) -> None:
        self.verb: str = effect.do
        self.amount: int = effect.amount
        self.per: str = effect.per or ""
        self.to: str = effect.to or ""
        self.chosen: bool = effect.to in CHOSEN
        self.condition: str = effect.if_ or ""
        self.filters: tuple[str, ...] = tuple(
            state for state in (effect.only, IMPLIED.get(effect.do)) if state and not self.to.endswith(state)
        )
        # Whether it applies in every position, and so needs no look at one.
        is_narrowed = effect.if_ or effect.per or self.filters or effect.do == "recall"
        self.is_free: bool = effect.to in (None, "self") and not is_narrowed
        self.detail: int = 0
        if effect.trait:
            self.detail = trait_bits((effect.trait,))
        elif effect.step:
            self.detail = STEPS.index(effect.step)
        elif effect.kind:
            self.detail = KINDS.index(effect.kind)


class CompiledCard:
    """`attack` and `health` are an upgrade's bonus. `play` is the action that plays it, less the target."""

    __slots__ = (
        "answers",
        "attack",
        "definition",
        "effects",
        "health",
        "id",
        "is_weapon",
        "kind",
        "name",
        "number",
        "play",
        "traits",
        "trigger",
    )  # fmt: skip

    def __init__(self, number: int, card_id: str, kind: int, definition: Definition) -> None:
        self.number = number
        self.id = card_id
        self.kind = kind
        self.definition = definition
        self.name: str = definition.name or card_id
        self.play: int = number << CARD_SHIFT | kind << 8
        self.attack = 0
        self.health = 0
        self.traits = 0
        self.answers = 0
        self.is_weapon = False
        self.trigger = ""
        self.effects: tuple[CompiledEffect, ...] = tuple(
            CompiledEffect(effect) for effect in effects_of(definition)
        )
        if isinstance(definition, CreatureCard):
            self.attack = definition.attack
            self.health = definition.health
        elif isinstance(definition, UpgradeCard):
            self.is_weapon = definition.slot == "weapon"
            self.attack = definition.bonus if self.is_weapon else 0
            self.health = definition.bonus - self.attack
            self.traits = trait_bits(definition.traits) | (TRIGGERED if definition.when else 0)
            self.trigger = definition.when or ""
        elif isinstance(definition, ReactionCard):
            for moment in definition.when:
                self.answers |= WHOSE[definition.whose] << 4 * MOMENTS.index(moment)


class CompiledCards:
    """Cards are numbered by kind and then by id, so a sorted hand has its reactions last."""

    __slots__ = ("_deck", "by_id", "card_set", "cards", "die", "first_action", "first_reaction", "turn_limit")

    def __init__(self, card_set: BattleCards) -> None:
        self.card_set = card_set
        self.cards: list[CompiledCard] = []
        for kind, definitions in definitions_by_kind(card_set):
            for card_id in sorted(definitions):
                self.cards.append(CompiledCard(len(self.cards), card_id, kind, definitions[card_id]))
        self.by_id: dict[str, CompiledCard] = {card.id: card for card in self.cards}
        self.first_action: int = len(card_set.creatures)
        self.first_reaction: int = len(self.cards) - len(card_set.reactions)
        self.die: tuple[int, ...] = tuple(_face_number(face) for face in card_set.rules.die)
        self.turn_limit: int = card_set.rules.turn_limit
        self._deck: list[int] = [card.number for card in self.cards for _ in range(card.definition.copies)]

    def deck(self, variant: str) -> list[int]:
        """The unshuffled deck. C18: a learner's has no reactions."""
        end = bisect_left(self._deck, self.first_reaction) if variant == "learner" else len(self._deck)
        return self._deck[:end]


def definitions_by_kind(card_set: BattleCards) -> list[tuple[int, dict[str, Definition]]]:
    return [
        (CREATURE, dict(card_set.creatures)),
        (ACTION, dict(card_set.actions)),
        (UPGRADE, dict(card_set.upgrades)),
        (REACTION, dict(card_set.reactions)),
    ]


def effects_of(definition: Definition) -> tuple[Effect, ...]:
    return definition.power if isinstance(definition, CreatureCard) else definition.effects


def _face_number(face: DieFace) -> int:
    if isinstance(face, int):
        return face
    return DOUBLE if face == "double" else MISS


compile_cards: Final = remembered(CompiledCards)
