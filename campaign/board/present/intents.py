"""A creature's intent as data, and the sentence that says which rule matched and why."""

from campaign.board.present.log import name_of
from campaign.board.present.view_types import IntentView
from campaign.board.rules.actions import thing_id
from campaign.board.rules.decisions.survey import rule_of
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.minds import is_cut_off
from campaign.board.spec.minds import DEFAULT_MIND, MindRule
from campaign.board.state import Intent, MapState
from campaign.board.words.context import condition_text, voice_of
from campaign.core.wording import counted, listed, sentence


def intent_view(state: MapState, intent: Intent) -> IntentView:
    rule = rule_of(state, intent)
    return {
        "action": intent.action,
        "distance": intent.distance,
        "heroes": [thing.id for thing in intent.targets if isinstance(thing, HeroFigure)],
        "steps": [state.board.areas[step] for step in intent.steps],
        "targets": [thing_id(state, thing) for thing in intent.targets if not isinstance(thing, HeroFigure)],
        "rule": intent.rule,
        "ability": None if rule is None else rule.ability,
        "why": explain(state, intent),
    }


def explain(state: MapState, intent: Intent) -> str:
    mind, rule = state.board.minds[intent.creature.mind], rule_of(state, intent)
    if mind is DEFAULT_MIND and (rule is not None or is_cut_off(state, intent.creature)):
        return _explain_hunter(state, intent)
    if rule is None or intent.rule is None:
        return "None of its rules can be carried out, so it waits."
    cause = "" if rule.if_ is None else f"{condition_text(voice_of(state), rule.if_)}, so "
    return sentence(f"rule {intent.rule + 1}: {cause}it {_deed(state, intent, rule)}{_tie(state, intent)}")


def _explain_hunter(state: MapState, intent: Intent) -> str:
    """M10 and M11."""
    if intent.action == "wait":
        return "No open way leads to a standing hero, so it waits."
    names = [name_of(state, thing) for thing in intent.targets]
    are_heroes = all(isinstance(thing, HeroFigure) for thing in intent.targets)
    one, several = ("hero", "heroes") if are_heroes else ("enemy", "enemies")
    who = f"{one}, {names[0]}, is" if len(names) == 1 else f"{several}, {listed(names)}, are"
    where = f"{intent.distance} away" if intent.distance else "in its area"
    deed = "attacks" if intent.action == "attack" else f"moves{_way(state, intent, 'to')}"
    return (
        f"The nearest {who} {where} and its range is {intent.creature.stats.range}, "
        f"so it {deed}{_tie(state, intent)}."
    )


def _way(state: MapState, intent: Intent, joiner: str) -> str:
    return f" {joiner} {state.board.area_name(intent.steps[0])}" if len(intent.steps) == 1 else ""


def _deed(state: MapState, intent: Intent, rule: MindRule) -> str:
    whom = listed([name_of(state, thing) for thing in intent.targets if thing is not intent.creature], "or")
    which = "" if rule.pick == "nearest" else f", the {rule.pick}"
    if rule.do == "attack":
        return f"attacks {whom}{which}{' in range' if which else ''}"
    if rule.do == "use":
        ability = state.scenario.abilities[rule.ability or ""]
        return f"uses {ability.name or rule.ability}" + (
            f" on {whom}{which}" if whom and ability.aim is not None else ""
        )
    if rule.do == "flee":
        return f"flees from {whom}{_way(state, intent, 'to')}"
    if rule.do == "wait":
        return "waits"
    verb = "approaches" if rule.do == "approach" else "patrols towards"
    by = _way(state, intent, "by") if intent.steps != intent.targets else ""
    return f"{verb} {whom}{which} ({counted(intent.distance or 0, 'step')} away){by}"


def _tie(state: MapState, intent: Intent) -> str:
    chooser = "the safest is taken" if state.safest_ties else "you will choose"
    if len(intent.steps) > 1:
        rule = rule_of(state, intent)
        return (
            f"; {len(intent.steps)} ways are equally "
            f"{'safe' if rule and rule.do == 'flee' else 'short'}, and {chooser}"
        )
    return f"; they are equally near, and {chooser}" if not intent.steps and len(intent.targets) > 1 else ""
