"""The camp as a game."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, Self

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import Rng
from campaign.story.camp.present import options
from campaign.story.camp.present.view import CampView, camp_view, describe
from campaign.story.camp.rules import after, legal_plays
from campaign.story.camp.state import STAGES, CampAction, CampState
from campaign.story.config import AdventureConfig
from campaign.story.menu_game import MenuGame
from campaign.story.party.state import restore_party_state

_OUTCOMES: Final = {
    "march": Outcome((0,), "march", "The party breaks camp."),
    "retry": Outcome((0,), "retry", "The party goes back to try again."),
    "give-up": Outcome((), "give-up", "The party turns for home."),
}


class CampGame(MenuGame[CampState, CampAction]):
    """The outcome's `ending` is the play that broke camp."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        return "camp"

    def _legal_plays(self) -> list[CampAction]:
        return legal_plays(self.state)

    def _after(self, play: CampAction) -> CampState:
        return after(self.state, play)

    def _outcome_of(self, play: CampAction) -> Outcome | None:
        return _OUTCOMES.get(play.verb)

    def _report(self, before: CampState, play: CampAction) -> Event | None:
        return options.report(before, play, self.state)

    def concede(self, seat: int) -> None:
        if self.state.won or self.outcome:
            raise Refused("there is nothing to give up at camp")
        self._play(CampAction("give-up"))

    def sample(self, seat: int, rng: Rng) -> Self:
        return self.copy()

    def view(self, seat: int) -> CampView:
        return camp_view(self.state)

    def to_data(self) -> Data:
        camp = self.state
        return {
            "chapter": camp.chapter_id,
            "won": camp.won,
            "stage": camp.stage,
            "duel": camp.duel,
            "held": camp.held,
            "answered": camp.answered,
            "left_by": self.outcome.ending if self.outcome else "",
            "party": camp.party_state.to_data(),
        }

    def prompt(self) -> str:
        return options.prompt(self.state)

    def topic(self) -> str:
        lost = self.state.stage == "rest" and not self.state.won
        return "Losing a chapter" if lost else options.TOPICS[self.state.stage]

    def option(self, action: int) -> Option:
        return options.option(self.state, self.plays[action])

    def unavailable(self) -> list[Unavailable]:
        return options.unavailable(self.state)

    def describe(self, view: CampView) -> list[str]:
        return describe(view)


def restore_camp(config: AdventureConfig, saved: Reader, seed: int = 0) -> CampGame:
    if (campaign := config.campaign) is None:
        raise Inconsistent(saved.path, "cannot be in a lone scenario")
    party_state = restore_party_state(saved["party"], config)
    state = CampState(
        config, campaign, party_state, saved["chapter"].word(campaign.chapters), saved["won"].flag()
    )
    stage = saved["stage"].word(STAGES)
    editing = stage in ("loadout", "swap", "thin")
    duel = saved["duel"].word(party_state.collections if editing else ("",))
    answered = saved["answered"].number(high=len(state.chapter.choices) if state.won else 0)
    state = replace(state, stage=stage, duel=duel, answered=answered, seed=seed)
    camp = CampGame(replace(state, held=saved["held"].word(_holdable(state))))
    has_cards = stage != "signatures" or party_state.signature_cards
    saved["stage"].require(camp.plays and has_cards, "leaves nothing to decide")
    departures = {"": None, "give-up": _OUTCOMES["give-up"]} if not state.won else {"": None}
    departures |= {play.verb: _OUTCOMES[play.verb] for play in camp.plays if play.verb in _OUTCOMES}
    camp.outcome = saved["left_by"].lookup(departures)
    return camp


def _holdable(state: CampState) -> list[str]:
    if state.stage == "swap":
        return list(state.collection.spare(state.card_pool))
    return state.rewards() if state.stage == "hero" else [""]
