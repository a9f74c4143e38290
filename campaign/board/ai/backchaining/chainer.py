"""The search with its parts joined."""

from __future__ import annotations

from campaign.board.ai.backchaining.causes import to_set_off
from campaign.board.ai.backchaining.conditions import meet
from campaign.board.ai.backchaining.ways import Chain, Way
from campaign.board.ai.sources import Source
from campaign.board.rules.figures import Thing
from campaign.board.spec.words import Condition


class Backchainer(Chain):
    def meet(self, condition: Condition | None, subject: Thing | None, wanted: bool) -> Way:
        return meet(self, condition, subject, wanted)

    def to_set_off(self, source: Source, at: Thing | None) -> Way:
        return to_set_off(self, source, at)
