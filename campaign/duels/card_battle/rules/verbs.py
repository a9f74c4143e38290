"""The verbs of the cards. One class holds all about a verb: its text, its keys, its effect and its worth.

To add one, name it in `spec/cards.py`, write its class and list it in `VERBS`. One that lasts also needs a
field in `state.py` (set, copied and listed for saving there), which its `end_turn` acts on and clears.
"""

from abc import ABC, abstractmethod
from typing import ClassVar, Final, Literal, get_args

from campaign.compiled import mypyc_attr
from campaign.duels.card_battle.ai import values
from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules import battlefield, piles
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledEffect
from campaign.duels.card_battle.rules.dice import roll, rolled_damage
from campaign.duels.card_battle.rules.targeting import affected, amount_of, holds, lone_target, reaches
from campaign.duels.card_battle.spec.cards import Filter, VerbName
from campaign.duels.card_battle.spec.vocabulary import ATTACK, FALLING, HOSTILE, NO_SCOPE, POWER, ROLLED
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending


@mypyc_attr(acyclic=True, free_list_len=1)
class Use:
    """A card or power being carried out or weighed. `effect` and `amount` are those of its present effect."""

    __slots__ = ("about", "amount", "card", "effect", "seat", "source", "target")

    def __init__(
        self, card: CompiledCard, seat: int, source: int, target: int, about: Pending | None
    ) -> None:
        self.card = card
        self.seat = seat
        self.source = source
        self.target = target
        self.about = about
        self.effect = card.effects[0]
        self.amount = 0

    def answered(self) -> Pending:
        assert self.about is not None
        return self.about


class Verb(ABC):
    """`spot` is that of each creature that the effect reaches, or of the chosen opponent's guard."""

    text: ClassVar[str]  # On the card. `present/card_text.py` fills the gaps.
    logged: ClassVar[str] = ""  # In the log. `log.changed` or `log.turn_changed` fills the gaps.
    refusal: ClassVar[str] = ""  # Why it cannot be used, where the general wording does not serve.
    done_to: ClassVar[Literal["creature", "opponent", "nobody"]] = "creature"
    counted: ClassVar[bool] = False  # It takes `amount` and `per`.
    key: ClassVar[str] = ""  # The key that it cannot do without: `trait`, `step` or `kind`.
    needs: ClassVar[str] = ""  # What the card's moment must provide: see `_HAS` in `spec/checks.py`.
    requires: ClassVar[Filter | None] = None  # It does nothing to a creature that is not in this state.

    @abstractmethod
    def apply(self, game: BattleState, use: Use, spot: int) -> None: ...

    @abstractmethod
    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        """In points of damage: the gain for the creature's side, or without a creature for the player."""

    def is_possible(self, game: BattleState, effect: CompiledEffect) -> bool:
        """Whether a card that begins with it can be played. Asked of a verb that is done to nobody."""
        return True

    def end_turn(self, game: BattleState) -> None:
        """C12: end what it left for the turn."""
        return


class FixedWorth(Verb):
    """A verb whose worth does not depend on the position: `points` for each of its amount."""

    points: ClassVar[float]

    def __init__(self) -> None:
        assert hasattr(self, "points"), f"{type(self).__name__} needs `points`"

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return self.points * use.amount


