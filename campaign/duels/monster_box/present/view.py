"""What a seat may see."""

from __future__ import annotations

from campaign.core.duel import CardFace
from campaign.core.wording import counted
from campaign.duels.monster_box.compile import CompiledCards
from campaign.duels.monster_box.present import card_text
from campaign.duels.monster_box.present.forecast import attack_view
from campaign.duels.monster_box.present.view_types import (
    BoxView,
    ComebackView,
    ConditionView,
    FaceView,
    MonsterView,
    SideView,
)
from campaign.duels.monster_box.rules.actions import SLOTS
from campaign.duels.monster_box.rules.conditions import CONDITIONS
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import NONE, PHASES, BoxState, Side


def view_of(game: BoxState, seat: int) -> BoxView:
    compiled, outcome = game.compiled, game.outcome
    return {
        "seat": seat,
        "variant": game.variant,
        "turn": game.turn,
        "turn_limit": compiled.turn_limit,
        "phase": PHASES[game.phase],
        "first": game.first,
        "current": game.current,
        "decider": game.decider,
        "points": game.points,
        "retreated": game.retreated,
        "deck": dict(zip(compiled.kind_ids, game.deck, strict=True)),
        "discards": dict(zip(compiled.kind_ids, game.discards, strict=True)),
        "cards": {card_id: _face(_deck_face(compiled, card_id)) for card_id in compiled.kind_ids},
        "seats": [
            _side_view(compiled, side, is_own=number == seat) for number, side in enumerate(game.sides)
        ],
        "attack": attack_view(game, game.declared) if game.declared else None,
        "outcome": {"winners": list(outcome.winners), "text": outcome.text} if outcome else None,
    }


def _face(face: CardFace) -> FaceView:
    return {"name": face.name, "kind": face.kind, "stats": face.stats, "text": face.text}


def _deck_face(compiled: CompiledCards, card_id: str) -> CardFace:
    recovery = compiled.cards.recoveries.get(card_id)
    return card_text.recovery_face(recovery) if recovery else card_text.attack_face(card_id)


def _side_view(compiled: CompiledCards, side: Side, *, is_own: bool) -> SideView:
    has_chosen = side.active != NONE
    return {
        "name": side.name,
        "has_chosen": has_chosen,
        "active": ELEMENTS[side.active] if has_chosen and (is_own or side.is_face_up(side.active)) else None,
        "monsters": {ELEMENTS[slot]: _monster_view(side, slot, is_own=is_own) for slot in SLOTS},
        "field": [
            card_id
            for card_id, count in zip(compiled.kind_ids, side.field, strict=True)
            for _ in range(count)
        ],
        "conditions": _conditions(side),
        "comeback": _comeback_view(compiled, side, is_own=is_own),
    }


def _monster_view(side: Side, slot: int, *, is_own: bool) -> MonsterView:
    if not (is_own or side.is_face_up(slot)):
        return {"face_down": True}
    monster = side.team[slot]
    return {
        "face_down": not side.is_face_up(slot),
        "id": monster.id,
        **_face(card_text.monster_face(monster.card)),
        "health": side.health[slot],
        "full_health": monster.health,
        "chart": dict(zip(ELEMENTS, monster.chart, strict=True)),
        "abilities": [
            {
                "name": ability.name,
                "spend": card_text.cost_parts(ability.spend),
                "brief": card_text.ability_gist(ability, brief=True),
                "gist": card_text.ability_gist(ability),
                "text": card_text.ability_text(ability),
            }
            for ability in monster.card.abilities
        ],
        "figure": monster.card.figure_lines(),
        "flavour": monster.card.flavour,
    }


def _comeback_view(compiled: CompiledCards, side: Side, *, is_own: bool) -> ComebackView | None:
    if side.comeback == NONE:
        return None
    if not (is_own or side.comeback_played):
        return {"played": False}
    card_id = compiled.comeback_ids[side.comeback]
    return {
        "played": side.comeback_played,
        "id": card_id,
        **_face(card_text.comeback_face(compiled.cards.comebacks[card_id])),
    }


def _conditions(side: Side) -> list[ConditionView]:
    found: list[ConditionView] = [
        {
            "id": condition.verb,
            "label": f"{condition.verb} {amount}" if condition.has_amount else condition.verb,
            "text": condition.held.format(number=amount),
            "harms": condition.is_ailment,
        }
        for condition, amount in zip(CONDITIONS, side.conditions, strict=True)
        if amount
    ]
    if points := side.extra_points:
        name, sign, how = ("haste", "+", "more") if points > 0 else ("slow", "-", "less")
        amount = counted(abs(points), "point")
        text = f"Its player has {amount} {how} next turn."
        found.append({"id": name, "label": sign + amount, "text": text, "harms": points < 0})
    return found
