"""A duel that no person played, told in a few lines."""

from campaign.core.events import Event
from campaign.core.registry import DUELS
from campaign.core.wording import counted, listed, sentence
from campaign.story.chapters.encounter_duel import EncounterMatch


def duel_report(duel: EncounterMatch) -> Event:
    game, (*heroes, opponent) = duel.game, (seat.name for seat in duel.seats)
    assert game.outcome is not None
    lines = [
        duel.encounter.text.strip(),
        sentence(
            f"{listed(heroes)} played {DUELS[game.kind].in_sentence} against {opponent} for "
            f"{counted(game.turn, 'turn')}, and {'won' if duel.is_won else 'did not win'}"
        ),
        sentence(game.outcome.text),
    ]
    facts = {"title": f"{DUELS[game.kind].title} against {opponent}", "won": duel.is_won}
    return Event("story", "\n\n".join(filter(None, lines)), facts)
