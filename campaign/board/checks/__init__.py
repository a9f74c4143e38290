"""The checks of sense that `campaign.board.checks.scenario` runs on a scenario."""
