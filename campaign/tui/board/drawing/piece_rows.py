"""The pieces of one area as a row of short tokens, folded together as far as its width demands."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaign.tui.board.drawing import legend
from campaign.tui.board.layout.map_layout import MapLayout, side_toward
from campaign.tui.board.shown_map import CreaturePiece, HeroPiece, ShownMap
from campaign.tui.style.text import width_of


class Token(NamedTuple):
    """`thing` is what a click on it means; without one it means the area."""

    text: str
    style: str
    thing: str = ""


@dataclass(frozen=True, slots=True)
class Emphasis:
    """What stands out: the hero who takes orders, and the creatures that act or would change."""

    hero: str = ""
    creatures: Collection[str] = ()


_SPACE = Token(" ", "")
_ATTITUDES = {
    "enemy": ("", "bold $foe"),
    "ally": (legend.ALLY, "bold $good"),
    "neutral": (legend.NEUTRAL, "bold $goal"),
}


def tokens_in(
    area: str,
    position: ShownMap,
    map_layout: MapLayout,
    emphasis: Emphasis,
    width: int,
    *,
    with_heroes: bool = True,
) -> list[Token]:
    """The fullest form that fits."""
    heroes, creatures = position.heroes_in(area), position.creatures_in(area)
    party = party_tokens(heroes, position, emphasis.hero) if with_heroes else []
    marks = [intent_mark(creature, position, map_layout) for creature in creatures]
    row: list[Token] = []
    for place, foes in enumerate(_ever_shorter(creatures, marks, emphasis.creatures, position.dire)):
        groups = [group for group in (party, *([foe] for foe in foes)) if group]
        # Names that touch could not be read, as letters can.
        for row in (_spaced(groups),) if foes and not place else (_spaced(groups), [*party, *foes]):
            if row_width(row) <= width:
                return row
    return row[1:] if party else row


def short_kind(name: str) -> str:
    """The last word of a name is most often what the thing is: the hound of "Fen hound"."""
    return name.rsplit(" ", 1)[-1]


def first_name(name: str) -> str:
    return name.removeprefix("The ").split(" ")[0]


def row_width(row: Sequence[Token]) -> int:
    return sum(width_of(token.text) for token in row)


def intent_mark(creature: CreaturePiece, position: ShownMap, map_layout: MapLayout) -> str:
    plan = creature.plan
    if creature.face_down:
        return legend.FACE_DOWN
    if plan is None:
        return ""
    if plan.action in ("attack", "use"):
        aims = [position.heroes[name].symbol for name in plan.heroes if name in position.heroes]
        aims += [position.creatures[name].symbol for name in plan.targets if name in position.creatures]
        deed = legend.ATTACKS if plan.action == "attack" else legend.USES
        return deed + (legend.UNDECIDED if len(aims) > 1 else "".join(aims))
    if not plan.steps:
        return legend.WAITS
    if len(plan.steps) > 1:
        return legend.UNDECIDED
    way = map_layout.way(creature.area, plan.steps[0])
    return legend.ARROWS[side_toward(way[0], way[1])] if way else legend.UNDRAWN


def creature_style(creature: CreaturePiece) -> str:
    if creature.face_down:
        return "$muted"
    return "bold $magic" if creature.champion else _ATTITUDES[creature.attitude][1]


def creature_sign(creature: CreaturePiece) -> str:
    return _prefix(creature) + creature.symbol


def _prefix(creature: CreaturePiece) -> str:
    return legend.CHAMPION if creature.champion else _ATTITUDES[creature.attitude][0]


def _spaced(groups: Sequence[Sequence[Token]]) -> list[Token]:
    return [token for group in groups for token in (_SPACE, *group)][1:]


def party_row(heroes: Sequence[HeroPiece], position: ShownMap, chosen: str, width: int) -> list[Token]:
    """The heroes by name; or one by name and the others by letter; or all by letter."""
    leader = next((hero for hero in heroes if hero.id == chosen), heroes[0])
    for named in (heroes, [leader], []):
        row = party_tokens(heroes, position, chosen, {hero.id for hero in named})
        if row_width(row) <= width:
            return row
    return party_tokens(heroes, position, chosen)


def party_tokens(
    heroes: Sequence[HeroPiece], position: ShownMap, chosen: str, named: Collection[str] | None = None
) -> list[Token]:
    """The letters of the heroes, with those about to be hurt underlined in the colour of danger.

    With `named` they stand apart, and those in it have their names instead.
    """
    row: list[Token] = []
    for sign, style, downed in ((legend.HERO, "bold $hero", False), (legend.DOWNED, "$muted", True)):
        if group := [hero for hero in heroes if hero.downed == downed]:
            styles = [
                ("reverse " if hero.id == chosen else "")
                + (
                    "bold underline $danger"
                    if hero.id in position.dangers
                    else style
                    if downed
                    else f"bold {hero.colour}"
                )
                for hero in group
            ]
            tokens = [
                Token(
                    first_name(hero.name) if hero.id in (named or ()) else hero.symbol, own, f"hero {hero.id}"
                )
                for hero, own in zip(group, styles, strict=True)
            ]
            row += [_SPACE] if named is not None and row else []
            row.append(Token(sign, styles[0] if len(group) == 1 else style))
            row += tokens if named is None else _spaced([[token] for token in tokens])
    return row


def _ever_shorter(
    creatures: Sequence[CreaturePiece], marks: Sequence[str], stressed: Collection[str], dire: Collection[str]
) -> Iterator[list[Token]]:
    """Alike creatures counted together, by name and then by letter; then without their targets; by intent
    alone; and as one number."""
    pairs = list(zip(creatures, marks, strict=True))
    gravest = legend.ATTACKS if any(mark.startswith(legend.ATTACKS) for mark in marks) else ""
    for labels in (
        [f" {_prefix(creature)}{short_kind(creature.kind_name)}{mark}" for creature, mark in pairs],
        [creature_sign(creature) + mark for creature, mark in pairs],
        [creature_sign(creature) + mark[:1] for creature, mark in pairs],
        [_prefix(creature) + mark[:1] for creature, mark in pairs],
        [gravest] * len(pairs),
    ):
        groups: dict[str, list[CreaturePiece]] = {}
        for creature, label in zip(creatures, labels, strict=True):
            groups.setdefault(label, []).append(creature)
        yield [_counted(label, group, stressed, dire) for label, group in groups.items()]


def _counted(
    label: str, group: Sequence[CreaturePiece], stressed: Collection[str], dire: Collection[str]
) -> Token:
    shown = min(group, key=lambda creature: (creature.id not in stressed, creature.face_down))
    is_named = label.startswith((" ", creature_sign(shown)))
    count = "" if len(group) == 1 and is_named else str(len(group))
    style = legend.DIRE if any(each.id in dire for each in group) else creature_style(shown)
    return Token(
        (count + label).lstrip(), legend.STRESSED if shown.id in stressed else style, f"creature {shown.id}"
    )
