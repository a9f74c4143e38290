"""Playing a run: the news, the question, and the words that a player may type."""

from __future__ import annotations

import shlex
from dataclasses import replace
from typing import Final

from campaign.cli.line_play import SAVE, UNDO, next_frame, obey
from campaign.cli.plain.console import BACK, Quit, ask, choose, say
from campaign.cli.plain.curtain import cover, wait_for
from campaign.cli.plain.map_guide import QUESTIONS, guide_to
from campaign.cli.plain.menu import Menu
from campaign.cli.plain.party import change_party, plan_lines, player_lines
from campaign.cli.plain.review import tell_review_at
from campaign.cli.plain.telling import tell_ending, tell_events
from campaign.content.rule_books import rules_on
from campaign.core.game import ONLOOKER
from campaign.core.options import Option, Refused
from campaign.core.registry import DUELS
from campaign.core.wording import sentence
from campaign.runs.company import name_players
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.runs.passing import Passes
from campaign.runs.run import CONCEDE
from campaign.story.match import are_partners, is_shared
from campaign.story.party.players import is_party_line
from campaign.tui.settings import load_settings

_HELP: Final = """Type the number or the name of a choice.
Several steps can go on one line, as in 2 1 3, or a hero, move and an area.
back: the question before this one.
look: the whole position. Between looks, only what has changed is read.
look NAME: all about an area, a hero, a creature, an item or a status on the map.
map: every area with its links.
route AREA: the shortest way there.
goal, creatures, pack: each of these in full.
choices: the choices again.
why: what cannot be done now, and why.
rules: the rules for this step.
hint: a good move, and the reason for it.
undo: take back the last choice.
party: name the players, change who plays whom, or give a companion an order.
finish: let the computer finish this duel.
review: what cost most in the last duel, or in this one so far.
concede: give up this duel or chapter.
save FILE: from now on save to that file.
quit: stop. The run is saved at every decision."""
_WORDS: Final = {"undo": UNDO, "concede": CONCEDE, "save": SAVE}
_MOST_IN_ONE_LIST: Final = 9


def play_plain(open_run: OpenRun) -> None:
    try:
        _play(open_run)
    except Quit:
        say("", open_run.warning or f"The run is saved in {open_run.path}.")


def _play(open_run: OpenRun) -> None:
    run = open_run.run
    say(f"{run.progress().title}. Type a number to choose, or help.", *run.recent)
    name_players(run)
    # By the kind of game, so that a map is not read out again after each duel.
    heard: dict[str, list[str]] = {}
    chapter, at_keyboard = run.progress().chapters_begun, ONLOOKER
    passes, skips_obvious, has_undone = Passes(), load_settings()[0].skip_obvious, False
    while (frame := next_frame(open_run, inviting=True)).ending is None:
        if (offer := frame.invitation) and frame.earlier:
            for left in frame.earlier:
                tell_events(left)
            frame = replace(frame, earlier=())
            heard.pop(frame.kind, None)
            hero = choose(offer.question, [(label, "", hero) for hero, label in offer.choices.items()])
            if hero not in (None, next(iter(offer.choices))):
                run.seat_ally(hero or "")
                continue
        if frame.computer:
            tell_events(frame)
            while run.computer and run.mode.ally_offer:
                run.reply(run.question().solve())
            continue
        is_handover = is_shared(frame.seats) and not are_partners(frame.seats, frame.decider, at_keyboard)
        if is_handover:
            cover()
        # People who share a keyboard share the log, so both hear it.
        tell_events(frame)
        if is_handover:
            wait_for(frame.seats[frame.decider].name)
        if frame.progress.chapters_begun != chapter:
            heard.clear()
        elif is_handover or (frame.earlier and frame.kind != "map"):
            heard.pop(frame.kind, None)
        chapter, at_keyboard = frame.progress.chapters_begun, frame.decider
        if has_undone:
            passes.forget()
        elif answer := passes.answer(frame, skips_obvious=skips_obvious):
            obey(open_run, answer)
            continue
        decision = _Decision(open_run, passes.offered(frame), passes)
        heard[frame.kind] = decision.tell_news(heard.get(frame.kind))
        decision.put()
        has_undone = decision.has_undone
    tell_events(frame)
    if frame.kind in DUELS and not open_run.warning:
        say(f"To review the duel: campaign review {shlex.quote(str(open_run.path))} --plain")
    tell_ending(frame.ending)


