"""Checks of a card set and of a team, beyond the types of their keys."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable, no_such
from campaign.core.wording import counted
from campaign.duels.monster_box.compile import cards_needed, spends_fitting
from campaign.duels.monster_box.present.card_text import spend_text
from campaign.duels.monster_box.rules.actions import FIELD_SIZE
from campaign.duels.monster_box.rules.verbs import VERBS
from campaign.duels.monster_box.spec.cards import (
    ELEMENTS,
    FIGURE_HEIGHT,
    FIGURE_WIDTH,
    Monster,
    MonsterBoxCards,
)


def card_set_problems(cards: MonsterBoxCards) -> Iterator[Problem]:
    yield from _shared_ids(cards)
    for card_id, monster in cards.monsters.items():
        yield from _ability_problems(("monsters", card_id, "abilities"), monster)
        yield from _figure_problems(("monsters", card_id, "figure"), monster)
    for card_id, comeback in cards.comebacks.items():
        for place, effect in enumerate(comeback.effects):
            if VERBS[effect.do].needs_attack:
                message = f"`{effect.do}` can only follow an attack; move it to a monster's ability"
                yield Unplayable(("comebacks", card_id, "effects", place), message)
    for team_id, team in cards.teams.items():
        for problem in team_problems(cards, team.monsters):
            yield Unplayable(("teams", team_id, "monsters"), problem)


def team_problems(cards: MonsterBoxCards, loadout: Sequence[str]) -> list[str]:
    """B1."""
    if unknown := [card_id for card_id in loadout if card_id not in cards.monsters]:
        return [no_such("monster", card_id, cards.monsters) for card_id in unknown]
    elements = [cards.monsters[card_id].element for card_id in loadout]
    return [
        f"a team needs one {element} monster, and this one has {elements.count(element) or 'none'}"
        for element in ELEMENTS
        if elements.count(element) != 1
    ]


def _shared_ids(cards: MonsterBoxCards) -> Iterator[Problem]:
    owners: dict[str, str] = dict.fromkeys(ELEMENTS, "an attack card")
    tables = {
        "monsters": list(cards.monsters),
        "recoveries": list(cards.recoveries),
        "comebacks": list(cards.comebacks),
    }
    for table, card_ids in tables.items():
        for card_id in card_ids:
            if card_id in owners:
                yield Unplayable(
                    (table, card_id), f"`{card_id}` is already the id of {owners[card_id]}; rename one"
                )
            owners[card_id] = f"a card in `{table}`"


def _ability_problems(path: KeyPath, monster: Monster) -> Iterator[Problem]:
    claimed: dict[int, str] = {}
    for place, ability in enumerate(monster.abilities):
        size = cards_needed(ability.spend)
        if not 1 <= size <= FIELD_SIZE:
            message = f"no attack spends {counted(size, 'card')}; ask for 1 to {FIELD_SIZE} in all"
            yield Unplayable((*path, place, "spend"), message)
        spends = spends_fitting(ability.spend)
        if both := [spend for spend in spends if spend in claimed]:
            message = (
                f"an attack with {spend_text(both[0])} fits both `{claimed[both[0]]}` and `{ability.name}`; "
                "change the number of cards or the elements of one"
            )
            yield Unplayable((*path, place, "spend"), message)
        claimed.update(dict.fromkeys(spends, ability.name))


def _figure_problems(path: KeyPath, monster: Monster) -> Iterator[Problem]:
    lines = monster.figure_lines()
    width = max(map(len, lines), default=0)
    if not all(line.isascii() and line.isprintable() for line in lines):
        yield Unplayable(path, "a figure must show on any terminal; draw it with plain ASCII and no tabs")
    elif len(lines) > FIGURE_HEIGHT or width > FIGURE_WIDTH:
        size = f"{counted(len(lines), 'line')} of {counted(width, 'character')}"
        yield Unplayable(
            path, f"a figure of {size} does not fit the box; keep to {FIGURE_HEIGHT} lines of {FIGURE_WIDTH}"
        )
