"""The events of a duel. The rules ask for them only when the game keeps a log."""

from __future__ import annotations

from typing import Literal, TypeAlias

from campaign.core.data import Data
from campaign.core.events import Event, PrivateEvent
from campaign.core.game import Outcome
from campaign.core.wording import counted, listed
from campaign.duels.monster_box.present.card_text import means_text, spend_text, sum_text
from campaign.duels.monster_box.present.forecast import attack_view
from campaign.duels.monster_box.rules.actions import FIRST_RECOVERY, SLOTS, cards_of
from campaign.duels.monster_box.rules.verbs import VERBS
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import NONE, BoxState

Ending: TypeAlias = Literal["knockout", "conceded", "turn-limit"]


def _by(game: BoxState, seat: int, kind: str, deed: str, facts: Data | None = None) -> Event:
    return Event(kind, f"{game.sides[seat].name} {deed}.", {"seat": seat, **(facts or {})})


def _secretly(public: Event, secret: Event) -> Event:
    return PrivateEvent(public.type, public.text, public.facts, seat=secret.facts["seat"], secret=secret)


def _card_name(game: BoxState, kind: int) -> str:
    name = game.compiled.kind_names[kind]
    return f"a {name} card" if kind < FIRST_RECOVERY else name


def _monster_name(game: BoxState, seat: int) -> str:
    """The name of the monster in the box, with its owner's if the other seat has the same one face up."""
    side, other = game.sides[seat], game.sides[1 - seat]
    name = side.monster().name
    has_twin = any(other.is_face_up(slot) and other.team[slot].name == name for slot in SLOTS)
    return f"{side.name}'s {name}" if has_twin else name


def coin_tossed(game: BoxState) -> Event:
    return _by(game, game.first, "duel-began", "starts")


def monster_chosen(game: BoxState) -> Event:
    seat, monster = game.decider, game.sides[game.decider].monster()
    naming = _by(game, seat, "monster-chosen", f"chooses {monster.name}", {"monster": monster.id})
    hidden = _by(game, seat, naming.type, "points to a face-down card")
    return naming if game.named else _secretly(hidden, naming)


def scanned(game: BoxState, seat: int) -> Event:
    monster = game.sides[seat].monster()
    return _by(game, seat, "monster-scanned", f"scans {monster.name}", {"played": monster.id})


def turn_began(game: BoxState) -> Event:
    text = f"Turn {game.turn}: {game.sides[game.current].name} has {counted(game.points, 'point')}."
    return Event("turn-began", text, {"seat": game.current, "turn": game.turn, "points": game.points})


def drawn(game: BoxState, seat: int, kinds: list[int]) -> Event:
    names = [f"{kinds.count(kind)} {game.compiled.kind_names[kind]}" for kind in sorted(set(kinds))]
    what = listed(names) if len(kinds) > 1 else _card_name(game, kinds[0])
    facts = {"cards": [game.compiled.kind_ids[kind] for kind in kinds]}
    return _by(game, seat, "cards-drawn", f"draws {what}", facts)


def discarded(game: BoxState, kind: int) -> Event:
    facts = {"card": game.compiled.kind_ids[kind]}
    return _by(game, game.current, "card-discarded", f"discards {_card_name(game, kind)}", facts)


def passed(game: BoxState) -> Event:
    return _by(game, game.current, "passed", "passes")


def retreated(game: BoxState, spend: int) -> Event:
    monster = game.sides[game.current].monster()
    deed = f"discards {spend_text(spend)} to call {monster.name} back"
    return _by(game, game.current, "retreated", deed, {"monster": monster.id})


def recovered(game: BoxState, kind: int, gained: int) -> Event:
    monster = game.sides[game.decider].monster()
    deed = f"plays {game.compiled.kind_names[kind]}: {monster.name} regains {gained} health"
    facts = {"played": game.compiled.kind_ids[kind], "healed": gained}
    return _by(game, game.decider, "recovery-played", deed, facts)


def comeback_drawn(game: BoxState, seat: int) -> Event:
    card = game.sides[seat].comeback
    deed = f"draws the comeback card {game.compiled.comeback_names[card]}"
    secret = _by(game, seat, "comeback-drawn", deed, {"card": game.compiled.comeback_ids[card]})
    return _secretly(_by(game, seat, secret.type, "draws a comeback card"), secret)


def comeback_played(game: BoxState) -> Event:
    card = game.sides[game.current].comeback
    deed = f"plays the comeback card {game.compiled.comeback_names[card]}"
    return _by(game, game.current, "comeback-played", deed, {"played": game.compiled.comeback_ids[card]})


def declared(game: BoxState) -> list[Event]:
    events = []
    for element, count in zip(ELEMENTS, cards_of(game.declared), strict=True):
        if count:
            deed = f"spends {counted(count, element + ' card')}"
            events.append(_by(game, game.current, "cards-spent", deed, {"played": element, "count": count}))
    return events


def landed(game: BoxState) -> list[Event]:
    """Call this before the attack changes anything."""
    attack, target = attack_view(game, game.declared), game.sides[1 - game.current].monster()
    health = attack["health_after"]
    facts: Data = {
        "seat": game.current,
        "monster": game.sides[game.current].monster().id,
        "target": target.id,
    }
    facts |= {key: value for key, value in attack.items() if key not in ("spend", "health_after")}
    hitter, victim = _monster_name(game, game.current), _monster_name(game, 1 - game.current)
    text = f"{hitter} hits {victim} with {means_text(attack)} for {sum_text(attack)}."
    events = [Event("attack-landed", text, facts | {"health": health})]
    about_target = {"seat": 1 - game.current, "monster": target.id}
    if health == 0:
        events.append(Event("knocked-out", f"{victim} is knocked out.", about_target))
    elif attack["endures"]:
        events.append(Event("endured", f"{victim} endures with {health} health.", about_target))
    return events


def suffered(game: BoxState, seat: int, lost: int, cause: str) -> Event:
    text = f"{_monster_name(game, seat)} loses {lost} health to {cause}."
    return Event("health-lost", text, {"seat": seat, "cause": cause, "amount": lost})


def effect(game: BoxState, seat: int, verb: str, number: int) -> Event:
    own, foe = game.sides[seat], game.sides[1 - seat]
    text = VERBS[verb].log.format(
        seat=own.name,
        other=foe.name,
        monster=_monster_name(game, seat),
        foe=_monster_name(game, 1 - seat),
        number=number,
        cards=counted(number, "card"),
        points=counted(number, "point"),
        own_cards=counted(number, f"{ELEMENTS[own.active]} card"),
        foe_cards=counted(number, f"{ELEMENTS[foe.active]} card"),
    )
    return Event("effect", text, {"seat": seat, "do": verb, "amount": number})


def ended(outcome: Outcome) -> Event:
    return Event("duel-ended", outcome.text, {"winners": list(outcome.winners), "ending": outcome.ending})


def why_it_ended(game: BoxState, winner: int, ending: Ending) -> str:
    if winner == NONE:
        return f"After {counted(game.turn, 'turn')} both sides have the same health left."
    match ending:
        case "knockout" if game.variant == "short":
            return f"{game.sides[winner].name} has made the first knockout."
        case "knockout":
            return f"{game.sides[winner].name} has knocked out all three monsters."
        case "conceded":
            return f"{game.sides[1 - winner].name} gives up."
        case "turn-limit":
            return f"After {counted(game.turn, 'turn')} {game.sides[winner].name} has more health left."
