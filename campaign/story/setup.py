"""What the player settles before an adventure starts, and what there is to choose from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from campaign.board.spec.limits import MOST_HEROES
from campaign.board.spec.pieces import Hero
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.core.fields import FLAG, TEXT, Field, list_of, number, record, text_in
from campaign.core.problems import no_such
from campaign.core.tactics import LEVELS, Level
from campaign.story.bundle import Bundle
from campaign.story.chapters.presets import Preset, preset_problem
from campaign.story.mode import RunSetup
from campaign.story.spec.difficulty import STANDARD_DIFFICULTIES, Difficulty

PlayedBy: TypeAlias = Literal["person", "friend", "computer"]
PLAYERS: Final[tuple[PlayedBy, ...]] = ("person", "friend", "computer")

_USUAL_PARTY_SIZE: Final = 2


@dataclass(frozen=True, slots=True)
class Member:
    hero: str
    played_by: PlayedBy = "person"


@dataclass(frozen=True, slots=True)
class AdventureSetup(RunSetup):
    """An empty `party`, `difficulty` or `chapter` leaves it to the content.

    With `single_chapter` the run ends after its first chapter, as a lesson or a measurement does.
    """

    mode = "adventure"

    party: tuple[Member, ...] = ()
    difficulty: str = ""
    one_life: bool = False
    lessons: bool = True
    chapter: str = ""
    encounter: str = ""
    single_chapter: bool = False
    safest_ties: bool = False
    companion_level: Level = "normal"
    presets: tuple[Preset, ...] = ()

    def problem(self, bundle: Bundle) -> str | None:
        if not bundle.scenarios:
            return "there is no scenario to play"
        return next(_party_problems(bundle, self), None) or next(_start_problems(bundle, self), None)


MEMBER: Final = record(Member, (Field("hero", TEXT), Field("played_by", text_in(PLAYERS))))
_PRESET: Final = record(Preset, (Field("name", TEXT), Field("value", number())))
AdventureSetup.codec = record(
    AdventureSetup,
    (
        Field("party", list_of(MEMBER, most=MOST_HEROES, into=tuple)),
        *(Field(name, TEXT) for name in ("difficulty", "chapter", "encounter")),
        *(Field(name, FLAG) for name in ("one_life", "lessons", "single_chapter", "safest_ties")),
        Field("companion_level", text_in(LEVELS)),
        Field("set", list_of(_PRESET, into=tuple), "presets", absent=()),
    ),
)


def chapters_of(bundle: Bundle) -> dict[str, Scenario]:
    """Each chapter's scenario, by the chapter's id. A lone scenario is one chapter whose id is empty."""
    if bundle.campaign is None:
        return {"": next(iter(bundle.scenarios.values()))}
    return {name: bundle.scenarios[chapter.scenario] for name, chapter in bundle.campaign.chapters.items()}


def heroes_of(bundle: Bundle) -> Mapping[str, Hero]:
    return (bundle.campaign or chapters_of(bundle)[""]).heroes


def default_party(bundle: Bundle) -> tuple[str, ...]:
    if bundle.campaign is None:
        return tuple(heroes_of(bundle))
    return bundle.campaign.party or tuple(bundle.campaign.heroes)[:_USUAL_PARTY_SIZE]


def party_of(
    bundle: Bundle, own: Sequence[str], friends: Sequence[str] = (), companions: Sequence[str] = ()
) -> tuple[Member, ...]:
    """Without `own`, the person plays whoever of the default party is not named for another player."""
    others = {hero: Member(hero, "friend") for hero in friends}
    others |= {hero: Member(hero, "computer") for hero in companions}
    if not (own or others):
        return ()
    return (*(Member(hero) for hero in own or default_party(bundle) if hero not in others), *others.values())


def difficulties_of(bundle: Bundle) -> Mapping[str, Difficulty]:
    return (bundle.campaign and bundle.campaign.difficulties) or STANDARD_DIFFICULTIES


def default_difficulty(bundle: Bundle) -> str:
    if bundle.campaign and bundle.campaign.difficulty is not None:
        return bundle.campaign.difficulty
    offered = difficulties_of(bundle)
    return "normal" if "normal" in offered else next(iter(offered))


def lessons_of(bundle: Bundle) -> dict[str, str]:
    """What each teaching chapter teaches, by the chapter's id."""
    chapters = bundle.campaign.chapters if bundle.campaign else {}
    return {name: chapter.teaches for name, chapter in chapters.items() if chapter.teaches}


def opening_chapter(bundle: Bundle, setup: AdventureSetup) -> str:
    """The chapter that is asked for; else the first that has the encounter asked for; else the first."""
    if setup.chapter or bundle.campaign is None:
        return setup.chapter
    having_it = (
        name
        for name, scenario in chapters_of(bundle).items()
        if setup.encounter in encounters_by_id(scenario)
    )
    return (
        next(having_it, bundle.campaign.first_chapter) if setup.encounter else bundle.campaign.first_chapter
    )


def _party_problems(bundle: Bundle, setup: AdventureSetup) -> Iterator[str]:
    heroes = heroes_of(bundle)
    party = [member.hero for member in setup.party] or list(default_party(bundle))
    if not party:
        yield "the scenario has no heroes of its own; play the campaign that it is a chapter of"
    if len(party) > MOST_HEROES:
        yield f"a party has at most {MOST_HEROES} heroes, and this one has {len(party)}"
    for hero in party:
        if hero not in heroes:
            yield no_such("hero", hero, heroes)
        elif party.count(hero) > 1:
            yield f"hero `{hero}` is in the party twice"


def _start_problems(bundle: Bundle, setup: AdventureSetup) -> Iterator[str]:
    chapters = chapters_of(bundle)
    if setup.difficulty and setup.difficulty not in difficulties_of(bundle):
        yield no_such("difficulty", setup.difficulty, difficulties_of(bundle))
    elif setup.chapter and bundle.campaign is None:
        yield "a lone scenario has no chapters"
    elif setup.chapter and setup.chapter not in chapters:
        yield no_such("chapter", setup.chapter, chapters, mend=f"the chapters are {', '.join(chapters)}")
    elif setup.encounter:
        scenarios = [chapters[setup.chapter]] if setup.chapter else chapters.values()
        encounters = [name for scenario in scenarios for name in encounters_by_id(scenario)]
        if setup.encounter not in encounters:
            yield no_such("encounter", setup.encounter, encounters)
    if opening := chapters.get(opening_chapter(bundle, setup)) if setup.presets else None:
        yield from filter(None, [preset_problem(setup.presets, opening, chapters.values(), bundle.campaign)])
