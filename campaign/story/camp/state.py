"""Where a camp stands, and the plays that can be made there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from campaign.board.spec.scenario import Scenario
from campaign.story.camp.offers import offered_rewards, takers
from campaign.story.chapters.routes import after_win
from campaign.story.config import AdventureConfig
from campaign.story.party.collection import CardCollection, CardPool
from campaign.story.party.state import PartyState
from campaign.story.spec.campaign import Answer, Campaign, Chapter

Stage: TypeAlias = Literal[
    "reward", "hero", "choice", "rest", "loadout", "swap", "thin", "signatures", "difficulty"
]
STAGES: Final[tuple[Stage, ...]] = get_args(Stage)

CardVerb: TypeAlias = Literal["take", "replace", "drop", "sign"]
"""The plays whose subject is a card."""
PlainVerb: TypeAlias = (
    Literal["reward", "hero", "neediest", "choose", "march", "retry", "give-up", "done", "back"]
    | Literal["loadout", "deck", "add", "thin", "signatures", "difficulty", "set-difficulty"]
)


class CampAction(NamedTuple):
    verb: CardVerb | PlainVerb
    subject: str = ""
    hero: str = ""

    @property
    def id(self) -> str:
        return ":".join(part for part in (self.verb, self.hero, self.subject) if part)


@dataclass(frozen=True, slots=True)
class CampState:
    """The camp after `chapter_id`.

    `duel` names the loadout being edited. `held` is a picked reward or card that still needs a place.
    """

    config: AdventureConfig
    campaign: Campaign
    party_state: PartyState
    chapter_id: str
    won: bool
    stage: Stage = "rest"
    duel: str = ""
    held: str = ""
    # The number, from 1, of the answer that the player gave to the chapter's question.
    answered: int = 0
    # The run's, which draws the rewards.
    seed: int = 0

    @property
    def title(self) -> str:
        return f"Camp after {self.config.chapters[self.chapter_id].title}"

    @property
    def chapter(self) -> Chapter:
        return self.campaign.chapters[self.chapter_id]

    @property
    def card_pool(self) -> CardPool:
        return self.config.card_pools[self.duel]

    @property
    def collection(self) -> CardCollection:
        return self.party_state.collections[self.duel]

    @property
    def onward(self) -> str | None:
        """The chapter or ending that the party can march to."""
        party = self.party_state
        return after_win(self.chapter, party.flags, party.counters) if self.won else self.chapter.next_if_lost

    @property
    def onward_scenario(self) -> Scenario | None:
        """None where the way on is an ending, or there is none."""
        return None if self.onward is None else self.config.chapters.get(self.onward)

    @property
    def can_retry(self) -> bool:
        return not self.won and not self.config.setup.one_life

    def rewards(self) -> list[str]:
        if not self.won:
            return []
        return offered_rewards(self.config, self.campaign, self.party_state, self.chapter_id, self.seed)

    def takers(self, reward: str) -> list[str]:
        return takers(self.config, self.party_state, self.campaign.rewards[reward])

    def neediest(self) -> str:
        """Of those who could take the reward in hand, the first with the fewest improvements."""
        return self.party_state.least_improved(self.takers(self.held))

    def answers(self) -> dict[int, Answer]:
        """The answers on offer, by their number in the chapter."""
        numbered = enumerate(self.chapter.choices if self.won else (), start=1)
        flags, counters = self.party_state.flags, self.party_state.counters
        return {number: answer for number, answer in numbered if answer.is_offered(flags, counters)}
