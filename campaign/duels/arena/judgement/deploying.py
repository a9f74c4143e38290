"""The worth of each choice outside a combat: fields, cubes and the action phase."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.duels.arena import vocabulary as words
from campaign.duels.arena.book import UNSET, Card
from campaign.duels.arena.codes import (
    BOOST_FROM,
    DECLINE,
    FIELD_PHASE,
    LAY,
    MOST_PLAYS_IN_PHASE,
    PLACE,
    PLACE_SHIFT,
    SECOND_CUBE,
)
from campaign.duels.arena.judgement.fighting import imagine
from campaign.duels.arena.judgement.ratings import (
    DECISIVE,
    Scored,
    best_swings,
    chance,
    rating,
    threat,
    verdict,
)
from campaign.duels.arena.legal import has_room, may_sacrifice, plays, sacrifices
from campaign.duels.arena.menu import card_of, place_of, slot_of
from campaign.duels.arena.pieces import FACE_UP, FLIPPED, Cube, Spot, count_of, creatures_of
from campaign.duels.arena.strength import AFFINITY_PENALTY, Reckoning, arena_tally, holds

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame

_WORTH_OF_TOLL: Final = 0.0006
_WAITING: Final = -0.05
_WORTH_OF_DEFENCE: Final = 0.0008
_WORTH_OF_ATTACKER: Final = 0.0002
_WORTH_OF_KIN: Final = 0.06
_GIVING_GROUND: Final = 0.05
_LAST_CUBES: Final = 0.5
_USUAL_STRENGTH: Final = 600
_SPARE_FROM: Final = 6
_FIGHT_SPREAD: Final = 0.6
_THREAT: Final = 1.0


class Deployment:
    """What the deciding seat's cubes could do on each field."""

    def __init__(self, game: ArenaGame) -> None:
        seat = game.decider
        self.game: ArenaGame = game
        self.seat: int = seat
        self.cubes: list[Card] = list(dict.fromkeys(game.sides[seat].reserve))
        self.tally: int = arena_tally(game)
        best, second = best_swings(game, seat, True)
        self.best: int = best
        self.second: int = second

    def placements(self, width: int) -> list[Scored]:
        """On each field, the `width` cubes that look best at a glance."""
        found: list[Scored] = []
        for place, spot in enumerate(self.game.spots):
            if not spot.has(self.seat):
                move = PLACE | place << PLACE_SHIFT
                if spot.cubes:
                    found += [
                        (self._attacking(spot, card), card.code | move)
                        for card in self._attackers(spot, width)
                    ]
                else:
                    field = spot.field if spot.is_known_to(self.seat) else None
                    is_armed = not spot.known & FLIPPED
                    found += [(worth, code | move) for worth, code in self.defenders(field, is_armed, width)]
        return found

    def _attackers(self, spot: Spot, width: int) -> list[Card]:
        foe = spot.cubes[0].affinity
        by_affinity = [0, 0, 0]
        by_affinity[(foe + 1) % 3] = -AFFINITY_PENALTY
        by_affinity[(foe + 2) % 3] = AFFINITY_PENALTY
        glances = [
            (-rating(card).attack - by_affinity[card.affinity], place)
            for place, card in enumerate(self.cubes)
        ]
        if width == 1:
            return [self.cubes[min(glances)[1]]]
        return [self.cubes[place] for _, place in sorted(glances)[:width]]

    def _attacking(self, spot: Spot, card: Card) -> float:
        game, seat = self.game, self.seat
        cube = Cube(card, seat)
        fought = spot.holding((*spot.cubes, cube))
        reckoning = Reckoning(game, fought)
        lead, rules = reckoning.lead(seat), reckoning.rules
        field = spot.field
        if spot.is_known_to(seat) and not spot.known & FLIPPED:
            flipped, joining = imagine(game, fought.learning(FACE_UP), field, fought.cubes, seat)
            if flipped.has(0) and flipped.has(1):
                other = Reckoning(game, flipped).lead(seat) + joining
                if field.is_trap or (other > lead and holds(game, fought, cube, field.flip_if)):
                    lead = other
            elif field.is_trap:
                return _WAITING - rating(card).attack * _WORTH_OF_ATTACKER
        best, second = (0, 0) if rules & words.NO_ACTIONS else (self.best, self.second)
        danger = 0.0 if rules & words.NO_ACTIONS else threat(game, 1 - seat) * _THREAT
        margin = (
            lead
            + (0.6 * best if lead > 0 else best + 0.5 * second - 60)
            - danger * (1.0 if lead > 0 else 0.7)
        )
        worth = 2 * chance(margin * _FIGHT_SPREAD) - 1 + rating(card).perks
        worth += (game.sides[seat].toll() - game.sides[1 - seat].toll()) * _WORTH_OF_TOLL
        return worth + DECISIVE * verdict(game, seat, int(margin), rules)

    def defenders(self, field: Card | None, is_armed: bool, width: int) -> list[Scored]:
        """Cubes to wait on an empty field, which is None where the seat does not know it."""
        game, seat = self.game, self.seat
        left = len(game.sides[seat].reserve) - 1
        base = _WAITING - _LAST_CUBES * max(0, 3 - left) - (DECISIVE if left == 0 else 0)
        if verdict(game, seat, 0, 0) < 0:
            base -= 1
        kin = [_WORTH_OF_KIN * min(count_of(self.tally, seat, each), BOOST_FROM - 1) for each in (0, 1, 2)]
        is_mined = field is not None and field.is_trap and is_armed and not field.lasts
        matters = field is not None and (len(field.modifiers) > 0 or field.sets_strength != UNSET)
        found: list[Scored] = []
        for card in self.cubes:
            rated = rating(card)
            defence = _USUAL_STRENGTH if is_mined else rated.defence
            if matters and field is not None:
                defence = max(defence if is_armed else 0, _defence_on(field, card, defence))
            worth = (defence - _USUAL_STRENGTH) * _WORTH_OF_DEFENCE - (
                rated.attack - _USUAL_STRENGTH
            ) * _WORTH_OF_ATTACKER
            found.append((base + worth + kin[card.affinity] + rated.perks, card.code))
        return [max(found)] if width == 1 else sorted(found, reverse=True)[:width]


