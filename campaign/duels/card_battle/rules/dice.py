"""C15: what the attack die makes of an attack."""

from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCards
from campaign.duels.card_battle.spec.vocabulary import BRACED, DOUBLE, LUCKY, MISS, STEADY
from campaign.duels.card_battle.state import BattleState, CreatureInPlay, Pending


def damage_of(attack: int, face: int) -> int:
    if face == DOUBLE:
        return 2 * attack
    return attack + face if face != MISS and attack + face > 0 else 0


def face_between(face: int, attacker: CreatureInPlay, defender: CreatureInPlay) -> int:
    """The face as it counts between these two."""
    if face < 0:
        return 0 if attacker.traits & STEADY else face
    return 0 if defender.traits & BRACED else face


def rolled_damage(game: BattleState, attack: Pending, extra: int = 0) -> int:
    """What a rolled attack would deal if it landed now, with `extra` attack."""
    attacker = None if attack.source == NOWHERE else game.spots[attack.source]
    defender, face = game.spots[attack.target], attack.face
    if attacker is None or defender is None:
        return 0
    if attacker.traits or defender.traits:
        face = face_between(face, attacker, defender)
    damage = damage_of(attacker.attack + extra, face) - attack.blocked
    return damage if damage > 0 else 0


def roll(game: BattleState, attacker: CreatureInPlay) -> int:
    die = game.compiled.die
    face = die[game.rng.below(len(die))]
    if attacker.traits & LUCKY:
        second = die[game.rng.below(len(die))]
        if damage_of(attacker.attack, second) > damage_of(attacker.attack, face):
            face = second
    game.disclosures += 1
    game.last_face = face
    return face


def prospects(die: tuple[int, ...], attack: int, traits: int, defender_traits: int) -> list[int]:
    """The damage of every equally likely roll."""
    low = 0 if traits & STEADY else MISS
    high = 0 if defender_traits & BRACED else DOUBLE
    rolls = [damage_of(attack, max(low, min(face, high))) for face in die]
    if traits & LUCKY:
        return [max(first, second) for first in rolls for second in rolls]
    return rolls


def odds(compiled: CompiledCards, attack: int, traits: int, health: int) -> tuple[float, float]:
    """The mean damage that counts, and the chance of a defeat. `traits` joins those of both sides."""
    key = (attack << 32 | health) << 8 | traits
    known = compiled.odds.get(key)
    if known is None:
        rolls = prospects(compiled.die, attack, traits, traits)
        dealt = sum(min(roll, health) for roll in rolls)
        known = compiled.odds[key] = dealt / len(rolls), sum(roll >= health for roll in rolls) / len(rolls)
    return known


def face_word(face: int) -> str:
    if face == DOUBLE:
        return "double"
    return "miss" if face == MISS else f"{face:+d}"
