"""Heroes who come onto the map: the party at the start, and guests later."""

from campaign.board.rules.changes import items
from campaign.board.rules.figures import HeroFigure
from campaign.board.spec.setup import MapSetup
from campaign.board.state import COMPANIONS, PEOPLE, MapState


def place_party(state: MapState, setup: MapSetup) -> None:
    """The heroes and the guests who are there from the start, with what they bring."""
    scenario, numbers = state.scenario, state.board.numbers
    present = {
        **scenario.heroes,
        **{name: guest for name, guest in scenario.guests.items() if guest.area is not None},
    }
    for number, (name, spec) in enumerate(present.items()):
        area = numbers[scenario.start[number % len(scenario.start)] if spec.area is None else spec.area]
        hero = _enter(
            state, HeroFigure(name, number, spec, COMPANIONS if name in setup.companions else PEOPLE, area)
        )
        for owner, improvement in dict.fromkeys(setup.improvements):
            if owner == name:
                hero.improve(improvement, scenario.improvements[improvement])
        hero.health = max(1, hero.health - dict(setup.wounds).get(name, 0))
    state.hidden -= state.visited
    state.update_ground()
    # What the party starts with is no news, and sets no event off.
    for item in setup.pack:
        items.put(state, item, items.holder(state, item, None))
    for hero in state.heroes:
        for item in hero.spec.items:
            items.put(state, item, items.holder(state, item, hero))


def join(state: MapState, name: str, area: int) -> HeroFigure:
    """One who joins in the hero phase acts in it.

    One who comes back is as they left, and acts from the next round.
    """
    former = next((hero for hero in state.absent if hero.id == name), None)
    if former is not None:
        state.absent = tuple([hero for hero in state.absent if hero is not former])
        hero = former.copy()
        hero.number, hero.area, hero.actions = len(state.heroes), area, 0
        return _enter(state, hero)
    # Where the computer plays the whole party, it plays the guest too.
    seat = min([hero.seat for hero in state.heroes])
    hero = _enter(state, HeroFigure(name, len(state.heroes), state.board.heroes[name], seat, area))
    hero.actions = state.board.rules.actions if state.phase == "hero" else 0
    for item in hero.spec.items:
        items.give(state, item, hero)
    return hero


def _enter(state: MapState, hero: HeroFigure) -> HeroFigure:
    if not state.board.is_plain:
        hero.memory = hero.memory._replace(home=hero.area)
    state.heroes.append(hero)
    state.visited |= {hero.area}
    return hero
