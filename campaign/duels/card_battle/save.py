"""A card battle as saved data, and back. Reading refuses whatever play could not have led to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from campaign.core.data import Data
from campaign.core.duel import Entrant
from campaign.core.fields import (
    FLAG,
    Codec,
    Field,
    list_of,
    number,
    one_of,
    read_fields,
    word,
    write_fields,
)
from campaign.core.reader import Reader, progress_data, restore_progress
from campaign.duels.card_battle.compiled import CompiledCard, CompiledCards
from campaign.duels.card_battle.present.names import PLACES, spot_id
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.rules.invariants import check_state
from campaign.duels.card_battle.rules.seating import Seating
from campaign.duels.card_battle.spec import vocabulary as words
from campaign.duels.card_battle.state import (
    BATTLE_FIELDS,
    CREATURE_FIELDS,
    NO_CARD,
    WAITING,
    BattleState,
    CreatureInPlay,
    Pending,
)


def census(game: BattleState) -> Counter[str]:
    cards = game.deck + game.discards + game.reacted
    cards += [pending.card for pending in game.stack if pending.card != NO_CARD]
    for seat in game.seats:
        cards += seat.hand + seat.pile
    for creature in filter(None, game.spots):
        cards += [card.number for card in (creature.card, creature.weapon, creature.armour) if card]
    return Counter(game.compiled.ids(cards))


def _read_card(compiled: CompiledCards, saved: Reader, kind: int | None) -> CompiledCard:
    card = saved.lookup(compiled.by_id)
    saved.require(kind is None or card.kind == kind, "is the wrong kind of card")
    return card


def _card(compiled: CompiledCards, kind: int | None = None) -> Codec:
    return Codec(lambda card: compiled.cards[card].id, lambda saved: _read_card(compiled, saved, kind).number)


def _face(compiled: CompiledCards) -> Codec:
    return one_of({face_word(face): face for face in compiled.die})


def _battle_fields(game: BattleState) -> tuple[Field, ...]:
    compiled, most_extra = game.compiled, game.compiled.card_set.rules.extra_steps
    steps = Codec(
        lambda left: dict(zip(words.STEPS, left, strict=True)),
        lambda saved: [saved[step].number(high=1 + most_extra) for step in words.STEPS],
    )
    return (
        *BATTLE_FIELDS,
        Field("active", number(high=len(game.seats) - 1)),
        Field("steps", steps),
        Field("extra_steps", number(high=most_extra)),
        Field("deck", list_of(_card(compiled))),
        Field("discards", list_of(_card(compiled))),
        Field("reacted", list_of(_card(compiled, words.REACTION))),
        Field("stack", list_of(Codec(partial(_pending_data, game), partial(_restore_pending, game)))),
        Field("last_face", _face(compiled), absent=None),
    )


def _seat_fields(compiled: CompiledCards) -> tuple[Field, ...]:
    return (
        Field("hand", list_of(_card(compiled))),
        Field("shown", list_of(_card(compiled), into=sorted)),
        Field("pile", list_of(_card(compiled, words.CREATURE))),
        Field("opening", list_of(_card(compiled, words.CREATURE), into=tuple)),
        Field("out", FLAG),
    )


def _pending_fields(game: BattleState, moment: int) -> Iterator[Field]:
    spots = one_of({spot_id(spot): spot for spot in range(len(game.spots))})
    yield Field("seat", number(high=len(game.seats) - 1))
    yield Field("asked", number(high=len(game.seats)))
    yield Field("blocked", number())
    yield Field("cancelled", FLAG)
    if moment in (words.ACTION_PLAYED, words.REACTION_PLAYED):
        kind = words.ACTION if moment == words.ACTION_PLAYED else words.REACTION
        yield Field("card", _card(game.compiled, kind))
    yield Field("source", spots, absent=NOWHERE)
    yield Field("target", spots, absent=NOWHERE)
    if moment == words.ROLLED:
        yield Field("face", _face(game.compiled))


def _pending_data(game: BattleState, pending: Pending) -> Data:
    return {"moment": WAITING[pending.moment]} | write_fields(pending, _pending_fields(game, pending.moment))


def _restore_pending(game: BattleState, saved: Reader) -> Pending:
    pending = Pending(word(WAITING).read(saved["moment"]), 0, NO_CARD, NOWHERE, NOWHERE)
    read_fields(pending, _pending_fields(game, pending.moment), saved)
    return pending


def state_data(game: BattleState) -> Data:
    start = {"variant": game.seating.variant, "first": game.seating.first, "rng": game.rng.to_text()}
    seats = [_seat_data(game, seat) for seat in range(len(game.seats))]
    return progress_data(game) | start | write_fields(game, _battle_fields(game)) | {"seats": seats}


def _seat_data(game: BattleState, seat: int) -> Data:
    entrant = game.seating.entrants[seat]
    data: Data = {"name": entrant.name, "team": game.seating.teams[seat], "loadout": list(entrant.loadout)}
    data |= write_fields(game.seats[seat], _seat_fields(game.compiled))
    return data | {PLACES[spot % 3]: _creature_data(game.creature(spot)) for spot in game.occupied_by(seat)}


def _creature_data(creature: CreatureInPlay) -> Data:
    upgrades = [upgrade.id for upgrade in (creature.weapon, creature.armour) if upgrade]
    fields = write_fields(creature, CREATURE_FIELDS)
    return {"card": creature.card.id, "health": creature.health, **fields, "upgrades": upgrades}


def restore_seating(compiled: CompiledCards, saved: Reader) -> Seating:
    entrants = tuple(
        Entrant(
            seat["name"].text(),
            tuple(card.word(compiled.by_id) for card in seat["loadout"].each(most=words.MOST_SIGNATURES)),
            seat["team"].number(high=words.MOST_SEATS - 1),
        )
        for seat in saved["seats"].each(2, words.MOST_SEATS)
    )
    variant = saved["variant"].word(("standard", "learner"))
    return Seating(compiled, entrants, variant, saved["first"].number(high=len(entrants) - 1))


def restore_state(game: BattleState, saved: Reader) -> None:
    """Fill an empty table."""
    compiled = game.compiled
    restore_progress(game, saved)
    read_fields(game, _battle_fields(game), saved)
    for seat, entry in enumerate(saved["seats"].each()):
        side = game.seats[seat]
        read_fields(side, _seat_fields(compiled), entry)
        side.hold(side.hand, compiled)
        for spot, place in enumerate(PLACES, 3 * seat):
            if place in entry:
                game.spots[spot] = _restore_creature(compiled, entry[place])
    game.boosted = any(creature.boost or creature.granted for creature in game.spots if creature)
    dealt = compiled.deck(game.seating.variant)
    dealt += [card for seat in range(len(game.seats)) for card in game.seating.signatures(seat)]
    saved.require(
        census(game) == Counter(compiled.ids(dealt)), "does not hold exactly the cards of this deck"
    )
    check_state(game, saved)


def _restore_creature(compiled: CompiledCards, saved: Reader) -> CreatureInPlay:
    creature = CreatureInPlay(_read_card(compiled, saved["card"], words.CREATURE))
    read_fields(creature, CREATURE_FIELDS, saved)
    for entry in saved["upgrades"].each():
        upgrade = _read_card(compiled, entry, words.UPGRADE)
        slot = "weapon" if upgrade.is_weapon else "armour"
        entry.require(getattr(creature, slot) is None, "is one too many")
        setattr(creature, slot, upgrade)
    creature.refit()
    creature.health = saved["health"].number(high=creature.most)
    return creature
