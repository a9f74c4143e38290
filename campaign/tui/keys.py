"""The keys of the app, by name. A game's screen adds a table of its own in the same form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from textual.binding import Binding, BindingType


@dataclass(frozen=True, slots=True)
class Key:
    """`keys` are Textual's names, joined by commas. A key with a `label` shows in the footer, one with
    `help` in the list of keys. `action` is the key's own name unless given."""

    keys: str
    label: str = ""
    help: str = ""
    action: str = ""
    shown_as: str = ""


DIGITS: Final = {f"digit_{n}": Key(str(n), action=f"digit({n})") for n in range(1, 10)}

KEYS: Final = {
    "up": Key("up", help="Move through a menu", action="cursor(0, -1)", shown_as="Arrows"),
    "down": Key("down", action="cursor(0, 1)"),
    "left": Key("left", action="cursor(-1, 0)"),
    "right": Key("right", action="cursor(1, 0)"),
    "page_up": Key("pageup", action="page(-1)"),
    "page_down": Key("pagedown", action="page(1)"),
    "accept": Key("enter,space", "choose", "Take the highlighted choice (so does Space)", shown_as="Enter"),
    **DIGITS,
    "digit_1": Key("1", help="Take the choice with that number", action="digit(1)", shown_as="1-9"),
    "more": Key("right", "more", shown_as="→"),
    "change": Key("right", "change", shown_as="←→"),
    "back": Key("escape", "back", shown_as="Esc"),
    "cancel": Key("escape", "cancel", "Take back a half-chosen play", shown_as="Esc"),
    "game_menu": Key("escape", "menu", "Save, concede, settings, leave", shown_as="Esc"),
    "skip": Key("full_stop", "skips", "Skip ahead while others play", shown_as="Any key"),
    "undo": Key("u", "undo", "Undo, until a die is rolled or something hidden is shown"),
    "hint": Key("h", "hint", "Suggest a move, and say why"),
    "cards": Key("i", "cards", "Read any visible card in full"),
    "full_note": Key("t", "full text", "Read all of a note that is cut short"),
    "history": Key("l", "log", "Read the whole log"),
    "rules": Key("question_mark", "rules", "Open the rules at the present step", shown_as="?"),
    "leave": Key("q", "", "Leave the game; every decision is already saved"),
    "exit": Key("q", "quit", action="app.quit"),
    "interrupt": Key("ctrl+c,ctrl+q", help="Quit at once", action="app.quit", shown_as="Ctrl+C"),
    "suspend": Key("ctrl+z", action="app.suspend"),
    "earlier": Key("left", "earlier", "Replay: one decision back", shown_as="←"),
    "later": Key("right,space", "later", "Replay: one decision on", shown_as="→"),
    "much_earlier": Key("up,pageup", "-10", "Replay: ten decisions back", "seek(-10)", "↑"),
    "much_later": Key("down,pagedown", "+10", "Replay: ten decisions on", "seek(10)", "↓"),
    "first": Key("home", help="Replay: the start, or the end", action="to(0)", shown_as="Home, End"),
    "last": Key("end"),
    "go_to": Key("g", "go to", "Replay: go to a chapter, or to a decision by its number"),
    "play_on": Key("p", "play on", "Replay: play on from here, as a new run"),
}

MENU_KEYS: Final = ("up", "down", "left", "right", "page_up", "page_down", "accept", *DIGITS)


def bindings(table: Mapping[str, Key], *names: str) -> list[BindingType]:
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
