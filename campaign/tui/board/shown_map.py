"""What stands on the map at one moment, read from a view. Playback steps it on from event to event."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Final, NamedTuple

from campaign.board.game import MapGame
from campaign.board.present.forecast import Attack, Danger, dangers, threatened
from campaign.board.present.preview import Preview
from campaign.board.present.view_types import (
    AbilityView,
    CounterView,
    CreatureView,
    Geography,
    IntentView,
    ItemView,
    MapView,
    MindView,
    StatusView,
    TerrainView,
    WarningView,
)
from campaign.core.wording import capitalised, counted, with_count
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.piece_symbols import Symbols, status_symbol
from campaign.tui.board.layout.map_layout import Link, link_between


@dataclass(frozen=True, slots=True)
class ShownIntent:
    """What a face-up creature will do: `attack`, `use` an ability, `move` to one of `steps`, or `wait`.

    It is after one of `heroes`, or of `targets`, which are creatures and areas.
    """

    action: str
    distance: int | None
    heroes: tuple[str, ...]
    steps: tuple[str, ...]
    targets: tuple[str, ...] = ()
    rule: int | None = None
    ability: str | None = None

    @property
    def gist(self) -> tuple[str, str | None, tuple[str, ...]]:
        """What the map shows of it: where a creature steps, and not whom it is after."""
        return self.action, self.ability, self.steps or (*self.heroes, *self.targets)


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    symbol: str
    text: str
    area: str
    health: float
    max_health: float
    range: int
    damage: float
    armour: float
    traits: Sequence[str]
    rules: Sequence[str]
    abilities: Sequence[AbilityView]
    statuses: Sequence[StatusView]
    items: Sequence[ItemView]
    counters: Sequence[CounterView]


@dataclass(frozen=True, slots=True)
class HeroPiece(Piece):
    status: str
    actions: int
    computer: bool
    downed: bool
    guest: bool
    # The player's name and colour, once the players are named; or a companion's order and plan.
    player: str = ""
    colour: str = "$hero"
    order: str = ""
    plan: str = ""


@dataclass(frozen=True, slots=True)
class CreaturePiece(Piece):
    kind: str
    kind_name: str
    face_down: bool
    attack: Sequence[int]
    speed: int
    attitude: str
    mind: str
    champion: bool
    boss: bool
    can_be_struck: bool
    plan: ShownIntent | None

    @property
    def shows_health(self) -> bool:
        """An enemy that cannot be struck has none that matters."""
        return self.can_be_struck or (self.attitude != "enemy" and not self.champion)


class Feature(NamedTuple):
    """Something in an area that is no piece, such as the goal, a task, a thing lying there or a warning.

    `captions` stand beside its sign on the map: the first that fits.
    """

    sign: Span
    text: str
    captions: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShownMap:
    """`terrain` is by area, and a key of `terrains`. `loss` says how ending the phase now would lose."""

    round: int
    phase: str
    heroes: Mapping[str, HeroPiece]
    creatures: Mapping[str, CreaturePiece]
    features: Mapping[str, Sequence[Feature]]
    arrivals: Mapping[str, Sequence[Feature]]
    shut: frozenset[Link]
    threatened: Mapping[str, Sequence[str]]
    dangers: Mapping[str, Danger]
    terrain: Mapping[str, str] = field(default_factory=dict)
    terrains: Mapping[str, TerrainView] = field(default_factory=dict)
    minds: Mapping[str, MindView] = field(default_factory=dict)
    guarded: frozenset[str] = frozenset()
    protected: frozenset[str] = frozenset()
    loss: str = ""

    @cached_property
    def _creatures_by_area(self) -> dict[str, list[CreaturePiece]]:
        found = defaultdict(list)
        for creature in self.creatures.values():
            found[creature.area].append(creature)
        return found

    def creatures_in(self, area: str) -> Sequence[CreaturePiece]:
        return self._creatures_by_area.get(area, ())

    def heroes_in(self, area: str) -> list[HeroPiece]:
        return [hero for hero in self.heroes.values() if hero.area == area]

    @cached_property
    def attacks(self) -> dict[str, Attack]:
        """Those on heroes, by creature."""
        return {each.creature: each for danger in self.dangers.values() for each in danger.attacks}

    def may_fall(self, hero: str) -> bool:
        return hero in self._falling

    @cached_property
    def _falling(self) -> frozenset[str]:
        return frozenset(filter(self._could_be_downed, self.dangers))

    def _could_be_downed(self, hero: str) -> bool:
        """Attacks that the players can send elsewhere count only if nobody else could bear them either."""
        if not self._is_overwhelmed(hero):
            return False
        danger = self.dangers[hero]
        unavoidable = sum(each.damage for each in danger.attacks if each.certain or self._has_no_outlet(each))
        return self.heroes[hero].health <= danger.harm + unavoidable

    def _is_overwhelmed(self, hero: str) -> bool:
        danger, piece = self.dangers.get(hero), self.heroes.get(hero)
        return danger is not None and piece is not None and 0 < piece.health <= danger.at_risk

    def _has_no_outlet(self, attack: Attack) -> bool:
        plan = self.creatures[attack.creature].plan if attack.creature in self.creatures else None
        return plan is None or (not plan.targets and all(map(self._is_overwhelmed, plan.heroes)))

    def breaks_in(self, creature: CreaturePiece) -> bool:
        """Whether its step loses the scenario, whichever way the players send it."""
        plan = creature.plan
        return bool(
            plan and plan.steps and creature.attitude == "enemy" and self.guarded.issuperset(plan.steps)
        )

    def is_dire(self, creature: CreaturePiece) -> bool:
        """Whether what it will do could lose the scenario or down a hero."""
        if (plan := creature.plan) is None or creature.attitude != "enemy":
            return False
        if plan.action in ("attack", "use"):
            return any(map(self.may_fall, plan.heroes)) or any(
                self.is_protected(self.creatures[name]) and self.creatures[name].health <= creature.damage
                for name in plan.targets
                if name in self.creatures
            )
        return self.breaks_in(creature)

    def is_protected(self, creature: CreaturePiece) -> bool:
        return creature.id in self.protected or creature.kind in self.protected

    @cached_property
    def dire(self) -> frozenset[str]:
        return frozenset([name for name, each in self.creatures.items() if self.is_dire(each)])


def position_of(game: MapGame, view: MapView, geography: Geography, symbols: Symbols) -> ShownMap:
    """`game` is asked only for its forecast, which knows no more than the players do."""
    symbols.learn(view)
    features, arrivals = defaultdict(list), defaultdict(list)
    for area, feature in _features(view):
        features[area].append(feature)
    for each in view["arrivals"]:
        count, when = with_count("", each["count"]), f"round {each['round']}"
        name, soon = each["name"] + count, f"in {each['round'] - view['round']}"
        arrivals[each["area"]].append(
            Feature(
                (f"({symbols.creatures[each['creature']]})", "$danger"),
                f"{capitalised(when)} brings {name}",
                (f"{name}, {when}", f"{count} {when}".strip(), when, soon),
            )
        )
    return ShownMap(
        round=view["round"],
        phase=view["phase"],
        heroes={
            each["id"]: HeroPiece(**_known(HeroPiece, each, symbol=symbols.heroes[each["id"]]))
            for each in view["heroes"]
        },
        creatures={each["id"]: _creature(each, symbols) for each in view["creatures"]},
        features=dict(features),
        arrivals=dict(arrivals),
        shut=frozenset(link_between(*link) for link in view["shut_links"]),
        threatened=threatened(game),
        dangers=_faced(dangers(game)),
        terrain={area["id"]: area["terrain"] for area in geography["areas"] if area["terrain"]},
        terrains=geography["terrains"],
        minds=view["minds"],
        guarded=frozenset(view["goal"]["guard"]),
        protected=frozenset(view["goal"]["protect"]),
    )


def foreseen(position: ShownMap, outlook: Preview) -> ShownMap:
    """The pieces where they stand now, with the intents and dangers that would follow an action."""
    creatures = dict(position.creatures)
    for name in outlook.changed:
        # A creature that the action would drive away has a plan that starts elsewhere.
        stays = name in outlook.intents and outlook.areas.get(name) == creatures[name].area
        creatures[name] = replace(creatures[name], plan=_shown(outlook.intents[name]) if stays else None)
    # A preview shows whether a creature would still break in. Of any other loss it knows nothing.
    loss = (
        "" if any(position.breaks_in(position.creatures[name]) for name in position.dire) else position.loss
    )
    return replace(position, creatures=creatures, dangers=_faced(outlook.dangers), loss=loss)


def changed_minds(before: ShownMap, after: ShownMap) -> list[str]:
    """The creatures whose intent looks different."""
    pairs = ((each, after.creatures[name].plan) for name, each in before.creatures.items())
    return [each.id for each, plan in pairs if (each.plan and each.plan.gist) != (plan and plan.gist)]


def risk_text(danger: Danger) -> str:
    """With a question mark where a tie may send some of it elsewhere."""
    return f"-{danger.at_risk:g}" + ("" if all(each.certain for each in danger.attacks) else "?")


def when_text(warning: WarningView, round_: int) -> tuple[str, str]:
    """When a warning comes true, in full and in brief."""
    if warning["round"] == round_:
        return "at the end of this round", "now"
    if warning["at"] == "start":
        return f"as round {warning['round']} starts", "now"
    return f"at the end of round {warning['round']}", f"in {warning['round'] - round_}"


def _faced(found: Sequence[Danger]) -> dict[str, Danger]:
    return {danger.hero: danger for danger in found if danger.attacks or danger.harm}


_DEFAULTS: Final[Mapping[type[Piece], Mapping[str, object]]] = {
    piece: {each.name: None if each.default is MISSING else each.default for each in fields(piece)}
    for piece in (HeroPiece, CreaturePiece)
}


def _known(piece: type[Piece], entry: Mapping[str, object], **others: object) -> dict[str, Any]:
    return {name: entry.get(name, default) for name, default in _DEFAULTS[piece].items()} | others


def _shown(intent: IntentView) -> ShownIntent:
    return ShownIntent(
        intent["action"],
        intent["distance"],
        tuple(intent["heroes"]),
        tuple(intent["steps"]),
        tuple(intent["targets"]),
        intent["rule"],
        intent["ability"],
    )


def _creature(entry: CreatureView, symbols: Symbols) -> CreaturePiece:
    plan = entry["intent"] and _shown(entry["intent"])
    return CreaturePiece(**_known(CreaturePiece, entry, symbol=symbols.creatures[entry["kind"]], plan=plan))


def status_text(status: StatusView) -> str:
    return status["name"] + (f" for {counted(status['rounds'], 'round')}" if status["rounds"] else "")


def item_text(item: ItemView) -> str:
    return with_count(item["name"], item["count"])


def _features(view: MapView) -> Iterator[tuple[str, Feature]]:
    """The most telling first, since a small label has room for one sign."""
    for warning in view["warnings"]:
        (when, soon), title = when_text(warning, view["round"]), warning["title"] or "Danger"
        sign = legend.WARNING if soon == "now" else legend.LATER_WARNING
        turn = "this round" if soon == "now" else "next round"
        for area in warning["areas"]:
            captions: tuple[str, ...] = (f"{title} {turn}", f"{title} {soon}", turn, soon)
            yield area, Feature(sign, f"{title}, {when}: {warning['text']}", captions)
    for task in view["tasks"]:
        if not task["done"]:
            name = task["name"]
            progress = f"{task['progress']}/{task['amount']}" if task["open"] else "not yet"
            captions = (f"{name}: {progress}", f"{task['kind']}: {progress}", progress)
            yield task["area"], Feature(legend.TASK, f"{name} ({progress}): {task['how']}", captions)
    for each in view["encounters"]:
        if each["area"] is not None and each["champion"] is None:
            text = f"Duel: {each['duel'].replace('-', ' ')} against {each['opponent']}"
            yield each["area"], Feature(legend.ENCOUNTER, text, (each["opponent"], "duel"))
    for area in view["goal"]["areas"]:
        yield area, Feature(legend.GOAL, "The goal")
    for area in view["goal"]["guard"]:
        yield area, Feature(legend.GUARD, "Lost if a creature steps in", ("keep them out", "guard"))
    for place in view["places"]:
        for status in place["statuses"]:
            sign, text = (status_symbol(status), "bold $magic"), status_text(status)
            about = f"{text}: {status['text']}" if status["text"] else text
            yield place["area"], Feature(sign, about, (text, status["name"]))
        for item in place["items"]:
            yield place["area"], Feature(legend.ITEM, f"{item_text(item)} lies here", (item_text(item),))
        for counter in place["counters"]:
            text = f"{counter['name']} {counter['value']}"
            yield place["area"], Feature(legend.COUNTER, text, (text, str(counter["value"])))
    for area in view["caches"]:
        yield area, Feature(legend.CACHE, "A cache to search")
