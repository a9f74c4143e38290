"""A campaign or a lone scenario being played: it hands the decision between map, duel and camp."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from campaign.board.game import MapGame, restore_map, start_map
from campaign.board.rules.encounters import seat_ally
from campaign.board.team import turns
from campaign.board.team.roster import Player, Roster, restore_roster
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.options import Refused
from campaign.core.problems import no_such
from campaign.core.reader import Reader
from campaign.core.rng import stream
from campaign.core.wording import capitalised, sentence
from campaign.story.bundle import Bundle
from campaign.story.camp.game import CampGame, restore_camp
from campaign.story.camp.rules import opened
from campaign.story.camp.state import CampState
from campaign.story.chapters.debrief import debrief
from campaign.story.chapters.duel_report import duel_report
from campaign.story.chapters.encounter_duel import (
    EncounterMatch,
    ally_offer,
    duel_players,
    restore_encounter,
    start_encounter,
    with_players,
)
from campaign.story.chapters.map_results import after_map, with_cards_won
from campaign.story.chapters.map_setup import map_setup, scenario_for_party
from campaign.story.chapters.presets import with_own_counters
from campaign.story.chapters.routes import earned_before
from campaign.story.chapters.skipped import skipped_note
from campaign.story.config import AdventureConfig
from campaign.story.ending import chapter_ending, story_ending
from campaign.story.facts import RunFacts
from campaign.story.match import Match, Seat
from campaign.story.mode import AllyOffer, Ending, Mode, RunProgress
from campaign.story.party import players
from campaign.story.party.state import PartyState, restore_party_state
from campaign.story.setup import AdventureSetup, opening_chapter

_PARTY = Seat("The party")


@dataclass(frozen=True, slots=True)
class MapMatch(Match):
    """One try at a chapter. `party_state` stays as the chapter began, so a retry starts from the same one."""

    game: MapGame
    chapter: str
    party_state: PartyState


class Adventure(Mode):
    setup_type = AdventureSetup

    @classmethod
    def start(cls, bundle: Bundle, setup: AdventureSetup, seed: int) -> Self:
        """Raises ValueError, with the setup's problem, if it does not fit."""
        if problem := setup.problem(bundle):
            raise ValueError(problem)
        config, chapter = AdventureConfig(bundle, setup), opening_chapter(bundle, setup)
        return cls.at_chapter(config, earned_before(config, chapter, seed), chapter, seed, 1)

    @classmethod
    def at_chapter(
        cls, config: AdventureConfig, party_state: PartyState, chapter: str, seed: int, number: int
    ) -> Self:
        """With this party, at the start of the run's chapter of this number."""
        adventure = cls(config, seed, _start_chapter(config, party_state, chapter, seed, number), number)
        adventure.move_on()
        return adventure

    @classmethod
    def restore(cls, bundle: Bundle, setup: AdventureSetup, saved: Reader, seed: int) -> Self:
        # A saved state holds its own copy of the setup, and must agree with that one.
        config = AdventureConfig(bundle, cls.restore_setup(bundle, saved["setup"]))
        if "roster" in saved:
            config.seat(restore_roster(saved["roster"], config.party))
        place = (
            _restore_camp(config, saved["camp"], seed)
            if "camp" in saved
            else _restore_chapter(config, saved, seed)
        )
        adventure = cls(config, seed, place, saved["chapters_begun"].number(low=1))
        if isinstance(place, MapMatch) and (pending := place.game.duel) and not place.game.request:
            duel = restore_encounter(config, place.party_state, pending, saved["duel"])
            adventure._duel = with_players(config, place.game, duel)
        else:
            saved.require("duel" not in saved, "holds a duel that the map does not wait for")
        return adventure

    def __init__(
        self, config: AdventureConfig, seed: int, place: MapMatch | CampGame, chapters_begun: int = 1
    ) -> None:
        super().__init__()
        self._config = config
        self._seed = seed
        self._place = place
        # Set while the map waits for a duel.
        self._duel: EncounterMatch | None = None
        self._chapters_begun = chapters_begun

    @property
    def setup(self) -> AdventureSetup:
        return self._config.setup

    @property
    def config(self) -> AdventureConfig:
        return self._config

    @property
    def map(self) -> MapGame | None:
        """None at camp. During a duel it is the map that waits."""
        return self._place.game if isinstance(self._place, MapMatch) else None

    @property
    def roster(self) -> Roster | None:
        return self._config.roster

    @property
    def deciding_player(self) -> Player | None:
        game = self.map
        if game is None or game.teamwork is None or game.outcome:
            return None
        if self._duel:
            return dict(enumerate(duel_players(game))).get(self._duel.game.decider)
        return turns.deciding_player(game, game.teamwork)

    @property
    def is_offstage(self) -> bool:
        return bool(self.roster and self._duel and not self._duel.people)

    def obey(self, line: str) -> None:
        event = players.obey(self._config, self.map, line)
        if self._duel and self.map:
            self._duel = with_players(self._config, self.map, self._duel)
        if (log := self.match.game.log) is not None:
            log.append(event)
        self.move_on()

    @property
    def match(self) -> Match:
        place = self._place
        return self._duel or (Match(place, (_PARTY,)) if isinstance(place, CampGame) else place)

    @property
    def ending(self) -> Ending | None:
        """`move_on` replaces every finished game but the last, so a finished one means the end."""
        place, config = self._place, self._config
        if isinstance(place, MapMatch):
            if place.game.outcome is None:
                return None
            party_state = after_map(config, place.party_state, place.chapter, place.game)
            if not place.game.outcome.winners:
                party_state = party_state.with_step(place.chapter, won=False)
            return chapter_ending(config, party_state, place.chapter, place.game.outcome)
        camp = place.state
        if place.outcome is None:
            return None
        if place.outcome.winners and camp.onward is not None:
            return story_ending(config, camp.party_state, camp.campaign.endings[camp.onward])
        return chapter_ending(config, camp.party_state, camp.chapter_id, place.outcome)

    def progress(self) -> RunProgress:
        place, config = self._place, self._config
        chapter = place.state.title if isinstance(place, CampGame) else config.chapters[place.chapter].title
        party = tuple(config.hero_name(hero) for hero in config.party)
        return RunProgress(config.title, chapter, party, self._chapters_begun)

    def facts(self, bundle: Bundle, setup: AdventureSetup) -> RunFacts:
        place, config, ending = self._place, self._config, self.ending
        facts = super().facts(bundle, setup)
        if isinstance(place, CampGame) and ending and place.outcome and place.outcome.winners:
            facts = replace(facts, cause=sentence(ending.title))
        difficulty = (place.state if isinstance(place, CampGame) else place).party_state.difficulty
        facts = replace(facts, difficulty=config.difficulties[difficulty].name or difficulty)
        if config.campaign and not setup.single_chapter:
            return replace(facts, kind="campaign")
        return replace(facts, kind="scenario", title=facts.place or facts.title, place="")

    def to_data(self) -> Data:
        place = self._place
        data: Data = {"chapters_begun": self._chapters_begun, "setup": self.setup.to_data()}
        if self.roster:
            data["roster"] = self.roster.to_data()
        if isinstance(place, CampGame):
            return data | {"camp": place.to_data()}
        data |= {"chapter": place.chapter, "party": place.party_state.to_data(), "map": place.game.to_data()}
        return data | {"duel": self._duel.to_data()} if self._duel else data

    @property
    def ally_offer(self) -> AllyOffer | None:
        place, duel = self._place, self._duel
        if duel is None or isinstance(place, CampGame):
            return None
        # A run that starts at an encounter has not walked there, so nobody is near by.
        if self._chapters_begun == 1 and place.game.duel and place.game.duel.id == self.setup.encounter:
            return None
        return ally_offer(self._config, place.game, duel)

    def seat_ally(self, hero: str | None) -> None:
        place, offer = self._place, self.ally_offer
        if offer is None or isinstance(place, CampGame) or place.game.duel is None:
            raise Refused("no seat is open now")
        if hero is not None and hero not in offer.choices:
            raise Refused(no_such("ally", hero, [name for name in offer.choices if name]))
        pending = seat_ally(place.game, place.game.duel, hero)
        self._start_duel(place)
        assert self._duel is not None
        self._duel = replace(self._duel, seats_chosen=True)
        assert self._duel.game.log is not None
        name = capitalised(self._config.hero_name(hero or pending.hero))
        text = f"{name} joins the duel." if hero else f"{name} plays alone."
        self._duel.game.log.insert(0, Event("ally-seated", text, {"ally": hero}))
        self.move_on()

    def move_on(self) -> None:
        while self._hand_over():
            pass

    def _hand_over(self) -> bool:
        """Pass the decision to the next game, if this one has none. Says whether it did."""
        place, duel = self._place, self._duel
        if duel and self.setup.lessons:
            duel.teach()
        if isinstance(place, MapMatch) and place.game.outcome and place.game.log is not None:
            place.game.log.append(debrief(self._config, place.party_state, place.chapter, place.game))
        self.collect(self.match)
        if isinstance(place, CampGame):
            return self._break_camp(place)
        if duel and duel.game.outcome:
            if self.is_offstage and place.game.log is not None:
                self._batches.pop()
                place.game.log.append(duel_report(duel))
            self._duel = None
            place.game.settle_duel(duel.is_won, duel.is_clear)
            return True
        if place.game.outcome:
            return self._make_camp(place, place.game.outcome)
        return duel is None and self._start_duel(place)

    def _start_duel(self, place: MapMatch) -> bool:
        game = place.game
        if game.duel is None or game.request:
            return False
        rng = stream(self._seed, "duel", self._chapters_begun, game.tally.duels_won + game.tally.duels_lost)
        party_state = with_cards_won(self._config, place.party_state, game)
        duel = start_encounter(self._config, party_state, game.duel, rng)
        self._duel = with_players(self._config, game, duel)
        return True

    def _make_camp(self, place: MapMatch, outcome: Outcome) -> bool:
        config, won = self._config, bool(outcome.winners)
        if config.campaign is None or not _has_camp(config, place.chapter, won):
            return False
        party_state = after_map(config, place.party_state, place.chapter, place.game)
        made = Event("camp-made", "The party makes camp.", {"chapter": place.chapter, "won": won})
        self._place = CampGame(
            opened(CampState(config, config.campaign, party_state, place.chapter, won, seed=self._seed)),
            [made],
        )
        return True

    def _break_camp(self, camp: CampGame) -> bool:
        chapter = _next_chapter(camp)
        if chapter is None:
            return False
        self._chapters_begun += 1
        self._place = _start_chapter(
            self._config, camp.state.party_state, chapter, self._seed, self._chapters_begun
        )
        return True


