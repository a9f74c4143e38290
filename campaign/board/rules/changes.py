"""The changes that both phases and all effects make, each with its report and the events that follow it."""

from typing import Literal

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.paths.routes import Ends
from campaign.board.present import log
from campaign.board.rules.triggers import cue_events
from campaign.board.spec.script import MOST_CREATURES
from campaign.board.state import COMPANIONS, PEOPLE, Arrival, MapState
from campaign.core.game import Outcome


def finish(game: MapState, won: bool, ending: str, text: str) -> None:
    if game.outcome is not None:
        return
    game.outcome = Outcome((PEOPLE, COMPANIONS) if won else (), ending, text)
    game.agenda, game.question, game.challenge, game.duel = (), None, None, None
    if closing := game.scenario.victory if won else game.scenario.defeat:
        log.text(game, "story", "", closing)
    log.scenario_ended(game, game.outcome)


def heal_hero(game: MapState, hero: HeroFigure, amount: int) -> None:
    if hero.health and (gain := min(amount, hero.max_health - hero.health)):
        hero.health += gain
        log.hero_changed(game, "hero-healed", hero, gain)


def hurt_hero(game: MapState, hero: HeroFigure, amount: int) -> None:
    if loss := min(amount, hero.health):
        hero.health -= loss
        log.hero_changed(game, "hero-hurt", hero, -loss)
        if not hero.health:
            down_hero(game, hero)


def down_hero(game: MapState, hero: HeroFigure) -> None:
    """M15."""
    hero.actions = 0
    hero.status = "steady"
    game.tally = game.tally._replace(downed=game.tally.downed + 1)
    log.hero_downed(game, hero)
    if not game.standing():
        finish(game, False, "party-down", "Every hero is down.")
    elif hero.id in game.scenario.goal.protect:
        finish(game, False, "hero-lost", f"The party could not protect {hero.name}.")
    else:
        cue_events(game, "hero-downed", hero=hero, area=hero.area)


def brace_heroes(game: MapState, heroes: list[HeroFigure]) -> None:
    for hero in heroes:
        if hero.status == "steady":
            hero.status = "braced"
            log.hero_braced(game, hero)


def give_items(game: MapState, items: tuple[str, ...]) -> None:
    game.pack += items
    for item in items:
        log.item_found(game, item)


def set_link(game: MapState, link: Ends, *, shut: bool) -> None:
    """M3."""
    if shut != (link in game.shut):
        game.shut ^= {link}
        game.routes = game.board.index.routes(game.shut)
        log.link_changed(game, link)


def advance_task(game: MapState, task: int, hero: HeroFigure | None = None) -> None:
    board = game.board
    game.progress = tuple(done + (number == task) for number, done in enumerate(game.progress))
    log.task_advanced(game, task)
    if game.task_is_done(task):
        cue_events(
            game,
            "task-done",
            hero=hero,
            area=board.numbers[board.tasks[task].area],
            name=board.task_ids[task],
        )


def room_for(game: MapState, count: int) -> int:
    """How many of `count` more creatures the map can hold."""
    return max(0, min(count, MOST_CREATURES - len(game.creatures) - len(game.waiting)))


def new_arrivals(game: MapState, kind: str, area: int, count: int) -> list[Arrival]:
    """Creatures that are numbered after all that the file's spawns name."""
    count, last = room_for(game, count), game.born.get(kind, 0)
    game.born = {**game.born, kind: last + count}
    return [Arrival(kind, area, last + 1 + place) for place in range(count)]


def place_creature(game: MapState, arrival: Arrival, *, quietly: bool = False) -> None:
    kind = game.board.kinds[arrival.kind]
    creature = CreatureFigure(kind, arrival.number, arrival.area, kind.health)
    game.creatures.append(creature)
    if not quietly:
        log.creature_in_area(game, "creature-arrived", creature, "arrives in")


def catching_task(game: MapState, creature: CreatureFigure, area: int) -> int | None:
    """The lure that would catch `creature` in `area`."""
    if area in game.board.tasks_at and creature.kind.encounter is None:
        for task in game.open_tasks(area, "lure"):
            kinds = game.board.tasks[task].creatures
            if not kinds or creature.kind.id in kinds:
                return task
    return None


def displace_creature(
    game: MapState, creature: CreatureFigure, area: int, how: Literal["creature-moved", "creature-pushed"]
) -> None:
    origin, creature.area = creature.area, area
    log.creature_displaced(game, how, creature, origin)
    cue_events(game, "creature-enters", area=area, creature=creature)
    if (task := catching_task(game, creature, area)) is not None:
        log.creature_in_area(game, "creature-caught", creature, "is caught in")
        remove_creature(game, creature)
        advance_task(game, task)
    elif area in game.board.guarded:
        finish(game, False, "area-lost", f"{creature.name} has got through to {game.board.area_name(area)}.")


def damage_creature(game: MapState, creature: CreatureFigure, damage: int, hero: HeroFigure) -> None:
    if damage >= creature.health:
        defeat_creature(game, creature, hero)
    else:
        creature.health -= damage
        log.creature_hurt(game, creature, damage)


def defeat_creature(game: MapState, creature: CreatureFigure, hero: HeroFigure | None) -> None:
    log.creature_in_area(game, "creature-defeated", creature, "is defeated in")
    remove_creature(game, creature, hero)


def remove_creature(game: MapState, creature: CreatureFigure, hero: HeroFigure | None = None) -> None:
    creature.health = 0
    game.creatures.remove(creature)
    game.tally = game.tally._replace(defeated=game.tally.defeated + 1)
    if game.board.lurking:
        game.slain |= game.board.lurking & {creature.kind.id, creature.id}
    cue_events(game, "creature-defeated", hero=hero, area=creature.area, creature=creature)
