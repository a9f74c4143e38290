"""A series of runs through a scenario or a campaign, with the computer playing the whole party."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import starmap

from campaign.ai.bots import SeatedBot
from campaign.ai.players import choose
from campaign.ai.simulation.coverage import Coverage, Explorer, falls, never_seen
from campaign.ai.simulation.figures import commonest_first, length, mean, win_rate
from campaign.board.ai.tactics import sees_way
from campaign.board.game import MapGame
from campaign.board.state import Tally
from campaign.board.tracing.observer import observed_by
from campaign.board.tracing.parts import Sightings
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.rng import stream
from campaign.core.tactics import LEVELS
from campaign.story.adventure import Adventure, MapMatch
from campaign.story.bundle import Bundle
from campaign.story.camp.game import CampGame
from campaign.story.setup import AdventureSetup
from campaign.story.spec.campaign import MOST_CHAPTERS

_SEEDS = 10**9
# Chapters can lead round in a circle that the computer never leaves. Such a run counts as lost.
_MOST_CHAPTERS_PLAYED = 2 * MOST_CHAPTERS


@dataclass(frozen=True, slots=True)
class ChapterRecord:
    title: str
    won: bool
    ending: str
    rounds: int
    tally: Tally
    # Whether the party, when its last round began, saw no way to the goal and could only explore.
    was_blind: bool = False


@dataclass(frozen=True, slots=True)
class RunRecord:
    won: bool
    chapters: tuple[ChapterRecord, ...]
    coverage: Coverage = field(default_factory=Coverage)


@dataclass(frozen=True, slots=True)
class AdventureSeries:
    """`level` plays the party on the map, at its duels and at camp. Opponents keep their own levels.

    It may be the name of a bot. A level takes the answers to a camp's question in turn, and if it
    `explores`, those to a map's questions too.
    """

    bundle: Bundle
    setup: AdventureSetup
    level: str
    seed: int
    explores: bool = False

    def play(self, number: int) -> RunRecord:
        sightings = Sightings()
        with observed_by(sightings):
            return self._play(number, sightings)

    def _play(self, number: int, sightings: Sightings) -> RunRecord:
        player = self.level if self.level in LEVELS else SeatedBot(self.level)
        coverage, explorer = Coverage(), Explorer(number, on_maps=self.explores)
        chapters: dict[MapGame, str] = {}
        news: list[Event] = []
        adventure = Adventure.start(self.bundle, self.setup, stream(self.seed, "run", number).below(_SEEDS))
        choices = stream(self.seed, "choices", number)
        # Each map, with a copy of its position at the first decision of its latest round.
        maps: dict[MapGame, MapGame | None] = {}
        while True:
            # A chapter can begin and end between two decisions, so the maps are taken from the event batches.
            for batch in adventure.take_event_batches():
                news += batch.events
                if isinstance(batch.match, MapMatch):
                    maps.setdefault(batch.match.game)
                    chapters[batch.match.game] = batch.match.chapter
            ending = adventure.ending
            if ending or (len(maps) >= _MOST_CHAPTERS_PLAYED and all(game.outcome for game in maps)):
                for played, chapter in chapters.items():
                    coverage.note_map(chapter, played, sightings)
                won = ending is not None and ending.result == "won"
                return RunRecord(won, tuple(starmap(_chapter_record, maps.items())), coverage)
            match = adventure.match
            game = match.game
            if isinstance(game, MapGame) and ((seen := maps.get(game)) is None or seen.turn < game.turn):
                maps[game] = game.copy()
            if match.computer:
                action = choose(game, match.computer, choices)
            elif isinstance(player, SeatedBot):
                action, news = player.action(game, news), []
            else:
                answer, news = explorer.answer(game), []
                action = choose(game, player, choices) if answer is None else answer
            if isinstance(game, CampGame):
                coverage.note_camp(game, action)
            adventure.apply(action)

    def report(self, records: Sequence[RunRecord]) -> Data:
        games, wins = len(records), sum(record.won for record in records)
        chapters = [chapter for record in records for chapter in record.chapters]
        duels_won = sum(chapter.tally.duels_won for chapter in chapters)
        rounds = [sum(chapter.rounds for chapter in record.chapters) for record in records]
        covered = [record.coverage for record in records]
        only_chapter = self.setup.chapter if self.setup.single_chapter else ""
        return {
            "seed": self.seed,
            "games": games,
            "wins": [wins],
            "draws": 0,
            # The party always has the first move.
            "first_seat_wins": wins,
            **length(rounds),
            "endings": commonest_first(record.chapters[-1].ending for record in records),
            "players": [{"level": self.level, **win_rate(wins, games)}],
            "mean_attacks": mean(
                [sum(chapter.tally.attacks for chapter in record.chapters) for record in records]
            ),
            "mean_hits": mean([sum(chapter.tally.hits for chapter in record.chapters) for record in records]),
            "losses": commonest_first(record.chapters[-1].ending for record in records if not record.won),
            "no_way_seen": sum(record.chapters[-1].was_blind for record in records),
            "duels": win_rate(duels_won, duels_won + sum(chapter.tally.duels_lost for chapter in chapters)),
            "never": never_seen(self.bundle, only_chapter, covered),
            "falls": falls(covered),
            "chapters": [
                _chapter_figures([chapter for chapter in chapters if chapter.title == title])
                for title in Counter(chapter.title for chapter in chapters)
            ],
        }


def _chapter_record(game: MapGame, last_round: MapGame | None) -> ChapterRecord:
    assert game.outcome, "a run ends only after its maps have"
    was_blind = not game.outcome.winners and last_round is not None and not sees_way(last_round)
    return ChapterRecord(
        game.scenario.title, bool(game.outcome.winners), game.outcome.ending, game.turn, game.tally, was_blind
    )


def _chapter_figures(tries: Sequence[ChapterRecord]) -> Data:
    return {
        "title": tries[0].title,
        **win_rate(sum(chapter.won for chapter in tries), len(tries)),
        "mean_turns": mean([chapter.rounds for chapter in tries]),
        "mean_attacks": mean([chapter.tally.attacks for chapter in tries]),
        "losses": commonest_first(chapter.ending for chapter in tries if not chapter.won),
    }
