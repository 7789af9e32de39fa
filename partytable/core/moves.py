"""The moves that every game has."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field, StrictInt, ValidationError
from pydantic_core import ErrorDetails

from partytable.core.looks import Look
from partytable.core.model import Frozen
from partytable.core.refusal import Malformed

MAX_NAME_LENGTH = 100
MAX_NUMBER = 9999
MAX_SEATS = 10


_BREAKS = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")
_JOINERS = "\u200c\u200d"  # they shape emoji and Persian
_UNSEEN = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0]"
    f"|(?<![^\\s\\x21-\\u024f])[{_JOINERS}]+"
)


def tidy_name(name: str) -> str:
    """On one line, less what is invisible or turns the text round, and otherwise as typed.

    Empty if it has nothing to see.
    """
    name = _BREAKS.sub(" ", _UNSEEN.sub("", name)).strip()
    # "Cn" is unassigned, as is an emoji that is newer than this Python.
    kinds = map(unicodedata.category, name)
    return name if any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds) else ""


def stored_name(name: str) -> str:
    """A match must open even if one of its seats was given a name that nobody can see."""
    if not _BREAKS.sub("", name).strip():
        raise ValueError("empty")
    return tidy_name(name) or "?"


Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(stored_name)]
PersonId = Annotated[str, Field(max_length=64)]
SeatNumber = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
ChairNumber = Annotated[StrictInt, Field(ge=1, le=MAX_SEATS)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[StrictInt, Field(ge=1, le=MAX_NUMBER)]

M = TypeVar("M", bound=Frozen)


def validated(model: type[M], data: Mapping[str, Any]) -> M:
    """Raises `Malformed`, naming the first faulty field. A null is mostly the same as a field left out."""
    given = {name: value for name, value in data.items() if value is not None or name in model.NULLABLE}
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise _in_our_words(error.errors()[0]) from None


def _in_our_words(fault: ErrorDetails) -> Malformed:
    # A place in a list means nothing to the reader, who is shown the value.
    field = shortened(".".join(part for part in fault["loc"] if isinstance(part, str) and part != "[key]"))
    limits, value = fault.get("ctx", {}), quoted(fault["input"])
    is_name = field in ("name", "seats")
    match fault["type"]:
        case "missing":
            return Malformed("missing_field", field=field)
        case "string_too_long":
            code, value = "name_too_long" if is_name else "text_too_long", quoted(fault["input"][:20] + "…")
            return Malformed(code, value=value, limit=limits["max_length"])
        case "value_error" if is_name:
            return Malformed("no_name")
        case "less_than_equal":
            return Malformed("past_limit", field=field, limit=limits["le"], value=value)
        case "int_type" | "int_parsing":
            return Malformed("not_a_number", field=field, value=value)
        case _:
            return Malformed("bad_value", field=field, value=value)


def shortened(text: str) -> str:
    """A record's text for a message: brief, and with nothing in it that a terminal would act on."""
    return tidy_name(text if len(text) <= 40 else text[:39] + "…")


def quoted(value: object) -> str:
    """A faulty value as a record spells it."""
    if value and isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    return shortened(json.dumps(value, ensure_ascii=False, default=str))


class Move(Frozen):
    move: str

    def line(self) -> dict[str, Any]:
        return {"move": self.move, **self.model_dump(mode="json", exclude_defaults=True)}


class Play(Move):
    """A game's own move: made or judged by the seat whose turn it is, and passing the turn on."""

    PHASE: ClassVar[str] = "playing"
    ENDS_MATCH: ClassVar[bool] = False


class Upkeep(Move):
    """A game's own move that only changes its holdings, such as a deal. It is no round."""


class Adjust(Move):
    move: Literal["adjust"] = "adjust"
    seat: SeatNumber
    by: Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Join(Move):
    move: Literal["join"] = "join"
    name: Name
    after: SeatNumber
    number: ChairNumber | None = None  # the lowest that is free
    look: Look | None = None
    people: tuple[PersonId, ...] = ()


class SitOut(Move):
    move: Literal["sit_out"] = "sit_out"
    seat: SeatNumber


class SitIn(Move):
    move: Literal["sit_in"] = "sit_in"
    seat: SeatNumber
    name: Name | None = None  # of those who come back, if that is not the whole team
    people: tuple[PersonId, ...] = ()


class Rename(Move):
    move: Literal["rename"] = "rename"
    seat: SeatNumber
    name: Name
    people: tuple[PersonId, ...] = ()


class Reseat(Move):
    move: Literal["reseat"] = "reseat"
    seat: SeatNumber
    after: SeatNumber


class GiveTurn(Move):
    move: Literal["give_turn"] = "give_turn"
    seat: SeatNumber


class SetOptions(Move):
    move: Literal["set_options"] = "set_options"
    options: dict[str, Any]


class End(Move):
    move: Literal["end"] = "end"
    by: SeatNumber | None = None  # if it was no host, so that this seat may take it back


class Ending(Move):
    """Bedtime. Each game's rules say which of these it has."""


class LastRound(Ending):
    move: Literal["last_round"] = "last_round"


class Undo(Move):
    move: Literal["undo"] = "undo"


class Redo(Move):
    move: Literal["redo"] = "redo"


class Change(Frozen):
    """Replaces the record's move with this `number`, counting moves from 1, or removes it."""

    number: StrictInt
    to: dict[str, Any] | None = None


class Amend(Move):
    move: Literal["amend"] = "amend"
    changes: Annotated[tuple[Change, ...], Field(min_length=1)]


COMMON_MOVES = (Adjust, Join, SitOut, SitIn, Rename, Reseat, GiveTurn, SetOptions, End, Undo, Redo, Amend)
