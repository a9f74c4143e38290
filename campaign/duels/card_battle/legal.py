"""The legal actions of the deciding seat."""

from __future__ import annotations

from campaign.duels.card_battle.actions import (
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
)
from campaign.duels.card_battle.battlefield import successors
from campaign.duels.card_battle.state import ATTACKING, MAIN, MUSTER, Pending, Position
from campaign.duels.card_battle.targeting import offer
from campaign.duels.card_battle.vocabulary import (
    ACTION,
    AT_ME,
    ATTACK,
    CREATURE,
    FALLING,
    GUARD,
    GUARDLESS,
    HOSTILE,
    POWER,
    REACH,
    REACTION,
    ROLLED,
)


def legal_actions(game: Position) -> list[int]:
    if game.outcome is not None:
        return []
    seat = game.decider
    legal: list[int] = []
    if game.stack:
        if game.stack[-1].moment == GUARDLESS:
            return [PROMOTE | spot for spot in successors(game, seat)]
        legal = reactions(game, seat, game.stack[-1])
        legal.append(PASS)
    elif game.phase == MAIN:
        add_cards(game, seat, legal)
        add_powers(game, seat, legal)
        if game.steps[GUARD]:
            for rear in (3 * seat + 1, 3 * seat + 2):
                if game.spots[rear] is not None:
                    legal.append(CHANGE_GUARD | rear)
        add_attacks(game, seat, legal)
    elif game.phase == ATTACKING:
        add_attacks(game, seat, legal)
    elif game.phase == MUSTER:
        legal = [game.library.cards[card].play | NOWHERE for card in sorted(set(_creatures_held(game, seat)))]
    else:
        legal = _openings(_creatures_held(game, seat))
    return legal


def _creatures_held(game: Position, seat: int) -> list[int]:
    return [card for card in game.seats[seat].hand if card < game.library.first_action]


def _openings(held: list[int]) -> list[int]:
    """C4: any creature as guard, and any other in the rear."""
    kinds = sorted(set(held))
    return [
        OPEN | guard << CARD_SHIFT | rear << SECOND_CARD_SHIFT
        for guard in kinds
        for rear in kinds
        if guard != rear or held.count(guard) > 1
    ]


def add_cards(game: Position, seat: int, legal: list[int]) -> None:
    """C7 to C11: one play for each different card in hand and each of its targets."""
    cards, steps, spots, guard = game.library.cards, game.steps, game.spots, 3 * seat
    previous = -1
    for number in game.seats[seat].hand:
        card = cards[number]
        kind = card.kind
        if kind == REACTION:
            break
        if number == previous or not steps[kind]:
            continue
        previous = number
        if kind == CREATURE:
            if spots[guard + 2] is None or spots[guard + 1] is None:
                legal.append(card.play | NOWHERE)
        elif kind == ACTION:
            offer(game, card.deeds[0], seat, NOWHERE, None, card.play, legal)
        else:
            for spot in (guard, guard + 1, guard + 2):
                if spots[spot] is not None:
                    legal.append(card.play | spot)


def add_powers(game: Position, seat: int, legal: list[int]) -> None:
    """C12: from any spot, once a game."""
    if game.steps[POWER]:
        for spot in (3 * seat, 3 * seat + 1, 3 * seat + 2):
            creature = game.spots[spot]
            if creature is not None and not creature.spent:
                offer(game, creature.card.deeds[0], seat, spot, None, USE_POWER | spot << SOURCE_SHIFT, legal)


def add_attacks(game: Position, seat: int, legal: list[int]) -> None:
    """C14: any own creature against any enemy guard. C19: the turn just ends only where none can."""
    before, spots = len(legal), game.spots
    if game.steps[ATTACK]:
        scopes = game.seating.scopes[seat]
        for spot in scopes["all-own"]:
            creature = spots[spot]
            if creature is not None:
                for target in scopes["enemy-creature" if creature.traits & REACH else "enemy-guard"]:
                    if spots[target] is not None:
                        legal.append(STRIKE | spot << SOURCE_SHIFT | target)
    if len(legal) == before:
        legal.append(END)


def reactions(game: Position, seat: int, about: Pending) -> list[int]:
    """C17: the reactions with which `seat` could answer this moment."""
    legal: list[int] = []
    relations = game.seating.relations[seat]
    if game.hushed and relations[game.active] == HOSTILE:
        return legal
    moment = about.moment
    if moment <= ROLLED and about.target // 3 == seat:
        cue = AT_ME << 4 * moment
    else:
        cue = relations[about.target // 3 if moment == FALLING else about.seat] << 4 * moment
    cards, previous = game.library.cards, -1
    for number in game.seats[seat].hand:
        if cards[number].answers & cue and number != previous:
            previous = number
            offer(game, cards[number].deeds[0], seat, NOWHERE, about, cards[number].play, legal)
    return legal
