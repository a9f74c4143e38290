"""The map game behind the protocol that all games share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Self, cast

from campaign.board import save
from campaign.board.ai.sampling import imagine
from campaign.board.compile import Board
from campaign.board.present import log, options, refusals
from campaign.board.present.geography import geography
from campaign.board.present.speech.position import describe
from campaign.board.present.view import view
from campaign.board.present.view_types import Geography, MapView
from campaign.board.rules import encounters, enemy_phase, events, hero_phase, rounds
from campaign.board.rules.actions import Play, Verb, decode, encode, play_of, thing_of
from campaign.board.rules.changes import arrivals
from campaign.board.rules.changes.party import place_party
from campaign.board.rules.figures import NO_MEMORY, Memory, Status
from campaign.board.rules.goals.dead_ends import dead_end
from campaign.board.rules.goals.endings import finish
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.board.state import COMPANIONS, PEOPLE, Challenge, MapState, Sight
from campaign.board.team import requests, turns
from campaign.board.team.teamwork import Request, Teamwork, restore_teamwork
from campaign.board.words.context import NO_ROLES
from campaign.board.words.translation import translate
from campaign.core.data import Data, View
from campaign.core.events import Event
from campaign.core.options import Option, Pick, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng


class MapGame(MapState):
    """While `duel` is set the map offers no actions, and waits for `settle_duel`."""

    __slots__ = ()

    def __reduce__(
        self,
    ) -> tuple[Callable[[Scenario, Data, Sight, int], MapGame], tuple[Scenario, Data, Sight, int]]:
        """Another process compiles its own board, which is less to send than the cached searches."""
        return _unpickled, (self.scenario, self.to_data(), self.sight, self.horizon)

    @property
    def kind(self) -> str:
        return "map"

    @property
    def seat_count(self) -> int:
        return 2

    def copy(self) -> Self:
        return type(self)(self.board, self.rng.copy(), None, self)

    @property
    def request(self) -> Request | None:
        """What the people are asked about a companion, if that is the present decision."""
        is_open = self.teamwork and self.phase == "hero" and self.question is None
        return self.teamwork.request if self.teamwork and is_open else None

    def actions(self) -> list[int]:
        if self.legal is None:
            self.legal = self._find_actions()
        return self.legal

    def _find_actions(self) -> list[int]:
        if self.teamwork and (request := self.request):
            return requests.answers(self.teamwork, request)
        if self.outcome or self.duel or self.halted:
            return []
        if self.question:
            return [encode(Verb.CHOOSE, 0, choice) for choice in events.open_choices(self, self.question)]
        return hero_phase.hero_actions(self) if self.phase == "hero" else enemy_phase.enemy_actions(self)

    def apply(self, action: int) -> None:
        is_watched = self._watches_goal()
        verb, _, target, place = decode(action)
        if self.question:
            events.answer(self, self.question, target)
        elif self.teamwork and self.phase == "hero":
            self._apply_in_team(self.teamwork, action)
        elif verb is Verb.END:
            rounds.end_turn(self)
        elif self.phase == "hero":
            hero_phase.perform(self, action)
        elif verb is Verb.SAFEST or verb is Verb.DEFEND_ALL:
            self.delegated = "steps" if verb is Verb.SAFEST else "all"
        else:
            intent = enemy_phase.intent_of(self, self.creatures[place])
            if verb is Verb.STEP:
                enemy_phase.step(self, intent, target)
            else:
                {Verb.AIM: enemy_phase.use, Verb.DEFEND: enemy_phase.attack}[verb](
                    self, intent, thing_of(self, target)
                )
        self._run_on(is_watched)

    def _apply_in_team(self, work: Teamwork, action: int) -> None:
        """In an imagined world nobody asks or takes turns, so `end` leads to what forecasts need."""
        verb, number, target, _ = decode(action)
        if work.request and verb is Verb.CHOOSE:
            if (allowed := requests.answer(self, work, work.request, target)) is not None:
                hero_phase.perform(self, allowed)
        elif self.sight != "true":
            self.teamwork = work._replace(request=None) if work.request else work
            if verb is Verb.END:
                rounds.end_turn(self)
            else:
                hero_phase.perform(self, action)
        elif verb is Verb.END:
            turns.end_turn(self, work)
        elif self.acting == COMPANIONS and requests.concern(self, action):
            requests.ask(self, work, self.heroes[number].id, self.option_id(action))
        else:
            hero = self.heroes[number]
            hero_phase.perform(self, action)
            turns.note_action(self, work, hero)

    def find_decider(self) -> None:
        """To be called when `acting` or `teamwork` has been changed from outside the rules."""
        self.legal = None
        self.decider = self.acting if self.phase == "hero" and self.question is None else PEOPLE

    def settle_duel(self, won: bool, clearly: bool = False) -> None:
        if self.duel is None:
            raise Refused("no duel is being played")
        is_watched = self._watches_goal()
        encounters.settle(self, self.duel, won, clearly)
        self.teamwork = self.teamwork and self.teamwork._replace(seats=())
        self._run_on(is_watched)

    def _watches_goal(self) -> bool:
        """A dead end is reported once, and never looked for in a playout."""
        return self.log is not None and not dead_end(self)

    def _run_on(self, is_watched: bool) -> None:
        rounds.run_to_decision(self)
        if self.teamwork and self.sight == "true" and self.phase == "hero" and not self.outcome:
            if self.teamwork.round != self.turn:
                turns.begin_round(self, self.teamwork)
            requests.offer_seat(self, self.teamwork)
            self.find_decider()
        if is_watched and (reason := dead_end(self)):
            log.goal_impossible(self, reason)

    def concede(self, seat: int) -> None:
        if self.outcome:
            raise Refused("the game is over")
        self.teamwork = self.teamwork and self.teamwork._replace(request=None)
        finish(self, False, "conceded", "The party gives up.")
        rounds.run_to_decision(self)

    def cards_won(self) -> list[tuple[str, str]]:
        """The duel and the id of each card that the encounters have paid."""
        won = [self.board.encounters[name] for name in self.won if name not in self.paid]
        return [(encounter.duel, card) for encounter in won if encounter.win for card in encounter.win.cards]

    def sample(self, seat: int, rng: Rng) -> Self:
        world = imagine(self, "sampled")
        world.rng = rng.split()
        return world

    def view(self, seat: int) -> MapView:
        return view(self)

    def geography(self) -> Geography:
        return geography(self)

    def describe(self, view: View) -> list[str]:
        return describe(cast(MapView, view), geography(self))

    def to_data(self) -> Data:
        return save.to_data(self) | ({"teamwork": self.teamwork.to_data()} if self.teamwork else {})

    def prompt(self) -> str:
        return requests.prompt(self, self.request) if self.request else options.prompt(self)

    def topic(self) -> str:
        return "Playing together" if self.request else options.topic(self)

    def play(self, action: int) -> Play:
        return play_of(self, action)

    def option_id(self, action: int) -> str:
        return play_of(self, action).id

    def options(self) -> list[Option]:
        still = self.copy()
        return [still._option(action) for action in self.actions()]

    def option(self, action: int) -> Option:
        return self.copy()._option(action)

    def _option(self, action: int) -> Option:
        """For a copy that is never played on, since a note is forecast only when it is read."""
        work = self.teamwork
        if work and self.request:
            return requests.option(self, work, self.request, action)
        option = options.option(self, action)
        if work and action == Verb.END and self.acting == PEOPLE and (name := turns.next_to_act(self, work)):
            label = f"{turns.PASSING}: {name} next"
            return replace(option, label=label, picks=(Pick(label),), remark="", warning="")
        return option

    def unavailable(self) -> list[Unavailable]:
        return [] if self.request else refusals.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return "a companion waits for an answer" if self.request else refusals.refusal(self, option_id)


def start_map(
    scenario: Scenario, setup: MapSetup, rng: Rng, events_log: list[Event] | None = None
) -> MapGame:
    """The first decision of a scenario that has heroes, and no problems but warnings."""
    game = MapGame(Board(scenario, translate(scenario)), rng, events_log)
    game.lessons, game.safest_ties = setup.lessons, setup.safest_ties
    game.flags = frozenset(setup.flags)
    if counters := {name: min(value, scenario.counters[name].at_most) for name, value in setup.counters}:
        game.memory = Memory(counters=counters)
    for name, area in scenario.areas.items():
        if area.items or area.statuses:
            statuses = tuple([Status(status) for status in dict.fromkeys(area.statuses)])
            game.set_memory(game.board.numbers[name], NO_MEMORY._replace(items=area.items, statuses=statuses))
    place_party(game, setup)
    if scenario.intro:
        log.story(game, "story", "", scenario.intro, NO_ROLES)
    rounds.start_round(game)
    if setup.encounter:
        if (place := game.board.encounters[setup.encounter].area) is not None:
            for hero in game.heroes:
                hero.area = game.board.numbers[place]
            arrivals.reveal(game, game.board.numbers[place], None)
        game.challenge = Challenge(setup.encounter, game.heroes[0].id)
    game._run_on(game.log is not None)
    return game


_last_restored: list[Board] = []


def _board_again(scenario: Scenario) -> Board:
    """Undo and the computer's worker restore the same map again and again, so the last board is kept.

    Tables that are equal may differ in their order, and that of `heroes` seats the party.
    """
    for board in _last_restored:
        if board.scenario == scenario and _orders(board.scenario) == _orders(scenario):
            return board
    _last_restored[:] = [Board(scenario, translate(scenario))]
    return _last_restored[0]


def _orders(scenario: Scenario) -> list[list[str]]:
    return [list(value) for value in vars(scenario).values() if isinstance(value, dict)]


def restore_map(scenario: Scenario, saved: Reader) -> MapGame:
    """The inverse of `MapGame.to_data`. Raises Inconsistent."""
    game = MapGame(_board_again(scenario), saved["dice"].rng(), [])
    save.load(game, saved)
    if "teamwork" in saved:
        game.teamwork = restore_teamwork(saved["teamwork"], game.board.heroes, game.board.numbers)
        saved["teamwork"].require(
            requests.can_be_answered(game, game.teamwork), "holds an impossible request"
        )
        game.legal = None
    return game


def _unpickled(scenario: Scenario, data: Data, sight: Sight, horizon: int) -> MapGame:
    game = restore_map(scenario, Reader(data))
    game.log, game.sight, game.horizon = None, sight, horizon
    return game
