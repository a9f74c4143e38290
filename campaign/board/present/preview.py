"""How an action would change the forecast, and the note that says so."""

from dataclasses import dataclass
from typing import Final

from campaign.board.ai.sampling import imagine
from campaign.board.present.forecast import Danger, Forecast, dangers, forecast, percent
from campaign.board.present.intents import intent_view
from campaign.board.present.view_types import IntentView
from campaign.board.rules import encounters, enemy_phase, events
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.goals.dead_ends import dead_end
from campaign.board.rules.goals.progress import breaks_in
from campaign.board.spec.health import points
from campaign.board.state import MapState
from campaign.core.wording import counted, sentence

SPOILS_GOAL: Final = "puts the goal out of reach"


@dataclass(frozen=True, slots=True)
class Preview:
    """The intents by creature. `changed` names those that would do something else, or be gone."""

    intents: dict[str, IntentView]
    areas: dict[str, str]
    changed: tuple[str, ...]
    dangers: list[Danger]
    note: str


def preview(state: MapState, action: int) -> Preview:
    """The position after a hero's action. For any other action, `end` included, the present one."""
    later = after(state, action)
    ahead = forecast(later)
    coming = {intent.creature.id: intent_view(later, intent) for intent in ahead.intents}
    areas = {creature.id: state.board.areas[creature.area] for creature in later.creatures}
    changed = tuple(
        intent.creature.id
        for intent in forecast(state).intents
        if _differs(intent_view(state, intent), coming.get(intent.creature.id))
    )
    return Preview(coming, areas, changed, dangers(later, ahead), _note(state, later, ahead, action))


def note(state: MapState, action: int) -> str:
    """The note of `preview` alone."""
    later = after(state, action)
    return _note(state, later, forecast(later), action)


def after(state: MapState, action: int) -> MapState:
    """The position that players expect after a hero's action."""
    if state.phase != "hero" or decode(action)[0] in (Verb.END, Verb.CHOOSE):
        return state
    later = imagine(state, "forecast")
    # Creatures in hidden areas would give themselves away by holding up a win.
    later.dormant = ()
    later.apply(action)
    return later


def goal_warning(state: MapState, action: int) -> str:
    """For an answer or a creature's step. The game is not run on from there."""
    verb, _, target, place = decode(action)
    later = imagine(state, "forecast")
    if later.question:
        events.answer(later, later.question, target)
    elif verb is Verb.STEP:
        enemy_phase.step(later, enemy_phase.intent_of(later, later.creatures[place]), target)
    return _spoiled(state, later)


def _spoiled(state: MapState, later: MapState) -> str:
    """A warning if the play that leads to `later` throws the goal away."""
    what, reason = "This", dead_end(later)
    if later.duel and not reason:
        for result, won in (("A win", True), ("A loss", False)):
            settled = later.copy()
            encounters.settle(settled, later.duel, won)
            if found := dead_end(settled):
                what, reason = "Either result" if reason else result, found
    return f"{what} {SPOILS_GOAL}: {reason}!" if reason and not dead_end(state) else ""


def _differs(intent: IntentView, later: IntentView | None) -> bool:
    """Being a link nearer or further is no change of mind."""
    return later is None or any(intent[key] != later[key] for key in ("action", "heroes", "targets", "steps"))


def _note(state: MapState, later: MapState, ahead: Forecast, action: int) -> str:
    # What a cache holds is unknown, so a search is never said to lose anything.
    is_judged = later is not state and decode(action)[0] is not Verb.SEARCH
    return f"{_spoiled(state, later) if is_judged else ''} {_outlook(later, ahead, action)}".strip()


def _may_miss_enemies(state: MapState) -> bool:
    asked = [condition for way in (state.goal.required, *state.goal.ways) for condition in way]
    return bool(state.ground.doors) and any(condition.defeated for condition in asked)


def _outlook(state: MapState, ahead: Forecast, action: int) -> str:
    if state.halted:
        return "What follows cannot be foreseen."
    if state.outcome and state.outcome.winners and _may_miss_enemies(state):
        return "This wins the scenario, unless an enemy waits in an unexplored area."
    if state.outcome:
        return "This wins the scenario." if state.outcome.winners else "This loses the scenario."
    if state.duel:
        return f"A duel with {state.duel.opponent} starts. {' '.join(state.duel.stakes)}"
    heroes = {hero.id: hero for hero in state.heroes}
    actor_first = sorted(
        dangers(state, ahead), key=lambda danger: heroes[danger.hero].number != decode(action)[1]
    )
    lines = [
        _danger_text(heroes[danger.hero], danger) for danger in actor_first if danger.attacks or danger.harm
    ]
    return " ".join([*_losses(state, ahead), *lines]) or "No hero would be attacked."


def _losses(state: MapState, ahead: Forecast) -> list[str]:
    for intent in ahead.intents if state.goal.guarded else ():
        if intent.steps and all(breaks_in(state, intent.creature, step) for step in intent.steps):
            return [f"{intent.creature.name} would get through to {state.board.area_name(intent.steps[0])}!"]
    outcome = ahead.outcome
    if outcome is not None and not outcome.winners and outcome.ending != "round-limit":
        return [f"The scenario would be lost: {outcome.text.removesuffix('.')}!"]
    return []


def _danger_text(hero: HeroFigure, danger: Danger) -> str:
    fall = ", could fall" if danger.at_risk == points(hero.health) else ""
    if not danger.attacks:
        return sentence(f"{hero.name} would lose {danger.harm} health{', and fall' if fall else ''}")
    count = counted(len(danger.attacks), "attack")
    if not all(attack.certain for attack in danger.attacks):
        count = f"up to {count}"
    chances = sorted({attack.chance_to_defend for attack in danger.attacks})
    odds = percent(chances[0]) if len(chances) == 1 else f"{percent(chances[0])[:-1]}-{percent(chances[-1])}"
    sure = f" ({danger.harm} for certain)" if danger.harm else ""
    return sentence(f"{hero.name}: {count}, {odds} to defend, {danger.at_risk} health at risk{sure}{fall}")
