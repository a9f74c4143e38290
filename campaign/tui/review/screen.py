"""The review of a duel: the graph, the moments that decided it, and a way to play on from any of them."""

from __future__ import annotations

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.worker import Worker as Job

from campaign.ai.worker import Worker
from campaign.core.options import Refused
from campaign.core.wording import sentence
from campaign.runs.record import Record
from campaign.runs.review import wording
from campaign.runs.review.played import DuelFinder, PlayedDuel, duels_at
from campaign.runs.review.report import Judged, Review
from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import Page
from campaign.tui.review.graph import LUCK_MARK, WinGraph
from campaign.tui.screens.starting import bad_files_shown
from campaign.tui.style.glyphs import bar
from campaign.tui.style.text import literal
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph, Prose

_BAR = 20


class ReviewScreen(Page):
    """It opens on the duel at a replay's `position`, or on the last one."""

    BINDINGS = bindings(KEYS, "earlier", "later", "play_on", "next_duel", "previous_duel", "back")
    DEFAULT_CSS = """
    ReviewScreen #review {
        padding: 0 1;
        border: round $line;
        border-title-style: bold;
        border-title-color: $lit;
    }
    ReviewScreen #verdict { height: 2; }
    ReviewScreen WinGraph { height: 8; }
    ReviewScreen.-tall WinGraph { height: 16; margin-bottom: 1; }
    ReviewScreen #moments { height: 1fr; border-top: solid $line; }
    ReviewScreen #moments > Menu { width: 29; height: 1fr; }
    ReviewScreen #moments > Prose { width: 1fr; height: 1fr; padding-left: 1; border-left: solid $line; }
    """
    _job: Job[None]

    def __init__(self, record: Record, position: int | None = None) -> None:
        super().__init__()
        self._record = record
        self._position = len(record.history) if position is None else position
        self._thinker = Worker()
        self._duels: list[PlayedDuel] = []
        self._shown = 0
        # By the duel's place in `_duels`, so that going to another duel and back loses no work.
        self._reviews: dict[int, Review] = {}
        # Set once every decision of the duel on show is judged.
        self.review: Review | None = None
        self._moments: list[Judged] = []
        self._selected = 0
        self._sheet = Vertical(id="review")
        self._verdict, self._details = Prose(id="verdict"), Prose()
        self._graph = WinGraph(self._select)

    def compose_page(self) -> ComposeResult:
        self._sheet.border_title = "Review"
        with self._sheet:
            yield self._verdict
            yield self._graph
            with Horizontal(id="moments"):
                yield self.menu
                yield self._details

    def on_mount(self) -> None:
        self._job = self.run_worker(self._find)

    def on_unmount(self) -> None:
        self._thinker.close()

    async def _find(self) -> None:
        try:
            finder = DuelFinder(self._record)
        except Refused as refusal:
            self._verdict.tell([Paragraph(sentence(str(refusal)))])
            return
        for done in finder.search():
            self._tell_progress("Reading the history", done)
            await asyncio.sleep(0)
        if finder.notice:
            self.game_app.warn(finder.notice)
        if not finder.duels:
            self._verdict.tell([Paragraph(wording.NO_DUEL)])
            return
        self._duels = finder.duels
        self._shown = self._duels.index(duels_at(self._duels, self._position)[0])
        await self._judge()

    async def _judge(self) -> None:
        duel = self._duels[self._shown]
        review = self._reviews.get(self._shown) or Review(duel)
        place = f" {self._shown + 1} of {len(self._duels)}" if len(self._duels) > 1 else ""
        self._sheet.border_title = literal(f"Review{place} · {duel.title}")
        self.review, self._moments = None, []
        self.menu.offer([])
        self._details.tell([])
        self.refresh_bindings()
        while work := review.next_judging():
            index, judging = work
            doing = "Looking closely at" if judging.close else "Judging"
            self._tell_progress(f"{doing} decision {index + 1} of {len(duel.decisions)}", review.progress)
            self._graph.show(review, None)
            review = self._reviews[self._shown] = review.with_judgement(
                index, await self._thinker.solve(judging)
            )
        self._present(review)

    def _tell_progress(self, work: str, done: float) -> None:
        cancel = f"{self.game_app.keymap.label('back')} cancels."
        self._verdict.tell([Paragraph(f"{work}. {cancel}", "", f"{bar(done, 1, _BAR)} ", "$lit")])

    def _present(self, review: Review) -> None:
        self.review, self._moments = review, review.costliest
        items = [self._item(move, move.grade or "", move.judgement.loss) for move in self._moments]
        if unlucky := review.unluckiest:
            self._moments.append(unlucky)
            items.append(self._item(unlucky, "bad luck", -unlucky.luck, LUCK_MARK))
        self._verdict.tell([Paragraph(wording.verdict(review), "bold")])
        self.menu.offer(items)
        self._select(self._moments[0].index if items else 0)
        self.refresh_bindings()

    def _item(self, move: Judged, name: str, cost: float, key: str | None = None) -> MenuItem:
        label = f"{wording.place_of(move)}: {name}"
        return MenuItem(label, self._offer_play_on, value=f"-{round(100 * cost)}", key=key)

    def highlight_moved(self) -> None:
        if self._moments:
            self._select(self._moments[self.menu.index].index)

    def _select(self, index: int) -> None:
        if not (review := self.review):
            return
        self._selected = index = max(0, min(index, len(review.moves) - 1))
        rows = [row for row, move in enumerate(self._moments) if move.index == index]
        if rows and self.menu.index not in rows:
            self.menu.index = rows[0]
        self.menu.resting = not rows
        self.menu.redraw()
        self._graph.show(review, index)
        self._details.tell(_details(review.moves[index]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "skip_to":
            return len(self._duels) > 1
        return self.review is not None if action in ("earlier", "later", "play_on", "accept") else True

    def action_earlier(self) -> None:
        self._select(self._selected - 1)

    def action_later(self) -> None:
        self._select(self._selected + 1)

    def action_page(self, step: int) -> None:
        self._details.turn_page(step)

    def action_digit(self, number: int) -> None:
        if number <= len(self._moments):
            self.menu.highlight(number - 1)

    def action_accept(self) -> None:
        self._offer_play_on()

    def action_skip_to(self, _landmark: str, step: int) -> None:
        self._shown = (self._shown + step) % len(self._duels)
        self._job.cancel()
        self._job = self.run_worker(self._judge)

    def _offer_play_on(self) -> None:
        text = "A new run starts at this decision. The reviewed run stays as it is."
        items = [MenuItem("Play on from here", self.action_play_on), MenuItem("Back to the review")]
        self.app.push_screen(Dialog("Try it again?", text, items))

    def action_play_on(self) -> None:
        assert self.review
        with bad_files_shown(self.game_app):
            self.game_app.play(self.review.moves[self._selected].decision.play_on())


class LoneReviewScreen(ReviewScreen):
    """Opened by the command, with no screen under it to go back to."""

    def action_back(self) -> None:
        self.app.exit()


def _details(move: Judged) -> list[Paragraph]:
    best, *why = wording.advice(move)
    paragraphs = [
        Paragraph(wording.heading(move), "bold $danger" if move.grade else "bold $lit"),
        Paragraph(wording.played(move)),
        Paragraph(best, "$good" if move.grade else "$muted"),
        *map(Paragraph, why),
    ]
    if move.is_lucky_or_unlucky:
        paragraphs += [GAP, Paragraph(wording.luck_heading(move), "bold $magic")]
    elif move.decision.sequel:
        paragraphs += [GAP, Paragraph("What followed:", "$muted")]
    return [*paragraphs, *map(partial(Paragraph, style="$muted", lead="· "), wording.sequel(move))]
