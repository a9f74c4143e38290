"""Where a camp stands, and the plays that can be made there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from campaign.board.scenario import Scenario
from campaign.story.campaign import Answer, Campaign, Chapter
from campaign.story.collection import Kit, Shelf
from campaign.story.ledger import Ledger
from campaign.story.premise import Premise
from campaign.story.routes import after_win

Stage: TypeAlias = Literal[
    "reward", "hero", "choice", "rest", "loadout", "swap", "thin", "signatures", "difficulty"
]
STAGES: Final[tuple[Stage, ...]] = get_args(Stage)

Departure: TypeAlias = Literal["march", "retry", "give-up"]

Verb: TypeAlias = (
    Departure
    | Literal[
        "reward",
        "hero",
        "neediest",
        "choose",
        "loadout",
        "deck",
        "take",
        "add",
        "replace",
        "thin",
        "drop",
        "signatures",
        "sign",
        "difficulty",
        "set-difficulty",
        "done",
        "back",
    ]
)


class Play(NamedTuple):
    verb: Verb
    subject: str = ""
    hero: str = ""

    @property
    def id(self) -> str:
        return ":".join(part for part in (self.verb, self.hero, self.subject) if part)


@dataclass(frozen=True, slots=True)
class Position:
    """The camp after `chapter_id`. `duel` is the loadout being edited; `held` the reward or card in hand."""

    premise: Premise
    campaign: Campaign
    ledger: Ledger
    chapter_id: str
    won: bool
    stage: Stage = "rest"
    duel: str = ""
    held: str = ""
    # The number, from 1, of the answer that the player gave to the chapter's question.
    answered: int = 0

    @property
    def chapter(self) -> Chapter:
        return self.campaign.chapters[self.chapter_id]

    @property
    def shelf(self) -> Shelf:
        return self.premise.shelves[self.duel]

    @property
    def kit(self) -> Kit:
        return self.ledger.kits[self.duel]

    @property
    def onward(self) -> str | None:
        """The chapter or ending that the party can march to."""
        return after_win(self.chapter, self.ledger.flags) if self.won else self.chapter.next_if_lost

    @property
    def onward_scenario(self) -> Scenario | None:
        """None where the way on is an ending, or there is none."""
        return None if self.onward is None else self.premise.chapters.get(self.onward)

    @property
    def can_retry(self) -> bool:
        return not self.won and not self.premise.setup.one_life

    def rewards(self) -> list[str]:
        offered = dict.fromkeys(self.chapter.rewards if self.won else ())
        return [reward for reward in offered if reward not in self.ledger.rewards]

    def takers(self, reward: str) -> list[str]:
        """The heroes to whom a reward's improvements would be new."""
        improvements, held = set(self.campaign.rewards[reward].improve), self.ledger.improvements
        return [hero for hero in self.premise.party if not improvements <= set(held.get(hero, ()))]

    def neediest(self) -> str:
        """Of those who could take the reward in hand, the first with the fewest improvements."""
        return min(self.takers(self.held), key=lambda hero: len(self.ledger.improvements.get(hero, ())))

    def answers(self) -> dict[int, Answer]:
        """The answers on offer, by their number in the chapter."""
        numbered = enumerate(self.chapter.choices if self.won else (), start=1)
        return {number: answer for number, answer in numbered if answer.holds(self.ledger.flags)}
