"""What the runs of a series never came to, and where their heroes fell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from campaign.board.compile import Board
from campaign.board.game import MapGame
from campaign.board.tracing.parts import Part, Sightings, all_parts
from campaign.board.words.translation import translate
from campaign.core.data import Data
from campaign.core.game import Game
from campaign.core.wording import capitalised
from campaign.story.bundle import Bundle
from campaign.story.camp.game import CampGame
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.chapters.routes import routes_from
from campaign.story.setup import chapters_of
from campaign.story.spec.campaign import Campaign

KINDS: Final = ("endings", "chapters", "branches", "choices", "events", "rules", "abilities")
_MOST_LISTED: Final = 20


@dataclass(slots=True)
class Coverage:
    """What one run came to. Each part and each fall is paired with the id of its chapter."""

    chapters: set[str] = field(default_factory=set)
    parts: set[tuple[str, Part]] = field(default_factory=set)
    falls: list[tuple[str, str]] = field(default_factory=list)

    def note_map(self, chapter: str, game: MapGame, sightings: Sightings) -> None:
        self.chapters.add(chapter)
        self.parts.update((chapter, part) for part in sightings.parts.get(game, ()))
        self.falls += [(chapter, area) for area in sightings.falls.get(game, ())]

    def note_camp(self, game: CampGame, action: int) -> None:
        camp, play = game.state, game.plays[action]
        if play.verb == "choose":
            self.parts.add((camp.chapter_id, _answer(camp.answers()[int(play.subject)].label)))
        elif play.verb == "march" and camp.onward is not None:
            self.parts.add((camp.chapter_id, _branch(camp.onward, won=camp.won)))
            self.chapters.add(camp.onward)


class Explorer:
    """Answers the story's questions by the run's number, so that the runs go through all combinations."""

    def __init__(self, number: int, *, on_maps: bool) -> None:
        self._rest, self._on_maps = number, on_maps
        self._shift = 0

    def answer(self, game: Game) -> int | None:
        """None where no such question is asked."""
        at_camp = isinstance(game, CampGame) and game.state.stage == "choice"
        if not (at_camp or (self._on_maps and isinstance(game, MapGame) and game.question)):
            return None
        actions = game.actions()
        self._rest, digit = divmod(self._rest, len(actions))
        # Shifted by the digits before, or a short series would give every late question its first answer.
        self._shift += digit
        return actions[self._shift % len(actions)]


def _answer(label: str) -> Part:
    return Part("choices", f"“{label}” at camp", "", "")


def _branch(to: str, *, won: bool) -> Part:
    return Part("branches", f"on to {to}{'' if won else ' after a loss'}", "", "")


def never_seen(bundle: Bundle, only_chapter: str, runs: Sequence[Coverage]) -> Data:
    """By kind. What lies in a chapter that no run reached is not listed again."""
    campaign, chapters = bundle.campaign, chapters_of(bundle)
    reached = set[str]().union(*(run.chapters for run in runs))
    seen = set[tuple[str, Part]]().union(*(run.parts for run in runs))
    # For each part under its chapter, or under none if it is the campaign's: whether it came up.
    found: dict[tuple[str, Part], bool] = {}
    for name in (name for name in chapters if name in reached):
        own = chapters[name]
        scenario = with_campaign(own, campaign) if campaign else own
        for part in all_parts(Board(scenario, translate(scenario))):
            tables = own.guests if campaign and part.section == "heroes" else getattr(own, part.section, {})
            is_own = not campaign or not part.section or part.owner in tables
            if is_own or not only_chapter:
                key = (name if is_own else "", part)
                found[key] = found.get(key, False) or (name, part) in seen
        if campaign and not only_chapter:
            found |= {(name, part): (name, part) in seen for part in _camp_parts(campaign, name)}
    missed: dict[str, list[Data]] = {kind: [] for kind in KINDS}
    for (chapter, part), came_up in found.items():
        if not came_up:
            missed[part.kind].append({"chapter": chapter, "name": part.name})
    if campaign and not only_chapter:
        for kind, names in (("chapters", campaign.chapters), ("endings", campaign.endings)):
            missed[kind] = [{"chapter": "", "name": name} for name in names if name not in reached]
    return dict(missed)


def _camp_parts(campaign: Campaign, name: str) -> Iterator[Part]:
    chapter = campaign.chapters[name]
    yield from (_answer(answer.label) for answer in chapter.choices)
    yield from (_branch(route.to, won=route.won) for route in routes_from(name, chapter))


def falls(runs: Sequence[Coverage]) -> list[Data]:
    counts = Counter(fall for run in runs for fall in run.falls)
    return [
        {"chapter": chapter, "area": area, "falls": count} for (chapter, area), count in counts.most_common()
    ]


def never_seen_lines(missed: Data) -> list[str]:
    if not any(missed.values()):
        return ["", "Never came up: nothing"]
    lines = ["", "Never came up:"]
    for kind in KINDS:
        names = [": ".join(filter(None, (each["chapter"], each["name"]))) for each in missed[kind]]
        if names[_MOST_LISTED:]:
            names[_MOST_LISTED:] = [f"and {len(names) - _MOST_LISTED} more, which --json lists"]
        lines += [f"  {'' if place else capitalised(kind):10} {name}" for place, name in enumerate(names)]
    return lines
