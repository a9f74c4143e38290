"""The trail as a game."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, Self

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.story.expedition.route import MAPS, route_data
from campaign.story.expedition.trail import options
from campaign.story.expedition.trail.rules import after, can_hold, legal_plays
from campaign.story.expedition.trail.state import STEPS, Offer, Trail, TrailAction
from campaign.story.expedition.trail.view import TrailView, describe, trail_view
from campaign.story.menu_game import MenuGame

_MARCH: Final = Outcome((0,), "march", "The party sets out.")


class TrailGame(MenuGame[Trail, TrailAction]):
    """It is over when the party comes to a map."""

    __slots__ = ()

    def __init__(self, state: Trail, log: list[Event] | None = None) -> None:
        super().__init__(state, log)
        self.outcome = _outcome_at(state)

    @property
    def kind(self) -> str:
        return "trail"

    def _legal_plays(self) -> list[TrailAction]:
        return legal_plays(self.state)

    def _after(self, play: TrailAction) -> Trail:
        return after(self.state, play)

    def _outcome_of(self, play: TrailAction) -> Outcome | None:
        return _outcome_at(self.state)

    def _report(self, before: Trail, play: TrailAction) -> Event | None:
        return options.report(before, play, self.state)

    def _play(self, play: TrailAction) -> None:
        super()._play(play)
        # An omen, a pedlar's wares and an offer are not known until the party has them before it.
        self.disclosures += play.verb == "go" or (play.verb == "choose" and bool(self.state.offers))

    def concede(self, seat: int) -> None:
        raise Refused("there is nothing to give up between maps")

    def sample(self, seat: int, rng: Rng) -> Self:
        """Under another seed, the maps and offers ahead are others."""
        return type(self)(replace(self.state, seed=rng.below(10**9)))

    def view(self, seat: int) -> TrailView:
        return trail_view(self.state)

    def to_data(self) -> Data:
        trail = self.state
        return {
            "step": trail.step,
            "path": list(trail.path),
            "offers": dict(
                zip(("rewards", "pools"), map(list, zip(*trail.offers, strict=True)), strict=False)
            ),
            "held": trail.held,
            "stages": route_data(trail.route),
        }

    def prompt(self) -> str:
        return options.prompt(self.state)

    def topic(self) -> str:
        return options.TOPICS[self.state.step]

    def option(self, action: int) -> Option:
        return options.option(self.state, self.plays[action])

    def unavailable(self) -> list[Unavailable]:
        return options.unavailable(self.state)

    def describe(self, view: TrailView) -> list[str]:
        return describe(view)


def _outcome_at(trail: Trail) -> Outcome | None:
    return _MARCH if trail.step == "map" else None


def restore_trail(trail: Trail, saved: Reader) -> Trail:
    """`trail` has the saved route and party, and stands at the start."""
    for lane in saved["path"].each(most=len(trail.route)):
        lane.require(lane.number() in trail.lanes_ahead, "is not on the route")
        trail = replace(trail, path=(*trail.path, lane.number()))
    step, kind = saved["step"].word(STEPS), trail.stop.kind if trail.path else ""
    fits = {
        "route": trail.lanes_ahead,
        "map": kind in MAPS,
        "spoils": kind and trail.lanes_ahead,
        "pedlar": kind == "pedlar",
        "scene": kind in ("rest", "omen"),
    }
    saved["step"].require(fits[step], "cannot be at this stop")
    offers: tuple[Offer, ...] = ()
    if step in ("spoils", "pedlar") and "rewards" in saved["offers"]:
        names = [name.word(trail.rules.rewards) for name in saved["offers"]["rewards"].each()]
        pools = saved["offers"]["pools"].each(len(names), len(names))
        offers = tuple(
            Offer(name, pool.word(trail.rules.pools)) for name, pool in zip(names, pools, strict=True)
        )
    trail = replace(trail, step=step, offers=offers)
    return replace(
        trail, held=saved["held"].word(["", *(name for name, _ in offers if can_hold(trail, name))])
    )
