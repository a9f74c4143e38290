"""What has happened, and how it ended."""

from campaign.cli.plain.console import say
from campaign.core.wording import sentence
from campaign.runs.frame import Frame
from campaign.story.mode import Ending


def tell_events(frame: Frame) -> None:
    for event in frame.all_events():
        if title := event.facts.get("title"):
            say("", sentence(title), event.text, "")
        else:
            say(event.text)


def tell_ending(ending: Ending) -> None:
    say("", sentence(ending.title), ending.text, *ending.summary, f"Result: {ending.result}.")
