"""A whole duel in one folder: each seat lays a card in turn, and the higher one takes the trick."""

from pathlib import Path

from campaign.core.registry import DuelListing

HERE = Path(__file__).resolve().parent

LISTING = DuelListing(
    title="High card",
    in_sentence="a game of high card",
    summary="Take the most tricks.",
    variants={},
    topics=("A trick",),
    has_dice=False,
    duel="tests.duels.high_card.duel:DUEL",
    screen="tests.duels.high_card.screen:HighCardScreen",
    cards=HERE / "cards.toml",
    starter=HERE / "starter.toml",
    rule_book=HERE / "rules.md",
)
