"""A rule book's Markdown as sections of paragraphs.

Textual's `Markdown` builds a widget for each block, too slowly to follow an arrow key (docs/performance.md).
"""

import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from campaign.tui.widgets.prose import GAP, Paragraph

_RULE_NUMBER = re.compile(r"([A-Z]\d{1,2})\.? ")


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    level: int
    paragraphs: list[Paragraph] = field(default_factory=list)


def sections_of(markdown: str) -> list[Section]:
    """A section holds those below it too, but for the first, which is the book's opening."""
    sections: list[Section] = []
    open_sections: list[Section] = []
    for node in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown)).children:
        if node.type == "heading":
            sections.append(Section(_words(node), int(node.tag[1])))
            level = sections[-1].level
            open_sections = [*(each for each in open_sections if 1 < each.level < level), sections[-1]]
        for section in open_sections:
            section.paragraphs.extend(_paragraphs(node))
    return sections


def _paragraphs(node: SyntaxTreeNode) -> list[Paragraph]:
    match node.type:
        case "heading":
            return [Paragraph(_words(node), "bold $lit"), GAP]
        case "bullet_list" | "ordered_list":
            return [*_list(node, ""), GAP]
        case "table":
            return [*_table(node), GAP]
        case "fence" | "code_block":
            # Wrapping keeps no-break spaces, and with them the shape of a drawing.
            return [Paragraph(node.content.replace(" ", "\xa0"), "$hero")]
        case _:
            return [_numbered(_words(node), ""), GAP]


def _list(node: SyntaxTreeNode, indent: str) -> list[Paragraph]:
    paragraphs = []
    for number, item in enumerate(node.children, 1):
        lead = indent + (f"{number}. " if node.type == "ordered_list" else "· ")
        for part in item.children:
            if part.type.endswith("_list"):
                paragraphs += _list(part, indent + "    ")
            else:
                paragraphs += _table(part) if part.type == "table" else [_numbered(_words(part), lead)]
            lead = " " * len(lead)
    return paragraphs


def _numbered(text: str, lead: str) -> Paragraph:
    """A rule's number hangs in the margin."""
    if number := _RULE_NUMBER.match(text):
        return Paragraph(text[number.end() :], "", number[1].ljust(4), "bold $hero")
    return Paragraph(text, "", lead)


def _table(node: SyntaxTreeNode) -> list[Paragraph]:
    """Columns would not fit a narrow pane, so each row stands as its first cell with the others below."""
    (_, *heads), *rows = (
        [_words(cell) for cell in row.children] for part in node.children for row in part.children
    )
    paragraphs = []
    for first, *others in rows:
        paragraphs.append(Paragraph(first, "$hero", "· "))
        named = (
            f"{head}: {cell}" if len(heads) > 1 else cell for head, cell in zip(heads, others, strict=True)
        )
        paragraphs += [Paragraph(text, "", "  ") for text in named]
    return paragraphs


def _words(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return node.content if node.type in ("text", "code_inline") else "".join(map(_words, node.children))
