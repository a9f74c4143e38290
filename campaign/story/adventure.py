"""A campaign or a lone scenario being played: it hands the decision between map, duel and camp."""

from __future__ import annotations

from dataclasses import dataclass, replace

from campaign.board.game import MapGame, start_map
from campaign.board.saving import restore_map
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.reader import Reader
from campaign.core.rng import stream
from campaign.story.bundle import Bundle
from campaign.story.camp.game import Camp, restore_camp
from campaign.story.camp.plays import opened
from campaign.story.camp.position import Position
from campaign.story.ledger import Ledger, restore_ledger
from campaign.story.match import Match, Seat
from campaign.story.playthrough import Ending, Playthrough, Whereabouts
from campaign.story.premise import Premise
from campaign.story.routes import earned_before
from campaign.story.seating import Table, restore_table, start_table
from campaign.story.setup import AdventureSetup, opening_chapter, restore_setup, setup_fault
from campaign.story.skipped import skipped_note
from campaign.story.spoils import after_map, with_cards_won
from campaign.story.staging import map_setup, staged
from campaign.story.summary import chapter_ending, story_ending

_PARTY = Seat("The party")


@dataclass(slots=True)
class Attempt:
    """One try at a chapter. Its ledger stays as the chapter began, so a retry starts from the same one."""

    chapter: str
    ledger: Ledger
    game: MapGame
    table: Table | None = None


class Adventure(Playthrough):
    def __init__(self, premise: Premise, seed: int, place: Attempt | Camp, chapters_begun: int) -> None:
        super().__init__()
        self._premise = premise
        self._seed = seed
        self._place = place
        self._chapters_begun = chapters_begun

    @property
    def setup(self) -> AdventureSetup:
        return self._premise.setup

    @property
    def match(self) -> Match:
        place = self._place
        if isinstance(place, Camp):
            return Match(place, (_PARTY,))
        if place.table:
            return place.table.match
        return Match(place.game, (_PARTY, Seat("The companions", self.setup.companion_level)))

    @property
    def ending(self) -> Ending | None:
        """`move_on` leaves a finished game in place only where the run ends with it."""
        place, premise = self._place, self._premise
        if isinstance(place, Attempt):
            if place.game.outcome is None:
                return None
            ledger = after_map(premise, place.ledger, place.chapter, place.game)
            if not place.game.outcome.winners:
                ledger = ledger.with_step(place.chapter, won=False)
            return chapter_ending(premise, ledger, place.chapter, place.game.outcome)
        camp = place.position
        if place.outcome is None:
            return None
        if place.outcome.winners and camp.onward is not None:
            return story_ending(premise, camp.ledger, camp.campaign.endings[camp.onward])
        return chapter_ending(premise, camp.ledger, camp.chapter_id, place.outcome)

    def whereabouts(self) -> Whereabouts:
        place, premise = self._place, self._premise
        if isinstance(place, Camp):
            chapter = f"Camp after {premise.chapters[place.position.chapter_id].title}"
        else:
            chapter = premise.chapters[place.chapter].title
        party = tuple(premise.hero_name(hero) for hero in premise.party)
        return Whereabouts(premise.title, chapter, party, self._chapters_begun)

    def to_data(self) -> Data:
        place = self._place
        data: Data = {"chapters_begun": self._chapters_begun, "setup": self.setup.to_data()}
        if isinstance(place, Camp):
            return data | {"camp": place.to_data()}
        data |= {"chapter": place.chapter, "party": place.ledger.to_data(), "map": place.game.to_data()}
        return data | {"duel": place.table.to_data()} if place.table else data

    def move_on(self) -> None:
        while self._hand_over():
            pass

    def _hand_over(self) -> bool:
        """Pass the decision to the next game, if this one has none. Says whether it did."""
        place = self._place
        if isinstance(place, Attempt) and place.table and self.setup.lessons:
            place.table.teach()
        self.collect(self.match)
        if isinstance(place, Camp):
            return self._break_camp(place)
        if place.table:
            return _settle_duel(place, place.table)
        if place.game.outcome:
            return self._make_camp(place, place.game.outcome)
        return self._start_duel(place)

    def _start_duel(self, attempt: Attempt) -> bool:
        game = attempt.game
        if game.duel is None:
            return False
        rng = stream(self._seed, "duel", self._chapters_begun, game.tally.duels_won + game.tally.duels_lost)
        ledger = with_cards_won(self._premise, attempt.ledger, game)
        attempt.table = start_table(self._premise, ledger, game.duel, rng)
        return True

    def _make_camp(self, attempt: Attempt, outcome: Outcome) -> bool:
        premise, won = self._premise, bool(outcome.winners)
        if premise.campaign is None or not _has_camp(premise, attempt.chapter, won):
            return False
        ledger = after_map(premise, attempt.ledger, attempt.chapter, attempt.game)
        made = Event("camp-made", "The party makes camp.", {"chapter": attempt.chapter, "won": won})
        self._place = Camp(opened(Position(premise, premise.campaign, ledger, attempt.chapter, won)), [made])
        return True

    def _break_camp(self, camp: Camp) -> bool:
        chapter = _next_chapter(camp)
        if chapter is None:
            return False
        self._chapters_begun += 1
        self._place = _attempt(self._premise, camp.position.ledger, chapter, self._seed, self._chapters_begun)
        return True


