"""The problems of a card set that has the right keys and types, and those of a loadout."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from campaign.core.data import KeyPath
from campaign.core.duel import Quota
from campaign.core.problems import Problem, Unplayable, no_such
from campaign.core.wording import counted, listed
from campaign.duels.arena.rules.actions import OPENING_FIELDS
from campaign.duels.arena.rules.verbs import VERBS, Instant, RuleChange, SeatVerb, Setting
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Action, ArenaCards, Creature, Effect, Field
from campaign.duels.arena.spec.forms import forms_of

MOST_FIELDS: Final = 20
MOST_ACTIONS: Final = 40


def tables_of(cards: ArenaCards) -> dict[str, Mapping[str, Creature | Field | Action]]:
    return {words.CREATURE: cards.creatures, words.FIELD: cards.fields, words.ACTION: cards.actions}


def card_set_problems(cards: ArenaCards) -> Iterator[Problem]:
    taken = {words.BLANK_ID: "the blank field"}
    for kind, table in tables_of(cards).items():
        for card_id, card in table.items():
            path = (f"{kind}s", card_id)
            if card_id in taken:
                yield Unplayable(path, f"`{card_id}` is already the id of {taken[card_id]}; choose another")
            taken.setdefault(card_id, f"one of the {kind}s")
            yield from _card_problems(cards, card, path)
            for place, effect in enumerate(card.effects):
                for key, message in _effect_problems(effect, kind):
                    yield Unplayable((*path, "effects", place, key), message)
    if cards.rules.least_strength > cards.rules.most_strength:
        yield Unplayable(("rules", "least_strength"), "`least_strength` is above `most_strength`; lower it")
    yield from _deck_problems(cards)


def _card_problems(cards: ArenaCards, card: Creature | Field | Action, path: KeyPath) -> Iterator[Problem]:
    least, most = cards.rules.least_strength, cards.rules.most_strength
    if isinstance(card, Creature) and least <= most and not least <= card.strength <= most:
        mend = "change it, or `least_strength` and `most_strength` under `[rules]`"
        yield Unplayable((*path, "strength"), f"a cube's strength is from {least} to {most}; {mend}")
    if isinstance(card, Action) and card.needs is not None and card.needs not in cards.creatures:
        yield Unplayable((*path, "needs"), no_such("creature", card.needs, cards.creatures))
    if isinstance(card, Field) and words.is_trap(card):
        if card.flip_if:
            yield Unplayable(
                (*path, "flip_if"), "a field with an `entered` effect flips by itself; remove `flip_if`"
            )
        if any(VERBS[effect.do].trigger(effect, words.FIELD) == "flipped" for effect in card.effects):
            yield Unplayable(
                (*path, "effects"), 'this field flips by itself; give the others `when = "entered"` too'
            )
    for name, verb in VERBS.items():
        if isinstance(verb, Setting) and sum(effect.do == name for effect in card.effects) > 1:
            yield Unplayable((*path, "effects"), f"a card can have only one `{name}`; remove the others")


def _one_of(choices: Sequence[str]) -> str:
    return listed([f"`{choice}`" for choice in choices], "or")


def _effect_problems(effect: Effect, kind: str) -> Iterator[tuple[str, str]]:
    """Pairs of a key and the problem that is found there."""
    name, verb = effect.do, VERBS[effect.do]
    if verb.kinds and kind not in verb.kinds:
        yield "do", f"`{name}` works only on {listed([f'{each}s' for each in verb.kinds])}; use another verb"
    for key in ("amount", "rule", "affinity", "per", "when", "if", "to"):
        is_given = getattr(effect, "if_" if key == "if" else key) is not None
        if is_given and key not in (verb.needs, *verb.allows):
            yield key, f"`{name}` takes no `{key}`; remove it"
        elif not is_given and key == verb.needs:
            yield "do", f"`{name}` needs `{key}`; add it"
    if isinstance(verb, RuleChange) and effect.rule and effect.rule not in verb.rules:
        yield "rule", f"cannot {name} `{effect.rule}`; use {_one_of(list(verb.rules))}"
    if "to" in verb.allows and effect.to and effect.to not in verb.targets:
        yield "to", f"`{name}` cannot go to `{effect.to}`; use {_one_of(verb.targets)}"
    if isinstance(verb, SeatVerb) and 0 < verb.most_cards < (effect.amount or 0):
        yield "amount", f"`{name}` moves at most {verb.most_cards} cards; lower it"
    if isinstance(verb, Instant) and effect.when:
        if effect.when not in words.TRIGGERS[kind]:
            yield "when", f"`{effect.when}` never happens to this {kind}; use {_one_of(words.TRIGGERS[kind])}"
        elif effect.when in words.AFTER_COMBAT and verb.needs_field:
            cause = f"after a combat the creatures have left, so `{name}` would do nothing"
            yield "when", f"{cause}; remove `when`"


def _deck_problems(cards: ArenaCards) -> Iterator[Problem]:
    if not cards.decks:
        yield Unplayable(("decks",), "there is no deck to play with; add a `[decks.NAME]` table")
    for deck_id, deck in cards.decks.items():
        lists = {words.CREATURE: deck.creatures, words.FIELD: deck.fields, words.ACTION: deck.actions}
        for kind, table in tables_of(cards).items():
            path = ("decks", deck_id, f"{kind}s")
            for place, card_id in enumerate(lists[kind]):
                if card_id not in table:
                    yield Unplayable((*path, place), no_such(kind, card_id, table))
            if problem := _size_problem(cards, kind, len(lists[kind])):
                yield Unplayable(path, problem)


def _sizes(cards: ArenaCards) -> dict[str, tuple[str, int, int]]:
    """For each kind: its noun, and the fewest and the most in a deck."""
    return {
        words.CREATURE: ("cube", cards.rules.reserve, cards.rules.reserve),
        words.FIELD: ("field", OPENING_FIELDS, MOST_FIELDS),
        words.ACTION: ("action", 0, MOST_ACTIONS),
    }


def quotas(cards: ArenaCards) -> list[Quota]:
    return [
        Quota(f"{noun}s", tuple(tables_of(cards)[kind]), fewest, most)
        for kind, (noun, fewest, most) in _sizes(cards).items()
    ]


def _size_problem(cards: ArenaCards, kind: str, count: int) -> str:
    noun, fewest, most = _sizes(cards)[kind]
    if count < fewest:
        return f"a deck needs {counted(fewest, noun)}, and this has {count}; add {fewest - count}"
    if count > most:
        return f"a deck holds at most {counted(most, noun)}, and this has {count}; take out {count - most}"
    return ""


def loadout_problems(cards: ArenaCards, loadout: Sequence[str]) -> list[str]:
    tables, forms = tables_of(cards), forms_of(cards)
    loadout = [forms[card_id][0] if card_id in forms else card_id for card_id in loadout]
    known = [card_id for table in tables.values() for card_id in table]
    if unknown := [card_id for card_id in dict.fromkeys(loadout) if card_id not in known]:
        return [no_such("card", card_id, known) for card_id in unknown]
    problems = [
        _size_problem(cards, kind, sum(card_id in table for card_id in loadout))
        for kind, table in tables.items()
    ]
    return [problem for problem in problems if problem]
