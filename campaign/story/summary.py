"""The end of an adventure: its last words, and the run summed up."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.core.game import Outcome
from campaign.core.wording import counted, listed
from campaign.story.campaign import Finale
from campaign.story.ledger import Ledger
from campaign.story.playthrough import Ending
from campaign.story.premise import Premise


def story_ending(premise: Premise, ledger: Ledger, finale: Finale) -> Ending:
    epilogues = (epilogue.text for epilogue in finale.epilogues if epilogue.holds(ledger.flags))
    return Ending(
        finale.result, finale.title, _paragraphs(finale.text, *epilogues), tuple(_summary(premise, ledger))
    )


def chapter_ending(premise: Premise, ledger: Ledger, chapter: str, outcome: Outcome) -> Ending:
    """The end of a lone scenario or a lesson, or of a run whose lost chapter is not tried again."""
    scenario, won = premise.chapters[chapter], bool(outcome.winners)
    title = f"{'Victory' if won else 'Defeat'}: {scenario.title}"
    return Ending("won" if won else "lost", title, outcome.text, tuple(_summary(premise, ledger)))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def _summary(premise: Premise, ledger: Ledger) -> Iterator[str]:
    totals = ledger.totals
    difficulty = premise.difficulties[ledger.difficulty].name or ledger.difficulty
    yield f"Party: {listed([premise.hero_name(hero) for hero in premise.party])}."
    yield f"Difficulty: {difficulty}{', with one life' if premise.setup.one_life else ''}."
    if premise.campaign and not premise.setup.single_chapter:
        titles = [
            premise.chapters[step.chapter].title + ("" if step.won else " (lost)") for step in ledger.story
        ]
        yield f"The way: {', '.join(titles)}."
        yield f"Chapters tried again: {totals.retries}."
    yield f"{counted(totals.rounds, 'round')} played, {counted(totals.defeated, 'creature')} defeated."
    if totals.attacks:
        yield f"Attacks turned away: {totals.attacks - totals.hits} of {totals.attacks}."
    if duels := totals.duels_won + totals.duels_lost:
        yield f"Duels won: {totals.duels_won} of {duels}."
    if cards := len(ledger.signature_cards) + sum(len(kit.won) for kit in ledger.kits.values()):
        yield f"Cards won: {cards}."
