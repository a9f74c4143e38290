"""The keys of the app, by name. A game's screen adds a table of its own in the same form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from textual.binding import Binding, BindingType


@dataclass(frozen=True, slots=True)
class KeyBinding:
    """`keys` are Textual's names, joined by commas. A key with a `label` shows in the footer, one with
    `help` in the list of keys. `action` is the key's own name unless given."""

    keys: str
    label: str = ""
    help: str = ""
    action: str = ""
    shown_as: str = ""


DIGITS: Final = {f"digit_{n}": KeyBinding(str(n), action=f"digit({n})") for n in range(1, 10)}

KEYS: Final = {
    "up": KeyBinding("up", help="Move through a menu", action="cursor(0, -1)", shown_as="Arrows"),
    "down": KeyBinding("down", action="cursor(0, 1)"),
    "left": KeyBinding("left", action="cursor(-1, 0)"),
    "right": KeyBinding("right", action="cursor(1, 0)"),
    "page_up": KeyBinding("pageup", action="page(-1)"),
    "page_down": KeyBinding("pagedown", action="page(1)"),
    "accept": KeyBinding(
        "enter,space", "choose", "Take the highlighted choice (so does Space)", shown_as="Enter"
    ),
    **DIGITS,
    "digit_1": KeyBinding("1", help="Take the choice with that number", action="digit(1)", shown_as="1-9"),
    "more": KeyBinding("right", "more", shown_as="→"),
    "change": KeyBinding("right", "change", shown_as="←→"),
    "back": KeyBinding("escape", "back", shown_as="Esc"),
    "cancel": KeyBinding("escape", "cancel", "Take back a half-chosen play", shown_as="Esc"),
    "game_menu": KeyBinding("escape", "menu", "Save, concede, settings, leave", shown_as="Esc"),
    "skip": KeyBinding("full_stop", "skips", "Skip ahead while others play", shown_as="Any key"),
    "undo": KeyBinding("u", "undo", "Undo, until a die is rolled or something hidden is shown"),
    "hint": KeyBinding("h", "hint", "Suggest a move, and say why"),
    "cards": KeyBinding("i", "cards", "Read any visible card in full"),
    "full_note": KeyBinding("t", "full text", "Read all of a note that is cut short"),
    "history": KeyBinding("l", "log", "Read the whole log"),
    "rules": KeyBinding("question_mark", "rules", "Open the rules at the present step", shown_as="?"),
    "leave": KeyBinding("q", "", "Leave the game; every decision is already saved"),
    "exit": KeyBinding("q", "quit", action="app.quit"),
    "interrupt": KeyBinding("ctrl+c,ctrl+q", help="Quit at once", action="app.quit", shown_as="Ctrl+C"),
    "suspend": KeyBinding("ctrl+z", action="app.suspend"),
    "earlier": KeyBinding("left", "earlier", "Replay: one decision back", shown_as="←"),
    "later": KeyBinding("right,space", "later", "Replay: one decision on", shown_as="→"),
    "much_earlier": KeyBinding("up,pageup", "-10", "Replay: ten decisions back", "seek(-10)", "↑"),
    "much_later": KeyBinding("down,pagedown", "+10", "Replay: ten decisions on", "seek(10)", "↓"),
    "first": KeyBinding("home", help="Replay: the start, or the end", action="to(0)", shown_as="Home, End"),
    "last": KeyBinding("end"),
    "go_to": KeyBinding("g", "go to", "Replay: go to a chapter, or to a decision by its number"),
    "play_on": KeyBinding("p", "play on", "Replay: play on from here, as a new run"),
}

MENU_KEYS: Final = ("up", "down", "left", "right", "page_up", "page_down", "accept", *DIGITS)


def bindings(table: Mapping[str, KeyBinding], *names: str) -> list[BindingType]:
    """The `BINDINGS` of a screen: the named keys of `table`, or all of them."""
    return [
        Binding(
            key.keys,
            key.action or name,
            key.label,
            show=bool(key.label),
            key_display=key.shown_as or key.keys.split(",")[0],
            tooltip=key.help,
            id=name,
        )
        for name in names or table
        for key in [table[name]]
    ]
