"""A position as plain data, and reading it back. Reading refuses a position that could not be played on.

Whatever only the rule language uses is left out while it is empty.
"""

from collections.abc import Collection, Mapping
from typing import get_args

from campaign.board.compile import CREATURES, HEROES
from campaign.board.paths.routes import Ends, ends
from campaign.board.rules.changes.arrivals import figure_of
from campaign.board.rules.defence import STANCES
from campaign.board.rules.encounters import pending_duel, seats_an_ally
from campaign.board.rules.events import open_choices
from campaign.board.rules.figures import NO_MEMORY, CreatureFigure, HeroFigure, Memory, Status
from campaign.board.spec.limits import MOST_CREATURES
from campaign.board.state import (
    COMPANIONS,
    PEOPLE,
    Arrival,
    Challenge,
    Contribution,
    Delegated,
    MapState,
    Movement,
    Phase,
    QueuedEvent,
    Tally,
)
from campaign.board.words.modifiers import apply_modifiers
from campaign.core.data import Data
from campaign.core.reader import Reader, progress_data, restore_progress


def to_data(state: MapState) -> Data:
    board, areas = state.board, state.board.areas
    data: Data = progress_data(state) | {
        "dice": state.rng.to_text(),
        "lessons": state.lessons,
        "safest_ties": state.safest_ties,
        "phase": state.phase,
        "acting": state.acting,
        "haste": state.delegated,
        "shut_links": [[areas[area] for area in link] for link in sorted(state.shut)],
        "pack": list(state.pack),
        "flags": sorted(state.flags),
        "searched": [areas[area] for area in sorted(state.searched)],
        "slain": sorted(state.slain),
        "events_fired": sorted(state.fired),
        "event_chain": sorted([event for event, whose in state.chain if not whose]),
        "agenda": [_queued_data(state, queued) for queued in state.agenda],
        "encounters_met": sorted(state.met),
        "encounters_tried": sorted(state.tried),
        "encounters_won": list(state.won),
        "tasks": dict(zip(board.task_ids, state.progress, strict=True)),
        "tally": state.tally._asdict(),
        "numbered": dict(state.last_numbers),
        "waiting": [_arrival_data(state, arrival) for arrival in state.waiting],
        "heroes": [_hero_data(state, hero) for hero in state.heroes],
        "creatures": [_creature_data(state, creature) for creature in state.creatures],
    }
    return data | _filled(
        {
            "question": state.question and _queued_data(state, state.question),
            "encounters_paid": sorted(state.paid),
            "challenge": state.challenge and _filled(state.challenge._asdict()),
            "free_uses": state.free_uses,
            "extra_actions": state.extra_actions,
            "visited": [areas[area] for area in sorted(state.visited)],
            "revealed": [areas[area] for area in sorted(board.hidden - state.hidden)],
            "terrain": {areas[area]: name for area, name in sorted(state.terrain.items())},
            "memory": _memory_data(state, state.memory),
            "places": {
                areas[area]: _memory_data(state, memory) for area, memory in sorted(state.places.items())
            },
            "goal": state.goal.id,
            "contributions": contributions_data(state.contributions),
            "bonuses": dict(state.bonuses),
            "decks": {name: list(drawn) for name, drawn in state.decks.items()},
            "figure_chain": [{"event": event, "of": whose} for event, whose in sorted(state.chain) if whose],
            "moving": state.moving and state.moving._asdict() | {"targets": list(state.moving.targets)},
            "absent": [_hero_data(state, hero) for hero in state.absent],
            "fallen": [_creature_data(state, creature) for creature in state.fallen],
            "dormant": [_arrival_data(state, arrival) for arrival in state.dormant],
        }
    )


def _filled(data: Data) -> Data:
    return {name: value for name, value in data.items() if value}


def _each(saved: Reader, name: str, most: int = MOST_CREATURES) -> list[Reader]:
    return saved[name].each(most=most) if name in saved else []


