"""A view in sentences, for plain mode and screen readers."""

from campaign.core.wording import counted, listed
from campaign.duels.card_battle.present.names import PLACES
from campaign.duels.card_battle.present.view_types import SLOTS, BattleView, CardView, CreatureView, SeatView


def describe(view: BattleView) -> list[str]:
    piles = f"The deck has {counted(view['deck'], 'card')}, the discards {len(view['discards'])}."
    active = view["seats"][view["active"]]["name"]
    lines = [f"Turn {view['turn']}: {active}. {piles}" if view["turn"] else f"The opening. {piles}"]
    lines.append(f"The first to defeat {counted(view['victories_to_win'], 'enemy creature')} wins.")
    for number, seat in enumerate(view["seats"]):
        lines += _describe_seat(view, number, seat)
    if view["seat"] is not None:
        lines += [f"You hold {_describe_card(card)}" for card in view["hand"]] or ["Your hand is empty."]
    if view["phase"] == "main":
        lines.append(
            f"Steps left: {listed([step for step, left in view['steps'].items() if left]) or 'none'}."
        )
    return lines + [f"Waiting: {pending['text']}" for pending in view["stack"]]


def _describe_card(card: CardView) -> str:
    stats = f", {card['stats']}" if card["kind"] == "creature" else ""
    return f"{card['name']} ({card['kind']}{stats}). {card['text']}"


def _describe_seat(view: BattleView, number: int, seat: SeatView) -> list[str]:
    """Each line names its owner, since a reader may hear only the lines that changed."""
    name = seat["name"]
    if seat["out"]:
        return [f"{name} is out."]
    is_ally = view["seat"] is not None and view["seats"][view["seat"]]["team"] == seat["team"]
    role = " (you)" if number == view["seat"] else " (ally)" if is_ally else ""
    score = f"{len(seat['victories'])} of {view['victories_to_win']} victories"
    lines = [f"{name}{role}: {score}, {counted(seat['hand_size'], 'card')} in hand."]
    if number != view["seat"]:
        lines += [f"{name} holds {_describe_card(card)}" for card in seat.get("hand", seat["shown"])]
    for place, creature in zip(PLACES, seat["spots"], strict=True):
        if creature is not None:
            lines += _describe_creature(
                f"{name}'s {place if place == 'guard' else f'{place} rear'}", creature
            )
    return lines


def _describe_creature(where: str, creature: CreatureView) -> list[str]:
    card = creature["card"]
    stats = f"attack {creature['attack']}, health {creature['health']} of {creature['max_health']}"
    power = f"{card['trigger']} Its power is spent.".lstrip() if creature["spent"] else card["text"]
    traits = f" It has {listed(creature['traits'])}." if creature["traits"] else ""
    upgrades = [upgrade for slot in SLOTS if (upgrade := creature[slot])]
    return [
        f"{where}: {card['name']}, {stats}. {power}{traits}",
        *(f"{where} carries {_describe_card(upgrade)}" for upgrade in upgrades),
    ]