def _has_camp(config: AdventureConfig, chapter: str, won: bool) -> bool:
    if config.campaign is None or config.setup.single_chapter:
        return False
    return won or not config.setup.one_life or config.campaign.chapters[chapter].next_if_lost is not None


def _next_chapter(camp: CampGame) -> str | None:
    """None while the camp lasts, and where the run ends with it."""
    if camp.outcome is None or not camp.outcome.winners:
        return None
    chapter = camp.state.chapter_id if camp.outcome.ending == "retry" else camp.state.onward
    return chapter if chapter in camp.state.campaign.chapters else None


def _start_chapter(
    config: AdventureConfig, party_state: PartyState, chapter: str, seed: int, number: int
) -> MapMatch:
    """Each try has its own number, and so its own dice."""
    setup = map_setup(config, party_state)
    if config.setup.presets and chapter == opening_chapter(config.bundle, config.setup):
        setup = with_own_counters(setup, config.setup.presets, config.chapters[chapter], config.counters)
    log = []
    if number == 1:
        setup = replace(setup, encounter=config.setup.encounter)
        if note := skipped_note(config, chapter):
            log.append(Event("chapters-skipped", note, {"chapter": chapter}))
    game = start_map(
        scenario_for_party(config, party_state, chapter, seed), setup, stream(seed, "map", number), log
    )
    if config.roster:
        turns.seat_players(game, config.roster)
        game.find_decider()
    return MapMatch(game, _map_seats(config), chapter, party_state)


def _map_seats(config: AdventureConfig) -> tuple[Seat, ...]:
    return _PARTY, Seat("the companions", config.setup.companion_level)


def _restore_camp(config: AdventureConfig, saved: Reader, seed: int) -> CampGame:
    camp = restore_camp(config, saved, seed)
    saved.require(_has_camp(config, camp.state.chapter_id, camp.state.won), "cannot be in this run")
    saved.require(_next_chapter(camp) is None, "was left, and no chapter began")
    camp.log = []
    return camp


def _restore_chapter(config: AdventureConfig, saved: Reader, seed: int) -> MapMatch:
    chapter, party_state = saved["chapter"].word(config.chapters), restore_party_state(saved["party"], config)
    game = restore_map(scenario_for_party(config, party_state, chapter, seed), saved["map"])
    roster = game.teamwork.roster if game.teamwork else None
    saved["map"].require(roster == config.roster, "has other players than the run")
    if game.outcome:
        saved["map"].require(
            not _has_camp(config, chapter, bool(game.outcome.winners)), "is over, with no camp"
        )
    return MapMatch(game, _map_seats(config), chapter, party_state)
