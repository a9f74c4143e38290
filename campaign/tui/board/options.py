"""A frame's options as the map offers them: each tied to a place, and gathered into a hero's menu."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, cast

from campaign.board.game import MapGame
from campaign.board.present.options import VERB_LABELS
from campaign.board.present.stakes import toll_price
from campaign.board.present.view_types import FigureView, HeroView, MapView
from campaign.board.rules.actions import Play, Verb
from campaign.board.team.turns import PASSING
from campaign.core.options import Option, Unavailable
from campaign.core.wording import mid_sentence, sentence
from campaign.tui.board.layout.lattice import Slot
from campaign.tui.keys import MAP_KEYS
from campaign.tui.style.text import clipped, width_of

NUMBERED: Final = (Verb.MOVE, Verb.STEP, Verb.AIM, Verb.DEFEND, Verb.CHOOSE)
"""These take the digits. Every other play has a key of its own."""

_AIMED_BY_CREATURES: Final = (Verb.AIM, Verb.DEFEND)
# The order of the entries after the numbered ones. The deeds of one place come before the everyday ones.
_KEYED: Final = (
    *(
        Verb.WORK,
        Verb.CHALLENGE,
        Verb.PAY,
        Verb.SEARCH,
        Verb.TAKE,
        Verb.REVIVE,
        Verb.TEND,
        Verb.STRIKE,
        Verb.ABILITY,
    ),
    *(Verb.BRACE, Verb.REST, Verb.USE, Verb.PASS, Verb.DROP, Verb.SAFEST, Verb.DEFEND_ALL, Verb.END),
)
_SHORT_LABELS: Final = {
    Verb.END: "End the phase",
    Verb.SAFEST: "Safest way for all",
    Verb.DEFEND_ALL: "Defend all",
}


@dataclass(frozen=True, slots=True)
class MapOption:
    """`area` is where the play takes effect, and `target` the thing on the map at which it is aimed.

    Both are empty for a play that has no aim. Plays of one `likeness` differ only in which of some alike
    creatures they are aimed at.
    """

    option: Option
    action: int
    play: Play
    label: str
    area: str
    target: str
    likeness: object

    @property
    def giver(self) -> str | None:
        """The hero who must be chosen for this order to be on the list."""
        return None if self.play.verb in _AIMED_BY_CREATURES else self.play.hero


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of the menu: one play, several to pick among, or none, with the reason in `note`.

    `key` is the name of its key, and empty for a row that has a number.
    """

    label: str
    orders: Sequence[MapOption] = ()
    key: str = ""
    note: str = ""

    @property
    def order(self) -> MapOption | None:
        """The play that taking it makes, unless there is more to pick."""
        return self.orders[0] if len({each.likeness for each in self.orders}) == 1 else None


def orders_of(
    game: MapGame, options: Sequence[Option], view: MapView, slots: Mapping[str, Slot]
) -> list[MapOption]:
    """Those that lead to an area come in the reading order of the map."""
    offered = {option.id: option for option in options}
    figures: dict[str, FigureView] = {f"hero {each['id']}": each for each in view["heroes"]}
    figures |= {f"creature {each['id']}": each for each in view["creatures"]}
    orders = []
    for action in game.actions() if options else ():
        play = game.play(action)
        if option := offered.get(play.id):
            target = _target(play)
            area = play.area or (figures[target]["area"] if target else "")
            label = _label(game, option, play, figures, target)
            orders.append(MapOption(option, action, play, label, area, target, play))
    # Telling creatures apart takes a forecast of each play, so it is left to those that might be alike.
    aimed: dict[object, list[int]] = {}
    for place, order in enumerate(orders):
        if order.play.creature:
            area = figures[f"creature {order.play.creature}"]["area"]
            aimed.setdefault((replace(order.play, creature=None), area), []).append(place)
    for place in (place for places in aimed.values() if len(places) > 1 for place in places):
        orders[place] = replace(orders[place], likeness=_likeness(orders[place], figures))
    return sorted(orders, key=lambda order: slots.get(order.play.area or "", ())[::-1])


def _target(play: Play) -> str:
    if play.area:
        return f"area {play.area}"
    if play.verb in _AIMED_BY_CREATURES:
        return f"hero {play.hero}" if play.hero else f"creature {play.other}"
    if play.creature:
        return f"creature {play.creature}"
    is_at_hero = play.verb in (Verb.USE, Verb.ABILITY, Verb.PASS, Verb.TEND, Verb.REVIVE) and play.other
    return f"hero {play.other}" if is_at_hero else ""


def looks_of(figure: FigureView) -> str:
    """All that players see of a figure, but for what it is called."""
    seen = cast(dict[str, object], figure)
    intent = cast(dict[str, object], seen.get("intent") or {})
    return repr(seen | {"id": "", "name": "", "intent": intent | {"why": ""}})


