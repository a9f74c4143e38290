"""The camp: the story on one side and the party on the other, or a loadout laid out."""

from collections.abc import Iterator, Mapping
from typing import Final, cast

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from campaign.board.team.roster import Roster
from campaign.core.duel import CardFace
from campaign.core.registry import duel_named
from campaign.core.wording import sentence, with_count
from campaign.runs.frame import Frame
from campaign.story.camp.game import CampGame
from campaign.story.camp.present.view import CampView, ItemView, counted_names
from campaign.tui.camp.editor import CampEditor
from campaign.tui.camp.loadout import LoadoutTable, cards_in
from campaign.tui.keys import KEYS, WORKSHOP_KEYS, bindings
from campaign.tui.play.director import Director
from campaign.tui.play.screen import PlayScreen
from campaign.tui.style.glyphs import HEART
from campaign.tui.style.text import flowed
from campaign.tui.style.themes import player_colour
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import GAP, Paragraph, Prose

_SCENE: Final = (
    r" .     /\      ·    )      .  ",
    r"    ·_/  \_       ( (    /\   ",
    r"    /  /\  \     ) ) )  /  \  ",
    r"___/__/__\__\___=#=#=#=/_/\_\_",
)
_INKS: Final = {"(": "bold $danger", ")": "bold $lit", "=": "$foe", "#": "$foe"}
_PLAYED_BY: Final = {"person": "", "friend": " (friend)", "computer": " (computer)"}


def _view(frame: Frame) -> CampView:
    return cast(CampView, frame.view)


class Campfire(Picture):
    """After a lost chapter the fire is out."""

    is_out = False

    def draw(self, canvas: Canvas) -> None:
        left = (canvas.width - len(_SCENE[0])) // 2
        for y, line in enumerate(_SCENE):
            signs = [
                (" " if self.is_out and sign in "()" else sign, _INKS.get(sign, "$line")) for sign in line
            ]
            canvas.spans(left, y, signs)


class CampScreen(PlayScreen):
    BINDINGS = bindings(KEYS, "more", "right", "cancel", "back", "game_menu") + bindings(
        WORKSHOP_KEYS, "edit_loadout"
    )

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self._story, self._party = Prose(id="story"), Prose(id="party")
        self._fire = Campfire()
        self._loadout = LoadoutTable(self.click_thing, self.chooser.point_at)
        # The options that are yet to be played for the editor's changes.
        self._edits: list[str] = []
        self._opens_editor = False

    def compose_table(self) -> ComposeResult:
        with Horizontal(id="fireside"):
            yield self._story
            with Vertical(id="tents"):
                yield self._fire
                yield self._party
        yield self._loadout

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        return cards_in(_view(frame)["loadout"])

    def spotlight_moved(self) -> None:
        view = _view(self.frame)
        signers = view["party"] if view["stage"] == "signatures" else ()
        self._loadout.show(view["loadout"], self.spotlight, signers)

    def show(self, frame: Frame) -> None:
        self.set_class(bool(_view(frame)["loadout"]), "-loadout")
        self.set_class(len(_view(frame)["party"]) > 1, "-crowded")
        for pane, paragraphs in (
            (self._story, list(_story(_view(frame)))),
            (self._party, list(_party(_view(frame), frame.roster))),
        ):
            if paragraphs != pane.paragraphs:
                pane.tell(paragraphs)
        self._fire.is_out = _view(frame)["stage"] == "lost"
        self._fire.redraw()
        self.spotlight_moved()

    @property
    def _way_back(self) -> str | None:
        """The option that leaves an editor for the camp."""
        return next((each.id for each in self.frame.options if each.id in ("done", "back")), None)

    def choose(self, option_id: str) -> None:
        self._opens_editor = option_id.startswith(("loadout:", "deck:"))
        super().choose(option_id)

    def standing_answer(self) -> str:
        return self._edits.pop(0) if self._edits else ""

    def drop_orders(self) -> None:
        self._edits, self._opens_editor = [], False

    async def asked(self) -> None:
        if self._opens_editor:
            self._opens_editor = False
            self.action_edit_loadout()

    @property
    def _editable(self) -> CampGame | None:
        """The camp, while it asks about a loadout that the editor can build."""
        camp = self.frame.world
        if not (self.live and isinstance(camp, CampGame) and camp.state.stage == "loadout"):
            return None
        card_set = camp.state.card_pool.card_set
        return camp if duel_named(card_set.duel).quotas(card_set.cards) else None

    def action_edit_loadout(self) -> None:
        if camp := self._editable:
            self.app.push_screen(CampEditor(camp.state.card_pool, camp.state.collection, self._play_edits))

    def _play_edits(self, option_ids: list[str]) -> None:
        first, *self._edits = option_ids
        self.choose(first)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "edit_loadout":
            return self._editable is not None
        if action == "back":
            return self.live and self._way_back is not None
        if action == "more":
            return not _view(self.frame)["loadout"] and (self._story.has_more or self._party.has_more)
        return super().check_action(action, parameters)

    def action_back(self) -> None:
        if self._way_back:
            self.choose(self._way_back)

    def action_more(self) -> None:
        self.action_page(1)

    def action_page(self, step: int) -> None:
        self._story.turn_page(step)
        self._party.turn_page(step)

    def action_cursor(self, across: int, down: int) -> None:
        if across and not _view(self.frame)["loadout"]:
            self.action_page(across)
        else:
            self.menu.move(across, down)


def _story(view: CampView) -> Iterator[Paragraph]:
    yield from (Paragraph(view["title"], "bold $lit"), GAP)
    if view["text"]:
        yield from (Paragraph(flowed(view["text"])), GAP)
    if view["story"]:
        yield Paragraph("The story so far", "bold")
    for step in view["story"]:
        lead, colour = ("✓ ", "$good") if step["result"] == "won" else ("× ", "$foe")
        yield Paragraph(f"{sentence(step['title'])} {step['recap']}", "$muted", lead, colour)


def _party(view: CampView, roster: Roster | None) -> Iterator[Paragraph]:
    for hero in view["party"]:
        if player := roster and roster.owner(hero["id"]):
            yield Paragraph(f"{hero['name']} ({player.name})", f"bold {player_colour(player.colour)}")
        else:
            yield Paragraph(hero["name"] + _PLAYED_BY[hero["played_by"]], "bold $hero")
        yield Paragraph(
            f"{HEART} {hero['health']:g}  damage {hero['damage']:g}  range {hero['range']}", "", " "
        )
        if hero["improvements"]:
            yield Paragraph(sentence(counted_names(hero["improvements"])), "$muted", " ")
    yield GAP
    life = ", one life" if view["one_life"] else ""
    yield Paragraph(view["difficulty"]["name"] + life, "", "Difficulty ")
    for counter in view["counters"]:
        yield Paragraph(str(counter["value"]), "", f"{counter['name']} ")
    if not view["pack"]:
        yield Paragraph("empty", "", "Pack ")
    yield from map(_thing, view["pack"])
    for hero in view["party"]:
        gifts = [*hero["traits"], *([f"carries {hero['signature']}"] if hero["signature"] else [])]
        if gifts or hero["improvements"]:
            about = sentence(f"{hero['name']} {'; '.join(gifts)}") if gifts else f"{hero['name']}:"
            yield from (GAP, Paragraph(about, "$muted"), *map(_thing, hero["improvements"]))


def _thing(thing: ItemView) -> Paragraph:
    return Paragraph(f"{with_count(thing['name'], thing['count'])}: {thing['text']}", "", "· ")
