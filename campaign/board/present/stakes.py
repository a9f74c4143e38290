"""What winning and losing an encounter bring."""

from campaign.board.state import MapState
from campaign.board.words.context import voice_of
from campaign.board.words.effect import effect_texts
from campaign.core.wording import counted, listed


def stakes(state: MapState, name: str) -> tuple[str, ...]:
    """A sentence for a win, and one for a loss."""
    board, voice = state.board, voice_of(state)._replace(subject="the hero")
    encounter = board.encounters[name]
    gains = [] if encounter.champion is None else ["defeats the champion"]
    if any(aim.win == "all" or name in aim.win for aim in state.goal.spec.aims()):
        gains.append("counts towards the goal")
    if encounter.win:
        gains += effect_texts(voice, board.effects(encounter.win))
        if encounter.win.cards:
            gains.append(f"earns {counted(len(encounter.win.cards), 'card')}")
    cost = f"{board.rules.duel_loss:g} health and " if board.rules.duel_loss else ""
    losses = [f"costs {cost}the rest of the hero's actions"]
    if encounter.loss:
        losses += effect_texts(voice, board.effects(encounter.loss))
    return f"A win {listed(gains) or 'ends the encounter'}.", f"A loss {listed(losses)}."
