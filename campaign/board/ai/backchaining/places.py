"""Ways to get a figure to an area."""

from __future__ import annotations

from functools import partial
from typing import Any

from campaign.board.ai.backchaining.ways import MOST_COMPARED, Chain, Way
from campaign.board.ai.objectives import UNKNOWN, Objective
from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules.figures import Figure, HeroFigure
from campaign.board.words.context import Context
from campaign.board.words.selectors import areas


def to_reach(chain: Chain, objective: Objective) -> Way:
    """The objective; or, where nobody can walk there, whatever opens a way."""
    state = chain.state
    if objective.area in state.hidden:
        return (
            chain.to_cause(("reveal",), "", (), None) if objective.area in chain.board.secret else [UNKNOWN]
        )
    if chain.reach.distance(objective.area) < FAR:
        return [objective]
    if objective.leeway:
        spot = min(state.ground.within(objective.area, objective.leeway), key=chain.reach.distance)
        if chain.reach.distance(spot) < FAR:
            return [objective._replace(area=spot, leeway=0)]
    way = chain.search(
        "exit", ("open", "set-terrain", "move", "improve"), partial(_opens_exit, chain), None, 1
    )
    return [*way, objective._replace(later=True)]


def _opens_exit(chain: Chain, effect: Any) -> bool:
    if effect.do == "move":
        into = areas(chain.state, Context(), effect.into)
        return any(chain.reach.distance(area) >= FAR for area in into)
    if effect.do != "open":
        return any(kind.needs for kind in chain.state.scenario.terrains.values())
    one, other = chain.board.link(effect)
    return (chain.reach.distance(one) < FAR) != (chain.reach.distance(other) < FAR)


def to_stand_in(chain: Chain, places: list[int], heroes: tuple[str, ...]) -> Way:
    near = sorted(places, key=chain.reach.distance)[:MOST_COMPARED]
    return chain.cheapest([to_reach(chain, Objective("finish", area, heroes=heroes)) for area in near])


def to_bring(chain: Chain, figure: Figure, places: list[int]) -> Way:
    """A hero walks there, an enemy is lured there, and any other is led there."""
    if isinstance(figure, HeroFigure):
        return to_stand_in(chain, places, (figure.id,))
    if figure.area in places:
        return []
    ground = chain.state.ground
    walks = ground.walk_from(figure.area, ground.passage(figure.stats.traits))
    goal = min(places, key=lambda area: walks[area], default=NOWHERE)
    if goal == NOWHERE or walks[goal] >= FAR:
        return chain.search("way for " + figure.id, ("open",), partial(_is_shut, chain), None, 1)
    if chain.is_enemy(figure):
        return to_reach(chain, Objective("lure", goal, 2, prey=(figure.id,)))
    row = ground.walk_to(goal, ground.passage(figure.stats.traits))
    ahead = min(ground.exits[figure.area], key=lambda area: row[area])
    return to_reach(
        chain, Objective("escort", ahead, walks[goal] * chain.board.rules.actions, figure.id, goal)
    )


def _is_shut(chain: Chain, effect: Any) -> bool:
    return chain.board.link(effect) in chain.state.shut
