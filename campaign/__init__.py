"""A cooperative solo game for the terminal. `docs/python.md` describes the names that it offers."""

from importlib import import_module

from campaign import compiled as _compiled

__version__ = "1.1.0"
__all__ = [
    "BadFile",
    "Bot",
    "Content",
    "Decision",
    "Ending",
    "Event",
    "Option",
    "Refused",
    "Run",
    "load",
    "start",
]

_compiled.activate()


def __getattr__(name: str) -> object:
    """Every command imports this package, and must not pay for names that it does not use."""
    if name not in __all__:
        raise AttributeError(f"module 'campaign' has no attribute {name!r}")
    return getattr(import_module("campaign.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
