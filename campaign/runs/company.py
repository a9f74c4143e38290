"""The party's menus, for the screens and `--plain`: each entry leads to a line for `Run.command`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Final

from campaign.board.game import MapGame
from campaign.board.present.log import name_of
from campaign.board.rules.figures import HeroFigure, area_of
from campaign.board.state import COMPANIONS
from campaign.board.team import orders, requests, turns
from campaign.board.team.roster import COLOURS, COMPUTER, Roster
from campaign.board.team.teamwork import OrderKind
from campaign.core.wording import capitalised, sentence
from campaign.runs.run import Run
from campaign.story.adventure import Adventure
from campaign.story.expedition.mode import Expedition
from campaign.story.party.players import PLAYERS, first_roster, line_of, who_plays

_TIMINGS: Final = {
    "before": "Before the people",
    "between": "Between the first player and the next",
    "after": "After the people",
}
_AIMED_ORDERS: Final[dict[OrderKind, tuple[str, str]]] = {
    "follow": ("Follow a hero", "It keeps within one step."),
    "guard": ("Guard a hero", "It stands with them, and strikes whatever has them in range."),
    "hunt": ("Hunt a creature", "It closes in, and strikes until that one falls."),
    "go": ("Go to an area", "It takes the shortest way, and stays there."),
}
_NEAREST_LISTED: Final = 60


@dataclass(frozen=True, slots=True)
class Entry:
    """It sends `line`, or opens `entries`. With `asks`, a name is typed first, and goes last on the line."""

    label: str
    line: str = ""
    entries: Callable[[], list[Entry]] | None = None
    note: str = ""
    asks: str = ""


def name_players(run: Run) -> None:
    """Where friends or companions are in the party, have them take turns and ask, unless they do already."""
    mode = run.mode
    if not isinstance(mode, Adventure | Expedition) or mode.roster or run.ending:
        return
    if first_roster(mode.config) and set(mode.config.played_by.values()) != {"person"}:
        run.command(PLAYERS)


def party_menu(run: Run) -> Entry | None:
    """None where there is no party, or no person in it."""
    mode = run.mode
    if not isinstance(mode, Adventure | Expedition) or not (
        roster := mode.roster or first_roster(mode.config)
    ):
        return None
    names = {hero: mode.config.hero_name(hero) for hero in mode.config.party}
    entries = [*(_map_entries(mode.map, roster) if mode.map else ()), *_roster_entries(roster, names)]
    note = sentence(who_plays(roster, names, names.__getitem__))
    return Entry("Players and companions", entries=entries.copy, note=note)


def _submenu(label: str, entries: list[Entry], note: str = "") -> Iterator[Entry]:
    if entries:
        yield Entry(label, entries=entries.copy, note=note)


def _map_entries(game: MapGame, roster: Roster) -> Iterator[Entry]:
    work = game.teamwork
    for hero in game.standing():
        if hero.seat != COMPANIONS:
            continue
        if hero.id in requests.duellists(game):
            seats = [Entry(each.name, line_of(":seat", hero.id, each.name)) for each in roster.players]
            back = Entry("The computer", line_of(":seat", hero.id, COMPUTER))
            yield from _submenu(f"Who plays {hero.name}'s seat", [*seats, back])
        note = sentence(f"now: {orders.order_text(game, hero)}")
        yield Entry(f"Give {hero.name} an order", entries=partial(_orders, game, hero), note=note)
    if work and turns.deciding_player(game, work) and turns.companions_are_due(game, work):
        yield Entry("Let the companions act now", line_of(":companions", "now"))


def _orders(game: MapGame, hero: HeroFigure) -> list[Entry]:
    distances = game.routes.distances(hero.area)
    entries = [Entry("Hold here", line_of(":order", hero.id, "hold"), note="It acts, but does not move.")]
    for kind, (label, note) in _AIMED_ORDERS.items():
        near = sorted(orders.targets(game, hero, kind).items(), key=lambda each: distances[area_of(each[1])])
        aims = [
            Entry(
                capitalised(name_of(game, thing)),
                line_of(":order", hero.id, kind, name),
                note="" if kind == "go" else sentence(f"in {name_of(game, area_of(thing))}"),
            )
            for name, thing in near[:_NEAREST_LISTED]
        ]
        entries += _submenu(label, aims, note)
    return [*entries, Entry("Do as you think best", line_of(":order", hero.id, orders.FREE))]


def _roster_entries(roster: Roster, names: dict[str, str]) -> Iterator[Entry]:
    players, owner = roster.players, roster.owner
    spare = [hero for hero in names if (player := owner(hero)) is None or len(player.heroes) > 1]
    if not all(map(owner, names)):
        timings = [Entry(label, line_of(":companions", when)) for when, label in _TIMINGS.items()]
        yield from _submenu("When the companions act", timings, f"Now: {roster.timing} the people.")
    renamings = [Entry(each.name, line_of(":name", each.name), asks="What is the name?") for each in players]
    yield from _submenu("Name a player", renamings)
    colourings = [
        Entry(
            each.name,
            entries=[Entry(colour.title(), line_of(":colour", each.name, colour)) for colour in COLOURS].copy,
            note=f"Now: {each.colour}.",
        )
        for each in players
    ]
    yield from _submenu("Change a player's colour", colourings)
    joinings = [Entry(f"As {names[hero]}", line_of(":join", hero), asks="Who joins?") for hero in spare]
    yield from _submenu("A friend joins", joinings)
    leavings = [Entry(each.name, line_of(":leave", each.name)) for each in players if len(players) > 1]
    yield from _submenu("A friend leaves", leavings, "The computer takes their heroes.")
    swaps = [
        Entry(f"{capitalised(names[one])} and {names[other]}", line_of(":swap", one, other))
        for one, other in combinations(names, 2)
        if owner(one) != owner(other)
    ]
    yield from _submenu("Swap heroes", swaps)
    handings = []
    for hero, name in names.items():
        takers = {each.name: each.name for each in players if each != owner(hero)}
        if owner(hero) and (hero in spare or len(players) > 1):
            takers[COMPUTER] = "the computer"
        handings += [
            Entry(f"{capitalised(name)} to {label}", line_of(":give", hero, taker))
            for taker, label in takers.items()
        ]
    yield from _submenu("Hand a hero over", handings)
