"""The events of a duel. The rules call these only when the game keeps a log."""

from __future__ import annotations

from typing import Any, Final

from campaign.core.data import Data
from campaign.core.events import Event, PrivateEvent
from campaign.duels.arena.present.outlook import is_floored
from campaign.duels.arena.present.view import reversal_text, strength_data
from campaign.duels.arena.rules.actions import CALL, DEFENCE, EXCHANGE, FIELD_PHASE, LAST_FLIP
from campaign.duels.arena.rules.cards import CompiledCard
from campaign.duels.arena.rules.strength import StrengthSum
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FLIPPED, NOBODY, ArenaState, Cube, Spot

_DECLINES: Final = {
    FIELD_PHASE: "lays no field",
    DEFENCE: "stands ready",
    LAST_FLIP: "leaves the field face down",
    EXCHANGE: "passes",
    CALL: "waits",
}


def _tell(game: ArenaState, event: str, text: str, **facts: object) -> None:
    if game.log is not None:
        game.log.append(Event(event, text, facts))


def _confide(game: ArenaState, event: str, public: str, secret: str, hidden: Data, **facts: Any) -> None:
    """Only the `seat` among the facts is told the `secret` text and the `hidden` facts."""
    if game.log is not None:
        whole = Event(event, secret, facts | hidden)
        game.log.append(PrivateEvent(event, public, facts, seat=facts["seat"], secret=whole))


def began(game: ArenaState) -> None:
    """`first` is None while a roll has yet to decide it."""
    first = None if game.first == NOBODY else game.first
    order = "" if first is None else f" {game.names[first]} will go first."
    _tell(game, "duel-began", f"The cards are dealt.{order}", first=first)


def ended_if_over(game: ArenaState) -> None:
    if outcome := game.outcome:
        _tell(game, "duel-ended", outcome.text, winners=list(outcome.winners), ending=outcome.ending)


def rolled_to_start(game: ArenaState, first: int, second: int) -> None:
    names = game.names
    verdict = "they roll again" if first == second else f"{names[first < second]} chooses who starts"
    text = f"{names[0]} rolls {first} and {names[1]} {second}: {verdict}."
    _tell(game, "start-rolled", text, rolls=[first, second])


def turn_began(game: ArenaState) -> None:
    opened = [tier for tier, turn in words.FIRST_TURN_OF_TIER.items() if turn == game.turn > 1]
    text = f"Turn {game.turn}: {game.names[game.active]}." + "".join(
        f" {tier.title()} cards unlock." for tier in opened
    )
    _tell(game, "turn-started", text, seat=game.active, turn=game.turn)


def drew(game: ArenaState, seat: int, card: CompiledCard) -> None:
    public = f"{game.names[seat]} draws {'a field' if card.kind == words.FIELD else 'an action'}."
    secret = f"{game.names[seat]} draws {card.name}."
    _confide(game, "card-drawn", public, secret, {"card": card.id}, seat=seat, kind=card.kind)


def laid(game: ArenaState, spot: Spot) -> None:
    lays = f"{game.names[spot.owner]} lays"
    if spot.known & FLIPPED:
        text = f"{lays} {spot.field.name} as field {spot.number}, having nowhere to place a cube."
        _tell(game, "field-laid", text, seat=spot.owner, field=spot.number)
        return
    public = f"{lays} field {spot.number} face down."
    secret = f"{lays} {spot.field.name} as field {spot.number}."
    hidden = {"played": spot.field.id}
    _confide(game, "field-laid", public, secret, hidden, seat=spot.owner, field=spot.number)


def placed(game: ArenaState, cube: Cube, spot: Spot) -> None:
    named = f"{cube.card.name} ({cube.card.face.stats})"
    text = f"{game.names[cube.seat]} places {named} on field {spot.number}."
    _tell(game, "cube-placed", text, seat=cube.seat, played=cube.card.id, field=spot.number)
    _restate(game, spot)


def played(game: ArenaState, seat: int, card: CompiledCard, target: Cube, spot: Spot) -> None:
    text = f"{game.names[seat]} plays {card.name} on {target.card.name}, on field {spot.number}."
    _tell(game, "action-played", text, seat=seat, played=card.id, field=spot.number, target=target.card.id)
    if card.lasts and not _moves_creatures(card):
        _restate(game, spot.marking(spot.cubes.index(target), card))


def flipped(game: ArenaState, seat: int, spot: Spot) -> None:
    deed = "sets off" if spot.field.is_trap else "flips"
    text = f"{game.names[seat]} {deed} field {spot.number}: {spot.field.name}. {spot.field.effect_text}"
    _tell(game, "field-flipped", text, seat=seat, field=spot.number, card=spot.field.id)
    if not _moves_creatures(spot.field):
        face_down = Spot(spot.number, spot.field, spot.owner, spot.known & ~FLIPPED, spot.cubes)
        _restate(game, spot, StrengthSum(game, face_down))


def _moves_creatures(card: CompiledCard) -> bool:
    """A card is logged before it acts, so the totals after one that moves creatures are not known yet."""
    return any(effect.on_creature for effect in card.at_once)


