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
)
from campaign.duels.card_battle.rules.battlefield import successors
from campaign.duels.card_battle.rules.cards import CompiledEffect
from campaign.duels.card_battle.rules.targeting import affected, amount_of, holds, is_open_to
from campaign.duels.card_battle.rules.verbs import VERBS
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION,
    ATTACK,
    CREATURE,
    GUARD,
    GUARDLESS,
    HOSTILE,
    MOST_SEATS,
    POWER,
    REACH,
    REACTION,
)
from campaign.duels.card_battle.state import ATTACKING, MAIN, MUSTER, OPENING, BattleState, Pending

# Looked up rather than worked out: listing the actions is half the cost of a step.
_POWERS: Final = [USE_POWER | spot << SOURCE_SHIFT for spot in range(3 * MOST_SEATS)]
_STRIKES: Final = [STRIKE | spot << SOURCE_SHIFT for spot in range(3 * MOST_SEATS)]
# A seat's occupied spots: `_OWN[seat][(left is occupied) + 2 * (right is occupied)]`.
_OWN: Final[list[list[tuple[int, ...]]]] = [
    [(guard,), (guard, guard + 1), (guard, guard + 2), (guard, guard + 1, guard + 2)]
    for guard in range(0, 3 * MOST_SEATS, 3)
]


def legal_actions(game: BattleState) -> list[int]:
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
        add_steps(game, seat, legal)
        add_attacks(game, seat, legal)
    elif game.phase == ATTACKING:
        add_attacks(game, seat, legal)
    elif game.phase == MUSTER:
        legal = [
            game.compiled.cards[card].play | NOWHERE for card in sorted(set(_creatures_held(game, seat)))
        ]
    else:
        assert game.phase == OPENING
        legal = _openings(_creatures_held(game, seat))
    return legal


def _creatures_held(game: BattleState, seat: int) -> list[int]:
    return [card for card in game.seats[seat].hand if card < game.compiled.first_action]


def _openings(held: list[int]) -> list[int]:
    """C4: any creature as guard, and any other in the rear."""
    kinds = sorted(set(held))
    return [
        OPEN | guard << CARD_SHIFT | rear << SECOND_CARD_SHIFT
        for guard in kinds
        for rear in kinds
        if guard != rear or held.count(guard) > 1
    ]


def add_steps(game: BattleState, seat: int, legal: list[int]) -> None:
    """C7: the five steps, in their order. C12: a power works from any spot, once a game."""
    spots, guard = game.spots, 3 * seat
    own: tuple[int, ...] = ()
    if spots[guard] is not None:
        own = _OWN[seat][(spots[guard + 1] is not None) + 2 * (spots[guard + 2] is not None)]
    if game.seats[seat].hand:
        _add_cards(game, seat, own, legal)
    if game.steps[POWER]:
        for spot in own:
            creature = spots[spot]
            if creature is not None and not creature.spent:
                effect = creature.card.effects[0]
                if effect.is_free:
                    legal.append(_POWERS[spot] + NOWHERE)
                else:
                    offer(game, effect, seat, spot, None, _POWERS[spot], legal)
    if game.steps[GUARD]:
        for spot in own:
            if spot != guard:
                legal.append(CHANGE_GUARD + spot)


def _add_cards(game: BattleState, seat: int, own: tuple[int, ...], legal: list[int]) -> None:
    """C8 to C11: one play for each different card in hand and each of its targets."""
    cards, steps, previous = game.compiled.cards, game.steps, -1
    for number in game.seats[seat].hand:
        card = cards[number]
        kind = card.kind
        if kind == REACTION:
            break
        if number == previous or not steps[kind]:
            continue
        previous = number
        if kind == CREATURE:
            if len(own) < 3:
                legal.append(card.play + NOWHERE)
        elif kind == ACTION:
            effect = card.effects[0]
            if effect.is_free:
                legal.append(card.play + NOWHERE)
            else:
                offer(game, effect, seat, NOWHERE, None, card.play, legal)
        else:
            for spot in own:
                legal.append(card.play + spot)


def add_attacks(game: BattleState, seat: int, legal: list[int]) -> None:
    """C14: any own creature against any enemy guard. C19: the turn just ends only where none can."""
    before, spots = len(legal), game.spots
    if game.steps[ATTACK]:
        scopes = game.seating.scopes[seat]
        for spot in scopes["all-own"]:
            creature = spots[spot]
            if creature is not None:
                for target in scopes["enemy-creature" if creature.traits & REACH else "enemy-guard"]:
                    if spots[target] is not None:
                        legal.append(_STRIKES[spot] + target)
    if len(legal) == before:
        legal.append(END)


def reactions(game: BattleState, seat: int, about: Pending) -> list[int]:
    """C17: the reactions with which `seat` could answer this moment."""
    legal: list[int] = []
    if game.hushed and game.seating.relations[seat][game.active] == HOSTILE:
        return legal
    cue = game.seating.cues[about.moment][about.seat][about.target // 3][seat]
    cards, previous = game.compiled.cards, -1
    for number in game.seats[seat].hand:
        card = cards[number]
        if card.answers & cue and number != previous:
            previous = number
            offer(game, card.effects[0], seat, NOWHERE, about, card.play, legal)
    return legal


def offer(
    game: BattleState,
    effect: CompiledEffect,
    seat: int,
    source: int,
    about: Pending | None,
    play: int,
    legal: list[int],
) -> None:
    """Add to `legal` each way to make `play`, whose first effect is `effect`."""
    if effect.condition and not holds(game, effect.condition, seat, source, about):
        return
    if effect.per and not amount_of(game, effect, seat, source):
        return
    to = effect.to
    if to == "opponent":
        for foe in game.seating.foes[seat]:
            if game.seats[foe].hand:
                legal.append(play + 3 * foe)
    elif to and effect.chosen:
        spots, filters = game.spots, effect.filters
        for spot in game.seating.scopes[seat][to]:
            creature = spots[spot]
            if creature is not None and (
                not (filters or creature.traits) or is_open_to(game, effect, seat, spot, creature)
            ):
                legal.append(play + spot)
    elif to:
        if affected(game, effect, seat, source, NOWHERE, about):
            legal.append(play + NOWHERE)
    elif VERBS[effect.verb].is_possible(game, effect):
        legal.append(play + NOWHERE)
