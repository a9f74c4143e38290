"""The footer: the keys that apply now, each of them a button too.

Textual's `Footer` builds a widget for each key at every change, which docs/performance.md times.
"""

from dataclasses import replace

from textual import events
from textual.binding import Binding

from campaign.tui.keys import KEYS
from campaign.tui.style.text import width_of
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

_WAYS_OUT = ("rules", "back", "cancel", "game_menu", "exit")
"""These stand at the right, and are never crowded out."""


class KeyBar(Picture):
    """A game's own keys come first. What does not fit is left to the list of keys in the game's menu."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw())

    def draw(self, canvas: Canvas) -> None:
        shown: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show and active.enabled:
                binding = replace(active.binding, key_display=self.game_app.keymap.shown(active.binding))
                shown.setdefault(binding.action, binding)
        edge = canvas.width
        for binding in reversed([each for name in _WAYS_OUT for each in shown.values() if each.id == name]):
            edge -= _width(binding)
            _draw_key(canvas, edge, shown.pop(binding.action))
        x = 0
        for binding in _fitting(sorted(shown.values(), key=lambda each: each.id in KEYS), edge):
            x = _draw_key(canvas, x, binding)

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self.app.simulate_key(thing)


def _fitting(keys: list[Binding], room: int) -> list[Binding]:
    """The hint has the first claim to the room: whoever is lost needs it most."""
    kept = []
    for binding in sorted(keys, key=lambda each: each.id != "hint"):
        if _width(binding) <= room:
            room -= _width(binding)
            kept.append(binding)
    return [binding for binding in keys if binding in kept]


def _width(binding: Binding) -> int:
    return width_of(f" {binding.key_display or binding.key} {binding.description} ")


def _draw_key(canvas: Canvas, x: int, binding: Binding) -> int:
    parts = [(f" {binding.key_display or binding.key} ", "bold $lit"), (f"{binding.description} ", "")]
    return canvas.spans(x, 0, parts, thing=binding.key)
