"""Starting a duel from the map, and what its result does (M16, M17)."""

from collections import Counter
from collections.abc import Sequence

from campaign.board.present import log
from campaign.board.present.stakes import stakes
from campaign.board.rules.changes import health, items
from campaign.board.rules.changes.counters import can_pay, pay
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.health import halves
from campaign.board.spec.words import EffectSpec
from campaign.board.state import Challenge, MapState, PendingDuel
from campaign.board.words.context import Context
from campaign.board.words.head_starts import champion_of, head_start
from campaign.board.words.modifiers import apply_modifiers
from campaign.board.words.running import run_effects
from campaign.core.registry import DUELS


def encounters_in(state: MapState, area: int) -> list[str]:
    """The encounters that wait in `area`, and those of the champions that stand there."""
    if not state.board.encounters:
        return []
    waiting = [name for name in state.board.encounters_at.get(area, ()) if name not in state.won]
    for creature in state.creatures:
        if creature.area == area and (name := creature.kind.encounter) is not None and name not in waiting:
            waiting.append(name)
    return waiting


def seats_an_ally(state: MapState, name: str) -> bool:
    return DUELS[state.board.encounters[name].duel].allies


def possible_allies(state: MapState, hero: HeroFigure, name: str) -> list[HeroFigure]:
    """The heroes who could take a second seat against this encounter's opponent."""
    return state.beside(hero) if seats_an_ally(state, name) else []


def allies_near(state: MapState, duel: PendingDuel) -> list[HeroFigure]:
    """M16: who may be called to the second seat, from the duellist's area or from one step away."""
    hero = state.hero(duel.hero)
    if hero is None or not seats_an_ally(state, duel.id):
        return []
    ground = state.ground
    return [
        other
        for other in state.standing()
        if other is not hero
        and (
            other.area == hero.area
            or (
                hero.area in ground.exits[other.area] and ground.passage(other.stats.traits).admits(hero.area)
            )
        )
    ]


def seat_ally(state: MapState, duel: PendingDuel, ally: str | None) -> PendingDuel:
    state.challenge = Challenge(duel.id, duel.hero, ally)
    state.duel = pending_duel(state, state.challenge)
    return state.duel


def meet_on_entering(state: MapState, hero: HeroFigure) -> None:
    for name in state.board.encounters_at.get(hero.area, ()):
        encounter = state.board.encounters[name]
        if name not in state.met and not (encounter.waits or encounter.toll):
            ally = max(possible_allies(state, hero, name), key=lambda ally: ally.health, default=None)
            state.challenge = Challenge(name, hero.id, None if ally is None else ally.id)
            return


def start_duel(state: MapState, challenge: Challenge) -> None:
    hero = state.hero(challenge.hero)
    if hero is None or not hero.health:
        state.challenge = None
        return
    state.met |= {challenge.encounter}
    state.disclosures += 1
    state.duel = pending_duel(state, challenge)
    log.encounter_started(state, state.duel, hero)


def pending_duel(state: MapState, challenge: Challenge) -> PendingDuel:
    name, second, board = challenge.encounter, state.hero(challenge.ally), state.board
    ally = second.id if second and second.health else None
    hero = state.hero(challenge.hero)
    assert hero is not None
    lines, lead = stakes(state, name, hero), head_start(state, name, hero)
    return PendingDuel(name, board.encounters[name], hero.id, ally, board.opponent(name), lines, lead)


def can_pay_toll(state: MapState, hero: HeroFigure, name: str) -> bool:
    toll = state.board.encounters[name].toll
    if toll is None or not can_pay(state, hero, toll.cost):
        return False
    return Counter(toll.items) <= Counter([item for item, _ in items.at_hand(state, hero)])


def pay_toll(state: MapState, hero: HeroFigure, name: str) -> None:
    toll = state.board.encounters[name].toll
    assert toll is not None
    log.toll_paid(state, name, hero)
    pay(state, hero, toll.cost)
    for item in toll.items:
        items.take_away(state, item, hero if item in hero.memory.items else None)
    if champion := champion_of(state, name, hero):
        log.creature_in_area(state, "creature-left", "leaves the map from", champion)
        health.remove(state, champion)
    state.met |= {name}
    if name not in state.won:
        state.won += (name,)
        state.paid |= {name}
    apply_modifiers(state)
    run_effects(state, Context(hero, here=hero.area), state.board.effects(toll))


def settle(state: MapState, duel: PendingDuel, won: bool, clearly: bool = False) -> None:
    hero = next(hero for hero in state.heroes if hero.id == duel.hero)
    state.duel = state.challenge = None
    margin = (duel.encounter.clear_win if won else duel.encounter.heavy_loss) if clearly else None
    extra = () if margin is None else state.board.effects(margin)
    log.encounter_settled(state, duel, hero, won, margin is not None)
    if won:
        _win(state, duel, hero, extra)
    else:
        _lose(state, duel, [hero, *(other for other in state.heroes if other.id == duel.ally)], extra)


def _win(state: MapState, duel: PendingDuel, hero: HeroFigure, extra: Sequence[EffectSpec]) -> None:
    state.tally = state.tally._replace(duels_won=state.tally.duels_won + 1)
    if champion := champion_of(state, duel.id, hero):
        health.defeat(state, champion, hero)
    context = Context(hero, here=hero.area)
    if duel.id not in state.won:
        state.won += (duel.id,)
        if duel.encounter.win:
            run_effects(state, context, state.board.effects(duel.encounter.win))
        run_effects(state, context, extra)
    if state.outcome is None:
        queue_events(state, "duel-won", context, duel.id)
        if duel.encounter.area is not None:
            meet_on_entering(state, hero)


def _lose(state: MapState, duel: PendingDuel, losers: list[HeroFigure], extra: Sequence[EffectSpec]) -> None:
    state.tally = state.tally._replace(duels_lost=state.tally.duels_lost + 1)
    state.tried |= {duel.id}
    for loser in losers:
        loser.actions = 0
        health.damage(state, loser, halves(state.board.rules.duel_loss), None)
    context = Context(losers[0], here=losers[0].area)
    if duel.encounter.loss:
        run_effects(state, context, state.board.effects(duel.encounter.loss))
    run_effects(state, context, extra)
    queue_events(state, "duel-lost", context, duel.id)
