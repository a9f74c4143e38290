"""The text of a card, made from its effects, so that the two cannot disagree."""

from functools import lru_cache
from typing import Final

from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, sentence
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.verbs import VERBS
from campaign.duels.card_battle.spec.cards import CreatureCard, Effect, ReactionCard, UpgradeCard
from campaign.duels.card_battle.spec.vocabulary import CHOSEN, EXTRA_STEPS, KINDS

TRAIT_TEXTS: Final = {
    "reach": "it may attack the rear",
    "steady": "its misses and minuses count as +0",
    "lucky": "it rolls twice and keeps the better",
    "drain": "it heals by the damage that its attacks deal",
    "sweep": "its attacks also deal half to the defender's other creatures",
    "ward": "enemy cards and powers pass it by",
    "braced": "against it, pluses and doubles count as +0",
}
# Each target on a card, where the gap is for the word of `only`, and as what a refused card needs.
TARGETS: Final = {
    "own-creature": ("one of your {}creatures", "a creature of yours"),
    "own-rear": ("one of your {}rear creatures", "a creature of yours in the rear"),
    "enemy-creature": ("one {}enemy", "an enemy"),
    "enemy-guard": ("one {}enemy guard", "an enemy guard"),
    "enemy-rear": ("one {}enemy in the rear", "an enemy in the rear"),
    "opponent": ("an opponent", "an opponent who holds a card"),
    "own-guard": ("your {}guard", "a guard of yours"),
    "all-own": ("each of your {}creatures", "a creature of yours"),
    "all-enemies": ("every {}enemy", "an enemy"),
    "all-enemy-guards": ("every {}enemy guard", "an enemy guard"),
    "all-enemy-rear": ("every {}enemy in the rear", "an enemy in the rear"),
    "all-creatures": ("every {}creature", "a creature"),
    "self": ("this {}creature", "a creature"),
    "attacker": ("the {}attacker", "a creature"),
    "defender": ("the {}defender", "a creature"),
    "victim": ("that {}creature", "a creature"),
}
# Each measure on a card, and in a refusal when it counts nothing.
MEASURES: Final = {
    "own-creature": ("creature that you have", "counts your creatures, and you have none"),
    "enemy-creature": ("enemy in play", "counts the enemies in play, and there are none"),
    "own-victory": ("victory of yours", "counts your victories, and you have none yet"),
    "enemy-victory": (
        "victory of the leading opponent",
        "counts an opponent's victories, and no opponent has any yet",
    ),
    "card-in-hand": ("card in your hand", "counts the cards in your hand, and you hold none"),
    "wound": ("health that this creature has lost", "draws on its own wounds, and it has none"),
    "attack": ("point of this creature's attack", "draws on its own attack, and it has none"),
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
_TRIGGERS: Final = {
    "hits": "When it hits",
    "is-hit": "When it is hit",
    "turn-starts": "As your turn starts",
    "takes-guard": "When you change guard to it",
    "enters": "When it enters",
    "defeats": "When its attack defeats a creature",
    "is-defeated": "When it is defeated",
}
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
        stats = f"attack {card.attack}, health {card.health}"
        text = f"{trigger_text(card)} Power: {power_text(card)}".lstrip()
    elif isinstance(definition, ReactionCard):
        answered = listed(list(dict.fromkeys(_ANSWERED.get(each, "") for each in definition.when)), "or")
        text = _effects_text(definition.effects, f"When {moment_text(definition)}", f"that {answered}")
    else:
        text = _effects_text(definition.effects)
    return CardFace(card.name, kind, stats, text, definition.flavour)


@lru_cache(maxsize=1024)
def power_text(card: CompiledCard) -> str:
    """What playing a card or using a creature's power does."""
    definition = card.definition
    return _effects_text(definition.power) if isinstance(definition, CreatureCard) else face_of(card).text


@lru_cache(maxsize=1024)
def trigger_text(card: CompiledCard) -> str:
    """What a creature does by itself."""
    definition = card.definition
    if isinstance(definition, CreatureCard) and definition.when:
        return _effects_text(definition.effects, _TRIGGERS[definition.when])
    return ""


def moment_text(reaction: ReactionCard) -> str:
    return listed([_MOMENTS[moment][_WHOSE.index(reaction.whose)] for moment in reaction.when], "or")


def _target_text(effect: Effect) -> str:
    if effect.to is None:
        return ""
    return TARGETS[effect.to][0].format(f"{effect.only} " if effect.only else "")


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
        per=f" for each {MEASURES[effect.per][0]}" if effect.per else "",
        trait=(effect.trait or "").title(),
        trait_text=TRAIT_TEXTS.get(effect.trait or ""),
        kind=effect.kind,
        step=EXTRA_STEPS.get(effect.step or ""),
    )


def _has_just_named_itself(effect: Effect, earlier: tuple[Effect, ...]) -> bool:
    return effect.if_ in ("guarding", "in-rear") or (bool(earlier) and earlier[-1].to == "self")
