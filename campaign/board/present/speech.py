"""A view in sentences, for reading aloud. It stays short on any map: only what is near the party is told."""

from collections import Counter
from typing import Final

from campaign.board.paths.graph import area_name
from campaign.board.paths.searches import FAR
from campaign.board.present.goal import losses_text
from campaign.board.present.log import any_of
from campaign.board.present.view_types import (
    ArrivalView,
    CreatureView,
    EncounterView,
    HeroView,
    MapView,
    TaskView,
)
from campaign.board.state import MapState
from campaign.core.registry import DUELS
from campaign.core.wording import counted, listed, sentence

_MOST_TOLD: Final = 8


def describe(state: MapState, view: MapView) -> list[str]:
    return _Teller(state, view).lines()


class _Teller:
    def __init__(self, state: MapState, view: MapView) -> None:
        self.board = state.board
        self.view = view
        self.routes = state.routes
        self.hero_names = {hero["id"]: hero["name"] for hero in view["heroes"]}
        self.crowds = Counter(creature["area"] for creature in view["creatures"])

    def lines(self) -> list[str]:
        view = self.view
        limit = f" of {view['round_limit']}" if view["round_limit"] else ""
        lines = [f"Round {view['round']}{limit}, {view['phase']} phase. Goal: {view['goal']['text']}"]
        lines.append(losses_text(view["goal"]))
        if impossible := view["goal"]["impossible"]:
            lines.append(
                f"The goal is out of reach. {impossible['reason']} Type {impossible['concede']} to give up."
            )
        lines += [self.way_to(area) for area in view["goal"]["areas"][:_MOST_TOLD]]
        lines += [self.hero(hero) for hero in view["heroes"]]
        lines += [self.surroundings(area) for area in dict.fromkeys(hero["area"] for hero in view["heroes"])]
        lines += self.creatures()
        lines += [self.task(task) for task in view["tasks"] if task["open"]][:_MOST_TOLD]
        lines += [self.encounter(encounter) for encounter in view["encounters"] if encounter["area"]][
            :_MOST_TOLD
        ]
        lines += [self.arrival(arrival) for arrival in view["arrivals"][:_MOST_TOLD]]
        if view["pack"]:
            lines.append(
                f"In the pack: {listed([_times(item['name'], item['count']) for item in view['pack']])}."
            )
        return lines

    def name(self, area: str) -> str:
        return area_name(self.board.scenario, area)

    def way_to(self, area: str) -> str:
        board = self.board
        distances = self.routes.distances(board.numbers[area])
        hero = min(
            self.view["heroes"], key=lambda hero: (hero["downed"], distances[board.numbers[hero["area"]]])
        )
        origin = board.numbers[hero["area"]]
        if distances[origin] == FAR:
            return f"No open way leads to {self.name(area)}."
        if not distances[origin]:
            return sentence(f"{hero['name']} is in {self.name(area)}")
        steps = [
            board.area_name(step)
            for step in self.routes.neighbours[origin]
            if distances[step] < distances[origin]
        ]
        by = f", by {_some(steps, 'or')}" if distances[origin] > 1 else ""
        return sentence(f"{self.name(area)} is {counted(distances[origin], 'link')} from {hero['name']}{by}")

    def hero(self, hero: HeroView) -> str:
        if hero["downed"]:
            return sentence(f"{hero['name']} is down in {self.name(hero['area'])}")
        return sentence(
            f"{hero['name']} is in {self.name(hero['area'])}: "
            f"{hero['health']} of {hero['max_health']} health, "
            f"{hero['status']}, {counted(hero['actions'], 'action')} left, range {hero['range']}, "
            f"damage {hero['damage']}"
        )

    def surroundings(self, area: str) -> str:
        ways = [
            self.place(self.board.areas[other]) for other in self.routes.neighbours[self.board.numbers[area]]
        ]
        shut = [
            self.name(one if other == area else other)
            for one, other in self.view["shut_links"]
            if area in (one, other)
        ]
        text = sentence(f"{self.place(area)} leads {f'to {_some(ways)}' if ways else 'nowhere'}")
        return f"{text} The way to {_some(shut)} is shut." if shut else text

    def place(self, area: str) -> str:
        sights = [counted(self.crowds[area], "creature")] if self.crowds[area] else []
        sights += ["a duel" for encounter in self.view["encounters"] if encounter["area"] == area][:1]
        if area in self.view["caches"]:
            sights.append("a cache")
        return self.name(area) + (f" ({', '.join(sights)})" if sights else "")

    def creatures(self) -> list[str]:
        nearest = sorted(self.view["creatures"], key=_urgency)
        lines = [self.creature(creature) for creature in nearest[:_MOST_TOLD]]
        if rest := nearest[_MOST_TOLD:]:
            attacking = sum(
                other["intent"] is not None and other["intent"]["action"] == "attack" for other in rest
            )
            lines.append(f"Of {counted(len(rest), 'more creature')}, {attacking or 'none'} will attack.")
        return lines or ["No creature is on the map."]

    def creature(self, creature: CreatureView) -> str:
        strength = "champion" if creature["champion"] else f"{creature['health']} health"
        traits = "".join(f", {trait.partition(':')[0].lower()}" for trait in creature["traits"])
        armour = f", armour {creature['armour']}" if creature["armour"] else ""
        facts = f"{strength}, range {creature['range']}{armour}{traits}"
        return sentence(
            f"{creature['name']} ({facts}) in {self.name(creature['area'])} {self.intent(creature)}"
        )

    def intent(self, creature: CreatureView) -> str:
        intent = creature["intent"]
        if intent is None:
            return "has acted"
        if intent["action"] == "wait":
            return "has no way to a hero"
        heroes = listed([self.hero_names[hero] for hero in intent["heroes"]], "or")
        if intent["action"] == "attack":
            return f"will attack {heroes}, who needs {any_of(creature['attack'])}"
        steps = _some([self.name(step) for step in intent["steps"]], "or")
        return f"is {intent['distance']} from {heroes}, and will move to {steps}"

    def task(self, task: TaskView) -> str:
        unit = {"work": "actions spent", "hold": "rounds held", "lure": "creatures lured"}[task["kind"]]
        done = f"{task['progress']} of {task['amount']} {unit}"
        return f"Task in {self.name(task['area'])}: {task['name']}, {done}."

    def encounter(self, encounter: EncounterView) -> str:
        duel = DUELS[encounter["duel"]].in_sentence
        return f"In {self.name(encounter['area'] or '')}, {encounter['opponent']} waits to duel in {duel}."

    def arrival(self, arrival: ArrivalView) -> str:
        who = _times(arrival["name"], arrival["count"])
        return f"Round {arrival['round']} brings {who} to {self.name(arrival['area'])}."


def _urgency(creature: CreatureView) -> tuple[bool, int]:
    intent = creature["intent"]
    if intent is None or intent["action"] == "wait":
        return True, FAR
    return intent["action"] != "attack", intent["distance"] or 0


def _times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ({count})"


def _some(names: list[str], joiner: str = "and") -> str:
    if len(names) > _MOST_TOLD:
        names = [*names[: _MOST_TOLD - 1], f"{len(names) - _MOST_TOLD + 1} more"]
    return listed(names, joiner)
