"""The debrief: how a finished map went, for the party and for each hero."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from campaign.board.game import MapGame
from campaign.board.spec.health import points
from campaign.board.state import Contribution
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.wording import counted, listed, sentence
from campaign.story.chapters.map_results import after_map
from campaign.story.config import AdventureConfig
from campaign.story.party.state import PartyState


def debrief(config: AdventureConfig, before: PartyState, chapter: str, game: MapGame) -> Event:
    won = bool(game.outcome and game.outcome.winners)
    heroes = {hero: game.contributions.get(hero.id, Contribution()) for hero in (*game.heroes, *game.absent)}
    harm = points(sum(done.taken for done in heroes.values()))
    bonuses = [
        {"id": bonus["id"], "text": bonus["text"], "met": bool(bonus["met"])}
        for bonus in game.view(0)["goal"]["bonuses"]
    ]
    gained = list(_gains(config, before, after_map(config, before, chapter, game), game)) if won else []
    defeated = counted(game.tally.defeated, "creature")
    lines = [
        f"{counted(game.turn, 'round')}, {harm} harm taken, {defeated} defeated.",
        *(credit(config.credited(hero.id, hero.name), done) for hero, done in heroes.items()),
        *(f"Bonus goal {'met' if bonus['met'] else 'missed'}: {bonus['text']}" for bonus in bonuses),
        *([f"Gained: {listed(gained)}."] if gained else []),
    ]
    facts: Data = {
        "title": "Debrief",
        "chapter": chapter,
        "won": won,
        "rounds": game.turn,
        "harm": harm,
        "heroes": [
            {"hero": hero.id, **done._asdict(), "dealt": points(done.dealt), "taken": points(done.taken)}
            for hero, done in heroes.items()
        ],
        "bonuses": bonuses,
        "gained": gained,
    }
    return Event("debrief", "\n".join(lines), facts)


def credit(name: str, done: Contribution) -> str:
    """What one hero has done, in a sentence."""
    parts = (
        (done.dealt, f"dealt {points(done.dealt)} damage"),
        (done.defeated, f"defeated {counted(done.defeated, 'creature')}"),
        (done.work, f"worked {counted(done.work, 'time')}"),
        (done.revives, f"revived a hero {counted(done.revives, 'time')}"),
        (True, f"took {points(done.taken) or 'no'} harm"),
    )
    return sentence(f"{name} {listed([words for amount, words in parts if amount])}")


def _gains(config: AdventureConfig, before: PartyState, after: PartyState, game: MapGame) -> Iterator[str]:
    """What the party takes away and did not bring. The heroes' own items, restocked, are no gain."""
    for hero, held in after.improvements.items():
        for name in held:
            if name not in before.improvements.get(hero, ()):
                yield f"{config.improvements[name].name or name} for {config.hero_name(hero)}"
    for item, count in (Counter(after.pack) - Counter(before.restocked(config).pack)).items():
        yield (config.items[item].name or item) + (f" ({count})" if count > 1 else "")
    for name, value in after.counters.items():
        if (gain := value - before.counters[name]) > 0:
            yield config.counters[name].amount_text(name, gain)
    for duel, card in game.cards_won():
        if duel in config.card_pools and (face := config.card_pools[duel].faces.get(card)):
            yield f"the card {face.name}"
