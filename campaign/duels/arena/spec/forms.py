"""A deck's builder may give any cube any one affinity (A2). Such a cube is named as in `wisp@elemental`."""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

from campaign.duels.arena.spec.cards import Affinity, ArenaCards, Creature


def forms_of(cards: ArenaCards) -> dict[str, tuple[str, Creature]]:
    """Each cube in each affinity but its printed one, with the id of the printed cube."""
    taken = {*cards.creatures, *cards.fields, *cards.actions}
    return {
        form_id: (card_id, replace(cube, affinity=affinity))
        for card_id, cube in cards.creatures.items()
        for affinity in get_args(Affinity)
        if affinity != cube.affinity and (form_id := f"{card_id}@{affinity}") not in taken
    }
