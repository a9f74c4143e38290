"""Definitions in words, generated from their data so that the two cannot disagree."""

from dataclasses import replace
from typing import Final, assert_never

from campaign.board.compile import modifiers_of, opponent_name
from campaign.board.spec.features import Ability, Feature, Terrain
from campaign.board.spec.goal import Task
from campaign.board.spec.minds import Mind, MindRule
from campaign.board.spec.pieces import Improvement, Item
from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Effects, OwnEvent, ScriptedEvent, Trigger
from campaign.board.spec.walk import walk
from campaign.board.spec.words import Condition
from campaign.board.words.context import USER, Voice, condition_text
from campaign.board.words.effect import effect_texts, effects_text
from campaign.board.words.effects.memory import AddStatus
from campaign.board.words.head_starts import head_start_text
from campaign.board.words.modifiers import modifier_text
from campaign.board.words.selectors import names_areas, target_text
from campaign.board.words.translation import effects_of, use_of
from campaign.core.registry import DUELS
from campaign.core.wording import counted, listed, sentence

# What follows the name of whom a cause is about.
_CAUSES: Final[dict[Trigger, str]] = {
    "enters": "enters",
    "hero-enters": "enters",
    "creature-enters": "enters",
    "leaves": "leaves",
    "arrives": "arrives",
    "defends": "turns an attack away",
    "attacks": "attacks",
    "hits": "lands a hit",
    "hurt": "is hurt",
    "defeated": "falls",
    "creature-defeated": "is defeated",
    "hero-downed": "is downed",
    "uses": "uses",
    "takes": "takes",
    "cache-searched": "searches a cache",
    "about-to-be-hit": "fails a defence",
    "about-to-be-hurt": "would be hurt",
    "about-to-be-downed": "would fall",
}

_TASK_METHODS: Final = {
    "work": "work here",
    "hold": "have a hero here when a round ends",
    "lure": "lead creatures in here",
}


def consequences(voice: Voice, table: Effects) -> list[str]:
    """What the player will notice of some effects, each as the rest of a sentence: "opens the way ..."."""
    return effect_texts(voice._replace(subject="the hero"), effects_of(table))


def ability_text(voice: Voice, ability: Ability) -> str:
    """What it does, and then when it can be used, but for its actions."""
    voice = voice._replace(subject=USER, default="")
    text = effects_text(voice, ability.effects) or "does something"
    if ability.aim is not None:
        aimed = "that area" if names_areas(ability.aim) else "it"
        effects = (
            effects_text(voice._replace(target=aimed, default=aimed), ability.effects) or "does something"
        )
        text = f"at {target_text(voice, ability.aim, 'a')}: {effects}"
    limits = [] if ability.if_ is None else [f"only if {condition_text(voice, ability.if_)}"]
    if ability.cost:
        limits.append(f"costs {voice.amounts(ability.cost)}")
    if ability.cooldown:
        limits.append("once a round" if ability.cooldown == 1 else f"once every {ability.cooldown} rounds")
    if ability.uses is not None:
        limits.append(f"{counted(ability.uses, 'use')} per map")
    return " ".join([sentence(text), *([sentence(", ".join(limits))] if limits else [])])


def actions_lines(actions: int) -> list[str]:
    """One action goes without saying."""
    return [] if actions == 1 else [f"Takes {counted(actions, 'action')}."]


def statuses_given(voice: Voice, ability: Ability) -> list[str]:
    """What each status that it gives does, which a player could otherwise read only after using it."""
    voice = voice._replace(subject="it")
    lines = []
    for _, effect in walk(ability):
        if isinstance(effect, AddStatus):
            owner = ability.aim if effect.to in (None, "target") else effect.to
            on_area = owner is not None and names_areas(owner)
            if rules := feature_lines(voice, voice.definitions.statuses[effect.status], on_area=on_area):
                lines.append(" ".join([f"“{voice.name('statuses', effect.status)}”:", *rules]))
    return list(dict.fromkeys(lines))


def item_effect(definitions: Definitions, item: Item, unseen: frozenset[str] = frozenset()) -> str:
    voice, use = Voice(definitions, unseen=unseen), use_of(item)
    lines = [] if use is None else [ability_text(voice, use)]
    lines += feature_lines(voice._replace(subject="its carrier" if item.carried else "a hero"), item)
    return " ".join(lines) or ("It has to be carried." if item.carried else "A keepsake.")


