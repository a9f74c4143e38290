"""A card set compiled for play: the same facts as small numbers and ready tables."""

from __future__ import annotations

from typing import Final

from campaign.core.duel import remembered
from campaign.duels.monster_box.rules.actions import cards_of, size_of, spends_within
from campaign.duels.monster_box.spec.cards import (
    ELEMENTS,
    Ability,
    Cost,
    CountedEffect,
    Effect,
    HealthEffect,
    Monster,
    MonsterBoxCards,
)

CARD_DAMAGE: Final = 100
CARDS_OF_AN_ELEMENT: Final = 20
# Eight cards of each element, so that every spend can be made from it.
_ANY_SPEND: Final = 888


def cards_needed(cost: Cost) -> int:
    return cost.fire + cost.water + cost.plant + cost.any


def spends_fitting(cost: Cost) -> list[int]:
    """B13: exactly the listed number of cards, with the listed elements among them."""
    size = cards_needed(cost)
    least = (cost.fire, cost.water, cost.plant)
    return [
        spend
        for spend in spends_within(_ANY_SPEND)
        if size_of(spend) == size
        and all(has >= needs for has, needs in zip(cards_of(spend), least, strict=True))
    ]


def base_damage(ability: Ability) -> int:
    return CARD_DAMAGE * cards_needed(ability.spend) if ability.damage is None else ability.damage


def step_of(effect: Effect) -> tuple[str, int]:
    """An effect as its verb and its number."""
    if isinstance(effect, HealthEffect):
        return effect.do, effect.amount
    return effect.do, effect.count if isinstance(effect, CountedEffect) else 0


class CompiledAbility:
    """`needs` counts its cards by element, and `size` is all of them. `steps` are its effects."""

    __slots__ = ("bonus", "damage", "name", "needs", "per", "pierces", "size", "spends", "steps")

    def __init__(self, ability: Ability) -> None:
        self.name = ability.name
        self.size = cards_needed(ability.spend)
        self.needs: tuple[int, ...] = (ability.spend.fire, ability.spend.water, ability.spend.plant)
        self.spends = spends_fitting(ability.spend)
        self.damage = base_damage(ability)
        self.bonus = ability.bonus.amount if ability.bonus else 0
        self.per: str = ability.bonus.per if ability.bonus else ""
        self.pierces = ability.pierces
        self.steps = [step_of(effect) for effect in ability.effects]


class CompiledMonster:
    """`chart` is the damage that it adds against each slot, and `ability_for` is by spend."""

    __slots__ = ("abilities", "ability_for", "card", "chart", "health", "id", "name", "slot")

    def __init__(self, card_id: str, card: Monster, chart: list[list[int]]) -> None:
        self.id = card_id
        self.card = card
        self.name = card.name
        self.health = card.health
        self.slot = ELEMENTS.index(card.element)
        self.chart = chart[self.slot]
        self.abilities = [CompiledAbility(ability) for ability in card.abilities]
        self.ability_for = {spend: ability for ability in self.abilities for spend in ability.spends}


class CompiledCards:
    """Everything that no play changes. Lists of the deck's cards are by kind."""

    def __init__(self, cards: MonsterBoxCards) -> None:
        self.cards = cards
        self.turn_limit = cards.rules.turn_limit
        self.retreat_points = cards.rules.retreat_points
        self.last_health = cards.rules.last_health

        recoveries = list(cards.recoveries.values())
        self.kind_ids: list[str] = [*ELEMENTS, *cards.recoveries]
        self.kind_names: list[str] = [*ELEMENTS, *(card.name for card in recoveries)]
        self.full_deck = [CARDS_OF_AN_ELEMENT for _ in ELEMENTS] + [card.copies for card in recoveries]
        self.heals = [0 for _ in ELEMENTS] + [card.heals for card in recoveries]
        self.cures = [False for _ in ELEMENTS] + [card.cures for card in recoveries]

        rows = (cards.chart.fire, cards.chart.water, cards.chart.plant)
        chart = [[row.fire, row.water, row.plant] for row in rows]
        self.monsters = {
            card_id: CompiledMonster(card_id, card, chart) for card_id, card in cards.monsters.items()
        }
        self.teams = [self.team_of(team.monsters) for team in cards.teams.values()]
        self.comeback_ids = list(cards.comebacks)
        self.comeback_names = [card.name for card in cards.comebacks.values()]
        self.comeback_steps = [
            [step_of(effect) for effect in card.effects] for card in cards.comebacks.values()
        ]

    def team_of(self, loadout: tuple[str, ...]) -> list[CompiledMonster]:
        """The monsters of a legal loadout, in the order of their slots."""
        return sorted([self.monsters[card_id] for card_id in loadout], key=lambda monster: monster.slot)


compile_cards: Final = remembered(CompiledCards)
