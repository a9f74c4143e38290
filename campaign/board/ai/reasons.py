"""One line on what speaks for an action, for hints."""

from typing import Final

from campaign.board.ai.errands import Errand, mission_of
from campaign.board.ai.orders import orders_for
from campaign.board.ai.temper import STEADY
from campaign.board.present.forecast import dangers
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.strikes import strike_damage, strike_targets
from campaign.board.state import MapState
from campaign.core.wording import counted

_PLAIN: Final = {
    Verb.END: "Nothing more would help in this round.",
    Verb.REST: "There is time to get some health back.",
    Verb.TEND: "The party is only as strong as its most hurt hero.",
    Verb.SEARCH: "What the cache holds stays with the party.",
    Verb.USE: "The item does more now than it is likely to later.",
    Verb.REVIVE: "A hero back on their feet is two more actions in every round.",
    Verb.CHALLENGE: "Only a duel settles this one.",
    Verb.STEP: "Of the equally short ways, this one suits the party best.",
    Verb.SAFEST: "Each creature then takes the step that threatens the party least.",
    Verb.DEFEND: "Every attack has to be met, and this one is as good as any to start with.",
    Verb.DEFEND_ALL: "The order hardly matters here, and ties go to whoever can best take a hit.",
    Verb.CHOOSE: "Of the answers, this one looks to cost least for what it brings.",
}


def reason(state: MapState, action: int) -> str:
    verb, number, target, place = decode(action)
    if verb in _PLAIN:
        return _PLAIN[verb]
    hero = state.heroes[number]
    if verb is Verb.MOVE:
        return _for_move(state, hero, action, target)
    if verb is Verb.STRIKE:
        return _for_strike(hero, state.creatures[place])
    if verb is Verb.WORK:
        left = state.board.amounts[target] - state.progress[target] - 1
        return f"That leaves {counted(left, 'action')} of work." if left else "That finishes the task."
    if attacks := _attacks_on(state, hero):
        return f"{hero.name} faces {counted(attacks, 'attack')}, and gets two rolls against each when braced."
    return f"It is the safest way for {hero.name} to spend the action."


def _attacks_on(state: MapState, hero: HeroFigure) -> int:
    return sum(len(danger.attacks) for danger in dangers(state) if danger.hero == hero.id)


def _for_strike(hero: HeroFigure, creature: CreatureFigure) -> str:
    strikes = -(-creature.health // strike_damage(hero, creature, hero.moves > 0))
    if strikes == 1:
        return f"That defeats {creature.name} before it can act."
    return f"{counted(strikes - 1, 'more such strike')} would then defeat {creature.name}."


def _for_move(state: MapState, hero: HeroFigure, action: int, area: int) -> str:
    after = state.copy()
    after.apply(action)
    if after.outcome and after.outcome.winners:
        return "That wins the scenario."
    orders = orders_for(state, mission_of(state), hero, STEADY)
    before, then = _attacks_on(state, hero), _attacks_on(after, hero)
    if orders.errand and orders.value_of(area) > orders.value_of(hero.area):
        safety = ", and out of range" if before and not then else ""
        return f"It takes {hero.name} towards {_purpose(state, orders.errand)}{safety}."
    if then < before:
        return (
            f"There {hero.name} faces {counted(then, 'attack') if then else 'no attack'} instead of {before}."
        )
    if len(strike_targets(after, after.heroes[hero.number])) > len(strike_targets(state, hero)):
        return f"From there {hero.name} has a creature to strike."
    if then > before:
        return f"There {hero.name} draws attacks that would go elsewhere."
    return f"From there {hero.name} is better placed for what the creatures do next."


def _purpose(state: MapState, errand: Errand) -> str:
    place = state.board.area_name(errand.area)
    if isinstance(errand.subject, CreatureFigure):
        return errand.subject.name
    if errand.kind == "lure":
        return f"a spot that draws creatures into {place}"
    if isinstance(errand.subject, str):
        return f"the duel with {state.board.opponent(errand.subject)}"
    return place if errand.subject is None else f"the task in {place}"