class _Decision:
    def __init__(self, open_run: OpenRun, frame: Frame, passes: Passes) -> None:
        self._passes, self.has_undone = passes, False
        self._open_run, self._run, self._frame = open_run, open_run.run, frame
        self._guide = guide = guide_to(frame, self._run.match.game)
        # Only the trail's order may differ from the game's: scripts rely on the numbers of the others.
        self._menu = Menu(
            sorted(frame.options, key=lambda option: option.rank) if frame.kind == "trail" else frame.options,
            in_steps=guide is not None or len(frame.options) > _MOST_IN_ONE_LIST,
            gloss=guide.gloss if guide else lambda _: "",
        )

    def _position(self) -> list[str]:
        return self._run.match.game.describe(self._frame.view)

    def tell_news(self, heard: list[str] | None) -> list[str]:
        """Say what differs from the lines last `heard`, or everything at first. Gives the present lines."""
        lines = self._guide.headlines() if self._guide else self._position()
        plans = plan_lines(self._frame)
        lines = [*lines, *plans]
        if heard is None and self._guide:
            say(
                "",
                *self._position(),
                *plans,
                "To learn more, type map, look and a name, or route and an area.",
            )
        else:
            say("", *(line for line in lines if line not in (heard or ())))
        return lines

    def put(self) -> None:
        """Ask until the run has changed. Raises Quit."""
        self._tell_choices()
        revision = self._run.revision
        while self._run.revision == revision:
            try:
                self._hear(ask())
            except Refused as refusal:
                say(sentence(str(refusal)))

    def _tell_choices(self) -> None:
        player, prompt = self._frame.player, self._frame.prompt
        say(*self._menu.lines(f"{player.name} decides. {prompt}" if player else prompt))

    def _hear(self, line: str) -> None:
        word, _, rest = line.lstrip(":").partition(" ")
        word, rest = word.lower(), rest.strip()
        if any(option.id == line for option in self._frame.options) and not line.isdecimal():
            self._answer(line)
        elif word in _WORDS:
            obey(self._open_run, f"{_WORDS[word]} {rest}".strip())
            self.has_undone = word == "undo"
            say("Done.")
        elif is_party_line(line):
            obey(self._open_run, line)
        elif word == "party":
            if not change_party(self._run):
                self._tell_choices()
        elif word == "review":
            record = self._run.record()
            tell_review_at(record, len(record.history))
        elif word == "finish":
            self._finish_duel()
        elif line.lower() in BACK:
            if not self._menu.back():
                raise Refused("this is the first question; `undo` takes back the last choice")
            self._tell_choices()
        elif word in ("choices", ""):
            self._tell_choices()
        elif answer := self._explain(word, rest):
            say(*answer)
        else:
            self._choose(line)

    def _choose(self, line: str) -> None:
        reached = ":" not in line and self._menu.follow(line)
        if reached is True:
            self._tell_choices()
        else:
            # A line that names no choice is refused by the game, which knows why.
            self._answer(reached.id if isinstance(reached, Option) else line)

    def _answer(self, option_id: str) -> None:
        obey(self._open_run, self._passes.taken(self._frame, option_id))

    def _explain(self, word: str, rest: str) -> list[str]:
        frame = self._frame
        if self._guide and (word in QUESTIONS or (word == "look" and rest)):
            return self._guide.answer(word, rest)
        match word:
            case "map" | "route":
                raise Refused(f"`{word}` works while the party is on a map")
            case "look":
                return [*self._position(), *player_lines(self._run), *plan_lines(frame)]
            case "why":
                return [
                    sentence(f"{', '.join(pick.label for pick in each.picks)}: {each.reason}")
                    for each in frame.unavailable
                ] or ["Nothing is barred now."]
            case "rules":
                return [rules_on(frame.kind, frame.topic)]
            case "hint":
                hint = self._run.hint_question().solve()
                numbers = self._menu.numbers_of(hint.option_id)
                return [f"Try {numbers}: {sentence(hint.label)} {sentence(hint.reason)}"]
            case "help" | "?":
                return [_HELP]
        return []

    def _finish_duel(self) -> None:
        if self._frame.kind not in DUELS:
            raise Refused("there is no duel to finish")
        duel = self._run.match.game
        while not duel.outcome:
            self._run.reply(self._run.question().solve())
            tell_events(self._open_run.frame())
