"""The dialogs that mark a turn in a run: a result, and the questions before and in a duel."""

from collections.abc import Callable
from functools import partial

from campaign.core.game import Outcome
from campaign.core.registry import DUELS
from campaign.core.wording import capitalised, listed
from campaign.runs.frame import Frame
from campaign.story.mode import AllyOffer
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph

_LET_OFF = {"encounter-lost": "The duel is lost.", "duel-declined": "The party leaves the prize."}


def result_of(frame: Frame, outcome: Outcome, review: Callable[[], object]) -> Dialog:
    people = {number for number, seat in enumerate(frame.seats) if seat.level is None}
    winners = set(outcome.winners)
    # A map may end as won so that the run goes on, although its duel was not.
    let_off = next((_LET_OFF[event.type] for event in frame.events if winners and event.type in _LET_OFF), "")
    if let_off:
        title, look = "The party goes on", ""
    elif frame.kind not in DUELS:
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
    verdict = let_off or capitalised(outcome.text)
    text = [Paragraph(verdict), *([GAP] if debrief else []), *map(Paragraph, debrief)]
    items = [MenuItem("Continue")]
    # A duel that ends the run has its review on the ending's screen.
    if frame.kind in DUELS and people and not frame.ending:
        items.append(MenuItem("Review the duel", review))
    return Dialog(title, text, items, look=f"low {look}")


def invitation(offer: AllyOffer, seat_ally: Callable[[str], object]) -> Dialog:
    """The first answer changes nothing, and neither does Escape."""
    (_, as_it_stands), *others = offer.choices.items()
    items = [MenuItem(as_it_stands), *(MenuItem(label, partial(seat_ally, hero)) for hero, label in others)]
    return Dialog("Who joins?", offer.question, items, look="low")


def offer_of_result(skip: Callable[[], object]) -> Dialog:
    items = [MenuItem("Watch it"), MenuItem("Skip to the result", skip)]
    return Dialog(
        "Only the computer is playing", "Nobody at the keyboard has a move in this duel.", items, look="low"
    )
