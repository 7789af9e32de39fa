"""Finds the kinds of document that the package defines, so that a restore need not list them."""

import importlib
import pkgutil
import sys
from collections.abc import Collection, Iterable, Iterator
from importlib.abc import InspectLoader
from importlib.util import find_spec
from types import CodeType

import partytable
from partytable.core.documents import Document


def _loaded(base: type[Document] = Document) -> Iterator[tuple[str, type[Document]]]:
    for kind in base.__subclasses__():
        if hasattr(kind, "STEM") and kind.__module__.startswith("partytable."):
            yield kind.STEM, kind
        yield from _loaded(kind)


def _defines_a_kind(module: str) -> bool:
    """Looks without importing: some modules are slow to load, and the sound player's starts a device."""
    spec = find_spec(module)
    code = spec.loader.get_code(module) if spec and isinstance(spec.loader, InspectLoader) else None
    if code is None:
        return not module.endswith("__main__")
    return any(isinstance(body, CodeType) and "STEM" in body.co_names for body in code.co_consts)


def modules_to_load(wanted: Collection[str]) -> list[str]:
    """For all the stems to be known, if they can be. Slow when one is missing, and fit for any thread."""
    if dict(_loaded()).keys() >= set(wanted):
        return []
    names = [module.name for module in pkgutil.walk_packages(partytable.__path__, "partytable.")]
    return [name for name in names if name not in sys.modules and _defines_a_kind(name)]


def document_kinds(modules: Iterable[str]) -> dict[str, type[Document]]:
    """By stem, once these modules are loaded too."""
    for name in modules:
        importlib.import_module(name)
    return dict(_loaded())
