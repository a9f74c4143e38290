"""Plays that search must not try. Where all is nearly lost it would take any of them, to lose more slowly."""

from __future__ import annotations

from typing import Final

from campaign.duels.arena.ai.values import Scored
from campaign.duels.arena.present import forecast
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.cards import UNSET, CompiledCard
from campaign.duels.arena.rules.legal import legal_actions
from campaign.duels.arena.rules.strength import StrengthSum, holds, rules_on
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FLIPPED, ArenaState, Cube, Spot

# Conditions whose truth for a waiting cube does not depend on who attacks it.
_SETTLED: Final = (*words.AFFINITIES, "attacking", "home", "away", "small", "large")
# Rules that matter only through the strengths, and so show in the lead.
_RULES_OF_STRENGTH: Final = (
    words.SILENCE | words.NO_AFFINITY | words.NO_BOOSTS | words.REVERSED_AFFINITY | words.REVERSED_VICTORY
)


def without_blunders(game: ArenaState, ranked: list[Scored]) -> list[Scored]:
    """A seat always has a play that is not idle, but every one that it has may be fatal."""
    useful = [each for each in ranked if not is_idle(game, each[1])]
    return [each for each in useful if not is_fatal(game, each[1])] or useful


def is_fatal(game: ArenaState, action: int) -> bool:
    """Whether the play loses the duel, or leads into a combat that loses it whichever card follows."""
    move, seat = action & actions.MOVE_MASK, game.decider
    if move == actions.PLACE and game.step != actions.OPENING_CUBE:
        return _is_hopeless(forecast.after_placing(game, action), seat)
    if move == actions.PLAY:
        return forecast.is_lost(forecast.after_playing(game, action), seat)
    if game.step == actions.FIELD_PHASE and move == actions.DECLINE:
        summoning = game.copy()
        summoning.step = actions.SUMMONING
        return all(is_fatal(summoning, placing) for placing in legal_actions(summoning))
    return False


def _is_hopeless(game: ArenaState, seat: int) -> bool:
    if not forecast.is_lost(forecast.after_engaging(game), seat):
        return False
    return bool(game.outcome) or all(
        forecast.is_lost(forecast.after_engaging(trial), seat) for _, trial in forecast.after_each_card(game)
    )


def is_idle(game: ArenaState, action: int) -> bool:
    """Whether an action, or the flip of a known field, gains the seat nothing."""
    move = action & actions.MOVE_MASK
    if move == actions.FLIP:
        spot = game.spots[game.contested]
        if not spot.is_known_to(game.decider) or spot.field.on_win or spot.field.on_loss:
            return False
        trial = forecast.after_flipping(game)
        return _pieces(trial) == _pieces(game) and not _helps_in_combat(game, trial)
    if move != actions.PLAY:
        return False
    card, place = game.compiled.card_in(action), actions.place_of(action)
    trial = forecast.after_playing(game, action)
    if card.on_win or card.on_loss or _pieces(trial, spent_by=game.decider) != _pieces(game):
        return False
    if game.is_fought() and _helps_in_combat(game, trial):
        return False
    if place == game.contested:
        return True
    spot, after = game.spots[place], trial.spots[place]
    was_cleansed = any(
        len(new.marks) < len(old.marks) for old, new in zip(spot.cubes, after.cubes, strict=True)
    )
    return not (was_cleansed or _may_count_later(game, spot, spot.cubes[actions.slot_of(action)], card))


def _pieces(game: ArenaState, spent_by: int = -1) -> list[object]:
    """All that an instant effect can change, apart from the actions on cubes."""
    sides = [
        (side.life, len(side.hand) + (seat == spent_by), side.reserve, side.fallen, len(side.captured))
        for seat, side in enumerate(game.sides)
    ]
    spots = [(spot.is_known_to(game.decider), len(spot.cubes)) for spot in game.spots]
    return [*sides, *spots, [seat for seat in game.invited if game.sides[seat].reserve]]


def _helps_in_combat(game: ArenaState, trial: ArenaState) -> bool:
    seat, before, after = game.decider, game.spots[game.contested], trial.spots[game.contested]
    gain = StrengthSum(trial, after).lead(seat) - StrengthSum(game, before).lead(seat)
    return gain > 0 or _traits(before) != _traits(after)


def _traits(spot: Spot) -> list[int]:
    of_field = spot.field.traits if spot.known & FLIPPED else 0
    every = [rules_on(spot), *[cube.traits | of_field for cube in spot.cubes]]
    return [traits & ~_RULES_OF_STRENGTH for traits in every]


def _may_count_later(game: ArenaState, spot: Spot, cube: Cube, card: CompiledCard) -> bool:
    """Whether the action could matter to a cube outside the combat, which can only ever defend."""
    if (
        card.traits & ~cube.traits
        or card.sets_strength != UNSET
        or card.affinity not in (UNSET, cube.affinity)
    ):
        return True
    return any(
        effect.condition not in _SETTLED or holds(game, spot, cube, effect.condition)
        for effect in card.modifiers
    )
