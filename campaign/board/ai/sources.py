"""Every effect that players know of, with what sets it off. Unannounced events and decks are left out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from campaign.board.compile import Board, CompiledEvent
from campaign.board.spec.script import Choice
from campaign.board.spec.words import Condition, EffectSpec
from campaign.board.words.effects.story import Each, OneOf


class Source(NamedTuple):
    """It has one of `event` (perhaps with a `choice`), `encounter`, `ability` and `item`."""

    effect: EffectSpec
    conditions: tuple[Condition, ...] = ()
    event: CompiledEvent | None = None
    choice: Choice | None = None
    encounter: str = ""
    ability: str = ""
    item: str = ""


@lru_cache(maxsize=4)
def known_sources(board: Board) -> dict[str, list[Source]]:
    """By their verbs."""
    found: list[Source] = []
    for event in board.events:
        if event.spec.announced:
            found += [each._replace(event=event) for each in _flat(board.effects(event.spec), ())]
            for choice in event.spec.choices:
                found += [
                    each._replace(event=event, choice=choice) for each in _flat(board.effects(choice), ())
                ]
    for name, encounter in board.encounters.items():
        if encounter.win is not None:
            found += [each._replace(encounter=name) for each in _flat(board.effects(encounter.win), ())]
    for name, ability in board.scenario.abilities.items():
        found += [each._replace(ability=name) for each in _flat(ability.effects, ())]
    for name, use in board.item_uses.items():
        found += [each._replace(item=name) for each in _flat(use.effects, ())]
    by_verb: dict[str, list[Source]] = {}
    for source in found:
        by_verb.setdefault(source.effect.do, []).append(source)
    return by_verb


def _flat(effects: Sequence[EffectSpec], outer: tuple[Condition, ...]) -> list[Source]:
    found: list[Source] = []
    for effect in effects:
        conditions = outer if effect.if_ is None else (*outer, effect.if_)
        if isinstance(effect, Each | OneOf):
            found += _flat(effect.effects, conditions)
        else:
            found.append(Source(effect, conditions))
    return found
