"""Effects on the story: text, flags, the goal and the end, and effects that hold other effects."""

from __future__ import annotations

from typing import Literal

from campaign.board.present import log
from campaign.board.rules.goals.endings import finish
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.limits import LONGEST_LIST
from campaign.board.spec.words import EffectSpec
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect, Effect, as_effect, effect_texts, effects_text
from campaign.board.words.possibilities import Possibilities
from campaign.board.words.running import effects_refusal, run_effects
from campaign.core.spec import Id, Prose, definition, key
from campaign.core.wording import listed


@definition
class Say(Effect):
    """Show text, with names and values for its braces as in an event's `say`."""

    do: Literal["say"] = key("What happens.")
    text_: Prose = key("What the player reads.")
    title: str = key("Its heading.", default="")
    style: Literal["story", "lesson", "log"] = key(
        "`story` waits to be read, `lesson` too unless lessons are off, and `log` is a line in the log.",
        default="story",
    )

    def apply(self, state: MapState, context: Context) -> None:
        if self.style != "lesson" or state.lessons:
            log.story(state, "remark" if self.style == "log" else self.style, self.title, self.text_, context)

    def text(self, voice: Voice) -> str:
        return ""


@definition
class SetFlag(Effect):
    """Set flags. In a campaign, later chapters can read them."""

    do: Literal["set-flag"] = key("What happens.")
    flag: tuple[Id, ...] = key("The flags.", fewest=1)

    def apply(self, state: MapState, context: Context) -> None:
        raised = [flag for flag in dict.fromkeys(self.flag) if flag not in state.flags]
        state.flags = state.flags.union(raised)
        for flag in raised:
            queue_events(state, "flag-set", Context(context.subject, None, context.cause, context.here), flag)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.sets.update(self.flag)

    def text(self, voice: Voice) -> str:
        return ""


@definition
class UnsetFlag(Effect):
    """Clear flags."""

    do: Literal["unset-flag"] = key("What happens.")
    flag: tuple[Id, ...] = key("The flags.", fewest=1)

    def apply(self, state: MapState, context: Context) -> None:
        state.flags = state.flags.difference(self.flag)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.unsets.update(self.flag)

    def text(self, voice: Voice) -> str:
        return ""


@definition
class SetGoal(Effect):
    """Put another goal in the present one's place, with its own round limit and ways to lose."""

    do: Literal["set-goal"] = key("What happens.")
    goal: Id = key("One of `goals`.", names="goal")

    def apply(self, state: MapState, context: Context) -> None:
        if state.goal.id != self.goal:
            state.goal = state.board.goals[self.goal]
            log.goal_changed(state)

    def text(self, voice: Voice) -> str:
        return "changes the goal"


@definition
class End(Effect):
    """End the scenario at once."""

    do: Literal["end"] = key("What happens.")
    result: Literal["won", "lost"] = key("How it ends.")

    def apply(self, state: MapState, context: Context) -> None:
        finish(state, self.result == "won", "story", f"The scenario is {self.result}.")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.endings.add(self.result)

    def text(self, voice: Voice) -> str:
        return "wins the scenario" if self.result == "won" else "loses the scenario"


@definition
class Draw(Effect):
    """Draw a card, and do what it says."""

    do: Literal["draw"] = key("What happens.")
    deck: Id = key("One of `decks`.", names="deck")

    def apply(self, state: MapState, context: Context) -> None:
        # Nobody knows what the cards say, so an imagined world draws none.
        if state.sight != "true":
            state.halted = state.sight == "forecast"
            return
        deck, drawn = state.scenario.decks[self.deck], state.decks.get(self.deck, ())
        if len(drawn) == len(deck.cards):
            if not deck.reshuffle:
                return
            drawn = ()
        # The next card is picked only now, so no position holds the order of a deck.
        left = [number for number in range(len(deck.cards)) if number not in drawn]
        number = left[state.roll(len(left))]
        state.decks = {**state.decks, self.deck: (*drawn, number)}
        log.card_drawn(state, self.deck, deck.cards[number].title)
        run_effects(state, context, state.board.effects(deck.cards[number]))

    def text(self, voice: Voice) -> str:
        return f"draws a card from {voice.name('decks', self.deck)}"


@definition
class OneOf(Effect):
    """Do one of several effects, picked by the run's dice."""

    do: Literal["one-of"] = key("What happens.")
    effects: tuple[EffectSpec, ...] = key(
        "The effects, each as likely as the others.", fewest=2, most=LONGEST_LIST
    )

    def apply(self, state: MapState, context: Context) -> None:
        place = state.roll(len(self.effects))
        run_effects(state, context, self.effects[place : place + 1])

    def text(self, voice: Voice) -> str:
        texts = effect_texts(voice, self.effects)
        return f"{listed(texts, 'or')}, at random" if texts else ""

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        return [area for effect in self.effects for area in as_effect(effect).marked_areas(state, context)]


@definition
class Each(AimedEffect):
    """Do some effects for each figure or area in turn, with that one as their `target`."""

    do: Literal["each"] = key("What happens.")
    effects: tuple[EffectSpec, ...] = key("The effects.", fewest=1, most=LONGEST_LIST)

    def _roles(self, state: MapState, context: Context) -> list[Context]:
        return [context.aimed_at(thing) for thing in self.things(state, context)]

    def apply(self, state: MapState, context: Context) -> None:
        for roles in self._roles(state, context):
            run_effects(state, roles, self.effects)

    def text(self, voice: Voice) -> str:
        whom = self.whom(voice).strip()
        text = effects_text(voice._replace(target="it", default="it" if whom else ""), self.effects)
        return f"for {whom}, {text}" if whom and text else text

    def refusal(self, state: MapState, context: Context) -> str:
        reasons = [effects_refusal(state, roles, self.effects) for roles in self._roles(state, context)]
        return "" if "" in reasons else next(iter(reasons), "nobody would be affected")

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        return [
            area
            for roles in self._roles(state, context)
            for effect in self.effects
            for area in as_effect(effect).marked_areas(state, roles)
        ]


@definition
class Avert(Effect):
    """In an `about-to-be` event: `cancel` keeps the thing from landing, and `reroll` rolls a
    failed defence again.
    """

    do: Literal["cancel", "reroll"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        if context.answers is not None:
            context.answers.append(self.do)

    def text(self, voice: Voice) -> str:
        return "prevents that" if self.do == "cancel" else "rolls the defence again"
