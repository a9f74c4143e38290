"""The footer: the keys that apply now, each of them a button too.

Textual's `Footer` builds a widget for each key at every change, which docs/performance.md times.
"""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.binding import Binding

from campaign.tui.keys import KEYS
from campaign.tui.style.text import width_of
from campaign.tui.terminal.bindings import shown_bindings
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

_WAYS_OUT = ("rules", "back", "cancel", "game_menu", "exit")
"""These stand at the right, and are never crowded out."""


class _Key(NamedTuple):
    binding: Binding
    label: str
    meaning: str

    @property
    def width(self) -> int:
        return width_of(self.label + self.meaning)

    def draw(self, canvas: Canvas, x: int) -> int:
        return canvas.spans(x, 0, [(self.label, "bold $lit"), (self.meaning, "")], thing=self.binding.key)


class KeyBar(Picture):
    """A game's own keys come first. What does not fit is left to the list of keys in the game's menu."""

    _keys: Sequence[Binding] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.catch_up())

    def catch_up(self) -> None:
        if (keys := shown_bindings(self.screen)) != self._keys:
            self._keys = keys
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        self._keys = self._keys or shown_bindings(self.screen)
        shown: dict[str, Binding] = {}
        for binding in self._keys:
            shown.setdefault(binding.action, binding)
        keymap, edge = self.game_app.keymap, canvas.width
        keys = [_Key(each, f" {keymap.shown(each)} ", f"{each.description} ") for each in shown.values()]
        for key in reversed([each for name in _WAYS_OUT for each in keys if each.binding.id == name]):
            edge -= key.width
            key.draw(canvas, edge)
        x, others = 0, [each for each in keys if each.binding.id not in _WAYS_OUT]
        for key in _fitting(sorted(others, key=lambda each: each.binding.id in KEYS), edge):
            x = key.draw(canvas, x)

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self.app.simulate_key(thing)


def _fitting(keys: list[_Key], room: int) -> list[_Key]:
    """The hint has the first claim to the room: whoever is lost needs it most."""
    kept = set()
    for key in sorted(keys, key=lambda each: each.binding.id != "hint"):
        if (width := key.width) <= room:
            room -= width
            kept.add(key.binding.action)
    return [key for key in keys if key.binding.action in kept]
