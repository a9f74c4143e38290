"""What the two line-by-line front ends share: reading answers, and the lines that begin with a colon."""

from __future__ import annotations

import sys
import unicodedata
from typing import Final

from campaign.content.problems import BadFile, shortened, visible
from campaign.core.options import Refused
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.runs.run import ALLY, CONCEDE
from campaign.story.party.players import is_party_line

HINT: Final = ":hint"
UNDO: Final = ":undo"
SAVE: Final = ":save"


def read_line() -> str | None:
    """The next answer; None at the end of input."""
    line = sys.stdin.buffer.readline() if sys.stdin else b""
    return line.decode(errors="replace").lstrip("\ufeff").strip() if line else None


def next_frame(open_run: OpenRun, *, inviting: bool = False) -> Frame:
    """Let the computer play, save, and say on standard error what the player must know about the save.

    If `inviting`, the computer stops before a companion's duel that a hero could join.
    """
    known = open_run.warning
    if open_run.run.computer == "hard":
        # The person's answer should not wait for the disk through a long think.
        open_run.save()
    run = open_run.run
    while run.computer and not (inviting and run.mode.ally_offer and not run.match.people):
        run.reply(run.question().solve())
    frame = open_run.frame()
    if open_run.notice:
        _warn(open_run.notice)
        open_run.notice = None
    if open_run.warning and open_run.warning != known:
        _warn(f"{open_run.warning} Play goes on; the line `{SAVE} FILE` saves elsewhere.")
    return frame


def obey(open_run: OpenRun, line: str) -> None:
    """Carry out an option id, or any line but a hint. Raises Refused."""
    word, _, rest = line.partition(" ")
    if line == UNDO:
        open_run.run.undo()
    elif line == CONCEDE:
        open_run.run.concede()
    elif word == ALLY:
        try:
            open_run.run.seat_ally(unicodedata.normalize("NFC", rest.strip()))
        except Refused as refusal:
            raise Refused(visible(str(refusal))) from None
    elif is_party_line(line):
        try:
            open_run.run.command(unicodedata.normalize("NFC", line))
        except Refused as refusal:
            raise Refused(visible(str(refusal))) from None
    elif word == SAVE:
        _save_elsewhere(open_run, rest.strip())
    else:
        try:
            open_run.run.answer(unicodedata.normalize("NFC", line))
        except Refused as refusal:
            raise Refused(visible(f"`{shortened(line)}` is refused: {refusal}")) from None


def _save_elsewhere(open_run: OpenRun, file: str) -> None:
    if not file or visible(file) != file:
        raise Refused(f"name a file, as in `{SAVE} run.toml`")
    if "\N{REPLACEMENT CHARACTER}" in file:
        raise Refused("the file's name is not UTF-8 text; type it again")
    try:
        open_run.save_elsewhere(file)
    except BadFile as error:
        raise Refused(str(error)) from None


def _warn(message: str) -> None:
    print(f"warning: {visible(message)}", file=sys.stderr, flush=True)
