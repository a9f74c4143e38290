"""Starting a duel from the map, and what its result does (M16, M17)."""

from campaign.board.figures import HeroFigure
from campaign.board.present import log
from campaign.board.present.text import stakes
from campaign.board.rules import changes
from campaign.board.rules.events import apply_effects
from campaign.board.rules.triggers import cue_events
from campaign.board.spec.health import halves
from campaign.board.state import Challenge, MapState, PendingDuel
from campaign.core.registry import DUELS


def encounters_in(game: MapState, area: int) -> list[str]:
    """The encounters that wait in `area`, and those of the champions that stand there."""
    waiting = [name for name in game.board.encounters_at.get(area, ()) if name not in game.won]
    for creature in game.creatures:
        if creature.area == area and (name := creature.kind.encounter) is not None and name not in waiting:
            waiting.append(name)
    return waiting


def possible_allies(game: MapState, hero: HeroFigure, name: str) -> list[HeroFigure]:
    """The heroes who could take a second seat against this encounter's opponent."""
    return game.beside(hero) if DUELS[game.board.encounters[name].duel].allies else []


def meet_on_entering(game: MapState, hero: HeroFigure) -> None:
    for name in game.board.encounters_at.get(hero.area, ()):
        if name not in game.met:
            ally = max(possible_allies(game, hero, name), key=lambda ally: ally.health, default=None)
            game.challenge = Challenge(name, hero.number, None if ally is None else ally.number)
            return


def start_duel(game: MapState, challenge: Challenge) -> None:
    hero = game.heroes[challenge.hero]
    if not hero.health:
        game.challenge = None
        return
    game.met |= {challenge.encounter}
    game.disclosures += 1
    game.duel = pending_duel(game, challenge)
    log.encounter_started(game, game.duel, hero)


def pending_duel(game: MapState, challenge: Challenge) -> PendingDuel:
    name, hero = challenge.encounter, game.heroes[challenge.hero]
    second = None if challenge.ally is None else game.heroes[challenge.ally]
    ally = second.id if second and second.health else None
    board = game.board
    return PendingDuel(name, board.encounters[name], hero.id, ally, board.opponent(name), stakes(board, name))


def settle(game: MapState, duel: PendingDuel, won: bool) -> None:
    hero = next(hero for hero in game.heroes if hero.id == duel.hero)
    game.duel = game.challenge = None
    log.encounter_settled(game, duel, hero, won)
    if won:
        _win(game, duel, hero)
    else:
        _lose(game, duel, [hero, *(other for other in game.heroes if other.id == duel.ally)])


def _win(game: MapState, duel: PendingDuel, hero: HeroFigure) -> None:
    game.tally = game.tally._replace(duels_won=game.tally.duels_won + 1)
    champions = [creature for creature in game.creatures if creature.kind.encounter == duel.id]
    if champions:
        changes.defeat_creature(game, min(champions, key=lambda champion: champion.area != hero.area), hero)
    if duel.id not in game.won:
        game.won += (duel.id,)
        if duel.encounter.win:
            apply_effects(game, duel.encounter.win, hero, hero.area)
    if game.outcome is None:
        cue_events(game, "duel-won", hero=hero, area=hero.area, name=duel.id)
        if duel.encounter.area is not None:
            meet_on_entering(game, hero)


def _lose(game: MapState, duel: PendingDuel, losers: list[HeroFigure]) -> None:
    game.tally = game.tally._replace(duels_lost=game.tally.duels_lost + 1)
    game.tried |= {duel.id}
    for loser in losers:
        loser.actions = 0
        if game.outcome is None:
            changes.hurt_hero(game, loser, halves(game.board.rules.duel_loss))
    hero = losers[0]
    if game.outcome is None and duel.encounter.loss:
        apply_effects(game, duel.encounter.loss, hero, hero.area)
    if game.outcome is None:
        cue_events(game, "duel-lost", hero=hero, area=hero.area, name=duel.id)
