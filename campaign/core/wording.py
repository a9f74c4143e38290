"""Small pieces of English that every game needs."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def with_count(name: str, count: int) -> str:
    """The name, and how many there are if that is more than one."""
    return f"{name} ×{count}" if count > 1 else name


def listed(names: Sequence[str], joiner: str = "and") -> str:
    """Names as in "a, b and c"."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(name: str) -> str:
    """A name such as "The coal" or "A hamper", with its article in lower case."""
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ", "An ")) else name


def sentence(text: str) -> str:
    """`text` with a capital and a full stop; the rest keeps its case."""
    return capitalised(text) + ("" if text.endswith((".", "!", "?")) else ".")
