"""What an author meant by a word that the format does not have."""

from __future__ import annotations

from collections.abc import Collection

from campaign.content import limits
from campaign.content.format.shapes import plain_word

# No likeness of spelling leads from these words to the keys.
_OTHER_WORDS = {
    "health": "hp life lives hit-points hitpoints max-health",
    "links": "neighbours neighbors exits connections connects adjacent edges paths to",
    "area": "start starts-in location position place room where at",
    "at": "pos position xy coords coordinates",
    "areas": "rooms places locations nodes zones map",
    "heroes": "players player characters party",
    "creatures": "monsters monster enemies enemy foes",
    "creature": "monster enemy kind type",
    "count": "number amount quantity",
    "round": "turn",
    "round_limit": "rounds turns turn-limit max-rounds time-limit",
    "range": "distance shooting-distance",
    "attack": "attack-points",
    "ai": "level difficulty",
    "duel": "game type",
    "goal": "objective win-condition",
    "format": "version",
    "title": "name",
    "name": "title label",
    "label": "text name title option answer",
    "scenario": "file map path",
    "win": "reward rewards prize on-win",
    "loss": "penalty on-loss",
    "when": "if requires condition",
    "text": "description",
    "summary": "description",
    "say": "text message",
    "on": "trigger",
}
_ARRIVAL = "`[[spawns]]` says where, when and how many creatures of a kind arrive"
_NATURE = "it belongs to the kind, under `[creatures.NAME]`"
_ELSEWHERE = {
    **{("creature", key): _ARRIVAL for key in ("area", "count", "round")},
    **{("spawn", key): _NATURE for key in ("health", "range", "attack")},
    **{("chapter", key): "a chapter takes the `title` of its scenario" for key in ("title", "name")},
    ("hero", "attack"): "heroes never miss; `damage` is what a strike takes",
}


def key_called(word: str, keys: Collection[str]) -> str | None:
    """The one of `keys` that people also call `word`."""
    plain = plain_word(word[: limits.LONGEST_ID])
    return next((key for key, words in _OTHER_WORDS.items() if key in keys and plain in words.split()), None)


def where_instead(title: str, key: str) -> str | None:
    """The mend for a key that authors expect in the record of this title, and that the game has elsewhere."""
    return _ELSEWHERE.get((title, key))
