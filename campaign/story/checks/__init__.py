"""The checks of a campaign file, which `campaign.story.flaws` puts together."""
