"""The creatures' turns (M9 to M14)."""

from typing import Final

from campaign.board.present import log
from campaign.board.rules import abilities
from campaign.board.rules.actions import Verb, encode, thing_code
from campaign.board.rules.changes import health, movement
from campaign.board.rules.decisions.lineup import Lineup
from campaign.board.rules.decisions.survey import Survey, rule_of
from campaign.board.rules.figures import CreatureFigure, Figure, Thing
from campaign.board.rules.hero_phase import brace
from campaign.board.rules.minds import is_cut_off
from campaign.board.rules.ties import safest_step, safest_target
from campaign.board.rules.triggers import queue_events
from campaign.board.state import Intent, MapState, Movement
from campaign.board.tracing.observer import observer
from campaign.board.words.context import Context
from campaign.board.words.running import run_effects

# These events run at once, so the agenda does not show what they do.
_REACTIONS: Final = ("about-to-be-hit", "about-to-be-hurt", "about-to-be-downed")


def begin(state: MapState) -> None:
    state.phase = "enemy"
    brace(state, [hero for hero in state.standing() if hero.defending_stance == "braced"])
    for hero in state.heroes:
        hero.actions = 0
    log.enemy_phase(state)


def play_on(state: MapState, kept: list[Lineup]) -> bool:
    """Play turns until something else has to happen. False when the player has to decide.

    The lineup is left in `kept` for the next call, if it can follow what has happened.
    """
    lineup = kept.pop() if kept else None
    if lineup is None or not lineup.catch_up():
        lineup = Lineup(state)
    while True:
        if state.moving is not None:
            return _move_on(state, lineup, kept, state.moving)
        intent = lineup.next_turn()
        if intent is None:
            state.phase = "over"
            return True
        if not _play_turn(state, lineup, kept, intent):
            return False
        if state.agenda or state.outcome or not state.board.is_plain or not intent.creature.health:
            return True
        if intent.action == "attack" and not all(
            isinstance(each, Figure) and each.health for each in intent.targets
        ):
            return True
        kept.clear()


def _play_turn(state: MapState, lineup: Lineup, kept: list[Lineup], intent: Intent) -> bool:
    """False if the player has to settle it."""
    creature, rule = intent.creature, rule_of(state, intent)
    if intent.action == "use":
        if len(intent.targets) > 1 and _player_settles_ties(state):
            return False
        use(state, intent, safest_target(state, creature, intent.targets))
        return True
    if intent.action == "attack":
        if (
            state.delegated != "all"
            and sum([len(_offered_targets(state, each)) for each in lineup.attacks()]) > 1
        ):
            return False
        target = safest_target(state, creature, intent.targets)
        lineup.begin_turn(creature, target)
        attack(state, intent, target)
        if not state.board.triggers.isdisjoint(_REACTIONS):
            return True
    elif intent.action == "move":
        steps = intent.steps
        if len(steps) > 1 and _player_settles_ties(state):
            return False
        lineup.begin_turn(creature, intent.targets[0])
        step(state, intent, steps[0] if len(steps) == 1 else safest_step(state, creature, steps))
    else:
        lineup.begin_turn(creature)
        _wait(state, intent)
    if lineup.survives(() if rule is None else rule.then):
        kept.append(lineup)
    return True


def _player_settles_ties(state: MapState) -> bool:
    return not state.safest_ties and state.delegated == "none"


def _mover(state: MapState, moving: Movement) -> CreatureFigure | None:
    return next((creature for creature in state.creatures if creature.id == moving.creature), None)


def _move_on(state: MapState, lineup: Lineup, kept: list[Lineup], moving: Movement) -> bool:
    creature = _mover(state, moving)
    intent = None if creature is None else lineup.survey.next_step(creature, moving)
    if intent is not None:
        return _play_turn(state, lineup, kept, intent)
    state.moving = None
    if creature is not None:
        creature.face_down = True
        target = state.find(moving.targets[0]) if moving.targets else None
        then = state.board.minds[moving.mind].rules[moving.rule].then
        lineup.begin_turn(creature, target)
        run_effects(state, Context(creature, target), then)
        if lineup.survives(then):
            kept.append(lineup)
    return True


