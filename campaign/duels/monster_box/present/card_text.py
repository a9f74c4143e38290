"""What the cards say, generated from what they do."""

from __future__ import annotations

from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, sentence
from campaign.duels.monster_box.compile import CARD_DAMAGE, base_damage, step_of
from campaign.duels.monster_box.present.view_types import AttackView
from campaign.duels.monster_box.rules.actions import cards_of
from campaign.duels.monster_box.rules.damage import COUNTS
from campaign.duels.monster_box.rules.verbs import VERBS
from campaign.duels.monster_box.spec.cards import (
    ELEMENTS,
    Ability,
    Comeback,
    Cost,
    Effect,
    Monster,
    MonsterBoxCards,
    Recovery,
)


def spend_text(spend: int) -> str:
    return listed([f"{count} {name}" for name, count in zip(ELEMENTS, cards_of(spend), strict=True) if count])


def sum_text(attack: AttackView) -> str:
    """An attack's sum, as in "600 + 200 (fire on plant) = 800"."""
    (_, amount), *others = attack["terms"]
    terms = "".join(f" {'+' if more > 0 else '-'} {abs(more)} ({cause})" for cause, more in others)
    total = amount + sum(more for _, more in others)
    return f"{amount}{terms} = {total}{', so 0' * (total < 0)}" if others else str(amount)


def means_text(attack: AttackView) -> str:
    """The ability, or else the number of cards."""
    return str(attack["terms"][0][0])


def cost_parts(cost: Cost) -> dict[str, int]:
    parts = {"fire": cost.fire, "water": cost.water, "plant": cost.plant, "any": cost.any}
    return {name: count for name, count in parts.items() if count}


def effects_text(effects: tuple[Effect, ...], when: str = "next turn") -> str:
    """A repeated verb reads "a further ..." if it adds up; otherwise only its largest amount is told."""
    steps = [step_of(effect) for effect in effects]
    sentences = []
    for place, (verb, number) in enumerate(steps):
        again = any(earlier == verb for earlier, _ in steps[:place])
        if VERBS[verb].adds_up:
            sentences.append(_worded(VERBS[verb].text, number, "a further " * again, when=when))
        elif not again:
            sentences.append(_worded(VERBS[verb].text, max(each for same, each in steps if same == verb)))
    return " ".join(map(sentence, sentences))


def _worded(template: str, number: int, lead: str = "", **more: str) -> str:
    cards, points = counted(number, "card"), counted(number, "point")
    return template.format(number=f"{lead}{number}", cards=lead + cards, points=lead + points, **more)


def ability_text(ability: Ability) -> str:
    """What an ability does, without its name and cost."""
    damage = f"{base_damage(ability)} damage"
    if ability.bonus:
        damage += f", and {ability.bonus.amount} more for each {COUNTS[ability.bonus.per].text}"
    piercing = "No shield or type weakens it." if ability.pierces else ""
    return " ".join(filter(None, (sentence(damage), piercing, effects_text(ability.effects))))


def ability_gist(ability: Ability, *, brief: bool = False) -> str:
    """A few plain words for a small table: "400+, foe -2 points". If `brief`, the verbs: "400+, slow 2"."""
    words = [f"{base_damage(ability)}{'+' if ability.bonus else ''}"]
    if ability.pierces:
        words.append("pierce" if brief else "unblockable")
    for verb, number in map(step_of, ability.effects):
        words.append(f"{verb} {number or ''}".strip() if brief else _worded(VERBS[verb].gist, number))
    return ", ".join(words)


def monster_face(card: Monster) -> CardFace:
    lines = []
    for ability in card.abilities:
        cost = " + ".join(f"{count} {name}" for name, count in cost_parts(ability.spend).items())
        lines.append(f"{ability.name} ({cost}): {ability_text(ability)}")
    stats = f"{card.element}, {card.health} health"
    return CardFace(card.name, "monster", stats, "\n".join(lines) or "No abilities.", card.flavour)


def attack_face(element: str) -> CardFace:
    text = f"Spend it in an attack for {CARD_DAMAGE} damage, or toward an ability or a retreat."
    return CardFace(element.capitalize(), "attack", element, text)


def recovery_face(card: Recovery) -> CardFace:
    cure = " Blight, snare and hush on it end." if card.cures else ""
    text = f"Your monster regains {card.heals} health.{cure} Play it for no points, even as an attack comes."
    return CardFace(card.name, "recovery", f"+{card.heals} health", text)


def comeback_face(card: Comeback) -> CardFace:
    return CardFace(card.name, "comeback", "once, for no points", effects_text(card.effects, when="now"))


def faces_of(cards: MonsterBoxCards) -> dict[str, CardFace]:
    faces = {card_id: monster_face(card) for card_id, card in cards.monsters.items()}
    faces.update({element: attack_face(element) for element in ELEMENTS})
    faces.update({card_id: recovery_face(card) for card_id, card in cards.recoveries.items()})
    faces.update({card_id: comeback_face(card) for card_id, card in cards.comebacks.items()})
    return faces
