"""Selectors: finding the figures or areas that a rule names, and naming them in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from campaign.board.paths.searches import FAR
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.spec.words import Selector, Target
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice, condition_text, holds
from campaign.core.wording import counted, listed

_AREA_ROLES: Final = ("here", "origin", "home")
_GROUPS: Final = ("heroes", "creatures", "allies", "enemies", "everyone")


def figures(state: MapState, context: Context, target: Target) -> list[Figure]:
    """An area stands for the standing figures in it. A role may name a figure that is down or gone."""
    return as_figures(state, select(state, context, target))


def as_figures(state: MapState, found: Sequence[Thing]) -> list[Figure]:
    named = [thing for thing in found if isinstance(thing, Figure)]
    if len(named) == len(found):
        return named
    places = {thing for thing in found if isinstance(thing, int)}
    return list(dict.fromkeys(named + [figure for figure in state.figures() if figure.area in places]))


def areas(state: MapState, context: Context, target: Target) -> list[int]:
    """A figure stands for its area."""
    found = [area_of(thing) for thing in select(state, context, target, wants_areas=True)]
    return found if len(found) <= 1 else list(dict.fromkeys(found))


def select(state: MapState, context: Context, target: Target, *, wants_areas: bool = False) -> list[Thing]:
    """What a selector names. One that gives only a distance names figures, unless areas are wanted."""
    if isinstance(target, str):
        return _role(state, context, target)
    if target.given is not None:
        found = _given(state, context, target.given)
    elif names_areas(target, wants_areas):
        found = _area_pool(state, context, target)
    elif target.downed:
        found = [hero for hero in state.heroes if not hero.health]
    else:
        found = _role(state, context, target.figures or "everyone")
    return narrowed(state, context, target, found)


def includes(state: MapState, context: Context, target: Target, thing: Thing) -> bool:
    """Whether a selector names this figure or area, or the area of this figure. It may be down or gone."""
    if isinstance(target, str):
        if target in _GROUPS:
            return isinstance(thing, Figure) and _is_in_group(state, context, thing, target)
    elif (
        target.given is None and target.pick is None and target.most is None and target.areas in (None, "all")
    ):
        if names_areas(target, isinstance(thing, int)):
            return bool(narrowed(state, context, target, [area_of(thing)]))
        is_figure = isinstance(thing, Figure) and includes(
            state, context, target.figures or "everyone", thing
        )
        return is_figure and bool(narrowed(state, context, target, [thing]))
    found = select(state, context, target, wants_areas=isinstance(thing, int))
    return thing in found or area_of(thing) in found


def names_areas(target: Target, wants_areas: bool = False) -> bool:
    if isinstance(target, str):
        return target in _AREA_ROLES
    return not target.has_figure_keys and (wants_areas or target.has_area_keys)


def _role(state: MapState, context: Context, role: str) -> list[Thing]:
    found: list[Thing] = []
    one: Thing | None = None
    if role == "enemies":
        found.extend(state.enemies_of(context.side))
    elif role in _GROUPS:
        for figure in state.figures():
            if role == "everyone" or _is_in_group(state, context, figure, role):
                found.append(figure)
    elif role == "hero":
        one = context.hero
        if one is None:
            found.extend(state.heroes)
    elif role == "self":
        one = context.subject
    elif role == "target":
        one = context.target
    elif role == "cause":
        one = context.cause
    elif role == "here":
        one = context.area
    elif role == "origin":
        one = context.origin
    else:
        return _given(state, context, "home")
    return found if one is None else [one]


def _is_in_group(state: MapState, context: Context, figure: Figure, group: str) -> bool:
    if group == "allies":
        return figure.side == context.side and figure is not context.subject
    if group == "enemies":
        return state.board.are_enemies(context.side, figure.side)
    return group == "everyone" or isinstance(figure, HeroFigure) == (group == "heroes")


def given_names(state: MapState, owner: Thing | None, name: str) -> tuple[str, ...]:
    """What a figure knows by a name: from `remember` or its spawn, or else from its kind or its mind."""
    known = state.memory_of(owner).given.get(name)
    if known is None and isinstance(owner, CreatureFigure):
        known = owner.kind.spec.with_.get(name) or state.board.minds[owner.mind].with_.get(name)
    return known or (("home",) if name == "home" else ())


def _given(state: MapState, context: Context, name: str) -> list[Thing]:
    found: list[Thing] = []
    for value in given_names(state, context.subject, name):
        if value == "home" and name != "home":
            found += _given(state, context, "home")
        elif value == "home":
            home = state.memory_of(context.subject).home
            found += [] if home is None else [home]
        elif value in _GROUPS:
            found += _role(state, context, value)
        elif value in state.board.numbers:
            found.append(state.board.numbers[value])
        elif value in state.scenario.terrains:
            found.extend(state.ground.areas_of.get(value, ()))
        elif (remembered := state.find(value)) is not None:
            found += [remembered] if isinstance(remembered, int) or remembered.health else []
        else:
            found.extend([figure for figure in state.figures() if figure.is_among((value,))])
    return list(dict.fromkeys(found))


def _area_pool(state: MapState, context: Context, selector: Selector) -> list[Thing]:
    """The fewest areas that hold all which the selector may name. Only its `area` can name a hidden one."""
    found: list[Thing] = []
    if selector.areas is not None and selector.areas != "all":
        return _role(state, context, selector.areas)
    if selector.area:
        found.extend(dict.fromkeys([state.board.numbers[name] for name in selector.area]))
    elif selector.within is not None:
        found.extend(sorted(_circle(state, _origins(state, context, selector), selector.within)))
    elif selector.terrain or selector.terrain_of is not None:
        areas_of = state.ground.areas_of
        found.extend(
            sorted([area for name in _terrains(state, context, selector) for area in areas_of.get(name, ())])
        )
    else:
        found.extend([area for area in range(len(state.board.areas)) if area not in state.hidden])
    return found


def _terrains(state: MapState, context: Context, selector: Selector) -> set[str]:
    names = set(selector.terrain)
    if selector.terrain_of is not None:
        terrain = state.ground.terrain
        names.update(
            [terrain[area] for area in areas(state, context, selector.terrain_of) if area in terrain]
        )
    return names


def _origins(state: MapState, context: Context, selector: Selector) -> list[int]:
    if selector.of is not None:
        return areas(state, context, selector.of)
    origin = context.here if context.subject is None else area_of(context.subject)
    return [] if origin is None else [origin]


def _circle(state: MapState, origins: list[int], reach: int) -> dict[int, int]:
    if len(origins) == 1:
        return state.ground.within(origins[0], reach)
    return {area: 0 for origin in origins for area in state.ground.within(origin, reach)}


def narrowed(state: MapState, context: Context, selector: Selector, found: list[Thing]) -> list[Thing]:
    if selector.within is not None:
        near = _circle(state, _origins(state, context, selector), selector.within)
        found = [thing for thing in found if area_of(thing) in near]
    if selector.beyond is not None:
        near = _circle(state, _origins(state, context, selector), selector.beyond)
        found = [thing for thing in found if area_of(thing) not in near]
    if selector.kind or selector.hero:
        found = [thing for thing in found if _is_named(thing, selector)]
    if selector.side:
        found = [thing for thing in found if _is_of_side(state, context, thing, selector.side)]
    if selector.area:
        ids = state.board.areas
        found = [thing for thing in found if ids[area_of(thing)] in selector.area]
    if selector.areas is not None and selector.areas != "all":
        named = areas(state, context, selector.areas)
        found = [thing for thing in found if area_of(thing) in named]
    if selector.terrain or selector.terrain_of is not None:
        names, terrain = _terrains(state, context, selector), state.ground.terrain
        found = [thing for thing in found if terrain.get(area_of(thing)) in names]
    if selector.only is not None:
        found = [thing for thing in found if holds(state, context.about(thing), selector.only)]
    if selector.pick is not None:
        return _picked(state, context, selector, found)
    return found if selector.most is None else found[: selector.most]


def _is_named(thing: Thing, selector: Selector) -> bool:
    if isinstance(thing, int):
        return False
    return thing.is_among(selector.hero if isinstance(thing, HeroFigure) else selector.kind)


def _is_of_side(state: MapState, context: Context, thing: Thing, sides: tuple[str, ...]) -> bool:
    if isinstance(thing, int):
        return False
    relative = [side for side in ("allies", "enemies") if side in sides]
    return thing.side in sides or any(_is_in_group(state, context, thing, group) for group in relative)


def _picked(state: MapState, context: Context, selector: Selector, found: list[Thing]) -> list[Thing]:
    most = selector.most or 1
    if selector.pick == "random":
        if not context.depth:
            return found
        picked = [found.pop(state.roll(len(found))) for _ in range(min(most, len(found)))]
        return [] if state.halted else picked
    rows = [state.routes.distances(origin) for origin in _origins(state, context, selector)]

    def distance(thing: Thing) -> int:
        return min([row[area_of(thing)] for row in rows], default=FAR)

    pick = selector.pick or "nearest"
    return sorted(found, key=lambda thing: (rank(pick, thing, distance(thing)), distance(thing)))[:most]


def rank(pick: str, thing: Thing, distance: int) -> int:
    """The order of a `pick`. The lowest comes first, and of equals the nearest."""
    if pick == "nearest":
        return 0
    if pick == "farthest":
        return -distance
    health = 0 if isinstance(thing, int) else thing.health
    return health if pick == "weakest" else -health


# A group in the singular and in the plural.
_GROUP_NOUNS: Final = {
    "heroes": ("hero", "heroes"),
    "creatures": ("creature", "creatures"),
    "allies": ("ally", "allies"),
    "enemies": ("enemy", "enemies"),
    "everyone": ("figure", "figures"),
}


def target_text(
    voice: Voice,
    target: Target,
    article: str = "every",
    *,
    wants_areas: bool = False,
    is_counted: bool = False,
) -> str:
    """`article` is such as `every`, `a` or `the weakest`, or empty for the plural."""
    if isinstance(target, str):
        if target in _GROUP_NOUNS:
            return _with_article(article, *_GROUP_NOUNS[target])
        return _role_text(voice, target, wants_areas)
    if target.within == 0 and target.of is not None and target.given_keys == ("areas", "within", "of"):
        return _area_text(target_text(voice, target.of, article))
    head, is_area = _head(voice, target, wants_areas)
    qualifiers = _qualifiers(voice, target, is_area)
    if target.given is not None:
        name = target.given.replace("-", " ")
        rank = target.pick or (article.removeprefix("the ") if article.startswith("the ") else "nearest")
        head = (
            (name, name + "s") if is_counted else f"its {name}" if rank == "nearest" else f"its {rank} {name}"
        )
    if isinstance(head, str):
        return " ".join([head, *qualifiers])
    if target.pick is None:
        phrase = (
            _with_article(article, *head) if target.most is None else f"up to {counted(target.most, *head)}"
        )
    elif target.pick == "random":
        phrase = f"{target.most} random {head[1]}" if (target.most or 1) > 1 else f"a random {head[0]}"
    else:
        phrase = (
            f"the {target.most} {target.pick} {head[1]}"
            if (target.most or 1) > 1
            else f"the {target.pick} {head[0]}"
        )
    return " ".join([phrase, *qualifiers])


def _role_text(voice: Voice, role: str, wants_areas: bool) -> str:
    if role in _AREA_ROLES:
        return {"here": "this area", "origin": "the area just left", "home": "its home"}[role]
    name = {"self": voice.subject, "target": voice.target, "cause": "whoever caused it", "hero": "the hero"}[
        role
    ]
    return _area_text(name) if wants_areas else name


def _area_text(name: str) -> str:
    if name.endswith("area"):
        return name
    return "its area" if name == "it" else f"the area of {name}"


def _with_article(article: str, singular: str, plural: str) -> str:
    if article == "a":
        return f"{'an' if singular[0].lower() in 'aeiou' else 'a'} {singular}"
    return f"{article} {singular}" if article else plural


def _head(voice: Voice, selector: Selector, wants_areas: bool) -> tuple[str | tuple[str, str], bool]:
    """A proper name, or a noun in the singular and the plural; and whether it is that of areas."""
    if selector.given is not None:
        return selector.given, False
    if names_areas(selector, wants_areas):
        if selector.areas is not None and selector.areas != "all":
            return _role_text(voice, selector.areas, True), True
        if selector.area and selector.pick is None:
            return voice.names("areas", selector.area), True
        kind = voice.names("terrains", selector.terrain, "or")
        return (f"{kind} area".strip(), f"{kind} areas".strip()), True
    if selector.figures is not None and selector.figures not in _GROUP_NOUNS:
        return _role_text(voice, selector.figures, False), False
    kinds = [voice.name("creatures", kind) for kind in selector.kind]
    named = [voice.name("heroes", hero) for hero in selector.hero]
    creatures = voice.definitions.creatures
    if (kinds or named) and all(kind not in creatures or creatures[kind].named for kind in selector.kind):
        return listed([*named, *kinds]), False
    if kinds:
        either = listed([*named, *kinds], "or")
        return (either, f"{either} figures"), False
    group = next(
        (side for side in selector.side if side in ("allies", "enemies")), selector.figures or "everyone"
    )
    return ("downed hero", "downed heroes") if selector.downed else _GROUP_NOUNS[group], False


def _qualifiers(voice: Voice, selector: Selector, is_area: bool) -> list[str]:
    words = []
    if sides := tuple(side for side in selector.side if side not in ("allies", "enemies")):
        words.append(f"on the side of the {voice.names('sides', sides, 'or')}")
    if selector.area and (not is_area or selector.pick is not None):
        words.append(f"{'among' if is_area else 'in'} {voice.names('areas', selector.area, 'or')}")
    if selector.areas is not None and selector.areas != "all" and not is_area:
        words.append(f"in {_role_text(voice, selector.areas, True)}")
    if selector.terrain and not is_area:
        words.append(f"in {voice.names('terrains', selector.terrain, 'or')}")
    if selector.terrain_of is not None:
        words.append(f"on the terrain of {target_text(voice, selector.terrain_of, 'a')}")
    origin = "" if selector.of is None else target_text(voice, selector.of, "a")
    if selector.within is not None and selector.beyond is not None and selector.within > selector.beyond:
        span = f"{selector.beyond + 1} to " if selector.within > selector.beyond + 1 else ""
        words.append(f"{span}{counted(selector.within, 'link')} {f'from {origin}' if origin else 'away'}")
    elif selector.within == 0:
        words.append(f"in the same area as {origin}" if origin else "in the same area")
    elif selector.within is not None:
        words.append(f"within {counted(selector.within, 'link')}" + (f" of {origin}" if origin else ""))
    if selector.beyond is not None and (selector.within or 0) <= selector.beyond:
        gap = f"more than {counted(selector.beyond, 'link')}" if selector.beyond else "a link or more"
        words.append(f"{gap} from {origin}" if origin else f"{gap} away")
    if selector.only is not None:
        clause = condition_text(voice._replace(subject="it"), selector.only)
        words.append(f"that {clause[3:]}" if clause.startswith("it ") else f"(if {clause})")
    return words
