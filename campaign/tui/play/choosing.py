"""Building a play in a menu, pick by pick."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from campaign.core.duel import CardFace
from campaign.core.wording import sentence
from campaign.tui.play.picks import MenuBranch, Picker, Spotlight
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.menu import Menu, MenuItem
from campaign.tui.widgets.prose import Paragraph, card_paragraphs

_NO_CARD = Paragraph("Point at a card, or highlight its play, to read it here.", "italic $muted")


class Chooser:
    """It fills a menu with picks, and explains the highlighted one in `note` and `card_pane`.

    `choose` gets the id of the option that the last pick makes. `refilled` is called when the menu has
    new entries. `live` is true while options may be chosen.
    """

    def __init__(self, menu: Menu, choose: Callable[[str], None], refilled: Callable[[], None]) -> None:
        self.menu = menu
        self.note = Caption(id="note")
        self.card_pane = Caption(id="card")
        self.live = False
        # Whether, on a narrow screen, a card that the note would cut short takes the log's column.
        self.may_cover_log = False
        self.cards: Mapping[str, CardFace] = {}
        self.picker = Picker()
        self.spotlight = Spotlight()
        self.choose, self.refilled = choose, refilled
        self._pointed = ""
        self._covers_log = False

    def offer(self, picker: Picker) -> None:
        self.picker = picker
        self._fill_menu(picker.first_open)

    def _fill_menu(self, index: int = 0) -> None:
        """Fill the menu from the picker."""
        depth = len(self.picker.path)
        self._pointed = ""
        self.menu.offer([self._item(branch, depth) for branch in self.picker.branches], index)
        self.refilled()

    def _item(self, branch: MenuBranch, depth: int) -> MenuItem:
        label = " › ".join(pick.label for pick in branch.route[depth:])
        note = branch.option.note if branch.option else branch.reason and sentence(branch.reason)
        more = "" if branch.is_last else "…"
        return MenuItem(label + more, partial(self._take, branch), note, dimmed=not branch.options)

    def _take(self, branch: MenuBranch) -> None:
        if not self.live:
            return
        if branch.option:
            self.choose(branch.option.id)
        elif branch.is_last:
            self.flash(sentence(branch.reason))
        else:
            self.picker.enter(branch)
            self._fill_menu()

    def cancel(self) -> None:
        self._fill_menu(self.picker.cancel())

    def pick_thing(self, thing: str) -> bool:
        """Pick what was clicked, and say whether the menu had it.

        A click that reaches past the open menu only highlights a play. A second click makes it.
        """
        routes = self.picker.routes_to(thing) if self.live else []
        here = [n for n, branch in enumerate(self.picker.branches) if branch.pick.thing == thing]
        if not routes:
            return False
        if len(here) == 1:
            self.menu.take(here[0])
        elif len(routes) > 1:
            if len(here) != len(self.picker.branches):
                self.picker.narrow_to(routes)
                self._fill_menu()
        else:
            place = self.picker.walk_to(routes[0])
            self._fill_menu(place)
            branch = self.picker.branches[place]
            if branch.route == routes[0] and not branch.is_last:
                self.menu.take()
        return True

    def point_at(self, thing: str) -> bool:
        """Follow the mouse over the table, and say whether it has come to another thing."""
        if thing == self._pointed:
            return False
        places = [n for n, branch in enumerate(self.picker.branches) if thing and branch.pick.thing == thing]
        if places and self.menu.index not in places:
            self.menu.highlight(places[0])
        self._pointed = thing
        self._explain()
        return True

    def highlight_option(self, option_id: str) -> None:
        """Open the menus down to an option, so that Enter would play it."""
        if route := self.picker.route_of(option_id):
            self._fill_menu(self.picker.walk_to(route))

    def flash(self, text: str, style: str = "bold $danger") -> None:
        """Say something under the menu, until the highlight moves."""
        self.note.say(Paragraph(text, style))

    def follow_highlight(self) -> bool:
        """Bring the spotlight to the highlighted entry, and say whether it has moved."""
        branches = self.picker.branches
        branch = branches[self.menu.index] if self.menu.index < len(branches) else None
        spotlight = Spotlight(
            branch.pick.thing if branch else "",
            tuple(pick.thing for pick in (branch.route[:-1] if branch else ()) if pick.thing),
            frozenset(each.pick.thing for each in branches if each.options and each.pick.thing),
            branch.options if branch else (),
        )
        self._pointed = ""
        moved, self.spotlight = spotlight != self.spotlight, spotlight
        self._explain()
        return moved

    def _explain(self) -> None:
        """Fill the note and the card pane, for what the mouse points at or else for the highlighted pick."""
        spotlight, item = self.spotlight, self.menu.highlighted
        things = (self._pointed, spotlight.lit, *reversed(spotlight.chosen))
        thing = next((each for each in things if each in self.cards), "")
        card = self.cards.get(thing)
        self.card_pane.say(*(card_paragraphs(card) if card else [_NO_CARD] if self.cards else ()))
        said = []
        if item and not (card and thing == self._pointed != spotlight.lit):
            if self.menu.is_clipped(item):
                said.append(Paragraph(item.label))
            if item.note:
                said = [
                    Paragraph(" ".join([*(sentence(each.text) for each in said), item.note]), _tone(item))
                ]
        has_pane = self.card_pane.size.width and not self._covers_log
        covers_log = False
        if card and not has_pane and not (item and card.text and card.text in item.note):
            facts = ", ".join(part for part in (card.kind, card.stats) if part)
            self.note.say(*said, Paragraph(f"{card.name} ({facts}). {card.text}", "$muted" if said else ""))
            covers_log = self.may_cover_log and self.note.is_cut_short
            if covers_log:
                self.card_pane.say(Paragraph(card.text))
        else:
            self.note.say(*said)
        if covers_log != self._covers_log and self.card_pane.parent:
            self._covers_log = covers_log
            self.card_pane.parent.set_class(covers_log, "-card")


def _tone(item: MenuItem) -> str:
    return "$danger" if item.dimmed else "$hero"
