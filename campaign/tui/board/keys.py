"""The keys of the map."""

from typing import Final

from campaign.tui.keys import KeyBinding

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

MAP_KEYS: Final = {
    "point": KeyBinding(
        "up",
        help="Point at an area, and see what going there would change",
        action="cursor(0, -1)",
        shown_as="Arrows",
    ),
    "go": KeyBinding(
        "enter",
        help="Take the highlighted choice; toward a far area, that is one step",
        action="accept",
        shown_as="Enter",
    ),
    "browse": KeyBinding("space", help="Highlight the next choice", action="browse(1)", shown_as="Space"),
    "browse_back": KeyBinding("backspace", action="browse(-1)"),
    "end": KeyBinding("e", "end", "End the hero phase"),
    "defend_all": KeyBinding(
        "d", "defend all", "Defend all the attacks that remain, or settle all ties the safest way"
    ),
    "safest": KeyBinding("d", "safest ways"),
    "next_hero": KeyBinding("tab,n", "hero", "Jump to the next hero (so does n)", "next_hero(1)", "Tab"),
    "previous_hero": KeyBinding("shift+tab", action="next_hero(-1)"),
    "strike": KeyBinding("s", help="Strike; where there are several targets, go through them"),
    "brace": KeyBinding("b", help="Brace"),
    "rest": KeyBinding("r", help="Rest"),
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
