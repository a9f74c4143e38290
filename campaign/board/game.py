"""The map game behind the protocol that all games share."""

from __future__ import annotations

from typing import Self

from campaign.board.board import Board
from campaign.board.figures import HeroFigure
from campaign.board.present import log as log_lines
from campaign.board.present import options, refusals
from campaign.board.present.speech import describe
from campaign.board.present.view import view
from campaign.board.rules import encounters, enemy_phase, events, hero_phase, rounds
from campaign.board.rules.actions import Play, Verb, decode, encode, play_of
from campaign.board.rules.changes import finish
from campaign.board.rules.dead_ends import dead_end
from campaign.board.snapshot import snapshot
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.board.state import COMPANIONS, PEOPLE, Challenge, MapState, PendingDuel
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.rng import Rng

__all__ = ["MapGame", "PendingDuel", "start_map"]


class MapGame(MapState):
    """While `duel` is set the map offers no actions, and waits for `settle_duel`."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        return "map"

    @property
    def seat_count(self) -> int:
        return 2

    def actions(self) -> list[int]:
        if self.legal is None:
            self.legal = self._find_actions()
        return self.legal

    def _find_actions(self) -> list[int]:
        if self.outcome or self.duel:
            return []
        if self.question:
            return [encode(Verb.CHOOSE, 0, choice) for choice in events.open_choices(self, self.question)]
        return hero_phase.hero_actions(self) if self.phase == "hero" else enemy_phase.enemy_actions(self)

    def apply(self, action: int) -> None:
        is_watched = self._watches_goal()
        verb, hero, target, place = decode(action)
        if self.question:
            events.answer(self, self.question, target)
        elif verb is Verb.END:
            rounds.end_turn(self)
        elif self.phase == "hero":
            hero_phase.perform(self, action)
        elif verb is Verb.STEP:
            enemy_phase.step(self, self.creatures[place], target)
        elif verb is Verb.DEFEND:
            enemy_phase.defend(self, self.creatures[place], self.heroes[hero])
        else:
            self.haste = "steps" if verb is Verb.SAFEST else "all"
        rounds.run_to_decision(self)
        if is_watched:
            self.report_dead_end()

    def settle_duel(self, won: bool) -> None:
        if self.duel is None:
            raise Refused("no duel is being played")
        is_watched = self._watches_goal()
        encounters.settle(self, self.duel, won)
        rounds.run_to_decision(self)
        if is_watched:
            self.report_dead_end()

    def _watches_goal(self) -> bool:
        """A dead end is reported once, and never looked for in a playout."""
        return self.log is not None and not dead_end(self)

    def report_dead_end(self) -> None:
        if self.log is not None and (reason := dead_end(self)):
            log_lines.goal_impossible(self, reason)

    def concede(self, seat: int) -> None:
        if self.outcome:
            raise Refused("the game is over")
        finish(self, False, "conceded", "The party gives up.")
        rounds.run_to_decision(self)

    def cards_won(self) -> list[tuple[str, str]]:
        """The duel and the id of each card that the encounters have paid."""
        won = (self.board.encounters[name] for name in self.won)
        return [(encounter.duel, card) for encounter in won if encounter.win for card in encounter.win.cards]

    def sample(self, seat: int, rng: Rng) -> Self:
        world = self.copy()
        world.rng = rng.split()
        return world

    def view(self, seat: int) -> Data:
        return view(self)

    def describe(self, view: Data) -> list[str]:
        return describe(self.board, view)

    def to_data(self) -> Data:
        return snapshot(self)

    def prompt(self) -> str:
        return options.prompt(self)

    def topic(self) -> str:
        return options.topic(self)

    def play(self, action: int) -> Play:
        return play_of(self, action)

    def option_id(self, action: int) -> str:
        return play_of(self, action).id

    def option(self, action: int) -> Option:
        return options.option(self, action)

    def unavailable(self) -> list[Unavailable]:
        return refusals.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return refusals.refusal(self, option_id)


def start_map(scenario: Scenario, setup: MapSetup, rng: Rng, log: list[Event] | None = None) -> MapGame:
    """The first decision of a scenario that has heroes, and no problems but warnings."""
    game = _opening(scenario, setup, rng, log)
    if setup.encounter:
        if (area := game.board.encounters[setup.encounter].area) is not None:
            for hero in game.heroes:
                hero.area = game.board.numbers[area]
        game.challenge = Challenge(setup.encounter, 0)
    rounds.run_to_decision(game)
    game.report_dead_end()
    return game


def _opening(scenario: Scenario, setup: MapSetup, rng: Rng, log: list[Event] | None = None) -> MapGame:
    """The heroes and the first round's spawns in place, before any event."""
    game = MapGame(Board(scenario), rng, log)
    game.lessons, game.safest_ties = setup.lessons, setup.safest_ties
    game.flags = frozenset(setup.flags)
    game.pack = (*setup.pack, *(item for hero in scenario.heroes.values() for item in hero.items))
    for number, (name, spec) in enumerate(scenario.heroes.items()):
        area = scenario.start[number % len(scenario.start)] if spec.area is None else spec.area
        seat = COMPANIONS if name in setup.companions else PEOPLE
        hero = HeroFigure(name, number, spec, seat, game.board.numbers[area])
        for owner, improvement in dict.fromkeys(setup.improvements):
            if owner == name:
                hero.improve(improvement, scenario.improvements[improvement])
        game.heroes.append(hero)
    if scenario.intro:
        log_lines.text(game, "story", "", scenario.intro)
    rounds.start_round(game)
    return game
