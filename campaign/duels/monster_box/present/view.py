"""What a seat may see, as data and in sentences."""

from __future__ import annotations

from campaign.core.data import Data
from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed
from campaign.duels.monster_box.compile import CompiledCards
from campaign.duels.monster_box.present.card_text import (
    ability_brief,
    ability_gist,
    ability_text,
    attack_face,
    comeback_face,
    cost_parts,
    monster_face,
    recovery_face,
    sum_text,
)
from campaign.duels.monster_box.rules.actions import FIRST_RECOVERY, SLOTS, cards_of, size_of
from campaign.duels.monster_box.rules.damage import damage_of, health_after, power_of, terms_of
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.spec.checks import figure_lines
from campaign.duels.monster_box.state import NONE, PHASES, BoxState, Side


def view_of(game: BoxState, seat: int) -> Data:
    compiled, outcome = game.compiled, game.outcome
    return {
        "seat": seat,
        "variant": "named" if game.named else "standard",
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
        "cards": {
            card_id: _face(_deck_face(compiled, kind)) for kind, card_id in enumerate(compiled.kind_ids)
        },
        "seats": [
            _side_view(compiled, side, is_own=number == seat) for number, side in enumerate(game.sides)
        ],
        "attack": attack_view(game, game.declared) if game.declared else None,
        "outcome": {"winners": list(outcome.winners), "text": outcome.text} if outcome else None,
    }


def attack_view(game: BoxState, spend: int) -> Data:
    """What an attack by the seat whose turn it is would do if it landed now."""
    attacker, defender = game.sides[game.current], game.sides[1 - game.current]
    power = power_of(attacker, spend)
    damage = damage_of(attacker, defender, size_of(spend), power)
    return {
        "spend": dict(zip(ELEMENTS, cards_of(spend), strict=True)),
        "ability": power.ability.name if power else None,
        "terms": [list(term) for term in terms_of(attacker, defender, spend)],
        "damage": damage,
        "health_after": health_after(defender, damage, game.compiled.last_health),
        "endures": defender.enduring and damage >= defender.health[defender.active],
        "last_monster": defender.standing() == 1,
    }


def _face(face: CardFace) -> Data:
    return {"name": face.name, "kind": face.kind, "stats": face.stats, "text": face.text}


def _deck_face(compiled: CompiledCards, kind: int) -> CardFace:
    card_id = compiled.kind_ids[kind]
    return (
        attack_face(card_id) if kind < FIRST_RECOVERY else recovery_face(compiled.cards.recoveries[card_id])
    )


def _side_view(compiled: CompiledCards, side: Side, *, is_own: bool) -> Data:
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


def _monster_view(side: Side, slot: int, *, is_own: bool) -> Data:
    if not (is_own or side.is_face_up(slot)):
        return {"face_down": True}
    species = side.team[slot]
    return {
        "face_down": not side.is_face_up(slot),
        "id": species.id,
        **_face(monster_face(species.card)),
        "health": side.health[slot],
        "full_health": species.health,
        "chart": dict(zip(ELEMENTS, species.chart, strict=True)),
        "abilities": [
            {
                "name": ability.name,
                "spend": cost_parts(ability.spend),
                "brief": ability_brief(ability),
                "gist": ability_gist(ability),
                "text": ability_text(ability),
            }
            for ability in species.card.abilities
        ],
        "figure": figure_lines(species.card),
        "flavour": species.card.flavour,
    }


def _comeback_view(compiled: CompiledCards, side: Side, *, is_own: bool) -> Data | None:
    if side.comeback == NONE:
        return None
    if not (is_own or side.comeback_played):
        return {"played": False}
    card_id = compiled.comeback_ids[side.comeback]
    return {
        "played": side.comeback_played,
        "id": card_id,
        **_face(comeback_face(compiled.cards.comebacks[card_id])),
    }


def _conditions(side: Side) -> list[Data]:
    conditions = [
        (side.shield > 0, f"shield {side.shield}", f"The next attack on it does {side.shield} less."),
        (side.thorns > 0, f"thorns {side.thorns}", f"Whoever next attacks it loses {side.thorns} health."),
        (side.charge > 0, f"charge {side.charge}", f"Its next attack does {side.charge} more."),
        (side.enduring, "endure", "It will survive the next attack."),
        (side.blight > 0, f"blight {side.blight}", f"It loses {side.blight} health after each of its turns."),
        (side.snared, "snare", "It cannot retreat until its turn is over."),
        (side.hushed, "hush", "It has no abilities until its turn is over."),
    ]
    found = [
        {"id": label.split()[0], "label": label, "text": text} for holds, label, text in conditions if holds
    ]
    if points := side.extra_points:
        name, sign, how = ("haste", "+", "more") if points > 0 else ("slow", "-", "less")
        amount = counted(abs(points), "point")
        found.append({"id": name, "label": sign + amount, "text": f"The seat has {amount} {how} next turn."})
    return found


def describe_view(view: Data) -> list[str]:
    lines = []
    if view["turn"]:
        name = view["seats"][view["current"]]["name"]
        lines.append(f"Turn {view['turn']}: {name} has {counted(view['points'], 'point')} left.")
    for side in view["seats"]:
        lines += _describe_side(view, side)
    lines.append(f"The deck holds {_card_counts(view, view['deck'])}.")
    if attack := view["attack"]:
        lines.append(
            f"An attack is coming, for {sum_text(attack)}. "
            f"{'The monster would endure with' if attack['endures'] else 'It would leave'} "
            f"{attack['health_after']} health."
        )
    if view["outcome"]:
        lines.append(view["outcome"]["text"])
    return lines


def _card_counts(view: Data, counts: dict[str, int]) -> str:
    names = [f"{count} {view['cards'][card_id]['name']}" for card_id, count in counts.items() if count]
    return listed(names) or "no cards"


def _describe_side(view: Data, side: Data) -> list[str]:
    lines = []
    for element, monster in sorted(side["monsters"].items(), key=lambda entry: entry[0] != side["active"]):
        if "id" not in monster:
            lines.append(f"{side['name']} has a {element} monster face down.")
        elif monster["health"] == 0:
            lines.append(f"{side['name']} has lost {monster['name']}.")
        else:
            place = "in the box" if element == side["active"] else "waiting"
            health = f"{monster['health']} of {monster['full_health']} health"
            lines.append(f"{side['name']} has {monster['name']} {place}: {element}, {health}.")
            if element == side["active"] or view["phase"] in ("opening", "scanning"):
                lines += monster["text"].splitlines()
            if element == side["active"]:
                lines += [condition["text"] for condition in side["conditions"]]
    field = {card_id: side["field"].count(card_id) for card_id in view["cards"]}
    lines.append(f"{side['name']} has {_card_counts(view, field)} on the field.")
    if (comeback := side["comeback"]) and not comeback["played"]:
        known = f"the comeback card {comeback['name']}. {comeback['text']}" if "id" in comeback else ""
        lines.append(f"{side['name']} holds {known or 'a hidden comeback card.'}")
    return lines
