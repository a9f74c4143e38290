"""A series of expeditions, with the computer playing the whole party."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaign.ai.players import choose
from campaign.ai.simulation.figures import commonest_first, length, mean, win_rate
from campaign.board.game import MapGame
from campaign.core.data import Data
from campaign.core.rng import Rng, stream
from campaign.core.tactics import Level
from campaign.story.bundle import Bundle
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.score import ExpeditionResult
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.expedition.trail.game import TrailGame

_SEEDS = 10**9


@dataclass(frozen=True, slots=True)
class PlayedMap:
    """`subject` is the quest, boss or opponent. `harm` is in halves."""

    kind: str
    land: str
    subject: str
    bands: tuple[str, ...]
    rounds: int
    harm: int


@dataclass(frozen=True, slots=True)
class ExpeditionRecord:
    """`preferred` has the rewards that were taken while another that improves a hero could have been."""

    result: ExpeditionResult
    maps: tuple[PlayedMap, ...]
    offered: tuple[str, ...]
    preferred: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ExpeditionSeries:
    """`level` plays the party, but for its duels if `duel_level` is set, and its maps if `map_player` is."""

    bundle: Bundle
    setup: ExpeditionSetup
    level: Level
    seed: int
    duel_level: Level | None = None
    map_player: Callable[[MapGame, Rng], int] | None = None

    def start(self, number: int) -> Expedition:
        return Expedition.start(self.bundle, self.setup, stream(self.seed, "run", number).below(_SEEDS))

    def play(self, number: int) -> ExpeditionRecord:
        run, choices = self.start(number), stream(self.seed, "choices", number)
        maps, offered, preferred = [], set[str](), set[str]()
        while (result := run.result) is None:
            match, on_map, plan, trail = run.match, run.map, run.plan, run.trail
            offered.update(offer.reward for offer in trail.offers)
            if isinstance(match.game, MapGame) and self.map_player:
                run.apply(self.map_player(match.game, choices))
            else:
                is_duel = on_map is not None and match.game is not on_map
                level = self.duel_level if is_duel and self.duel_level else self.level
                action = choose(match.game, match.computer or level, choices)
                if isinstance(match.game, TrailGame):
                    preferred.update(_preferred(match.game, action))
                run.apply(action)
            run.take_event_batches()
            if on_map and plan and on_map.outcome:
                stop, bands = trail.stop, tuple(posting.band for posting in plan.postings)
                harm = sum(each.taken for each in on_map.contributions.values())
                maps.append(PlayedMap(stop.kind, stop.land, stop.subject, bands, on_map.turn, harm))
        return ExpeditionRecord(result, tuple(maps), tuple(sorted(offered)), tuple(sorted(preferred)))

    def report(self, records: Sequence[ExpeditionRecord]) -> Data:
        results = [record.result for record in records]
        games, wins = len(results), sum(result.won for result in results)
        lost = [record for record in records if not record.result.won]
        return {
            "seed": self.seed,
            "games": games,
            "level": self.setup.level,
            "wins": [wins],
            "draws": 0,
            "first_seat_wins": wins,
            **length([sum(each.rounds for each in record.maps) for record in records]),
            "endings": commonest_first(result.ending for result in results),
            "players": [{"level": self.level, **win_rate(wins, games)}],
            "mean_score": mean([result.score for result in results]),
            "mean_stage": mean([result.stage for result in results]),
            "losses": commonest_first(record.result.ending for record in lost),
            "lost_at": commonest_first(
                f"{record.maps[-1].kind} {record.maps[-1].subject}" for record in lost
            ),
            "rewards": {
                name: {
                    "offered": sum(name in record.offered for record in records),
                    **win_rate(sum(each.won for each in holders), len(holders)),
                }
                for name in sorted({name for record in records for name in record.offered})
                for holders in [[result for result in results if name in result.rewards]]
            },
        }


def _preferred(game: TrailGame, action: int) -> list[str]:
    rewards, picked = game.state.rules.rewards, game.plays[action]
    others = (play for play in game.plays if play.verb == picked.verb and play != picked)
    has_rival = picked.verb in ("take", "buy") and any(rewards[play.subject].improve for play in others)
    return [picked.subject] if has_rival else []
