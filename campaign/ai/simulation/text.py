"""A report as lines of text."""

from __future__ import annotations

from collections.abc import Sequence

from campaign.core.data import Data
from campaign.core.wording import counted
from campaign.story.quick_duel import own_deck_id

_RATE_HEADINGS = ("Won", "Win rate", "95% interval")


def duel_lines(report: Data) -> list[str]:
    variant = "" if report["variant"] == "standard" else f" ({report['variant']})"
    teams = [f", team {team}" for team in report.get("teams", ())] or [""] * len(report["players"])
    players = [
        (f"{place}. {player['level']}{teams[place - 1]}", *_rate(player))
        for place, player in enumerate(report["players"], 1)
    ]
    lines = [
        f"{counted(report['games'], 'game')} of {report['duel']}{variant}, seed {report['seed']}",
        *_table(("Player", *_RATE_HEADINGS), [*players, ("first seat", *_rate(report["first_seat"]))]),
        "",
        f"Draws: {report['draws']}",
        f"Turns: {_length(report)}",
        f"Endings: {_shares(report['endings'])}",
    ]
    if len(report["decks"]) > 1:
        files = {own_deck_id(place) for place in range(len(players))}
        decks = [
            (won["name"] if deck in files else deck, *_rate(won)) for deck, won in report["decks"].items()
        ]
        lines += _table(("Deck", *_RATE_HEADINGS), decks)
    cards = [
        (card, _percent(figures["play_rate"]), *_rate(figures)) for card, figures in report["cards"].items()
    ]
    lines += _table(("Card", "Played", *_RATE_HEADINGS), cards)
    lines += ["", "Played: in what share of the games that held the card. Won: by seats that played it."]
    if idle := [card for card, figures in report["cards"].items() if not figures["played"]]:
        lines.append(f"Never played: {', '.join(idle)}")
    return lines


def adventure_lines(report: Data) -> list[str]:
    (party,) = report["players"]
    rows = [(party["level"], *_rate(party))]
    if report["duels"]["games"]:
        rows.append(("its duels", *_rate(report["duels"])))
    lines = [
        f"{counted(report['games'], 'run')}, seed {report['seed']}",
        *_table(("Party", *_RATE_HEADINGS), rows),
        "",
        f"Rounds: {_length(report)}",
        f"Attacks faced: {report['mean_attacks']:.1f} a run, of which {report['mean_hits']:.1f} hit",
        f"Losses: {_shares(report['losses']) or 'none'}",
    ]
    if report["no_way_seen"]:
        lost = counted(report["no_way_seen"], "lost run")
        lines += [
            f"In {lost} the computer saw no way to the goal, and could only explore.",
            "It knows no hidden area and no event without `announced = true`. A person may do better.",
        ]
    if len(report["chapters"]) > 1:
        chapters = [
            (
                chapter["title"],
                *_rate(chapter),
                f"{chapter['mean_turns']:.1f}",
                f"{chapter['mean_attacks']:.1f}",
            )
            for chapter in report["chapters"]
        ]
        lines += _table(("Chapter", *_RATE_HEADINGS, "Rounds", "Attacks"), chapters)
    return lines


def expedition_lines(report: Data) -> list[str]:
    (party,) = report["players"]
    rewards = [(name, str(each["offered"]), *_rate(each)) for name, each in report["rewards"].items()]
    return [
        f"{counted(report['games'], 'expedition')} at level {report['level']}, seed {report['seed']}",
        *_table(("Party", *_RATE_HEADINGS), [(party["level"], *_rate(party))]),
        "",
        f"Rounds: {_length(report)}",
        f"Mean score: {report['mean_score']:.0f}. Mean last stage: {report['mean_stage']:.1f}",
        f"Losses: {_shares(report['losses']) or 'none'}",
        f"Lost at: {_shares(report['lost_at']) or 'none'}",
        *_table(("Reward", "Offered", *_RATE_HEADINGS), rewards),
        "",
        "Offered: in how many runs. Won: of the runs that took it, which favours what long runs take.",
    ]


def _percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _rate(figures: Data) -> tuple[str, str, str]:
    interval = "{:.1%} to {:.1%}".format(*figures["interval"]) if figures["interval"] else "-"
    return f"{figures['wins']}/{figures['games']}", _percent(figures["win_rate"]), interval


def _length(report: Data) -> str:
    return f"mean {report['mean_turns']:.1f}, median {report['median_turns']:g}, most {report['most_turns']}"


def _shares(counts: dict[str, int]) -> str:
    total = sum(counts.values())
    return ", ".join(f"{name} {count} ({count / total:.1%})" for name, count in counts.items())


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """After a blank line: names to the left, figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(headings, *rows, strict=True))
    return [
        "",
        *(
            "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])
            for name, *figures in (headings, *rows)
        ),
    ]
