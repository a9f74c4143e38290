"""The map in words: an area, a piece, a creature's intent, and the legend."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from campaign.board.game import MapGame
from campaign.board.present.goal import losses_text
from campaign.board.present.view_types import MapView
from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, mid_sentence, sentence
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.looks import look_of
from campaign.tui.board.drawing.piece_rows import creature_sign, creature_style
from campaign.tui.board.layout.map_layout import MapShape, link_between
from campaign.tui.board.players import plan_text
from campaign.tui.board.shown_map import (
    CreaturePiece,
    HeroPiece,
    Piece,
    ShownMap,
    item_text,
    status_text,
    when_text,
)
from campaign.tui.board.threats import chance_text
from campaign.tui.widgets.prose import GAP, Paragraph

MOST_LISTED = 60
_WORDS = {
    "Attack points": "the rolls with which a hero turns that creature's attack away",
    "Steady": "the hero rolls once against each attack",
    "Braced": "rolls twice, and either roll may match",
    "Winded": "has moved twice; rolls twice, and both rolls must match",
}


def intent_text(creature: CreaturePiece, position: ShownMap, map_shape: MapShape, count: int = 1) -> str:
    """What `count` creatures like this one will do, to follow their name."""
    plan, s = creature.plan, "s" if count == 1 else ""
    if plan is None:
        return f"lie{s} face down" if creature.face_down else "will not act"
    if plan.action == "wait":
        return f"wait{s}"
    if plan.action == "move":
        loses = ", and you lose" if position.breaks_in(creature) else ""
        return f"step{s} to {listed([map_shape.names[step] for step in plan.steps], 'or')}{loses}"
    whom = _aim(creature, position, map_shape)
    if plan.action == "use":
        ability = next(
            (each["name"] for each in creature.abilities if each["id"] == plan.ability), "an ability"
        )
        return f"use{s} {ability}" + (f" on {whom}" if whom else "")
    attack = position.attacks.get(creature.id) if len(plan.heroes) == 1 else None
    blow = f"attack{s} {whom} for {attack.damage if attack else creature.damage:g}{'' if s else ' each'}"
    return f"{blow}, {chance_text(1 - attack.chance_to_defend)} to hit" if attack else blow


def _aim(creature: CreaturePiece, position: ShownMap, map_shape: MapShape) -> str:
    """Whom or what it is after, other than itself."""
    plan, creatures = creature.plan, position.creatures
    if plan is None:
        return ""
    names = [position.heroes[hero].name for hero in plan.heroes if hero in position.heroes]
    names += [
        creatures[name].name if name in creatures else map_shape.names.get(name, "a newcomer")
        for name in plan.targets
        if name != creature.id
    ]
    return listed(names, "or") if len(names) < 7 else f"one of {len(names)}"


def creature_stats(creature: CreaturePiece, damage: str = "") -> str:
    stats = (
        {"ally": "ally", "neutral": "neutral"}.get(creature.attitude, ""),
        f"♥{creature.health:g}/{creature.max_health:g}" if creature.shows_health else "",
        f"armour {creature.armour:g}" if creature.armour else "",
        f"speed {creature.speed}" if creature.speed != 1 else "",
        f"range {creature.range}",
        damage,
        f"defended on {' '.join(map(str, creature.attack))}",
    )
    return ", ".join(filter(None, (*stats, *_holdings(creature))))


def _full_stats(creature: CreaturePiece) -> str:
    """For where no intent beside them tells the damage."""
    return creature_stats(creature, f"damage {creature.damage:g}")


def _holdings(piece: Piece) -> list[str]:
    return [
        *map(status_text, piece.statuses),
        *(f"carries {mid_sentence(item_text(item))}" for item in piece.items),
        *(f"{counter['name']} {counter['value']}" for counter in piece.counters),
    ]


def _own_rules(piece: Piece) -> list[str]:
    """Its traits, abilities and statuses, a sentence each."""
    named = [(each["name"], " ".join([each["text"], *each["notes"]])) for each in piece.abilities]
    named += [(each["name"], each["text"]) for each in piece.statuses]
    named += [(each["name"], each["text"]) for each in piece.items]
    return [*piece.traits, *piece.rules, *(sentence(f"{name}: {text}") for name, text in named if text)]


def mind_lines(creature: CreaturePiece, position: ShownMap) -> list[Paragraph]:
    """Its rules in order, with the one that it will follow lit."""
    mind, matching = position.minds.get(creature.mind), creature.plan and creature.plan.rule
    return [
        Paragraph(rule, "bold $lit", f"▸{number + 1} ", "bold $lit")
        if number == matching
        else Paragraph(rule, "$muted", f" {number + 1} ")
        for number, rule in enumerate(mind["rules"] if mind else ())
    ]


def creature_line(creature: CreaturePiece, text: str, style: str = "") -> Paragraph:
    return Paragraph(text, style, f"{creature_sign(creature)} ", creature_style(creature))


def by_urgency(creatures: Iterable[CreaturePiece], first: Collection[str] = ()) -> list[CreaturePiece]:
    """Those named, then the attackers, then the rest from the nearest to the farthest."""

    def urgency(creature: CreaturePiece) -> tuple[bool, bool, float]:
        plan = creature.plan
        distance = plan.distance if plan and plan.distance is not None else float("inf")
        return creature.id not in first, not (plan and plan.action in ("attack", "use")), distance

    return sorted(creatures, key=urgency)


def _packs(
    creatures: Iterable[CreaturePiece], position: ShownMap, map_shape: MapShape
) -> list[tuple[CreaturePiece, str, str]]:
    """Creatures of a kind that will do the same, as one of them, what to call them, and what they will do."""
    packs: dict[object, list[CreaturePiece]] = {}
    for each in creatures:
        packs.setdefault((each.kind, each.attitude, each.damage, each.plan and each.plan.gist), []).append(
            each
        )
    return [
        (
            first,
            f"{len(others) + 1} × {first.kind_name}" if others else first.name,
            intent_text(first, position, map_shape, len(others) + 1),
        )
        for first, *others in list(packs.values())[:MOST_LISTED]
    ]


def intent_lines(
    position: ShownMap, map_shape: MapShape, stressed: Collection[str], pointed: str = ""
) -> list[Paragraph]:
    """The gravest first. After the blows comes the mind of the creature that is pointed at."""
    creatures = by_urgency(position.creatures.values(), stressed)
    creatures.sort(key=lambda each: each.id not in position.dire)
    blows, others = [], []
    for creature, name, intent in _packs(creatures, position, map_shape):
        if creature.id in position.dire:
            blows.append(creature_line(creature, f"{name} {intent}", legend.DIRE))
        elif creature.plan and creature.plan.action in ("attack", "use"):
            style = "bold $lit" if creature.id in stressed else ""
            blows.append(creature_line(creature, f"{name} {intent}", style))
        else:
            style = "bold $lit" if creature.id in stressed else "$muted"
            others.append(creature_line(creature, f"{name} {intent}", style))
    there = [] if position.heroes_in(pointed) else by_urgency(position.creatures_in(pointed), stressed)
    mind = []
    for creature in there[:1]:
        aim = _aim(creature, position, map_shape)
        about = f"{creature.name}: {creature_stats(creature)}" + (f"; after {aim}" if aim else "")
        mind = [creature_line(creature, about, "bold"), *mind_lines(creature, position)]
    return [*blows, *mind, *others] or [Paragraph("No creature is on the map.", "$muted")]


def area_summary(area: str, position: ShownMap, map_shape: MapShape) -> str:
    """All about an area in one run of sentences, the most pressing first."""
    if area in map_shape.unexplored:
        return "Nobody knows what is there until a hero goes in."
    creatures = position.creatures_in(area)
    stats = f" ({creature_stats(creatures[0])})" if len(creatures) == 1 else ""
    parts = [f"{name}{stats} {intent}" for _, name, intent in _packs(creatures, position, map_shape)]
    if len(creatures) == 1 and creatures[0].mind != "hunter":
        rules = mind_lines(creatures[0], position)
        parts += [f"Its rule {each.lead[1:-1]}: {each.text}" for each in rules if each.lead.startswith("▸")]
    parts += [each.text for each in (*position.features.get(area, ()), *position.arrivals.get(area, ()))]
    parts += [
        f"{hero.name}: {', '.join(held)}" for hero in position.heroes_in(area) if (held := _holdings(hero))
    ]
    parts += [plan_text(hero) for hero in position.heroes_in(area) if hero.order]
    terrain = position.terrains.get(position.terrain.get(area, ""))
    if terrain and terrain["text"]:
        parts.append(f"{terrain['name']}: {terrain['text']}")
    if threats := position.threatened.get(area):
        names = [position.creatures[name].name for name in threats[:4] if name in position.creatures]
        parts.append(
            f"In range of {listed(names) if len(threats) < 4 else counted(len(threats), 'creature')}"
        )
    if text := map_shape.texts[area]:
        parts.append(" ".join(text.split()))
    if not parts:
        parts = [*([terrain["name"]] if terrain else []), _exits(area, position, map_shape)]
    return " ".join(map(sentence, parts))


def _exits(area: str, position: ShownMap, map_shape: MapShape) -> str:
    def remark(other: str) -> str:
        if link_between(area, other) in position.shut:
            return " (shut)"
        if (other, area) in map_shape.one_way:
            return " (one way, from there)"
        return " (one way)" if (area, other) in map_shape.one_way else ""

    names = [map_shape.names[other] + remark(other) for other in map_shape.neighbours[area][:MOST_LISTED]]
    return f"Linked to {listed(names) or 'nothing'}"


def reasons(game: MapGame, position: ShownMap, asked: Sequence[str]) -> list[Paragraph]:
    """Why the creatures asked about will do what they show; where none of those is face up, why all will."""
    whys = {each["id"]: each["intent"]["why"] for each in game.view(0)["creatures"] if each["intent"]}
    names = [name for name in dict.fromkeys(asked) if name in whys] or whys
    pieces = by_urgency(position.creatures[name] for name in names if name in position.creatures)
    packs: dict[tuple[str, str, str, str, str], list[CreaturePiece]] = {}
    for piece in pieces:
        why = " ".join([whys[piece.id], *_own_rules(piece)])
        packs.setdefault((_full_stats(piece), why, piece.kind, piece.area, piece.mind), []).append(piece)
    lines = []
    for (stats, why, *_), (first, *others) in list(packs.items())[:MOST_LISTED]:
        name = f"{len(others) + 1} × {first.kind_name}, each" if others else first.name
        lines += [creature_line(first, f"{name}: {stats}", "bold"), Paragraph(why, "", "  ")]
        if names is not whys:
            lines += mind_lines(first, position)
    if unlisted := sum(map(len, list(packs.values())[MOST_LISTED:])):
        lines.append(Paragraph(f"Point at any of the other {unlisted} to ask about it.", "$muted"))
    return lines or [Paragraph("No creature is face up.", "$muted")]


class Cards(Mapping[str, CardFace]):
    """The heroes, the creatures and the pack, to be read in full. They are written when one is asked for."""

    def __init__(self, view: MapView, position: ShownMap) -> None:
        self._view, self._position = view, position

    @cached_property
    def _faces(self) -> dict[str, CardFace]:
        return _cards_of(self._view, self._position)

    def __getitem__(self, thing: str) -> CardFace:
        return self._faces[thing]

    def __iter__(self) -> Iterator[str]:
        return iter(self._faces)

    def __len__(self) -> int:
        return len(self._faces)

    def __bool__(self) -> bool:
        return bool(self._position.heroes or self._faces)


def _cards_of(view: MapView, position: ShownMap) -> dict[str, CardFace]:
    cards = {f"hero {hero.id}": _hero_card(hero) for hero in position.heroes.values()}
    stakes = {each["champion"]: each["stakes"] for each in view["encounters"]}
    for piece in position.creatures.values():
        mind = position.minds[piece.mind]["rules"] if piece.mind != "hunter" else ()
        rules = [f"{number}. {rule}" for number, rule in enumerate(mind, 1)]
        text = "\n".join((*_own_rules(piece), *rules, *stakes.get(piece.id, ())))
        kind = "champion" if piece.champion else "creature"
        cards[f"creature {piece.id}"] = CardFace(piece.name, kind, _full_stats(piece), text, piece.text)
    for each in view["encounters"]:
        duel = each["duel"].replace("-", " ")
        cards[f"encounter {each['id']}"] = CardFace(
            each["opponent"], "encounter", duel, "\n".join(each["stakes"])
        )
    for item in view["pack"]:
        cards[f"item {item['id']}"] = CardFace(
            item["name"], "item", f"{item['count']} in the pack", item["text"]
        )
    return cards


def _hero_card(hero: HeroPiece) -> CardFace:
    stats = f"♥{hero.health:g}/{hero.max_health:g}, range {hero.range}, damage {hero.damage:g}, {hero.status}"
    kind = "guest" if hero.guest else "hero"
    return CardFace(
        hero.name, kind, ", ".join([stats, *_holdings(hero)]), "\n".join(_own_rules(hero)), hero.text
    )


def _standing_orders(view: MapView, position: ShownMap) -> Iterator[Paragraph]:
    """Bonus goals, warnings, counters, and the rules of this map and its terrain."""
    for bonus in view["goal"]["bonuses"]:
        box = {None: "[ ] ", True: "[✓] ", False: "[×] "}[bonus["met"]]
        text = " ".join(filter(None, (sentence(f"Bonus: {bonus['text']}"), bonus["reward"])))
        yield Paragraph(text, "$muted" if bonus["met"] is False else "", box)
    for warning in view["warnings"]:
        text = f"{warning['title'] or 'Danger'}, {when_text(warning, view['round'])[0]}: {warning['text']}"
        yield Paragraph(text, "$danger", f"{legend.WARNING[0]} ", "bold $danger")
    for counter in view["counters"]:
        yield Paragraph(str(counter["value"]), "", f"{counter['name']}: ", "bold")
    yield from map(Paragraph, view["rules"])
    for terrain in position.terrains.values():
        if terrain["text"]:
            sample = max(look_of(terrain).texture.rows, key=str.strip).strip()[:3]
            yield Paragraph(sentence(f"{terrain['name']}: {terrain['text']}"), "", f"{sample:<4}")


def goal_and_legend(view: MapView, position: ShownMap) -> Iterator[Paragraph]:
    yield Paragraph(view["goal"]["text"], "bold $goal")
    for step in view["goal"]["steps"]:
        if step["text"] != view["goal"]["text"]:
            yield Paragraph(
                step["text"], "$muted" if step["done"] else "", "[✓] " if step["done"] else "[ ] "
            )
    if impossible := view["goal"]["impossible"]:
        advice = "To give up, close this, open the menu with Esc and choose Concede."
        yield Paragraph(f"The goal is out of reach. {impossible['reason']} {advice}", "bold $foe")
    yield Paragraph(losses_text(view["goal"]), "$danger")
    yield from _standing_orders(view, position)
    yield GAP
    for hero in position.heroes.values():
        yield Paragraph(hero.name, "", f"{legend.HERO}{hero.symbol} ", "bold $hero")
    for creature in {each.kind: each for each in position.creatures.values()}.values():
        yield creature_line(creature, f"{creature.name}: {creature_stats(creature)}")
    yield GAP
    for (sign, style), meaning in legend.LEGEND:
        yield Paragraph(meaning, "", f"{sign:<9}", style.replace("reverse ", ""))
    yield GAP
    for word, meaning in _WORDS.items():
        yield Paragraph(meaning, "", f"{word}: ", "bold")
