"""What a round of words stores: its tiles and words, and the phase that it is in."""

from typing import Annotated, Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from partytable.core.drafts import Json
from partytable.core.hourglass import SavedHourglass
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.play.answers import Answers
from partytable.play.commands import Command

GridText = Annotated[str, Field(pattern="^(.{16}|.{25})$")]
Words = tuple[str, ...]


class Case(Frozen):
    """For the Police: one word, or all that came late from one phone."""

    seat: int | None = None
    words: Annotated[Words, Field(min_length=1)]
    is_late: bool = False


class Ruling(Frozen):
    case: Case
    good: bool | None = None  # `None` passes over it
    before: bool | None = None  # what the household had ruled


class Sheet(Frozen):
    grid: GridText | None = None
    dealt_in: Language | None = None
    deals: int = 0  # how often the tiles have been changed
    on_board: bool = False  # the grid is physical, typed or not
    racks: dict[int, str] = Field(default_factory=dict)  # typed ones
    lists: dict[int, Words] = Field(default_factory=dict)
    late: dict[int, Words] = Field(default_factory=dict)  # those on the lists that came after the sand
    # For each seat whose list came by phone, the unlisted words that it brings before the Police
    appealed: dict[int, Words] = Field(default_factory=dict)
    # A seat's count from paper, which outranks its list. 0 says only that it has no more to hand in.
    handed: Answers[Count] = Field(default_factory=Answers[Count])
    checked: Words = ()  # disputed words, which nobody has missed
    rulings: tuple[Ruling, ...] = ()


class _Phase(Frozen):
    phase: str

    @model_serializer(mode="wrap")
    def _with_its_name(self, dump: SerializerFunctionWrapHandler) -> Json:
        return {"phase": self.phase, **dump(self)}


class Searching(_Phase):
    """Until the sand is out, and the phones' last words are in."""

    phase: Literal["searching"] = "searching"


class Counting(_Phase):
    phase: Literal["counting"] = "counting"


class Hearing(_Phase):
    phase: Literal["hearing"] = "hearing"


class Missed(_Phase):
    phase: Literal["missed"] = "missed"
    seat: int | None = None  # whose rack
    place: Count = 0


class Browsing(_Phase):
    """Among all of a grid's words: those that start on a tile, or else those of a length."""

    phase: Literal["browsing"] = "browsing"
    tile: Count | None = None
    length: Count = 0  # 0 for the longest
    at: Count = 0


Phase = Annotated[Searching | Counting | Hearing | Missed | Browsing, Field(discriminator="phase")]


class TurnTo(Command):
    phase: Phase


class Parked(Frozen):
    """A round that has been put aside. Its hourglass tells whether the search is over."""

    sheet: Sheet
    glass: SavedHourglass | None = None


def counted(counts: dict[int, int]) -> Answers[Count]:
    given = [{"seat": seat, "value": count} for seat, count in counts.items()]
    return Answers[Count].model_validate({"given": given})


def upgraded_parked(old: Json) -> Json:
    return {"sheet": upgraded_round(old)["sheet"], "glass": old.get("glass")}


def upgraded_round(old: Json) -> Json:
    """Before there were phases, a round had the fields of them all. This gives a `WordRound`'s."""
    kept = ("grid", "dealt_in", "deals", "on_board", "racks", "lists", "appealed", "checked")
    sheet: dict[str, Any] = {name: old[name] for name in kept if name in old}
    counts = {seat: n for seat, n in old.get("counts", {}).items() if not old.get("lists", {}).get(seat)}
    handed = dict.fromkeys(old.get("ready", ()), 0) | {int(seat): n for seat, n in counts.items()}
    sheet["handed"] = {"given": [{"seat": seat, "value": n} for seat, n in handed.items()]}
    decided = [*({"word": word} for word in old.get("passed", ())), *old.get("decisions", ())]
    sheet["rulings"] = [
        {"case": {"seat": one.get("seat"), "words": [one["word"]]}, "before": one.get("before")}
        for one in decided
    ]
    new: Json = {"sheet": sheet}
    if old.get("appeals"):
        new["at"] = {"phase": "hearing"}
    elif old.get("missed") is not None:
        new["at"] = {"phase": "missed", "seat": old.get("review"), "place": old["missed"]}
    elif old.get("browsing") is not None:
        new["at"] = {"phase": "browsing", **old["browsing"]}
    if old.get("replaced") is not None:
        new["replaced"] = upgraded_parked(old["replaced"])
    return new
