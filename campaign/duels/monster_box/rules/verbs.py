"""The verbs of card effects. Each is declared with its texts, its worth and what it does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeAlias

from campaign.core.wording import listed
from campaign.duels.monster_box.rules.conditions import AILMENT_VERBS, CONDITIONS, Condition
from campaign.duels.monster_box.spec.cards import VERB_WORDS
from campaign.duels.monster_box.state import MAIN, BoxState, Side

# Takes the game, the own side, the foe's side and the effect's number. Returns the amount for the log.
# That is 0 if nothing happened.
Apply: TypeAlias = Callable[[BoxState, Side, Side, int], int]
# Takes the two sides, the number, and whether the attack knocks the foe out. Returns points of damage.
Worth: TypeAlias = Callable[[Side, Side, int, bool], int]

_USUAL_ATTACK: Final = 800


@dataclass(frozen=True, slots=True)
class Verb:
    # Templates: for the card, for a small table, and for the log when it happens.
    text: str
    gist: str
    log: str
    worth: Worth
    # False if, of several on one card, only the largest counts.
    adds_up: bool = True
    # It is skipped once the foe's monster is knocked out.
    needs_foe: bool = False
    # It cannot be on a comeback card.
    needs_attack: bool = False
    # Whether the computer should play a comeback card that starts with this verb; None for always.
    is_due: Callable[[Side, int], bool] | None = None

    def named(self, word: str) -> Callable[[Apply], Apply]:
        """Decorates the function that carries the verb out."""

        def enter(apply: Apply) -> Apply:
            VERBS[word], APPLY[word] = self, apply
            return apply

        return enter


VERBS: Final[dict[str, Verb]] = {}
APPLY: Final[dict[str, Apply]] = {}


def _percent(percent: int) -> Worth:
    return lambda own, foe, number, falls: percent * number // 100


def _flat(worth: int) -> Worth:
    return lambda own, foe, number, falls: worth


def _in_danger(own: Side) -> bool:
    return own.health[own.active] <= _USUAL_ATTACK


@Verb(
    text="your monster regains {number} health",
    gist="heals {number}",
    log="{monster} regains {number} health.",
    worth=lambda own, foe, amount, falls: min(amount, own.lost_health()),
    is_due=lambda own, amount: own.lost_health() >= (1 if _in_danger(own) else amount),
).named("heal")
def _heal(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return own.heal(own.active, amount)


@Verb(
    text="your waiting monsters regain {number} health each",
    gist="team +{number}",
    log="The monsters waiting behind {monster} regain {number} health in all.",
    worth=lambda own, foe, amount, falls: sum([min(amount, own.lost_in(slot)) for slot in own.waiting()]),
).named("mend")
def _mend(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return sum([own.heal(slot, amount) for slot in own.waiting()])


@Verb(
    text="the foe's waiting monsters turn face up and lose {number} health each",
    gist="foe's team -{number}",
    log="The monsters waiting behind {foe} lie face up, and lose {number} health in all.",
    worth=lambda own, foe, amount, falls: amount * (foe.standing() - 1),
).named("splash")
def _splash(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    lost = 0
    for slot in foe.waiting():
        game.turn_face_up(foe, slot)
        lost += game.wear_down(foe, slot, amount)
    return lost


@Verb(
    text="your monster loses {number} health",
    gist="self -{number}",
    log="{monster} loses {number} health by it.",
    worth=_percent(-60),
).named("recoil")
def _recoil(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return game.wear_down(own, own.active, amount)


@Verb(
    text="draw {cards}",
    gist="draw {number}",
    log="{seat} draws {cards}.",
    worth=_percent(3000),
    is_due=lambda own, count: own.room() > 0,
).named("draw")
def _draw(game: BoxState, own: Side, foe: Side, count: int) -> int:
    drawn = min(count, own.room())
    for _ in range(drawn):
        game.draw_card(own)
    return drawn


@Verb(
    text="take {cards} of your monster's element from the deck",
    gist="+{cards}",
    log="{seat} takes {own_cards} from the deck.",
    worth=_percent(7000),
    is_due=lambda own, count: own.room() > 0,
).named("fetch")
def _fetch(game: BoxState, own: Side, foe: Side, count: int) -> int:
    taken = min(count, own.room(), game.deck[own.active])
    game.take_from_deck(own, own.active, taken)
    return taken


@Verb(
    text="the foe discards {cards} of its monster's element",
    gist="foe -{cards}",
    log="{other} loses {foe_cards}.",
    worth=lambda own, foe, count, falls: 0 if falls else 100 * min(count, foe.field[foe.active]),
).named("strip")
def _strip(game: BoxState, own: Side, foe: Side, count: int) -> int:
    lost = min(count, foe.field[foe.active])
    game.discard(foe, foe.active, lost)
    return lost


@Verb(
    text="take {cards} of your monster's element from the foe's field",
    gist="steal {number}",
    log="{seat} takes {own_cards} from {other}.",
    worth=lambda own, foe, count, falls: 130 * min(count, foe.field[own.active]),
).named("steal")
def _steal(game: BoxState, own: Side, foe: Side, count: int) -> int:
    taken = min(count, own.room(), foe.field[own.active])
    foe.field[own.active] -= taken
    own.field[own.active] += taken
    return taken


@Verb(
    text="gain {points} {when}", gist="+{points}", log="{seat} gains {points}.", worth=_percent(4000)
).named("haste")
def _haste(game: BoxState, own: Side, foe: Side, count: int) -> int:
    if game.phase == MAIN:
        game.points += count
    else:
        own.extra_points += count
    return count


@Verb(
    text="the foe has {points} less next turn",
    gist="foe -{points}",
    log="{other} loses {points} of the next turn.",
    worth=_percent(5000),
).named("slow")
def _slow(game: BoxState, own: Side, foe: Side, count: int) -> int:
    foe.extra_points -= count
    return count


@Verb(
    text=f"{listed(AILMENT_VERBS)} on your monster end",
    gist="cures",
    log="{monster} is cured.",
    worth=_flat(0),
).named("cure")
def _cure(game: BoxState, own: Side, foe: Side, _: int) -> int:
    was_ailing = own.is_ailing()
    own.cure()
    return int(was_ailing)


@Verb(
    text="scan another of your monsters, for no cards",
    gist="you swap",
    log="{monster} slips out of the box.",
    worth=lambda own, foe, _, falls: 50 * (own.standing() > 1),
    needs_attack=True,
).named("slip")
def _slip(game: BoxState, own: Side, foe: Side, _: int) -> int:
    own.must_scan = own.standing() > 1
    return int(own.must_scan)


@Verb(
    text="the foe must scan another of its monsters",
    gist="foe swaps",
    log="{foe} is driven out of the box.",
    worth=_flat(20),
    needs_foe=True,
    needs_attack=True,
).named("drag")
def _drag(game: BoxState, own: Side, foe: Side, _: int) -> int:
    foe.must_scan = foe.standing() > 1
    return int(foe.must_scan)


def _declare_lasting(place: int, condition: Condition) -> None:
    """The verb that gives a condition. Of two amounts, the larger stays."""

    @Verb(
        text=condition.text,
        gist=condition.gist,
        log=condition.log,
        worth=(_percent if condition.has_amount else _flat)(condition.worth),
        adds_up=not condition.has_amount,
        needs_foe=condition.is_ailment,
        is_due=(lambda own, _: _in_danger(own)) if condition.is_last_resort else None,
    ).named(condition.verb)
    def give(game: BoxState, own: Side, foe: Side, amount: int) -> int:
        side = foe if condition.is_ailment else own
        side.conditions[place] = max(side.conditions[place], amount) if condition.has_amount else 1
        return side.conditions[place]


for _place, _condition in enumerate(CONDITIONS):
    _declare_lasting(_place, _condition)


if _unmatched := sorted(VERBS.keys() ^ set(VERB_WORDS)):
    raise NotImplementedError(f"spec/cards.py and rules/verbs.py must both have the verbs {_unmatched}")