def task_method(kind: str) -> str:
    """How a task of this kind is advanced, as an order."""
    return _TASK_METHODS[kind]


def task_needs(voice: Voice, task: Task) -> str:
    """What must be true before the task can be advanced. Empty if nothing."""
    voice = voice._replace(subject=voice.name("areas", task.area))
    clauses = [condition_text(voice, Condition(flag=task.when))] if task.when else []
    return listed(clauses + ([] if task.if_ is None else [condition_text(voice, task.if_)]))


def improvement_effect(definitions: Definitions, improvement: Improvement) -> str:
    gains = {"health": improvement.health, "range": improvement.range, "damage": improvement.damage}
    parts = [
        *(f"+{amount:g} {what}" for what, amount in gains.items() if amount),
        *improvement.traits,
        *improvement.tags,
    ]
    lines = [sentence(listed(parts))] if parts else []
    return " ".join(lines + feature_lines(Voice(definitions, "the hero"), improvement)) or "No change."


def terrain_text(voice: Voice, terrain: Terrain) -> str:
    lines = [f"Entering takes {terrain.cost} steps."] if terrain.cost > 1 else []
    if terrain.needs:
        lines.append(
            f"Only for those with the trait {listed([f'“{trait}”' for trait in terrain.needs], 'or')}."
        )
    if terrain.room is not None:
        lines.append(f"Room for {terrain.room}.")
    return " ".join(lines + feature_lines(voice, terrain, on_area=True))


def feature_lines(
    voice: Voice, feature: Feature, *, on_area: bool = False, abilities: bool = True
) -> list[str]:
    """A sentence for each rule of a feature that players are told of."""
    inhabitant = voice._replace(subject="the area", default="each figure here") if on_area else voice
    lines = [sentence(modifier_text(inhabitant, modifier)) for modifier in modifiers_of(feature)]
    for event in feature.events:
        if event.announced and (text := event_text(voice, event, on_area=on_area)):
            lines.append(text)
    for rule in feature.head_starts:
        where = "a duel" if rule.duel is None else DUELS[rule.duel].in_sentence
        lines.append(f"Head start in {where}: {head_start_text(voice, rule)}.")
    for name in feature.abilities if abilities else ():
        lines.append(
            f"{voice.name('abilities', name)}: {ability_text(voice, voice.definitions.abilities[name])}"
        )
    return lines


def event_text(voice: Voice, event: ScriptedEvent, *, on_area: bool = False) -> str:
    """Empty for an event of which players would notice nothing."""
    is_timed = event.on in ("round", "round-end", "expires")
    owned = isinstance(event, OwnEvent)
    who = voice.subject if owned and not on_area else ""
    if isinstance(event, OwnEvent) and event.who is not None:
        watched = event.who
        if event.on == "defeated" and not isinstance(watched, str) and watched.downed:
            # The selector finds the hero after the fall, but "a downed hero falls" reads as a second fall.
            watched = replace(watched, downed=False, figures=watched.figures or "heroes")
        who = target_text(voice, watched, "a")
    is_about_hero = not who and (bool(event.hero) or event.on.startswith(("hero", "cache")))
    actor = "the hero" if is_about_hero else "it" if who or event.creature else "that figure"
    inner = voice._replace(subject="the area" if on_area and is_timed else actor, target="its target")
    if is_timed and owned and voice.subject in ("its carrier", "the hero"):
        # No cause names the owner first, so "it" would read as the item or the round.
        inner = inner._replace(subject=voice.subject)
        actor = voice.subject
    if on_area and is_timed:
        inner = inner._replace(default="whoever is in the area")
    elif isinstance(event, OwnEvent) and event.who is not None:
        inner = inner._replace(target="that figure", default="that figure")
    elif event.on in ("attacks", "hits"):
        inner = inner._replace(default="its target")
    else:
        inner = inner._replace(default=actor if owned or not is_timed else "every hero")
    effects = effects_text(inner, effects_of(event)) or ("offers a choice" if event.choices else "")
    clauses = [condition_text(inner, Condition(flag=event.when))] if event.when else []
    clauses += [condition_text(inner, Condition(flag=(flag,)), True) for flag in event.unless]
    clauses += [] if event.if_ is None else [condition_text(inner, event.if_)]
    condition = f", if {listed(clauses)}" if clauses else ""
    times = f" ({'once' if event.uses == 1 else f'{event.uses} times'})" if event.uses else ""
    return sentence(f"when {cause_text(voice, event, who)}{condition}: {effects}{times}") if effects else ""


