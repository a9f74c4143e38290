"""Our menu, footer and rule-book text beside Textual's own, in milliseconds of processor time.

Each widget stands alone in a headless app at 120x40. A change is timed until the app is idle and the screen
is rendered, and the same wait without a change is taken off.
"""

import asyncio
import statistics
import time

from textual.screen import Screen
from textual.widgets import Footer, Markdown, OptionList

from campaign.content.rule_books import rule_book
from campaign.tui.base_app import BaseApp
from campaign.tui.keys import KEYS, bindings
from campaign.tui.settings import Settings
from campaign.tui.style.markdown import sections_of
from campaign.tui.widgets.key_bar import KeyBar
from campaign.tui.widgets.menu import Menu, MenuItem
from campaign.tui.widgets.prose import Prose

ROUNDS = 9
LABELS = [f"Attack with creature {number}" for number in range(9)]
BOOK = rule_book("map")
LONGEST_SECTION = max((f"## {part}" for part in BOOK.split("\n## ")[1:]), key=len)


class Keyed(Screen):
    BINDINGS = bindings(KEYS, "accept", "undo", "hint", "cards", "history", "rules", "game_menu")
    can_undo = True

    def check_action(self, action, parameters):
        return action != "undo" or self.can_undo


class Stage(BaseApp):
    CSS = "Menu, OptionList { height: 12; } Prose, Markdown { height: 1fr; } KeyBar { height: 1; }"

    def __init__(self, widget):
        super().__init__(Settings(), None)
        self.widget = widget

    def get_default_screen(self):
        return Keyed()

    def compose(self):
        yield self.widget


async def cost(widget, change):
    app = Stage(widget)
    async with app.run_test(size=(120, 40)) as pilot:

        async def timed(work):
            start = time.process_time()
            work()
            await pilot.pause(0.05)
            await pilot.pause(0.02)
            return time.process_time() - start

        await timed(lambda: change(widget, 0))
        before = app.export_screenshot()
        times = [await timed(lambda n=n: change(widget, n)) for n in range(1, ROUNDS + 1)]
        assert app.export_screenshot() != before, f"{widget} did not change"
        waits = [await timed(lambda: None) for _ in range(ROUNDS)]
    return 1000 * (statistics.median(times) - statistics.median(waits))


def change_keys(widget, _):
    widget.screen.can_undo = not widget.screen.can_undo
    widget.screen.refresh_bindings()


def numbered_section(number):
    return LONGEST_SECTION.replace("\n\n", f"\n\nChange {number}.\n\n", 1)


def main():
    cases = {
        "A menu is filled": (
            (Menu(), lambda menu, n: menu.offer([MenuItem(f"{each} {n}") for each in LABELS])),
            (OptionList(), lambda menu, n: menu.set_options([f"{each} {n}" for each in LABELS])),
        ),
        "The footer's keys change": ((KeyBar(), change_keys), (Footer(), change_keys)),
        "The map's longest section of rules is shown": (
            (Prose(), lambda prose, n: prose.tell(sections_of(numbered_section(n))[0].paragraphs)),
            (Markdown(), lambda prose, n: prose.update(numbered_section(n))),
        ),
    }
    rows = {name: [asyncio.run(cost(*each)) for each in pair] for name, pair in cases.items()}
    for name, (ours, theirs) in rows.items():
        print(f"{name}: ours {ours:.1f} ms, Textual's {theirs:.1f} ms, ratio {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
