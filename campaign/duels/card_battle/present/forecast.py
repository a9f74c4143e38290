"""Who would fall by a play, and whether the game would end: tried on a copy in which nobody reacts."""

from campaign.core.wording import listed
from campaign.duels.card_battle.rules import piles, reactions
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.dice import rolled_damage
from campaign.duels.card_battle.rules.verbs import resolve
from campaign.duels.card_battle.spec.vocabulary import DECLARED, FALLING, HOSTILE, ROLLED
from campaign.duels.card_battle.state import NO_CARD, BattleState, Pending


def of_card(game: BattleState, card: CompiledCard, source: int, target: int, told: int = NOWHERE) -> str:
    """For an action, a reaction or a power. The fall of the creature on `told` has been told already."""
    trial, seat = game.copy(), game.decider
    if source == NOWHERE:
        piles.give_up(trial, seat, card.number)
    depth = len(trial.stack)
    resolve(trial, card, seat, source, target, trial.stack[-1] if depth else None)
    return _warning(game, trial.stack[depth:], "It defeats", told)


def of_attack(game: BattleState, source: int, target: int) -> str:
    """What the die may bring besides the defender's fall, such as the attacker's to an upgrade."""
    sentences = []
    for face in dict.fromkeys(game.compiled.die):
        attack = Pending(ROLLED, game.decider, NO_CARD, source, target)
        attack.face = face
        sentences.append(_warning(game, _falls_by(game, attack), "A hit can defeat", target, may=True))
    # A roll that would lose the game comes first; otherwise take the longest warning.
    return max(sentences, key=lambda each: ("lose the game" in each, len(each)))


def of_passing(game: BattleState) -> str:
    """What comes of the top of the stack if it is left to happen."""
    top = game.stack[-1]
    if top.moment == DECLARED:
        return ""
    if top.moment == FALLING:
        falls = [top]
    elif top.moment == ROLLED:
        falls = _falls_by(game, top.copy())
    else:
        trial = game.copy()
        trial.stack.pop()
        depth = len(trial.stack)
        about = trial.stack[-1] if depth else None
        resolve(trial, game.compiled.cards[top.card], top.seat, NOWHERE, top.target, about)
        falls = trial.stack[depth:]
    return _warning(game, falls, "That defeats", NOWHERE)


def _falls_by(game: BattleState, attack: Pending) -> list[Pending]:
    if not rolled_damage(game, attack):
        return []
    trial = game.copy()
    trial.stack = [attack]
    reactions.land(trial, attack)
    return trial.stack[::-1]


def _warning(game: BattleState, falls: list[Pending], verb: str, told: int, *, may: bool = False) -> str:
    """`falls` are in the order in which they resolve."""
    seat, names, ending = game.decider, [], ""
    scores = [len(each.pile) for each in game.seats]
    relations = game.seating.relations
    for fall in falls:
        if fall.moment != FALLING or game.occupant(fall.target) is None:
            continue
        owner = fall.target // 3
        if fall.target != told:
            names.append(f"{'your ' * (owner == seat)}{game.creature(fall.target).card.name}")
        scores[fall.seat] += relations[fall.seat][owner] == HOSTILE
        if scores[fall.seat] >= game.seating.victories:
            result = "lose" if relations[seat][fall.seat] == HOSTILE else "win"
            ending = f"You {'may ' * may}{result} the game by it."
            break
    return f"{f'{verb} {listed(names)}. ' if names else ''}{ending}".strip()
