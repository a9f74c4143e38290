"""Which screen shows which game, and the stack of those that are open."""

from pkgutil import resolve_name

from campaign.core.registry import DUELS
from campaign.runs.frame import Frame
from campaign.tui.play.director import Director
from campaign.tui.play.screen import PlayScreen


def screen_for(kind: str) -> type[PlayScreen]:
    """A game's screen is imported only when that game is played."""
    if kind == "map":
        from campaign.tui.board.screen import MapScreen

        return MapScreen
    if kind == "camp":
        from campaign.tui.camp.screen import CampScreen

        return CampScreen
    if kind == "trail":
        from campaign.tui.expedition.trail import TrailScreen

        return TrailScreen
    screen: type[PlayScreen] = resolve_name(DUELS[kind].screen)
    return screen


class GameScreens:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._screens: list[PlayScreen] = []

    def __len__(self) -> int:
        return len(self._screens)

    def clear(self) -> None:
        self._screens.clear()

    @property
    def top(self) -> PlayScreen:
        return self._screens[-1]

    async def dialogs_closed(self) -> None:
        if self._screens:
            await self.top.uncovered()

    def is_showing(self, frame: Frame) -> bool:
        """Whether the frame goes on with the game that the screen shows."""
        return bool(self._screens) and self.top.frame.kind == frame.kind and not self.top.frame.outcome

    async def show(self, frame: Frame, *, afresh: bool = False) -> PlayScreen:
        """Put the screen for a frame on top. A map stays under its duel; any other screen is closed."""
        await self.dialogs_closed()
        while self._screens:
            if not afresh and self.is_showing(frame):
                return self.top
            last = self.top.frame
            if not (afresh or last.outcome) and last.kind == "map" and frame.kind in DUELS:
                break
            self._screens.pop().close()
        self._screens.append(screen_for(frame.kind)(self._director, frame))
        self._director.app.push_screen(self.top)
        await self.top.ready.wait()
        return self.top
