"""What every effect can do, and how a list of them reads. The verbs are in `effects`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.spec.words import EffectSpec, Target
from campaign.board.state import MapState
from campaign.board.words.context import USER, Context, Voice, condition_text
from campaign.board.words.possibilities import Possibilities
from campaign.board.words.selectors import as_figures, select, target_text
from campaign.core.spec import Id, definition, key
from campaign.core.wording import listed


@definition
class Effect(EffectSpec):
    """One verb: its keys, what it does, how it reads and when it is of no use."""

    def apply(self, state: MapState, context: Context) -> None:
        raise NotImplementedError

    def note(self, possibilities: Possibilities) -> None:
        """Enter what it could ever do, so that `check` reckons with it."""

    def text(self, voice: Voice) -> str:
        """The rest of a sentence, such as "opens the way to the mill".

        Empty for what players do not notice.
        """
        raise NotImplementedError

    def refusal(self, state: MapState, context: Context) -> str:
        """Why it would do nothing now; empty if it would do something."""
        return ""

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        """The areas on which the map warns of it, where it is announced."""
        return []


@definition
class AimedEffect(Effect):
    """An effect on some figures or areas."""

    marks: ClassVar[bool] = False

    to: Target | None = key(
        "Whom or where it affects. Without it the `target`, or else `self`, or else every hero.", default=None
    )

    def things(self, state: MapState, context: Context, *, wants_areas: bool = False) -> list[Thing]:
        if self.to is not None:
            return select(state, context, self.to, wants_areas=wants_areas)
        for role in (context.target, context.subject, context.here if wants_areas else None):
            if role is not None:
                return [role]
        return [] if wants_areas else [*state.heroes]

    def figures(self, state: MapState, context: Context) -> list[Figure]:
        """Those that stand on the map."""
        return [figure for figure in as_figures(state, self.things(state, context)) if figure.health]

    def heroes(self, state: MapState, context: Context) -> list[HeroFigure]:
        """Downed ones too."""
        return [
            each for each in as_figures(state, self.things(state, context)) if isinstance(each, HeroFigure)
        ]

    def creatures(self, state: MapState, context: Context) -> list[CreatureFigure]:
        return [figure for figure in self.figures(state, context) if isinstance(figure, CreatureFigure)]

    def areas(self, state: MapState, context: Context) -> list[int]:
        return list(dict.fromkeys(area_of(thing) for thing in self.things(state, context, wants_areas=True)))

    def owners(self, state: MapState, context: Context) -> list[Thing]:
        """The standing figures or the areas, whichever `to` names."""
        return [thing for thing in self.things(state, context) if isinstance(thing, int) or thing.health]

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        return self.areas(state, context) if self.marks else []

    def whom(self, voice: Voice, prefix: str = "", *, needed: bool = False, wants_areas: bool = False) -> str:
        """The recipients after a space and a word such as "to"; nothing if they go without saying."""
        if self.to is None or (self.to == "hero" and not voice.default):
            unnamed = voice.subject if voice.subject == USER else "the hero"
            name = voice.default or (unnamed if needed else "")
            if wants_areas and name != "that area":
                name = "the area"
        else:
            name = target_text(voice, self.to, wants_areas=wants_areas)
        return f" {prefix} {name}".replace("  ", " ") if name else ""


@definition
class CountingEffect(AimedEffect):
    """An effect whose `amount` can count something."""

    per: Target | None = key("The `amount` counts once for each of these.", default=None)
    per_counter: Id | None = key(
        "The `amount` counts once for each point of this counter.", default=None, names="counter"
    )
    at_most: float | None = key("The highest that the total can be.", default=None, low=0, high=1_000_000)

    def total(self, state: MapState, context: Context, amount: float) -> float:
        if self.per is not None:
            amount *= len(select(state, context, self.per))
        if self.per_counter is not None:
            amount *= state.counter(self.per_counter, context.subject)
        return amount if self.at_most is None else max(-self.at_most, min(amount, self.at_most))

    def per_text(self, voice: Voice) -> str:
        text = "" if self.per is None else f" for {target_text(voice, self.per, 'each')}"
        if self.per_counter is not None:
            text += voice.for_each(self.per_counter)
        return text + ("" if self.at_most is None else f" (at most {self.at_most:g})")


def as_effect(spec: EffectSpec) -> Effect:
    """Definitions know only the keys that all effects share, as they cannot import the rules."""
    assert isinstance(spec, Effect)
    return spec


def effect_texts(voice: Voice, effects: Sequence[EffectSpec]) -> list[str]:
    texts = []
    for effect in effects:
        if text := as_effect(effect).text(voice):
            texts.append(text if effect.if_ is None else f"{text} if {condition_text(voice, effect.if_)}")
    return texts


def effects_text(voice: Voice, effects: Sequence[EffectSpec]) -> str:
    """Semicolons keep the effects apart where one has a clause or a list of its own."""
    texts = effect_texts(voice, effects)
    is_long = any(mark in text for text in texts for mark in (" if ", " that ", " and ", ", "))
    return "; ".join(texts) if is_long else listed(texts)
