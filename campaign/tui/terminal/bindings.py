"""Parts of a screen's `active_bindings`, which checks every action each time that it is read."""

from functools import cache
from typing import Any

from textual import actions
from textual.binding import Binding, BindingsMap
from textual.screen import Screen


def active_binding(screen: Screen[Any], key: str) -> Binding | None:
    """The screen's binding of a key, if its action applies now."""
    if screen.focused:
        active = screen.active_bindings.get(key)
        return active.binding if active else None
    return _first_that_applies(screen, _table(screen.__class__).get(key, []))


def shown_bindings(screen: Screen[Any]) -> list[Binding]:
    """Those that apply now and are meant for the footer."""
    found: list[Binding | None]
    if screen.focused:
        found = [each.binding for each in screen.active_bindings.values() if each.enabled]
    else:
        found = [_first_that_applies(screen, bindings) for bindings in _shown(screen.__class__)]
    return [binding for binding in found if binding and binding.show]


@cache
def _table(kind: type) -> dict[str, list[Binding]]:
    """By key. Textual's own bindings have no id, and no page inherits them."""
    table: dict[str, list[Binding]] = {}
    for base in reversed(kind.__mro__):
        if not vars(base).get("inherits_bindings", True):
            table = {}
        own = [each for each in vars(base).get("BINDINGS", ()) if isinstance(each, Binding) and each.id]
        table |= BindingsMap(own).key_to_bindings
    return table


@cache
def _shown(kind: type) -> list[list[Binding]]:
    return [bindings for bindings in _table(kind).values() if any(each.show for each in bindings)]


def _first_that_applies(screen: Screen[Any], bindings: list[Binding]) -> Binding | None:
    for binding in bindings:
        namespace, name, parameters = actions.parse(binding.action)
        if (screen.app if namespace == "app" else screen).check_action(name, parameters):
            return binding
    return None
