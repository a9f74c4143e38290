"""The events of the map game, with their sentences. A game without a log makes none."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.paths.routes import Ends
from campaign.board.present.text import any_of
from campaign.board.spec.health import HIT, points
from campaign.board.state import MapState, PendingDuel
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.registry import DUELS
from campaign.core.wording import listed, sentence

P = ParamSpec("P")


def _logged(make: Callable[Concatenate[MapState, P], Event]) -> Callable[Concatenate[MapState, P], None]:
    def report(game: MapState, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if game.log is not None:
            game.log.append(make(game, *args, **kwargs))

    return report


def _event(type_: str, text: str, **facts: object) -> Event:
    return Event(type_, sentence(text), facts)


def _journey(game: MapState, origin: int, area: int) -> dict[str, object]:
    return {"from": game.board.areas[origin], "to": game.board.areas[area]}


@_logged
def round_started(game: MapState) -> Event:
    return _event("round-started", f"Round {game.turn} begins", round=game.turn)


@_logged
def enemy_phase(game: MapState) -> Event:
    return _event("enemy-phase", "The enemy phase begins", round=game.turn)


@_logged
def text(game: MapState, type_: str, title: str, prose: str) -> Event:
    return Event(type_, prose.strip(), {"title": title or game.scenario.title})


@_logged
def choice_made(game: MapState, label: str) -> Event:
    return _event("choice-made", f"The party chooses: {label}", label=label)


@_logged
def hero_moved(game: MapState, hero: HeroFigure, origin: int) -> Event:
    winded = ", and is winded" if hero.status == "winded" else ""
    words = f"{hero.name} moves to {game.board.area_name(hero.area)}{winded}"
    return _event("hero-moved", words, hero=hero.id, status=hero.status, **_journey(game, origin, hero.area))


@_logged
def hero_struck(game: MapState, hero: HeroFigure, creature: CreatureFigure) -> Event:
    return _event("hero-struck", f"{hero.name} strikes {creature.name}", hero=hero.id, creature=creature.id)


@_logged
def hero_braced(game: MapState, hero: HeroFigure) -> Event:
    return _event("hero-braced", f"{hero.name} is braced", hero=hero.id)


@_logged
def hero_changed(game: MapState, type_: str, hero: HeroFigure, change: int) -> Event:
    amount, health = points(abs(change)), points(hero.health)
    words = f"{hero.name} {'regains' if change > 0 else 'loses'} {amount} health, and has {health}"
    return _event(type_, words, hero=hero.id, amount=amount, health=health)


@_logged
def hero_revived(game: MapState, hero: HeroFigure, helper: HeroFigure) -> Event:
    health = points(hero.health)
    words = f"{helper.name} revives {hero.name} to {health} health"
    return _event("hero-revived", words, hero=hero.id, by=helper.id, health=health)


@_logged
def hero_downed(game: MapState, hero: HeroFigure) -> Event:
    return _event("hero-downed", f"{hero.name} is downed", hero=hero.id)


@_logged
def hero_improved(game: MapState, hero: HeroFigure, improvement: str) -> Event:
    name = game.scenario.improvements[improvement].name or improvement
    return _event("hero-improved", f"{hero.name} gains {name}", hero=hero.id, improvement=improvement)


@_logged
def item_found(game: MapState, item: str) -> Event:
    return _event("item-found", f"{game.board.item_name(item)} goes into the pack", item=item)


@_logged
def item_used(game: MapState, hero: HeroFigure, item: str) -> Event:
    return _event("item-used", f"{hero.name} uses {game.board.item_name(item)}", hero=hero.id, item=item)


@_logged
def cache_searched(game: MapState, hero: HeroFigure) -> Event:
    words = f"{hero.name} searches {game.board.area_name(hero.area)}"
    return _event("cache-searched", words, hero=hero.id, area=game.board.areas[hero.area])


@_logged
def task_advanced(game: MapState, task: int) -> Event:
    name, progress, amount = game.board.task_name(task), game.progress[task], game.board.amounts[task]
    if game.task_is_done(task):
        return _event("task-done", f"{name}: done", task=game.board.task_ids[task])
    words = f"{name}: {progress} of {amount}"
    return _event("task-advanced", words, task=game.board.task_ids[task], progress=progress, amount=amount)


@_logged
def link_changed(game: MapState, link: Ends) -> Event:
    type_, verb = ("link-shut", "shuts") if link in game.shut else ("link-opened", "opens")
    names = listed([game.board.area_name(area) for area in link])
    return _event(type_, f"The way between {names} {verb}", **_journey(game, *link))


@_logged
def creature_in_area(game: MapState, type_: str, creature: CreatureFigure, verb: str) -> Event:
    words = f"{creature.name} {verb} {game.board.area_name(creature.area)}"
    return _event(type_, words, creature=creature.id, area=game.board.areas[creature.area])


@_logged
def creature_displaced(game: MapState, type_: str, creature: CreatureFigure, origin: int) -> Event:
    verb = "moves" if type_ == "creature-moved" else "is driven back"
    words = f"{creature.name} {verb} to {game.board.area_name(creature.area)}"
    return _event(type_, words, creature=creature.id, **_journey(game, origin, creature.area))


@_logged
def creature_hurt(game: MapState, creature: CreatureFigure, damage: int) -> Event:
    amount, health = points(damage), points(creature.health)
    words = f"{creature.name} loses {amount} health, and has {health}"
    return _event("creature-hurt", words, creature=creature.id, amount=amount, health=health)


@_logged
def creature_healed(game: MapState, creature: CreatureFigure) -> Event:
    health = points(creature.health)
    return _event("creature-healed", f"{creature.name} is whole again", creature=creature.id, health=health)


@_logged
def creature_waited(game: MapState, creature: CreatureFigure) -> Event:
    return _event("creature-waited", f"{creature.name} has no way to a hero, and waits", creature=creature.id)


@_logged
def creature_attacked(
    game: MapState, creature: CreatureFigure, hero: HeroFigure, rolls: Sequence[int], defended: bool
) -> Event:
    attack = list(creature.kind.spec.attack)
    health = points(hero.health if defended else max(0, hero.health - HIT))
    status = "" if hero.status == "steady" else f" ({hero.status})"
    result = "turns it away" if defended else f"is hit, and has {health} health"
    words = (
        f"{creature.name} attacks {hero.name}{status}, who needs {any_of(attack)}, "
        f"rolls {listed([str(roll) for roll in rolls])} and {result}"
    )
    return _event(
        "creature-attacked",
        words,
        creature=creature.id,
        hero=hero.id,
        rolls=list(rolls),
        defended=defended,
        attack=attack,
        status=hero.status,
        health=health,
        area=game.board.areas[creature.area],
    )


@_logged
def encounter_started(game: MapState, duel: PendingDuel, hero: HeroFigure) -> Event:
    side = "".join(f", with {ally.name}," for ally in game.heroes if ally.id == duel.ally)
    table, stakes = DUELS[duel.encounter.duel].in_sentence, " ".join(duel.stakes)
    words = f"{hero.name}{side} faces {duel.opponent} in {table}. {stakes}"
    facts = {"encounter": duel.id, "hero": hero.id, "duel": duel.encounter.duel, "opponent": duel.opponent}
    return _event("encounter-started", words, **facts, stakes=list(duel.stakes))


@_logged
def encounter_settled(game: MapState, duel: PendingDuel, hero: HeroFigure, won: bool) -> Event:
    type_, verb = ("encounter-won", "beats") if won else ("encounter-lost", "fails to beat")
    return _event(type_, f"{hero.name} {verb} {duel.opponent}", encounter=duel.id, hero=hero.id)


@_logged
def goal_impossible(game: MapState, reason: str) -> Event:
    words = f"The goal is out of reach: {reason}. You can play on, or concede"
    return _event("goal-impossible", words, reason=sentence(reason))


@_logged
def scenario_ended(game: MapState, outcome: Outcome) -> Event:
    return _event("scenario-won" if outcome.winners else "scenario-lost", outcome.text, ending=outcome.ending)
