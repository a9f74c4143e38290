"""A view in sentences, each of which stands alone."""

from __future__ import annotations

from collections import Counter

from campaign.core.wording import counted, listed
from campaign.duels.arena.present import outlook
from campaign.duels.arena.present.view_types import ArenaView, CombatView, FieldView, SeatView


def describe(view: ArenaView) -> list[str]:
    lines = [_turn_line(view), outlook.TRIANGLE]
    for seat in view["seats"]:
        lines += _seat_lines(view, seat)
    lines += [_field_line(view, spot) for spot in view["fields"]]
    lines += _unknown_lines(view)
    if combat := view["combat"]:
        lines += [_strength_line(view, combat, seat) for seat in (0, 1)]
        losses = [
            f"{seat['name']} {outlook.harm_text(harm)}"
            for seat, harm in zip(view["seats"], combat["harm"], strict=True)
        ]
        lines.append(f"Before the dice, engaging now costs this much life: {listed(losses)}.")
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
        lines.append(f"{name} has captured {fields}, which deal {seat['toll']} in every combat, won or lost.")
    lines += [f"{name} has the {boost} boost." for boost in seat["boosts"]]
    return lines


def _field_line(view: ArenaView, spot: FieldView) -> str:
    state = "face up" if spot["flipped"] else "face down"
    line = f"Field {spot['number']}, laid by {view['seats'][spot['owner']]['name']}, is {state}"
    line += f": {_card_in_full(view, spot['card'])}" if spot["card"] else "."
    for cube in spot["cubes"]:
        line += f" On it for {view['seats'][cube['seat']]['name']}: {_card_in_full(view, cube['card'])}"
        line += "".join(f" It is under {_card_in_full(view, card_id)}" for card_id in cube["actions"])
    return f"{line} {outlook.defence_text(spot)}".rstrip() if spot["cubes"] else f"{line} It is empty."


def _unknown_lines(view: ArenaView) -> list[str]:
    """Fields that could be the same cards share a line."""
    numbers: dict[str, list[str]] = {}
    for spot in view["fields"]:
        if spot["card"] is None and (text := outlook.candidates_text(view, outlook.candidates(view, spot))):
            numbers.setdefault(text, []).append(str(spot["number"]))
    return [
        f"You do not know {'field' if len(each) == 1 else 'any of fields'} {listed(each)}. {text}"
        for text, each in numbers.items()
    ]


def _strength_line(view: ArenaView, combat: CombatView, seat: int) -> str:
    role = "attacks" if seat == combat["attacker"] else "defends"
    strength = outlook.sum_text(combat["strength"][seat])
    return f"{view['seats'][seat]['name']} {role} on field {combat['field']} with {strength}."
