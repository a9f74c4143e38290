"""The camp as a game, so that every front end, saves, undo and hints serve it like any other."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, Self

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Game, Outcome
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import Rng
from campaign.story.camp import menu
from campaign.story.camp.plays import after, legal_plays
from campaign.story.camp.position import STAGES, Play, Position
from campaign.story.camp.view import camp_view, describe
from campaign.story.ledger import restore_ledger
from campaign.story.premise import Premise

_OUTCOMES: Final = {
    "march": Outcome((0,), "march", "The party breaks camp."),
    "retry": Outcome((0,), "retry", "The party goes back to try again."),
    "give-up": Outcome((), "give-up", "The party turns for home."),
}


class Camp(Game):
    """An action is the place of a play among `plays`. The outcome's `ending` is the play that broke camp."""

    __slots__ = ("plays", "position")

    def __init__(self, position: Position, log: list[Event] | None = None) -> None:
        super().__init__(log)
        self.position = position
        self.plays = legal_plays(position)

    @property
    def kind(self) -> str:
        return "camp"

    @property
    def seat_count(self) -> int:
        return 1

    def actions(self) -> list[int]:
        return [] if self.outcome else list(range(len(self.plays)))

    def apply(self, action: int) -> None:
        self._play(self.plays[action])

    def _play(self, play: Play) -> None:
        before, self.position = self.position, after(self.position, play)
        self.plays = legal_plays(self.position)
        self.outcome = _OUTCOMES.get(play.verb)
        if self.log is not None and (event := menu.report(before, play, self.position)):
            self.log.append(event)

    def concede(self, seat: int) -> None:
        if self.position.won or self.outcome:
            raise Refused("there is nothing to give up at camp")
        self._play(Play("give-up"))

    def copy(self) -> Self:
        twin = type(self)(self.position)
        twin.outcome = self.outcome
        return twin

    def sample(self, seat: int, rng: Rng) -> Self:
        return self.copy()

    def view(self, seat: int) -> Data:
        return camp_view(self.position)

    def to_data(self) -> Data:
        camp = self.position
        return {
            "chapter": camp.chapter_id,
            "won": camp.won,
            "stage": camp.stage,
            "duel": camp.duel,
            "held": camp.held,
            "answered": camp.answered,
            "left_by": self.outcome.ending if self.outcome else "",
            "party": camp.ledger.to_data(),
        }

    def prompt(self) -> str:
        return menu.prompt(self.position)

    def topic(self) -> str:
        lost = self.position.stage == "rest" and not self.position.won
        return "Losing a chapter" if lost else menu.TOPICS[self.position.stage]

    def option_id(self, action: int) -> str:
        return self.plays[action].id

    def option(self, action: int) -> Option:
        return menu.option(self.position, self.plays[action])

    def unavailable(self) -> list[Unavailable]:
        return menu.unavailable(self.position)

    def describe(self, view: Data) -> list[str]:
        return describe(view)


def restore_camp(premise: Premise, saved: Reader) -> Camp:
    if (campaign := premise.campaign) is None:
        raise Inconsistent(saved.path, "cannot be in a lone scenario")
    ledger = restore_ledger(saved["party"], premise)
    position = Position(
        premise, campaign, ledger, saved["chapter"].word(campaign.chapters), saved["won"].flag()
    )
    stage = saved["stage"].word(STAGES)
    editing = stage in ("loadout", "swap", "thin")
    duel = saved["duel"].word(ledger.kits if editing else ("",))
    answered = saved["answered"].number(high=len(position.chapter.choices) if position.won else 0)
    position = replace(position, stage=stage, duel=duel, answered=answered)
    camp = Camp(replace(position, held=saved["held"].word(_holdable(position))))
    has_cards = stage != "signatures" or ledger.signature_cards
    saved["stage"].require(camp.plays and has_cards, "leaves nothing to decide")
    departures = {"": None, "give-up": _OUTCOMES["give-up"]} if not position.won else {"": None}
    departures |= {play.verb: _OUTCOMES[play.verb] for play in camp.plays if play.verb in _OUTCOMES}
    camp.outcome = saved["left_by"].lookup(departures)
    return camp


def _holdable(position: Position) -> list[str]:
    if position.stage == "swap":
        return list(position.kit.spare(position.shelf))
    return position.rewards() if position.stage == "hero" else [""]
