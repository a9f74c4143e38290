"""Why a play that a person would look for cannot be made now."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from campaign.core.options import Unavailable
from campaign.duels.arena.present import options
from campaign.duels.arena.present.card_text import condition_text
from campaign.duels.arena.rules import actions, legal
from campaign.duels.arena.rules.cards import CompiledCard
from campaign.duels.arena.state import FLIPPED, ArenaState


def unavailable(game: ArenaState) -> Iterator[Unavailable]:
    if game.outcome or game.invited:
        return
    step, seat = game.step, game.decider
    if step == actions.FIELD_PHASE and not legal.has_room(game, seat):
        yield Unavailable((options.KEEP_THE_FIELD,), options.MUST_LAY)
    if step in (actions.SUMMONING, actions.SECOND_CUBE):
        held = [options.field_pick(game, spot) for spot in game.spots if spot.has(seat)]
        for card, field in product(dict.fromkeys(game.sides[seat].reserve), held):
            picks = options.PLACE_A_CUBE, options.card_pick(card), field
            yield Unavailable(picks, "you already have a creature there")
    if step in (actions.ACTION_PHASE, actions.DEFENCE, actions.ATTACK, actions.EXCHANGE):
        yield from _unplayable_cards(game)
    has_three = len(legal.elementals(game, seat)) >= actions.BOOST_FROM
    if step == actions.ACTION_PHASE and has_three and not legal.may_sacrifice(game, seat):
        reason = "the enemy must have more creatures in the arena than you"
        yield Unavailable((options.SACRIFICE_THREE,), reason)
    if step in (actions.DEFENCE, actions.ATTACK, actions.LAST_FLIP) and not legal.may_flip(game, seat):
        yield Unavailable((options.FLIP_THE_FIELD,), _why_no_flip(game))
    if step == actions.EXCHANGE and game.weaker != seat:
        yield Unavailable((options.ENGAGE_NOW,), "only the side that began the combat weaker may call it")


def _unplayable_cards(game: ArenaState) -> Iterator[Unavailable]:
    hand = game.sides[game.decider].hand
    if not hand:
        yield Unavailable((options.PLAY_AN_ACTION,), "you hold no action card")
    for card in dict.fromkeys(hand):
        if reason := _why_unplayable(game, card):
            yield Unavailable((options.PLAY_AN_ACTION, options.card_pick(card)), reason)


def _why_unplayable(game: ArenaState, card: CompiledCard) -> str:
    if legal.actions_are_suspended(game):
        return "actions are suspended in this combat"
    if game.step == actions.ACTION_PHASE and game.plays >= actions.MOST_PLAYS_IN_PHASE:
        return f"you have played {actions.MOST_PLAYS_IN_PHASE} actions in this phase"
    if card.first_turn > game.turn:
        return f"{card.face.stats} cards unlock in turn {card.first_turn}"
    if card.needs is not None and not legal.is_in_arena(game, card.needs):
        return f"it needs {card.needs.name} in the arena"
    if all(game.compiled.card_in(action) is not card for action in legal.plays(game, game.decider)):
        return "there is no creature that it may target"
    return ""


def _why_no_flip(game: ArenaState) -> str:
    spot = game.spots[game.contested]
    if spot.known & FLIPPED:
        return "a field flips only once"
    assert spot.field.flip_if
    condition = condition_text(spot.field.flip_if, "your creature", "your side")
    return f"you may flip it only if {condition}"


def refusal(game: ArenaState, option_id: str) -> str:
    verb, _, rest = option_id.partition(":")
    for blocked in unavailable(game):
        if _is_meant(blocked, verb, rest):
            return blocked.reason
    ids = [options.option_id(game, action) for action in legal.legal_actions(game)]
    offered = dict.fromkeys(each.partition(":")[0] for each in ids)
    if verb not in offered:
        return "that cannot be done now; begin with " + " or ".join(f"`{each}`" for each in offered)
    side = game.sides[game.decider]
    held = {"lay": side.field_hand, "place": side.reserve, "play": side.hand}.get(verb)
    if held is None:
        return "that is not one of the options"
    if not any(f"{rest}:".startswith(f"{card.id}:") for card in held):
        return "there is no such cube in your reserve" if verb == "place" else "you hold no such card"
    return "that card cannot go there; name one of the places that the options list"


def _is_meant(blocked: Unavailable, verb: str, rest: str) -> bool:
    verbs = {
        options.KEEP_THE_FIELD: "keep",
        options.PLACE_A_CUBE: "place",
        options.PLAY_AN_ACTION: "play",
        options.SACRIFICE_THREE: "sacrifice",
        options.FLIP_THE_FIELD: "flip",
        options.ENGAGE_NOW: "engage",
    }
    named = "".join(f"{pick.thing.removeprefix('field:')}:" for pick in blocked.picks[1:])
    return verbs[blocked.picks[0]] == verb and f"{rest}:".startswith(named)
