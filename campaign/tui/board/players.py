"""Whose each hero on the map is, and what each companion plans."""

from __future__ import annotations

from dataclasses import replace

from campaign.board.ai.companions import plans
from campaign.board.game import MapGame
from campaign.board.state import COMPANIONS
from campaign.board.team.orders import order_text
from campaign.board.team.turns import player_of
from campaign.core.wording import sentence
from campaign.tui.board.drawing import legend
from campaign.tui.board.shown_map import HeroPiece, ShownMap
from campaign.tui.style.themes import player_colour
from campaign.tui.widgets.prose import Paragraph


def with_players(position: ShownMap, game: MapGame, *, with_plans: bool) -> ShownMap:
    """Plans take some working out, and nobody reads them while the companions move."""
    if game.teamwork is None:
        return position
    planned = {plan.hero: plan.text for plan in plans(game)} if with_plans else {}
    heroes = dict(position.heroes)
    for hero in game.heroes:
        piece = heroes[hero.id]
        if player := player_of(game.teamwork, hero):
            heroes[hero.id] = replace(piece, player=player.name, colour=player_colour(player.colour))
        elif hero.seat == COMPANIONS and hero.health:
            order, plan = order_text(game, hero), planned.get(hero.id, "")
            heroes[hero.id] = replace(piece, colour="$foreground", order=order, plan=plan)
    return replace(position, heroes=heroes)


def plan_text(hero: HeroPiece) -> str:
    return sentence(
        f"{hero.name} ({hero.order}) plans to {hero.plan}"
        if hero.plan
        else f"{hero.name}'s order: {hero.order}"
    )


def plan_lines(position: ShownMap) -> list[Paragraph]:
    return [
        Paragraph(plan_text(hero), "", f"{legend.HERO}{hero.symbol} ", f"bold {hero.colour}")
        for hero in position.heroes.values()
        if hero.order
    ]
