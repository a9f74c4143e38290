"""The keys of the map."""

from typing import Final

from campaign.tui.keys import Key

VIEW_KEYS: Final = {
    "overview": Key("o", "overview", "See the whole map at once, or go back"),
    "zoom": Key("z", help="Draw the areas at another size"),
    "pan_left": Key("H,shift+left", help="Pan the map (or drag it)", action="pan(-1, 0)", shown_as="H J K L"),
    "pan_down": Key("J,shift+down", action="pan(0, 1)"),
    "pan_up": Key("K,shift+up", action="pan(0, -1)"),
    "pan_right": Key("L,shift+right", action="pan(1, 0)"),
}

WHY_KEYS: Final = {
    "why": Key("w", "why", "Say why each creature will do what it shows"),
    "legend": Key("m", "signs", "Show the goal in full, and what the signs on the map mean"),
}

MAP_KEYS: Final = {
    "point": Key(
        "up",
        help="Point at an area, and see what going there would change",
        action="cursor(0, -1)",
        shown_as="Arrows",
    ),
    "go": Key(
        "enter",
        help="Take the highlighted choice; toward a far area, that is one step",
        action="accept",
        shown_as="Enter",
    ),
    "browse": Key("space", help="Highlight the next choice", action="browse(1)", shown_as="Space"),
    "browse_back": Key("backspace", action="browse(-1)"),
    "end": Key("e", "end", "End the hero phase"),
    "defend_all": Key(
        "d", "defend all", "Defend all the attacks that remain, or settle all ties the safest way"
    ),
    "safest": Key("d", "safest ways"),
    "next_hero": Key("tab,n", "hero", "Jump to the next hero (so does n)", "next_hero(1)", "Tab"),
    "previous_hero": Key("shift+tab", action="next_hero(-1)"),
    "strike": Key("s", help="Strike; where there are several targets, go through them"),
    "brace": Key("b", help="Brace"),
    "rest": Key("r", help="Rest"),
    "next_foe": Key("f", help="Point at each creature in turn, the nearest first"),
    "find_goal": Key("g", help="Point at the goal"),
    **WHY_KEYS,
    **VIEW_KEYS,
}

PREVIEW_KEYS: Final = {
    "next_chapter": Key("tab,n", "next chapter", action="next_chapter(1)", shown_as="Tab"),
    "previous_chapter": Key("shift+tab,p", action="next_chapter(-1)"),
    **WHY_KEYS,
    **VIEW_KEYS,
}
