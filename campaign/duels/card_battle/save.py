"""A card battle as saved data, and back. Reading refuses whatever play could not have led to."""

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
from campaign.duels.card_battle.ai.sampling import hidden_cards
from campaign.duels.card_battle.present.names import PLACES, aims_at_seat, spot_id
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.battlefield import successors
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledCards
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.rules.seating import Seating
from campaign.duels.card_battle.rules.turns import can_attack
from campaign.duels.card_battle.spec import vocabulary as words
from campaign.duels.card_battle.state import (
    ATTACKING,
    BATTLE_FIELDS,
    CREATURE_FIELDS,
    MUSTER,
    NO_CARD,
    OPENING,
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
    if entrant.always_asked:
        data["always_asked"] = True
    if points := game.seating.head_starts[seat]:
        data["head_start"] = points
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
            "always_asked" in seat and seat["always_asked"].flag(),
        )
        for seat in saved["seats"].each(2, words.MOST_SEATS)
    )
    variant = saved["variant"].word(("standard", "learner", "short"))
    head_starts = tuple(
        seat["head_start"].number() if "head_start" in seat else 0 for seat in saved["seats"].each()
    )
    return Seating(compiled, entrants, variant, saved["first"].number(high=len(entrants) - 1), head_starts)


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
    _check_state(game, saved)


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


def _check_state(game: BattleState, saved: Reader) -> None:
    """Refuse a restored game whose parts do not fit together well enough to play on."""
    for place, seat in enumerate(saved["seats"].each()):
        _check_hand(game, place, seat)
        if game.outcome is None:
            _check_battlefield(game, place, seat)
    for depth, pending in enumerate(saved["stack"].each()):
        pending.require(_fits_stack(game, game.stack[depth], depth), "could not be waiting here")
    saved["stack"].require(game.outcome is None or not game.stack, "must be empty after the end")
    if game.outcome is None:
        teams = {game.seating.teams[number] for number, seat in enumerate(game.seats) if not seat.out}
        saved["seats"].require(len(teams) > 1, "must hold two sides")
        saved["turn"].require(game.turn <= game.compiled.turn_limit, "is past the turn limit")
        saved["phase"].require(_fits_phase(game), "does not fit the battlefield")
        is_asked = game.decider == _due_to_decide(game) and not game.seats[game.decider].out
        saved["decider"].require(is_asked, "is not the seat that has to decide")


def _check_hand(game: BattleState, number: int, saved: Reader) -> None:
    seat = game.seats[number]
    held = Counter(seat.hand)
    saved["shown"].require(Counter(seat.shown) <= held, "must be part of the hand")
    has_picks = game.phase == OPENING and len(seat.opening) == 2 and Counter(seat.opening) <= held
    saved["opening"].require(has_picks or not seat.opening, "must be two creatures of the opening hand")
    if game.phase == OPENING and (seat.hand or not seat.out):
        dealt = hidden_cards(seat)
        is_dealt = len(dealt) == words.HAND_SIZE and dealt[1] < game.compiled.first_action
        saved["hand"].require(is_dealt, "is not an opening hand")


def _check_battlefield(game: BattleState, number: int, saved: Reader) -> None:
    seat = game.seats[number]
    spots = game.occupied_by(number)
    saved["pile"].require(len(seat.pile) < game.seating.victories, "would have won already")
    saved["out"].require(not seat.out or not (spots or seat.hand), "is set for a seat that has cards")
    falling = [pending.target for pending in game.stack if pending.moment == words.FALLING]
    stand = all(game.creature(spot).health > 0 or spot in falling for spot in spots)
    saved.require(stand, "has a creature without health")
    if not (game.stack and game.stack[-1].moment == words.GUARDLESS and game.stack[-1].seat == number):
        saved.require(not spots or spots[0] == 3 * number, "has creatures but no guard")


def _fits_stack(game: BattleState, pending: Pending, depth: int) -> bool:
    moment = pending.moment
    if moment <= words.ROLLED:
        has_attacker = pending.source == NOWHERE or game.spots[pending.source] is not None
        return depth == 0 and has_attacker and pending.target != NOWHERE
    if pending.source != NOWHERE and (moment != words.FALLING or game.spots[pending.source] is None):
        return False
    if moment == words.GUARDLESS:
        is_open = game.spots[3 * pending.seat] is None and bool(successors(game, pending.seat))
        return depth == len(game.stack) - 1 and pending.target == NOWHERE and is_open
    if pending.card != NO_CARD:
        card = game.compiled.cards[pending.card]
        if moment == words.ACTION_PLAYED and depth > 0:
            return False
        if moment == words.REACTION_PLAYED and not (
            depth and card.answers >> 4 * game.stack[depth - 1].moment & 15
        ):
            return False
        if aims_at_seat(card):
            return pending.target != NOWHERE
    return pending.target == NOWHERE or game.spots[pending.target] is not None


def _fits_phase(game: BattleState) -> bool:
    if game.phase == OPENING:
        return not game.stack and not any(game.spots)
    if game.phase == MUSTER:
        holds_one = any(card < game.compiled.first_action for card in game.seats[game.active].hand)
        return (
            holds_one
            and game.spots[3 * game.active] is None
            and not game.stack
            and game.steps[words.CREATURE] > 0
        )
    return game.phase != ATTACKING or bool(game.stack) or can_attack(game)


def _due_to_decide(game: BattleState) -> int | None:
    if game.phase == OPENING:
        order = game.seating.orders[game.seating.first]
        return next((n for n in order if not game.seats[n].opening and not game.seats[n].out), None)
    if not game.stack:
        return game.active
    top = game.stack[-1]
    if top.moment == words.GUARDLESS:
        return top.seat
    if top.moment <= words.ROLLED and (top.source == NOWHERE or game.spots[top.target] is None):
        return None
    if top.asked == len(game.seats) or (top.moment == words.FALLING and top.target == NOWHERE):
        return None
    return game.seating.orders[game.active][top.asked]
