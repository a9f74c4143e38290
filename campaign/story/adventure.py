"""A campaign or a lone scenario being played: it hands the decision between map, duel and camp."""

from __future__ import annotations

from dataclasses import dataclass, replace

from campaign.board.game import MapGame, start_map
from campaign.board.save import restore_map
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.reader import Reader
from campaign.core.rng import stream
from campaign.story.bundle import Bundle
from campaign.story.camp.game import CampGame, restore_camp
from campaign.story.camp.rules import opened
from campaign.story.camp.state import CampState
from campaign.story.chapters.encounter_duel import EncounterDuel, restore_encounter_duel, start_table
from campaign.story.chapters.map_results import after_map, with_cards_won
from campaign.story.chapters.map_setup import map_setup, scenario_for_party
from campaign.story.chapters.routes import earned_before
from campaign.story.chapters.skipped import skipped_note
from campaign.story.config import AdventureConfig
from campaign.story.ending import chapter_ending, story_ending
from campaign.story.match import Match, Seat
from campaign.story.mode import Ending, Mode, RunProgress
from campaign.story.party.state import PartyState, restore_party_state
from campaign.story.setup import AdventureSetup, opening_chapter, restore_setup, setup_problem

_PARTY = Seat("The party")


@dataclass(slots=True)
class Attempt:
    """One try at a chapter.

    Its party state stays as the chapter began, so a retry starts from the same one.
    """

    chapter: str
    party_state: PartyState
    game: MapGame
    encounter_duel: EncounterDuel | None = None


class Adventure(Mode):
    def __init__(
        self, config: AdventureConfig, seed: int, place: Attempt | CampGame, chapters_begun: int
    ) -> None:
        super().__init__()
        self._config = config
        self._seed = seed
        self._place = place
        self._chapters_begun = chapters_begun

    @property
    def setup(self) -> AdventureSetup:
        return self._config.setup

    @property
    def match(self) -> Match:
        place = self._place
        if isinstance(place, CampGame):
            return Match(place, (_PARTY,))
        if place.encounter_duel:
            return place.encounter_duel.match
        return Match(place.game, (_PARTY, Seat("The companions", self.setup.companion_level)))

    @property
    def ending(self) -> Ending | None:
        """`move_on` leaves a finished game in place only where the run ends with it."""
        place, config = self._place, self._config
        if isinstance(place, Attempt):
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
        if isinstance(place, CampGame):
            chapter = f"Camp after {config.chapters[place.state.chapter_id].title}"
        else:
            chapter = config.chapters[place.chapter].title
        party = tuple(config.hero_name(hero) for hero in config.party)
        return RunProgress(config.title, chapter, party, self._chapters_begun)

    def to_data(self) -> Data:
        place = self._place
        data: Data = {"chapters_begun": self._chapters_begun, "setup": self.setup.to_data()}
        if isinstance(place, CampGame):
            return data | {"camp": place.to_data()}
        data |= {"chapter": place.chapter, "party": place.party_state.to_data(), "map": place.game.to_data()}
        return data | {"duel": place.encounter_duel.to_data()} if place.encounter_duel else data

    def move_on(self) -> None:
        while self._hand_over():
            pass

    def _hand_over(self) -> bool:
        """Pass the decision to the next game, if this one has none. Says whether it did."""
        place = self._place
        if isinstance(place, Attempt) and place.encounter_duel and self.setup.lessons:
            place.encounter_duel.teach()
        self.collect(self.match)
        if isinstance(place, CampGame):
            return self._break_camp(place)
        if place.encounter_duel:
            return _settle_duel(place, place.encounter_duel)
        if place.game.outcome:
            return self._make_camp(place, place.game.outcome)
        return self._start_duel(place)

    def _start_duel(self, attempt: Attempt) -> bool:
        game = attempt.game
        if game.duel is None:
            return False
        rng = stream(self._seed, "duel", self._chapters_begun, game.tally.duels_won + game.tally.duels_lost)
        party_state = with_cards_won(self._config, attempt.party_state, game)
        attempt.encounter_duel = start_table(self._config, party_state, game.duel, rng)
        return True

    def _make_camp(self, attempt: Attempt, outcome: Outcome) -> bool:
        config, won = self._config, bool(outcome.winners)
        if config.campaign is None or not _has_camp(config, attempt.chapter, won):
            return False
        party_state = after_map(config, attempt.party_state, attempt.chapter, attempt.game)
        made = Event("camp-made", "The party makes camp.", {"chapter": attempt.chapter, "won": won})
        self._place = CampGame(
            opened(CampState(config, config.campaign, party_state, attempt.chapter, won)), [made]
        )
        return True

    def _break_camp(self, camp: CampGame) -> bool:
        chapter = _next_chapter(camp)
        if chapter is None:
            return False
        self._chapters_begun += 1
        self._place = _attempt(
            self._config, camp.state.party_state, chapter, self._seed, self._chapters_begun
        )
        return True