def _entries(saved: Reader, name: str) -> list[tuple[Reader, Reader]]:
    return saved[name].entries() if name in saved else []


def load(state: MapState, saved: Reader) -> None:
    """The inverse of `to_data`, into a new state. Raises Inconsistent."""
    board = state.board
    restore_progress(state, saved)
    state.goal = saved["goal"].lookup(board.goals) if "goal" in saved else state.goal
    state.turn = saved["turn"].number(1, max(goal.spec.round_limit for goal in board.goals.values()))
    state.lessons, state.safest_ties = saved["lessons"].flag(), saved["safest_ties"].flag()
    state.phase = saved["phase"].word(get_args(Phase))
    state.acting = saved["acting"].number(high=COMPANIONS)
    state.delegated = saved["haste"].word(get_args(Delegated))
    _load_map(state, saved)
    _load_progress(state, saved)
    _load_figures(state, saved)
    apply_modifiers(state)
    _load_events(state, saved)
    _load_encounters(state, saved)
    if state.outcome is None:
        _require_decision(state, saved)


def _memory_data(state: MapState, memory: Memory) -> Data:
    if memory is NO_MEMORY:
        return {}
    areas = state.board.areas
    data = _filled(
        {
            "statuses": [_filled(status._asdict()) for status in memory.statuses],
            "items": list(memory.items),
            "counters": dict(memory.counters),
            "ready": dict(memory.ready),
            "uses": dict(memory.uses),
            "given": {name: list(values) for name, values in memory.given.items()},
            "route": [areas[stop] for stop in memory.route],
            "stop": memory.stop,
        }
    )
    if memory.home is not None:
        data["home"] = areas[memory.home]
    return data if memory.mind is None else data | {"mind": memory.mind}


def _memory(state: MapState, owner: Reader, name: str = "memory") -> Memory:
    if name not in owner:
        return NO_MEMORY
    saved, board, scenario = owner[name], state.board, state.scenario
    route = tuple(stop.lookup(board.numbers) for stop in _each(saved, "route"))
    return Memory(
        statuses=tuple(_status(state, status) for status in _each(saved, "statuses")),
        items=tuple(item.word(scenario.items) for item in _each(saved, "items")),
        counters={
            counter.word(scenario.counters): value.number(high=scenario.counters[counter.value].at_most)
            for counter, value in _entries(saved, "counters")
        },
        ready={
            ability.word(scenario.abilities): round_.number() for ability, round_ in _entries(saved, "ready")
        },
        uses={used.text(): times.number() for used, times in _entries(saved, "uses")},
        given={
            given.text(): tuple(each.text() for each in values.each())
            for given, values in _entries(saved, "given")
        },
        home=saved["home"].lookup(board.numbers) if "home" in saved else None,
        mind=saved["mind"].word(board.minds) if "mind" in saved else None,
        route=route,
        stop=saved["stop"].number(high=len(route) - 1) if "stop" in saved else 0,
    )


def _status(state: MapState, saved: Reader) -> Status:
    first, last = (saved[name].number() if name in saved else 0 for name in ("first", "last"))
    return Status(
        saved["id"].word(state.scenario.statuses),
        first,
        last,
        saved["cause"].text() if "cause" in saved else None,
    )


def _load_map(state: MapState, saved: Reader) -> None:
    board = state.board

    def areas(name: str) -> frozenset[int]:
        return frozenset(area.lookup(board.numbers) for area in _each(saved, name, len(board.areas)))

    state.shut = frozenset(_link(state, link) for link in saved["shut_links"].each())
    state.hidden = board.hidden - areas("revealed")
    state.terrain = {
        area.lookup(board.numbers): name.word(state.scenario.terrains)
        for area, name in _entries(saved, "terrain")
    }
    state.update_ground()
    state.places = {
        area.lookup(board.numbers): _memory(state, saved["places"], area.value)
        for area, _ in _entries(saved, "places")
    }
    state.visited = areas("visited")
    state.searched = frozenset(area.lookup(board.numbers) for area in saved["searched"].each())
    saved["searched"].require(state.searched <= board.caches, "names an area without a cache")


