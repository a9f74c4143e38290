"""Where an expedition stands between its maps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from campaign.board.spec.health import halves
from campaign.core.rng import Rng, stream
from campaign.story.chapters.map_setup import hero_now
from campaign.story.config import AdventureConfig
from campaign.story.expedition.ladder import burden
from campaign.story.expedition.route import Route, Stop
from campaign.story.party.state import PartyState
from campaign.story.spec.expedition import ExpeditionRules, Scene

Step: TypeAlias = Literal["route", "map", "spoils", "pedlar", "scene"]
STEPS: Final[tuple[Step, ...]] = get_args(Step)

Verb: TypeAlias = Literal["go", "take", "buy", "pass", "leave", "choose", "hero", "replace", "back"]


class TrailAction(NamedTuple):
    verb: Verb
    subject: str = ""

    @property
    def id(self) -> str:
        return f"{self.verb}:{self.subject}" if self.subject else self.verb


class Offer(NamedTuple):
    reward: str
    pool: str


@dataclass(frozen=True, slots=True)
class Trail:
    """`path` has the lane taken at each stage so far. `held` is a picked reward that still needs a place."""

    rules: ExpeditionRules
    config: AdventureConfig
    level: int
    seed: int
    route: Route
    party_state: PartyState
    path: tuple[int, ...] = ()
    step: Step = "route"
    offers: tuple[Offer, ...] = ()
    held: str = ""

    @property
    def visited(self) -> list[Stop]:
        return [stage[lane] for stage, lane in zip(self.route, self.path, strict=False)]

    @property
    def stop(self) -> Stop:
        return self.visited[-1]

    @property
    def lanes_ahead(self) -> tuple[int, ...]:
        return self.stop.onward if self.path else tuple(range(len(self.route[0])))

    @property
    def scene(self) -> Scene:
        return (self.rules.rests if self.stop.kind == "rest" else self.rules.omens)[self.stop.subject]

    @property
    def coin(self) -> int:
        return self.party_state.counters[self.rules.coin]

    def lot(self, purpose: str) -> Rng:
        """The stream of the present stop, so that what one way meets does not depend on the way to it."""
        return stream(self.seed, purpose, len(self.path), self.path[-1])

    def offer(self, reward: str) -> Offer:
        return next(offer for offer in self.offers if offer.reward == reward)

    def price(self, reward: str) -> int:
        percent = 100 + burden(self.rules, self.level).price_percent
        return -(-self.rules.pools[self.offer(reward).pool].price * percent // 100)

    def healing(self, health: float) -> int:
        """In halves, as the level leaves it, to the nearest."""
        return (halves(health) * max(0, 100 - burden(self.rules, self.level).healing_percent) + 50) // 100

    def full_health(self, hero: str) -> int:
        return halves(hero_now(self.config, self.party_state, hero).health)

    def health(self, hero: str) -> int:
        return max(1, self.full_health(hero) - self.party_state.wounds.get(hero, 0))
