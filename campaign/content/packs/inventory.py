"""All the content that the game can find, of every kind, and whatever lies among it that it cannot read."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field

from campaign.content.credits import Credits
from campaign.content.decks.installed import set_files
from campaign.content.folders import SHIPPED_DECKS, SHIPPED_EXPEDITION_FILE, user_decks
from campaign.content.loading.documents import open_document
from campaign.content.loading.references import shipped_card_file
from campaign.content.packs.survey import Surveyed, survey
from campaign.content.problems import visible
from campaign.content.sources import SHIPPED, YOURS, named_files, packs, strays, toml_files
from campaign.core.data import Data
from campaign.core.registry import DUELS


@dataclass(frozen=True, slots=True)
class Holding:
    """`name` is what a command takes. `kind` is None for what cannot be read. Every text is safe to print."""

    name: str
    kind: str | None
    source: str
    file: str
    title: str = ""
    pack: str | None = None
    credits: Credits = field(default_factory=Credits)
    problem: str | None = None

    def to_data(self) -> Data:
        data = asdict(self)
        stated = data.pop("credits")
        return data | {name: value or None for name, value in stated.items()}


def inventory() -> list[Holding]:
    """Without chapters and the cookbook."""
    files = {file.path: (file.source, file.name) for file in named_files() if not file.is_recipe}
    files |= {shipped_card_file(duel): (SHIPPED, duel) for duel in DUELS}
    files[SHIPPED_EXPEDITION_FILE] = (SHIPPED, "expedition")
    for source, folder in ((SHIPPED, SHIPPED_DECKS), (YOURS, user_decks())):
        files |= {path: (source, path.stem) for path in toml_files(folder)}
    shipped = [path for path, (source, _) in files.items() if source == SHIPPED]
    found = [Surveyed(path, open_document(path, str(path)), ()) for path in shipped]
    found += survey(path for path in files if path not in shipped)
    sets = {path: name for name, path in set_files().items()}
    folders = [folder for _, folder in packs()]
    holdings = []
    for each in found:
        (source, name), document = files[each.path], each.document
        kind, data = (document.kind, document.data) if document else (None, {})
        name = {"card set": sets.get(each.path, name), "deck": each.path.stem}.get(kind or "", name)
        title = data.get("name" if kind == "deck" else "title")
        holdings.append(
            Holding(
                visible(name),
                kind,
                source,
                visible(str(each.path)),
                visible(title[:300]) if isinstance(title, str) else "",
                next((folder.name for folder in folders if each.path.is_relative_to(folder)), None),
                document.credits if document else Credits(),
                str(each.problems[0]) if each.problems else None,
            )
        )
    return holdings + [
        Holding(visible(path.name), None, source, visible(str(path)), problem=str(bad.problems[0]))
        for source, path, bad in strays()
    ]
