"""Answers that the map gives for the player: to a choice that cannot matter, and by a standing order.

They are ordinary answers, so the rules and a run's history know nothing of this.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from campaign.board.ai.sampling import imagine
from campaign.board.game import MapGame
from campaign.board.present.forecast import Danger, dangers
from campaign.board.present.preview import SPOILS_GOAL, after
from campaign.board.present.view_types import FigureView, MapView
from campaign.board.rules import enemy_phase
from campaign.board.rules.actions import Verb
from campaign.board.rules.decisions.survey import rule_of
from campaign.core.events import Event
from campaign.tui.board.navigation import ShortestPaths
from campaign.tui.board.options import MapOption, looks_of

# After any other event, the player may want to think again.
_ROUTINE: Final = frozenset(
    {"round-started", "enemy-phase", "creature-moved", "creature-waited", "creature-healed", "task-advanced"}
    | {"hero-moved", "hero-braced", "hero-healed", "hero-struck", "creature-hurt", "creature-defeated"}
    | {"item-used", "ability-used", "lesson", "turn-passed"}
)


def obvious_answer(game: MapGame, view: MapView, orders: Sequence[MapOption]) -> str:
    """The id of an option that is as good as any other. Empty where the player has something to decide."""
    verbs = {order.play.verb for order in orders}
    if verbs == {Verb.END}:
        # Before a fall, the player may want to undo, which the dice would bar.
        is_safe = not (
            orders[0].option.warning or _could_fall(view, dangers(game)) or view["goal"]["impossible"]
        )
        return orders[0].option.id if is_safe else ""
    if Verb.SAFEST in verbs:
        ties = [order for order in orders if order.play.verb is not Verb.SAFEST]
        first = _outcome(game, ties[0])
        return ties[0].option.id if first and all(_outcome(game, each) == first for each in ties[1:]) else ""
    attacks = [order for order in orders if order.play.verb is Verb.DEFEND]
    if attacks and _order_is_moot(game, view, attacks):
        # With more than the plain rules, an attack may lead to a choice that does matter.
        return "defend-all" if game.board.is_plain else attacks[0].option.id
    return ""


def _could_fall(view: MapView, faced: Sequence[Danger]) -> bool:
    health = {hero["id"]: hero["health"] for hero in view["heroes"]}
    return any(danger.at_risk >= health[danger.hero] for danger in faced)


def _outcome(game: MapGame, order: MapOption) -> object:
    """The position at the next decision, as far as players can foresee it. None if they cannot."""
    world = imagine(game, "forecast")
    world.turns_taken = []
    world.apply(order.action)
    # A forecast rolls no die, so its attacks leave no trace in the position.
    attacks = [
        (turn.creature.id, [world.ref(target) for target in turn.targets])
        for turn in world.turns_taken
        if turn.action == "attack"
    ]
    return None if world.halted else (world.to_data(), attacks)


def _order_is_moot(game: MapGame, view: MapView, attacks: Sequence[MapOption]) -> bool:
    if max(Counter(order.play.creature for order in attacks).values()) > 1:
        return False
    figures: dict[str, FigureView] = {f"hero {each['id']}": each for each in view["heroes"]}
    figures |= {f"creature {each['id']}": each for each in view["creatures"]}
    attackers = [figures[f"creature {order.play.creature}"] for order in attacks]
    targets = {order.target: figures[order.target] for order in attacks}
    if len(targets) == 1 and len({looks_of(each) for each in attackers}) == 1:
        return True
    has_reactions = view["rules"] or any(
        each["rules"] or each["statuses"] for each in (*attackers, *targets.values())
    )
    if has_reactions or any(
        rule and rule.then for rule in (rule_of(game, turn) for turn in enemy_phase.due(game))
    ):
        return False
    # Those who have yet to attack a figure that falls look for another.
    harm: dict[str, float] = dict.fromkeys(targets, 0)
    for order, attacker in zip(attacks, attackers, strict=True):
        harm[order.target] += max(0, attacker["damage"] - targets[order.target]["armour"])
    falling = [name for name, target in targets.items() if harm[name] >= target["health"]]
    return not falling or (len(game.standing()) == 1 and all(name.startswith("hero ") for name in targets))


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """To walk to an area or to work at a task. The player gave it knowing of these `attackers`."""

    verb: Verb
    aim: str
    attackers: frozenset[str]


class StandingOrders:
    """Each hero's, if they have one."""

    def __init__(self) -> None:
        self._given: dict[str, StandingOrder] = {}

    def clear(self) -> None:
        self._given.clear()

    def give(self, game: MapGame, first: MapOption, aim: str) -> None:
        """The hero goes on after this play as far as `aim`. Without one, their order ends."""
        self._given.pop(first.giver or "", None)
        if aim and first.giver:
            self._given[first.giver] = StandingOrder(first.play.verb, aim, _attackers_after(game, first))

    def answer(
        self,
        game: MapGame,
        view: MapView,
        orders: Sequence[MapOption],
        ways_of: Callable[[str], ShortestPaths],
    ) -> str:
        """The id of an order's next step, if there is one. An order that cannot go on ends."""
        can_act = {hero["id"] for hero in view["heroes"] if hero["actions"]}
        for hero, standing in list(self._given.items()):
            own = [order for order in orders if order.giver == hero]
            if not own or hero not in can_act:
                continue
            way = ways_of(hero).to(standing.aim)[1:2] if standing.verb is Verb.MOVE else [standing.aim]
            for order in own:
                is_next = order.play.verb is standing.verb and [order.area or order.play.other] == way
                if is_next and _is_uneventful(game, view, order, standing):
                    if order.area == standing.aim:
                        del self._given[hero]
                    return order.option.id
            del self._given[hero]
        return ""


def _attackers_after(game: MapGame, order: MapOption) -> frozenset[str]:
    faced = [danger for danger in dangers(after(game, order.action)) if danger.hero == order.giver]
    return frozenset(attack.creature for danger in faced for attack in danger.attacks)


def is_news(event: Event) -> bool:
    return event.type not in _ROUTINE and not (event.type == "creature-attacked" and event.facts["defended"])


def _is_uneventful(game: MapGame, view: MapView, order: MapOption, standing: StandingOrder) -> bool:
    """Whether the next step of a standing order holds nothing that the player has not accepted."""
    later = after(game, order.action)
    if later.outcome:
        return bool(later.outcome.winners)
    if later.duel or later.halted or SPOILS_GOAL in order.option.note:
        return False
    hero, expected = game.hero(order.giver), later.hero(order.giver)
    faced = [danger for danger in dangers(later) if danger.hero == order.giver]
    return (
        bool(hero and expected and expected.health >= hero.health)
        and not (_could_fall(view, faced) or any(danger.harm for danger in faced))
        and all(attack.creature in standing.attackers for danger in faced for attack in danger.attacks)
    )