def _settle_duel(attempt: Attempt, table: Table) -> bool:
    if table.match.game.outcome is None:
        return False
    attempt.table = None
    attempt.game.settle_duel(table.is_won)
    return True


def _has_camp(premise: Premise, chapter: str, won: bool) -> bool:
    if premise.campaign is None or premise.setup.single_chapter:
        return False
    return won or not premise.setup.one_life or premise.campaign.chapters[chapter].next_if_lost is not None


def _next_chapter(camp: Camp) -> str | None:
    """None while the camp lasts, and where the run ends with it."""
    if camp.outcome is None or not camp.outcome.winners:
        return None
    chapter = camp.position.chapter_id if camp.outcome.ending == "retry" else camp.position.onward
    return chapter if chapter in camp.position.campaign.chapters else None


def _attempt(premise: Premise, ledger: Ledger, chapter: str, seed: int, number: int) -> Attempt:
    """Each try has its own number, and so its own dice."""
    setup = map_setup(premise, ledger)
    log = []
    if number == 1:
        setup = replace(setup, encounter=premise.setup.encounter)
        if note := skipped_note(premise, chapter):
            log.append(Event("chapters-skipped", note, {"chapter": chapter}))
    game = start_map(staged(premise, ledger, chapter), setup, stream(seed, "map", number), log)
    return Attempt(chapter, ledger, game)


def start_adventure(bundle: Bundle, setup: AdventureSetup, seed: int) -> Adventure:
    """Raises ValueError, with the words of `setup_fault`, for a setup that does not fit."""
    if fault := setup_fault(bundle, setup):
        raise ValueError(fault)
    premise, chapter = Premise(bundle, setup), opening_chapter(bundle, setup)
    adventure = Adventure(
        premise, seed, _attempt(premise, earned_before(premise, chapter), chapter, seed, 1), 1
    )
    adventure.move_on()
    return adventure


def restore_adventure(bundle: Bundle, saved: Reader, seed: int) -> Adventure:
    """The inverse of `Adventure.to_data`. Raises Inconsistent."""
    premise = Premise(bundle, restore_setup(saved["setup"], bundle))
    place = _restore_camp(premise, saved["camp"]) if "camp" in saved else _restore_attempt(premise, saved)
    return Adventure(premise, seed, place, saved["chapters_begun"].number(low=1))


def _restore_camp(premise: Premise, saved: Reader) -> Camp:
    camp = restore_camp(premise, saved)
    saved.require(_has_camp(premise, camp.position.chapter_id, camp.position.won), "cannot be in this run")
    saved.require(_next_chapter(camp) is None, "was left, and no chapter began")
    camp.log = []
    return camp


def _restore_attempt(premise: Premise, saved: Reader) -> Attempt:
    chapter, ledger = saved["chapter"].word(premise.chapters), restore_ledger(saved["party"], premise)
    game = restore_map(staged(premise, ledger, chapter), saved["map"])
    if game.outcome:
        saved["map"].require(
            not _has_camp(premise, chapter, bool(game.outcome.winners)), "is over, with no camp"
        )
    if game.duel is None:
        saved.require("duel" not in saved, "holds a duel that the map does not wait for")
        return Attempt(chapter, ledger, game)
    return Attempt(chapter, ledger, game, restore_table(premise, ledger, game.duel, saved["duel"]))
