"""Who would fall by a play, and whether the game would end: tried on a copy in which nobody reacts."""

from __future__ import annotations

from campaign.core.wording import listed
from campaign.duels.card_battle import piles, stack
from campaign.duels.card_battle.actions import NOWHERE
from campaign.duels.card_battle.dice import rolled_damage
from campaign.duels.card_battle.effects import resolve
from campaign.duels.card_battle.library import Card
from campaign.duels.card_battle.state import NO_CARD, Pending, Position
from campaign.duels.card_battle.vocabulary import DECLARED, FALLING, HOSTILE, ROLLED, VICTORIES


def of_card(game: Position, card: Card, source: int, target: int, told: int = NOWHERE) -> str:
    """For an action, a reaction or a power. The fall of the creature on `told` has been told already."""
    trial, seat = game.copy(), game.decider
    if source == NOWHERE:
        piles.give_up(trial, trial.seats[seat], card.number)
    depth = len(trial.stack)
    resolve(trial, card, seat, source, target, trial.stack[-1] if depth else None)
    return _told(game, trial.stack[depth:], "It defeats", told)


def of_attack(game: Position, source: int, target: int) -> str:
    """What the die may bring besides the defender's fall, such as the attacker's to an upgrade."""
    sentences = []
    for face in dict.fromkeys(game.library.die):
        attack = Pending(ROLLED, game.decider, NO_CARD, source, target)
        attack.face = face
        sentences.append(_told(game, _falls_by(game, attack), "A hit can defeat", target, may=True))
    # The worst roll must be heard of, and else the one with the most to tell.
    return max(sentences, key=lambda each: ("lose the game" in each, len(each)))


def of_passing(game: Position) -> str:
    """What comes of the top of the stack if it is left to happen."""
    top = game.stack[-1]
    if top.moment == DECLARED:
        return ""
    if top.moment == FALLING:
        falls = [top]
    elif top.moment == ROLLED:
        falls = _falls_by(game, top.copy())
    else:
        trial = game.copy()
        trial.stack.pop()
        depth = len(trial.stack)
        about = trial.stack[-1] if depth else None
        resolve(trial, game.library.cards[top.card], top.seat, NOWHERE, top.target, about)
        falls = trial.stack[depth:]
    return _told(game, falls, "That defeats", NOWHERE)


def _falls_by(game: Position, attack: Pending) -> list[Pending]:
    if not rolled_damage(game, attack):
        return []
    trial = game.copy()
    trial.stack = [attack]
    stack.land(trial, attack)
    return trial.stack[::-1]


def _told(game: Position, falls: list[Pending], verb: str, told: int, *, may: bool = False) -> str:
    """`falls` are in the order in which they resolve."""
    seat, names, ending = game.decider, [], ""
    scores = [len(each.pile) for each in game.seats]
    relations = game.seating.relations
    for fall in falls:
        if fall.moment != FALLING or game.occupant(fall.target) is None:
            continue
        owner = fall.target // 3
        if fall.target != told:
            names.append(f"{'your ' * (owner == seat)}{game.creature(fall.target).card.name}")
        scores[fall.seat] += relations[fall.seat][owner] == HOSTILE
        if scores[fall.seat] >= VICTORIES:
            result = "lose" if relations[seat][fall.seat] == HOSTILE else "win"
            ending = f"You {'may ' * may}{result} the game by it."
            break
    return f"{f'{verb} {listed(names)}. ' if names else ''}{ending}".strip()
