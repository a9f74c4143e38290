"""The map in words: an area, a piece, a creature's intent, and the legend."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from campaign.board.game import MapGame
from campaign.board.present.forecast import percent
from campaign.board.present.goal import losses_text
from campaign.core.data import Data
from campaign.core.duel import CardFace
from campaign.core.wording import counted, listed, sentence
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.piece_rows import creature_sign, creature_style
from campaign.tui.board.layout.map_layout import MapShape, link_between
from campaign.tui.board.shown_map import CreaturePiece, HeroPiece, ShownMap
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
        return f"step{s} to {listed([map_shape.names[step] for step in plan.steps], 'or')}"
    odds = [
        attack.chance_to_defend
        for hero in plan.heroes[:1]
        if hero in position.dangers and len(plan.heroes) == 1
        for attack in position.dangers[hero].attacks
        if attack.creature == creature.id
    ]
    whom = listed([position.heroes[hero].name for hero in plan.heroes], "or")
    return f"attack{s} {whom}" + "".join(f" ({percent(chance)} to defend)" for chance in odds)


def creature_stats(creature: CreaturePiece) -> str:
    health = f"♥{creature.health:g}/{creature.max_health:g}" if creature.can_be_struck else ""
    armour = f"armour {creature.armour:g}" if creature.armour else ""
    points = " ".join(map(str, creature.attack))
    return ", ".join(filter(None, (health, armour, f"range {creature.range}", f"defended on {points}")))


def creature_line(creature: CreaturePiece, text: str, style: str = "") -> Paragraph:
    return Paragraph(text, style, f"{creature_sign(creature)} ", creature_style(creature))


def by_urgency(creatures: Iterable[CreaturePiece], first: Collection[str] = ()) -> list[CreaturePiece]:
    """Those named, then the attackers, then the rest from the nearest to the farthest."""

    def urgency(creature: CreaturePiece) -> tuple[bool, bool, float]:
        plan = creature.plan
        distance = plan.distance if plan and plan.distance is not None else float("inf")
        return creature.id not in first, not (plan and plan.action == "attack"), distance

    return sorted(creatures, key=urgency)


def _packs(
    creatures: Iterable[CreaturePiece], position: ShownMap, map_shape: MapShape
) -> list[tuple[CreaturePiece, str, str]]:
    """Creatures of a kind that will do the same, as one of them, what to call them, and what they will do."""
    packs: dict[tuple[str, str], list[CreaturePiece]] = {}
    for creature in islice(creatures, MOST_LISTED):
        packs.setdefault((creature.kind, intent_text(creature, position, map_shape)), []).append(creature)
    return [
        (
            first,
            f"{len(others) + 1} × {first.kind_name}" if others else first.name,
            intent_text(first, position, map_shape, len(others) + 1),
        )
        for first, *others in packs.values()
    ]


def intent_lines(position: ShownMap, map_shape: MapShape, stressed: Collection[str]) -> list[Paragraph]:
    lines = []
    for creature, name, intent in _packs(
        by_urgency(position.creatures.values(), stressed), position, map_shape
    ):
        style = "" if creature.plan and creature.plan.action == "attack" else "$muted"
        lines.append(
            creature_line(creature, f"{name} {intent}", "bold $lit" if creature.id in stressed else style)
        )
    return lines or [Paragraph("No creature is on the map.", "$muted")]


def area_summary(area: str, position: ShownMap, map_shape: MapShape, text: str) -> str:
    """All about an area in one run of sentences, the most pressing first."""
    creatures = position.creatures_in(area)
    stats = f" ({creature_stats(creatures[0])})" if len(creatures) == 1 else ""
    parts = [f"{name}{stats} {intent}" for _, name, intent in _packs(creatures, position, map_shape)]
    parts += [each.text for each in (*position.features.get(area, ()), *position.arrivals.get(area, ()))]
    if threats := position.threatened.get(area):
        names = [position.creatures[name].name for name in threats[:4] if name in position.creatures]
        parts.append(
            f"In range of {listed(names) if len(threats) < 4 else counted(len(threats), 'creature')}"
        )
    if text:
        parts.append(" ".join(text.split()))
    return " ".join(map(sentence, parts or [_exits(area, position, map_shape)]))


def _exits(area: str, position: ShownMap, map_shape: MapShape) -> str:
    names = [
        map_shape.names[other] + (" (shut)" if link_between(area, other) in position.shut else "")
        for other in map_shape.neighbours[area][:MOST_LISTED]
    ]
    return f"Linked to {listed(names) or 'nothing'}"


def reasons(game: MapGame, position: ShownMap, asked: Sequence[str]) -> list[Paragraph]:
    """Why the creatures asked about will do what they show; where none of those is face up, why all will."""
    whys = {each["id"]: each["intent"]["why"] for each in game.view(0)["creatures"] if each["intent"]}
    names = [name for name in dict.fromkeys(asked) if name in whys] or whys
    pieces = by_urgency(position.creatures[name] for name in names if name in position.creatures)
    lines = []
    for piece in pieces[:MOST_LISTED]:
        lines.append(creature_line(piece, f"{piece.name}: {creature_stats(piece)}", "bold"))
        lines.append(Paragraph(" ".join([whys[piece.id], *piece.traits]), "", "  "))
    if len(pieces) > MOST_LISTED:
        lines.append(
            Paragraph(f"Point at any of the other {len(pieces) - MOST_LISTED} to ask about it.", "$muted")
        )
    return lines or [Paragraph("No creature is face up.", "$muted")]


def cards_of(game: MapGame, view: Data, position: ShownMap) -> dict[str, CardFace]:
    """The heroes, the creatures and the pack, to be read in full."""
    scenario = game.scenario
    cards = {
        f"hero {hero.id}": _hero_card(hero, scenario.heroes[hero.id].text)
        for hero in position.heroes.values()
    }
    stakes = {each["champion"]: each["stakes"] for each in view["encounters"]}
    for each in position.creatures.values():
        text = "\n".join((*each.traits, *stakes.get(each.id, ())))
        kind, flavour = "champion" if each.champion else "creature", scenario.creatures[each.kind].text
        cards[f"creature {each.id}"] = CardFace(each.name, kind, creature_stats(each), text, flavour)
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


def _hero_card(hero: HeroPiece, about: str) -> CardFace:
    stats = f"♥{hero.health:g}/{hero.max_health:g}, range {hero.range}, damage {hero.damage:g}, {hero.status}"
    return CardFace(hero.name, "hero", stats, "\n".join(hero.traits), about)


def goal_and_legend(view: Data, position: ShownMap) -> Iterator[Paragraph]:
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
