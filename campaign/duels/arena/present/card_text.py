"""Rules text, written from a card's effects so that the two cannot disagree."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from typing import Final

from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, sentence
from campaign.duels.arena.rules.verbs import VERBS, RuleChange, SeatVerb, Setting
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Action, ArenaCards, Condition, Count, Creature, Effect, Field

_CONDITIONS: Final = {
    "elemental": "{it} is elemental",
    "arcane": "{it} is arcane",
    "technological": "{it} is technological",
    "attacking": "{it} is attacking",
    "defending": "{it} is defending",
    "smaller": "{it} faces a higher printed strength",
    "outmatched": "{it} faces the affinity that beats it",
    "paired": "{it} stands beside a friend of its affinity",
    "home": "{it} is on a field that {seat} laid",
    "away": "{it} is on a field that the opponent laid",
    "small": f"{{it}} is small (up to {words.SMALL_UP_TO})",
    "large": f"{{it}} is large ({words.LARGE_FROM} or more)",
    "marked": "{it} is under an action",
    "face-down": "the field is face down",
    "behind": "{seat} has less life",
    "empty-handed": "{seat} holds no action card",
    "late": f"it is turn {words.LATE_FROM} or later",
}
_EXCLUSIVE: Final = (set(words.AFFINITIES), {"attacking", "defending"}, {"home", "away"}, {"small", "large"})
_COUNTS: Final = {
    "own-capture": "field that its player has captured",
    "enemy-capture": "field that its opponent has captured",
    "card-in-hand": "action card that its player holds",
    "fallen": "destroyed cube of its player",
    "ally": "other creature of its player in the arena",
    "field": "field in the arena",
    "action-played": "action played in the combat",
}
words.check_complete(_CONDITIONS, Condition)
words.check_complete(_COUNTS, Count)


@dataclass(frozen=True, slots=True)
class _Clause:
    """What effects must share to be told in one sentence."""

    trigger: str
    subject: str
    condition: str


def face_of(card: Creature | Field | Action, cards: ArenaCards) -> CardFace:
    if isinstance(card, Creature):
        kind, stats = words.CREATURE, f"{card.affinity} {card.strength}"
        text = _effects_text(card.effects, kind) or ["It has no power."]
    elif isinstance(card, Field):
        kind, stats = words.FIELD, "trap" if words.is_trap(card) else "conditional" if card.flip_if else ""
        text = [field_effect_text(card.effects)]
        if card.flip_if:
            condition = condition_text(card.flip_if, "its creature", "that player")
            text.append(f"Its owner may flip it only if {condition}.")
    else:
        kind, stats = words.ACTION, card.tier
        text = _effects_text(card.effects, kind, card.target)
        if card.needs is not None:
            text.insert(0, f"Needs {cards.creatures[card.needs].name} in the arena.")
    return CardFace(card.name, kind, stats, " ".join(text), card.flavour)


def field_effect_text(effects: tuple[Effect, ...]) -> str:
    """What a field does, without who may flip it."""
    return " ".join(_effects_text(effects, words.FIELD)) or "It has no effect."


def condition_text(condition: str, creature: str, seat: str) -> str:
    return _CONDITIONS[condition].format(it=creature, seat=seat)


def _effects_text(effects: tuple[Effect, ...], kind: str, target: str = "") -> list[str]:
    sentences: list[str] = []
    introduced = kind != words.ACTION
    earlier: list[Effect] = []
    named = {"own": "a friendly creature", "enemy": "an enemy creature"}.get(target, "any creature")
    for clause, group in groupby(effects, key=lambda effect: _clause_of(effect, kind)):
        subject = clause.subject
        if not introduced and subject == "it":
            subject = named
        elif not introduced:
            sentences.append(f"Play it on {named}.")
        introduced = True
        deeds = []
        for effect in group:
            deeds.append(_deed(effect, adds=any(_adds_to(each, effect, kind) for each in earlier)))
            earlier.append(effect)
        condition = f" if {clause.condition}" if clause.condition else ""
        sentences.append(sentence(f"{clause.trigger}{subject} {listed(deeds)}{condition}".lstrip()))
    return sentences


def _adds_to(earlier: Effect, effect: Effect, kind: str) -> bool:
    """Whether both can happen to the same subject at once, so that the second is not read as "instead"."""
    first, second = _clause_of(earlier, kind), _clause_of(effect, kind)
    conditions = {earlier.if_, effect.if_}
    exclusive = len(conditions) == 2 and any(conditions <= group for group in _EXCLUSIVE)
    is_alike = earlier.do == effect.do and (first.trigger, first.subject) == (second.trigger, second.subject)
    return is_alike and not exclusive


def _clause_of(effect: Effect, kind: str) -> _Clause:
    verb = VERBS[effect.do]
    trigger = verb.trigger(effect, kind)
    on_field = kind == words.FIELD
    other = verb.hits_other_side(effect)
    creature, seat = "it", "its player"
    if isinstance(verb, RuleChange):
        subject = "here," if on_field else "in its combat,"
    elif isinstance(verb, Setting) and verb.subject:
        subject = verb.subject
    elif isinstance(verb, SeatVerb):
        subject = _seat_subject(trigger, on_field, other)
        creature, seat = ("its creature", "it") if on_field and not other else ("the creature", "its player")
    elif other:
        subject = "each creature's foe" if on_field else "its foe"
        creature = "that creature" if on_field else "the creature itself"
    else:
        subject = "each creature here" if on_field else "it"
    condition = condition_text(effect.if_, creature, seat) if effect.if_ else ""
    return _Clause(_trigger_text(trigger, on_field), subject, condition)


def _seat_subject(trigger: str, on_field: bool, other: bool) -> str:
    if trigger == "played":
        return "the other player" if other else "whoever plays it"
    if not on_field:
        return "the other player" if other else "its player"
    if trigger in words.AFTER_COMBAT:
        return "the loser" if (trigger == "loses") != other else "the winner"
    return "each player's opponent" if other else "each player"


def _trigger_text(trigger: str, on_field: bool) -> str:
    if trigger in ("wins", "loses"):
        return "after a combat here, " if on_field else f"when it {trigger}, "
    return {
        "summoned": "when it is summoned, ",
        "entered": "it flips as a second creature enters: ",
        "captured": "when it is captured, flipped or not, ",
    }.get(trigger, "")


def _deed(effect: Effect, *, adds: bool) -> str:
    verb = VERBS[effect.do]
    if isinstance(verb, RuleChange):
        return verb.rules[effect.rule or ""][1]
    more = "more " * adds
    cards = counted(effect.amount or 0, f"{more}action card")
    oldest = cards if adds else f"its oldest {cards.removeprefix('1 ')}"
    deed = verb.text.format(
        amount=effect.amount, affinity=effect.affinity, cards=cards, oldest=oldest, more=more
    )
    return f"{deed} for each {_COUNTS[effect.per]}" if effect.per else deed
