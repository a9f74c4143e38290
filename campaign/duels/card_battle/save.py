"""A position as data, and back. Reading refuses whatever play could not have led to."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.core.data import Data
from campaign.core.duel import Entrant
from campaign.core.reader import LARGEST, Reader, progress_data, restore_progress
from campaign.duels.card_battle.compile import CompiledCard, CompiledCards
from campaign.duels.card_battle.present.names import PLACES, spot_id
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.rules.invariants import check_position
from campaign.duels.card_battle.rules.seating import Seating
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION,
    ACTION_PLAYED,
    CREATURE,
    MOMENTS,
    MOST_SEATS,
    MOST_SIGNATURES,
    REACTION,
    REACTION_PLAYED,
    ROLLED,
    STEPS,
    TRAITS,
    UPGRADE,
    trait_bits,
    trait_words,
)
from campaign.duels.card_battle.state import NO_CARD, PHASES, BattleState, CreatureInPlay, Pending

WAITING: Final = (*MOMENTS, "guard-fallen")


def census(game: BattleState) -> Counter[str]:
    cards = game.deck + game.discards + game.reacted
    cards += [pending.card for pending in game.stack if pending.card != NO_CARD]
    for seat in game.seats:
        cards += seat.hand + seat.pile
    for creature in game.spots:
        if creature is not None:
            cards += [card.number for card in (creature.card, creature.weapon, creature.armour) if card]
    return Counter(_ids(game, cards))


def _ids(game: BattleState, cards: list[int]) -> list[str]:
    return [game.compiled.cards[card].id for card in cards]


def position_data(game: BattleState) -> Data:
    data = progress_data(game) | {
        "variant": game.seating.variant,
        "first": game.seating.first,
        "rng": game.rng.to_text(),
        "phase": PHASES[game.phase],
        "active": game.active,
        "steps": dict(zip(STEPS, game.steps, strict=True)),
        "extra_steps": game.extra_steps,
        "hushed": game.hushed,
        "deck": _ids(game, game.deck),
        "discards": _ids(game, game.discards),
        "reacted": _ids(game, game.reacted),
        "stack": [_pending_data(game, pending) for pending in game.stack],
        "seats": [_seat_data(game, number) for number in range(len(game.seats))],
    }
    if game.last_face is not None:
        data["last_face"] = face_word(game.last_face)
    return data


def _seat_data(game: BattleState, number: int) -> Data:
    seat, entrant = game.seats[number], game.seating.entrants[number]
    data: Data = {
        "name": entrant.name,
        "team": game.seating.teams[number],
        "loadout": list(entrant.loadout),
        "hand": _ids(game, seat.hand),
        "shown": _ids(game, seat.shown),
        "pile": _ids(game, seat.pile),
        "opening": _ids(game, list(seat.opening)),
        "out": seat.out,
    }
    for spot in game.occupied_by(number):
        data[PLACES[spot % 3]] = _creature_data(game.creature(spot))
    return data


def _creature_data(creature: CreatureInPlay) -> Data:
    return {
        "card": creature.card.id,
        "health": creature.health,
        "spent": creature.spent,
        "boost": creature.boost,
        "granted": trait_words(creature.granted),
        "growth": creature.growth,
        "upgrades": [upgrade.id for upgrade in (creature.weapon, creature.armour) if upgrade],
    }


def _pending_data(game: BattleState, pending: Pending) -> Data:
    data: Data = {
        "moment": WAITING[pending.moment],
        "seat": pending.seat,
        "asked": pending.asked,
        "blocked": pending.blocked,
        "cancelled": pending.cancelled,
    }
    if pending.card != NO_CARD:
        data["card"] = game.compiled.cards[pending.card].id
    if pending.source != NOWHERE:
        data["source"] = spot_id(pending.source)
    if pending.target != NOWHERE:
        data["target"] = spot_id(pending.target)
    if pending.moment == ROLLED:
        data["face"] = face_word(pending.face)
    return data


def restore_seating(compiled: CompiledCards, saved: Reader) -> Seating:
    entrants = tuple(
        Entrant(
            seat["name"].text(),
            tuple(card.word(compiled.by_id) for card in seat["loadout"].each(most=MOST_SIGNATURES)),
            seat["team"].number(high=MOST_SEATS - 1),
        )
        for seat in saved["seats"].each(2, MOST_SEATS)
    )
    variant = saved["variant"].word(("standard", "learner"))
    return Seating(compiled, entrants, variant, saved["first"].number(high=len(entrants) - 1))


def restore_state(game: BattleState, saved: Reader) -> None:
    """Fill an empty table."""
    compiled, most_extra = game.compiled, game.compiled.card_set.rules.extra_steps
    restore_progress(game, saved)
    game.phase = PHASES.index(saved["phase"].word(PHASES))
    game.active = saved["active"].number(high=len(game.seats) - 1)
    game.steps = [saved["steps"][step].number(high=1 + most_extra) for step in STEPS]
    game.extra_steps = saved["extra_steps"].number(high=most_extra)
    game.hushed = saved["hushed"].flag()
    game.deck = _cards(compiled, saved["deck"])
    game.discards = _cards(compiled, saved["discards"])
    game.reacted = _cards(compiled, saved["reacted"], REACTION)
    game.last_face = _face(compiled, saved["last_face"]) if "last_face" in saved else None
    for number, seat in enumerate(saved["seats"].each()):
        _restore_seat(game, number, seat)
    game.boosted = any(creature.boost or creature.granted for creature in game.spots if creature)
    game.stack = [_restore_pending(game, pending) for pending in saved["stack"].each()]
    dealt = compiled.deck(game.seating.variant)
    dealt += [card for seat in range(len(game.seats)) for card in game.seating.signatures(seat)]
    saved.require(census(game) == Counter(_ids(game, dealt)), "does not hold exactly the cards of this deck")
    check_position(game, saved)


def _card(compiled: CompiledCards, saved: Reader, kind: int | None) -> CompiledCard:
    card = saved.lookup(compiled.by_id)
    saved.require(kind is None or card.kind == kind, "is the wrong kind of card")
    return card


def _cards(compiled: CompiledCards, saved: Reader, kind: int | None = None) -> list[int]:
    return [_card(compiled, card, kind).number for card in saved.each()]


def _face(compiled: CompiledCards, saved: Reader) -> int:
    return saved.lookup({face_word(face): face for face in compiled.die})


def _restore_seat(game: BattleState, number: int, saved: Reader) -> None:
    seat, compiled = game.seats[number], game.compiled
    seat.hold(_cards(compiled, saved["hand"]), compiled)
    seat.shown = sorted(_cards(compiled, saved["shown"]))
    seat.pile = _cards(compiled, saved["pile"], CREATURE)
    seat.opening = tuple(_cards(compiled, saved["opening"], CREATURE))
    seat.out = saved["out"].flag()
    for offset, place in enumerate(PLACES):
        if place in saved:
            game.spots[3 * number + offset] = _restore_creature(compiled, saved[place])


def _restore_creature(compiled: CompiledCards, saved: Reader) -> CreatureInPlay:
    creature = CreatureInPlay(_card(compiled, saved["card"], CREATURE))
    creature.spent = saved["spent"].flag()
    creature.boost = saved["boost"].number(low=-LARGEST)
    creature.granted = trait_bits(tuple(trait.word(TRAITS) for trait in saved["granted"].each()))
    creature.growth = saved["growth"].number()
    for entry in saved["upgrades"].each():
        upgrade = _card(compiled, entry, UPGRADE)
        entry.require((creature.weapon if upgrade.is_weapon else creature.armour) is None, "is one too many")
        if upgrade.is_weapon:
            creature.weapon = upgrade
        else:
            creature.armour = upgrade
    creature.refit()
    creature.health = saved["health"].number(high=creature.most)
    return creature


def _restore_pending(game: BattleState, saved: Reader) -> Pending:
    spots = {spot_id(spot): spot for spot in range(len(game.spots))}
    moment = WAITING.index(saved["moment"].word(WAITING))
    kind = {ACTION_PLAYED: ACTION, REACTION_PLAYED: REACTION}.get(moment)
    pending = Pending(
        moment,
        saved["seat"].number(high=len(game.seats) - 1),
        NO_CARD if kind is None else _card(game.compiled, saved["card"], kind).number,
        saved["source"].lookup(spots) if "source" in saved else NOWHERE,
        saved["target"].lookup(spots) if "target" in saved else NOWHERE,
    )
    pending.asked = saved["asked"].number(high=len(game.seats))
    pending.blocked = saved["blocked"].number()
    pending.cancelled = saved["cancelled"].flag()
    if moment == ROLLED:
        pending.face = _face(game.compiled, saved["face"])
    return pending
