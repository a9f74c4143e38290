"""One line on what speaks for a play, for hints.

A hint is whatever the search likes best, so a reason may claim only what is true of that play where it is.
"""

from __future__ import annotations

from campaign.duels.arena.ai.combat_choices import Fight
from campaign.duels.arena.ai.values import verdict
from campaign.duels.arena.present import forecast
from campaign.duels.arena.present.options import option
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.combat import CRITICAL_HIT
from campaign.duels.arena.rules.legal import legal_actions, may_flip
from campaign.duels.arena.rules.strength import StrengthSum
from campaign.duels.arena.spec.vocabulary import NO_CAPTURE, NO_CRITICAL_HIT, NO_TOLLS
from campaign.duels.arena.state import ArenaState


def reason_for(game: ArenaState, action: int) -> str:
    reason = _for_play(game, action)
    return reason if "the duel" in reason else f"{_peril(game, action)} {reason}".strip()


def _peril(game: ArenaState, action: int) -> str:
    """A warning that the duel is at stake, or nothing. It goes before any talk of small gains."""
    move, seat = action & actions.MOVE_MASK, game.decider
    if move == actions.PLACE and game.step != actions.OPENING_CUBE:
        game = forecast.after_placing(game, action)
    elif move == actions.PLAY:
        game = forecast.after_playing(game, action)
    elif move == actions.FLIP and game.spots[game.contested].is_known_to(seat):
        game = forecast.after_flipping(game)
    if game.outcome or game.is_fought():
        return forecast.stakes(game, seat)
    toll, life = game.sides[1 - seat].toll(), game.sides[seat].life
    if verdict(game, seat, 0, 0) < 0:
        return f"The duel is all but lost: you have {life} life, and captured fields deal {toll} a combat."
    return ""


def _for_play(game: ArenaState, action: int) -> str:
    move = action & actions.MOVE_MASK
    note = option(game, action).note
    if move == actions.PLACE:
        return _for_placing(game, action, note)
    if move == actions.LAY:
        if game.step == actions.OPENING_FIELD:
            return "The enemy's first cube will stand on it, and only you will know what it is."
        return f"It gives you ground that only you know. {note}"
    if move == actions.PLAY:
        return f"{game.compiled.card_in(action).face.text} {note}"
    if move == actions.SACRIFICE:
        return f"You lose fewer creatures than the enemy. {note}"
    if move == actions.GO_FIRST:
        return "Whoever starts may attack first."
    if move == actions.GO_SECOND:
        return "You see the enemy's plan first."
    if game.step >= actions.DEFENCE and not game.invited:
        return _in_combat(game, move, note)
    if game.step == actions.FIELD_PHASE:
        return "A new field would give the enemy a place to avoid a fight; you can use those already there."
    if game.step == actions.ACTION_PHASE and not game.invited:
        if _holds_a_play(game):
            return "Your cards can wait for a combat, when you know what is needed."
        return "You have no card that can be played now."
    assert game.invited or game.step == actions.SECOND_CUBE
    return "The cube is safer in your reserve, and a player with none left loses."


def _holds_a_play(game: ArenaState) -> bool:
    return any(action & actions.MOVE_MASK == actions.PLAY for action in legal_actions(game))


