"""Checks of a card set beyond its shape: words that do not fit together, and decks too small to deal."""

from collections.abc import Iterator, Sequence
from typing import Final

from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable, no_such
from campaign.duels.card_battle.compile import definitions_by_kind
from campaign.duels.card_battle.rules.verbs import VERBS
from campaign.duels.card_battle.spec.cards import (
    BattleCards,
    CreatureCard,
    Definition,
    Effect,
    ReactionCard,
    UpgradeCard,
)
from campaign.duels.card_battle.spec.vocabulary import CHOSEN, HAND_SIZE, KINDS, MOST_SEATS, MOST_SIGNATURES

_LARGEST_FACE: Final = 99

# What a word refers to: `attacker` needs an attack. Each of the card's moments must provide it (`_HAS`).
_NEEDS: Final = {
    **dict.fromkeys(("self", "wound", "attack"), "creature"),
    **dict.fromkeys(("guarding", "in-rear"), "spot"),
    **dict.fromkeys(("attacker", "defender"), "attack"),
    **dict.fromkeys(("low-roll", "high-roll", "lethal"), "roll"),
    "victim": "victim",
}
_HAS: Final = {
    "attack-declared": {"attack", "open attack", "play"},
    "die-rolled": {"attack", "open attack", "play", "roll"},
    "action-played": {"play"},
    "reaction-played": {"play"},
    "about-to-be-defeated": {"victim"},
    "hits": {"creature", "spot", "attack"},
    "is-hit": {"creature", "spot", "attack"},
    **{
        moment: {"creature", "spot"}
        for moment in ("power", "turn-starts", "enters", "defeats", "takes-guard")
    },
    "is-defeated": {"spot"},
}
_WHERE_IT_WORKS: Final = {
    "creature": "a creature's power or an upgrade, while the creature is in play",
    "spot": "a creature's power or an upgrade",
    "attack": "a reaction to an attack or its roll, or the `effects` of `hits` or `is-hit`",
    "open attack": "a reaction to `attack-declared` or `die-rolled`",
    "roll": "a reaction to `die-rolled`",
    "victim": "a reaction to `about-to-be-defeated`",
    "play": "a reaction to an attack, a roll or a card; to save a creature, `heal` the `victim`",
}


def card_set_problems(cards: BattleCards) -> Iterator[Problem]:
    seen: dict[str, str] = {}
    for kind, definitions in definitions_by_kind(cards):
        table = f"{KINDS[kind]}s"
        for card_id, definition in definitions.items():
            if card_id in seen:
                yield Unplayable(
                    (table, card_id), f"`{card_id}` is also in `{seen[card_id]}`; rename one of them"
                )
            seen[card_id] = table
            yield from _card_problems((table, card_id), definition)
    for place, face in enumerate(cards.rules.die):
        if isinstance(face, int) and abs(face) > _LARGEST_FACE:
            yield Unplayable(
                ("rules", "die", place), f"a face adds or subtracts at most {_LARGEST_FACE}; lower it"
            )
    yield from _deck_problems(cards)
    for deck_id, deck in cards.decks.items():
        for problem in loadout_problems(cards, deck.cards):
            yield Unplayable(("decks", deck_id, "cards"), problem)


def loadout_problems(cards: BattleCards, loadout: Sequence[str]) -> list[str]:
    known = [card_id for _, definitions in definitions_by_kind(cards) for card_id in definitions]
    # A list that is too long may be huge, so only the cards that a seat could bring are looked up.
    brought = dict.fromkeys(loadout[:MOST_SIGNATURES])
    problems = [no_such("card", card_id, known) for card_id in brought if card_id not in known]
    if len(loadout) > MOST_SIGNATURES:
        problems.append(f"a seat brings at most {MOST_SIGNATURES} signature cards, not {len(loadout)}")
    return problems


