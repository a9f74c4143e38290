"""How the computer gets through a camp, and what a hint says there."""

from campaign.core.rng import Rng
from campaign.core.tactics import Tactics
from campaign.story.camp.game import CampGame
from campaign.story.camp.present.options import reward_effect
from campaign.story.camp.state import CampAction


class CampTactics(Tactics[CampGame]):
    """It takes a lasting gain where there is one, spreads such gains over the party, and moves on."""

    def normal(self, world: CampGame, rng: Rng) -> int:
        camp, plays = world.state, world.plays
        if camp.stage == "reward":
            return max(world.actions(), key=lambda action: bool(camp.takers(plays[action].subject)))
        if camp.stage == "hero":
            return plays.index(CampAction("hero", camp.neediest()))
        return self.easy(world, rng)

    def easy(self, world: CampGame, rng: Rng) -> int:
        return world.actions()[0]

    def reason(self, world: CampGame, action: int) -> str:
        play = world.plays[action]
        if play.verb == "reward":
            return reward_effect(world.state, play.subject) or "It costs nothing."
        if play.verb == "hero":
            return "Gains that are spread over the party leave no hero weak."
        if play.verb == "choose":
            return "No answer is wrong here: it is your story."
        return world.option(action).note or "Nothing else at camp needs you."


TACTICS = CampTactics()
