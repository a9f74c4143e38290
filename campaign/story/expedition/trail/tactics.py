"""How the computer gets along the trail, and what a hint says there."""

from campaign.core.rng import Rng
from campaign.core.tactics import Tactics
from campaign.story.expedition.trail.game import TrailGame
from campaign.story.expedition.trail.state import Trail, TrailAction

# What things are worth, in points of health.
_LASTING_GAIN = 5.0
_SMALL_GAIN = 1.5
_COIN = 0.4
_BATTLE_RISK = {"fight": 5.0, "elite": 10.0, "duel": 2.5}


class TrailTactics(Tactics[TrailGame]):
    """It weighs gains against wounds, one stop ahead. Among lasting gains it picks by lot."""

    def normal(self, world: TrailGame, rng: Rng) -> int:
        actions = world.actions()
        rng.shuffle(actions)
        return max(actions, key=lambda action: _worth(world.state, world.plays[action]))

    def easy(self, world: TrailGame, rng: Rng) -> int:
        return world.actions()[0]

    def reason(self, world: TrailGame, action: int) -> str:
        play = world.plays[action]
        if play.verb == "hero":
            return "Gains that are spread over the party leave no hero weak."
        return world.option(action).note or "Nothing else here is worth its price."


def _worth(trail: Trail, play: TrailAction) -> float:
    wounds = [trail.party_state.wounds.get(hero, 0) / 2 for hero in trail.config.party]
    hurt = 2 * sum(wounds) / sum(map(trail.full_health, trail.config.party))
    match play.verb:
        case "go":
            kind = trail.route[len(trail.path)][int(play.subject) - 1].kind
            if kind in _BATTLE_RISK:
                return _LASTING_GAIN * (1.3 if kind == "elite" else 1) - _BATTLE_RISK[kind] * (0.5 + 2 * hurt)
            return {"rest": 2 + sum(wounds), "pedlar": trail.coin * _COIN}.get(kind, 3)
        case "take" | "buy":
            return _LASTING_GAIN if trail.rules.rewards[play.subject].improve else _SMALL_GAIN
        case "choose":
            deed = trail.scene.choices[int(play.subject) - 1]
            health = sum(min(wound, deed.heal) - deed.hurt * (0.5 + 2 * hurt) for wound in wounds)
            gains = _LASTING_GAIN * bool(deed.offer or deed.improve) + _SMALL_GAIN * len(deed.give)
            return health + gains + (deed.coin - deed.price) * _COIN
        case "hero":
            party_state = trail.party_state
            if trail.rules.rewards[trail.held].cards:
                return play.subject not in party_state.signatures
            return -len(party_state.improvements.get(play.subject, ()))
        case "back":
            return float("-inf")
        case _:
            return 0


TACTICS = TrailTactics()
