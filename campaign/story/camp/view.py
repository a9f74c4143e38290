"""What the player sees at camp. Nothing there is secret."""

from __future__ import annotations

from collections import Counter

from campaign.board.definitions.pieces import HERO_TRAITS
from campaign.board.wording import item_effect
from campaign.core.data import Data
from campaign.core.wording import listed, sentence
from campaign.duels.registry import DUELS
from campaign.story.camp.position import Position
from campaign.story.collection import SIGNATURE_DUEL, Shelf
from campaign.story.difficulty import changes
from campaign.story.ledger import Step
from campaign.story.staging import hero_now


def camp_view(camp: Position) -> Data:
    premise, ledger = camp.premise, camp.ledger
    difficulty = premise.difficulties[ledger.difficulty]
    onward = None if camp.stage in ("reward", "hero", "choice") else camp.onward_scenario
    return {
        "stage": "lost" if camp.stage == "rest" and not camp.won else camp.stage,
        "title": f"Camp after {premise.chapters[camp.chapter_id].title}",
        "text": _prose(camp),
        "story": [_step(camp, step) for step in ledger.story],
        "party": [_hero(camp, hero) for hero in premise.party],
        "pack": [
            {
                "id": item,
                "name": premise.items[item].name or item,
                "count": count,
                "text": item_effect(premise.items[item]),
            }
            for item, count in Counter(ledger.pack).items()
        ],
        "difficulty": {
            "id": ledger.difficulty,
            "name": difficulty.name or ledger.difficulty,
            "changes": changes(difficulty),
        },
        "one_life": premise.setup.one_life,
        "next": onward.title if onward else "",
        "loadout": _loadout(camp),
    }


def _prose(camp: Position) -> str:
    if not camp.won:
        return camp.chapter.camp_if_lost.strip()
    said = camp.chapter.choices[camp.answered - 1].say if camp.answered else ""
    return (said or camp.chapter.camp).strip()


def _step(camp: Position, step: Step) -> Data:
    chapter = camp.campaign.chapters[step.chapter]
    return {
        "chapter": step.chapter,
        "title": camp.premise.chapters[step.chapter].title,
        "result": "won" if step.won else "lost",
        "recap": chapter.recap if step.won else chapter.recap_if_lost,
    }


def _hero(camp: Position, name: str) -> Data:
    hero, card = hero_now(camp.premise, camp.ledger, name), camp.ledger.signatures.get(name)
    return {
        "id": name,
        "name": camp.premise.hero_name(name),
        "health": hero.health,
        "damage": hero.damage,
        "range": hero.range,
        "traits": [HERO_TRAITS[trait] for trait in hero.traits],
        "signature": "" if card is None else camp.premise.shelves[SIGNATURE_DUEL].faces[card].name,
        "played_by": camp.premise.played_by[name],
    }


def _loadout(camp: Position) -> Data | None:
    if camp.stage == "signatures":
        duel, brought = SIGNATURE_DUEL, Counter(camp.ledger.signatures.values())
        spare = Counter(camp.ledger.signature_cards) - brought
    elif camp.duel:
        duel, brought, spare = camp.duel, Counter(camp.kit.cards), camp.kit.spare(camp.shelf)
    else:
        return None
    shelf = camp.premise.shelves[duel]
    return {
        "duel": duel,
        "title": DUELS[duel].title,
        "cards": _cards(shelf, brought),
        "spare": _cards(shelf, spare),
    }


def _cards(shelf: Shelf, counts: Counter[str]) -> list[Data]:
    """In the order of the set, which keeps each kind together."""
    return [
        {
            "id": card,
            "name": face.name,
            "kind": face.kind,
            "stats": face.stats,
            "text": face.text,
            "count": counts[card],
        }
        for card, face in shelf.faces.items()
        if card in counts
    ]


def describe(view: Data) -> list[str]:
    if loadout := view["loadout"]:
        return [
            f"{loadout['title']} loadout: {_counted_names(loadout['cards'])}.",
            f"Spare: {_counted_names(loadout['spare'])}.",
        ]
    lines = [sentence(view["title"])]
    if view["story"]:
        lines.append(
            "The story so far: "
            + " ".join(sentence(step["recap"] or step["title"]) for step in view["story"])
        )
    lines += [" ".join(paragraph.split()) for paragraph in view["text"].split("\n\n") if paragraph]
    lines += map(_hero_line, view["party"])
    lines.append(f"The pack holds: {_counted_names(view['pack'])}.")
    lines.append(f"Difficulty: {view['difficulty']['name']}. {' '.join(view['difficulty']['changes'])}")
    return lines


def _hero_line(hero: Data) -> str:
    facts = [
        f"has health {hero['health']:g}, damage {hero['damage']:g}, range {hero['range']}",
        *hero["traits"],
    ]
    if hero["signature"]:
        facts.append(f"carries {hero['signature']}")
    return f"{hero['name']} {'; '.join(facts)}."


def _counted_names(things: list[Data]) -> str:
    names = [thing["name"] + (f" x{thing['count']}" if thing["count"] > 1 else "") for thing in things]
    return listed(names) or "nothing"
