"""One thing on the map in a few words, or in a sentence."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from campaign.board.compile import CREATURES
from campaign.board.present.log import any_of
from campaign.board.present.speech.atlas import Atlas
from campaign.board.present.view_types import (
    ArrivalView,
    BonusView,
    CounterView,
    CreatureView,
    EncounterView,
    Geography,
    HeroView,
    ItemView,
    MapView,
    MemoryView,
    StatusView,
    TaskView,
    WarningView,
)
from campaign.core.registry import DUELS
from campaign.core.wording import counted, listed, sentence

MOST_TOLD: Final = 8
_CROWDS: Final = {"enemy": ("creature", ""), "ally": ("ally", "allies"), "neutral": ("neutral creature", "")}


class Phrases:
    def __init__(self, view: MapView, geography: Geography) -> None:
        self.view = view
        self.atlas = Atlas(geography)
        self.places = {place["area"]: place for place in view["places"]}
        self._figures = {each["id"]: each["name"] for each in (*view["heroes"], *view["creatures"])}
        self._crowds = Counter((creature["area"], creature["attitude"]) for creature in view["creatures"])

    def sights(self, area: str) -> list[str]:
        """What somebody who thinks of going there should know."""
        view = self.view
        sights = [
            counted(count, *nouns)
            for attitude, nouns in _CROWDS.items()
            if (count := self._crowds[area, attitude])
        ]
        if not self.atlas.is_explored(area):
            return sights
        if terrain := self.atlas.areas[area]["terrain"]:
            sights.append(self.atlas.terrains[terrain]["name"])
        sights += ["a duel" for encounter in view["encounters"] if encounter["area"] == area][:1]
        sights += ["a task" for task in view["tasks"] if task["area"] == area and task["open"]][:1]
        sights += ["a cache"] * (area in view["caches"])
        sights += marks(self.places[area], "{} lying there") if area in self.places else []
        return sights + [
            f"{warning['title'] or 'affected'} {self.when(warning)}"
            for warning in view["warnings"]
            if area in warning["areas"]
        ]

    def place(self, area: str, origin: str | None = None) -> str:
        one_way = ["one way"] if origin is not None and self.atlas.is_one_way(origin, area) else []
        return self.atlas.name(area) + bracketed([*one_way, *self.sights(area)])

    def links(self, area: str, *, with_sights: bool = True, most: int | None = MOST_TOLD) -> str:
        atlas, known = self.atlas, self.atlas.areas[area]
        ways = [
            self.place(other, area)
            if with_sights
            else atlas.name(other) + " (one way)" * atlas.is_one_way(area, other)
            for other in known["links"]
        ]
        text = sentence(f"{self.place(area)} leads {f'to {some(ways, most=most)}' if ways else 'nowhere'}")
        if known["shut"]:
            text += f" The way to {some(atlas.names(known['shut']), most=most)} is shut."
        if known["no_entry"]:
            text += f" There is no way back to {some(atlas.names(known['no_entry']), 'or', most)}."
        return text

    def hero(self, hero: HeroView) -> str:
        name, area = hero["name"] + ", a guest," * hero["guest"], self.atlas.name(hero["area"])
        if hero["downed"]:
            return sentence(f"{name} is down in {area}{bracketed(marks(hero))}")
        facts = [
            f"{hero['health']} of {hero['max_health']} health",
            hero["status"],
            f"{counted(hero['actions'], 'action')} left",
            f"range {hero['range']}",
            f"damage {hero['damage']}",
            *([f"armour {hero['armour']}"] if hero["armour"] else []),
            *marks(hero),
        ]
        return sentence(f"{name} is in {area}: {', '.join(facts)}")

    def creatures(self, creatures: Iterable[CreatureView], *, with_facts: bool = True) -> list[str]:
        """Those that differ in nothing but their number share a sentence."""
        groups: dict[tuple[str, ...], list[CreatureView]] = {}
        for each in creatures:
            facts = bracketed([*(_strength(each) if with_facts else ()), *standing(each), *marks(each)])
            groups.setdefault((facts, each["kind"], each["area"], self.intent(each)), []).append(each)
        return [
            sentence(
                f"{_together(alike)}{facts} in {self.atlas.name(area)} {self.intent(alike[0], len(alike))}"
            )
            for (facts, _, area, _), alike in groups.items()
        ]

    def intent(self, creature: CreatureView, count: int = 1) -> str:
        intent, (be, have) = creature["intent"], ("is", "has") if count == 1 else ("are", "have")
        if intent is None:
            return f"{have} acted"
        picked = [
            self._figures.get(each) or self.atlas.name(each) for each in intent["heroes"] + intent["targets"]
        ]
        whom, steps = some(picked, "or"), some(self.atlas.names(intent["steps"]), "or")
        if intent["ability"] is not None:
            names = {ability["id"]: ability["name"] for ability in creature["abilities"]}
            aimed = f" on {whom}" if picked and picked != [creature["name"]] else ""
            return f"will use {names.get(intent['ability'], intent['ability'])}{aimed}"
        if intent["action"] == "attack":
            return f"will attack {whom}, who needs {any_of(creature['attack'])}"
        if not steps:
            return "will wait"
        if not picked or whom == steps or not intent["distance"]:
            return f"will move to {steps}"
        return f"{be} {intent['distance']} from {whom}, and will move to {steps}"

    def when(self, warning: WarningView) -> str:
        which = "this round" if warning["round"] == self.view["round"] else "next round"
        return f"at the {warning['at']} of {which}"

    def warning(self, warning: WarningView) -> str:
        areas = self.atlas.names(warning["areas"])
        where = "" if all(area in warning["text"] for area in areas) else f", in {some(areas)}"
        title = f"{sentence(warning['title'])} " if warning["title"] else ""
        there = [hero["name"] for hero in self.view["heroes"] if hero["area"] in warning["areas"]]
        caught = (
            f" {sentence(listed(there) + (' is' if len(there) == 1 else ' are') + ' there')}" if there else ""
        )
        return f"Warning, {self.when(warning)}{where}: {title}{warning['text']}{caught}"

    def task(self, task: TaskView) -> str:
        unit = {"work": "actions spent", "hold": "rounds held", "lure": "creatures lured"}[task["kind"]]
        done = f"{task['progress']} of {task['amount']} {unit}"
        return f"Task in {self.atlas.name(task['area'])}: {task['name']}, {done}."

    def encounter(self, encounter: EncounterView) -> str:
        duel = DUELS[encounter["duel"]].in_sentence
        where = f"in {self.atlas.name(encounter['area'])}, " if encounter["area"] else ""
        return sentence(f"{where}{encounter['opponent']} waits to duel in {duel}")

    def arrival(self, arrival: ArrivalView) -> str:
        who = _times(arrival["name"], arrival["count"])
        return f"Round {arrival['round']} brings {who} to {self.atlas.name(arrival['area'])}."


def bonus(goal: BonusView) -> str:
    state = {None: "", True: ", met", False: ", missed"}[goal["met"]]
    reward = f" Reward: {goal['reward']}" if goal["reward"] and goal["met"] is None else ""
    return f"Bonus goal{state}: {sentence(goal['text'])}{reward}"


def standing(creature: CreatureView) -> list[str]:
    """Nothing for an ordinary enemy."""
    if creature["attitude"] == "ally":
        return ["ally"]
    side = [] if creature["side"] == CREATURES else [f"side {creature['side']}"]
    return ["neutral"] * (creature["attitude"] == "neutral") + side


def marks(owner: MemoryView, holding: str = "carrying {}") -> list[str]:
    """The statuses, items and counters of a figure or an area."""
    held = [holding.format(items(owner["items"]))] if owner["items"] else []
    return [*map(status, owner["statuses"]), *held, *map(counter, owner["counters"])]


def status(status: StatusView) -> str:
    return status["name"] + (f" for {counted(status['rounds'], 'round')}" if status["rounds"] else "")


def counter(counter: CounterView) -> str:
    return f"{counter['name']} {counter['value']}"


def items(items: list[ItemView]) -> str:
    return listed([_times(item["name"], item["count"]) for item in items])


def bracketed(facts: list[str]) -> str:
    return f" ({', '.join(facts)})" if facts else ""


def some(names: list[str], joiner: str = "and", most: int | None = MOST_TOLD) -> str:
    if most is not None and len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return listed(names, joiner)


def _strength(creature: CreatureView) -> list[str]:
    return [
        *["boss"] * creature["boss"],
        "champion" if creature["champion"] else f"{creature['health']} health",
        f"range {creature['range']}",
        *([f"speed {creature['speed']}"] if creature["speed"] != 1 else []),
        *([f"armour {creature['armour']}"] if creature["armour"] else []),
        *(trait.partition(":")[0].removesuffix(".").lower() for trait in creature["traits"]),
    ]


def _together(alike: list[CreatureView]) -> str:
    """As in "Wolf 1, 2 and 4"."""
    first, *others = alike
    return some([first["name"], *(each["name"].removeprefix(f"{each['kind_name']} ") for each in others)])


def _times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ({count})"
