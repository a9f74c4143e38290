"""All that is known of one thing, for a player who asks."""

from campaign.board.present.goal import losses_text
from campaign.board.present.log import any_of
from campaign.board.present.speech.phrases import Phrases, bonus, status
from campaign.board.present.view_types import CreatureView, FigureView, HeroView, ItemView, MemoryView
from campaign.core.wording import counted, listed, sentence


def whole_map(say: Phrases) -> list[str]:
    areas = list(filter(say.atlas.is_explored, say.atlas.areas))
    return [
        f"{counted(len(areas), 'area')}.",
        *(
            " ".join([say.links(area, with_sights=False, most=None), *_heroes_in(say, area)])
            for area in areas
        ),
    ]


def goal(say: Phrases) -> list[str]:
    view = say.view
    return [
        f"Goal: {view['goal']['text']}",
        *(
            f"{'Met' if step['done'] else 'To do'}: {sentence(step['text'])}"
            for step in view["goal"]["steps"]
        ),
        *(say.task(task) for task in view["tasks"] if task["open"]),
        losses_text(view["goal"]),
        *map(bonus, view["goal"]["bonuses"]),
    ]


def area(say: Phrases, area: str) -> list[str]:
    view, known = say.view, say.atlas.areas[area]
    lines = [say.links(area, most=None), *filter(None, [known["text"]])]
    if known["terrain"]:
        terrain = say.atlas.terrains[known["terrain"]]
        lines.append(explained(terrain["name"], terrain["text"]))
    lines += _memory(say.places[area]) if area in say.places else []
    lines += _heroes_in(say, area)
    lines += say.creatures(each for each in view["creatures"] if each["area"] == area)
    lines += [say.task(task) for task in view["tasks"] if task["area"] == area and task["open"]]
    lines += [
        " ".join([say.encounter(each), *each["stakes"]])
        for each in view["encounters"]
        if each["area"] == area
    ]
    lines += [say.arrival(each) for each in view["arrivals"] if each["area"] == area]
    return lines + [say.warning(each) for each in view["warnings"] if area in each["areas"]]


def hero(say: Phrases, hero: HeroView) -> list[str]:
    gained = [f"Improved by {listed(hero['improvements'])}."] if hero["improvements"] else []
    return [say.hero(hero), *gained, *_figure(hero)]


def creature(say: Phrases, creature: CreatureView) -> list[str]:
    lines = say.creatures([creature])
    if creature["intent"]:
        lines.append(creature["intent"]["why"])
    lines.append(
        f"Its attack deals {creature['damage']}, unless the defender rolls {any_of(creature['attack'])}."
    )
    lines += [] if creature["can_be_struck"] else ["It cannot be struck."]
    lines += [
        " ".join([say.encounter(each), *each["stakes"]])
        for each in say.view["encounters"]
        if each["champion"] == creature["id"]
    ]
    mind = say.view["minds"][creature["mind"]]
    return [
        *lines,
        *_figure(creature),
        f"Its mind{mind['name'] and ', ' + mind['name'] + ','} follows the first rule that it can:",
        *(f"Rule {number}: {sentence(rule)}" for number, rule in enumerate(mind["rules"], 1)),
    ]


def route(say: Phrases, goal: str) -> list[str]:
    """From each area in which heroes stand."""
    parties: dict[str, list[str]] = {}
    for each in say.view["heroes"]:
        parties.setdefault(each["area"], []).append(each["name"])
    return [sentence(f"{listed(names)}: {_route(say, origin, goal)}") for origin, names in parties.items()]


def _route(say: Phrases, origin: str, goal: str) -> str:
    atlas = say.atlas
    if origin == goal:
        return "already there"
    open_way = atlas.way(origin, goal)
    way = open_way or atlas.way(origin, goal, through_shut=True)
    if way is None:
        return f"no way is known from {atlas.name(origin)}"
    steps = [
        ("a shut way to " if step in atlas.areas[before]["shut"] else "") + say.place(step, before)
        for before, step in zip([origin, *way], way, strict=False)
    ]
    return f"{'' if open_way else 'no open way. '}{counted(len(way), 'link')}, by {', then '.join(steps)}"


def item(item: ItemView) -> str:
    return explained(item["name"], item["text"])


def explained(name: str, text: str) -> str:
    return sentence(f"{name}: {text}" if text else name)


def _heroes_in(say: Phrases, area: str) -> list[str]:
    names = [each["name"] for each in say.view["heroes"] if each["area"] == area]
    return [f"Here: {listed(names)}."] if names else []


def _memory(owner: MemoryView) -> list[str]:
    return [
        *(explained(status(each), each["text"]) for each in owner["statuses"]),
        *map(item, owner["items"]),
    ]


def _figure(figure: FigureView) -> list[str]:
    abilities = [
        explained(f"ability {each['name']}", " ".join([each["text"], *each["notes"]]))
        + (f" Not ready: {sentence(each['unready'])}" if each["unready"] else "")
        for each in figure["abilities"]
    ]
    return [
        *filter(None, [figure["text"]]),
        *figure["traits"],
        *figure["rules"],
        *abilities,
        *_memory(figure),
    ]
