"""The keys of every screen, by name. `keymap.py` applies the player's changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from textual.binding import Binding, BindingType
from textual.keys import key_to_character


@dataclass(frozen=True, slots=True)
class KeyBinding:
    """`keys` are Textual's names, joined by commas. A key with a `label` shows in the footer, one with
    `help` in the list of keys. `action` is the key's own name unless given. One that is `part_of`
    another has no name of its own in the settings, and moves with that one."""

    keys: str
    label: str = ""
    help: str = ""
    action: str = ""
    shown_as: str = ""
    part_of: str = ""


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
    "more": KeyBinding("right", "more", shown_as="→", part_of="right"),
    "change": KeyBinding("right", "change", shown_as="←→", part_of="right"),
    "back": KeyBinding("escape", "back", shown_as="Esc"),
    "cancel": KeyBinding("escape", "cancel", "Take back a half-chosen play", shown_as="Esc", part_of="back"),
    "game_menu": KeyBinding(
        "escape", "menu", "Save, concede, settings, leave", shown_as="Esc", part_of="back"
    ),
    "skip": KeyBinding("full_stop", "skips", "Skip ahead while others play", shown_as="Any key"),
    "undo": KeyBinding("u", "undo", "Undo, until a die is rolled or something hidden is shown"),
    "hint": KeyBinding("h", "hint", "Suggest a move, and say why; twice, go on suggesting while you follow"),
    "cards": KeyBinding("i", "cards", "Read any visible card in full"),
    "full_note": KeyBinding("t", "full text", "Read all of a note that is cut short"),
    "history": KeyBinding("l", "log", "Read the whole log"),
    "rules": KeyBinding("question_mark", "rules", "Open the rules at the present step", shown_as="?"),
    "leave": KeyBinding("q", "", "Leave the game; every decision is already saved"),
    "exit": KeyBinding("q", "quit", action="app.quit", part_of="leave"),
    "interrupt": KeyBinding("ctrl+c,ctrl+q", help="Quit at once", action="app.quit", shown_as="Ctrl+C"),
    "suspend": KeyBinding("ctrl+z", action="app.suspend"),
    "earlier": KeyBinding("left", "earlier", "Replay: one decision back", shown_as="←"),
    "later": KeyBinding("right,space", "later", "Replay: one decision on", shown_as="→"),
    "much_earlier": KeyBinding("up,pageup", "", "Replay: ten decisions back", "seek(-10)", "↑"),
    "much_later": KeyBinding("down,pagedown", "", "Replay: ten decisions on", "seek(10)", "↓"),
    "first": KeyBinding("home", help="Replay: the start, or the end", action="to(0)", shown_as="Home, End"),
    "last": KeyBinding("end"),
    "go_to": KeyBinding("g", "go to", "Replay: go to a chapter, or to a decision by its number"),
    "autoplay": KeyBinding("a", "auto", "Replay: play by itself, or pause"),
    "replay_speed": KeyBinding("s", help="Replay: change the speed at which it plays by itself"),
    "next_round": KeyBinding(
        "r", "round", "Replay: the next round, or a duel's next turn", "skip_to('round', 1)"
    ),
    "previous_round": KeyBinding("R", help="Replay: the round or turn before", action="skip_to('round', -1)"),
    "next_duel": KeyBinding("d", "duel", "Replay: the next duel", "skip_to('duel', 1)"),
    "previous_duel": KeyBinding("D", help="Replay: the duel before", action="skip_to('duel', -1)"),
    "play_on": KeyBinding("p", "play on", "Replay: play on from here, as a new run"),
    "review": KeyBinding("v", "review", "Replay: review this duel, or the last one before"),
}

VIEW_KEYS: Final = {
    "overview": KeyBinding("o", "overview", "See the whole map at once, or go back"),
    "zoom": KeyBinding("z", help="Draw the areas at another size"),
    "pan_left": KeyBinding(
        "H,shift+left", help="Pan the map (or drag it)", action="pan(-1, 0)", shown_as="H J K L"
    ),
    "pan_down": KeyBinding("J,shift+down", action="pan(0, 1)"),
    "pan_up": KeyBinding("K,shift+up", action="pan(0, -1)"),
    "pan_right": KeyBinding("L,shift+right", action="pan(1, 0)"),
}

WHY_KEYS: Final = {
    "why": KeyBinding("w", "why", "Say why each creature will do what it shows"),
    "legend": KeyBinding("m", "signs", "Show the goal in full, and what the signs on the map mean"),
}

ABILITY_KEYS: Final = ("a", "j", "left_square_bracket", "right_square_bracket", "semicolon", "slash")

# Each opens the entry of the map's menu that has its name.
_ORDERS: Final = {
    "strike": ("s", "Strike; where there are several targets, go through them"),
    "brace": ("b", "Brace"),
    "rest": ("r", "Rest"),
    "work": ("k", "Work once"),
    "work_on": ("equals_sign", "Work until the task is done or something changes"),
    "search": ("x", "Search a cache"),
    "challenge": ("c", "Challenge to a duel"),
    "pay": ("dollar_sign", "Pay a toll in place of a duel"),
    "revive": ("v", "Revive"),
    "tend": ("y", "Tend"),
    "use": ("p", "Use an item"),
    "take": ("comma", "Pick up an item"),
    "pass": ("plus", "Pass an item"),
    "drop": ("minus", "Drop an item"),
    **{f"ability_{n}": (key, f"Use the hero's ability {n}") for n, key in enumerate(ABILITY_KEYS, 1)},
}

MAP_KEYS: Final = {
    "point": KeyBinding(
        "up",
        help="Point at an area, and see what going there would change",
        action="cursor(0, -1)",
        shown_as="Arrows",
        part_of="up",
    ),
    "go": KeyBinding(
        "enter",
        help="Take the highlighted choice; toward a far area, walk until something changes",
        action="accept",
        shown_as="Enter",
        part_of="accept",
    ),
    "browse": KeyBinding("space", help="Highlight the next choice", action="browse(1)", shown_as="Space"),
    "browse_back": KeyBinding("backspace", action="browse(-1)"),
    "end": KeyBinding("e", "end", "End the hero phase", "order('end')"),
    "defend_all": KeyBinding(
        "d", "defend all", "Defend all the attacks that remain, or settle all ties the safest way"
    ),
    "safest": KeyBinding("d", "safest ways", part_of="defend_all"),
    "next_hero": KeyBinding("tab,n", "hero", "Jump to the next hero (so does n)", "next_hero(1)", "Tab"),
    "previous_hero": KeyBinding("shift+tab", action="next_hero(-1)"),
    **{name: KeyBinding(key, help=text, action=f"order({name!r})") for name, (key, text) in _ORDERS.items()},
    "party": KeyBinding("P", "party", "Give a companion an order, or change who plays whom"),
    "next_foe": KeyBinding("f", help="Point at each creature in turn, the nearest first"),
    "find_goal": KeyBinding("g", help="Point at the goal"),
    **WHY_KEYS,
    **VIEW_KEYS,
}

PREVIEW_KEYS: Final = {
    "next_chapter": KeyBinding("tab,n", "next chapter", action="next_chapter(1)", shown_as="Tab"),
    "previous_chapter": KeyBinding("shift+tab,p", action="next_chapter(-1)"),
    **WHY_KEYS,
    **VIEW_KEYS,
}

DUEL_KEYS: Final = {"signs": KeyBinding("m", "signs", "Say what the signs on the table mean")}

BOX_KEYS: Final = {
    "draw": KeyBinding("d", "draw", "Draw a card"),
    "fill": KeyBinding("D", "fill", "Draw until the field is full"),
    "fire": KeyBinding("f", "pick", "Pick one more fire, water or plant card", "pick('fire')", "f w p"),
    "water": KeyBinding("w", action="pick('water')"),
    "plant": KeyBinding("p", action="pick('plant')"),
}

WORKSHOP_KEYS: Final = {
    "add_card": KeyBinding("plus,equals_sign", "add", "Add a copy of the card", shown_as="+"),
    "remove_card": KeyBinding(
        "minus,backspace,delete", "remove", "Take a copy of the card out", shown_as="-"
    ),
    "affinity": KeyBinding("a", "affinity", "Give one copy of the cube the next affinity"),
    "ready_deck": KeyBinding("r", "ready deck", "At camp: start from a ready deck"),
    "edit_loadout": KeyBinding("e", "edit", "At camp: open the editor on the loadout that is shown"),
    "other_list": KeyBinding("tab", help="Go to the other list"),
    "undo_edit": KeyBinding("u", "undo", part_of="undo"),
    "read_on": KeyBinding("t", "more", action="full_note", part_of="full_note"),
    "filter": KeyBinding("slash", "filter", "Filter the cards by what they say", shown_as="/"),
    "card_kind": KeyBinding("k", "kind", "List one kind of card"),
    "sort": KeyBinding("o", "order", "Sort the cards by name or by strength"),
    "card_set": KeyBinding("s", "set", "List the cards of one set"),
}

TABLES: Final = (WORKSHOP_KEYS, KEYS, MAP_KEYS, PREVIEW_KEYS, DUEL_KEYS, BOX_KEYS)

REPLAY_KEYS: Final = (
    "earlier",
    "later",
    "much_earlier",
    "much_later",
    "first",
    "last",
    "go_to",
    "autoplay",
    "replay_speed",
    "next_round",
    "previous_round",
    "next_duel",
    "previous_duel",
    "play_on",
    "review",
)
MENU_KEYS: Final = ("up", "down", "left", "right", "page_up", "page_down", "accept", *DIGITS)


def key_label(key: str) -> str:
    """A key of Textual's naming, as the screens write it."""
    # Textual gives these two keys short names, which it cannot turn back into characters.
    character = {"plus": "+", "minus": "-"}.get(key) or key_to_character(key) or ""
    return character if character.isprintable() and character.strip() else key.capitalize()


def bindings(table: Mapping[str, KeyBinding], *names: str) -> list[BindingType]:
    """The `BINDINGS` of a screen: the named keys of `table`, or all of them."""
    return [
        Binding(
            key.keys,
            key.action or name,
            key.label,
            show=bool(key.label),
            key_display=key.shown_as or key_label(key.keys.split(",")[0]),
            tooltip=key.help,
            id=name,
        )
        for name in names or table
        for key in [table[name]]
    ]
