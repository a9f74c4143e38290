"""The three themes. Screens name colours only through these variables, such as `$hero`."""

from typing import Final

from textual.theme import Theme

THEME_NAMES: Final = ("dark", "light", "high-contrast")

# Each colour in the order of THEME_NAMES. They stay apart, and off the background, in 16 colours too.
COLOURS: Final = {
    "background": ("#11131a", "#faf6ec", "#000000"),
    "surface": ("#191c26", "#efe9da", "#000000"),
    "panel": ("#20242f", "#e2dac6", "#1c1c1c"),
    "foreground": ("#e4dfd2", "#24211c", "#ffffff"),
    "muted": ("#9399ab", "#665f52", "#d0d0d0"),
    "line": ("#596078", "#948b77", "#b0b0b0"),
    "lit": ("#ffd65c", "#8a4b00", "#ffff00"),
    "hero": ("#5cd6f0", "#00628f", "#00ffff"),
    "foe": ("#ff7066", "#b3261e", "#ff6b6b"),
    "danger": ("#ff9d42", "#b04300", "#ffaa00"),
    "goal": ("#f2d250", "#7d6200", "#ffff00"),
    "good": ("#6fe07a", "#1a7028", "#00ff00"),
    "magic": ("#de85ff", "#8527a8", "#ff80ff"),
    "water": ("#66a3ff", "#1f4fc2", "#80b0ff"),
}

_PLAYER_ROLES: Final = {
    "cyan": "hero", "green": "good", "purple": "magic", "yellow": "goal", "blue": "water", "orange": "danger",
}  # fmt: skip


def player_colour(colour: str) -> str:
    """The variable for a colour of the roster."""
    return f"${_PLAYER_ROLES[colour]}"


def theme_named(name: str) -> Theme:
    colour = {role: shades[THEME_NAMES.index(name)] for role, shades in COLOURS.items()}
    return Theme(
        name=name,
        dark=name != "light",
        primary=colour["hero"],
        secondary=colour["water"],
        accent=colour["lit"],
        warning=colour["danger"],
        error=colour["foe"],
        success=colour["good"],
        foreground=colour["foreground"],
        background=colour["background"],
        surface=colour["surface"],
        panel=colour["panel"],
        text_alpha=1.0,
        variables=colour,
    )