def _defence_on(field: Card, card: Card, defence: int) -> int:
    """A defender's strength on the flipped field, less what the usual attacker would get from it."""
    if field.sets_strength != UNSET:
        return _USUAL_STRENGTH
    for op in field.modifiers:
        condition = op.condition
        if condition in (card.affinity, words.DEFENDING) or (
            condition == words.SMALL and card.strength <= words.SMALL_UP_TO
        ):
            defence += op.amount * 3 // 4
        elif condition in (words.ATTACKING, words.AWAY) or (
            condition == words.LARGE and card.strength < words.LARGE_FROM
        ):
            defence -= op.amount // 2
    return defence


def scored_placements(game: ArenaGame, width: int) -> list[Scored]:
    found = Deployment(game).placements(width)
    if game.step == SECOND_CUBE:
        found.append((0.0, DECLINE))
    return found


def scored_fields(game: ArenaGame) -> list[Scored]:
    """Laying a field offers a safe place, but to both seats; laying the one just drawn also a second cube."""
    seat = game.decider
    side = game.sides[seat]
    if not side.reserve:
        return [(0.0, game.actions()[0])]
    deployment = Deployment(game)
    is_opening = game.step != FIELD_PHASE
    chances = [] if is_opening else sorted([worth for worth, _ in deployment.placements(1)], reverse=True)
    found: list[Scored] = [(chances[0], DECLINE)] if not is_opening and has_room(game, seat) else []
    for field in dict.fromkeys(side.field_hand[::-1]):
        waiting = deployment.defenders(field, True, 1)[0][0]
        if is_opening:
            # The enemy will stand on it, so it should suit an attacker.
            found.append((-waiting - field.is_trap + field.toll * _WORTH_OF_TOLL, field.code | LAY))
            continue
        best, second = sorted([*chances[:2], waiting, -DECISIVE], reverse=True)[:2]
        is_drawn = game.drew_field and field is side.field_hand[-1]
        worth = best + (max(0.0, second) if is_drawn else 0.0)
        is_filled = waiting >= (max(second, 0.0) if is_drawn else best) or waiting == best
        found.append((worth - (0.001 if is_filled else _GIVING_GROUND), field.code | LAY))
    return found


def scored_invitations(game: ArenaGame) -> list[Scored]:
    seat, spot = game.decider, game.spots[game.invited_to]
    move = PLACE | game.invited_to << PLACE_SHIFT
    found: list[Scored] = [(Reckoning(game, spot).lead(seat) / 1000, DECLINE)]
    for card in dict.fromkeys(game.sides[seat].reserve):
        joined = spot.holding((*spot.cubes, Cube(card, seat)))
        found.append((Reckoning(game, joined).lead(seat) / 1000, card.code | move))
    return found


def scored_preparations(game: ArenaGame) -> list[Scored]:
    """Cards are worth more in a combat, where their need is known, so only spare ones are played ahead."""
    seat = game.decider
    side, other = game.sides[seat], game.sides[1 - seat]
    found: list[Scored] = [(0.0, DECLINE)]
    if may_sacrifice(game, seat):
        enemies = creatures_of(arena_tally(game), 1 - seat)
        found.append((0.1 * (enemies - BOOST_FROM) - 0.15, sacrifices(game, seat)[0]))
    if game.plays >= MOST_PLAYS_IN_PHASE:
        return found
    for action in plays(game, seat):
        card = card_of(game, action)
        rated = rating(card)
        spot = game.spots[place_of(action)]
        cube = spot.cubes[slot_of(action)]
        sign = 1 if cube.seat == seat else -1
        worth = rated.perks - 0.08 - 0.0003 * rated.attack + sign * rated.flat * 0.0001
        worth += 0.12 if len(side.hand) >= _SPARE_FROM and sign * rated.flat > 0 else 0.0
        for op in card.at_once:
            if op.verb == words.DAMAGE and op.other and op.amount >= other.life:
                worth += DECISIVE
            elif op.verb == words.RAZE and not other.captured:
                worth -= 1
            elif op.verb == words.CLEANSE:
                worth -= sign * sum([rating(mark).flat for mark in cube.marks]) * 0.0005
            elif op.verb == words.RECALL:
                worth += DECISIVE if sign > 0 and not side.reserve else -0.05
            elif op.verb == words.PEEK and spot.is_known_to(seat):
                worth -= 0.02
        found.append((worth, action))
    return found


def urgent_preparations(game: ArenaGame) -> list[Scored]:
    """The same, cut short where no card in hand does anything outside a combat."""
    side = game.sides[game.decider]
    for card in side.hand:
        if card.first_turn <= game.turn and rating(card).perks > 0.1:
            return scored_preparations(game)
    return [(0.0, DECLINE)]
