"""The checks of a campaign file, which `campaign.story.checks.campaign` puts together."""
