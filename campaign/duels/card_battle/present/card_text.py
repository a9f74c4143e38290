"""The text of a card, made from its effects, so that the two cannot disagree."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, sentence
from campaign.duels.card_battle.compiled import CompiledCard
from campaign.duels.card_battle.spec.cards import CreatureCard, Effect, ReactionCard, UpgradeCard
from campaign.duels.card_battle.spec.vocabulary import CHOSEN, EXTRA_STEPS, KINDS
from campaign.duels.card_battle.verbs import VERBS

TRAIT_TEXTS: Final = {
    "reach": "it may attack the rear",
    "steady": "its misses and minuses count as +0",
    "lucky": "it rolls twice and keeps the better",
    "drain": "it heals by the damage that its attacks deal",
    "sweep": "its attacks also deal half to the defender's other creatures",
    "ward": "enemy cards and powers pass it by",
    "braced": "against it, pluses and doubles count as +0",
}
# The gap is for the word of `only`, as in "one wounded enemy".
_TARGETS: Final = {
    "own-creature": "one of your {}creatures",
    "own-rear": "one of your {}rear creatures",
    "enemy-creature": "one {}enemy",
    "enemy-guard": "one {}enemy guard",
    "enemy-rear": "one {}enemy in the rear",
    "opponent": "an opponent",
    "own-guard": "your {}guard",
    "all-own": "each of your {}creatures",
    "all-enemies": "every {}enemy",
    "all-enemy-guards": "every {}enemy guard",
    "all-enemy-rear": "every {}enemy in the rear",
    "all-creatures": "every {}creature",
    "self": "this {}creature",
    "attacker": "the {}attacker",
    "defender": "the {}defender",
    "victim": "that {}creature",
}
_MEASURES: Final = {
    "own-creature": "creature that you have",
    "enemy-creature": "enemy in play",
    "own-victory": "victory of yours",
    "enemy-victory": "victory of the leading opponent",
    "card-in-hand": "card in your hand",
    "wound": "health that this creature has lost",
    "attack": "point of this creature's attack",
}
CONDITIONS: Final = {
    "guarding": "this creature is guard",
    "in-rear": "this creature is in the rear",
    "alone": "you have just one creature",
    "behind": "an opponent has more victories",
    "low-roll": "it shows a miss or a minus",
    "high-roll": "it shows a plus or double",
    "lethal": "the defender would fall",
}
_EXCLUSIVE: Final = ({"guarding", "in-rear"}, {"low-roll", "high-roll"})
_TRIGGERS: Final = {"hits": "When it hits", "is-hit": "When it is hit", "turn-starts": "As your turn starts"}
# For `yours`, `enemy`, `against-you` and `any`.
_MOMENTS: Final = {
    "attack-declared": ("you attack", "an opponent attacks", "you are attacked", "anyone attacks"),
    "die-rolled": ("you roll", "an opponent rolls", "the die is rolled against you", "the die is rolled"),
    "action-played": ("you play an action", "an opponent plays an action", "", "an action is played"),
    "reaction-played": ("you react", "an opponent reacts", "", "anyone reacts"),
    "about-to-be-defeated": (
        "a creature of yours is about to fall",
        "an enemy is about to fall",
        "",
        "any creature is about to fall",
    ),
}
_ANSWERED: Final = {
    "attack-declared": "attack",
    "die-rolled": "attack",
    "action-played": "action",
    "reaction-played": "reaction",
}
_WHOSE: Final = ("yours", "enemy", "against-you", "any")


@lru_cache(maxsize=1024)
def face_of(card: CompiledCard) -> CardFace:
    definition = card.definition
    kind, stats = KINDS[card.kind], ""
    if isinstance(definition, UpgradeCard):
        stats = f"+{definition.bonus} {'attack' if card.is_weapon else 'health'}"
        return CardFace(
            card.name, definition.slot, stats, _upgrade_text(definition, stats), definition.flavour
        )
    if isinstance(definition, CreatureCard):
        stats, text = (
            f"attack {card.attack}, health {card.health}",
            f"Power: {_effects_text(definition.power)}",
        )
    elif isinstance(definition, ReactionCard):
        answered = listed(list(dict.fromkeys(_ANSWERED.get(each, "") for each in definition.when)), "or")
        text = _effects_text(definition.effects, f"When {moment_text(definition)}", f"that {answered}")
    else:
        text = _effects_text(definition.effects)
    return CardFace(card.name, kind, stats, text, definition.flavour)


def moment_text(reaction: ReactionCard) -> str:
    return listed([_MOMENTS[moment][_WHOSE.index(reaction.whose)] for moment in reaction.when], "or")


def _target_text(effect: Effect) -> str:
    if effect.to is None:
        return ""
    return _TARGETS[effect.to].format(f"{effect.only} " if effect.only else "")


def _upgrade_text(upgrade: UpgradeCard, stats: str) -> str:
    parts = [f"Its bearer has {stats}."] if upgrade.bonus or not (upgrade.traits or upgrade.when) else []
    parts += [sentence(f"{trait}: {TRAIT_TEXTS[trait]}") for trait in upgrade.traits]
    if upgrade.when:
        parts.append(_effects_text(upgrade.effects, _TRIGGERS[upgrade.when]))
    return " ".join(parts)


def _effects_text(effects: tuple[Effect, ...], opening: str = "", answered: str = "") -> str:
    sentences = []
    for place, effect in enumerate(effects):
        clause = _clause(effect, effects[:place], answered)
        lead = opening if place == 0 else ""
        if effect.if_:
            lead = f"{lead} and {CONDITIONS[effect.if_]}" if lead else f"if {CONDITIONS[effect.if_]}"
        sentences.append(sentence(f"{lead}, {clause}" if lead else clause))
    return " ".join(sentences)


def _clause(effect: Effect, earlier: tuple[Effect, ...], answered: str) -> str:
    whom = _target_text(effect)
    if earlier and effect.to in CHOSEN:
        if effect.to == "opponent":
            whom = "them"
        elif effect.only or earlier[-1].to not in (effect.to, None):
            whom = f"the chosen creature{f' (if {effect.only})' if effect.only else ''}"
        else:
            whom = "it"
    elif effect.to == "self" and not effect.only and _has_just_named_itself(effect, earlier):
        whom = "it"
    # A second amount must not be read as taking the place of the first.
    alike = [each for each in earlier if each.do == effect.do and {each.if_, effect.if_} not in _EXCLUSIVE]
    adds = any(each.to == effect.to for each in alike)
    also = "also " if alike and not adds and effect.if_ and effect.to else ""
    cards = counted(effect.amount, "more card" if adds else "card")
    return also + VERBS[effect.do].text.format(
        amount=effect.amount,
        more=" more" * adds,
        further="a further " * adds,
        cards="a card" if cards == "1 card" else cards,
        whom=whom,
        answered=answered,
        per=f" for each {_MEASURES[effect.per]}" if effect.per else "",
        trait=(effect.trait or "").title(),
        trait_text=TRAIT_TEXTS.get(effect.trait or ""),
        kind=effect.kind,
        step=EXTRA_STEPS.get(effect.step or ""),
    )


def _has_just_named_itself(effect: Effect, earlier: tuple[Effect, ...]) -> bool:
    return effect.if_ in ("guarding", "in-rear") or (bool(earlier) and earlier[-1].to == "self")
