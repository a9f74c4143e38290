"""What the player sees on the trail. The route hides only what its omens and pedlars hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypedDict

from campaign.board.spec.health import points
from campaign.core.registry import SIGNATURE_DUEL
from campaign.core.wording import listed, sentence
from campaign.story.chapters.map_setup import hero_now
from campaign.story.expedition.ladder import hardships_at
from campaign.story.expedition.score import score_of
from campaign.story.expedition.trail.options import improvement_words, stop_name
from campaign.story.expedition.trail.state import Step, Trail
from campaign.story.spec.expedition import StopKind


class StopView(TypedDict):
    """`onward` has lanes of the next stage, counted from 1. A `missed` stop cannot be reached any more."""

    kind: StopKind
    name: str
    land: str
    onward: list[int]
    state: Literal["visited", "next", "ahead", "missed"]


class GainView(TypedDict):
    id: str
    name: str
    text: str


class HeroView(TypedDict):
    id: str
    name: str
    health: float
    full_health: float
    damage: float
    range: int
    signature: str
    gains: list[GainView]


class TrailView(TypedDict):
    step: Step
    title: str
    text: str
    level: int
    hardships: list[str]
    stage: int
    route: list[list[StopView]]
    party: list[HeroView]
    counters: dict[str, int]
    pack: dict[str, int]
    score: int


def trail_view(trail: Trail) -> TrailView:
    config, party_state = trail.config, trail.party_state
    title, text = _heading(trail)
    return {
        "step": trail.step,
        "title": title,
        "text": text.strip(),
        "level": trail.level,
        "hardships": [hardship.name for hardship in hardships_at(trail.rules, trail.level)],
        "stage": len(trail.path),
        "route": list(_stages(trail)),
        "party": [_hero(trail, hero) for hero in config.party],
        "counters": {
            kind.name or name: party_state.counters[name]
            for name, kind in sorted(config.counters.items())
            if kind.shown or name == trail.rules.coin
        },
        "pack": dict(Counter(config.items[item].name or item for item in party_state.pack)),
        "score": score_of(trail, trail.visited[: -1 if trail.step == "map" else None]),
    }


def _heading(trail: Trail) -> tuple[str, str]:
    if trail.step == "scene":
        return trail.scene.title, trail.scene.text
    if trail.step == "pedlar":
        return "A pedlar", "The pack is open on the grass before you have said good day."
    if trail.step == "spoils":
        return "The spoils", ""
    last = trail.route[-1][0]
    if last.kind != "boss":
        return "The road", ""
    boss = trail.rules.bosses[last.subject]
    return f"At the end: {boss.name}", boss.text


def _stages(trail: Trail) -> Iterator[list[StopView]]:
    within_reach = set(trail.lanes_ahead)
    for number, stage in enumerate(trail.route):
        is_past = number < len(trail.path)
        lanes = {trail.path[number]} if is_past else within_reach
        state: Literal["visited", "next", "ahead"] = (
            "visited" if is_past else "next" if number == len(trail.path) else "ahead"
        )
        yield [
            StopView(
                kind=stop.kind,
                name=stop_name(trail, stop),
                land=trail.rules.lands[stop.land].name,
                onward=[each + 1 for each in stop.onward],
                state=state if lane in lanes else "missed",
            )
            for lane, stop in enumerate(stage)
        ]
        within_reach = {each for lane in lanes for each in stage[lane].onward}


def _hero(trail: Trail, name: str) -> HeroView:
    config, party_state = trail.config, trail.party_state
    hero, card = hero_now(config, party_state, name), party_state.signatures.get(name)
    return {
        "id": name,
        "name": config.credited(name, config.hero_name(name)),
        "health": points(trail.health(name)),
        "full_health": hero.health,
        "damage": hero.damage,
        "range": hero.range,
        "signature": "" if card is None else config.card_pools[SIGNATURE_DUEL].faces[card].name,
        "gains": [
            GainView(
                id=each, name=config.improvements[each].name or each, text=improvement_words(trail, each)
            )
            for each in party_state.improvements.get(name, ())
        ],
    }


def pack_words(view: TrailView) -> str:
    return listed([name + f" x{count}" * (count > 1) for name, count in view["pack"].items()]) or "nothing"


def describe(view: TrailView) -> list[str]:
    lines = [f"Level {view['level']}, stage {view['stage']} of {len(view['route'])}, score {view['score']}."]
    lines += filter(None, (sentence(view["title"]), " ".join(view["text"].split())))
    for hero in view["party"]:
        held = [*(gain["name"] for gain in hero["gains"]), *filter(None, [hero["signature"]])]
        has = f", with {listed(held)}" if held else ""
        lines.append(f"{hero['name']} has health {hero['health']:g} of {hero['full_health']:g}{has}.")
    lines += [f"{name}: {value}." for name, value in view["counters"].items()]
    lines.append(f"The pack holds: {pack_words(view)}.")
    for number, stage in enumerate(view["route"] if view["step"] == "route" else (), start=1):
        stops = [
            f"way {lane}, {stop['name']}"
            + f", then way {listed(list(map(str, stop['onward'])), 'or')}" * bool(stop["onward"])
            for lane, stop in enumerate(stage, start=1)
            if stop["state"] in ("next", "ahead")
        ]
        lines += [f"Stage {number}: {'; '.join(stops)}."] if stops else []
    return lines