def _settle_duel(attempt: Attempt, encounter_duel: EncounterDuel) -> bool:
    if encounter_duel.match.game.outcome is None:
        return False
    attempt.encounter_duel = None
    attempt.game.settle_duel(encounter_duel.is_won)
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


def _attempt(
    config: AdventureConfig, party_state: PartyState, chapter: str, seed: int, number: int
) -> Attempt:
    """Each try has its own number, and so its own dice."""
    setup = map_setup(config, party_state)
    log = []
    if number == 1:
        setup = replace(setup, encounter=config.setup.encounter)
        if note := skipped_note(config, chapter):
            log.append(Event("chapters-skipped", note, {"chapter": chapter}))
    game = start_map(
        scenario_for_party(config, party_state, chapter), setup, stream(seed, "map", number), log
    )
    return Attempt(chapter, party_state, game)


def start_adventure(bundle: Bundle, setup: AdventureSetup, seed: int) -> Adventure:
    """Raises ValueError, with the words of `setup_problem`, for a setup that does not fit."""
    if problem := setup_problem(bundle, setup):
        raise ValueError(problem)
    config, chapter = AdventureConfig(bundle, setup), opening_chapter(bundle, setup)
    adventure = Adventure(config, seed, _attempt(config, earned_before(config, chapter), chapter, seed, 1), 1)
    adventure.move_on()
    return adventure


def restore_adventure(bundle: Bundle, saved: Reader, seed: int) -> Adventure:
    """The inverse of `Adventure.to_data`. Raises Inconsistent."""
    config = AdventureConfig(bundle, restore_setup(saved["setup"], bundle))
    place = _restore_camp(config, saved["camp"]) if "camp" in saved else _restore_attempt(config, saved)
    return Adventure(config, seed, place, saved["chapters_begun"].number(low=1))


def _restore_camp(config: AdventureConfig, saved: Reader) -> CampGame:
    camp = restore_camp(config, saved)
    saved.require(_has_camp(config, camp.state.chapter_id, camp.state.won), "cannot be in this run")
    saved.require(_next_chapter(camp) is None, "was left, and no chapter began")
    camp.log = []
    return camp


def _restore_attempt(config: AdventureConfig, saved: Reader) -> Attempt:
    chapter, party_state = saved["chapter"].word(config.chapters), restore_party_state(saved["party"], config)
    game = restore_map(scenario_for_party(config, party_state, chapter), saved["map"])
    if game.outcome:
        saved["map"].require(
            not _has_camp(config, chapter, bool(game.outcome.winners)), "is over, with no camp"
        )
    if game.duel is None:
        saved.require("duel" not in saved, "holds a duel that the map does not wait for")
        return Attempt(chapter, party_state, game)
    return Attempt(
        chapter, party_state, game, restore_encounter_duel(config, party_state, game.duel, saved["duel"])
    )
