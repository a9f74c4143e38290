"""The verbs of the map. A new one is a class in one of these modules: its keys, its effect and its text."""

from typing import Final

from campaign.board.words.effect import Effect
from campaign.board.words.effects import figures, health, items, memory, places, story

EFFECTS: Final[tuple[type[Effect], ...]] = tuple(
    verb
    for module in (story, health, figures, places, items, memory)
    for verb in vars(module).values()
    if isinstance(verb, type) and issubclass(verb, Effect) and verb.__module__ == module.__name__
)

for _verb in EFFECTS:
    if _verb.apply is Effect.apply or _verb.text is Effect.text:
        raise TypeError(f"the verb {_verb.__name__} lacks its effect or its text")
