"""What the player settles before an expedition, and the expedition as the campaign's machinery sees it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Final

from campaign.board.spec.goal import Goal
from campaign.board.spec.limits import MOST_HEROES
from campaign.board.spec.scenario import Area, Definitions, Scenario
from campaign.core.fields import FLAG, TEXT, Field, list_of, number, record, text_in
from campaign.core.tactics import LEVELS, Level
from campaign.story.bundle import Bundle
from campaign.story.expedition.ladder import burden, top_level
from campaign.story.mode import RunSetup
from campaign.story.setup import MEMBER, AdventureSetup, Member
from campaign.story.spec.campaign import Campaign, Chapter
from campaign.story.spec.difficulty import Difficulty
from campaign.story.spec.expedition import MOST_LEVELS, ExpeditionRules

CHAPTER: Final = "map"
_NOWHERE: Final = Scenario(
    format=1, title="The trail", start=("trail",), areas={"trail": Area()}, goal=Goal(survive=1)
)


@dataclass(frozen=True, slots=True)
class ExpeditionSetup(RunSetup):
    """An empty `party` leaves it to the content. `file` names an author's file, for the line to share."""

    mode = "expedition"

    party: tuple[Member, ...] = ()
    level: int = 1
    safest_ties: bool = False
    companion_level: Level = "normal"
    file: str = ""

    def problem(self, bundle: Bundle) -> str | None:
        if bundle.expedition is None:
            return "there is no expedition to play"
        if not 1 <= self.level <= (top := top_level(bundle.expedition)):
            return f"there is no level {self.level}; the ladder goes from 1 to {top}"
        return self.for_maps().problem(as_campaign(bundle, self.level))

    def for_maps(self) -> AdventureSetup:
        return AdventureSetup(
            party=self.party,
            one_life=True,
            single_chapter=True,
            safest_ties=self.safest_ties,
            companion_level=self.companion_level,
        )


ExpeditionSetup.codec = record(
    ExpeditionSetup,
    (
        Field("party", list_of(MEMBER, most=MOST_HEROES, into=tuple)),
        Field("level", number(1, MOST_LEVELS)),
        Field("safest_ties", FLAG),
        Field("companion_level", text_in(LEVELS)),
        Field("file", TEXT),
    ),
)


def daily_seed() -> int:
    """The date in UTC as a number, so that all the world has one daily run."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


def rules_of(bundle: Bundle) -> ExpeditionRules:
    assert bundle.expedition is not None, "a setup without a problem has an expedition"
    return bundle.expedition


def as_campaign(bundle: Bundle, level: int = 1, scenario: Scenario = _NOWHERE) -> Bundle:
    """A campaign whose one chapter is this map, and whose one difficulty is this level."""
    rules = rules_of(bundle)
    total = burden(rules, level)
    difficulty = Difficulty(
        name=f"Level {level}",
        hero_health=-total.hero_health,
        extra_rounds=-total.rounds,
        opponent_levels=total.opponent_levels,
    )
    campaign = Campaign(
        format=1,
        title=rules.title,
        party=rules.party,
        heroes=rules.heroes,
        cards=rules.cards,
        rewards=rules.rewards,
        difficulties={"level": difficulty},
        chapters={CHAPTER: Chapter(scenario=CHAPTER)},
        **{each.name: getattr(rules, each.name) for each in fields(Definitions)},
    )
    return Bundle(campaign, {CHAPTER: scenario}, bundle.card_sets)
