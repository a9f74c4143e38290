"""What winning, losing and paying off an encounter bring, and who starts its duel ahead."""

from campaign.board.rules.figures import HeroFigure
from campaign.board.spec.script import Toll
from campaign.board.state import MapState
from campaign.board.words.context import Voice, voice_of
from campaign.board.words.effect import effect_texts
from campaign.board.words.head_starts import counted_head_starts, head_start, head_start_text
from campaign.core.registry import DUELS
from campaign.core.wording import counted, listed, sentence


def stakes(state: MapState, name: str, hero: HeroFigure | None = None) -> tuple[str, ...]:
    """A sentence for a win, one for a loss, and then any for the margin and the head start.

    Until a `hero` sits down, they tell what would change the head start, and the toll.
    """
    board, voice = state.board, _voice(state)
    encounter = board.encounters[name]
    gains = [] if encounter.champion is None else ["defeats the champion"]
    gains += _for_the_goal(state, name)
    if encounter.win:
        gains += effect_texts(voice, board.effects(encounter.win))
        if encounter.win.cards:
            gains.append(f"earns {counted(len(encounter.win.cards), 'card')}")
    cost = f"{board.rules.duel_loss:g} health and " if board.rules.duel_loss else ""
    losses = [f"costs {cost}the rest of the hero's actions"]
    if encounter.loss:
        losses += effect_texts(voice, board.effects(encounter.loss))
    lines = [f"A win {listed(gains) or 'ends the encounter'}.", f"A loss {listed(losses)}."]
    if encounter.variant == "short":
        lines.append(f"It is a short game. {DUELS[encounter.duel].variants['short']}")
    lines += _margins(state, name) + _head_starts(state, name, hero)
    if hero is None and encounter.toll:
        lines.append(toll_text(state, name, encounter.toll))
    return tuple(lines)


def toll_price(state: MapState, toll: Toll) -> str:
    voice = _voice(state)
    counts = [voice.amount(counter, amount) for counter, amount in toll.cost.items()]
    items = [f"{toll.items.count(item)} {voice.name('items', item)}" for item in dict.fromkeys(toll.items)]
    return listed(counts + items)


def toll_text(state: MapState, name: str, toll: Toll) -> str:
    results = ["settles it without the prize", *_for_the_goal(state, name)]
    results += effect_texts(_voice(state), state.board.effects(toll))
    return f"Paying {toll_price(state, toll) or 'the toll'} {listed(results)}."


def _voice(state: MapState) -> Voice:
    return voice_of(state)._replace(subject="the hero")


def _for_the_goal(state: MapState, name: str) -> list[str]:
    is_wanted = any(aim.win == "all" or name in aim.win for aim in state.goal.spec.aims())
    return ["counts towards the goal"] if is_wanted else []


def _margins(state: MapState, name: str) -> list[str]:
    encounter = state.board.encounters[name]
    clear = DUELS[encounter.duel].clear_win
    margins = (
        ("A clear win", encounter.clear_win if clear and name not in state.won else None),
        ("A clear loss, or conceding," if clear else "Conceding", encounter.heavy_loss),
    )
    voice, board = _voice(state), state.board
    lines = [
        f"{margin} also {listed(effect_texts(voice, board.effects(effects))) or 'is remembered'}."
        for margin, effects in margins
        if effects
    ]
    return [*lines, f"It is clear if {clear}."] if lines and clear else lines


def _head_starts(state: MapState, name: str, hero: HeroFigure | None) -> list[str]:
    encounter = state.board.encounters[name]
    point = DUELS[encounter.duel].head_start
    if not point:
        return []
    lines = [line for each in ([hero] if hero else state.standing()) if (line := _lead(state, name, each))]
    if hero is None:
        lines += [
            f"Head start, {rule.name}: {head_start_text(_voice(state), rule)}."
            for rule in (*encounter.head_starts, *state.scenario.head_starts.values())
            if rule.duel in (None, encounter.duel) and (rule.if_ or rule.per or rule.per_counter)
        ]
    return [*lines, f"Each point {point}."] if lines else []


def _lead(state: MapState, name: str, hero: HeroFigure) -> str:
    parts = ", ".join([f"{title} {points:+}" for title, points in counted_head_starts(state, name, hero)])
    if not parts:
        return ""
    points = head_start(state, name, hero)
    lead = f"{counted(abs(points), 'point')} {'ahead' if points > 0 else 'behind'}" if points else "level"
    return sentence(f"{hero.name} starts {lead} ({parts})")
