"""The camera's buttons, and the reading of its photos. No round waits for either."""

from dataclasses import field
from importlib import import_module
from typing import TYPE_CHECKING

from partytable.cards.card import Card
from partytable.cards.deck import Deck
from partytable.cards.library import TYPED_KEY, Library
from partytable.cards.photos.photo import PhotoRefused
from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.core.quotes import WHOLE, Frame, Quotes
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.album import Album
from partytable.play.commands import Text
from partytable.play.effects import Job
from partytable.play.offers import Offer, Role
from partytable.play.state import Env
from partytable.words.family_filter import is_crude

if TYPE_CHECKING:
    from partytable.cards.photos.reader import Reading


class ShowCard(Text):
    round: int


class ShowAnswer(Text):
    round: int


class Read(Value):
    """What a photo shows."""

    photo: str  # its name once it is upright
    card: "Reading | None" = None
    answers: tuple["Reading", ...] = ()
    is_clean: bool = False  # all of it is sure, and fit for the family
    frame: Frame = WHOLE  # around the print
    trouble: PhotoRefused | None = None

    @property
    def sure_card(self) -> "Reading | None":
        return self.card if self.card and self.card.is_sure else None


class WarmUp(Job[None]):
    album: Album

    def run(self) -> None:
        self.album.reader.warm_up()
        import_module("partytable.cards.photos.taking")  # or the first photo would wait for it


class _ReadPhoto(Job[Read]):
    IS_REPEATED = True

    photo: str
    round: int
    album: Album = field(compare=False)
    language: Language = field(compare=False)
    box: Deck = field(compare=False)

    def run(self) -> Read:
        if not (photo := self.album.photo(self.photo)):
            return Read(self.photo, trouble=PhotoRefused("not_read"))
        try:
            spread = self.album.reader.read(photo, self.language, self.box.cards())
        except PhotoRefused as trouble:
            return Read(self.photo, trouble=trouble)
        is_clean = all(one.is_sure and not is_crude(one.card.text) for one in spread.readings)
        upright = self.album.turned(self.photo, spread.quarters)
        return Read(upright, spread.card, tuple(spread.answers), is_clean, spread.frame)


class ReadCard(_ReadPhoto): ...


class ReadAnswer(_ReadPhoto):
    card: Card | None  # If it comes later, the photo is read again.


def _with(env: Env) -> tuple[Album, Language, Deck]:
    return env.album, cards_language(env), Library(env.documents).deck(TYPED_KEY)


def card_reading(photo: str, round_number: int, env: Env) -> ReadCard:
    return ReadCard(photo, round_number, *_with(env))


def answer_reading(state: State, env: Env) -> ReadAnswer | None:
    """None after an undo, since its move would cost the redo."""
    played = last_round(state)
    if not (played and played.photo) or state.undone:
        return None
    if played.sentence and not photos.is_held_back(played.photo, env):
        return None
    return ReadAnswer(played.photo, state.table.rounds, *_with(env), played.card)


def card_offer(round_number: int, role: Role = "silent", label: str = "") -> Offer:
    return photos.camera(label, ShowCard(round_number), f"card {round_number}", role, crops=True)


def answer_offer(round_number: int, role: Role) -> Offer:
    """Nothing is cropped away, since the point card may lie beside the answer."""
    label = translate("Selskab", "Photograph the answer") * (role != "silent")
    return photos.camera(label, ShowAnswer(round_number), f"answer {round_number}", role)


def is_photographer(seat: int | None, judge: int, env: Env) -> bool:
    """The judge, or anyone if the judge has no phone."""
    return seat is not None and (seat == judge or judge not in env.phones)


def note(photo: str, read: Read, env: Env) -> None:
    """Where its print is. An upright copy is read anew, and may be shown if its original may."""
    book = env.documents.load(Quotes)
    if read.photo == photo and read.frame != book.prints.get(photo, WHOLE) and not read.trouble:
        env.documents.save(book.but(prints={**book.prints, photo: read.frame}))
    elif read.photo != photo and photo in book.passed:
        photos.let_through(read.photo, env)
