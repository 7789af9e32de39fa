"""Finds the kinds of document that the package defines, so that a restore need not list them."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator
from contextlib import suppress

import partytable
from partytable.core.cupboard import Document


def _loaded(base: type[Document] = Document) -> Iterator[tuple[str, type[Document]]]:
    for kind in base.__subclasses__():
        if hasattr(kind, "STEM") and kind.__module__.startswith("partytable."):
            yield kind.STEM, kind
        yield from _loaded(kind)


def document_kinds(wanted: Collection[str]) -> dict[str, type[Document]]:
    """By stem. Modules are imported only until all that are wanted have been found."""
    for module in pkgutil.walk_packages(partytable.__path__, "partytable."):
        if dict(_loaded()).keys() >= set(wanted):
            break
        if not module.name.endswith("__main__"):
            with suppress(ImportError):  # such as the sound player's, where the system lacks its libraries
                importlib.import_module(module.name)
    return dict(_loaded())
