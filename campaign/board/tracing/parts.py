"""The parts of a map's script that may or may not come up in play, named as an author finds them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from campaign.board.compile import Board, CompiledEvent
from campaign.board.rules.figures import Figure, HeroFigure
from campaign.board.state import Intent, MapState
from campaign.board.tracing.observer import Observer, Verdict
from campaign.board.words.context import Context


class Part(NamedTuple):
    """`section` and `owner` name the table that holds it, and are empty for the scenario's own events."""

    kind: str
    name: str
    section: str
    owner: str


def event_part(board: Board, event: CompiledEvent) -> Part:
    place = sum(
        (each.section, each.owner) == (event.section, event.owner) for each in board.events[: event.number]
    )
    holder = f" of {event.section}.{event.owner}" if event.section else ""
    return Part("events", f"event {place + 1}{holder} (on {event.spec.on})", event.section, event.owner)


def choice_part(board: Board, event: CompiledEvent, number: int) -> Part:
    part = event_part(board, event)
    return part._replace(kind="choices", name=f"“{event.spec.choices[number].label}” in {part.name}")


def rule_part(board: Board, mind: str, number: int) -> Part:
    name = f"rule {number + 1} of minds.{mind or 'hunter'} ({board.minds[mind].rules[number].do})"
    return Part("rules", name, "minds", mind)


def ability_part(name: str) -> Part:
    return Part("abilities", name, "abilities", name)


def all_parts(board: Board) -> Iterator[Part]:
    for event in board.events:
        yield event_part(board, event)
        yield from (choice_part(board, event, number) for number in range(len(event.spec.choices)))
    for name, mind in board.scenario.minds.items():
        yield from (rule_part(board, name, number) for number in range(len(mind.rules)))
    yield from map(ability_part, board.scenario.abilities)


class Sightings(Observer):
    """The parts that came up on each map, and the areas in which heroes fell."""

    def __init__(self) -> None:
        self.parts: dict[MapState, set[Part]] = {}
        self.falls: dict[MapState, list[str]] = {}

    def event(self, state: MapState, event: CompiledEvent, roles: Context, verdict: Verdict) -> None:
        if verdict == "fired":
            self._note(state, event_part(state.board, event))

    def choice(self, state: MapState, event: CompiledEvent, number: int) -> None:
        self._note(state, choice_part(state.board, event, number))

    def turn(self, state: MapState, intent: Intent) -> None:
        if intent.rule is not None:
            self._note(state, rule_part(state.board, intent.creature.mind, intent.rule))

    def ability(self, state: MapState, user: Figure, name: str) -> None:
        self._note(state, ability_part(name))

    def fall(self, state: MapState, hero: HeroFigure) -> None:
        self.falls.setdefault(state, []).append(state.board.areas[hero.area])

    def _note(self, state: MapState, part: Part) -> None:
        self.parts.setdefault(state, set()).add(part)
