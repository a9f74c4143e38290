"""The position as a whole. It stays short on any map: only what is near the party is told."""

from typing import Final

from campaign.board.present.goal import losses_text
from campaign.board.present.speech.phrases import MOST_TOLD, Phrases, bonus, counter, items, marks, some
from campaign.board.present.view_types import CreatureView, Geography, MapView
from campaign.core.wording import counted, listed, sentence

# A creature this many links from its quarry, beyond its range, is news.
_NEAR: Final = 1


def describe(view: MapView, geography: Geography) -> list[str]:
    say = Phrases(view, geography)
    limit = f" of {view['round_limit']}" if view["round_limit"] else ""
    party_areas = dict.fromkeys(hero["area"] for hero in view["heroes"])
    return [
        f"Round {view['round']}{limit}, {view['phase']} phase. Goal: {view['goal']['text']}",
        losses_text(view["goal"]),
        *_goals(say),
        *(line for area in view["goal"]["areas"][:MOST_TOLD] if (line := _way_to(say, area))),
        *map(say.hero, view["heroes"]),
        *(say.links(area) for area in party_areas if area in say.atlas.areas),
        *(_creatures(say, view["creatures"], with_facts=True) or ["No creature is on the map."]),
        *[say.task(task) for task in view["tasks"] if task["open"]][:MOST_TOLD],
        *[say.encounter(each) for each in view["encounters"] if each["area"]][:MOST_TOLD],
        *map(say.arrival, view["arrivals"][:MOST_TOLD]),
        *_conditions(say),
        *([f"In the pack: {items(view['pack'])}."] if view["pack"] else []),
    ]


def headlines(say: Phrases) -> list[str]:
    """What bears on the next choice, and is told neither by the log nor by the choices."""
    view = say.view
    left = view["round_limit"] - view["round"] if view["round_limit"] else None
    pressing = [each for each in view["creatures"] if _is_pressing(each)] if view["phase"] == "hero" else []
    return [
        f"Goal: {view['goal']['text']}",
        *(
            []
            if left is None or left > 2
            else [f"Round {view['round_limit']} is the last; this is {view['round']}."]
        ),
        *_goals(say),
        *_creatures(say, pressing, with_facts=False),
        *[say.arrival(each) for each in view["arrivals"] if each["round"] == view["round"] + 1][:MOST_TOLD],
        *_conditions(say),
    ]


def _goals(say: Phrases) -> list[str]:
    lines = [bonus(each) for each in say.view["goal"]["bonuses"]]
    if impossible := say.view["goal"]["impossible"]:
        lines.insert(
            0, f"The goal is out of reach. {impossible['reason']} Type {impossible['concede']} to give up."
        )
    return lines


def _conditions(say: Phrases) -> list[str]:
    view = say.view
    alike: dict[str, list[str]] = {}
    for area, place in say.places.items():
        alike.setdefault(", ".join(marks(place, "{} lying there")), []).append(say.atlas.name(area))
    return [
        *view["rules"],
        *([f"Counters: {listed([counter(each) for each in view['counters']])}."] if view["counters"] else []),
        *[f"In {some(areas)}: {held}." for held, areas in alike.items()][:MOST_TOLD],
        *map(say.warning, view["warnings"]),
    ]


def _way_to(say: Phrases, area: str) -> str:
    atlas, heroes = say.atlas, say.view["heroes"]
    if not atlas.is_explored(area):
        return "A place that the goal names has yet to be found."
    walkers = [hero for hero in heroes if not hero["downed"]] or heroes
    ways = [(way, hero["name"]) for hero in walkers if (way := atlas.way(hero["area"], area)) is not None]
    if not ways:
        return f"No open way is known to {atlas.name(area)}."
    way, name = min(ways, key=lambda found: len(found[0]))
    by = f", by {atlas.name(way[0])}" if len(way) > 1 else ""
    return sentence(f"{atlas.name(area)} is {counted(len(way), 'link')} from {name}{by}") if way else ""


def _creatures(say: Phrases, creatures: list[CreatureView], *, with_facts: bool) -> list[str]:
    nearest = sorted(creatures, key=_urgency)
    # Those of one kind in one area are mostly told in one sentence, so they count as one.
    bands = list(dict.fromkeys((each["kind"], each["area"]) for each in nearest))[:MOST_TOLD]
    told = [each for each in nearest if (each["kind"], each["area"]) in bands]
    lines = say.creatures(told, with_facts=with_facts)
    if rest := [each for each in nearest if (each["kind"], each["area"]) not in bands]:
        attacking = sum(each["intent"] is not None and each["intent"]["action"] == "attack" for each in rest)
        lines.append(f"Of {counted(len(rest), 'more creature')}, {attacking or 'none'} will attack.")
    return lines


def _urgency(creature: CreatureView) -> tuple[int, int]:
    intent = creature["intent"]
    if intent is None or intent["action"] == "wait":
        return 2, 0
    return int(bool(intent["steps"])), intent["distance"] or 0


def _is_pressing(creature: CreatureView) -> bool:
    intent = creature["intent"]
    if intent is None or intent["action"] == "wait":
        return False
    reach = creature["range"] + creature["speed"] + _NEAR
    return not intent["steps"] or (intent["distance"] or 0) <= reach
