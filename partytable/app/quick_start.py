"""Turns off work that our libraries do on import and that the app has no use for.

Neither library has a switch for it, so this reaches for two private names. If a release changes
them, the start is only slower.
"""

import gc
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_PLUGIN_LOADER = "pydantic.plugin._loader"


def spare_needless_work() -> None:
    """Call it before the app's modules are imported."""
    gc.disable()  # imports leave next to no garbage, and `kit.collector` takes over from here
    _stop_reading_sources()
    sys.modules.setdefault(_PLUGIN_LOADER, _NoPlugins(_PLUGIN_LOADER))


def _stop_reading_sources() -> None:
    """PySide reads and keeps the source of every later import, in case it uses `__feature__`."""
    import_module("PySide6.QtCore")
    if features := sys.modules.get("shibokensupport.feature"):
        vars(features)["_mod_uses_pyside"] = lambda module: False


class _NoPlugins(ModuleType):
    """Pydantic's loader imports the `email` package even when told that there are no plugins."""

    @staticmethod
    def get_plugins() -> tuple[()]:
        return ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules[_PLUGIN_LOADER] is self:
            del sys.modules[_PLUGIN_LOADER]
        return getattr(import_module(_PLUGIN_LOADER), name)
