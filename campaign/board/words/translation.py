"""The short keys of events and items, such as `hurt` and `blast`, as words of the rule language."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Final

from campaign.board.compile import Translation
from campaign.board.spec.features import Ability, Terrain
from campaign.board.spec.goal import Aim
from campaign.board.spec.pieces import Item
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import Bearing, Effects, Group, Reinforcement, ScriptedEvent
from campaign.board.spec.walk import walk
from campaign.board.spec.words import Condition, EffectSpec, Selector
from campaign.board.words import conditions  # noqa: F401 - it enters the words of conditions in their table
from campaign.board.words.effects.figures import Become, Bring
from campaign.board.words.effects.health import AddActions, Brace, Damage, Defeat, Heal, Improve
from campaign.board.words.effects.items import Give
from campaign.board.words.effects.places import SetLink, SetTerrain
from campaign.board.words.effects.story import Each, End, Say, SetFlag, UnsetFlag

# Maps that use only these triggers, and no word, are planned and judged in simpler ways (`Board.is_plain`).
_SHORT_TRIGGERS: Final = (
    "round", "hero-enters", "creature-enters", "creature-defeated", "hero-downed", "cache-searched",
    "task-done", "duel-won", "duel-lost", "flag-set",
)  # fmt: skip


def translate(scenario: Scenario) -> Translation:
    effects, has_words = {}, False
    brought: set[str] = set()
    hunted: set[str] = set()
    scenery = _scenery(scenario)
    for _, part in walk(scenario):
        if isinstance(part, Effects):
            effects[id(part)] = effects_of(part)
        if isinstance(part, Reinforcement | Bring | Become) and part.creature is not None:
            brought.add(part.creature)
        wanted = (
            part.defeat if isinstance(part, Aim) else part.defeated if isinstance(part, Condition) else ()
        )
        hunted.update(() if wanted == "all" else wanted)
        has_words = has_words or (id(part) not in scenery and _is_word(part))
    uses = {name: use for name, item in scenario.items.items() if (use := use_of(item)) is not None}
    return Translation(effects, uses, frozenset(brought), frozenset(hunted), has_words)


def _scenery(scenario: Scenario) -> set[int]:
    """The `id` of each word that only changes how some areas look."""
    bare = Terrain()
    for each in scenario.terrains.values():
        if replace(each, name="", text="", look=None, colour=None, texture=None) != bare:
            return set()
    return {
        id(part)
        for event in scenario.events
        for effect in event.effects
        if isinstance(effect, SetTerrain) and isinstance(effect.to, Selector)
        if effect.to == Selector(area=effect.to.area)
        for part in (effect, effect.to)
    }


def _is_word(part: object) -> bool:
    if isinstance(part, ScriptedEvent):
        return part.on not in _SHORT_TRIGGERS
    if isinstance(part, Bearing) and (part.mind or part.side):
        return True
    return isinstance(part, EffectSpec | Condition | Selector)


def effects_of(table: Effects) -> tuple[EffectSpec, ...]:
    """In the order of the keys. A hero gains, heals and is hurt before the next hero does."""
    effects: list[EffectSpec] = []
    if table.say:
        effects.append(Say(do="say", text_=table.say, title=table.title))
    if table.lesson:
        effects.append(Say(do="say", text_=table.lesson, title=table.title, style="lesson"))
    effects += [SetLink(do="open", from_=link.from_, to=link.to) for link in table.open]
    effects += [SetLink(do="shut", from_=link.from_, to=link.to) for link in table.shut]
    if table.clear:
        effects.append(Defeat(do="defeat", to=Selector(area=table.clear)))
    for group in table.bring:
        keys = {field.name: getattr(group, field.name) for field in fields(Group)}
        effects.append(
            Bring(do="bring", to="here" if group.area is None else Selector(area=(group.area,)), **keys)
        )
    if table.give:
        effects.append(Give(do="give", to="hero", item=table.give))
    for_hero: list[EffectSpec] = [Improve(do="improve", improvement=table.improve)] if table.improve else []
    if table.heal:
        for_hero.append(Heal(do="heal", amount=table.heal))
    if table.hurt:
        for_hero.append(Damage(do="damage", amount=table.hurt))
    if for_hero:
        effects.append(Each(do="each", to="hero", effects=tuple(for_hero)))
    effects += table.effects
    if table.unset:
        effects.append(UnsetFlag(do="unset-flag", flag=table.unset))
    if table.set:
        effects.append(SetFlag(do="set-flag", flag=table.set))
    if table.end:
        effects.append(End(do="end", result=table.end))
    return tuple(effects)


def use_of(item: Item) -> Ability | None:
    """What using an item does. None for one that cannot be used."""
    effects: list[EffectSpec] = []
    aim = item.aim
    user = item.damage or aim is not None
    if item.actions:
        effects.append(AddActions(do="add-actions", to="self" if user else None, amount=item.actions))
    if item.heal:
        effects.append(Heal(do="heal", to="self" if user else None, amount=item.heal))
    if item.brace:
        effects.append(Brace(do="brace", to=Selector(figures="heroes", within=0)))
    if item.damage:
        aim = aim or Selector(figures="enemies", within=item.range, only=Condition(vulnerable=True))
        blast = Selector(figures="enemies", within=0, of="target") if item.blast else None
        effects.append(Damage(do="damage", to=blast, amount=item.damage))
    effects += item.effects
    if not effects:
        return None
    return Ability(name=item.name, actions=0 if item.actions else 1, aim=aim, effects=tuple(effects))
