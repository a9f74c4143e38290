"""The end of an adventure: its last words, and the run summed up."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.core.game import Outcome
from campaign.core.wording import counted, listed
from campaign.story.chapters.debrief import credit
from campaign.story.config import AdventureConfig
from campaign.story.mode import Ending
from campaign.story.party.state import PartyState
from campaign.story.spec.campaign import Finale, with_counters


def story_ending(config: AdventureConfig, party_state: PartyState, finale: Finale) -> Ending:
    epilogues = (
        epilogue.text
        for epilogue in finale.epilogues
        if epilogue.holds(party_state.flags, party_state.counters)
    )
    return Ending(
        finale.result,
        finale.title,
        with_counters(_paragraphs(finale.text, *epilogues), party_state.counters),
        tuple(_summary(config, party_state)),
    )


def chapter_ending(
    config: AdventureConfig, party_state: PartyState, chapter: str, outcome: Outcome
) -> Ending:
    """The end of a lone scenario or a lesson, or of a run whose lost chapter is not tried again."""
    scenario, won = config.chapters[chapter], bool(outcome.winners)
    title = f"{'Victory' if won else 'Defeat'}: {scenario.title}"
    return Ending("won" if won else "lost", title, outcome.text, tuple(_summary(config, party_state)))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def _summary(config: AdventureConfig, party_state: PartyState) -> Iterator[str]:
    totals = party_state.totals
    difficulty = config.difficulties[party_state.difficulty].name or party_state.difficulty
    yield f"Party: {listed([config.hero_name(hero) for hero in config.party])}."
    yield f"Difficulty: {difficulty}{', with one life' if config.setup.one_life else ''}."
    if config.campaign and not config.setup.single_chapter:
        titles = [
            config.chapters[step.chapter].title + ("" if step.won else " (lost)")
            for step in party_state.story
        ]
        yield f"The way: {', '.join(titles)}."
        yield f"Chapters tried again: {totals.retries}."
    yield f"{counted(totals.rounds, 'round')} played, {counted(totals.defeated, 'creature')} defeated."
    if totals.attacks:
        yield f"Attacks turned away: {totals.attacks - totals.hits} of {totals.attacks}."
    if duels := totals.duels_won + totals.duels_lost:
        yield f"Duels won: {totals.duels_won} of {duels}."
    if cards := len(party_state.signature_cards) + sum(
        len(collection.won) for collection in party_state.collections.values()
    ):
        yield f"Cards won: {cards}."
    for hero in config.party:
        if hero in party_state.contributions:
            yield credit(config.credited(hero, config.hero_name(hero)), party_state.contributions[hero])
