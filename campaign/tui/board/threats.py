"""What is about to hurt the party, in words: the worst of it, and what each hero faces."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from math import prod

from campaign.core.wording import listed
from campaign.tui.board.drawing.piece_rows import short_kind
from campaign.tui.board.layout.map_layout import MapShape
from campaign.tui.board.shown_map import CreaturePiece, HeroPiece, ShownMap


def chance_text(chance: Fraction) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    return f"{min(max(round(chance * 100), chance > 0), 100 - (chance < 1)):d}%"


def alarm(position: ShownMap, map_shape: MapShape) -> str:
    """What would lose the scenario, or else down somebody, if the phase ended now; empty if nothing would."""
    dire = [each for each in position.creatures.values() if each.id in position.dire]
    for creature in dire:
        if creature.plan and position.breaks_in(creature):
            where = listed([map_shape.names[step] for step in creature.plan.steps], "or")
            return f"ABOUT TO LOSE: {creature.name} steps into {where}"
    if position.loss:
        return f"LOST IF YOU END NOW: {position.loss}"
    falling = [hero for hero in position.heroes.values() if position.may_fall(hero.id)]
    wards = {
        ward.name: None
        for each in dire
        for name in (each.plan.targets if each.plan else ())
        if (ward := position.creatures.get(name)) and position.is_protected(ward)
    }
    if vital := [*wards, *(hero.name for hero in falling if hero.id in position.protected)]:
        return f"YOU COULD LOSE: {listed(vital)} could fall"
    if falling and len(falling) == sum(not hero.downed for hero in position.heroes.values()):
        return f"YOU COULD LOSE: {listed([hero.name for hero in falling])} could fall"
    return f"DANGER: {listed([hero.name for hero in falling])} could fall" if falling else ""


def threat_texts(hero: HeroPiece, position: ShownMap) -> list[str]:
    """How much the hero may lose, to what, and how likely a hit is: ever shorter."""
    if (danger := position.dangers.get(hero.id)) is None:
        return []
    foes = [
        position.creatures[each.creature] for each in danger.attacks if each.creature in position.creatures
    ]
    foes += [
        each
        for each in (position.creatures.values() if danger.harm else ())
        if each.plan and each.plan.action == "use" and hero.id in each.plan.heroes
    ]
    loss = f"-{danger.at_risk:g}"
    if not foes:
        return [f"{loss} for certain", loss]
    whole, brief = _named(foes, brief=False), _named(foes, brief=True)
    chance = chance_text(
        Fraction(1) if danger.harm else 1 - Fraction(prod(each.chance_to_defend for each in danger.attacks))
    )
    many = f"{len(foes)} foes" if len(foes) > 1 else foes[0].symbol
    if not all(each.certain for each in danger.attacks):
        # A tie may send some of these attacks elsewhere, so the odds are not known yet.
        return [
            *(f"up to {loss} {who}" for who in (f"from {whole}", f"from {brief}")),
            *(f"{loss}? {word}{who}" for who in (brief, many) for word in ("from ", "")),
            f"{loss}?",
        ]
    return [
        *(f"{loss} from {who}, {chance} to be hit" for who in (whole, brief)),
        *(f"{loss} {word}{brief}, hit {chance}" for word in ("from ", "")),
        *(f"{loss} {word}{who}" for who in (brief, many) for word in ("from ", "")),
        loss,
    ]


def party_threats(position: ShownMap) -> list[str]:
    """What the whole party faces, as one line, ever shorter. Heroes who face the same are named together."""
    texts = {hero.name: each for hero in position.heroes.values() if (each := threat_texts(hero, position))}
    lines = []
    for brevity in range(max(map(len, texts.values()), default=0)):
        facing: dict[str, list[str]] = {}
        for name, each in texts.items():
            facing.setdefault(each[min(brevity, len(each) - 1)], []).append(name)
        lines.append(
            " · ".join(
                f"{'Each hero' if len(names) == len(position.heroes) > 1 else ', '.join(names)}: {text}"
                for text, names in facing.items()
            )
        )
    return lines


def _named(foes: list[CreaturePiece], *, brief: bool) -> str:
    kinds = Counter(short_kind(each.kind_name) if brief else each.kind_name for each in foes)
    return (", " if not brief else "+").join(
        f"{count}×{name}" if count > 1 else name for name, count in kinds.items()
    )
