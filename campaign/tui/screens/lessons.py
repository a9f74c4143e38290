"""The teaching chapters of the shipped campaign, each to be played by itself."""

from functools import partial

from campaign.content.loading.loader import load_target
from campaign.core.wording import sentence
from campaign.story.setup import AdventureSetup, chapters_of, lessons_of
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.starting import begin
from campaign.tui.widgets.menu import MenuItem


class LessonsScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Lessons")
        self._bundle = load_target()

    def items(self) -> list[MenuItem]:
        chapters = chapters_of(self._bundle)
        return [
            MenuItem(
                chapters[name].title,
                partial(self._play, name),
                f"{sentence(taught)}\n\n{chapters[name].summary}",
            )
            for name, taught in lessons_of(self._bundle).items()
        ]

    def _play(self, chapter: str) -> None:
        setup = AdventureSetup(chapter=chapter, single_chapter=True, safest_ties=self.settings.safest_ties)
        begin(self.game_app, self._bundle, setup)
