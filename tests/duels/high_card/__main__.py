"""The program with a fourth duel: `python -m tests.duels.high_card duel high-card`."""

from campaign.core.registry import DUELS
from tests.duels.high_card import LISTING

DUELS["high-card"] = LISTING

if __name__ == "__main__":
    from campaign.cli.main import main

    main()
