"""The files of recorded playthroughs. Each step is stored as its changes from the step before."""

import json
import lzma
from pathlib import Path

FOLDER = Path(__file__).with_name("recordings")


def read(name):
    return json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))


def write(name, data):
    text = json.dumps(data, separators=(",", ":"))
    (FOLDER / f"{name}.json.xz").write_bytes(lzma.compress(text.encode()))


def changes(old, new):
    """`[value]` replaces, `[]` removes, and a table holds the changes below each key or list position."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {str(at): changes(old[at], new[at]) for at in range(len(new)) if old[at] != new[at]}
    if isinstance(old, dict) and isinstance(new, dict):
        differing = [name for name in new if name not in old or old[name] != new[name]]
        gone = {name: [] for name in old if name not in new}
        return {name: changes(old.get(name), new[name]) for name in differing} | gone
    return [new]


def changed(old, changes):
    if isinstance(changes, list):
        return changes[0]
    if isinstance(old, list):
        return [
            changed(each, changes[str(at)]) if str(at) in changes else each for at, each in enumerate(old)
        ]
    new = dict(old)
    for name, change in changes.items():
        if change == []:
            del new[name]
        else:
            new[name] = changed(old.get(name), change)
    return new
