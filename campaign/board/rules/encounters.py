"""Starting a duel from the map, and what its result does (M16, M17)."""

from campaign.board.present import log
from campaign.board.present.stakes import stakes
from campaign.board.rules.changes import health
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.health import halves
from campaign.board.state import Challenge, MapState, PendingDuel
from campaign.board.words.context import Context
from campaign.board.words.effect import run_effects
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
        if name not in state.met:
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
    return PendingDuel(
        name, board.encounters[name], challenge.hero, ally, board.opponent(name), stakes(state, name)
    )


def settle(state: MapState, duel: PendingDuel, won: bool) -> None:
    hero = next(hero for hero in state.heroes if hero.id == duel.hero)
    state.duel = state.challenge = None
    log.encounter_settled(state, duel, hero, won)
    if won:
        _win(state, duel, hero)
    else:
        _lose(state, duel, [hero, *(other for other in state.heroes if other.id == duel.ally)])


def _win(state: MapState, duel: PendingDuel, hero: HeroFigure) -> None:
    state.tally = state.tally._replace(duels_won=state.tally.duels_won + 1)
    champions = [creature for creature in state.creatures if creature.kind.encounter == duel.id]
    if champions:
        health.defeat(state, min(champions, key=lambda champion: champion.area != hero.area), hero)
    context = Context(hero, here=hero.area)
    if duel.id not in state.won:
        state.won += (duel.id,)
        if duel.encounter.win:
            run_effects(state, context, state.board.effects(duel.encounter.win))
    if state.outcome is None:
        queue_events(state, "duel-won", context, duel.id)
        if duel.encounter.area is not None:
            meet_on_entering(state, hero)


def _lose(state: MapState, duel: PendingDuel, losers: list[HeroFigure]) -> None:
    state.tally = state.tally._replace(duels_lost=state.tally.duels_lost + 1)
    state.tried |= {duel.id}
    for loser in losers:
        loser.actions = 0
        health.damage(state, loser, halves(state.board.rules.duel_loss), None)
    context = Context(losers[0], here=losers[0].area)
    if duel.encounter.loss:
        run_effects(state, context, state.board.effects(duel.encounter.loss))
    queue_events(state, "duel-lost", context, duel.id)
