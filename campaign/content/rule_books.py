"""The rule books that ship with the game, for showing in play."""

import re

from campaign.content.folders import RULE_BOOKS
from campaign.core.registry import DUELS

_OTHER_BOOKS = {"map": "map.md", "camp": "campaign.md", "trail": "expedition.md"}
_APPENDIX = "\n## For authors\n"


def rule_book(kind: str) -> str:
    """The Markdown of the book for one kind of game, up to its appendix for authors."""
    book = RULE_BOOKS / (_OTHER_BOOKS.get(kind) or DUELS[kind].rule_book)
    return book.read_text(encoding="utf-8").partition(_APPENDIX)[0]


def headings_of(kind: str) -> list[str]:
    return re.findall(r"^## (.+)$", rule_book(kind), re.M)


def rules_on(kind: str, topic: str) -> str:
    """What stands under one heading, without Markdown's marks. Empty if the book has no such heading."""
    section = re.search(rf"^(#+) {re.escape(topic)}\n(.*?)(?=^(?!\1#)#+ |\Z)", rule_book(kind), re.M | re.S)
    return re.sub(r"\*\*|`|^#+ |^- ", "", f"{topic}.\n{section[2].strip()}", flags=re.M) if section else ""