class Damage(Verb):
    counted = True
    text = "deal {amount}{more} to {whom}{per}"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        battlefield.wound(game, spot, use.amount, use.seat, use.card.name)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        creature = game.creature(spot)
        if use.amount < creature.health:
            return -use.amount * (0.7 if spot % 3 else 1.0)
        is_enemy = game.seating.relations[use.seat][spot // 3] == HOSTILE
        return -creature.health - (
            values.defeat_worth(game, use.seat, creature) if is_enemy else values.DEFEAT
        )


class Heal(Verb):
    counted = True
    requires = "wounded"
    text = "heal {whom} by {amount}{more}{per}"
    refusal = "has no wounds to heal"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        battlefield.heal(game, spot, use.amount)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        creature = game.creature(spot)
        return _rescue_worth(game, use, spot) or 0.7 * min(use.amount, creature.most - creature.health)


class AddHealth(Verb):
    counted = True
    text = "give {whom} +{amount}{more} health{per}"
    logged = "gains {amount} health, to {raised_health}"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        creature = _changing(self, game, use, spot)
        creature.growth += use.amount
        creature.health += use.amount
        creature.refit()

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return _rescue_worth(game, use, spot) or 0.7 * use.amount


def _rescue_worth(game: BattleState, use: Use, spot: int) -> float:
    about, creature = use.about, game.creature(spot)
    if about is not None and about.moment == FALLING and creature.health == 0:
        return use.amount + values.defeat_worth(game, about.seat, creature)
    return 0.0


def _changing(verb: Verb, game: BattleState, use: Use, spot: int) -> CreatureInPlay:
    """Log a change that is about to be made, and return the creature to make it to."""
    if game.log is not None:
        log.changed(game, verb.logged, use.effect, spot, use.amount)
    return game.creature(spot)


class AddAttack(Verb):
    counted = True
    text = "give {whom} +{amount}{more} attack this turn{per}"
    logged = "gets +{amount} attack this turn"
    sign: ClassVar[int] = 1

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        battlefield.boost(game, _changing(self, game, use, spot), self.sign * use.amount, 0)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return values.boost_gain(game, spot, self.sign * use.amount, 0, use.about)


class LowerAttack(AddAttack):
    sign = -1
    text = "give {whom} -{amount}{more} attack this turn{per}"
    logged = "gets -{amount} attack this turn"


class Grant(Verb):
    key = "trait"
    text = "give {whom} {trait} this turn: {trait_text}"
    logged = "has {trait} this turn"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        battlefield.boost(game, _changing(self, game, use, spot), 0, use.effect.detail)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return values.boost_gain(game, spot, 0, use.effect.detail, use.about)


class MakeGuard(Verb):
    requires = "rear"
    text = "move {whom} up to guard"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        battlefield.make_guard(game, spot)
        # The card's later effects follow the two creatures to their new spots.
        swapped = {spot: spot - spot % 3, spot - spot % 3: spot}
        use.source, use.target = swapped.get(use.source, use.source), swapped.get(use.target, use.target)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return values.swap_gain(game, use.seat, spot, use.about)


class BreakWeapon(Verb):
    requires: ClassVar[Filter | None] = "armed"
    text = "break the weapon of {whom}"
    logged = "loses {weapon}"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        creature = _changing(self, game, use, spot)
        attack, health = creature.attack, creature.health
        self.remove(game, use, creature)
        if game.log is not None:
            log.refitted(game, spot, attack, health)

    def remove(self, game: BattleState, use: Use, creature: CreatureInPlay) -> None:
        battlefield.lose_weapon(game, creature)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return -values.upgrade_worth(game.creature(spot).weapon)


class BreakArmour(BreakWeapon):
    requires = "armoured"
    text = "break the armour of {whom}"
    logged = "loses {armour}"

    def remove(self, game: BattleState, use: Use, creature: CreatureInPlay) -> None:
        battlefield.lose_armour(game, creature)

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return -values.upgrade_worth(game.creature(spot).armour)


class TakeWeapon(BreakWeapon):
    needs = "creature"
    text = "take the weapon of {whom}"

    def remove(self, game: BattleState, use: Use, creature: CreatureInPlay) -> None:
        weapon, creature.weapon = creature.weapon, None
        assert weapon is not None
        battlefield.equip(game, game.creature(use.source), weapon)
        creature.refit()

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return 2.0 * super().worth(game, use, spot)


class ReadyPower(FixedWorth):
    requires = "spent"
    text = "let {whom} use its spent power again"
    logged = "may use its power again"
    points = 2.5

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        _changing(self, game, use, spot).spent = False


class SpendPower(FixedWorth):
    requires = "ready"
    text = "make {whom} lose its power"
    logged = "loses its power"
    points = -2.0

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        _changing(self, game, use, spot).spent = True


class Discard(FixedWorth):
    done_to = "opponent"
    counted = True
    text = "make {whom} discard {cards} at random{per}"
    points = 1.8

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        piles.lose_at_random(game, spot // 3, use.amount, None)


class Steal(FixedWorth):
    done_to = "opponent"
    counted = True
    text = "steal {cards} at random from {whom}{per}"
    points = 3.6

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        piles.lose_at_random(game, spot // 3, use.amount, use.seat)


class ShowHand(FixedWorth):
    done_to = "opponent"
    text = "make {whom} show their hand"
    points = 0.3

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        foe = game.seats[spot // 3]
        foe.shown = foe.hand.copy()
        game.disclosures += 1
        if game.log is not None:
            log.hand_shown(game, spot // 3)


class Draw(FixedWorth):
    done_to = "nobody"
    counted = True
    text = "draw {cards}{per}"
    points = values.CARD

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        for _ in range(use.amount):
            piles.draw(game, use.seat)


class Seek(FixedWorth):
    done_to = "nobody"
    key = "kind"
    text = "take the next {kind} from the deck"
    points = 2.5

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        piles.fetch(game, use.seat, piles.turn_up(game, use.seat, use.effect.detail))


class Recall(Seek):
    text = "take the latest {kind} from the discards"
    refusal = "finds no {kind} in the discards"

    def is_possible(self, game: BattleState, effect: CompiledEffect) -> bool:
        return piles.latest_discard(game, effect.detail) != NO_CARD

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        if (place := piles.latest_discard(game, use.effect.detail)) != NO_CARD:
            piles.fetch(game, use.seat, game.discards.pop(place))


def _changes_turn(verb: Verb, game: BattleState, use: Use) -> bool:
    """Only the seat whose turn it is can change the turn. Logs the change if so."""
    if use.seat == game.active and game.log is not None:
        log.turn_changed(game, verb.logged, use.effect)
    return use.seat == game.active


class ExtraStep(Verb):
    done_to = "nobody"
    key = "step"
    text = "you may {step} this turn"
    logged = "{name} may {step} this turn"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        if game.extra_steps >= game.compiled.card_set.rules.extra_steps:
            if use.seat == game.active and game.log is not None:
                log.tell(game, "step-refused", "This turn has had all the extra steps that it can.")
        elif _changes_turn(self, game, use):
            game.extra_steps += 1
            game.steps[use.effect.detail] += 1

    def end_turn(self, game: BattleState) -> None:
        game.extra_steps = 0

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        step = use.effect.detail
        return values.best_strike(game, use.seat) if step == ATTACK else 1.1 if step == POWER else 0.5


class ForgoAttack(Verb):
    done_to = "nobody"
    text = "you do not attack this turn"
    logged = "{name} will not attack this turn"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        if _changes_turn(self, game, use):
            game.steps[ATTACK] = 0

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        return -values.best_strike(game, use.seat)


class Hush(FixedWorth):
    done_to = "nobody"
    text = "opponents cannot react this turn"
    logged = "No opponent of {name} can react this turn"
    points = 0.5

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        game.hushed |= _changes_turn(self, game, use)

    def end_turn(self, game: BattleState) -> None:
        game.hushed = False


class Answer(Verb):
    """A verb of reactions. It is worth what it takes from the seat whose attack or card it answers."""

    done_to = "nobody"

    @abstractmethod
    def attack_left(self, game: BattleState, attack: Pending, amount: int) -> float:
        """What the attack is worth to the attacker afterwards."""

    def worth(self, game: BattleState, use: Use, spot: int) -> float:
        about = use.answered()
        if about.cancelled:
            return 0.0
        if about.card == NO_CARD:
            loss = values.attack_worth(game, about) - self.attack_left(game, about, use.amount)
        elif (below := game.stack[-2] if len(game.stack) > 1 else None) and not values.can_weigh(game, below):
            loss = 2 * values.CARD
        else:
            loss = card_worth(game, game.compiled.cards[about.card], about.seat, NOWHERE, about.target, below)
        return loss if game.seating.relations[use.seat][about.seat] == HOSTILE else -loss


class Cancel(Answer):
    needs = "play"
    text = "cancel {answered}"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        use.answered().cancelled = True

    def attack_left(self, game: BattleState, attack: Pending, amount: int) -> float:
        return 0.0


class Reroll(Answer):
    needs = "roll"
    text = "roll the die again"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        attack = use.answered()
        if attacker := game.occupant(attack.source):
            attack.face = roll(game, attacker)
            if game.log is not None:
                log.rolled(game, attack)

    def attack_left(self, game: BattleState, attack: Pending, amount: int) -> float:
        return values.unrolled_worth(game, attack, 0)


class Block(Answer):
    needs = "open attack"
    counted = True
    text = "the attack deals {further}{amount} less{per}"

    def apply(self, game: BattleState, use: Use, spot: int) -> None:
        use.answered().blocked += use.amount
        if game.log is not None:
            log.tell(game, "attack-blocked", f"The attack will deal {use.amount} less", amount=use.amount)

    def attack_left(self, game: BattleState, attack: Pending, amount: int) -> float:
        if attack.moment == ROLLED:
            return values.hit_worth(game, attack, rolled_damage(game, attack) - amount)
        return values.unrolled_worth(game, attack, amount)


VERBS: Final[dict[str, Verb]] = {
    "damage": Damage(), "heal": Heal(), "add-health": AddHealth(), "add-attack": AddAttack(),
    "lower-attack": LowerAttack(), "grant": Grant(), "make-guard": MakeGuard(), "break-weapon": BreakWeapon(),
    "break-armour": BreakArmour(), "take-weapon": TakeWeapon(), "ready-power": ReadyPower(),
    "spend-power": SpendPower(), "discard": Discard(), "steal": Steal(), "show-hand": ShowHand(),
    "draw": Draw(), "seek": Seek(), "recall": Recall(), "extra-step": ExtraStep(),
    "forgo-attack": ForgoAttack(), "hush": Hush(), "cancel": Cancel(), "reroll": Reroll(), "block": Block(),
}  # fmt: skip
# A class without `apply` or `worth` has failed by here. This catches a name without a class or a text.
if _odd := set(get_args(VerbName)) ^ {name for name, verb in VERBS.items() if hasattr(verb, "text")}:
    raise NotImplementedError(f"each `VerbName` needs a class with a text in `VERBS`: {sorted(_odd)}")
NUMBERED: Final = list(VERBS.values())
LASTING: Final = [verb for verb in VERBS.values() if type(verb).end_turn is not Verb.end_turn]


def resolve(
    game: BattleState,
    card: CompiledCard,
    seat: int,
    source: int,
    target: int,
    about: Pending | None,
    effects: tuple[CompiledEffect, ...] = (),
) -> None:
    """Do a card's or a power's effects, or those given. Defeats wait on the stack until all are done."""
    use = Use(card, seat, source, target, about)
    for effect in effects or card.effects:
        if effect.condition and not holds(game, effect.condition, seat, use.source, about):
            continue
        verb, use.effect = NUMBERED[effect.verb_number], effect
        use.amount = amount_of(game, effect, seat, use.source) if effect.per else effect.amount
        if not effect.to or effect.to == "opponent":
            verb.apply(game, use, use.target)
        elif effect.chosen or effect.scope == NO_SCOPE:
            spot = lone_target(effect, use.source, use.target, about)
            if reaches(game, effect, seat, spot):
                verb.apply(game, use, spot)
        else:
            for spot in affected(game, effect, seat, use.source, use.target, about):
                verb.apply(game, use, spot)


def card_worth(
    game: BattleState,
    card: CompiledCard,
    seat: int,
    source: int,
    target: int,
    about: Pending | None,
    effects: tuple[CompiledEffect, ...] = (),
) -> float:
    """What an action, a power, a reaction or the effects given would gain now."""
    use, total = Use(card, seat, source, target, about), 0.0
    for effect in effects or card.effects:
        if effect.condition and not holds(game, effect.condition, seat, source, about):
            continue
        verb, use.effect = NUMBERED[effect.verb_number], effect
        use.amount = amount_of(game, effect, seat, source) if effect.per else effect.amount
        if not effect.to or effect.to == "opponent":
            total += verb.worth(game, use, target)
        elif effect.chosen or effect.scope == NO_SCOPE:
            spot = lone_target(effect, source, target, about)
            if reaches(game, effect, seat, spot):
                total += _worth_to_player(game, verb, use, spot)
        else:
            for spot in affected(game, effect, seat, source, target, about):
                total += _worth_to_player(game, verb, use, spot)
    return total


def _worth_to_player(game: BattleState, verb: Verb, use: Use, spot: int) -> float:
    gain = verb.worth(game, use, spot)
    return -gain if game.seating.relations[use.seat][spot // 3] == HOSTILE else gain