def _restate(game: ArenaState, spot: Spot, before: StrengthSum | None = None) -> None:
    """The totals after a play on the contested field. Given those `before`, also how far each has moved."""
    if game.contested == NOBODY or game.spots[game.contested].number != spot.number:
        return
    now = StrengthSum(game, spot)
    totals = [now.total(seat) for seat in (0, 1)]
    moves = [totals[seat] - before.total(seat) if before else 0 for seat in (0, 1)]
    first, second = (
        f"{total} ({move:+})" if move else str(total) for total, move in zip(totals, moves, strict=True)
    )
    text = f"Now {game.names[0]} has {first} and {game.names[1]} {second}{reversal_text(now.rules)}."
    _tell(game, "strength-changed", text, field=spot.number, totals=totals)


def combat_totals(game: ArenaState) -> list[int]:
    """Empty unless a combat is being fought."""
    if not game.is_fought():
        return []
    return [StrengthSum(game, game.spots[game.contested]).total(seat) for seat in (0, 1)]


def restate_if_stale(game: ArenaState, before: list[int], events: list[Event]) -> None:
    """Log the totals if a play has changed them and its `events` do not say so. Any card anywhere can."""
    told = [before] + [each.facts["totals"] for each in events if each.type == "strength-changed"]
    if before and combat_totals(game) not in ([], told[-1]):
        _restate(game, game.spots[game.contested])


def peeked(game: ArenaState, seat: int, spot: Spot) -> None:
    public = f"{game.names[seat]} looks at field {spot.number}"
    secret, hidden = f"{public}: {spot.field.name}.", {"card": spot.field.id}
    _confide(game, "field-seen", f"{public}.", secret, hidden, seat=seat, field=spot.number)


def declined(game: ArenaState) -> None:
    deed = "adds no cube" if game.invited else _DECLINES.get(game.step)
    if deed:
        _tell(game, "declined", f"{game.names[game.decider]} {deed}.", seat=game.decider)


def discarded(game: ArenaState, seat: int, card: CompiledCard) -> None:
    _tell(game, "card-discarded", f"{game.names[seat]} discards {card.name}.", seat=seat, card=card.id)


def cube_changed(game: ArenaState, event: str, cube: Cube, change: str) -> None:
    text = f"{cube.card.name} ({game.names[cube.seat]}) {change}."
    _tell(game, event, text, seat=cube.seat, card=cube.card.id)


def sacrificed(game: ArenaState) -> None:
    text = f"{game.names[game.active]} sacrifices three elementals to sweep the arena."
    _tell(game, "sacrificed", text, seat=game.active)


def life_changed(game: ArenaState, seat: int, change: int, cause: str) -> None:
    life = game.sides[seat].life
    deed = f"regains {change} life from" if change > 0 else f"loses {-change} life to"
    text = f"{game.names[seat]} {deed} {cause} ({f'{life} left' if life >= 0 else f'{-life} below 0'})."
    _tell(game, "life-changed", text, seat=seat, change=change, life=life, cause=cause)


def razed(game: ArenaState, seat: int, spot: Spot) -> None:
    text = f"{game.names[seat]} loses the captured {spot.field.name}."
    _tell(game, "field-razed", text, seat=seat, card=spot.field.id)


def captured(game: ArenaState, seat: int, spot: Spot) -> None:
    text = f"{game.names[seat]} captures {spot.field.name}."
    _tell(game, "field-captured", text, seat=seat, field=spot.number, card=spot.field.id)


def combat_began(game: ArenaState, spot: Spot, sums: StrengthSum) -> None:
    seat = game.active
    odds = f"{sums.total(seat)} against {sums.total(1 - seat)}{reversal_text(sums.rules)}"
    text = f"{game.names[seat]} attacks on field {spot.number}: {odds}."
    _tell(game, "combat-started", text, seat=seat, field=spot.number)


def broke_off(game: ArenaState, spot: Spot) -> None:
    text = f"The combat on field {spot.number} ends: a side has no creature left."
    _tell(game, "combat-broken-off", text, field=spot.number)


def rolled(game: ArenaState, first: int, second: int, again: int, harm: int) -> None:
    names = game.names
    text = f"{names[0]} rolls {first} and {names[1]} {second}"
    if again:
        result = f"a critical hit for {harm}" if harm else "no hit"
        text += f"; {names[first < second]} rolls {again}: {result}"
    _tell(
        game, "dice-rolled", f"{text}.", rolls=[first, second], second_roll=again or None, critical=harm > 0
    )


def engaged(game: ArenaState, spot: Spot, struck: int, harm: int, winner: int, lower_wins: bool) -> None:
    sides = strength_data(game, spot, () if struck == NOBODY else ((struck, "Critical hit", -harm),))
    if winner == NOBODY:
        text = f"Both sides have {sides[0]['total']}: a tie."
    else:
        how = ", as the lower strength wins here" if lower_wins else ""
        score = f"{sides[winner]['total']} against {sides[1 - winner]['total']}"
        text = f"{game.names[winner]} wins the combat, {score}{how}."
    if struck != NOBODY and is_floored(sides[struck]):
        text += " Strength stops at 0."
    _tell(
        game, "engaged", text, field=spot.number, winner=None if winner == NOBODY else winner, strength=sides
    )
