"""The dialogs that mark a turn in a run: a result, and a change of hands at the keyboard."""

from campaign.core.game import Outcome
from campaign.core.registry import DUELS
from campaign.core.wording import capitalised, listed
from campaign.runs.frame import Frame
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph

_LINES_ON_CURTAIN = 8


def result_of(frame: Frame, outcome: Outcome) -> Dialog:
    people = {number for number, seat in enumerate(frame.seats) if seat.level is None}
    winners = set(outcome.winners)
    if frame.kind not in DUELS:
        title, look = ("Victory", "good") if winners else ("Defeat", "bad")
    elif not winners:
        title, look = "A draw", ""
    elif people <= winners:
        title, look = "Victory", "good"
    elif people & winners or not people:
        title, look = f"The duel goes to {listed([frame.seats[seat].name for seat in outcome.winners])}", ""
    else:
        title, look = "Defeat", "bad"
    debrief = [line for event in frame.events if event.type == "debrief" for line in event.text.splitlines()]
    text = [Paragraph(capitalised(outcome.text)), *([GAP] if debrief else []), *map(Paragraph, debrief)]
    return Dialog(title, text, look=f"low {look}")


def curtain(frame: Frame) -> Dialog:
    """People who share a keyboard are told only what is public, so the events may stand on it."""
    name = frame.seats[frame.viewer].name
    news = [Paragraph(event.text, "$muted", "· ") for event in frame.events[-_LINES_ON_CURTAIN:]]
    text = [*news, *([GAP] if news else []), Paragraph(f"Pass the keyboard to {name}.", "bold")]
    return Dialog("No peeking", text, [MenuItem(f"I am {name}: show my cards")], look="curtain")
