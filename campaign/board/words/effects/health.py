"""Effects on health, and on what a hero can do in this round."""

from __future__ import annotations

from typing import ClassVar, Literal

from campaign.board.present import log
from campaign.board.rules.changes import health
from campaign.board.rules.figures import Figure
from campaign.board.rules.hero_phase import MOST_EXTRA_ACTIONS, brace
from campaign.board.spec.health import halves
from campaign.board.spec.limits import MOST_HEALTH
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect, CountingEffect
from campaign.board.words.possibilities import Possibilities
from campaign.core.spec import Halves, Id, definition, key
from campaign.core.wording import counted, listed


def dealer(context: Context, victim: Figure) -> Figure | None:
    """Who counts as the cause of harm: whoever added the status or set the event off, or else `self`."""
    if context.target is None and context.cause is not None and context.cause is not victim:
        return context.cause
    subject = context.subject
    return subject if isinstance(subject, Figure) and subject is not victim else None


@definition
class Damage(CountingEffect):
    """Take health, through armour, shields and elusiveness. Champions and the invulnerable ignore it."""

    marks: ClassVar[bool] = True

    do: Literal["damage"] = key("What happens.")
    amount: Halves = key("How much.", default=1.0, low=0.5, high=MOST_HEALTH)
    attack: tuple[int, ...] = key(
        "Attack points. With them each figure defends as against an attack, and armour counts.",
        default=(),
        most=100,
    )

    def apply(self, state: MapState, context: Context) -> None:
        amount = halves(self.total(state, context, self.amount))
        for figure in self.figures(state, context):
            if not self.attack:
                health.damage(state, figure, amount, dealer(context, figure))
            elif figure.health and state.outcome is None:
                health.attack(state, dealer(context, figure), figure, self.attack, amount, by_creature=False)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        whom, per = self.whom(voice, "to"), self.per_text(voice)
        text = f"deals {self.amount:g} damage{whom}{per}" if whom else f"takes {self.amount:g} health{per}"
        return (
            f"{text}, unless the die shows {listed([str(point) for point in self.attack], 'or')}"
            if self.attack
            else text
        )

    def refusal(self, state: MapState, context: Context) -> str:
        return (
            ""
            if any(figure.can_be_hurt for figure in self.figures(state, context))
            else "nobody would be hurt"
        )


@definition
class Heal(CountingEffect):
    """Restore the health of standing figures."""

    do: Literal["heal"] = key("What happens.")
    amount: Halves = key("How much.", default=1.0, low=0.5, high=MOST_HEALTH)

    def apply(self, state: MapState, context: Context) -> None:
        amount = halves(self.total(state, context, self.amount))
        for figure in self.figures(state, context):
            health.heal(state, figure, amount)

    def text(self, voice: Voice) -> str:
        return f"restores {self.amount:g} health{self.whom(voice, 'to')}{self.per_text(voice)}"

    def refusal(self, state: MapState, context: Context) -> str:
        is_needed = any(figure.health < figure.base.health for figure in self.figures(state, context))
        return "" if is_needed else "nobody is hurt"


@definition
class Revive(AimedEffect):
    """Raise downed heroes. They act from the next round."""

    do: Literal["revive"] = key("What happens.")
    amount: Halves = key("The health that they rise with.", default=1.5, low=0.5, high=MOST_HEALTH)

    def apply(self, state: MapState, context: Context) -> None:
        for hero in self.heroes(state, context):
            if not hero.health:
                health.revive(state, hero, halves(self.amount), dealer(context, hero))

    def text(self, voice: Voice) -> str:
        return f"revives{self.whom(voice, needed=True)} to {self.amount:g} health"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if any(not hero.health for hero in self.heroes(state, context)) else "nobody is down"


@definition
class Defeat(AimedEffect):
    """Defeat creatures outright, even invulnerable ones, but no champion."""

    marks: ClassVar[bool] = True

    do: Literal["defeat"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        for creature in self.creatures(state, context):
            if creature.kind.encounter is None and state.outcome is None:
                health.defeat(state, creature, dealer(context, creature))

    def note(self, possibilities: Possibilities) -> None:
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        if self.to is not None and not isinstance(self.to, str) and self.to.given_keys == ("area",):
            return f"clears {voice.names('areas', self.to.area)} of creatures"
        return f"defeats{self.whom(voice, needed=True)}"

    def refusal(self, state: MapState, context: Context) -> str:
        return (
            ""
            if any(each.kind.encounter is None for each in self.creatures(state, context))
            else "nothing would fall"
        )


@definition
class Brace(AimedEffect):
    """Brace heroes who are steady."""

    do: Literal["brace"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        heroes = [hero for hero in self.heroes(state, context) if hero.health]
        brace(state, sorted(heroes, key=lambda hero: hero is not context.subject))

    def text(self, voice: Voice) -> str:
        return f"braces{self.whom(voice, needed=True)}"

    def refusal(self, state: MapState, context: Context) -> str:
        is_needed = any(hero.health and hero.stance == "steady" for hero in self.heroes(state, context))
        return "" if is_needed else "nobody is steady"


@definition
class AddActions(AimedEffect):
    """Give heroes more actions in this hero phase, or take some away."""

    do: Literal["add-actions"] = key("What happens.")
    amount: int = key("How many.", default=1, low=-9, high=9)

    def apply(self, state: MapState, context: Context) -> None:
        for hero in self.heroes(state, context):
            if hero.health and state.phase == "hero":
                gain = min(self.amount, MOST_EXTRA_ACTIONS - state.extra_actions)
                state.extra_actions += max(0, gain)
                hero.actions = max(0, hero.actions + gain)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.hastens = True

    def text(self, voice: Voice) -> str:
        if self.amount < 0:
            return f"takes {counted(-self.amount, 'action')}{self.whom(voice, 'from')}"
        return f"gives {counted(self.amount, 'action')}{self.whom(voice, 'to')}"


@definition
class Improve(AimedEffect):
    """Give heroes improvements. Nobody gains the same one twice."""

    do: Literal["improve"] = key("What happens.")
    improvement: tuple[Id, ...] = key("The improvements.", fewest=1, names="improvement")

    def apply(self, state: MapState, context: Context) -> None:
        for hero in self.heroes(state, context):
            for name in self.improvement:
                if name not in hero.improvements:
                    hero.improve(name, state.scenario.improvements[name])
                    log.hero_improved(state, hero, name)

    def text(self, voice: Voice) -> str:
        return f"gives {voice.names('improvements', self.improvement)}{self.whom(voice, 'to')}"
