"""The checks of sense that `campaign.board.flaws` runs on a scenario."""
