"""Harm and healing, for heroes and creatures alike, and what follows when one falls (M14, M15)."""

from __future__ import annotations

from collections.abc import Sequence

from campaign.board.compile import HEROES
from campaign.board.present import log
from campaign.board.rules.changes import items
from campaign.board.rules.defence import roll_defence
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure
from campaign.board.rules.goals.endings import finish
from campaign.board.rules.triggers import queue_events, react
from campaign.board.state import MapState
from campaign.board.words.context import Context


def heal(state: MapState, figure: Figure, amount: int) -> None:
    if figure.health and (gain := min(amount, figure.base.health - figure.health)) > 0:
        figure.health += gain
        log.health_changed(state, figure, gain)


def revive(state: MapState, hero: HeroFigure, health: int, helper: Figure | None) -> None:
    hero.health = min(health, hero.base.health)
    state.credit(helper, revives=1)
    log.hero_revived(state, hero, helper)


def damage(state: MapState, figure: Figure, amount: int, cause: Figure | None) -> None:
    if loss := _landing(state, figure, amount, cause):
        figure.health -= loss
        if figure.health or isinstance(figure, HeroFigure):
            log.health_changed(state, figure, -loss)
        _after_harm(state, figure, loss, cause)


def attack(
    state: MapState,
    attacker: Figure | None,
    target: Figure,
    points: Sequence[int],
    amount: int,
    *,
    by_creature: bool,
) -> None:
    """M14. `by_creature` is false for an effect that is defended like an attack. A forecast rolls no die."""
    if state.blows is not None:
        state.blows.append((target, tuple(points), amount))
        return
    if state.sight == "forecast":
        state.halted = state.halted or not by_creature
        return
    place = 0 if state.log is None else len(state.log)
    stance = target.stance if isinstance(target, HeroFigure) else "steady"
    rolls, defended = roll_defence(stance, points, state.board.rules.die, state.rng)
    state.disclosures += 1
    answers = (
        [] if defended else react(state, "about-to-be-hit", Context(target, None, attacker, target.area))
    )
    if "reroll" in answers:
        log.defence_rerolled(state, place, target, rolls)
        place = 0 if state.log is None else len(state.log)
        rolls, defended = roll_defence(stance, points, state.board.rules.die, state.rng)
    is_hit = not defended and "cancel" not in answers
    if by_creature and isinstance(target, HeroFigure):
        state.tally = state.tally._replace(attacks=state.tally.attacks + 1, hits=state.tally.hits + is_hit)
    loss = _landing(state, target, max(0, amount - target.stats.armour), attacker) if is_hit else 0
    target.health -= loss
    log.attacked(
        state, place, attacker if by_creature else None, target, stance, points, rolls, defended, loss
    )
    if is_hit and by_creature and attacker is not None:
        queue_events(state, "hits", Context(attacker, target, None, attacker.area))
    if defended:
        queue_events(state, "defends", Context(target, None, attacker, target.area))
    if loss:
        _after_harm(state, target, loss, attacker)


def _landing(state: MapState, figure: Figure, amount: int, cause: Figure | None) -> int:
    """The health that some damage takes, once events have had their chance to cancel it."""
    if amount <= 0 or not figure.health or not figure.can_be_hurt or state.outcome is not None:
        return 0
    context = Context(figure, None, cause, figure.area)
    if "cancel" in react(state, "about-to-be-hurt", context):
        return 0
    if amount >= figure.health > 0 and "cancel" in react(state, "about-to-be-downed", context):
        return 0
    return min(amount, figure.health)


def _after_harm(state: MapState, figure: Figure, loss: int, cause: Figure | None) -> None:
    if figure.side == HEROES:
        state.credit(figure, taken=loss)
    else:
        state.credit(cause, dealt=loss)
    if figure.health:
        queue_events(state, "hurt", Context(figure, None, cause, figure.area))
    elif isinstance(figure, HeroFigure):
        _down(state, figure, cause)
    elif isinstance(figure, CreatureFigure):
        defeat(state, figure, cause)


def _down(state: MapState, hero: HeroFigure, cause: Figure | None) -> None:
    """M15."""
    hero.actions = 0
    hero.stance = "steady"
    state.tally = state.tally._replace(downed=state.tally.downed + 1)
    log.hero_downed(state, hero)
    if not state.standing():
        finish(state, False, "party-down", "Every hero is down.")
    elif hero.id in state.goal.spec.protect:
        finish(state, False, "hero-lost", f"The party could not protect {hero.name}.")
    else:
        queue_events(state, "defeated", Context(hero, None, cause, hero.area))
    items.drop(state, hero, hero.memory.items)
    if hero.memory.statuses:
        hero.memory = hero.memory._replace(statuses=())


def defeat(state: MapState, creature: CreatureFigure, cause: Figure | None, *, caught: bool = False) -> None:
    log.creature_in_area(
        state,
        *(("creature-caught", "is caught in") if caught else ("creature-defeated", "is defeated in")),
        creature,
    )
    remove(state, creature)
    if creature.side != HEROES:
        state.tally = state.tally._replace(defeated=state.tally.defeated + 1)
        state.credit(cause, defeated=1)
    protected = state.goal.spec.protect
    if protected and creature.is_among([name for name in protected if name not in state.board.heroes]):
        finish(state, False, "ally-lost", f"The party could not protect {creature.name}.")
    queue_events(state, "defeated", Context(creature, None, cause, creature.area))
    items.drop(state, creature, creature.memory.items)


def remove(state: MapState, creature: CreatureFigure) -> None:
    """Take a creature off the map. Events that are about it can still read it until their chain ends."""
    creature.health = 0
    state.creatures.remove(creature)
    state.fallen += (creature,)
    if state.board.awaited:
        state.slain |= state.board.awaited & {creature.kind.id, creature.first_kind, creature.id}
