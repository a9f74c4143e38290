"""The worth of each choice outside a combat: fields, cubes and the action phase."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from campaign.compiled import mypyc_attr
from campaign.duels.arena.ai.combat_choices import imagine
from campaign.duels.arena.ai.values import DECISIVE, Scored, best_swings, chance, rating, threat, verdict
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.cards import PLAIN_TOLL, UNSET, CompiledCard
from campaign.duels.arena.rules.legal import has_room, legal_actions, may_sacrifice, plays, sacrifices
from campaign.duels.arena.rules.strength import AFFINITY_PENALTY, StrengthSum, arena_tally, holds
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import (
    FACE_UP,
    FLIPPED,
    TALLY_OF,
    ArenaState,
    Cube,
    Pile,
    Spot,
    count_of,
    creatures_of,
)

# Worths are in won combats, and were tuned on self-play.
_WORTH_OF_TOLL: Final = 0.0007
_WORTH_OF_DEFENCE: Final = 0.0016
_WORTH_OF_KIN: Final = 0.21
_WAITING: Final = -0.2
_SECOND_CUBE_IN_HAND: Final = 0.2
_GIVING_GROUND: Final = 0.05
_LAST_CUBES: Final = 0.5
_FEW_CUBES: Final = 3
_SPARE_FROM: Final = 7
_UNBOUNDED: Final = 1e18

# How the cards still to be played shift the margin of a combat, and how unsure that margin is.
_THREAT: Final = 0.2
_REPLY: Final = 0.9
_SPENDING: Final = 70
_FIGHT_SPREAD: Final = 0.43
_USUAL_STRENGTH: Final = 600


@mypyc_attr(acyclic=True, free_list_len=1)
class Deployment:
    """What the deciding seat's cubes could do on each field. A `width` of 1 is a quick estimate."""

    def __init__(self, game: ArenaState, width: int) -> None:
        seat = game.decider
        self.game: ArenaState = game
        self.seat: int = seat
        self.width: int = width
        self.reserve: Pile = game.sides[seat].reserve
        self.tally: int = arena_tally(game)
        best, second = best_swings(game, seat, True)
        self.best: int = best
        self.second: int = second
        self.danger: float = threat(game, 1 - seat) * _THREAT
        self.tolls: float = (game.sides[seat].toll() - game.sides[1 - seat].toll()) * _WORTH_OF_TOLL

    def placements(self) -> list[Scored]:
        """On each field, the `width` cubes that look best."""
        found: list[Scored] = []
        for place, spot in enumerate(self.game.spots):
            move = actions.PLACE | place << actions.PLACE_SHIFT
            if not spot.cubes:
                field = spot.field if spot.is_known_to(self.seat) else None
                for worth, code in self.defenders(field, not spot.known & FLIPPED):
                    found.append((worth, code | move))
            elif not spot.has(self.seat):
                for card in _attackers(self.reserve, spot.cubes[0].affinity)[: self.width]:
                    found.append((self._attacking(spot, card), card.code | move))
        return found

    def _attacking(self, spot: Spot, card: CompiledCard) -> float:
        game, seat = self.game, self.seat
        is_known = spot.is_known_to(seat)
        if self.width == 1 and not is_known and not spot.cubes[0].marks:
            return self._worth_of_attack(card, self._glance(spot, card), 0)
        cube = Cube(card, seat)
        fought = spot.holding(spot.cubes + (cube,))
        strength_sum = StrengthSum(game, fought)
        lead, field = strength_sum.lead(seat), spot.field
        if is_known and not spot.known & FLIPPED:
            flipped, joining = imagine(game, fought.learning(FACE_UP), field, fought.cubes, seat)
            if flipped.has_both():
                other = StrengthSum(game, flipped).lead(seat) + joining
                if field.is_trap or (other > lead and holds(game, fought, cube, field.flip_if)):
                    lead = other
            elif field.is_trap:
                return _WAITING - rating(card).defence * _WORTH_OF_DEFENCE / 4
        return self._worth_of_attack(card, lead, strength_sum.rules)

    def _glance(self, spot: Spot, card: CompiledCard) -> int:
        lead = _strength_against(card, spot.cubes[0].affinity)
        lead += _usual_boost(self.tally + TALLY_OF[self.seat][card.affinity], self.seat)
        for cube in spot.cubes:
            lead -= rating(cube.card).defence
        return lead - _usual_boost(self.tally, 1 - self.seat)

    def _worth_of_attack(self, card: CompiledCard, lead: int, rules: int) -> float:
        """The side that begins weaker has the last word, so a small lead is worth less than it looks."""
        margin = float(lead)
        if not rules & words.NO_ACTIONS:
            if lead > 0:
                margin += _REPLY * self.best - self.danger
            else:
                margin += self.best + 0.5 * self.second - _SPENDING - 0.7 * self.danger
        worth = 2 * chance(margin * _FIGHT_SPREAD) - 1 + rating(card).perks + self.tolls
        return worth + DECISIVE * verdict(self.game, self.seat, int(margin), rules)

    def defenders(self, field: CompiledCard | None, is_armed: bool) -> list[Scored]:
        """Cubes to wait on an empty field, which is None where the seat does not know it."""
        game, seat = self.game, self.seat
        left = len(self.reserve) - 1
        base = _WAITING - _LAST_CUBES * max(0, _FEW_CUBES - left) - (DECISIVE if left == 0 else 0)
        if self.tolls < 0 and verdict(game, seat, 0, 0) < 0:
            base -= 1
        ranked = _defenders(self.reserve, field, is_armed)
        found: list[Scored] = []
        most, best = -_UNBOUNDED, 0
        for place in range(min(len(ranked), 2 + 2 * self.width)):
            worth, card = ranked[place]
            kin = count_of(self.tally, seat, card.affinity)
            worth = base + worth + _WORTH_OF_KIN * min(kin, actions.BOOST_FROM - 1)
            if self.width > 1:
                found.append((worth, card.code))
            elif worth > most or (worth == most and card.code > best):
                most, best = worth, card.code
        if self.width == 1 and ranked:
            return [(most, best)]
        return sorted(found, reverse=True)[: self.width]


