"""The legal actions of the deciding seat."""

from typing import Final

from campaign.duels.card_battle.rules.actions import (
    CARD_SHIFT,
    CHANGE_GUARD,
    END,
    NOWHERE,
    OPEN,
    PASS,
    PROMOTE,
    SECOND_CARD_SHIFT,
    SOURCE_SHIFT,
    STRIKE,
    USE_POWER,
    Plays,
    plays_of,
)
from campaign.duels.card_battle.rules.battlefield import successors
from campaign.duels.card_battle.rules.cards import CompiledEffect
from campaign.duels.card_battle.rules.targeting import affects_any, amount_of, holds, is_open_to
from campaign.duels.card_battle.rules.verbs import NUMBERED
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION,
    ATTACK,
    CREATURE,
    ENEMIES,
    ENEMY_GUARDS,
    GUARD,
    GUARDLESS,
    HOSTILE,
    MOST_SEATS,
    POWER,
    REACH,
    WARD,
)
from campaign.duels.card_battle.state import MAIN, MUSTER, OPENING, BattleState, Pending

# Looked up rather than worked out: listing the actions is half the cost of a step.
_POWERS: Final = [plays_of(USE_POWER | spot << SOURCE_SHIFT) for spot in range(3 * MOST_SEATS)]
_STRIKES: Final = [plays_of(STRIKE | spot << SOURCE_SHIFT) for spot in range(3 * MOST_SEATS)]
_GUARD_CHANGES: Final = plays_of(CHANGE_GUARD)


def legal_actions(game: BattleState) -> list[int]:
    if game.outcome is not None:
        return []
    seat = game.decider
    if game.stack:
        top = game.stack[-1]
        if top.moment == GUARDLESS:
            return [PROMOTE | spot for spot in successors(game, seat)]
        answers = reactions(game, seat, top)
        answers.append(PASS)
        return answers
    if game.phase == OPENING:
        return _openings(_creatures_held(game, seat))
    if game.phase == MUSTER:
        return [game.compiled.cards[card].plays[NOWHERE] for card in sorted(set(_creatures_held(game, seat)))]
    legal: list[int] = []
    if game.phase == MAIN:
        add_steps(game, seat, legal)
    add_attacks(game, seat, legal)
    return legal


def _creatures_held(game: BattleState, seat: int) -> list[int]:
    return [card for card in game.seats[seat].hand if card < game.compiled.first_action]


def _openings(held: list[int]) -> list[int]:
    """C4: any creature as guard, and any other in the rear. `held` is sorted, so copies lie together."""
    legal: list[int] = []
    for place, guard in enumerate(held):
        if place and held[place - 1] == guard:
            continue
        previous = -1
        for other, rear in enumerate(held):
            if other != place and rear != previous:
                previous = rear
                legal.append(OPEN | guard << CARD_SHIFT | rear << SECOND_CARD_SHIFT)
    return legal


def add_steps(game: BattleState, seat: int, legal: list[int]) -> None:
    """C7: the five steps, in their order. C12: a power works from any spot, once a game."""
    _add_cards(game, seat, legal)
    spots, guard = game.spots, 3 * seat
    if spots[guard] is None:
        return
    if game.steps[POWER]:
        for spot in range(guard, guard + 3):
            creature = spots[spot]
            if creature is not None and not creature.spent:
                effect = creature.card.effects[0]
                if effect.is_free:
                    legal.append(_POWERS[spot][NOWHERE])
                else:
                    offer(game, effect, seat, spot, None, _POWERS[spot], legal)
    if game.steps[GUARD]:
        if spots[guard + 1] is not None:
            legal.append(_GUARD_CHANGES[guard + 1])
        if spots[guard + 2] is not None:
            legal.append(_GUARD_CHANGES[guard + 2])


def _add_cards(game: BattleState, seat: int, legal: list[int]) -> None:
    """C8 to C11: one play for each different card in hand and each of its targets."""
    cards, steps, previous = game.compiled.cards, game.steps, -1
    spots, guard, first_reaction = game.spots, 3 * seat, game.compiled.first_reaction
    for number in game.seats[seat].hand:
        if number >= first_reaction:
            break
        card = cards[number]
        kind = card.kind
        if number == previous or not steps[kind]:
            continue
        previous = number
        if kind == CREATURE:
            if spots[guard + 2] is None or spots[guard + 1] is None or spots[guard] is None:
                legal.append(card.plays[NOWHERE])
        elif kind == ACTION:
            effect = card.effects[0]
            if effect.is_free:
                legal.append(card.plays[NOWHERE])
            else:
                offer(game, effect, seat, NOWHERE, None, card.plays, legal)
        elif spots[guard] is not None:
            for spot in range(guard, guard + 3):
                if spots[spot] is not None:
                    legal.append(card.plays[spot])


def add_attacks(game: BattleState, seat: int, legal: list[int]) -> None:
    """C14: any own creature against any enemy guard. C19: the turn just ends only where none can."""
    before, spots = len(legal), game.spots
    if game.steps[ATTACK]:
        scopes = game.seating.scopes[seat]
        guards = scopes[ENEMY_GUARDS]
        for spot in range(3 * seat, 3 * seat + 3):
            creature = spots[spot]
            if creature is not None:
                for target in scopes[ENEMIES] if creature.traits & REACH else guards:
                    if spots[target] is not None:
                        legal.append(_STRIKES[spot][target])
    if len(legal) == before:
        legal.append(END)


def reactions(game: BattleState, seat: int, about: Pending) -> list[int]:
    """C17: the reactions with which `seat` could answer this moment."""
    legal: list[int] = []
    if game.hushed and game.seating.relations[seat][game.active] == HOSTILE:
        return legal
    cue = game.seating.cues[about.moment][about.seat][about.target // 3][seat]
    # Reactions come last in a hand.
    previous = game.compiled.first_reaction - 1
    for number in game.seats[seat].hand:
        if number > previous:
            previous, card = number, game.compiled.cards[number]
            if card.answers & cue:
                offer(game, card.effects[0], seat, NOWHERE, about, card.plays, legal)
    return legal


def offer(
    game: BattleState,
    effect: CompiledEffect,
    seat: int,
    source: int,
    about: Pending | None,
    plays: Plays,
    legal: list[int],
) -> None:
    """Add to `legal` those of `plays` that can be made. `effect` is their first effect."""
    if effect.condition and not holds(game, effect.condition, seat, source, about):
        return
    if effect.per and not amount_of(game, effect, seat, source):
        return
    if not effect.chosen:
        if effect.to is None:
            is_legal = NUMBERED[effect.verb_number].is_possible(game, effect)
        else:
            is_legal = affects_any(game, effect, seat, source, about)
        if is_legal:
            legal.append(plays[NOWHERE])
    elif effect.to == "opponent":
        for foe in game.seating.foes[seat]:
            if game.seats[foe].hand:
                legal.append(plays[3 * foe])
    else:
        spots, filters = game.spots, effect.filters
        for spot in game.seating.scopes[seat][effect.scope]:
            creature = spots[spot]
            if creature is not None and (
                (not filters and not creature.traits & WARD) or is_open_to(game, effect, seat, spot, creature)
            ):
                legal.append(plays[spot])
