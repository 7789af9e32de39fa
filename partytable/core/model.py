"""The bases of all that never changes: `Frozen` for what is stored, `Value` for the rest."""

import os
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any, ClassVar, Self, dataclass_transform

from pydantic import BaseModel, ConfigDict

# Looking for them slows the start, and one that happens to be installed would be shown all our data.
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"


class Frozen(BaseModel):
    # Validators are built on first use, which keeps them out of the app's start.
    model_config = ConfigDict(frozen=True, defer_build=True)

    NULLABLE: ClassVar[tuple[str, ...]] = ()  # the fields in which a record's null is not the default

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. The changes are not validated."""
        return self.model_copy(update=changes)


@cache
def _field_names(kind: type) -> frozenset[str]:
    return frozenset(one.name for one in fields(kind))


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Each subclass is a dataclass. mypy holds it frozen: a truly frozen one is much slower to make."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Making one is slow, and the start makes many: so none with nothing to add, and no made-up docstring.
        if cls.__annotations__ or len(cls.__bases__) > 1 or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__
            dataclass(unsafe_hash=True)(cls)

    def but(self, **changes: Any) -> Self:
        """A tap makes thousands of copies, and `dataclasses.replace` is many times slower."""
        kind: type = type(self)
        names, own = _field_names(kind), vars(self)
        assert changes.keys() <= names
        if len(own) > len(names):  # what a cached property has kept must stay behind
            own = {name: own[name] for name in names}
        copy = object.__new__(type(self))
        vars(copy).update(own, **changes)
        return copy
