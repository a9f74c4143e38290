"""The rows under an area's name: who stands there and what lies there, in the fullest words that fit."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from campaign.core.wording import listed
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.piece_rows import (
    Emphasis,
    Token,
    creature_sign,
    creature_style,
    first_name,
    intent_mark,
    party_row,
    row_width,
    short_kind,
    tokens_in,
)
from campaign.tui.board.drawing.piece_symbols import status_symbol
from campaign.tui.board.layout.map_layout import MapLayout
from campaign.tui.board.shown_map import CreaturePiece, Feature, HeroPiece, Piece, ShownMap, risk_text
from campaign.tui.style.glyphs import HEART
from campaign.tui.style.text import clipped, width_of

Row = list[Token]
Pack = Sequence[CreaturePiece]

_SHORTEST_NAME = 4


class Plate:
    """What one area shows in `width` cells."""

    def __init__(
        self, area: str, position: ShownMap, map_layout: MapLayout, emphasis: Emphasis, width: int
    ) -> None:
        self._area = area
        self._position = position
        self._map_layout = map_layout
        self._emphasis = emphasis
        self._width = width

    def rows(self, most: int) -> tuple[list[Row], list[Feature]]:
        """At most `most` rows, and the features that got none. Figures come before features."""
        position, area = self._position, self._area
        rows = self._figure_rows(most)
        left = []
        for feature in (*position.features.get(area, ()), *position.arrivals.get(area, ())):
            sign, style = feature.sign
            room = self._width - width_of(sign) - 1
            if feature.captions and len(rows) < most:
                caption = next((each for each in feature.captions if width_of(each) <= room), None)
                caption = caption or clipped(feature.captions[-1], room)
                rows.append([Token(sign, style), Token(f" {caption}", style.replace("bold ", ""))])
            else:
                left.append(feature)
        return rows, left

    def _figure_rows(self, most: int) -> list[Row]:
        position, area = self._position, self._area
        heroes, creatures = position.heroes_in(area), position.creatures_in(area)
        if not heroes and not creatures:
            return []
        alike = _packs(creatures, lambda each: (*_likeness(each), each.health, *_badges(each, whole=False)))
        for packs in (alike, _packs(creatures, _likeness)):
            if bool(heroes) + len(packs) <= most:
                rows = (
                    [self._hero_row(hero) for hero in heroes]
                    if len(heroes) + len(packs) <= most
                    else [party_row(heroes, position, self._emphasis.hero, self._width)]
                )
                for place, pack in enumerate(packs):
                    rows += self._pack_rows(pack, may_wrap=len(rows) + len(packs) - place < most)
                return rows
        where = (area, position, self._map_layout, self._emphasis, self._width)
        if heroes and most > 1:
            party = party_row(heroes, position, self._emphasis.hero, self._width)
            return [party, tokens_in(*where, with_heroes=False)]
        return [tokens_in(*where)]

    def _hero_row(self, hero: HeroPiece) -> Row:
        thing, style = f"hero {hero.id}", "$muted" if hero.downed else f"bold {hero.colour}"
        sign = legend.DOWNED if hero.downed else legend.HERO
        style = f"reverse {style}" if hero.id == self._emphasis.hero else style
        health = Token(f" {HEART}{hero.health:g}", "$muted" if hero.downed else "$good", thing)
        risk = []
        if danger := self._position.dangers.get(hero.id):
            loudness = legend.DIRE if self._position.may_fall(hero.id) else "bold $danger"
            risk = [Token(" ", "", thing), Token(risk_text(danger), loudness, thing)]
        whole, brief = _badges(hero, whole=True), _badges(hero, whole=False)
        tails = ([health, *risk, *whole], [health, *risk, *brief])
        forms = [(name, tail) for name in (hero.name, first_name(hero.name)) for tail in tails]
        forms += [(hero.symbol, tail) for tail in (tails[1], [health, *risk], risk)]
        return self._fitting([Token(sign + name, style, thing), *tail] for name, tail in forms)

    def _pack_rows(self, pack: Pack, *, may_wrap: bool) -> list[Row]:
        """One row; or two, where that lets a blow be told in words."""
        stressed, dire = self._emphasis.creatures, self._position.dire
        shown = min(pack, key=lambda each: (each.id not in stressed, each.health))
        thing, style = f"creature {shown.id}", creature_style(shown)
        deed_style = legend.DIRE if shown.id in dire else style
        style = legend.DIRE if self._position.breaks_in(shown) else style
        style = legend.STRESSED if shown.id in stressed else style
        most = max(each.health for each in pack)
        health = (
            f" {HEART}{shown.health:g}" + ("+" if most > shown.health else "") if shown.shows_health else ""
        )
        count = f"{len(pack)} " if len(pack) > 1 else ""
        crown = creature_sign(shown).removesuffix(shown.symbol)
        names = [shown.kind_name if count else shown.name, shown.kind_name, short_kind(shown.kind_name)]
        *worded, mark = self._deeds(shown)

        def row(name: str, deed: str, *, whole: bool = False, gap: str = " ") -> Row:
            tail = [Token(gap, "", thing), Token(deed, deed_style, thing)] if deed else []
            return [
                Token((count.strip() if name == shown.symbol else count) + crown + name, style, thing),
                Token(health, "", thing),
                *_badges(shown, whole=whole),
                *tail,
            ]

        def forms(deeds: Sequence[str]) -> Iterator[Row]:
            yield row(names[0], deeds[0], whole=True)
            yield from (row(name, deed) for deed in deeds for name in names)
            room = self._width - row_width(row("", deeds[-1], gap=""))
            if room >= min(_SHORTEST_NAME, width_of(names[-1])):
                yield row(clipped(names[-1], room), deeds[-1], gap="")
            yield row(shown.symbol, deeds[-1])
            yield [
                Token(count.strip() + crown + shown.symbol, style, thing),
                Token(deeds[-1], deed_style, thing),
            ]

        if may_wrap and worded and row_width(row(names[1], worded[0])) > self._width:
            deeds = ([Token(" ", "", thing), Token(deed, deed_style, thing)] for deed in (*worded, mark))
            return [self._fitting(forms([""])), self._fitting(deeds)]
        return [self._fitting(forms([*worded, mark]))]

    def _deeds(self, creature: CreaturePiece) -> list[str]:
        """What it will do, ever shorter."""
        position, plan = self._position, creature.plan
        mark = intent_mark(creature, position, self._map_layout)
        if plan is None or plan.action not in ("attack", "use"):
            return [f"{mark} breaks in", mark] if position.breaks_in(creature) else [mark]
        names = self._map_layout.map_shape.names
        aims: list[Piece] = [position.heroes[name] for name in plan.heroes if name in position.heroes]
        aims += [position.creatures[name] for name in plan.targets if name in position.creatures]
        whom = listed([each.name for each in aims] or [names.get(name, "") for name in plan.targets], "or")
        if plan.action == "use":
            ability = next((each["name"] for each in creature.abilities if each["id"] == plan.ability), "")
            on = f" on {whom}" if whom and plan.targets != (creature.id,) else ""
            return [f"{legend.USES}{ability}{on}", f"{legend.USES}{ability}", mark]
        brief = listed([each.symbol for each in aims], "or") if len(aims) < 3 else f"1 of {len(aims)}"
        attack = position.attacks.get(creature.id) if len(aims) == 1 else None
        damage = f"for {attack.damage if attack else creature.damage:g}"
        return [*(f"hits {who}{end}" for who in (whom, brief) for end in (f" {damage}", "")), mark]

    def _fitting(self, forms: Iterable[Row]) -> Row:
        row: Row = []
        for row in forms:
            if row_width(row) <= self._width:
                break
        return row


def _likeness(creature: CreaturePiece) -> tuple[Hashable, ...]:
    return creature.kind, creature.attitude, creature.face_down, creature.plan and creature.plan.gist


def _packs(creatures: Pack, likeness: Callable[[CreaturePiece], Hashable]) -> list[Pack]:
    packs: dict[Hashable, list[CreaturePiece]] = {}
    for creature in creatures:
        packs.setdefault(likeness(creature), []).append(creature)
    return list(packs.values())


def _badges(piece: Piece, *, whole: bool) -> Row:
    """Its statuses, and what it carries."""
    statuses = [status["name"] if whole else status_symbol(status) for status in piece.statuses]
    row = [Token(" " + (" " if whole else "").join(statuses), "$magic")] if statuses else []
    if piece.items:
        names = ", ".join(item["name"] for item in piece.items) if whole else ""
        row.append(Token(f" {legend.ITEM[0]}{names}", legend.ITEM[1]))
    return row