def _margin(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _for_placing(game: ArenaState, action: int, note: str) -> str:
    seat, place = game.decider, actions.place_of(action)
    spot = game.spots[place]
    if spot.is_known_trap(seat):
        return f"{note} {spot.field.face.text}"
    if game.invited:
        return f"Its strength adds to your side. {note}"
    if not spot.has(1 - seat):
        return f"It holds the field without a fight, and counts towards a boost. {note}"
    combat = forecast.after_placing(game, action)
    return _for_attacking(combat) if combat.is_fought() else note


def _for_attacking(combat: ArenaState) -> str:
    fight = Fight(combat)
    start = f"You start {_margin(fight.lead)}"
    if verdict(combat, fight.seat, fight.lead, fight.rules) > 0:
        if fight.lead > 0:
            return f"{start}, and engaging like that would win the duel."
        return f"{start}, but engaging even so would win the duel through your captured fields."
    if fight.lead > 0:
        return f"{start}." if fight.rules & NO_CAPTURE else f"{start}, and the winner captures the field."
    for card, trial in forecast.after_each_card(combat):
        if (_lead_in(trial) or 0) > 0:
            deed = f"flipping {card.name}" if card is fight.spot.field else card.name
            return f"{start}, but {deed} would put you ahead."
    toll = combat.sides[fight.seat].toll()
    if toll and not fight.rules & NO_TOLLS:
        return f"{start}, but your captured fields deal {toll} whoever wins."
    return f"{start}, so it is a gamble on what is played, flipped or rolled."


def _lead_in(game: ArenaState) -> int | None:
    """None if a side has no creature left."""
    spot = game.spots[game.contested]
    return StrengthSum(game, spot).lead(game.decider) if spot.has_both() else None


def _in_combat(game: ArenaState, move: int, note: str) -> str:
    fight = Fight(game)
    if move == actions.FLIP and fight.spot.is_known_to(fight.seat):
        return f"{fight.spot.field.effect_text} {note}"
    if move == actions.FLIP:
        prospect = _for_flipping_blind(fight.lead)
    elif move == actions.ENGAGE:
        prospect = _for_engaging(fight, "Engaging")
    else:
        prospect = _for_declining(game, fight)
    return f"You are {_margin(fight.lead)}. {prospect}"


def _for_flipping_blind(lead: int) -> str:
    if lead > 0:
        return "It is a gamble: an unknown field may widen your lead, or lose it."
    return f"An unknown field may {'turn the combat' if lead else 'tip it either way'}, and costs no card."


def _for_engaging(fight: Fight, deed: str) -> str:
    has_dice = not fight.rules & NO_CRITICAL_HIT
    if result := verdict(fight.game, fight.seat, fight.lead, fight.rules):
        outcome = "wins the duel" if result > 0 else "loses the duel"
        by_tolls = " through the captured fields" if result * fight.lead <= 0 else ""
        return f"{deed} {outcome}{by_tolls}{', as things stand' * has_dice}."
    if fight.lead > 0:
        may_answer = fight.game.sides[1 - fight.seat].hand and not fight.game.passed
        return f"{deed} settles it{' before the enemy can answer' if may_answer else ''}."
    if has_dice and fight.lead > -CRITICAL_HIT:
        end = "leaves it to the dice"
    else:
        end = "gives this combat up" if fight.lead else "makes it a tie"
    return f"{deed} {end}{', and spends no card on it' * _holds_a_play(fight.game)}."


def _for_declining(game: ArenaState, fight: Fight) -> str:
    if game.step == actions.CALL:
        return "Waiting keeps the combat open, and gives the enemy the next play."
    if game.step == actions.LAST_FLIP:
        return _for_leaving_face_down(game, fight)
    if game.step == actions.EXCHANGE and (game.passed or not game.sides[1 - fight.seat].hand):
        return _for_engaging(fight, "Passing")
    if not _holds_a_play(game):
        return "You have no card that can be played now."
    if game.step == actions.EXCHANGE:
        return "Passing spends no card; if the enemy passes too, the cubes fight."
    if fight.lead < 0:
        return "Skipping spends no card, though the attacker may engage at once."
    return "Skipping spends no card before you see what the attacker does."


def _for_leaving_face_down(game: ArenaState, fight: Fight) -> str:
    if not may_flip(game, fight.seat):
        return "You may not flip this field now."
    if not fight.spot.is_known_to(fight.seat):
        return "An unknown field may help the enemy as well as you."
    lead, name = _lead_in(forecast.after_flipping(game)), fight.spot.field.name
    if lead is None:
        return f"Flipping {name} would end the combat with no winner."
    if lead == fight.lead and fight.spot.field.at_once:
        return f"It keeps {name} from acting: {fight.spot.field.effect_text}"
    if lead == fight.lead:
        return f"Flipping {name} would not change that."
    return f"Flipping {name} would leave you {_margin(lead)}."
