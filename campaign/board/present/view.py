"""What everybody at the map may see. Only the dice to come, caches' contents and events are hidden."""

from collections import Counter
from typing import Final

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.present.forecast import Intent, intents
from campaign.board.present.goal import goal_view
from campaign.board.present.text import item_effect, stakes
from campaign.board.rules.rounds import waves_in
from campaign.board.spec.goal import LAST_ROUND
from campaign.board.spec.health import points
from campaign.board.spec.pieces import CREATURE_TRAITS, HERO_TRAITS
from campaign.board.state import COMPANIONS, MapState
from campaign.core.data import Data

ROUNDS_FORESEEN: Final = 2


def view(game: MapState) -> Data:
    board, limit = game.board, game.scenario.goal.round_limit
    intended = {intent.creature: intent for intent in intents(game)}
    return {
        "title": game.scenario.title,
        "round": game.turn,
        "round_limit": None if limit == LAST_ROUND else limit,
        "phase": "hero" if game.phase == "hero" else "enemy",
        "goal": goal_view(game),
        "heroes": [_hero(game, hero) for hero in game.heroes],
        "creatures": [_creature(game, creature, intended.get(creature.id)) for creature in game.creatures],
        "encounters": _encounters(game),
        "tasks": [_task(game, task) for task in range(len(board.tasks))],
        "caches": [board.areas[area] for area in sorted(board.caches - game.searched)],
        "shut_links": [[board.areas[area] for area in link] for link in sorted(game.shut)],
        "pack": [
            {
                "id": item,
                "name": board.item_name(item),
                "count": count,
                "text": item_effect(game.scenario.items[item]),
            }
            for item, count in Counter(game.pack).items()
        ],
        "arrivals": _arrivals(game),
        "die": list(board.rules.die),
        "question": game.prompt() if game.question else None,
    }


def _hero(game: MapState, hero: HeroFigure) -> Data:
    return {
        "id": hero.id,
        "name": hero.name,
        "symbol": hero.spec.symbol,
        "area": game.board.areas[hero.area],
        "health": points(hero.health),
        "max_health": points(hero.max_health),
        "status": hero.status,
        "actions": hero.actions,
        "range": hero.range,
        "damage": points(hero.damage),
        "traits": [
            f"{trait.capitalize()}: {text}." for trait, text in HERO_TRAITS.items() if trait in hero.traits
        ],
        "improvements": [game.scenario.improvements[name].name or name for name in hero.improvements],
        "computer": hero.seat == COMPANIONS,
        "downed": not hero.health,
    }


def _creature(game: MapState, creature: CreatureFigure, intent: Intent | None) -> Data:
    kind = creature.kind
    return {
        "id": creature.id,
        "name": creature.name,
        "symbol": kind.spec.symbol,
        "kind": kind.id,
        "area": game.board.areas[creature.area],
        "face_down": creature.face_down,
        "health": points(creature.health),
        "max_health": points(kind.health),
        "range": kind.range,
        "attack": list(kind.spec.attack),
        "armour": points(kind.armour),
        "traits": [f"{trait.capitalize()}: {CREATURE_TRAITS[trait]}." for trait in kind.spec.traits],
        "champion": kind.encounter is not None,
        "can_be_struck": kind.encounter is None and "invulnerable" not in kind.spec.traits,
        "intent": intent and intent.aim_data(),
    }


def _encounters(game: MapState) -> list[Data]:
    """Those that can still be met: in their area, or as a champion on the map."""
    board = game.board
    champions = {
        creature.kind.encounter: creature.id
        for creature in game.creatures
        if creature.kind.encounter is not None
    }
    return [
        {
            "id": name,
            "opponent": board.opponent(name),
            "duel": encounter.duel,
            "area": encounter.area,
            "champion": champions.get(name),
            "stakes": list(stakes(board, name)),
        }
        for name, encounter in board.encounters.items()
        if name in champions or (encounter.area is not None and name not in game.won)
    ]


def _task(game: MapState, number: int) -> Data:
    board, task, done = game.board, game.board.tasks[number], game.task_is_done(number)
    return {
        "id": board.task_ids[number],
        "name": board.task_name(number),
        "kind": task.kind,
        "area": task.area,
        "progress": game.progress[number],
        "amount": board.amounts[number],
        "done": done,
        "open": not done and game.allows(task.when),
    }


def _arrivals(game: MapState) -> list[Data]:
    board = game.board
    coming = Counter((game.turn + 1, arrival.kind, board.areas[arrival.area]) for arrival in game.waiting)
    for round_ in range(game.turn + 1, min(game.turn + ROUNDS_FORESEEN, game.scenario.goal.round_limit) + 1):
        for wave in waves_in(game, round_):
            coming[round_, wave.spawn.creature, wave.spawn.area] += wave.count
    return [
        {"round": round_, "creature": kind, "name": board.kinds[kind].name, "area": area, "count": count}
        for (round_, kind, area), count in coming.items()
    ]
