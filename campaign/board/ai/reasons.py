"""One line on what speaks for an action, for hints."""

from typing import Final

from campaign.board.ai.objectives import Objective, creature_named
from campaign.board.ai.plan import Plan
from campaign.board.ai.weights import NORMAL
from campaign.board.compile import HEROES
from campaign.board.present.forecast import dangers, forecast
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.strikes import strike_damage, strike_targets
from campaign.board.state import MapState
from campaign.core.wording import counted, listed

_PLAIN: Final = {
    Verb.END: "Nothing more would help in this round.",
    Verb.REST: "There is time to get some health back.",
    Verb.TEND: "The party is only as strong as its most hurt hero.",
    Verb.SEARCH: "What the cache holds stays with the party.",
    Verb.TAKE: "It is of more use in hand than on the ground.",
    Verb.DROP: "It is of more use on the ground here than in hand.",
    Verb.PASS: "The other hero is better placed to carry it.",
    Verb.AIM: "Of the equal targets, this one suits the party best.",
    Verb.REVIVE: "A hero back on their feet is two more actions in every round.",
    Verb.CHALLENGE: "Only a duel settles this one.",
    Verb.PAY: "The toll costs less than the duel would risk.",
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
    if verb is Verb.USE or verb is Verb.ABILITY:
        return _for_use(state, action)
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
    strikes = -(-creature.health // max(1, strike_damage(hero, creature, hero.moves > 0)))
    if strikes == 1:
        return f"That defeats {creature.name} before it can act."
    return f"{counted(strikes - 1, 'more such strike')} would then defeat {creature.name}."


def _for_move(state: MapState, hero: HeroFigure, action: int, area: int) -> str:
    after = state.copy()
    after.apply(action)
    if after.outcome and after.outcome.winners:
        return "That wins the scenario."
    job, distances, leeway, _ = Plan(state, NORMAL).assignments[hero.id]
    before, then = _attacks_on(state, hero), _attacks_on(after, hero)
    if area in state.hidden:
        return "Nobody has seen what lies there."
    if _sure_harm(after) < _sure_harm(state):
        return f"It takes {hero.name} out of harm's way."
    if job is not None and distances[hero.area] > max(leeway, distances[area]):
        safety = ", and out of range" if before and not then else ""
        return f"It takes {hero.name} towards {_purpose(state, job)}{safety}."
    if then < before:
        return (
            f"There {hero.name} faces {counted(then, 'attack') if then else 'no attack'} instead of {before}."
        )
    moved = after.hero(hero.id)
    if moved is not None and len(strike_targets(after, moved)) > len(strike_targets(state, hero)):
        return f"From there {hero.name} has a creature to strike."
    if then > before:
        return f"There {hero.name} draws attacks that would go elsewhere."
    return f"From there {hero.name} is better placed for what the creatures do next."


def _sure_harm(state: MapState) -> int:
    return sum(forecast(state).harm.values())


def _for_use(state: MapState, action: int) -> str:
    after = state.copy()
    after.apply(action)
    if after.outcome and after.outcome.winners:
        return "That wins the scenario."
    foes, left = state.enemies_of(HEROES), {each.id: each for each in after.figures()}
    if fallen := [each.name for each in foes if each.id not in left]:
        return f"That defeats {listed(fallen) if len(fallen) < 4 else counted(len(fallen), 'creature')}."
    before, then = (sum([len(danger.attacks) for danger in dangers(each)]) for each in (state, after))
    if then < before:
        return f"The party then faces {counted(then, 'attack') if then else 'no attack'} instead of {before}."
    if _sure_harm(after) < _sure_harm(state):
        return "That keeps the party out of harm's way."
    if hurt := [each.name for each in foes if left[each.id].health < each.health]:
        return f"That wounds {listed(hurt) if len(hurt) < 4 else counted(len(hurt), 'creature')}."
    if healed := [
        each.name for each in state.heroes if each.id in left and left[each.id].health > each.health
    ]:
        return f"That gives {listed(healed)} health back."
    if sum([hero.actions for hero in after.heroes]) > sum([hero.actions for hero in state.heroes]):
        return "The actions that it gives are worth most now."
    if moved := [
        each.name for each in state.figures() if each.id in left and left[each.id].area != each.area
    ]:
        return f"That puts {moved[0]} where the party is better off."
    return "It does more now than it is likely to later."


def _purpose(state: MapState, job: Objective) -> str:
    board = state.board
    place = board.area_name(job.area)
    if job.kind in ("hunt", "escort") and (creature := creature_named(state, job.name)) is not None:
        return creature.name if job.kind == "hunt" else f"the way ahead of {creature.name}"
    if job.kind == "lure":
        return f"a spot that draws creatures into {place}"
    if job.kind == "duel":
        return f"the duel with {board.opponent(job.name)}"
    if job.kind == "take":
        return f"{board.item_name(job.name)} in {place}"
    if job.kind == "explore":
        return "a place where the party has not been"
    if job.kind == "search":
        return f"the cache in {place}"
    return f"the task in {place}" if job.kind in ("work", "hold") else place
