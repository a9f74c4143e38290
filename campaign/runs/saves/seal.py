"""The checksum that ends a save, and the parts that it is made from.

It covers the data, not the bytes, so a save survives a change of line ends. It is built part by part, so a
part that has not changed costs nothing. This recipe holds for every format version: the seal is checked
before any migration.

Beside it stand the length and a sum of the bytes, which only spare a list of saves the parsing of each.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import tomli_w

from campaign.core.data import Data

# The history has fingerprints of its own, and damage to it must not keep a save from opening.
_UNSEALED = frozenset({"history", "seal"})
SEAL_TABLE = re.compile(
    rb'\n\[seal\]\n(length = (?P<length>\d+)\nbytes = "(?P<sum>\w+)"\n)?checksum = "(?P<checksum>\w+)"\n\Z'
)
MOST_SEAL_BYTES = 128


@dataclass(frozen=True, slots=True)
class Part:
    """One top-level value of a save, or one table of a top-level array, as TOML."""

    key: str
    toml: bytes
    digest: bytes


def part(key: str, value: Any) -> Part:
    return Part(key, tomli_w.dumps({key: value}).encode(), digest_of(key, value))


def array_part(key: str, table: Data) -> Part:
    """One `[[key]]` table. tomli-w would fold a short one into an inline array, which cannot be added to."""
    body = tomli_w.dumps({key: table}).removeprefix(f"[{key}]\n")
    return Part(key, f"[[{key}]]\n{body}".encode(), digest_of(key, table))


def sealed(parts: list[Part]) -> bytes:
    """The file. Its seal comes last, so a file that is cut short has none."""
    checksum = _checksum((each.key, each.digest) for each in parts)
    body = b"\n".join(each.toml for each in parts)
    seal = part(
        "seal", {"length": len(body), "bytes": _sum_of_bytes(body, checksum.encode()), "checksum": checksum}
    )
    return b"\n".join((body, seal.toml))


def bytes_agree(body: bytes, seal: re.Match[bytes]) -> bool:
    """Whether all that comes before this match of SEAL_TABLE is just as it was written."""
    return seal["sum"].decode() == _sum_of_bytes(body, seal["checksum"])


def _sum_of_bytes(body: bytes, checksum: bytes) -> str:
    return f"{zlib.crc32(checksum, zlib.crc32(body)):08x}"


def checksum_of(document: Data) -> str:
    """What the seal of a parsed save should say."""
    return _checksum(
        (key, digest_of(key, item))
        for key, value in document.items()
        for item in (value if isinstance(value, list) else [value])
    )


def digest_of(key: str, value: Any) -> bytes:
    if key in _UNSEALED:
        return b""
    return blake2b(json.dumps([key, value], sort_keys=True, default=str).encode(), digest_size=16).digest()


def _checksum(digests: Iterable[tuple[str, bytes]]) -> str:
    in_order = sorted(digests, key=lambda keyed: keyed[0])
    return blake2b(b"".join(digest for _, digest in in_order), digest_size=16).hexdigest()