def _strength_against(card: CompiledCard, foe: int) -> int:
    edge = (foe - card.affinity) % 3
    return rating(card).attack + (0 if edge == 0 else AFFINITY_PENALTY if edge == 1 else -AFFINITY_PENALTY)


def _usual_boost(tally: int, seat: int) -> int:
    if count_of(tally, seat, words.ARCANE) >= actions.BOOST_FROM:
        return 180
    others = max(count_of(tally, seat, words.ELEMENTAL), count_of(tally, seat, words.TECHNOLOGICAL))
    return 110 if others >= actions.BOOST_FROM else 0


# A search meets the same few reserves again and again, so their rankings are remembered.
@lru_cache(2048)
def _attackers(reserve: Pile, foe: int) -> list[CompiledCard]:
    return sorted(dict.fromkeys(reserve), key=lambda card: -_strength_against(card, foe))


@lru_cache(4096)
def _defenders(reserve: Pile, field: CompiledCard | None, is_armed: bool) -> list[tuple[float, CompiledCard]]:
    ranked = [(_worth_of_waiting(card, field, is_armed), card) for card in dict.fromkeys(reserve)]
    return sorted(ranked, key=lambda each: -each[0])


@lru_cache(4096)
def _worth_of_waiting(card: CompiledCard, field: CompiledCard | None, is_armed: bool) -> float:
    rated = rating(card)
    defence = rated.defence
    if field is not None and field.is_trap and is_armed and not field.lasts:
        # The cube will only be bait, so the weakest will do.
        defence = _USUAL_STRENGTH - (defence - _USUAL_STRENGTH) // 8
    elif field is not None:
        defence = max(defence if is_armed else 0, _defence_on(field, card, defence))
    return (defence - _USUAL_STRENGTH) * _WORTH_OF_DEFENCE + rated.perks


def _defence_on(field: CompiledCard, card: CompiledCard, defence: int) -> int:
    """A defender's strength on the flipped field, less what the usual attacker would get from it."""
    if field.sets_strength != UNSET:
        return _USUAL_STRENGTH
    for effect in field.modifiers:
        condition = effect.condition
        if condition in (words.AFFINITIES[card.affinity], "defending") or (
            condition == "small" and card.strength <= words.SMALL_UP_TO
        ):
            defence += effect.amount * 3 // 4
        elif condition in ("attacking", "away") or (
            condition == "large" and card.strength < words.LARGE_FROM
        ):
            defence -= effect.amount // 2
    return defence


def scored_placements(game: ArenaState, width: int) -> list[Scored]:
    found = Deployment(game, width).placements()
    if game.step == actions.SECOND_CUBE:
        found.append((0.0, actions.DECLINE))
    return found


