"""One line on what speaks for an action."""

from __future__ import annotations

from campaign.duels.card_battle.actions import (
    CHANGE_GUARD,
    END,
    MOVE_BITS,
    OPEN,
    PASS,
    PLAY_CREATURE,
    PLAY_UPGRADE,
    PROMOTE,
    STRIKE,
    USE_POWER,
    card_of,
    second_card_of,
    source_of,
    target_of,
)
from campaign.duels.card_battle.menu import odds, option
from campaign.duels.card_battle.state import Position
from campaign.duels.card_battle.worth import hitter_of


def reason_for(game: Position, action: int) -> str:
    move, target, cards = action & MOVE_BITS, target_of(action), game.library.cards
    card = cards[card_of(action)]
    if move == STRIKE:
        return f"It deals {odds(game, source_of(action), target)}"
    if move in (CHANGE_GUARD, PROMOTE):
        return _for_guard(game, target)
    if move == OPEN:
        rear = cards[second_card_of(action)]
        return f"{card.health} health takes the blows while attack {rear.attack} strikes from behind."
    if move == PLAY_CREATURE:
        hitter = game.spots[hitter_of(game, game.decider)]
        if hitter is None or card.attack > hitter.attack:
            return f"With attack {card.attack} it would be your hardest hitter."
        return f"It adds {card.health} health to stand behind, and a fresh power."
    if move == PASS:
        return "Your reactions keep for a moment that matters more."
    if move == END:
        return "No attack can be made this turn."
    lead = "An upgrade lasts" if move == PLAY_UPGRADE else "It costs no card" if move == USE_POWER else ""
    note = option(game, action).note.removeprefix("Power: ")
    return f"{lead}. {note}" if lead else note


def _for_guard(game: Position, rear: int) -> str:
    creature, guard = game.creature(rear), game.spots[rear - rear % 3]
    if guard is None:
        return f"It has {creature.health} health to take the next blows."
    return f"It has {creature.health} health for the blows, and shelters {guard.card.name} ({guard.health})."
