"""What a game reports, and the one filter that keeps secrets out of those reports."""

from __future__ import annotations

from dataclasses import dataclass, field

from campaign.core.data import Data


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everybody may know. `text` is one plain sentence, in the third person."""

    type: str
    text: str
    facts: Data = field(default_factory=dict)

    def seen_by(self, seat: int) -> Event:
        return self

    def to_data(self) -> Data:
        return {"type": self.type, **self.facts, "text": self.text}


@dataclass(frozen=True, slots=True, kw_only=True)
class PrivateEvent(Event):
    """An event that one seat knows more about. The inherited fields are what all others learn."""

    seat: int
    secret: Event

    def seen_by(self, seat: int) -> Event:
        return self.secret if seat == self.seat else Event(self.type, self.text, self.facts)