def scored_fields(game: ArenaState, width: int) -> list[Scored]:
    """Laying a field offers a safe place, but to both seats; laying the one just drawn also a second cube."""
    seat = game.decider
    side = game.sides[seat]
    if not side.reserve:
        return [(0.0, legal_actions(game)[0])]
    deployment = Deployment(game, width)
    is_opening = game.step != actions.FIELD_PHASE
    ranked = [] if is_opening else sorted(deployment.placements(), reverse=True)
    chances = [worth for worth, _ in best_of_each_place(ranked)]
    found: list[Scored] = [(chances[0], actions.DECLINE)] if not is_opening and has_room(game, seat) else []
    for field in dict.fromkeys(side.field_hand[::-1]):
        waiting = deployment.defenders(field, True)[0][0]
        if is_opening:
            # The enemy will stand on it, so it should suit an attacker.
            found.append((-waiting - field.is_trap + field.toll * _WORTH_OF_TOLL, field.code | actions.LAY))
            continue
        best, second = sorted([*chances[:2], waiting, -DECISIVE], reverse=True)[:2]
        is_drawn = game.drew_field and field is side.field_hand[-1]
        if is_drawn and len(side.reserve) > _FEW_CUBES:
            worth = best + max(0.0, second) + _SECOND_CUBE_IN_HAND
        else:
            worth = best - (0.001 if waiting == best else _GIVING_GROUND)
        # A field with a high toll favours whoever is winning the combats.
        worth += (field.toll - PLAIN_TOLL) * deployment.tolls / 50
        found.append((worth, field.code | actions.LAY))
    return found


def scored_invitations(game: ArenaState) -> list[Scored]:
    seat, spot = game.decider, game.spots[game.invited_to]
    move = actions.PLACE | game.invited_to << actions.PLACE_SHIFT
    found: list[Scored] = [(StrengthSum(game, spot).lead(seat) / 1000, actions.DECLINE)]
    for card in dict.fromkeys(game.sides[seat].reserve):
        joined = spot.holding((*spot.cubes, Cube(card, seat)))
        found.append((StrengthSum(game, joined).lead(seat) / 1000, card.code | move))
    return found


def scored_preparations(game: ArenaState) -> list[Scored]:
    """Cards are worth more in a combat, where their need is known, so only spare ones are played ahead."""
    seat = game.decider
    side, other = game.sides[seat], game.sides[1 - seat]
    found: list[Scored] = [(0.0, actions.DECLINE)]
    if may_sacrifice(game, seat):
        enemies = creatures_of(arena_tally(game), 1 - seat)
        found.append((0.1 * (enemies - actions.BOOST_FROM) - 0.15, sacrifices(game, seat)[0]))
    if game.plays >= actions.MOST_PLAYS_IN_PHASE:
        return found
    for action in plays(game, seat):
        card = game.compiled.card_in(action)
        rated = rating(card)
        spot = game.spots[actions.place_of(action)]
        cube = spot.cubes[actions.slot_of(action)]
        sign = 1 if cube.seat == seat else -1
        worth = rated.perks - 0.08 - 0.0003 * rated.attack + sign * rated.flat * 0.0001
        worth += 0.12 if len(side.hand) >= _SPARE_FROM and sign * rated.flat > 0 else 0.0
        for effect in card.at_once:
            if effect.verb == "damage" and effect.other and effect.amount >= other.life:
                worth += DECISIVE
            elif effect.verb == "raze" and not other.captured:
                worth -= 1
            elif effect.verb == "cleanse":
                worth -= sign * sum([rating(mark).flat for mark in cube.marks]) * 0.0005
            elif effect.verb == "recall":
                worth += DECISIVE if sign > 0 and not side.reserve else -0.05
            elif effect.verb == "peek" and spot.is_known_to(seat):
                worth -= 0.02
        found.append((worth, action))
    return found


def urgent_preparations(game: ArenaState) -> list[Scored]:
    """`scored_preparations`, skipped where no card in hand does anything outside a combat."""
    side = game.sides[game.decider]
    for card in side.hand:
        if card.first_turn <= game.turn and rating(card).perks > 0.1:
            return scored_preparations(game)
    return [(0.0, actions.DECLINE)]


def best_of_each_place(ranked: list[Scored]) -> list[Scored]:
    best: dict[int, Scored] = {}
    for each in ranked:
        best.setdefault(actions.place_of(each[1]) if each[1] != actions.DECLINE else -1, each)
    return list(best.values())
