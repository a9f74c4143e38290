"""Plain data, as TOML and JSON can hold it, and places inside it."""

from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]
"""String keys; strings, numbers, booleans, lists and more such tables. `None` only in views and events."""

KeyPath: TypeAlias = tuple[str | int, ...]
"""The way from the top of a document to one value: table keys, and list positions counted from 0."""