def _likeness(order: MapOption, figures: Mapping[str, FigureView]) -> object:
    option, play = order.option, order.play
    creature = figures[f"creature {play.creature}"]
    return replace(play, creature=None), looks_of(creature), option.note.replace(creature["name"], "")


def _label(game: MapGame, option: Option, play: Play, figures: Mapping[str, FigureView], target: str) -> str:
    picks = [pick.label for pick in option.picks]
    match play.verb:
        case Verb.MOVE | Verb.STEP:
            return f"{'Go' if play.verb is Verb.MOVE else 'Send it'} to {picks[-1]}"
        case Verb.AIM:
            return f"Aim it at {picks[-1]}"
        case Verb.DEFEND:
            return f"{figures[f'creature {play.creature}']['name']} on {figures[target]['name']}"
        case Verb.USE if not target:
            return f"Use {picks[2]}"
        case Verb.USE | Verb.ABILITY:
            return " on ".join(picks[2:])
        case Verb.PASS:
            return f"Pass {mid_sentence(picks[2])} to {picks[3]}"
        case Verb.TAKE | Verb.DROP:
            return f"{picks[1]} {mid_sentence(picks[2])}"
        case Verb.PAY if toll := game.board.encounters[play.other or ""].toll:
            # One key pays it, so the price must be read before the note is.
            return f"Pay {toll_price(game, toll)} to {mid_sentence(picks[-1])}"
        case Verb.WORK:
            return picks[-1]
        case Verb.END if option.label.startswith(PASSING):
            return option.label
    return " ".join(picks[1:]) if play.hero else _SHORT_LABELS.get(play.verb, option.label)


def singly(orders: Sequence[MapOption]) -> list[Entry]:
    """An entry for each play, where those at alike creatures count as one."""
    alike: dict[object, list[MapOption]] = {}
    for order in orders:
        alike.setdefault(order.likeness, []).append(order)
    return [
        Entry(same[0].label + (f" (of {len(same)})" if len(same) > 1 else ""), same)
        for same in alike.values()
    ]


def by_item(orders: Sequence[MapOption]) -> list[Entry]:
    """What an entry of several plays opens: their items if there are several, and else their targets."""
    items = Counter(order.play.item for order in orders)
    if len(items) == 1:
        return singly(orders)
    return [_gathered([each for each in orders if each.play.item == item], "") for item in items]


def _gathered(orders: Sequence[MapOption], key: str) -> Entry:
    first, (entry, *others) = orders[0], singly(orders)
    if not others:
        return replace(entry, key=key)
    named = {(order.play.item, order.play.ability) for order in orders}
    label = VERB_LABELS[first.play.verb]
    if len(named) == 1 and named != {(None, None)}:
        name = first.option.picks[2].label
        label = f"Pass {mid_sentence(name)} to" if first.play.verb is Verb.PASS else f"{name} on"
    return Entry(f"{label}…", orders, key, sentence("; ".join(each.label for each in (entry, *others))))


def entries_of(
    orders: Sequence[MapOption], hero: HeroView, view: MapView, barred: Sequence[Unavailable]
) -> list[Entry]:
    """The menu of a hero, whose `orders` these are. What cannot be taken now comes last."""
    entries = singly([order for order in orders if order.play.verb in NUMBERED])
    for verb in _KEYED:
        own = [order for order in orders if order.play.verb is verb]
        if verb is Verb.ABILITY and any(order.giver for order in orders):
            entries += _abilities(own, hero, barred)
        elif own:
            entries.append(_gathered(own, verb.name.lower()))
        if verb is Verb.WORK and (long := [order for order in own if _work_left(order, view) > 1]):
            note = "Works, round after round, until the task is done or something changes."
            entries.append(Entry("Work until done", long, "work_on", note))
    return sorted(entries, key=lambda entry: not entry.orders)


def brief_label(entry: Entry, room: int) -> str:
    """For a menu that is short of room. An ability gives up its target before any of its name."""
    if width_of(entry.label) > room and entry.orders and entry.orders[0].play.ability:
        return clipped(entry.orders[0].option.picks[2].label + "…" * (entry.order is None), room)
    return clipped(entry.label, room)


def _work_left(order: MapOption, view: MapView) -> int:
    return sum(task["amount"] - task["progress"] for task in view["tasks"] if task["id"] == order.play.other)


def _abilities(orders: Sequence[MapOption], hero: HeroView, barred: Sequence[Unavailable]) -> Iterator[Entry]:
    reasons = {
        each.picks[2].thing: each.reason
        for each in barred
        if len(each.picks) > 2 and each.picks[0].thing == hero["id"]
    }
    for number, ability in enumerate(hero["abilities"], 1):
        key = f"ability_{number}" if f"ability_{number}" in MAP_KEYS else "ability"
        if own := [order for order in orders if order.play.ability == ability["id"]]:
            yield replace(_gathered(own, key), note=ability["text"])
        else:
            reason = sentence(f"Not now: {reasons.get(ability['id'], ability['unready'])}")
            yield Entry(ability["name"], (), key, f"{reason} {ability['text']}")
