"""Which scenario events follow a cause."""

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.spec.script import ScriptedEvent, Trigger
from campaign.board.state import Cue, MapState


def cue_events(
    game: MapState,
    cause: Trigger,
    *,
    hero: HeroFigure | None = None,
    area: int | None = None,
    creature: CreatureFigure | None = None,
    name: str | None = None,
) -> None:
    """Put every event that follows on the agenda, in file order. `name` is an encounter, a task or a flag.

    An event that is caused by another happens at most once until the agenda is empty, so every chain ends.
    """
    for number in game.board.events_on.get(cause, ()):
        event = game.scenario.events[number]
        if number in game.chain or not may_happen(game, number) or event.round not in (None, game.turn):
            continue
        if _is_meant(game, event, hero, area, creature, name):
            game.fired |= {number}
            game.agenda += (Cue(number, None if hero is None else hero.number, area),)
            if game.chain:
                game.chain |= {number}


def may_happen(game: MapState, number: int) -> bool:
    event = game.scenario.events[number]
    return (event.repeat or number not in game.fired) and game.allows(event.when, event.unless)


def _is_meant(
    game: MapState,
    event: ScriptedEvent,
    hero: HeroFigure | None,
    area: int | None,
    creature: CreatureFigure | None,
    name: str | None,
) -> bool:
    if event.hero and (hero is None or hero.id not in event.hero):
        return False
    if event.area and (area is None or game.board.areas[area] not in event.area):
        return False
    if event.creature and (creature is None or not creature.is_among(event.creature)):
        return False
    names = event.encounter or event.task or event.flag
    return not names or name in names