def _link(state: MapState, saved: Reader) -> Ends:
    one, other = (area.lookup(state.board.numbers) for area in saved.each(2, 2))
    saved.require(other in state.board.index.linked(one), "is no link of the map")
    return ends(one, other)


def _load_progress(state: MapState, saved: Reader) -> None:
    board, scenario = state.board, state.scenario
    state.pack = tuple(item.word(scenario.items) for item in saved["pack"].each())
    state.free_uses, state.extra_actions = (
        saved[name].number() if name in saved else 0 for name in ("free_uses", "extra_actions")
    )
    state.flags = frozenset(flag.text() for flag in saved["flags"].each())
    state.memory = _memory(state, saved)
    state.slain = frozenset(name.word(board.awaited) for name in saved["slain"].each())
    tasks = zip(board.task_ids, board.amounts, strict=True)
    state.progress = tuple(saved["tasks"][name].number(high=amount) for name, amount in tasks)
    state.tally = Tally(*(saved["tally"][name].number() for name in Tally._fields))
    state.contributions = restore_contributions(saved, board.heroes)
    state.bonuses = {name.word(board.bonus_goals): met.flag() for name, met in _entries(saved, "bonuses")}
    for deck, cards in _entries(saved, "decks"):
        drawn = tuple(card.number(high=len(deck.lookup(scenario.decks).cards) - 1) for card in cards.each(1))
        cards.require(len(set(drawn)) == len(drawn), "holds a card twice")
        state.decks = {**state.decks, deck.value: drawn}


def contributions_data(contributions: Mapping[str, Contribution]) -> Data:
    return {hero: _filled(own._asdict()) for hero, own in contributions.items()}


def restore_contributions(owner: Reader, heroes: Collection[str]) -> dict[str, Contribution]:
    return {
        hero.word(heroes): Contribution(
            *(own[name].number() if name in own else 0 for name in Contribution._fields)
        )
        for hero, own in _entries(owner, "contributions")
    }


def _hero_data(state: MapState, hero: HeroFigure) -> Data:
    return {
        "id": hero.id,
        "companion": hero.seat == COMPANIONS,
        "area": state.board.areas[hero.area],
        "halves": hero.health,
        "status": hero.stance,
        "actions": hero.actions,
        "moves": hero.moves,
        "improvements": list(hero.improvements),
    } | _filled({"memory": _memory_data(state, hero.memory)})


def _hero(state: MapState, number: int, saved: Reader) -> HeroFigure:
    board = state.board
    seat = COMPANIONS if saved["companion"].flag() else PEOPLE
    hero = HeroFigure(
        saved["id"].word(board.heroes),
        number,
        saved["id"].lookup(board.heroes),
        seat,
        saved["area"].lookup(board.numbers),
    )
    for gained in saved["improvements"].each():
        improvement = gained.lookup(board.scenario.improvements)
        gained.require(gained.value not in hero.improvements, "is gained twice")
        hero.improve(gained.value, improvement)
    hero.health = saved["halves"].number(high=hero.stats.health)
    hero.stance = saved["status"].word(STANCES)
    hero.actions = saved["actions"].number()
    saved["actions"].require(hero.health or not hero.actions, "must be 0 for a downed hero")
    hero.moves = saved["moves"].number()
    hero.memory = _memory(state, saved)
    return hero


def _arrival_data(state: MapState, arrival: Arrival) -> Data:
    data: Data = {"kind": arrival.kind, "number": arrival.number, "area": state.board.areas[arrival.area]}
    if arrival.side == CREATURES and arrival.memory is NO_MEMORY:
        return data
    return data | _filled(
        {"side": arrival.side != CREATURES and arrival.side, "memory": _memory_data(state, arrival.memory)}
    )


