"""The ways from chapter to chapter, and what a party has earned along them."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from campaign.core.data import KeyPath
from campaign.story.campaign import Campaign, Chapter, Conditional
from campaign.story.ledger import Ledger, fresh_ledger
from campaign.story.premise import Premise


@dataclass(frozen=True, slots=True)
class Route:
    """One way on from a chapter. `key` is where the chapter names it."""

    chapter: str
    to: str
    key: KeyPath
    condition: Conditional
    won: bool = True


def routes_from(name: str, chapter: Chapter) -> Iterator[Route]:
    if chapter.next is not None:
        yield Route(name, chapter.next, ("next",), Conditional())
    for place, branch in enumerate(chapter.branches):
        yield Route(name, branch.next, ("branches", place, "next"), branch)
    if chapter.next_if_lost is not None:
        yield Route(name, chapter.next_if_lost, ("next_if_lost",), Conditional(), won=False)


def after_win(chapter: Chapter, flags: Collection[str]) -> str | None:
    """The chapter or ending that follows."""
    return next((branch.next for branch in chapter.branches if branch.holds(flags)), chapter.next)


def ways_in(campaign: Campaign) -> dict[str, Route | None]:
    """The last route of a shortest way to all that can be reached, through lost chapters only at need."""
    reached: dict[str, Route | None] = {campaign.first_chapter: None}
    after_wins: deque[Route] = deque()
    after_losses: deque[Route] = deque()
    name = campaign.first_chapter
    while True:
        if name in campaign.chapters:
            for route in routes_from(name, campaign.chapters[name]):
                (after_wins if route.won else after_losses).append(route)
        while name in reached:
            if not (after_wins or after_losses):
                return reached
            route = (after_wins or after_losses).popleft()
            name = route.to
        reached[name] = route


def way_to(campaign: Campaign, chapter: str) -> list[Route]:
    """The shortest way from the first chapter."""
    reached = ways_in(campaign)
    way: list[Route] = []
    while route := reached.get(way[-1].chapter if way else chapter):
        way.append(route)
    return way[::-1]


def earned_before(premise: Premise, chapter: str) -> Ledger:
    """What a party would hold that came here the shortest way, won every duel and took each first reward."""
    ledger = fresh_ledger(premise)
    if premise.campaign is None:
        return ledger
    for route in way_to(premise.campaign, chapter):
        if route.won:
            ledger = _with_duel_winnings(ledger, premise, route.chapter)
            ledger = _with_first_reward(ledger, premise, premise.campaign, route.chapter)
            ledger = replace(ledger, flags=_flags_for(route, premise.campaign, ledger.flags))
        ledger = ledger.with_step(route.chapter, won=route.won)
    return ledger


def _with_duel_winnings(ledger: Ledger, premise: Premise, chapter: str) -> Ledger:
    for encounter in premise.chapters[chapter].encounters:
        if win := encounter.win:
            lasting = [improvement for improvement in win.improve if improvement in premise.improvements]
            ledger = ledger.with_improvements(_least_improved(ledger, premise), lasting)
            ledger = replace(ledger, flags=ledger.flags | set(win.set))
            for card in win.cards:
                ledger = ledger.with_card(premise, encounter.duel, card)
    return ledger


def _with_first_reward(ledger: Ledger, premise: Premise, campaign: Campaign, chapter: str) -> Ledger:
    for name in campaign.chapters[chapter].rewards:
        if name not in ledger.rewards:
            reward = campaign.rewards[name]
            heroes = list(premise.party) if reward.everyone else [_least_improved(ledger, premise)]
            return ledger.with_reward(premise, name, reward, heroes)
    return ledger


def _least_improved(ledger: Ledger, premise: Premise) -> str:
    return min(premise.party, key=lambda hero: len(ledger.improvements.get(hero, ())))


def _flags_for(route: Route, campaign: Campaign, flags: frozenset[str]) -> frozenset[str]:
    """The flags after the first answer that leads this way; or else with those that the route asks for."""
    chapter = campaign.chapters[route.chapter]
    for answer in chapter.choices:
        if answer.holds(flags) and after_win(chapter, answered := flags | set(answer.set)) == route.to:
            return answered
    return (flags | set(route.condition.when)) - set(route.condition.unless)
