"""How the computer gets along the trail, and what a hint says there."""

from functools import cache

from campaign.core.rng import Rng
from campaign.core.tactics import Tactics
from campaign.core.wording import listed
from campaign.story.expedition.trail import appraisal
from campaign.story.expedition.trail.game import TrailGame
from campaign.story.expedition.trail.options import coins, reward_name
from campaign.story.expedition.trail.state import Trail, TrailAction
from campaign.story.spec.expedition import Spoils

# What things are worth, in points of health.
_LASTING_GAIN = 5.0
_SMALL_GAIN = 1.5
_COIN = 0.4
_BATTLE_RISK = {"fight": 5.0, "elite": 10.0, "duel": 2.5, "boss": 15.0}
# The share of the party's health that a stop is expected to cost.
_TOLL = {"fight": 0.12, "elite": 0.3, "duel": 0.03, "rest": -0.4}
_MOST_HURT = 0.8


class TrailTactics(Tactics[TrailGame]):
    """It weighs gains against wounds, one stop ahead. Rewards go by their appraisals, and ties by lot."""

    def normal(self, world: TrailGame, rng: Rng) -> int:
        actions = world.actions()
        rng.shuffle(actions)
        return max(actions, key=lambda action: _worth(world.state, world.plays[action]))

    def hard(self, world: TrailGame, rng: Rng) -> int:
        """Picks its way by all the stops up to the last, and not by the next alone."""
        trail = world.state
        if trail.step != "route":
            return self.normal(world, rng)
        worths = [_way_worth(trail, int(play.subject) - 1) for play in world.plays]
        return worths.index(max(worths))

    def easy(self, world: TrailGame, rng: Rng) -> int:
        return world.actions()[0]

    def reason(self, world: TrailGame, action: int) -> str:
        trail, play = world.state, world.plays[action]
        if play.verb == "go":
            return _why_go(trail, int(play.subject) - 1)
        if play.verb == "hero":
            if play.subject in appraisal.suited(trail, trail.held):
                return f"It suits the way that {trail.config.hero_name(play.subject)} fights."
            return "Gains that are spread over the party leave no hero weak."
        if play.verb in ("take", "buy"):
            if appraisal.helps_against_herald(trail, play.subject):
                return "It helps in the duel with the boss's herald."
            if partners := appraisal.partners(trail, play.subject):
                return f"It goes with {listed([reward_name(trail, name) for name in partners])}."
        return world.option(action).note or "Nothing else here is worth its price."


def _health(trail: Trail) -> float:
    return sum(map(trail.full_health, trail.config.party)) / 2


def _hurt(trail: Trail) -> float:
    """The share of its health that the party lacks."""
    return sum(trail.party_state.wounds.values()) / 2 / _health(trail)


def _stop_worth(kind: str, hurt: float, health: float, coin: int) -> float:
    if kind in _BATTLE_RISK:
        return _LASTING_GAIN * (1.3 if kind == "elite" else 1) - _BATTLE_RISK[kind] * (0.5 + 2 * hurt)
    return {"rest": 2 + hurt * health, "pedlar": coin * _COIN}.get(kind, 3)


def _next_worth(trail: Trail, lane: int) -> float:
    """Of the next stop alone."""
    return _stop_worth(trail.route[len(trail.path)][lane].kind, _hurt(trail), _health(trail), trail.coin)


def _way_worth(trail: Trail, first_lane: int) -> float:
    """Of the best way that begins in this lane, with wounds and coin as they are likely to be on it."""
    health = _health(trail)

    @cache
    def onward(stage: int, lane: int, hurt: float, coin: int) -> float:
        stop = trail.route[stage][lane]
        # Healing counts through the battles after it, which it makes safer.
        here = _stop_worth(stop.kind, 0 if stop.kind == "rest" else hurt, health, coin)
        hurt = round(min(_MOST_HURT, max(0, hurt + _TOLL.get(stop.kind, 0))), 2)
        coin = 0 if stop.kind == "pedlar" else coin + trail.rules.spoils.get(stop.kind, Spoils()).coin
        return here + max((onward(stage + 1, each, hurt, coin) for each in stop.onward), default=0)

    return onward(len(trail.path), first_lane, _hurt(trail), trail.coin)


def _why_go(trail: Trail, lane: int) -> str:
    others = [_next_worth(trail, each) for each in trail.lanes_ahead if each != lane]
    if not others:
        return "It is the only way."
    if _next_worth(trail, lane) <= max(others):
        return "No other way has better stops, counted up to the last."
    kind, hurt = trail.route[len(trail.path)][lane].kind, _hurt(trail)
    if kind == "pedlar":
        return f"There are {coins(trail, trail.coin)} to spend."
    if kind == "rest" and hurt:
        return f"The party lacks {hurt:.0%} of its health."
    return "Of the next stops, it offers the most for its risk."


def _worth(trail: Trail, play: TrailAction) -> float:
    wounds = [trail.party_state.wounds.get(hero, 0) / 2 for hero in trail.config.party]
    hurt = _hurt(trail)
    match play.verb:
        case "go":
            return _next_worth(trail, int(play.subject) - 1)
        case "take" | "buy":
            return appraisal.worth(trail, play.subject)
        case "choose":
            deed = trail.scene.choices[int(play.subject) - 1]
            health = sum(min(wound, deed.heal) - deed.hurt * (0.5 + 2 * hurt) for wound in wounds)
            gains = _LASTING_GAIN * bool(deed.offer or deed.improve) + _SMALL_GAIN * len(deed.give)
            return health + gains + (deed.coin - deed.price) * _COIN
        case "hero":
            party_state = trail.party_state
            if trail.rules.rewards[trail.held].cards:
                return play.subject not in party_state.signatures
            suits = play.subject in appraisal.suited(trail, trail.held)
            return _LASTING_GAIN * suits - len(party_state.improvements.get(play.subject, ()))
        case "back":
            return float("-inf")
        case _:
            return 0


TACTICS = TrailTactics()
