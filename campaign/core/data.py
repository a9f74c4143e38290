"""Plain data, as TOML and JSON can hold it, and places inside it."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]
"""String keys; strings, numbers, booleans, lists and more such tables. `None` only in views and events."""

View: TypeAlias = Mapping[str, object]
"""What one seat may see of a game. Each game declares its fields in a TypedDict, to which a screen casts."""

KeyPath: TypeAlias = tuple[str | int, ...]
"""The way from the top of a document to one value: table keys, and list positions counted from 0."""
