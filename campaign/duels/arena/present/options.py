"""The legal plays, as a person or a script meets them."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.core.options import Option, Pick
from campaign.core.wording import counted, listed, sentence
from campaign.duels.arena.present.forecast import (
    after_engaging,
    after_flipping,
    after_placing,
    after_playing,
    result_for,
    stakes,
)
from campaign.duels.arena.present.view import cube_key, field_key, harm_data, reversal_text
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.actions import place_of, slot_of
from campaign.duels.arena.rules.cards import CARD_SHIFT, CompiledCard
from campaign.duels.arena.rules.legal import elementals, has_room, legal_actions
from campaign.duels.arena.rules.strength import StrengthSum, Term, arena_tally
from campaign.duels.arena.spec.vocabulary import CREATURE
from campaign.duels.arena.state import ArenaState, Cube, Spot, creatures_of

LAY_A_FIELD: Final = Pick("Lay a field")
PLACE_A_CUBE: Final = Pick("Place a cube")
PLAY_AN_ACTION: Final = Pick("Play an action")
FLIP_THE_FIELD: Final = Pick("Flip the field")
ENGAGE_NOW: Final = Pick("Engage")
SACRIFICE_THREE: Final = Pick("Sacrifice three elementals")
KEEP_THE_FIELD: Final = Pick("Lay no field")
VERB_LABELS: Final = tuple(
    pick.label for pick in (LAY_A_FIELD, PLACE_A_CUBE, PLAY_AN_ACTION, FLIP_THE_FIELD, ENGAGE_NOW)
)
MUST_LAY: Final = "you have nowhere to place a cube, so you must lay a field"

_DECLINES: Final = {
    actions.FIELD_PHASE: ("keep", KEEP_THE_FIELD.label),
    actions.SECOND_CUBE: ("skip", "Place no second cube"),
    actions.ACTION_PHASE: ("end", "End the turn"),
    actions.DEFENCE: ("skip", "Skip"),
    actions.LAST_FLIP: ("skip", "Leave it face down"),
    actions.EXCHANGE: ("pass", "Pass"),
    actions.CALL: ("wait", "Wait"),
}
_PLAIN_MOVES: Final = {
    actions.FLIP: ("flip", FLIP_THE_FIELD.label),
    actions.ENGAGE: ("engage", ENGAGE_NOW.label),
    actions.GO_FIRST: ("go-first", "Go first"),
    actions.GO_SECOND: ("go-second", "Go second"),
}
_STARTING_NOTES: Final = {
    actions.GO_FIRST: "You can attack the cube that you see, before it has help.",
    actions.GO_SECOND: "You see the opponent's turn before you take yours.",
}
_DECLINE_NOTES: Final = {
    actions.FIELD_PHASE: "You then place one cube, on a field that lies already.",
    actions.ACTION_PHASE: "You keep your actions, which can also be played in a combat.",
    actions.DEFENCE: "The attacker goes next, and may engage at once.",
}
_COMBAT_CHOICES: Final = {
    actions.PLAY: "play an action",
    actions.FLIP: "flip the field",
    actions.ENGAGE: "engage at once",
    actions.DECLINE: "skip",
}
_PHASES: Final = {
    actions.FIELD_PHASE: "Field phase",
    actions.SUMMONING: "Summoning phase",
    actions.SECOND_CUBE: "Summoning phase",
    actions.ACTION_PHASE: "Action phase",
}
_PROMPTS: Final = {
    actions.OPENING_FIELD: "Lay a field. The enemy's first cube will stand on it.",
    actions.OPENING_CUBE: "Choose a cube for the field that the opponent laid.",
    actions.WHO_STARTS: "You rolled higher. Who starts?",
    actions.FIELD_PHASE: "Lay a field, or keep what you hold.",
    actions.SUMMONING: "Place a cube. Where an enemy stands, it attacks.",
    actions.SECOND_CUBE: "You laid the field that you drew, so you may place a second cube.",
    actions.LAST_FLIP: "This is the last chance to flip the field.",
    actions.CALL: "You began weaker: you may engage before the opponent's next play.",
}


def prompt(game: ArenaState) -> str:
    if game.outcome:
        return game.outcome.text
    if game.invited:
        return f"You may add a cube to field {game.spots[game.invited_to].number}."
    if game.step == actions.ACTION_PHASE:
        return f"Play up to {counted(actions.MOST_PLAYS_IN_PHASE - game.plays, 'action')}, or end the turn."
    if game.step in (actions.DEFENCE, actions.ATTACK):
        moves = dict.fromkeys(action & actions.MOVE_MASK for action in legal_actions(game))
        choices = sentence(listed([_COMBAT_CHOICES[move] for move in moves], "or"))
        return f"{'You attack' if game.step == actions.ATTACK else 'You are attacked'}. {choices}"
    if game.step == actions.EXCHANGE:
        is_last = game.passed or not game.sides[1 - game.due].hand
        ending = "Passing engages." if is_last else "Two passes engage."
        return f"Play an action or pass ({game.plays} of {actions.MOST_PLAYS_IN_COMBAT} played). {ending}"
    if game.step == actions.FIELD_PHASE and not has_room(game, game.decider):
        return sentence(MUST_LAY)
    return _PROMPTS[game.step]


def topic(game: ArenaState) -> str:
    if game.outcome:
        return "Winning"
    if game.step <= actions.WHO_STARTS:
        return "Setting up"
    return "Combat" if game.step >= actions.DEFENCE else _PHASES[game.step]


def _plain_move(game: ArenaState, move: int) -> tuple[str, str]:
    if move != actions.DECLINE:
        return _PLAIN_MOVES[move]
    return ("skip", "Add no cube") if game.invited else _DECLINES[game.step]


def option_id(game: ArenaState, action: int) -> str:
    move = action & actions.MOVE_MASK
    if move == actions.LAY:
        return f"lay:{game.compiled.card_in(action).id}"
    if move == actions.PLACE:
        return f"place:{game.compiled.card_in(action).id}:{game.spots[place_of(action)].number}"
    if move == actions.PLAY:
        target = _target_id(game, game.spots[place_of(action)], slot_of(action))
        return f"play:{game.compiled.card_in(action).id}:{target}"
    if move == actions.SACRIFICE:
        return "sacrifice:" + ",".join(_target_id(game, spot, slot) for spot, slot in _offered(game, action))
    return _plain_move(game, move)[0]


def _target_id(game: ArenaState, spot: Spot, slot: int) -> str:
    """As in `3:own`, `3:enemy`, or `3:own-2` for the second of a pair."""
    seat = spot.cubes[slot].seat
    earlier = sum(cube.seat == seat for cube in spot.cubes[:slot])
    return f"{spot.number}:{'own' if seat == game.decider else 'enemy'}" + (
        f"-{earlier + 1}" if earlier else ""
    )


def _offered(game: ArenaState, action: int) -> list[tuple[Spot, int]]:
    return [
        (game.spots[place], game.spots[place].cubes.index(cube))
        for number, (place, cube) in enumerate(elementals(game, game.decider))
        if action >> CARD_SHIFT >> number & 1
    ]


def card_pick(card: CompiledCard) -> Pick:
    if card.form_of:
        return Pick(f"{card.name}, {card.face.stats}", card.id)
    return Pick(f"{card.name} {card.strength}" if card.kind == CREATURE else card.name, card.id)


def field_pick(game: ArenaState, spot: Spot) -> Pick:
    foes = [cube.card.name for cube in spot.cubes if cube.seat != game.decider]
    return Pick(f"Field {spot.number}" + (f": attack {listed(foes)}" if foes else ""), field_key(spot))


def cube_pick(game: ArenaState, spot: Spot, slot: int) -> Pick:
    cube = spot.cubes[slot]
    whose = "Your" if cube.seat == game.decider else "Enemy"
    return Pick(f"{whose} {cube.card.name}, field {spot.number}", cube_key(spot, slot))


def option(game: ArenaState, action: int) -> Option:
    move = action & actions.MOVE_MASK
    name = option_id(game, action)
    if move == actions.LAY:
        field = game.compiled.card_in(action)
        return Option(name, f"Lay {field.name}", (LAY_A_FIELD, card_pick(field)), _lay_note(game, field))
    if move == actions.PLACE:
        return _place_option(game, name, action)
    if move == actions.PLAY:
        card = game.compiled.card_in(action)
        target = cube_pick(game, game.spots[place_of(action)], slot_of(action))
        label = f"Play {card.name} on {target.label[0].lower()}{target.label[1:]}"
        note = _result_note(after_playing(game, action), place_of(action), game.decider)
        return Option(name, label, (PLAY_AN_ACTION, card_pick(card), target), note)
    if move == actions.SACRIFICE:
        three = listed(
            [f"{spot.cubes[slot].card.name} ({spot.number})" for spot, slot in _offered(game, action)]
        )
        note = f"Destroys all {creatures_of(arena_tally(game), 1 - game.decider)} enemy creatures."
        return Option(name, f"Sacrifice {three}", (SACRIFICE_THREE, Pick(three)), note)
    label = _plain_move(game, move)[1]
    return Option(name, label, (Pick(label),), _plain_note(game, move))


def _lay_note(game: ArenaState, field: CompiledCard) -> str:
    if game.step == actions.OPENING_FIELD:
        return "The others go to the bottom of your pile."
    is_drawn = game.drew_field and field is game.sides[game.decider].field_hand[-1]
    return "Just drawn: you may place two cubes." if is_drawn else "From your hand: you place one cube."


def _place_option(game: ArenaState, name: str, action: int) -> Option:
    seat, card, spot = game.decider, game.compiled.card_in(action), game.spots[place_of(action)]
    picks: tuple[Pick, ...] = (PLACE_A_CUBE, card_pick(card))
    if game.step != actions.OPENING_CUBE and not game.invited:
        picks += (field_pick(game, spot),)
    if game.step == actions.OPENING_CUBE:
        note = _standing(game, spot.holding((*spot.cubes, Cube(card, seat))), seat, with_causes=True)
    else:
        note = _place_note(game, action)
    deed = "Attack with {} on" if spot.has(1 - seat) and not game.invited else "Place {} on"
    return Option(name, f"{deed.format(card.name)} field {spot.number}", picks, note)


def _place_note(game: ArenaState, action: int) -> str:
    seat, spot = game.decider, game.spots[place_of(action)]
    trial = after_placing(game, action)
    if spot.is_known_trap(seat):
        note = f"Sets off {spot.field.name}."
    else:
        note = _standing(trial, trial.spots[place_of(action)], seat, with_causes=True)
    last = (
        "" if trial.sides[seat].reserve else "It is your last cube: with none to place next turn, you lose."
    )
    return _joined(stakes(trial, seat) or last, note)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _standing(game: ArenaState, spot: Spot, seat: int, *, with_causes: bool = False) -> str:
    """The causes are for a cube not yet placed: once a combat has begun, the table lists them."""
    terms: list[Term] = []
    strength_sum = StrengthSum(game, spot, terms)
    totals = [
        f"{strength_sum.total(each)}{_causes(spot, each, terms) if with_causes else ''}" for each in (0, 1)
    ]
    if spot.has_both():
        return f"You {totals[seat]} against {totals[1 - seat]}{reversal_text(strength_sum.rules)}."
    if spot.cubes:
        holder = spot.cubes[0].seat
        return f"{'You stand' if holder == seat else 'The enemy stands'} at {totals[holder]} there."
    return "The field is left empty."


def _causes(spot: Spot, seat: int, terms: list[Term]) -> str:
    """Why a side is not at its printed strength, as in " (650, Affinity -100)"."""
    cards = [cube.card for cube in spot.cubes if cube.seat == seat]
    changes: Counter[str] = Counter()
    for whose, source, amount in terms:
        if whose == seat:
            changes[source] += amount
    for card in cards:
        changes[card.name] -= card.strength
    causes = "".join(f", {source} {amount:+}" for source, amount in changes.items() if amount)
    printed = sum(card.strength for card in cards)
    floor = "; it stops at 0" if printed + changes.total() < 0 else ""
    return f" ({printed}{causes}{floor})" if causes else ""


def _result_note(trial: ArenaState, place: int, seat: int) -> str:
    return _joined(stakes(trial, seat), _standing(trial, trial.spots[place], seat))


def _plain_note(game: ArenaState, move: int) -> str:
    side = game.sides[game.decider]
    if move == actions.FLIP:
        if not game.spots[game.contested].is_known_to(game.decider):
            return "You do not know what it is."
        return _result_note(after_flipping(game), game.contested, game.decider)
    if move == actions.ENGAGE:
        return _forecast(game)
    if game.step == actions.FIELD_PHASE and len(side.field_hand) > actions.MOST_FIELDS_IN_HAND:
        return f"Your hand is full: {side.field_hand[0].name} is discarded."
    if move in _STARTING_NOTES:
        return _STARTING_NOTES[move]
    if game.step == actions.EXCHANGE and not game.invited:
        return _forecast(game)
    return _joined(stakes(game, game.decider), "" if game.invited else _DECLINE_NOTES.get(game.step, ""))


def _forecast(game: ArenaState) -> str:
    seat = game.decider
    strength_sum = StrengthSum(game, game.spots[game.contested])
    lead = strength_sum.lead(seat)
    result = "you win the combat" if lead > 0 else "you lose the combat" if lead < 0 else "a tie"
    harm = harm_data(game)
    dealt, taken = harm[1 - seat]["total"], harm[seat]["total"]
    ended = after_engaging(game)
    # Effects that trigger on a win or a loss can cost more life, or heal.
    more = game.sides[seat].life - taken - ended.sides[seat].life
    cards = f", then {more} from cards" if more > 0 else ""
    end = f"That {result_for(ended, seat)}." if ended.outcome else ""
    return _joined(f"Before the dice: {result}; you deal {dealt} and take {taken}{cards}.", end)
