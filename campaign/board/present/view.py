"""What everybody at the map may see: all but the dice to come, caches, decks, hidden areas and
secret events.
"""

from collections import Counter
from collections.abc import Iterable

from campaign.board.compile import HEROES
from campaign.board.present.forecast import forecast
from campaign.board.present.goal import goal_view
from campaign.board.present.intents import intent_view
from campaign.board.present.stakes import stakes
from campaign.board.present.text import (
    ability_text,
    actions_lines,
    event_text,
    feature_lines,
    item_effect,
    mind_lines,
    statuses_given,
    task_method,
    task_needs,
)
from campaign.board.present.view_types import (
    AbilityView,
    ArrivalView,
    CounterView,
    CreatureView,
    EncounterView,
    FigureView,
    HeroView,
    ItemView,
    MapView,
    MemoryView,
    MindView,
    PlaceView,
    StatusView,
    TaskView,
)
from campaign.board.present.warnings import warnings
from campaign.board.rules.abilities import abilities_of, why_unready
from campaign.board.rules.changes.arrivals import waves_in
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Status, Thing
from campaign.board.rules.goals.progress import is_open
from campaign.board.rules.triggers import is_spent
from campaign.board.spec.features import Feature
from campaign.board.spec.health import points
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.pieces import Creature, Hero
from campaign.board.spec.traits import CREATURE_TRAITS, HERO_TRAITS
from campaign.board.state import COMPANIONS, ROUNDS_FORESEEN, Intent, MapState
from campaign.board.words.context import Voice, voice_of
from campaign.board.words.modifiers import modifier_text
from campaign.core.wording import sentence


def view(state: MapState) -> MapView:
    board, voice, limit = state.board, voice_of(state), state.goal.spec.round_limit
    intended = {intent.creature.id: intent for intent in forecast(state).intents}
    return {
        "title": state.scenario.title,
        "round": state.turn,
        "round_limit": None if limit == LAST_ROUND else limit,
        "phase": "hero" if state.phase == "hero" else "enemy",
        "goal": goal_view(state),
        "heroes": [_hero(state, voice, hero) for hero in state.heroes],
        "creatures": [
            _creature(state, voice, creature, intended.get(creature.id)) for creature in state.creatures
        ],
        "minds": {
            name or "hunter": _mind(state, voice, name)
            for name in sorted({each.mind for each in state.creatures})
        },
        "encounters": _encounters(state),
        "tasks": [_task(state, task) for task, spec in enumerate(board.tasks) if _is_seen(state, spec.area)],
        "caches": [board.areas[area] for area in sorted(board.caches - state.searched - state.hidden)],
        "shut_links": [
            [board.areas[area] for area in link] for link in sorted(state.shut) if state.is_known(link)
        ],
        "places": _places(state, voice),
        "pack": _items(state, voice, state.pack),
        "counters": _counters(state, None),
        "arrivals": _arrivals(state),
        "warnings": warnings(state),
        "rules": _announcements(state, voice),
        "die": list(board.rules.die),
        "question": state.prompt() if state.question else None,
    }


def _is_seen(state: MapState, area: str) -> bool:
    return state.board.numbers[area] not in state.hidden


def _items(state: MapState, voice: Voice, items: tuple[str, ...]) -> list[ItemView]:
    scenario = state.scenario
    return [
        {
            "id": item,
            "name": state.board.item_name(item),
            "count": count,
            "text": item_effect(scenario, scenario.items[item], voice.unseen),
        }
        for item, count in Counter(items).items()
    ]


def _counters(state: MapState, owner: Thing | None) -> list[CounterView]:
    """A figure or an area shows its own only once they have been counted."""
    own = state.memory_of(owner).counters
    return [
        {"id": name, "name": kind.name or name, "value": state.counter(name, owner)}
        for name, kind in state.scenario.counters.items()
        if kind.shown and (not kind.each if owner is None else name in own)
    ]


def _status(state: MapState, voice: Voice, status: Status, on_area: bool) -> StatusView:
    kind = state.scenario.statuses[status.id]
    return {
        "id": status.id,
        "name": kind.name or status.id,
        "symbol": kind.symbol,
        "rounds": status.last - max(state.turn, status.first) + 1 if status.last else None,
        "text": " ".join(feature_lines(voice, kind, on_area=on_area)),
    }


def _memory(state: MapState, voice: Voice, owner: Thing) -> MemoryView:
    memory = state.memory_of(owner)
    return {
        "statuses": [_status(state, voice, status, isinstance(owner, int)) for status in memory.statuses],
        "items": _items(state, voice, memory.items) if memory.items else [],
        "counters": _counters(state, owner) if memory.counters else [],
    }


def _places(state: MapState, voice: Voice) -> list[PlaceView]:
    held = [(area, _memory(state, voice, area)) for area in sorted(state.places) if area not in state.hidden]
    return [{"area": state.board.areas[area], **memory} for area, memory in held if any(memory.values())]


def _ability(state: MapState, voice: Voice, user: Figure, name: str) -> AbilityView:
    ability = state.scenario.abilities[name]
    cost = actions_lines(ability.actions) if isinstance(user, HeroFigure) else []
    return {
        "id": name,
        "name": ability.name or name,
        "actions": ability.actions,
        "text": ability_text(voice, ability),
        "notes": [*cost, *statuses_given(voice, ability)],
        "unready": why_unready(state, user, name),
    }


