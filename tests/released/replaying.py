"""Playing on the frozen content, and noting all that a front end or a save gets from each step."""

import json
from functools import cache

from campaign.content.loading.loader import load_file
from campaign.core.options import Refused
from campaign.core.reader import Reader
from campaign.runs.origin import restore_origin
from campaign.runs.record import Move
from campaign.runs.run import Run
from tests.released.comparing import CONTENT, first_difference
from tests.released.recordings import changed

# The release had these types, but left them out of the arena: at its start and end, and after some plays.
TOLD_MORE_OFTEN = {"duel-began", "duel-ended", "strength-changed"}


@cache
def frozen(file):
    return load_file(CONTENT / file)


def begin(file, origin):
    """`origin` is the table of that name in a save."""
    return Run.begin(restore_origin(Reader(origin), frozen(file)))


def play(run, answer):
    run.repeat(Move(answer, ""))


def observe(run):
    frame = run.frame()
    options = [] if frame.ending else frame.options or run.match.game.options()
    seen = {
        "events": [{event.type: event.to_data()} for event in frame.all_events()],
        "state": run.record().now.state,
        "options": [option.id for option in options],
        "picked": [[pick.thing for pick in option.picks if pick.thing] for option in options],
        "kind": frame.kind,
        "view": {frame.kind: frame.view},
        "earlier": [{each.kind: each.view} for each in frame.earlier],
        "decider": frame.decider,
        "viewer": frame.viewer,
        "computer": frame.computer,
        "topic": frame.topic,
        "can_undo": frame.can_undo,
        "result": frame.ending and frame.ending.result,
    }
    return json.loads(json.dumps(seen))


def without_additions(events, recorded):
    kept = []
    for event in events:
        is_due = len(kept) < len(recorded) and recorded[len(kept)].keys() == event.keys()
        if is_due or not event.keys() <= TOLD_MORE_OFTEN:
            kept.append(event)
    return kept


def with_undo_mended(recording, before, step):
    """The release let a person undo the choice of the rival who had just handed over the keyboard."""
    seats = recording["origin"].get("duel", {}).get("seats", ())
    has_rivals = sum(seat["played_by"] == "person" for seat in seats) > 1
    is_handover = has_rivals and before and before["decider"] != step["decider"] and not step["computer"]
    return step | {"can_undo": False} if is_handover else step


def first_departure(recording, known):
    """Where the replay first differs from the recording, in words; None if it never does."""
    run, expected = begin(recording["file"], recording["origin"]), None
    for step, (answer, changes) in enumerate(recording["steps"]):
        where = f"{recording['name']}, step {step} ({f'after `{answer}`' if step else 'the start'})"
        if step:
            try:
                play(run, answer)
            except Refused as refusal:
                return f"{where}: refused, as {refusal}"
        before, expected, got = expected, changed(expected, changes), observe(run)
        got["events"] = [event for event in got["events"] if f"events.{next(iter(event))}" in known]
        got["events"] = without_additions(got["events"], expected["events"])
        if found := first_difference(with_undo_mended(recording, before, expected), got, known):
            path = ".".join(map(str, found.path))
            return f"{where}, at {path}: expected {found.expected!r}, got {found.got!r}"
    return None
