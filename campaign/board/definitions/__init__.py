"""The parts of a scenario file, as `campaign.board.scenario` puts them together."""
