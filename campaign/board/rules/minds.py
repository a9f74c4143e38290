"""What all the creatures will do (M10, M11). `decisions/survey.py` decides for each.

`intents` is the one source for the enemy phase, the forecasts, the screens and the computer.
"""

from __future__ import annotations

from campaign.board.compile import HEROES
from campaign.board.paths.searches import FAR, HERO_BITS, NOWHERE
from campaign.board.rules.decisions.survey import Survey
from campaign.board.rules.figures import CreatureFigure, Thing
from campaign.board.state import Intent, MapState


def intents(state: MapState) -> list[Intent]:
    """What each face-up creature would do if its turn came now."""
    face_up = [creature for creature in state.creatures if not creature.face_down]
    if state.board.is_plain:
        return plain_intents(state, face_up)
    survey = Survey(state)
    if state.phase == "hero" and len(state.heroes) <= HERO_BITS:
        return _remembered_intents(survey, face_up)
    return [survey.intent(creature) for creature in face_up]


def _party(state: MapState) -> tuple[int, ...]:
    return tuple([hero.area if hero.health else NOWHERE for hero in state.heroes])


def plain_intents(state: MapState, creatures: list[CreatureFigure]) -> list[Intent]:
    """Where all have the default mind on level ground, one search gives what `Survey` would."""
    plans = state.routes.plan(
        _party(state), [(creature.area, creature.stats.range) for creature in creatures]
    )
    groups: dict[int, tuple[Thing, ...]] = {}
    found = []
    for creature, (action, distance, nearest, steps) in zip(creatures, plans, strict=True):
        if action == "wait":
            found.append(Intent(creature, "wait"))
            continue
        if nearest not in groups:
            groups[nearest] = _heroes_of(state, nearest)
        found.append(Intent(creature, action, int(action == "move"), distance, groups[nearest], steps))
    return found


def _heroes_of(state: MapState, bits: int) -> tuple[Thing, ...]:
    return tuple(sorted([hero for hero in state.heroes if bits >> hero.number & 1], key=lambda hero: hero.id))


def details_of(state: MapState) -> tuple[object, ...]:
    """All that a mind can read and that changes within a round, but for the ground, creatures and places."""
    return (
        [(hero.id, hero.health, hero.stats, hero.memory, hero.health or hero.area) for hero in state.heroes],
        (state.flags, state.memory, state.places, state.pack, state.progress, state.won),
        (state.slain, state.waiting, state.dormant, state.sight),
    )


def _remembered_intents(survey: Survey, creatures: list[CreatureFigure]) -> list[Intent]:
    """A move or its preview changes only where a hero stands, which few creatures are near enough to read."""
    state, cache = survey.state, survey.state.board.mind_cache
    position = (
        state.turn,
        state.ground,
        details_of(state),
        [(c.id, c.area, c.health, c.kind, c.side, c.stats, c.memory, c.face_down) for c in state.creatures],
    )
    if position != cache.position:
        cache.position, cache.decisions = position, [None] * len(creatures)
        cache.clearances = [0] * len(creatures)
    decisions, ground = cache.decisions, state.ground
    plans = state.routes.plan(_party(state), [(creature.area, 0) for creature in creatures])
    standing = tuple([hero.number for hero in state.heroes if hero.health])
    groups: dict[int, tuple[Thing, ...]] = {}
    found = []
    for place, creature in enumerate(creatures):
        _, distance, nearest, steps = plans[place]
        known, intent = decisions[place], None
        if known is None or distance <= known.radius:
            pass
        elif not known.heroes:
            _, action, rule, length, numbers, ways, _, targets_creatures = known
            targets: tuple[Thing, ...] = numbers
            if targets_creatures:
                targets = tuple([each if each >= 0 else state.creatures[~each] for each in numbers])
            intent = Intent(creature, action, rule, length, targets, ways)
        elif ground.is_open and steps and known.heroes == standing:
            if nearest not in groups:
                groups[nearest] = _heroes_of(state, nearest)
            intent = Intent(creature, "move", known.rule, distance, groups[nearest], steps)
        else:
            intent = survey.pursuit(creature, known)
        if intent is None:
            intent = survey.intent(creature)
            if known is None and distance > cache.clearances[place]:
                decisions[place], cache.clearances[place] = survey.decision(intent, distance), distance
        found.append(intent)
    return found


def is_cut_off(state: MapState, creature: CreatureFigure) -> bool:
    """Whether it is an enemy of the heroes that no open link joins to any who stands."""
    return state.board.are_enemies(HEROES, creature.side) and all(
        state.routes.distances(hero.area)[creature.area] == FAR for hero in state.standing()
    )
