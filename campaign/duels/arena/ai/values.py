"""Rough figures for cards and hands, worked out from the effects so that they cover an author's cards too."""

from __future__ import annotations

from math import fsum
from typing import Final, TypeAlias

from campaign.core.arithmetic import logistic
from campaign.duels.arena.rules.cards import UNSET, CompiledCard
from campaign.duels.arena.rules.legal import is_in_arena
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Condition
from campaign.duels.arena.state import ArenaState

Scored: TypeAlias = tuple[float, int]
"""The worth of an action, where a won combat is about 1, and the action."""

DECISIVE: Final = 10.0

_TRAITS_OF_STRENGTH: Final = ~(words.ENDURE | words.WARD | words.KEEN | words.NO_CRITICAL_HIT)
_USUAL_TIMES: Final = 1.5
_USUAL_REMOVAL: Final = 150
# The swing of the best card of an unseen hand, by its size, before iron and steel raise it.
_THREAT_OF_HAND: Final[tuple[int, ...]] = (0, 85, 125, 150, 165, 175)


class Rating:
    """`attack` and `defence` are the strength that a card usually brings, or takes from the foe.

    `perks` is the worth of what it does at once to a seat.
    """

    def __init__(self, card: CompiledCard) -> None:
        self.attack: int = card.strength + _usual_swing(card, "defending")
        self.defence: int = card.strength + _usual_swing(card, "attacking")
        self.perks: float = fsum([effect.worth for effect in card.at_once])
        self.flat: int = sum([effect.amount for effect in card.modifiers])
        # Whether it changes its target's strength by `flat`, and does nothing else to the combat.
        self.is_flat: bool = (
            not any(effect.condition or effect.per or effect.other for effect in card.modifiers)
            and all(effect.worth for effect in card.at_once)
            and not card.traits & _TRAITS_OF_STRENGTH
            and card.sets_strength == UNSET == card.affinity
        )


def rating(card: CompiledCard) -> Rating:
    known = card.rating
    if isinstance(known, Rating):
        return known
    card.rating = rated = Rating(card)
    return rated


def best_of(scored: list[Scored]) -> int:
    """The action of `max(scored)`, which compiled code is slow to call."""
    most, best = scored[0]
    for worth, action in scored:
        if worth > most or (worth == most and action > best):
            most, best = worth, action
    return best


def _usual_swing(card: CompiledCard, ruled_out: Condition) -> int:
    swing = 0.0
    for effect in card.modifiers:
        is_sure = effect.condition in (None, "attacking", "defending", "face-down")
        share = 0 if effect.condition == ruled_out else 1 if is_sure else 0.5
        swing += effect.amount * share * (_USUAL_TIMES if effect.per else 1) * (-1 if effect.other else 1)
    if card.kind != words.ACTION:
        return int(swing)
    changes_sides = any(effect.verb in ("destroy", "reinforce") for effect in card.at_once)
    return int(abs(swing)) + (_USUAL_REMOVAL if changes_sides or card.sets_strength != UNSET else 0)


def chance(margin: float) -> float:
    """From 0 to 1, as a margin in strength goes from hopeless to safe."""
    return logistic(margin / 90) if margin > -2000 else 0.0


def threat(game: ArenaState, seat: int, spent: int = 0) -> float:
    """What the seat's best card is likely to swing, judged by the size of its hand alone."""
    held = len(game.sides[seat].hand) - spent
    tier = 1.0 if game.turn < 5 else 1.4 if game.turn < 8 else 1.65
    return _THREAT_OF_HAND[min(held, 5)] * tier if held > 0 else 0.0


def best_swings(game: ArenaState, seat: int, attacking: bool) -> tuple[int, int]:
    """The usual swings of the two best cards that the seat can play."""
    best = second = 0
    for card in game.sides[seat].hand:
        if is_unlocked(game, card):
            rated = rating(card)
            swing = rated.attack if attacking else rated.defence
            if swing > best:
                best, second = swing, best
            elif swing > second:
                second = swing
    return best, second


def is_unlocked(game: ArenaState, card: CompiledCard) -> bool:
    return card.first_turn <= game.turn and (card.needs is None or is_in_arena(game, card.needs))


def verdict(game: ArenaState, seat: int, lead: int, rules: int) -> int:
    """1 if engaging with this lead wins the seat the duel, -1 if it loses it, and otherwise 0."""
    own, other = game.sides[seat], game.sides[1 - seat]
    own_life = own.life - (-lead // 2 if lead < 0 else 0)
    other_life = other.life - (lead // 2 if lead > 0 else 0)
    if not rules & words.NO_TOLLS:
        own_life -= other.toll()
        other_life -= own.toll()
    if (own_life > 0 and other_life > 0) or own_life == other_life:
        return 0
    return 1 if own_life > other_life else -1