def _offered_targets(state: MapState, intent: Intent) -> tuple[Thing, ...]:
    """Those among whom the player picks the creature's target."""
    return (safest_target(state, intent.creature, intent.targets),) if state.safest_ties else intent.targets


def due(state: MapState) -> list[Intent]:
    """The turn that the player has to settle: a move or a use. Once none is left, every attack."""
    if state.moving is not None and (creature := _mover(state, state.moving)) is not None:
        return [Survey(state).intent(creature)]
    lineup = Lineup(state)
    intent = lineup.next_turn()
    if intent is None:
        return []
    return lineup.attacks() if intent.action == "attack" else [intent]


def enemy_actions(state: MapState) -> list[int]:
    turns = due(state)
    places = {creature.id: place for place, creature in enumerate(state.creatures)}
    if turns and turns[0].action != "attack":
        intent, place = turns[0], places[turns[0].creature.id]
        actions = [encode(Verb.STEP, 0, area, place) for area in intent.steps]
        if intent.action == "use":
            actions = [encode(Verb.AIM, 0, thing_code(state, thing), place) for thing in intent.targets]
        return [*actions, encode(Verb.SAFEST)]
    defences = [
        encode(Verb.DEFEND, 0, thing_code(state, target), places[intent.creature.id])
        for intent in turns
        for target in _offered_targets(state, intent)
    ]
    return [encode(Verb.DEFEND_ALL), *defences]


def intent_of(state: MapState, creature: CreatureFigure) -> Intent:
    """The intent behind an action that `enemy_actions` offered."""
    return next(intent for intent in due(state) if intent.creature is creature)


def _begin_turn(state: MapState, intent: Intent) -> None:
    if state.log is not None and state.moving is None:
        observer(state).turn(state, intent)
    intent.creature.face_down = True
    if state.turns_taken is not None and state.moving is None:
        state.turns_taken.append(intent.of(intent.creature.copy()))


def _wait(state: MapState, intent: Intent) -> None:
    _begin_turn(state, intent)
    if state.log is not None:
        log.creature_waited(state, intent, not intent.creature.mind and is_cut_off(state, intent.creature))
    if (rule := rule_of(state, intent)) is not None:
        run_effects(state, Context(intent.creature), rule.then)


def step(state: MapState, intent: Intent, area: int) -> None:
    """M11. A creature with steps left stays face up, and the events of this step happen before the next."""
    creature, rule = intent.creature, rule_of(state, intent)
    assert rule is not None and intent.rule is not None
    left = (creature.stats.speed if state.moving is None else state.moving.steps_left) - state.ground.cost(
        area
    )
    _begin_turn(state, intent)
    state.moving = None
    if left > 0:
        creature.face_down = False
        targets = tuple([state.ref(thing) or "" for thing in intent.targets])
        state.moving = Movement(creature.id, creature.mind, intent.rule, left, targets)
    movement.move(state, creature, area, "walks")
    if left <= 0 and rule.then and creature.health:
        run_effects(state, Context(creature, intent.targets[0]), rule.then)


def use(state: MapState, intent: Intent, target: Thing) -> None:
    rule = rule_of(state, intent)
    assert rule is not None and rule.ability is not None
    _begin_turn(state, intent)
    abilities.use_ability(state, intent.creature, rule.ability, target)
    run_effects(state, Context(intent.creature, target), rule.then)


def attack(state: MapState, intent: Intent, target: Thing) -> None:
    """M14."""
    creature, rule = intent.creature, rule_of(state, intent)
    assert rule is not None and isinstance(target, Figure)
    _begin_turn(state, intent)
    queue_events(state, "attacks", Context(creature, target, None, creature.area))
    health.attack(state, creature, target, creature.kind.spec.attack, creature.stats.damage, by_creature=True)
    run_effects(state, Context(creature, target), rule.then)
