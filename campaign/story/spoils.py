"""What a party takes away from a map."""

from __future__ import annotations

from dataclasses import replace

from campaign.board.game import MapGame
from campaign.story.ledger import Ledger, Totals
from campaign.story.premise import Premise


def with_cards_won(premise: Premise, ledger: Ledger, game: MapGame) -> Ledger:
    """Cards can be used from the next duel on, on the same map too."""
    for duel, card in game.cards_won():
        ledger = ledger.with_card(premise, duel, card)
    return ledger


def after_map(premise: Premise, ledger: Ledger, chapter: str, game: MapGame) -> Ledger:
    """The ledger after a finished map. A lost one leaves nothing but its figures, and uses nothing up."""
    tally = game.tally
    played = Totals(game.turn, tally.defeated, tally.attacks, tally.hits, tally.duels_won, tally.duels_lost)
    ledger = replace(ledger, totals=ledger.totals + played)
    if not (game.outcome and game.outcome.winners):
        return ledger
    for hero in game.heroes:
        ledger = ledger.with_improvements(
            hero.id, (each for each in hero.improvements if each in premise.improvements)
        )
    ledger = replace(
        ledger, flags=game.flags, pack=tuple(item for item in game.pack if item in premise.items)
    )
    return with_cards_won(premise, ledger, game).restocked(premise).with_step(chapter, won=True)
