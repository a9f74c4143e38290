"""`--json`: one object a line out, one option id a line in."""

from __future__ import annotations

import json
from typing import Final

from campaign.board.ai.companions import plans
from campaign.board.game import MapGame
from campaign.cli.line_play import HINT, next_frame, obey, read_line
from campaign.core.data import Data
from campaign.core.options import Refused
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.story.mode import Ending

MAP: Final = ":map"


def play_json(open_run: OpenRun) -> None:
    while (frame := next_frame(open_run)).ending is None:
        if not _ask(open_run, frame):
            return
    _write(_end(frame, frame.ending))


def _ask(open_run: OpenRun, frame: Frame) -> bool:
    """Put a decision until it is answered. False at the end of input."""
    decision = _decision(frame)
    _write(decision)
    while (line := read_line()) is not None:
        if line == HINT:
            hint = open_run.run.hint_question().solve()
            _write({**decision, "hint": {"id": hint.option_id, "label": hint.label, "reason": hint.reason}})
            continue
        try:
            if line == MAP:
                _write({**decision, "map": open_run.run.match.game.geography()})
                continue
            obey(open_run, line)
        except Refused as refusal:
            _write({"type": "error", "message": str(refusal)})
            _write(decision)
        else:
            return True
    return False


def _decision(frame: Frame) -> Data:
    return {
        "type": "decision",
        "step": frame.step,
        "game": frame.kind,
        "seat": frame.decider,
        "prompt": frame.prompt,
        "events": _events(frame),
        "view": frame.view,
        "options": [
            {"id": option.id, "label": option.label} | ({"warning": option.warning} if option.warning else {})
            for option in frame.options
        ],
        **({"allies": [hero for hero in frame.ally_offer.choices if hero]} if frame.ally_offer else {}),
        **_party(frame),
    }


def _party(frame: Frame) -> Data:
    if frame.roster is None:
        return {}
    companions = plans(frame.world) if isinstance(frame.world, MapGame) else []
    return frame.roster.to_data() | {
        "player": frame.player and frame.player.name,
        "companions": [{"hero": each.hero, "order": each.order, "plan": each.steps} for each in companions],
    }


def _end(frame: Frame, ending: Ending) -> Data:
    return {
        "type": "end",
        "result": ending.result,
        "events": _events(frame),
        "title": ending.title,
        "text": ending.text,
        "summary": list(ending.summary),
    }


def _events(frame: Frame) -> list[Data]:
    return [event.to_data() for event in frame.all_events()]


def _write(message: Data) -> None:
    print(json.dumps(message), flush=True)
