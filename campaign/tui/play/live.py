"""Directing a run that is being played: the people's answers, the computer's, and the pace between."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from textual.worker import Worker as Job

from campaign.ai.worker import Worker
from campaign.core.events import Event
from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.core.wording import sentence
from campaign.runs.company import name_players, party_menu
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.story.match import are_partners, is_shared
from campaign.tui.base_app import BaseApp
from campaign.tui.play.announcements import invitation, offer_of_result, result_of
from campaign.tui.play.curtain import Curtain
from campaign.tui.play.director import Director
from campaign.tui.play.game_screens import GameScreens
from campaign.tui.play.log import GameLog
from campaign.tui.play.saving import ask_for_name, ask_where_to_save, save_warning
from campaign.tui.play.screen import TOLD, PlayScreen
from campaign.tui.review.screen import ReviewScreen
from campaign.tui.screens.ending import EndingScreen
from campaign.tui.screens.party import take_entry
from campaign.tui.widgets.dialog import Dialog, confirmation
from campaign.tui.widgets.menu import MenuItem

# More than one round of the largest table: by then no person has a seat that still plays.
_TURNS_WATCHED: Final = 6

# Keys that are typed ahead come sooner than this many seconds, and would make work done in advance vain.
_LULL: Final = 0.02
# Long enough for a key that has come meanwhile to reach the app.
_LISTENING: Final = 0.001

_BETWEEN_MAPS = ("camp", "trail")


class LiveDirector(Director):
    takes_answers = True

    def __init__(self, app: BaseApp, open_run: OpenRun) -> None:
        super().__init__(app)
        self.screens = GameScreens(self)
        self.open_run = open_run
        self.run = open_run.run
        self.game_log = GameLog(self.run.recent)
        self.thinker = Worker()
        # Set when a person has changed the run, or who plays it.
        self._changed = asyncio.Event()
        # Whether the screen shows the game that a concession would end.
        self._caught_up = False
        self._standing_in = False
        self._warned = False
        # The turn since which the people have only watched, and whether they were offered the result.
        self._watching_since: int | None = None
        self._result_offered = False
        self._at_keyboard = ONLOOKER
        self._hinting: Job[None] | None = None
        # The option that the hint on show suggests, and whether the next hint is to come unasked.
        self._hinted = ""
        self._keeps_hinting = False
        # For each answer that can be undone: the log's count before it, and whether the player gave it.
        self._answers: list[tuple[int, bool]] = []
        self._has_undone = False
        # Set from a change of the run until its save has been tried.
        self._save_due: asyncio.Handle | None = None

    def stop(self) -> None:
        super().stop()
        self._save()
        self.screens.clear()
        self._drop_hint()
        self.thinker.close()
        self.open_run.close()

    async def direct(self) -> None:
        name_players(self.run)
        while True:
            self._changed.clear()
            self._caught_up = False
            frame = self.run.frame()
            self._save_soon()
            for each in frame.earlier:
                await self._present(each)
            if await self._seats_change(frame):
                continue
            if self.run.mode.is_offstage and self.screens:
                await self._play_offstage(frame)
                continue
            await self._present(self._with_partners_cards(frame))
            standing_answer = self._standing_answer(frame)
            if not standing_answer:
                self.screens.top.draw_now()
            await self._tell_of_saves()
            if frame.ending:
                break
            self._caught_up = True
            await self._offer_result(frame)
            if frame.computer or self._standing_in:
                await self._let_computer_move(frame)
            else:
                await self._let_person_answer(frame, standing_answer)
        await self.screens.dialogs_closed()
        self.app.push_screen(EndingScreen(frame.ending, self.open_run))
        self.at_rest = True

    def _save_soon(self) -> None:
        """As soon as the director waits for anything, and so before any other answer can be heard."""
        self._save_due = self._save_due or asyncio.get_running_loop().call_soon(self._save)

    def _save(self) -> None:
        if self._save_due:
            self._save_due.cancel()
            self.open_run.save()
            self._save_due = None

    async def _seats_change(self, frame: Frame) -> bool:
        """Ask who joins, while the map is still in sight."""
        if not (frame.invitation and self.screens) or frame.invitation.was_answered:
            return False
        revision = self.run.revision
        await self.screens.top.tell(invitation(frame.invitation, self.run.seat_ally))
        self.hurry.clear()
        return self.run.revision != revision

    async def _play_offstage(self, frame: Frame) -> None:
        self.screens.top.stand_by()
        self.screens.top.flash(sentence(f"{frame.seats[0].name} is playing the duel"), "$muted")
        self._save()
        while self.run.mode.is_offstage:
            self.run.reply(await self.thinker.solve(self.run.question()))
        self.hurry.clear()

    def _with_partners_cards(self, frame: Frame) -> Frame:
        """Partners have no secrets, so their hands stay on the table while the computer moves."""
        people = self.run.match.people
        if frame.viewer != ONLOOKER or not people or is_shared(frame.seats):
            return frame
        viewer = self._at_keyboard if self._at_keyboard in people else people[0]
        return replace(frame, viewer=viewer, view=self.run.match.game.view(viewer))

    async def _offer_result(self, frame: Frame) -> None:
        if frame.kind not in DUELS or not frame.computer:
            self._watching_since = None
            return
        turn = self.run.match.game.turn
        if self._watching_since is None:
            self._watching_since = turn
        is_idle = not self.run.match.people or turn - self._watching_since >= _TURNS_WATCHED
        if is_idle and not (self._result_offered or self._standing_in):
            self._result_offered = True
            await self.screens.top.tell(offer_of_result(partial(setattr, self, "_standing_in", True)))

    def _standing_answer(self, frame: Frame) -> str:
        is_asked = not (frame.ending or frame.computer or self._standing_in or self._changed.is_set())
        return self.screens.top.standing_answer() if is_asked and not self._has_undone else ""

    async def _let_person_answer(self, frame: Frame, standing_answer: str) -> None:
        game_screen = self.screens.top
        if not frame.can_undo:
            self._answers.clear()
        if standing_answer and not self._changed.is_set():
            self._answer(standing_answer, by_player=False)
            # The keyboard is heard between the steps of a long order.
            await asyncio.sleep(0)
            await self.screens.dialogs_closed()
            return
        self.hurry.clear()
        await game_screen.asked()
        if self._keeps_hinting and not self._changed.is_set():
            self.hint()
        self.at_rest = not self._changed.is_set()
        await self._prepare_for_keys(game_screen)
        await self._changed.wait()

    async def _prepare_for_keys(self, game_screen: PlayScreen) -> None:
        """While the person thinks, work out what the next key may need, and listen between the pieces."""
        if await self._is_changed_before_lull(_LULL):
            return
        for prepare in game_screen.preparations(self.run):
            prepare()
            if await self._is_changed_before_lull(_LISTENING):
                return

    async def _is_changed_before_lull(self, seconds: float) -> bool:
        while True:
            heard = self.app.inputs_heard
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changed.wait()
            if self._changed.is_set() or self.app.inputs_heard == heard:
                return self._changed.is_set()
            seconds = _LULL

    async def _present(self, frame: Frame) -> None:
        if self._is_handed_over(frame):
            await self._hand_over(frame)
            return
        if frame.kind in DUELS and frame.viewer != ONLOOKER:
            self._at_keyboard = frame.viewer
        game_screen = await self.screens.show(frame)
        await self._arrive(frame, await self._act_out(frame))
        if frame.outcome and frame.kind not in _BETWEEN_MAPS:
            self._standing_in, self._at_keyboard = False, ONLOOKER
            self._keeps_hinting = self._result_offered = False
            self._watching_since = None
            await game_screen.pause(game_screen.BEAT)
            await game_screen.tell(result_of(frame, frame.outcome, self._review))
            self.hurry.clear()

    def _review(self) -> None:
        """The duel that the last action ended, though the next may have begun."""
        record = self.run.record()
        self.app.push_screen(ReviewScreen(record, len(record.history) - 1))

    async def _act_out(self, frame: Frame) -> Sequence[Event]:
        """Play the frame's events, and return the stories and lessons at their end, which are untold."""
        happenings = len(frame.events)
        while happenings and frame.events[happenings - 1].type in TOLD:
            happenings -= 1
        await self.screens.top.play_events(replace(frame, events=frame.events[:happenings]))
        return frame.events[happenings:]

    async def _arrive(self, frame: Frame, untold: Sequence[Event]) -> None:
        """A lesson or a story that comes last is about the new position, so that is shown first."""
        if untold:
            self.screens.top.take_frame(frame, asking=False)
        for event in untold:
            await self.screens.top.report(event)
        self.screens.top.take_frame(frame, asking=not self._standing_in)

    def _is_handed_over(self, frame: Frame) -> bool:
        shared = frame.kind in DUELS and is_shared(frame.seats)
        is_asked = shared and not self._standing_in and frame.viewer != ONLOOKER
        return is_asked and not are_partners(frame.seats, frame.viewer, self._at_keyboard)

    async def _hand_over(self, frame: Frame) -> None:
        """One person watches their play to its end; the next one's cards show once the curtain lifts."""
        untold: Sequence[Event] = frame.events
        public = self.run.match.game.view(ONLOOKER)
        covered = replace(frame, viewer=ONLOOKER, view=public, world=None, options=(), unavailable=())
        if self.screens.is_showing(frame):
            watcher = self.screens.top.frame.viewer
            untold = await self._act_out(replace(frame, viewer=watcher, view=public))
        self._at_keyboard = frame.viewer
        await self.screens.dialogs_closed()
        with self.app.batch_update():
            game_screen = await self.screens.show(covered)
            self.app.push_screen(Curtain(frame, game_screen.action_game_menu, game_screen.action_leave))
        game_screen.take_frame(covered, asking=False)
        await game_screen.uncovered()
        await self._arrive(frame, untold)

    async def _tell_of_saves(self) -> None:
        self._save()
        if bool(self.open_run.warning) != self._warned:
            self.screens.top.update_prompt()
        notice, self.open_run.notice = self.open_run.notice, None
        if notice:
            await self.screens.top.tell(Dialog("About this save", notice, look="bad"))
        if self.open_run.warning and not self._warned:
            await self.screens.top.tell(save_warning(self.open_run.warning, self._save_elsewhere))
        self._warned = bool(self.open_run.warning)

    async def _let_computer_move(self, frame: Frame) -> None:
        """It thinks while the last move is still being read, and gives way if a person changes the run."""
        if self._changed.is_set():
            return
        if self._standing_in:
            self.hurry.set()
        thought = asyncio.ensure_future(self.thinker.solve(self.run.question()))
        change = asyncio.ensure_future(self._changed.wait())
        try:
            await self.screens.top.pause(self.screens.top.BEAT if frame.events else 0)
            await asyncio.wait((thought, change), return_when=asyncio.FIRST_COMPLETED)
            await self.screens.dialogs_closed()
            if not self._changed.is_set():
                self.run.reply(thought.result())
        finally:
            thought.cancel()
            change.cancel()

    def status(self, frame: Frame) -> str:
        if frame.outcome:
            return frame.outcome.text
        if self._standing_in:
            return "The computer is finishing this duel. The menu hands it back."
        return frame.prompt if frame.computer else ""

    @property
    def tells_stories(self) -> bool:
        return not self._standing_in

    @property
    def alert(self) -> str:
        return "NOT SAVED" if self.open_run.warning else ""

    @property
    def leaving_note(self) -> str:
        if self.open_run.warning:
            return f"{self.open_run.warning} What you played since the last save would be lost."
        return f"Every decision is saved, in {self.open_run.path}."

    def answer(self, option_id: str) -> None:
        self._keeps_hinting = self._keeps_hinting and option_id == self._hinted
        self._answer(option_id, by_player=True)

    def _answer(self, option_id: str, *, by_player: bool) -> None:
        news = self.game_log.news
        if self._change(partial(self.run.answer, option_id)):
            self._answers.append((self.game_log.count, by_player))
            self._has_undone = False
            if not by_player:
                self.game_log.news = news

    def undo(self) -> None:
        """What was answered for the player goes too, back to their own last choice."""
        if not self._change(self.run.undo):
            return
        self._has_undone, self._keeps_hinting = True, False
        self.screens.top.drop_orders()
        while self._answers:
            count, by_player = self._answers.pop()
            self.game_log.rewind(count)
            if by_player or not self._answers:
                break
            self.run.undo()
        self.game_log.add("The last choice is undone.")

    def _change(self, play: Callable[[], None]) -> bool:
        self._save()
        try:
            play()
        except Refused as refusal:
            self.screens.top.flash(sentence(str(refusal)))
            return False
        self._note_change()
        return True

    def _note_change(self) -> None:
        self._drop_hint()
        self.game_log.mark_read()
        self.screens.top.chooser.live = self.at_rest = self._caught_up = False
        self._changed.set()

    def open_party(self) -> None:
        if menu := party_menu(self.run):
            take_entry(self.app, menu, self._command)

    def _command(self, line: str) -> None:
        self._save()
        self.run.command(line)
        self._answers.append((self.game_log.count, True))
        self._note_change()

    def hint(self) -> None:
        if self._hinting or self._hinted:
            self._keeps_hinting = True
        if self._hinting is None:
            self.screens.top.flash("Thinking of a hint…", "$muted")
            self._hinting = self.app.run_worker(self._work_out_hint)

    async def _work_out_hint(self) -> None:
        hint = await self.thinker.solve(self.run.hint_question())
        self._hinting, self._hinted = None, hint.option_id
        self.screens.top.highlight_option(hint.option_id)
        lead = "Hint, for as long as you follow" if self._keeps_hinting else "Hint"
        self.screens.top.flash(f"{lead}: {sentence(hint.label)} {sentence(hint.reason)}", "bold $good")

    def _drop_hint(self) -> None:
        hinting, self._hinting, self._hinted = self._hinting, None, ""
        if hinting:
            hinting.cancel()

    def menu_items(self) -> list[MenuItem]:
        items = [MenuItem("Make a named save", partial(ask_for_name, self.app, self.open_run))]
        if self.open_run.warning:
            items.insert(0, MenuItem("Save elsewhere", self._save_elsewhere))
        kind = self.screens.top.frame.kind
        if self._standing_in:
            items.append(MenuItem("Take the duel back from the computer", partial(self._stand_in, False)))
        elif (
            self._caught_up
            and kind in DUELS
            and (self._result_offered or not is_shared(self.run.match.seats))
        ):
            items.append(MenuItem("Let the computer finish this duel", partial(self._stand_in, True)))
        if self._caught_up and party_menu(self.run):
            items.append(MenuItem("Players and companions", self.open_party))
        if self._caught_up and kind not in _BETWEEN_MAPS:
            what = "duel" if kind in DUELS else "chapter"
            concede = partial(self._change, self.run.concede)
            sure = partial(confirmation, "Concede?", f"The {what} will count as lost.", "Concede", concede)
            items.append(MenuItem(f"Concede this {what}", lambda: self.app.push_screen(sure())))
        return items

    def _stand_in(self, standing_in: bool) -> None:
        self._change(partial(setattr, self, "_standing_in", standing_in))

    def _save_elsewhere(self) -> None:
        ask_where_to_save(self.app, self.open_run, self.screens.top.update_prompt)
