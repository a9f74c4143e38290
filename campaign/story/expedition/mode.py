"""An expedition being played: it hands the decision between the trail and one adventure for each map."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, NamedTuple, Self

from campaign.board.game import MapGame
from campaign.board.team.roster import Player, Roster, restore_roster
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.reader import Reader
from campaign.core.wording import counted, listed
from campaign.story.adventure import Adventure
from campaign.story.bundle import Bundle
from campaign.story.chapters.debrief import credit
from campaign.story.chapters.map_results import after_map
from campaign.story.config import AdventureConfig
from campaign.story.expedition.maps.building import build_map
from campaign.story.expedition.maps.composing import plan_map
from campaign.story.expedition.maps.plan import MapPlan, restore_plan
from campaign.story.expedition.route import BATTLES, draw_route, restore_route
from campaign.story.expedition.score import ExpeditionResult, score_of
from campaign.story.expedition.setup import CHAPTER, ExpeditionSetup, as_campaign, rules_of
from campaign.story.expedition.trail.appraisal import leading_style
from campaign.story.expedition.trail.game import TrailGame, restore_trail
from campaign.story.expedition.trail.options import reward_name
from campaign.story.expedition.trail.rules import after_win
from campaign.story.expedition.trail.state import Trail
from campaign.story.facts import RunFacts
from campaign.story.match import Match, Seat
from campaign.story.mode import AllyOffer, Ending, EventBatch, Mode, RunProgress
from campaign.story.party import players
from campaign.story.party.state import fresh_party_state, restore_party_state

_SEATS: Final = (Seat("The party"),)


class _Outing(NamedTuple):
    """The map that the party is on, with its duels."""

    plan: MapPlan
    adventure: Adventure
    game: MapGame


class Expedition(Mode):
    setup_type = ExpeditionSetup
    play_again = "Set out again"

    @classmethod
    def start(cls, bundle: Bundle, setup: ExpeditionSetup, seed: int) -> Self:
        """Raises ValueError, with the setup's problem, if it does not fit."""
        if problem := setup.problem(bundle):
            raise ValueError(problem)
        rules, config = rules_of(bundle), AdventureConfig(as_campaign(bundle, setup.level), setup.for_maps())
        trail = Trail(rules, config, setup.level, seed, draw_route(rules, seed), fresh_party_state(config))
        return cls(bundle, setup, trail)

    @classmethod
    def restore(cls, bundle: Bundle, setup: ExpeditionSetup, saved: Reader, seed: int) -> Self:
        rules, config = rules_of(bundle), AdventureConfig(as_campaign(bundle, setup.level), setup.for_maps())
        if "roster" in saved:
            config.seat(restore_roster(saved["roster"], config.party))
        route, party_state = (
            restore_route(rules, saved["trail"]["stages"]),
            restore_party_state(saved["party"], config),
        )
        trail = restore_trail(Trail(rules, config, setup.level, seed, route, party_state), saved["trail"])
        expedition = cls(bundle, setup, trail)
        if trail.step == "map":
            plan = restore_plan(rules, saved["plan"], has_leader=trail.stop.kind in ("elite", "boss"))
            saved["setup"].require(saved["setup"].value == config.setup.to_data(), "is not that of the run")
            adventure = Adventure.restore(expedition._bundle_for(plan), config.setup, saved, seed)
            assert adventure.map is not None
            expedition._outing = _Outing(plan, adventure, adventure.map)
            saved["map"].require(not expedition._goes_on, "is won, and the party has not gone on")
        return expedition

    def __init__(self, bundle: Bundle, setup: ExpeditionSetup, trail: Trail) -> None:
        super().__init__()
        self._bundle = bundle
        self.setup = setup
        self._trail = TrailGame(trail, [])
        self._outing: _Outing | None = None

    @property
    def trail(self) -> Trail:
        """While the party is on a map, as it stood when the map began."""
        return self._trail.state

    @property
    def plan(self) -> MapPlan | None:
        return self._outing.plan if self._outing else None

    @property
    def config(self) -> AdventureConfig:
        return self._outing.adventure.config if self._outing else self.trail.config

    @property
    def map(self) -> MapGame | None:
        return self._outing.game if self._outing else None

    @property
    def match(self) -> Match:
        return self._outing.adventure.match if self._outing else Match(self._trail, _SEATS)

    @property
    def roster(self) -> Roster | None:
        return self.config.roster

    @property
    def deciding_player(self) -> Player | None:
        return self._outing.adventure.deciding_player if self._outing else None

    @property
    def is_offstage(self) -> bool:
        return self._outing is not None and self._outing.adventure.is_offstage

    @property
    def ally_offer(self) -> AllyOffer | None:
        return self._outing.adventure.ally_offer if self._outing else None

    def seat_ally(self, hero: str | None) -> None:
        if self._outing is None:
            return super().seat_ally(hero)
        self._outing.adventure.seat_ally(hero)
        return self._settle()

    def obey(self, line: str) -> None:
        if self._outing:
            self._outing.adventure.obey(line)
        elif self._trail.log is not None:
            self._trail.log.append(players.obey(self.config, None, line))
        self._settle()

    def move_on(self) -> None:
        if self._outing:
            self._outing.adventure.move_on()
        self._settle()

    def take_event_batches(self) -> list[EventBatch]:
        if self._outing is None:
            return super().take_event_batches()
        batches, self._batches = self._batches, []
        return batches + self._outing.adventure.take_event_batches()

    def _settle(self) -> None:
        if self._outing is None and self._trail.outcome:
            self.collect(self.match)
            self._outing = self._set_out()
        if self._outing and self._goes_on:
            game = self._outing.game
            self._batches += self._outing.adventure.take_event_batches()
            if self.trail.stop.kind == "duel" and not (game.tally.duels_won or game.tally.duels_lost):
                self._batches[-1].events.append(Event("duel-declined", "The duel is left unplayed."))
            if roster := self.roster:
                self.trail.config.seat(roster)
            party_state = after_map(self.config, self.trail.party_state, CHAPTER, game)
            health = {hero.id: hero.health for hero in (*game.heroes, *game.absent)}
            self._trail, self._outing = TrailGame(after_win(self.trail, party_state, health), []), None

    @property
    def _goes_on(self) -> bool:
        return bool(self.map and self.map.outcome and self.map.outcome.winners and self.trail.lanes_ahead)

    def _set_out(self) -> _Outing:
        trail = self.trail
        stage = len(trail.path)
        plan = plan_map(
            trail.rules,
            trail.stop,
            stage,
            trail.level,
            len(trail.config.party),
            trail.seed,
            trail.lot("plan"),
        )
        config = AdventureConfig(self._bundle_for(plan), trail.config.setup)
        if self.roster:
            config.seat(self.roster)
        adventure = Adventure.at_chapter(config, trail.party_state, CHAPTER, trail.seed, stage)
        assert adventure.map is not None
        return _Outing(plan, adventure, adventure.map)

    def _bundle_for(self, plan: MapPlan) -> Bundle:
        trail = self.trail
        return as_campaign(
            self._bundle, trail.level, build_map(trail.rules, trail.stop, plan, len(trail.path), trail.level)
        )

    def _at_end(self, game: MapGame) -> Trail:
        return replace(self.trail, party_state=after_map(self.config, self.trail.party_state, CHAPTER, game))

    @property
    def result(self) -> ExpeditionResult | None:
        """None until the run is over."""
        if (game := self.map) is None or game.outcome is None:
            return None
        trail, won = self._at_end(game), bool(game.outcome.winners)
        return ExpeditionResult(
            won=won,
            score=score_of(trail, trail.visited[: None if won else -1]),
            level=trail.level,
            seed=trail.seed,
            party=tuple(trail.config.party),
            stage=len(trail.path),
            stages=len(trail.route),
            ending=game.outcome.ending,
            rewards=trail.party_state.rewards,
            file=self.setup.file,
        )

    @property
    def ending(self) -> Ending | None:
        if (result := self.result) is None or (game := self.map) is None or game.outcome is None:
            return None
        title = f"{'Victory' if result.won else 'Defeat'}: {game.scenario.title}"
        summary = tuple(_summary(self._at_end(game), result))
        return Ending("won" if result.won else "lost", title, game.outcome.text, summary)

    def progress(self) -> RunProgress:
        trail, game = self.trail, self.map
        where = game.scenario.title if game else "On the trail"
        return RunProgress(
            f"{trail.rules.title}, level {trail.level}",
            f"{where} ({len(trail.path)} of {len(trail.route)})",
            tuple(trail.config.hero_name(hero) for hero in trail.config.party),
        )

    def facts(self, bundle: Bundle, setup: ExpeditionSetup) -> RunFacts:
        result, game = self.result, self.map
        assert result is not None and game is not None, "only a finished run has facts"
        facts = replace(super().facts(bundle, setup), title=self.file_title(), place=game.scenario.title)
        return replace(
            facts, level=result.level, score=result.score, share=result.share_line, file=result.file
        )

    def file_title(self) -> str:
        return self.trail.rules.title

    def to_data(self) -> Data:
        data: Data = {"trail": self._trail.to_data()}
        if self._outing:
            return data | {"plan": self._outing.plan.to_data()} | self._outing.adventure.to_data()
        data["party"] = self.trail.party_state.to_data()
        return data | {"roster": self.roster.to_data()} if self.roster else data


def _summary(trail: Trail, result: ExpeditionResult) -> Iterator[str]:
    config, party_state = trail.config, trail.party_state
    totals, maps = party_state.totals, sum(stop.kind in BATTLES for stop in trail.visited)
    yield f"Score: {result.score}, at level {result.level}."
    yield f"To share: {result.share_line}"
    if result.rewards:
        style = leading_style(trail)
        label = f"The build, which leans to {style}" if style else "The build"
        yield f"{label}: {listed([reward_name(trail, name) for name in result.rewards])}."
    yield (
        f"{counted(maps, 'map')} and {counted(totals.rounds, 'round')} played, "
        f"{counted(totals.defeated, 'creature')} defeated."
    )
    if duels := totals.duels_won + totals.duels_lost:
        yield f"Duels won: {totals.duels_won} of {duels}."
    for hero in config.party:
        if hero in party_state.contributions:
            yield credit(config.credited(hero, config.hero_name(hero)), party_state.contributions[hero])
