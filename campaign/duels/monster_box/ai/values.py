"""What a sensible player thinks things are worth, in points of damage. It uses only what lies face up."""

from __future__ import annotations

from typing import Final

from campaign.duels.monster_box.compile import CARD_DAMAGE
from campaign.duels.monster_box.rules.actions import RETREAT_CARDS, size_of, spend_of
from campaign.duels.monster_box.rules.conditions import BLIGHT, CHARGE, ENDURING, HUSHED, SHIELD
from campaign.duels.monster_box.rules.damage import ability_of, damage_of, health_after
from campaign.duels.monster_box.rules.verbs import VERBS
from campaign.duels.monster_box.state import BoxState, Side

WIN: Final = 100_000
_KNOCKOUT: Final = 300
# A turn's points refill all but two places, so only two kept cards add to the next attack.
_FREE_PLACES: Final = 2
_KEPT_CARD: Final = 70
_CLOGGING_CARD: Final = 15
_OWN_CARD: Final = 50
_USEFUL_OWN_CARDS: Final = 4
_DIGIT: Final[tuple[int, ...]] = (100, 10, 1)
ANY_CARDS: Final[tuple[int, ...]] = (0, 0, 0)
# By slot: the two other elements, in either order, and then its own.
_FORWARDS: Final[list[tuple[int, ...]]] = [(1, 2, 0), (2, 0, 1), (0, 1, 2)]
_BACKWARDS: Final[list[tuple[int, ...]]] = [(2, 1, 0), (0, 2, 1), (1, 0, 2)]


def giving_order(side: Side, slot: int) -> tuple[int, ...]:
    """The order to spend elements in: those of knocked-out monsters first, and that of `slot` last."""
    one, other = (slot + 1) % 3, (slot + 2) % 3
    one_stands, other_stands = side.health[one] > 0, side.health[other] > 0
    is_dearer = side.field[one] > side.field[other] if one_stands == other_stands else one_stands
    return _BACKWARDS[slot] if is_dearer else _FORWARDS[slot]


def cheapest_spend(side: Side, order: tuple[int, ...], size: int, needs: tuple[int, ...]) -> int:
    """`size` cards: those of `needs`, and the rest taken in `order`. 0 if the field lacks them."""
    field = side.field
    if field[0] < needs[0] or field[1] < needs[1] or field[2] < needs[2]:
        return 0
    spend = 100 * needs[0] + 10 * needs[1] + needs[2]
    missing = size - needs[0] - needs[1] - needs[2]
    for element in order:
        taken = min(missing, field[element] - needs[element])
        spend += taken * _DIGIT[element]
        missing -= taken
    return 0 if missing else spend


def likely_spends(own: Side, foe: Side) -> list[int]:
    """Each ability, the smallest knockout, and plain attacks that keep no card, two, or the own element."""
    order, held = giving_order(own, own.active), own.attack_cards()
    spends: list[int] = []
    if not own.conditions[HUSHED]:
        for ability in own.monster().abilities:
            if spend := cheapest_spend(own, order, ability.size, ability.needs):
                spends.append(spend)
    beyond_cards = own.conditions[CHARGE] - foe.conditions[SHIELD] + own.monster().chart[foe.active]
    killing = max(1, -((beyond_cards - foe.health[foe.active]) // CARD_DAMAGE))
    for size in [killing, held, held - own.field[own.active], held - _FREE_PLACES]:
        if 0 < size <= held:
            spends.append(cheapest_spend(own, order, size, ANY_CARDS))
    return spends


def attack_worth(game: BoxState, own: Side, foe: Side, spend: int) -> int:
    """A spend of 0 is a pass."""
    size = size_of(spend)
    kept = own.attack_cards() - size
    own_kept = min(_USEFUL_OWN_CARDS, own.field[own.active] - spend // _DIGIT[own.active] % 10)
    worth = _KEPT_CARD * min(kept, _FREE_PLACES) + _OWN_CARD * own_kept
    worth -= _CLOGGING_CARD * max(0, kept - _FREE_PLACES)
    if spend == 0:
        return worth
    ability = ability_of(own, spend)
    damage = damage_of(own, foe, size, ability)
    left = health_after(foe, damage, game.compiled.last_health)
    worth += foe.health[foe.active] - left
    falls = left == 0 and damage >= foe.health[foe.active] + healing_at_hand(game, foe)
    if falls:
        if game.is_at_last_monster(foe):
            return WIN + worth
        worth += _KNOCKOUT
    if ability is not None:
        for word, number in ability.steps:
            verb = VERBS[word]
            if not (falls and verb.needs_foe):
                worth += verb.worth(own, foe, number, falls)
    return worth


def best_attack(game: BoxState, own: Side, foe: Side) -> tuple[int, int]:
    """The best spend, and its worth."""
    best, best_worth = 0, attack_worth(game, own, foe, 0)
    for spend in likely_spends(own, foe):
        worth = attack_worth(game, own, foe, spend)
        if worth > best_worth:
            best, best_worth = spend, worth
    return best, best_worth


def healing_at_hand(game: BoxState, side: Side) -> int:
    """What a seat's recovery cards could restore before an attack lands."""
    healing = 0
    for kind in range(3, len(side.field)):
        healing += side.field[kind] * game.compiled.heals[kind]
    return min(healing, side.lost_health())


def coming_damage(game: BoxState) -> int:
    attacker, defender = game.sides[game.current], game.sides[1 - game.current]
    return damage_of(attacker, defender, size_of(game.declared), ability_of(attacker, game.declared))


def is_lethal(game: BoxState, own: Side, healing: int = 0) -> bool:
    """Whether the declared attack knocks out, even after this much healing."""
    return not own.conditions[ENDURING] and coming_damage(game) >= own.health[own.active] + healing


def matchup_worth(own: Side, foe: Side, slot: int) -> int:
    """How well the monster in `slot` would stand against the one in the foe's box."""
    chart = own.team[slot].chart[foe.active] - foe.monster().chart[slot]
    return chart + _OWN_CARD * own.field[slot] + own.health[slot] // 8


def cheapest_retreat(own: Side, slot: int) -> int:
    return cheapest_spend(own, giving_order(own, slot), RETREAT_CARDS, ANY_CARDS)


def retreat_worth(game: BoxState, own: Side, foe: Side, slot: int) -> int:
    """On the scale of `attack_worth`: the attack that follows, the places freed, and the foe's answer."""
    after = own.copy()
    spend = cheapest_retreat(own, slot)
    for element in range(3):
        after.field[element] -= spend // _DIGIT[element] % 10
    after.active = slot
    after.conditions[CHARGE] = 0
    after.cure()
    refill = (CARD_DAMAGE + 20) * min(RETREAT_CARDS, game.points - game.compiled.retreat_points)
    answer = foe.monster().chart
    safety = (answer[own.active] - answer[slot]) // 2 + own.conditions[BLIGHT] - own.conditions[SHIELD]
    return best_attack(game, after, foe)[1] + refill + safety


def wants_to_dig(own: Side) -> bool:
    """Whether a card of the right element is worth a discard and a draw."""
    right = own.field[own.active]
    if own.conditions[HUSHED] or spend_of(own.field) == right * _DIGIT[own.active]:
        return False
    return any(right < ability.needs[own.active] for ability in own.monster().abilities)