def _arrival(state: MapState, saved: Reader) -> Arrival:
    kind = saved["kind"].word(state.board.kinds)
    side = saved["side"].word([HEROES, CREATURES, *state.scenario.sides]) if "side" in saved else CREATURES
    number = saved["number"].number(1, state.last_numbers.get(kind, 0))
    return Arrival(kind, saved["area"].lookup(state.board.numbers), number, side, _memory(state, saved))


def _creature_data(state: MapState, creature: CreatureFigure) -> Data:
    first_kind = creature.first_kind
    data = _arrival_data(
        state, Arrival(first_kind, creature.area, creature.number, creature.side, creature.memory)
    )
    data["halves"], data["face_down"] = creature.health, creature.face_down
    if creature.kind.id != first_kind:
        data["became"] = creature.kind.id
    return data


def _creature(state: MapState, saved: Reader, *, is_fallen: bool = False) -> CreatureFigure:
    creature = figure_of(state, _arrival(state, saved))
    if "became" in saved:
        creature.kind = saved["became"].lookup(state.board.kinds)
        creature.stats = creature.kind.stats
    creature.health = (
        saved["halves"].number(high=0) if is_fallen else saved["halves"].number(1, creature.stats.health)
    )
    creature.face_down = saved["face_down"].flag()
    fits = is_fallen or state.phase == "enemy" or creature.face_down == (state.phase == "over")
    saved["face_down"].require(fits, "does not fit the phase")
    return creature


def _load_figures(state: MapState, saved: Reader) -> None:
    board = state.board
    state.heroes = [
        _hero(state, number, hero) for number, hero in enumerate(saved["heroes"].each(1, len(board.heroes)))
    ]
    state.absent = tuple(_hero(state, 0, hero) for hero in _each(saved, "absent"))
    party = [hero.id for hero in (*state.heroes, *state.absent)]
    is_whole = len(set(party)) == len(party) and set(party) >= set(state.scenario.heroes)
    saved["heroes"].require(
        is_whole and (board.has_words or party == list(board.heroes)[: len(party)] or state.scenario.guests),
        "are not the party",
    )
    state.last_numbers = {kind.word(board.kinds): last.number() for kind, last in saved["numbered"].entries()}
    counts_spawns = all(state.last_numbers.get(kind, 0) >= count for kind, count in board.spawned.items())
    saved["numbered"].require(counts_spawns, "is lower than the scenario's spawns")
    state.waiting = tuple(_arrival(state, arrival) for arrival in saved["waiting"].each(most=MOST_CREATURES))
    state.dormant = tuple(_arrival(state, arrival) for arrival in _each(saved, "dormant"))
    state.creatures = [
        _creature(state, creature) for creature in saved["creatures"].each(most=MOST_CREATURES)
    ]
    state.fallen = tuple(_creature(state, creature, is_fallen=True) for creature in _each(saved, "fallen"))
    names = [(creature.first_kind, creature.number) for creature in state.creatures]
    names += [(arrival.kind, arrival.number) for arrival in state.waiting + state.dormant]
    names += [
        (wave.spawn.creature, wave.first_number + place)
        for wave in board.waves
        if wave.spawn.round > state.turn
        for place in range(wave.count)
    ]
    saved["creatures"].require(len(set(names)) == len(names), "holds a creature twice")
    if "moving" in saved:
        state.moving = _movement(state, saved["moving"])


def _movement(state: MapState, saved: Reader) -> Movement:
    rules = saved["mind"].lookup(state.board.minds).rules
    rule = saved["rule"].number(high=len(rules) - 1)
    saved.require(
        state.phase == "enemy" and rules[rule].do in ("approach", "flee", "patrol"), "is no move under way"
    )
    targets = tuple(target.text() for target in saved["targets"].each())
    return Movement(
        saved["creature"].text(), saved["mind"].value, rule, saved["steps_left"].number(1), targets
    )


