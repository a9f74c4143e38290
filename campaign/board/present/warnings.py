"""What is announced to happen soon, and to which areas: a tide, a fuse, a fire that spreads."""

from collections.abc import Iterator

from campaign.board.ai.sampling import imagine
from campaign.board.compile import CompiledEvent
from campaign.board.present.view_types import WarningView
from campaign.board.rules import enemy_phase, rounds
from campaign.board.rules.changes.statuses import running_out
from campaign.board.rules.figures import Figure
from campaign.board.rules.triggers import following, may_happen
from campaign.board.state import MapState
from campaign.board.words.context import NO_ROLES, Context, Voice, holds, roles_of, voice_of
from campaign.board.words.effect import as_effect, effects_text
from campaign.core.wording import sentence


def warnings(state: MapState) -> list[WarningView]:
    """From now to the end of the next round, as things stand."""
    if state.outcome or not (state.board.has_announcements or state.board.owned_triggers):
        return []
    voice = voice_of(state)._replace(default="whoever is in the area")
    found: dict[tuple[int, str, int], WarningView] = {}
    for round_, at, event, roles in _coming(state):
        # What a figure does to itself is told with its status, and what lasting terrain does with that.
        is_told_elsewhere = event.section == "terrains" or (
            isinstance(roles.subject, Figure) and event.trigger != "expires"
        )
        if not event.spec.announced or is_told_elsewhere or not may_happen(state, event, roles.subject):
            continue
        if holds(state, roles, event.spec.if_) and (areas := _marked(state, event, roles)) is not None:
            warning = found.setdefault((round_, at, event.number), _warning(state, voice, round_, at, event))
            warning["areas"] += [area for area in areas if area not in warning["areas"]]
    return [warning for warning in found.values() if warning["text"]]


def certain_loss(state: MapState) -> str:
    """How the scenario is lost, whatever the dice show, if the hero phase ends now; or else empty."""
    goal, board = state.goal, state.board
    if board.is_plain and not (
        board.has_announcements or goal.guarded or state.turn >= goal.spec.round_limit
    ):
        return ""
    # Any attack can be defended, and in this world each is. Every tie goes the safest way.
    world = imagine(state, "forecast")
    world.delegated = "all"
    enemy_phase.begin(world)
    rounds.run_to_decision(world)
    return world.outcome.text if world.outcome and not world.outcome.winners else ""


def _coming(state: MapState) -> Iterator[tuple[int, str, CompiledEvent, Context]]:
    for round_ in range(state.turn, min(state.turn + 1, state.goal.spec.round_limit) + 1):
        if round_ > state.turn:
            yield from (
                (round_, "start", *entry) for entry in following(state, "round", NO_ROLES, None, round_)
            )
        for event, roles in following(state, "round-end", NO_ROLES, None, round_):
            # One that comes in every round is marked only for the first of them.
            if round_ == state.turn or not (event.comes_in(state.turn) and not event.section):
                yield round_, "end", event, roles
        for owner, status in running_out(state, round_):
            feature = state.board.features["statuses"].get(status.id)
            if feature is not None and status.last == round_:
                for event in feature.events.get("expires", ()):
                    yield round_, "end", event, roles_of(state, owner, status.cause)


def _marked(state: MapState, event: CompiledEvent, roles: Context) -> list[str] | None:
    """None where an owner's event touches no area."""
    effects = [
        as_effect(effect) for effect in state.board.effects(event.spec) if holds(state, roles, effect.if_)
    ]
    areas = [
        area for effect in effects for area in effect.marked_areas(state, roles) if area not in state.hidden
    ]
    return [state.board.areas[area] for area in dict.fromkeys(areas)] if areas or not event.section else None


def _warning(state: MapState, voice: Voice, round_: int, at: str, event: CompiledEvent) -> WarningView:
    title = event.spec.title or (
        state.board.features[event.section][event.owner].name if event.section else ""
    )
    text = effects_text(
        voice if event.section else voice._replace(default=""), state.board.effects(event.spec)
    )
    return {"round": round_, "at": at, "title": title, "areas": [], "text": text and sentence(text)}
