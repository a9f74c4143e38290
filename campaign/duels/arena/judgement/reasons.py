"""One line on what speaks for a play, for hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena import codes
from campaign.duels.arena.judgement.fighting import Fight
from campaign.duels.arena.judgement.ratings import verdict

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def reason_for(game: ArenaGame, action: int) -> str:
    move = action & codes.MOVE_MASK
    note = game.option(action).note
    if move == codes.PLACE:
        return _for_placing(game, action, note)
    if move == codes.LAY:
        if game.step == codes.OPENING_FIELD:
            return "The enemy's first cube will stand on it, and only you will know what it is."
        return f"It gives you ground that only you know. {note}"
    if move == codes.PLAY:
        return f"{game.book.face(game.book.card_in(action)).text} {note}"
    if move == codes.SACRIFICE:
        return f"You lose fewer creatures than the enemy. {note}"
    if move in (codes.GO_FIRST, codes.GO_SECOND):
        return (
            "The first seat may attack first."
            if move == codes.GO_FIRST
            else "You see the enemy's plan first."
        )
    if game.step >= codes.DEFENCE and not game.invited:
        return _in_combat(game, move, note)
    if game.step == codes.FIELD_PHASE:
        return "A new field would give the enemy a place to avoid a fight; you can use those already there."
    if game.step == codes.ACTION_PHASE and not game.invited:
        return "Cards do more in a combat, when you know what is needed."
    return "The cube is safer in your reserve, and a seat with none left loses."


def _for_placing(game: ArenaGame, action: int, note: str) -> str:
    seat, spot = game.decider, game.spots[codes.place_of(action)]
    if game.invited:
        return f"Its strength adds to your side. {note}"
    if not spot.has(1 - seat):
        return f"It holds the field without a fight, and counts towards a boost. {note}"
    if verdict(game, seat, 0, 0) > 0:
        return f"If the seats engage, your captured fields finish the duel. {note}"
    return f"Winning there captures the field. {note}"


def _in_combat(game: ArenaGame, move: int, note: str) -> str:
    fight = Fight(game)
    if move == codes.FLIP:
        is_known = fight.spot.is_known_to(game.decider)
        return (
            f"Flipping costs no card. {note}"
            if is_known
            else "An unknown field may turn the combat, and costs no card."
        )
    if move == codes.ENGAGE and verdict(game, game.decider, fight.lead, fight.rules) > 0:
        return f"Engaging now wins the duel. {note}"
    if fight.lead > 0:
        ahead = f"You are {fight.lead} ahead"
        return (
            f"{ahead}: engage before the enemy can answer."
            if move == codes.ENGAGE
            else f"{ahead}, so keep your cards."
        )
    if game.step == codes.CALL and move == codes.DECLINE:
        return "You are not ahead yet, and will have another play."
    return "You are not ahead; keep your cards for a combat that they can win."
