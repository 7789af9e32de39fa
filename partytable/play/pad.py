"""A seat's pad: one question, and the few things that its owner can do now. A phone is told no more."""

from collections.abc import Callable, Iterable, Sequence

from partytable.core.model import Value
from partytable.i18n import listed, translate
from partytable.play.offers import Offer


class Slip(Value):
    """A card's text, or a secret."""

    heading: str
    text: str
    hint: str = ""


class Word(Value):
    text: str
    colour: str = ""  # of its mark, once it has one


class Writing(Value):
    """Words are being taken, by the pad's offer that has a field."""

    alphabet: str  # for a joker
    tiles: str = ""  # none if they are physical
    is_grid: bool = False


class Pad(Value):
    title: str
    detail: str = ""
    offers: Sequence[Offer] = ()  # a "choice" is large, and a "hidden" one only takes what is on its way
    slip: Slip | None = None
    words: tuple[Word, ...] = ()
    writing: Writing | None = None
    is_secret: bool = False  # it tells what only this seat may know
    is_covered: bool = False  # the slip shows only while a button is held
    status: str = ""
    score: str = ""
    shows_hourglass: bool = False
    is_asking: bool = False  # the table is waiting for this seat
    stand_in_for: str = ""  # the name of a seat that the table is waiting for, and that has no phone
    is_between_games: bool = False  # so a remote has better things to show

    @property
    def is_private(self) -> bool:
        return self.is_secret or bool(self.words)


def large(offers: Iterable[Offer]) -> list[Offer]:
    """The pad's main choice. What cannot be chosen is left out, as are second keys."""
    return [offer.but(place="choice") for offer in offers if offer.enabled and offer.label]


def small(offers: Iterable[Offer], group: str = "") -> list[Offer]:
    return [offer.but(key="", place="bar", group=group) for offer in large(offers)]


def main(offer: Offer) -> Offer:
    """Small, but lit."""
    return offer.but(key="Enter", place="bar")


def asking(title: str, offers: Sequence[Offer], detail: str = "", slip: Slip | None = None) -> Pad:
    return Pad(title, detail, offers, slip, is_asking=True)


def watching(detail: str = "") -> Pad:
    return Pad(translate("Pad", "Eyes on the TV"), detail)


def waiting_for(name: Callable[[int], str], seats: Sequence[int]) -> str:
    if len(seats) > 3:
        return translate("Pad", "Waiting for %n more.", "", len(seats))
    return translate("Pad", "Waiting for {names}.").format(names=listed(map(name, seats))) * bool(seats)