def _figure(
    state: MapState,
    voice: Voice,
    figure: Figure,
    spec: Hero | Creature,
    traits: list[str],
    features: list[Feature],
    abilities: Iterable[str],
) -> FigureView:
    stats = figure.stats
    return {
        "id": figure.id,
        "name": figure.name,
        "symbol": spec.symbol,
        "text": spec.text,
        "area": state.board.areas[figure.area],
        "health": points(figure.health),
        "max_health": points(stats.health),
        "range": stats.range,
        "damage": points(stats.damage),
        "armour": points(stats.armour),
        "traits": traits,
        "rules": [line for feature in features for line in feature_lines(voice, feature, abilities=False)],
        "abilities": [_ability(state, voice, figure, name) for name in abilities],
        **_memory(state, voice, figure),
    }


def _hero(state: MapState, voice: Voice, hero: HeroFigure) -> HeroView:
    gained = [state.scenario.improvements[name] for name in hero.improvements]
    traits = [
        f"{trait.capitalize()}: {text}." for trait, text in HERO_TRAITS.items() if trait in hero.stats.traits
    ]
    traits += [sentence(tag) for tag in hero.spec.tags]
    own_voice = voice._replace(subject=hero.name)
    return {
        **_figure(state, own_voice, hero, hero.spec, traits, [hero.spec, *gained], abilities_of(state, hero)),
        "status": hero.stance,
        "actions": hero.actions,
        "improvements": [each.name or name for each, name in zip(gained, hero.improvements, strict=True)],
        "computer": hero.seat == COMPANIONS,
        "downed": not hero.health,
        "guest": hero.id not in state.scenario.heroes,
    }


def _creature(state: MapState, voice: Voice, creature: CreatureFigure, intent: Intent | None) -> CreatureView:
    kind, is_enemy = creature.kind, state.board.are_enemies(HEROES, creature.side)
    held = dict.fromkeys(
        [*kind.spec.traits, *(trait for trait in CREATURE_TRAITS if trait in creature.stats.traits)]
    )
    traits = [f"{trait.capitalize()}: {CREATURE_TRAITS[trait]}." for trait in held] + [
        sentence(tag) for tag in kind.spec.tags
    ]
    abilities = dict.fromkeys(
        [rule.ability for rule in state.board.minds[creature.mind].rules if rule.ability is not None]
    )
    return {
        **_figure(state, voice, creature, kind.spec, traits, [kind.spec], abilities),
        "kind": kind.id,
        "kind_name": kind.name,
        "face_down": creature.face_down,
        "attack": list(kind.spec.attack),
        "speed": creature.stats.speed,
        "side": creature.side,
        "attitude": "enemy" if is_enemy else "ally" if creature.side == HEROES else "neutral",
        "mind": creature.mind or "hunter",
        "champion": kind.encounter is not None,
        "boss": kind.spec.boss,
        "can_be_struck": is_enemy and creature.can_be_hurt and "targeted" not in creature.stats.forbidden,
        "intent": None if intent is None else intent_view(state, intent),
    }


def _mind(state: MapState, voice: Voice, name: str) -> MindView:
    mind = state.board.minds[name]
    return {"id": name or "hunter", "name": mind.name or name, "rules": mind_lines(voice, mind)}


def _announcements(state: MapState, voice: Voice) -> list[str]:
    lines = [
        sentence(modifier_text(voice._replace(default="everyone"), each)) for each in state.scenario.modifiers
    ]
    for event in state.board.events if state.board.has_announcements else ():
        is_past = event.spec.every is None and (event.spec.round or LAST_ROUND) < state.turn
        if not event.section and event.spec.announced and not is_past and not is_spent(state, event):
            lines.append(event_text(voice, event.spec))
    return [line for line in lines if line]


def _encounters(state: MapState) -> list[EncounterView]:
    """Those that can still be met: in their area, or as a champion on the map."""
    board = state.board
    champions = {each.kind.encounter: each.id for each in state.creatures if each.kind.encounter is not None}
    return [
        {
            "id": name,
            "opponent": board.opponent(name),
            "duel": encounter.duel,
            "area": encounter.area,
            "champion": champions.get(name),
            "stakes": list(stakes(state, name)),
        }
        for name, encounter in board.encounters.items()
        if name in champions
        or (encounter.area is not None and name not in state.won and _is_seen(state, encounter.area))
    ]


def _task(state: MapState, number: int) -> TaskView:
    board, task, can_advance = state.board, state.board.tasks[number], is_open(state, number)
    needs = "" if can_advance or state.task_is_done(number) else task_needs(voice_of(state), task)
    return {
        "id": board.task_ids[number],
        "name": board.task_name(number),
        "kind": task.kind,
        "area": task.area,
        "progress": state.progress[number],
        "amount": board.amounts[number],
        "done": state.task_is_done(number),
        "open": can_advance,
        "how": f"only once {needs}" if needs else task_method(task.kind),
    }


def _arrivals(state: MapState) -> list[ArrivalView]:
    board = state.board
    coming = Counter((state.turn + 1, arrival.kind, board.areas[arrival.area]) for arrival in state.waiting)
    for round_ in range(state.turn + 1, min(state.turn + ROUNDS_FORESEEN, state.goal.spec.round_limit) + 1):
        for wave in waves_in(state, round_):
            coming[round_, wave.spawn.creature, wave.spawn.area] += wave.count
    return [
        {
            "round": round_,
            "creature": kind,
            "name": board.kinds[kind].name,
            "symbol": board.kinds[kind].spec.symbol,
            "area": area,
            "count": count,
        }
        for (round_, kind, area), count in coming.items()
        if _is_seen(state, area)
    ]
