"""A view in sentences, each of which stands alone."""

from __future__ import annotations

from collections import Counter

from campaign.core.wording import counted, listed
from campaign.duels.arena.present.view import is_floored
from campaign.duels.arena.present.view_types import ArenaView, CombatView, FieldView, SeatView


def describe(view: ArenaView) -> list[str]:
    lines = [_turn_line(view)]
    for seat in view["seats"]:
        lines += _seat_lines(view, seat)
    lines += [_field_line(view, spot) for spot in view["fields"]]
    if combat := view["combat"]:
        lines += [_strength_line(view, combat, seat) for seat in (0, 1)]
    if view["viewer"] is not None:
        own = view["seats"][view["viewer"]]
        for place, pile in (("reserve", own["reserve"]), ("hand", own["field_hand"]), ("hand", own["hand"])):
            for card_id, count in Counter(pile).items():
                copies = f", {count} copies" if count > 1 else ""
                lines.append(f"In your {place}{copies}: {_card_in_full(view, card_id)}")
    return lines


def _turn_line(view: ArenaView) -> str:
    if view["active"] is None:
        return "The duel is being set up."
    locked = [
        f"{tier['tier']} cards until turn {tier['from_turn']}" for tier in view["tiers"] if not tier["open"]
    ]
    locks = f" Locked: {listed(locked)}." if locked else ""
    return f"Turn {view['turn']}, played by {view['seats'][view['active']]['name']}.{locks}"


def _card_in_full(view: ArenaView, card_id: str) -> str:
    card = view["cards"][card_id]
    return f"{card['name']}, {card['stats']} {card['kind']}. {card['text']}".replace(",  ", ", ")


def _seat_lines(view: ArenaView, seat: SeatView) -> list[str]:
    name = seat["name"]
    held = f"{counted(seat['hand_count'], 'action')} and {counted(seat['field_hand_count'], 'field')} in hand"
    lines = [
        f"{name} has {seat['life']} life, {counted(seat['reserve_count'], 'cube')} in reserve, and {held}."
    ]
    if seat["captured"]:
        fields = listed([view["cards"][card_id]["name"] for card_id in seat["captured"]])
        lines.append(f"{name} has captured {fields}, and deals {seat['toll']} each time the seats engage.")
    lines += [f"{name} has the {boost} boost." for boost in seat["boosts"]]
    return lines


def _field_line(view: ArenaView, spot: FieldView) -> str:
    state = "face up" if spot["flipped"] else "face down"
    line = f"Field {spot['number']}, laid by {view['seats'][spot['owner']]['name']}, is {state}"
    line += f": {_card_in_full(view, spot['card'])}" if spot["card"] else "."
    for cube in spot["cubes"]:
        line += f" On it for {view['seats'][cube['seat']]['name']}: {_card_in_full(view, cube['card'])}"
        line += "".join(f" It is under {_card_in_full(view, card_id)}" for card_id in cube["actions"])
    return line if spot["cubes"] else f"{line} It is empty."


def _strength_line(view: ArenaView, combat: CombatView, seat: int) -> str:
    side = combat["strength"][seat]
    role = "attacks" if seat == combat["attacker"] else "defends"
    terms = ", ".join(f"{term['source']} {term['amount']:+}" for term in side["terms"])
    terms += "; strength stops at 0" if is_floored(side) else ""
    return f"{view['seats'][seat]['name']} {role} on field {combat['field']} with {side['total']}: {terms}."
