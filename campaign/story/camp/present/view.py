"""What the player sees at camp. Nothing there is secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypedDict

from campaign.board.present.text import improvement_effect, item_effect
from campaign.board.present.view_types import CounterView
from campaign.board.spec.traits import HERO_TRAITS
from campaign.core.registry import DUELS, SIGNATURE_DUEL
from campaign.core.wording import listed, mid_sentence, sentence, with_count
from campaign.story.camp.state import CampState, Stage
from campaign.story.chapters.map_setup import hero_now
from campaign.story.party.collection import CardPool
from campaign.story.party.state import PlayedChapter
from campaign.story.setup import PlayedBy
from campaign.story.spec.campaign import with_counters
from campaign.story.spec.difficulty import changes


class ItemView(TypedDict):
    id: str
    name: str
    count: int
    text: str


class CardView(ItemView):
    kind: str
    stats: str


class ChapterView(TypedDict):
    chapter: str
    title: str
    result: Literal["won", "lost"]
    recap: str


class HeroView(TypedDict):
    id: str
    name: str
    health: float
    damage: float
    range: int
    traits: list[str]
    improvements: list[ItemView]
    signature: str
    played_by: PlayedBy


class DifficultyView(TypedDict):
    id: str
    name: str
    changes: list[str]


class LoadoutView(TypedDict):
    duel: str
    title: str
    cards: list[CardView]
    spare: list[CardView]


class CampView(TypedDict):
    stage: Stage | Literal["lost"]
    title: str
    text: str
    story: list[ChapterView]
    party: list[HeroView]
    pack: list[ItemView]
    counters: list[CounterView]
    difficulty: DifficultyView
    one_life: bool
    next: str
    loadout: LoadoutView | None


def camp_view(camp: CampState) -> CampView:
    config, party_state = camp.config, camp.party_state
    difficulty = config.difficulties[party_state.difficulty]
    onward = None if camp.stage in ("reward", "hero", "choice") else camp.onward_scenario
    return {
        "stage": "lost" if camp.stage == "rest" and not camp.won else camp.stage,
        "title": camp.title,
        "text": with_counters(_prose(camp), party_state.counters),
        "story": [_step(camp, step) for step in party_state.story],
        "party": [_hero(camp, hero) for hero in config.party],
        "pack": [
            ItemView(id=name, name=item.name or name, count=count, text=item_effect(camp.campaign, item))
            for name, count in Counter(party_state.pack).items()
            for item in [config.items[name]]
        ],
        "counters": [
            CounterView(id=name, name=kind.name or name, value=party_state.counters[name])
            for name, kind in config.counters.items()
            if kind.shown
        ],
        "difficulty": {
            "id": party_state.difficulty,
            "name": difficulty.name or party_state.difficulty,
            "changes": changes(difficulty),
        },
        "one_life": config.setup.one_life,
        "next": onward.title if onward else "",
        "loadout": _loadout(camp),
    }


def _prose(camp: CampState) -> str:
    if not camp.won:
        return camp.chapter.camp_if_lost.strip()
    said = camp.chapter.choices[camp.answered - 1].say if camp.answered else ""
    return (said or camp.chapter.camp).strip()


def _step(camp: CampState, step: PlayedChapter) -> ChapterView:
    chapter = camp.campaign.chapters[step.chapter]
    return {
        "chapter": step.chapter,
        "title": camp.config.chapters[step.chapter].title,
        "result": "won" if step.won else "lost",
        "recap": chapter.recap if step.won else chapter.recap_if_lost,
    }


def _hero(camp: CampState, name: str) -> HeroView:
    hero, card = hero_now(camp.config, camp.party_state, name), camp.party_state.signatures.get(name)
    return {
        "id": name,
        "name": camp.config.hero_name(name),
        "health": hero.health,
        "damage": hero.damage,
        "range": hero.range,
        "traits": [HERO_TRAITS[trait] for trait in hero.traits],
        "improvements": [
            ItemView(
                id=each, name=gain.name or each, count=count, text=improvement_effect(camp.campaign, gain)
            )
            for each, count in Counter(camp.party_state.improvements.get(name, ())).items()
            for gain in [camp.config.improvements[each]]
        ],
        "signature": "" if card is None else camp.config.card_pools[SIGNATURE_DUEL].faces[card].name,
        "played_by": camp.config.played_by[name],
    }


def _loadout(camp: CampState) -> LoadoutView | None:
    if camp.stage == "signatures":
        duel, brought = SIGNATURE_DUEL, Counter(camp.party_state.signatures.values())
        spare = Counter(camp.party_state.signature_cards) - brought
    elif camp.duel:
        duel, brought = camp.duel, Counter(camp.collection.cards)
        spare = camp.collection.spare(camp.card_pool)
    else:
        return None
    card_pool = camp.config.card_pools[duel]
    return {
        "duel": duel,
        "title": DUELS[duel].title,
        "cards": _cards(card_pool, brought),
        "spare": _cards(card_pool, spare),
    }


def _cards(card_pool: CardPool, counts: Counter[str]) -> list[CardView]:
    """In the order of the set, which keeps each kind together."""
    return [
        CardView(
            id=card, name=face.name, kind=face.kind, stats=face.stats, text=face.text, count=counts[card]
        )
        for card, face in card_pool.faces.items()
        if card in counts
    ]


def describe(view: CampView) -> list[str]:
    if loadout := view["loadout"]:
        return [
            f"{loadout['title']} loadout: {counted_names(loadout['cards'])}.",
            f"Spare: {counted_names(loadout['spare'])}.",
        ]
    lines = [sentence(view["title"])]
    if view["story"]:
        lines.append(
            "The story so far: "
            + " ".join(sentence(step["recap"] or step["title"]) for step in view["story"])
        )
    lines += [" ".join(paragraph.split()) for paragraph in view["text"].split("\n\n") if paragraph]
    lines += map(_hero_line, view["party"])
    lines += [f"{counter['name']}: {counter['value']}." for counter in view["counters"]]
    lines.append(f"The pack holds: {counted_names(view['pack'])}.")
    lines.append(f"Difficulty: {view['difficulty']['name']}. {' '.join(view['difficulty']['changes'])}")
    return lines


def _hero_line(hero: HeroView) -> str:
    facts = [
        f"has health {hero['health']:g}, damage {hero['damage']:g}, range {hero['range']}",
        *hero["traits"],
    ]
    if hero["improvements"]:
        facts.append(f"has gained {counted_names(hero['improvements'])}")
    if hero["signature"]:
        facts.append(f"carries {hero['signature']}")
    return f"{hero['name']} {'; '.join(facts)}."


def counted_names(things: Sequence[ItemView]) -> str:
    return listed([with_count(mid_sentence(thing["name"]), thing["count"]) for thing in things]) or "nothing"
