"""The screen of the card battle."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final, cast

from textual.app import ComposeResult

from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.options import Option
from campaign.duels.card_battle.present.options import STEP_LABELS
from campaign.duels.card_battle.present.view_types import SLOTS, BattleView, CardView, CreatureView
from campaign.runs.frame import Frame
from campaign.story.match import are_partners
from campaign.tui.play.table import Table
from campaign.tui.tables.card_battle.animation import BattleAnimation, animation_of
from campaign.tui.tables.card_battle.centre import draw_die_and_piles, draw_lane, draw_steps
from campaign.tui.tables.card_battle.hand import draw_hand
from campaign.tui.tables.card_battle.layout import layout_for
from campaign.tui.tables.card_battle.painter import BattlePainter
from campaign.tui.tables.card_battle.sides import draw_seats
from campaign.tui.tables.duel_screen import DuelScreen
from campaign.tui.widgets.canvas import Canvas

# The seconds for which an event is held. The others show only in the next frame and in the log.
_HELD: Final = {
    "attack-declared": 0.6,
    "die-rolled": 0.7,
    "creature-wounded": 0.6,
    "creature-healed": 0.5,
    "creature-defeated": 0.9,
    "attack-missed": 0.4,
    "attack-cancelled": 0.6,
    "card-cancelled": 0.6,
    "creature-saved": 0.6,
    "creature-triggered": 0.6,
    "card-stolen": 0.8,
    "card-discarded": 0.8,
}
# What is held only when somebody else does it.
_HELD_FOR_OTHERS: Final = {
    "action-played": 1.0,
    "reaction-played": 1.0,
    "power-used": 0.9,
    "creature-changed": 0.7,
    "turn-changed": 0.7,
    "guard-changed": 0.5,
}
_STEP_NOTES: Final = {
    "step:creature": "Fill an empty spot. A creature stays until it is defeated.",
    "step:action": "One a turn: it does what it says, and is discarded.",
    "step:upgrade": "Tuck a weapon or an armour under one of your creatures.",
    "step:power": "Each creature's power works once a game, from any spot.",
    "step:guard": "Swap your guard, who takes the attacks, with a creature in the rear.",
    "step:attack": "Any of your creatures may attack. Take your other steps first: this ends them.",
}
_STEP_OF_KIND: Final = {"creature": "creature", "action": "action", "weapon": "upgrade", "armour": "upgrade"}
_LOG_STYLES: Final = {
    "turn-began": "bold",
    "creature-defeated": "bold $goal",
    "creature-wounded": "$danger",
    "creature-healed": "$good",
    "reaction-played": "$magic",
    "power-used": "$magic",
    "creature-triggered": "$magic",
}
_TUMBLES: Final = 4
_TUMBLE_SECONDS: Final = 0.07


class BattleTable(Table):
    animation: BattleAnimation | None = None

    def draw(self, canvas: Canvas) -> None:
        animation = self.animation or animation_of(_view(self.frame))
        count, near = len(animation.view["seats"]), animation.view["seat"] or 0
        things = frozenset(pick.thing for option in self.frame.options for pick in option.picks)
        paint = BattlePainter(canvas, animation, near, self._emphasis, things if self.play.live else None)
        # Partners keep their places, whichever of them decides.
        team = [seat for seat in range(count) if paint.is_near(seat)]
        foes = [seat % count for seat in range(team[0], team[0] + count) if seat % count not in team]
        layout = layout_for(canvas.width, canvas.height, len(foes))
        draw_seats(paint, foes, layout.far, facing_down=True)
        draw_seats(paint, team, layout.near, facing_down=False)
        draw_lane(paint, layout.lane)
        draw_die_and_piles(paint, layout.side)
        draw_steps(paint, layout.steps)
        draw_hand(paint, layout.hand)

    def _emphasis(self, thing: str, otherwise: str) -> str:
        """What the highlighted entry leads to is underlined before it is entered."""
        style = self.emphasis(thing, otherwise)
        is_ahead = any(pick.thing == thing for option in self.spotlight.options for pick in option.picks)
        return f"underline {otherwise}".strip() if is_ahead and style == otherwise else style


class BattleScreen(DuelScreen):
    BEAT = 0.6
    VERBS = STEP_LABELS

    def compose_table(self) -> ComposeResult:
        yield BattleTable()

    def menu_rank(self, frame: Frame, option: Option) -> tuple[int, ...]:
        """Attacks come last, as in a turn, and the strongest attacker is the first of them."""
        if not option.id.startswith("attack:"):
            return (0,)
        own = filter(None, _view(frame)["seats"][frame.decider]["spots"])
        return (1, -next(each["attack"] for each in own if option.id.startswith(f"attack:{each['spot']}@")))

    def take_frame(self, frame: Frame, *, asking: bool) -> None:
        """No curtain tells partners whose decision it is, so the question does."""
        seats = frame.seats
        partners = [
            n for n, seat in enumerate(seats) if not seat.level and are_partners(seats, n, frame.decider)
        ]
        if frame.options and len(partners) > 1:
            frame = replace(frame, prompt=f"{seats[frame.decider].name}: {frame.prompt}")
        super().take_frame(frame, asking=asking)

    def offer_options(self) -> None:
        """With nothing left to play, the menu opens at the attackers."""
        super().offer_options()
        options = self.frame.options
        if self.live and all(option.id.startswith("attack:") for option in options):
            self.highlight_option(options[0].id)

    def show(self, frame: Frame) -> None:
        animation = animation_of(_view(frame))
        if frame.computer and not animation.caption:
            animation.caption = next(
                (each.text for each in reversed(frame.events) if "played" in each.facts), ""
            )
        self._put_up(animation)

    def _put_up(self, animation: BattleAnimation) -> None:
        table = self.query_one(BattleTable)
        table.animation = animation
        table.redraw()

    async def play_event(self, event: Event, frame: Frame) -> None:
        animation = self.query_one(BattleTable).animation
        if self.fresh or self.skipping or animation is None:
            return
        if event.type == "die-rolled" and self.motion:
            await self._tumble(animation)
        animation.act_out(event)
        is_own = event.facts.get("seat", animation.view["active"]) == frame.viewer
        if seconds := _HELD.get(event.type) or (not is_own and _HELD_FOR_OTHERS.get(event.type)):
            self._put_up(animation)
            await self.pause(seconds)

    async def _tumble(self, animation: BattleAnimation) -> None:
        faces = animation.view["die"]
        for turn in range(_TUMBLES):
            animation.face, animation.is_rolling = faces[(animation.view["turn"] + turn) % len(faces)], True
            self._put_up(animation)
            await self.pause(_TUMBLE_SECONDS)

    def highlight_moved(self) -> None:
        super().highlight_moved()
        if self.spotlight.options and self.spotlight.lit in _STEP_NOTES:
            self.flash(_STEP_NOTES[self.spotlight.lit], "$muted")

    def pick_thing(self, thing: str) -> bool:
        """A card whose whole step is closed leads to that step, which says why."""
        if super().pick_thing(thing):
            return True
        step = _STEP_OF_KIND.get(self.cards[thing].kind) if thing.startswith("card:") and self.live else None
        return step is not None and super().pick_thing(f"step:{step}")

    def event_style(self, event: Event) -> str:
        return _LOG_STYLES.get(event.type, "")

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        view = _view(frame)
        cards = {f"card:{card['id']}": _face(card) for card in view["hand"]}
        seen = [pending["card"] for pending in view["stack"] if pending["card"]]
        for seat in view["seats"]:
            seen += seat.get("hand", seat["shown"]) + seat["victories"]
            for creature in filter(None, seat["spots"]):
                cards[f"spot:{creature['spot']}"] = _face_in_play(creature)
                for slot in SLOTS:
                    if upgrade := creature[slot]:
                        cards[f"{slot}:{creature['spot']}"] = _face(upgrade)
        return cards | {f"seen:{card['id']}": _face(card) for card in (*seen, *reversed(view["discards"]))}


def _view(frame: Frame) -> BattleView:
    return cast(BattleView, frame.view)


def _face(card: CardView) -> CardFace:
    return CardFace(card["name"], card["kind"], card["stats"], card["text"], card["flavour"])


def _face_in_play(creature: CreatureView) -> CardFace:
    stats = [f"attack {creature['attack']}", f"health {creature['health']} of {creature['max_health']}"]
    stats += [*creature["traits"], *(["power spent"] if creature["spent"] else [])]
    return replace(_face(creature["card"]), stats=", ".join(stats))
