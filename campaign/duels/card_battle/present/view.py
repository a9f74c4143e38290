"""What a seat may see."""

from campaign.duels.card_battle.present.card_text import face_of, power_text, trigger_text
from campaign.duels.card_battle.present.names import aims_at_seat, spot_id
from campaign.duels.card_battle.present.prompts import pending_text
from campaign.duels.card_battle.present.view_types import (
    BattleView,
    CardView,
    CreatureView,
    PendingView,
    SeatView,
)
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.spec.vocabulary import CREATURE, STEPS, trait_words
from campaign.duels.card_battle.state import NO_CARD, PHASES, WAITING, BattleState, Pending


def view_of(game: BattleState, viewer: int) -> BattleView:
    is_seated = 0 <= viewer < len(game.seats)
    seats = [_seat(game, number) for number in range(len(game.seats))]
    for ally in game.seating.allies(viewer) if is_seated else ():
        seats[ally]["hand"] = _cards(game, game.seats[ally].hand)
    return {
        "seat": viewer if is_seated else None,
        "variant": game.seating.variant,
        "turn": game.turn,
        "turn_limit": game.compiled.turn_limit,
        "victories_to_win": game.seating.victories,
        "active": game.active,
        "phase": PHASES[game.phase],
        "steps": dict(zip(STEPS, game.steps, strict=True)),
        "hushed": game.hushed,
        "die": [face_word(face) for face in game.compiled.die],
        "last_roll": None if game.last_face is None else face_word(game.last_face),
        "deck": len(game.deck),
        "discards": _cards(game, game.discards + game.reacted),
        "stack": [_pending(game, pending) for pending in game.stack],
        "seats": seats,
        "hand": _cards(game, game.seats[viewer].hand) if is_seated else [],
        "opening": _cards(game, list(game.seats[viewer].opening)) if is_seated else [],
    }


def _card(card: CompiledCard) -> CardView:
    face = face_of(card)
    data = CardView(
        id=card.id, name=face.name, kind=face.kind, stats=face.stats, text=face.text, flavour=face.flavour
    )
    if card.kind == CREATURE:
        data["attack"], data["health"] = card.attack, card.health
        data["power"], data["trigger"], data["when"] = power_text(card), trigger_text(card), card.trigger
    elif face.stats:
        data["bonus"] = card.attack + card.health
    return data


def _cards(game: BattleState, numbers: list[int]) -> list[CardView]:
    return [_card(game.compiled.cards[number]) for number in numbers]


def _seat(game: BattleState, number: int) -> SeatView:
    seat = game.seats[number]
    return {
        "name": game.seating.names[number],
        "team": game.seating.teams[number],
        "out": seat.out,
        "hand_size": len(seat.hand),
        "shown": _cards(game, seat.shown),
        "victories": _cards(game, seat.pile),
        "spots": [_creature(game, 3 * number + place) for place in range(3)],
    }


def _creature(game: BattleState, spot: int) -> CreatureView | None:
    creature = game.spots[spot]
    if creature is None:
        return None
    return {
        "spot": spot_id(spot),
        "card": _card(creature.card),
        "attack": creature.attack,
        "boost": creature.boost,
        "health": creature.health,
        "max_health": creature.most,
        "spent": creature.spent,
        "traits": trait_words(creature.traits),
        "weapon": _card(creature.weapon) if creature.weapon else None,
        "armour": _card(creature.armour) if creature.armour else None,
    }


def _pending(game: BattleState, pending: Pending) -> PendingView:
    card = None if pending.card == NO_CARD else game.compiled.cards[pending.card]
    has_target = pending.target != NOWHERE and not (card and aims_at_seat(card))
    return {
        "moment": WAITING[pending.moment],
        "seat": pending.seat,
        "card": _card(card) if card else None,
        "source": None if pending.source == NOWHERE else spot_id(pending.source),
        "target": spot_id(pending.target) if has_target else None,
        "text": pending_text(game, pending),
    }
