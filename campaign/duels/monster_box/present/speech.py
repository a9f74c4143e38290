"""A view in sentences, for reading aloud."""

from __future__ import annotations

from campaign.core.wording import counted, listed
from campaign.duels.monster_box.present.card_text import sum_text
from campaign.duels.monster_box.present.view_types import BoxView, SideView


def describe(view: BoxView) -> list[str]:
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


def _card_counts(view: BoxView, counts: dict[str, int]) -> str:
    names = [f"{count} {view['cards'][card_id]['name']}" for card_id, count in counts.items() if count]
    return listed(names) or "no cards"


def _describe_side(view: BoxView, side: SideView) -> list[str]:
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
