"""What a seat may see, field by field, and the same in sentences."""

from __future__ import annotations

from campaign.core.data import Data
from campaign.core.wording import counted, listed
from campaign.duels.card_battle.compile import CompiledCard
from campaign.duels.card_battle.present.card_text import face_of
from campaign.duels.card_battle.present.names import PLACES, aims_at_seat, spot_id
from campaign.duels.card_battle.present.prompts import pending_text
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.save import WAITING
from campaign.duels.card_battle.spec.vocabulary import CREATURE, STEPS, VICTORIES, trait_words
from campaign.duels.card_battle.state import NO_CARD, PHASES, BattleState, Pending


def view_of(game: BattleState, viewer: int) -> Data:
    is_seated = 0 <= viewer < len(game.seats)
    return {
        "seat": viewer if is_seated else None,
        "variant": game.seating.variant,
        "turn": game.turn,
        "turn_limit": game.compiled.turn_limit,
        "victories_to_win": VICTORIES,
        "active": game.active,
        "phase": PHASES[game.phase],
        "steps": dict(zip(STEPS, game.steps, strict=True)),
        "hushed": game.hushed,
        "die": [face_word(face) for face in game.compiled.die],
        "last_roll": None if game.last_face is None else face_word(game.last_face),
        "deck": len(game.deck),
        "discards": _cards(game, game.discards + game.reacted),
        "stack": [_pending(game, pending) for pending in game.stack],
        "seats": [_seat(game, number) for number in range(len(game.seats))],
        "hand": _cards(game, game.seats[viewer].hand) if is_seated else [],
        "opening": _cards(game, list(game.seats[viewer].opening)) if is_seated else [],
    }


def _card(card: CompiledCard) -> Data:
    face = face_of(card)
    data: Data = {"id": card.id, "name": face.name, "kind": face.kind, "stats": face.stats, "text": face.text}
    if card.kind == CREATURE:
        data |= {"attack": card.attack, "health": card.health}
    elif face.stats:
        data["bonus"] = card.attack + card.health
    data["flavour"] = card.definition.flavour
    return data


def _cards(game: BattleState, numbers: list[int]) -> list[Data]:
    return [_card(game.compiled.cards[number]) for number in numbers]


def _seat(game: BattleState, number: int) -> Data:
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


def _creature(game: BattleState, spot: int) -> Data | None:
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


def _pending(game: BattleState, pending: Pending) -> Data:
    """`target` is a creature's spot; of a card that is aimed at a seat, only `text` tells."""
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


def describe(view: Data) -> list[str]:
    piles = f"The deck has {counted(view['deck'], 'card')}, the discards {len(view['discards'])}."
    active = view["seats"][view["active"]]["name"]
    lines = [f"Turn {view['turn']}: {active}. {piles}" if view["turn"] else f"The opening. {piles}"]
    for number, seat in enumerate(view["seats"]):
        lines += _describe_seat(view, number, seat)
    if view["seat"] is not None:
        lines += [f"You hold {_describe_card(card)}" for card in view["hand"]] or ["Your hand is empty."]
    if view["phase"] == "main":
        lines.append(f"Steps left: {listed([step for step in STEPS if view['steps'][step]]) or 'none'}.")
    return lines + [f"Waiting: {pending['text']}" for pending in view["stack"]]


def _describe_card(card: Data) -> str:
    stats = f", {card['stats']}" if card["kind"] == "creature" else ""
    return f"{card['name']} ({card['kind']}{stats}). {card['text']}"


def _describe_seat(view: Data, number: int, seat: Data) -> list[str]:
    """Each line names its owner, since a reader may hear only the lines that changed."""
    name = seat["name"]
    if seat["out"]:
        return [f"{name} is out."]
    is_ally = view["seat"] is not None and view["seats"][view["seat"]]["team"] == seat["team"]
    role = " (you)" if number == view["seat"] else " (ally)" if is_ally else ""
    score = f"{len(seat['victories'])} of {view['victories_to_win']} victories"
    lines = [f"{name}{role}: {score}, {counted(seat['hand_size'], 'card')} in hand."]
    if number != view["seat"]:
        lines += [f"{name} holds {_describe_card(card)}" for card in seat["shown"]]
    for place, creature in zip(PLACES, seat["spots"], strict=True):
        if creature is not None:
            lines += _describe_creature(
                f"{name}'s {place if place == 'guard' else f'{place} rear'}", creature
            )
    return lines


def _describe_creature(where: str, creature: Data) -> list[str]:
    card = creature["card"]
    stats = f"attack {creature['attack']}, health {creature['health']} of {creature['max_health']}"
    power = "Its power is spent." if creature["spent"] else card["text"]
    traits = f" It has {listed(creature['traits'])}." if creature["traits"] else ""
    upgrades = [creature[slot] for slot in ("weapon", "armour") if creature[slot]]
    return [
        f"{where}: {card['name']}, {stats}. {power}{traits}",
        *(f"{where} carries {_describe_card(upgrade)}" for upgrade in upgrades),
    ]