def _queued_data(state: MapState, queued: QueuedEvent) -> Data:
    """`hero` and `area` are the roles that the short keys of an event read."""
    areas, roles = state.board.areas, {"self": queued.subject, "target": queued.target, "cause": queued.cause}
    hero = next((ref for ref in (queued.subject, queued.cause) if ref and ref.startswith("hero:")), None)
    data: Data = {"event": queued.event}
    if hero is not None:
        data["hero"] = hero.removeprefix("hero:")
    for name, area in (("area", queued.here), ("origin", queued.origin)):
        if area is not None:
            data[name] = areas[area]
    return (
        data if roles == {"self": hero, "target": None, "cause": None} else data | {"roles": _filled(roles)}
    )


def _queued(state: MapState, saved: Reader) -> QueuedEvent:
    board = state.board
    roles = {role.text(): ref.text() for role, ref in _entries(saved, "roles")}
    if "hero" in saved and "roles" not in saved:
        roles["self"] = "hero:" + saved["hero"].word(board.heroes)
    here, origin = (
        saved[name].lookup(board.numbers) if name in saved else None for name in ("area", "origin")
    )
    event = saved["event"].number(high=len(board.events) - 1)
    return QueuedEvent(event, roles.get("self"), roles.get("target"), roles.get("cause"), here, origin)


def _load_events(state: MapState, saved: Reader) -> None:
    last = len(state.board.events) - 1
    state.fired = frozenset(event.number(high=last) for event in saved["events_fired"].each())
    chain = [(event.number(high=last), "") for event in saved["event_chain"].each()]
    chain += [(link["event"].number(high=last), link["of"].text()) for link in _each(saved, "figure_chain")]
    state.chain = frozenset(chain)
    state.agenda = tuple(_queued(state, queued) for queued in saved["agenda"].each())
    if "question" in saved:
        state.question = _queued(state, saved["question"])
        saved["question"].require(open_choices(state, state.question), "has no answers")


def _load_encounters(state: MapState, saved: Reader) -> None:
    known = state.board.encounters
    state.met = frozenset(name.word(known) for name in saved["encounters_met"].each())
    state.tried = frozenset(name.word(state.met) for name in saved["encounters_tried"].each())
    state.won = tuple(name.word(state.met) for name in saved["encounters_won"].each())
    saved["encounters_won"].require(len(set(state.won)) == len(state.won), "holds an encounter twice")
    if "encounters_paid" in saved:
        state.paid = frozenset(name.word(state.won) for name in saved["encounters_paid"].each())
    if "challenge" not in saved:
        return
    challenge, party = saved["challenge"], state.board.heroes
    name, hero = challenge["encounter"].word(known), challenge["hero"].word(party)
    ally = challenge["ally"].word(party) if "ally" in challenge else None
    challenge.require(ally is None or (ally != hero and seats_an_ally(state, name)), "has no such seat")
    state.challenge = Challenge(name, hero, ally)
    challenge.require(state.phase == "hero" and state.outcome is None, "belongs in a hero phase")
    if state.question is None:
        challenge.require(any(each.id == hero for each in state.standing()), "is made by a downed hero")
        challenge["encounter"].word(state.met)
        state.duel = pending_duel(state, state.challenge)


def _require_decision(state: MapState, saved: Reader) -> None:
    saved["heroes"].require(state.standing(), "are all down in a game that goes on")
    is_hero_turn = state.phase == "hero" and state.question is None
    saved["decider"].require(
        state.decider == (state.acting if is_hero_turn else PEOPLE), "is not the seat to decide"
    )
    if state.question is None:
        saved["agenda"].require(
            not state.agenda and not state.chain, "holds events that should have happened"
        )
        is_open = state.phase == "hero" or (state.phase == "enemy" and len(state.actions()) > 1)
        saved["phase"].require(is_open, "leaves nothing to decide")
