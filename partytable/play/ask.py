"""All that one viewer is asked and told. A phone is sent no more."""

from collections.abc import Callable, Sequence

from partytable.core.looks import Look
from partytable.core.model import Value
from partytable.i18n import listed, translate
from partytable.play.offers import Offer
from partytable.scene.picture import Picture


class Slip(Value):
    """A card's text, or a secret."""

    heading: str
    text: str
    hint: str = ""
    is_card: bool = False  # so it has the game's colour


class Filling(Value):
    """A card with blanks. The options are small cards, in a list that scrolls under it."""

    parts: tuple[tuple[str, bool], ...] = ()  # texts, and which are answers; in the others `_` is a blank
    heading: str = ""
    takes_taps: bool = False  # an option fills the next blank, so the page need not wait to show that


class Word(Value):
    text: str
    colour: str = ""  # of its mark, once it has one


class Standing(Value):
    name: str
    score: int | None
    look: Look | None


class Writing(Value):
    """Words are being taken, by the pad's offer that has a field."""

    alphabet: str  # for a joker
    shortest: int  # letters
    tiles: str = ""  # none if they are physical
    is_grid: bool = False


class Ask(Value):
    title: str = ""  # the question, on a phone or above a menu
    detail: str = ""  # how to answer it
    offers: Sequence[Offer] = ()
    menu: str = ""  # the keyed name of the menu for its minor offers, if not "More"
    is_list: bool = False  # no stage shows its options, so the laptop lists them
    # On a phone
    crib: tuple[str, ...] = ()  # rules to keep at hand
    slip: Slip | None = None
    filling: Filling | None = None
    art: str = ""  # where there is nothing to pick from
    standings: tuple[Standing, ...] = ()  # likewise, in place of the scores on the TV
    picture: Picture | None = None  # to save
    words: tuple[Word, ...] = ()
    writing: Writing | None = None
    is_secret: bool = False  # it tells what only this seat may know
    kept_from: int | None = None  # the seat that must least of all know it, and so lends no phone for it
    has_hand: bool = False  # it shows the seat's cards, so a phone can be lent while it `is_asking`
    is_covered: bool = False  # the slip shows only while a button is held
    status: str = ""
    score: str = ""
    shows_hourglass: bool = False
    is_asking: bool = False  # the table is waiting for this seat
    stand_in_for: str = ""  # in the host's: who is waited for, and has no phone
    is_between_games: bool = False  # so a remote has better things to show

    @property
    def is_private(self) -> bool:
        return self.is_secret or self.has_hand or bool(self.words)

    def plus(self, *offers: Offer) -> "Ask":
        return self.but(offers=[*self.offers, *offers])


def asking(title: str, offers: Sequence[Offer], detail: str = "", slip: Slip | None = None) -> Ask:
    return Ask(title, detail, offers, slip=slip, is_asking=True)


def listing(title: str, offers: Sequence[Offer]) -> Ask:
    return Ask(title, offers=offers, is_list=True)


def watching(detail: str = "") -> Ask:
    return Ask(translate("Pad", "Eyes on the TV"), detail)


def waiting_for(name: Callable[[int], str], seats: Sequence[int]) -> str:
    if len(seats) > 3:
        return translate("Pad", "Waiting for %n more.", "", len(seats))
    return translate("Pad", "Waiting for {names}.").format(names=listed(map(name, seats))) * bool(seats)