def _deck_problems(cards: BattleCards) -> Iterator[Problem]:
    """C3 must be possible for four seats, in a learner's game too."""
    creatures, actions, upgrades, reactions = (
        sum(definition.copies for definition in definitions.values())
        for _, definitions in definitions_by_kind(cards)
    )
    size = creatures + actions + upgrades
    fewest = max(2 * MOST_SEATS, (size + reactions + 9) // 10)
    mend = "add cards or `copies`, or build on the shipped set with `extends`"
    if creatures < fewest:
        cause = f"the deck has {creatures} creatures, and needs {fewest} to deal two to every seat"
        yield Unplayable(("creatures",), f"{cause}; {mend}")
    elif size < HAND_SIZE * MOST_SEATS:
        cause = f"the deck has {size} cards besides reactions, and four hands take {HAND_SIZE * MOST_SEATS}"
        yield Unplayable(("creatures",), f"{cause}; {mend}")


def _card_problems(path: KeyPath, card: Definition) -> Iterator[Problem]:
    if isinstance(card, CreatureCard):
        yield from _list_problems((*path, "power"), card.power, _HAS["power"])
    if isinstance(card, CreatureCard | UpgradeCard):
        yield from _trigger_problems(path, card)
    elif isinstance(card, ReactionCard):
        provided = set.intersection(*(_HAS[moment] for moment in card.when))
        if card.whose == "against-you" and "attack" not in provided:
            yield Unplayable(
                (*path, "whose"), "`against-you` fits only an attack or its roll; use `enemy` or `yours`"
            )
        yield from _list_problems((*path, "effects"), card.effects, provided)
    else:
        yield from _list_problems((*path, "effects"), card.effects, set())


def _trigger_problems(path: KeyPath, card: CreatureCard | UpgradeCard) -> Iterator[Problem]:
    if bool(card.when) != bool(card.effects):
        yield Unplayable(path, "`when` and `effects` go together; give both or neither")
    elif card.when == "enters" and isinstance(card, UpgradeCard):
        yield Unplayable((*path, "when"), "a creature enters without upgrades; use another moment")
    elif card.when:
        yield from _list_problems((*path, "effects"), card.effects, _HAS[card.when], is_aimed=False)


def _list_problems(
    path: KeyPath, effects: Sequence[Effect], provided: set[str], *, is_aimed: bool = True
) -> Iterator[Problem]:
    for place, effect in enumerate(effects):
        here = (*path, place)
        yield from _effect_problems(here, effect)
        for name, word in (("do", effect.do), ("to", effect.to), ("if", effect.if_), ("per", effect.per)):
            need = VERBS[effect.do].needs if name == "do" else _NEEDS.get(word or "")
            if need and need not in provided:
                yield Unplayable((*here, name), f"`{word}` works only in {_WHERE_IT_WORKS[need]}")
        if effect.to in CHOSEN and not is_aimed:
            message = "an effect with `when` cannot be aimed; use `self`, `all-enemy-guards` or the like"
            yield Unplayable((*here, "to"), message)
        elif effect.to in CHOSEN and effect.to != effects[0].to:
            message = f"a card has one chosen target, that of its first effect; put `{effect.to}` there too"
            yield Unplayable((*here, "to"), message)


def _effect_problems(path: KeyPath, effect: Effect) -> Iterator[Problem]:
    verb, facts = effect.do, VERBS[effect.do]
    if facts.done_to == "creature":
        if effect.to in (None, "opponent"):
            yield Unplayable(path, f'`{verb}` needs a creature; give one, as in `to = "enemy-guard"`')
    elif facts.done_to == "opponent":
        if effect.to != "opponent":
            yield Unplayable(path, f'`{verb}` is done to a seat; write `to = "opponent"`')
    elif effect.to:
        yield Unplayable((*path, "to"), f"`{verb}` has no target; remove `to`")
    if effect.only and facts.done_to != "creature":
        yield Unplayable((*path, "only"), f"`{verb}` affects no creature; remove `only`")
    if not facts.counted and (effect.amount != 1 or effect.per):
        yield Unplayable(path, f"`{verb}` happens once; remove `amount` and `per`")
    for name, given in (("trait", effect.trait), ("step", effect.step), ("kind", effect.kind)):
        if given and facts.key != name:
            yield Unplayable((*path, name), f"`{verb}` takes no `{name}`; remove it")
        elif not given and facts.key == name:
            yield Unplayable(path, f"`{verb}` needs a `{name}`; add one")