def cause_text(voice: Voice, event: ScriptedEvent, who: str = "") -> str:
    """The cause of an event as a clause, such as "a creature enters the mill". `who` names its owner."""
    heroes, areas = voice.names("heroes", event.hero, "or"), voice.names("areas", event.area, "or")
    creatures = voice.names("creatures", event.creature, "or")
    where, by = f" in {areas}" if areas else "", f" by {heroes}" if heroes else ""
    match event.on:
        case "round" | "round-end":
            every = f"one round in {event.every}" if event.every and event.every > 1 else "a round"
            which = every if event.round is None or event.every else f"round {event.round}"
            since = f", from round {event.round}" if event.round and event.every else ""
            return f"{which} {'begins' if event.on == 'round' else 'ends'}{since}"
        case "expires":
            return "this runs out"
        case "revealed":
            return f"{areas or 'an area'} comes into sight"
        case "counted":
            return f"{voice.names('counters', event.counter, 'or') or 'a counter'} changes"
        case "task-done":
            tasks = listed([f'"{voice.name("tasks", name)}"' for name in event.task], "or")
            return f"{tasks or 'a task'} is done{by}{where}"
        case "duel-won" | "duel-lost":
            scenario = voice.definitions
            opponents = [
                opponent_name(scenario, name) for name in event.encounter if isinstance(scenario, Scenario)
            ]
            duel = f"the duel with {listed(opponents, 'or')}" if opponents else "a duel"
            return f"{duel} is {event.on.removeprefix('duel-')}{by}{where}"
        case "flag-set":
            return f"{flags_text(event.flag, 'or') or 'any turn of the story'} comes about{where}"
    anyone = (
        "a hero"
        if event.on.startswith(("hero", "cache"))
        else "a creature"
        if event.on.startswith("creature")
        else "anyone"
    )
    clause = f"{who or creatures or heroes or anyone} {_CAUSES[event.on]}"
    if event.on in ("uses", "takes"):
        things = [voice.names("abilities", event.ability, "or"), voice.names("items", event.item, "or")]
        return f"{clause} {listed([thing for thing in things if thing], 'or') or 'something'}{where}"
    if event.on.endswith(("enters", "leaves")):
        return f"{clause} {areas or ('' if isinstance(event, OwnEvent) and not who else 'any area')}".strip()
    return f"{clause}{by if creatures or event.on == 'creature-defeated' else ''}{where}"


def flags_text(flags: tuple[str, ...], joiner: str) -> str:
    return listed([f'"{flag.replace("-", " ")}"' for flag in flags], joiner)


def mind_lines(voice: Voice, mind: Mind) -> list[str]:
    return [rule_text(voice, rule) for rule in mind.rules]


def rule_text(voice: Voice, rule: MindRule) -> str:
    whom = f"the {rule.pick} enemy" if rule.to is None else target_text(voice, rule.to, "the " + rule.pick)
    match rule.do:
        case "attack":
            text = f"attack {whom} in range"
        case "approach":
            text = f"approach {whom}"
        case "flee":
            text = f"flee from {'enemies' if rule.to is None else target_text(voice, rule.to)}"
        case "patrol":
            text = "walk its route"
        case "use":
            text = f"use {voice.name('abilities', rule.ability or '')}"
            if rule.to is not None or rule.pick != "nearest":
                text += f" on {f'the {rule.pick} target' if rule.to is None else whom}"
        case "wait":
            text = "wait"
        case _:
            assert_never(rule.do)
    if rule.through is not None:
        text += f", keeping to {target_text(voice, rule.through, '', wants_areas=True)}"
    if then := effects_text(voice._replace(default="the target" if rule.do != "wait" else "it"), rule.then):
        text += f", which {then}"
    return sentence(text if rule.if_ is None else f"if {condition_text(voice, rule.if_)}, {text}")
