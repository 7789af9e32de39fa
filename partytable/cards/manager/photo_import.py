"""Photos of printed cards, read one after another into the deck of the household's box."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from partytable.cards.card import ANSWER, Card
from partytable.cards.deck import Deck
from partytable.cards.library import TYPED_KEY
from partytable.cards.manager.deck_editor import DeckEditor
from partytable.cards.photos.files import read_file
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.reader import Spread
from partytable.cards.photos.wording import photo_trouble, unsure_text
from partytable.cards.wording import quoted, refusal_text
from partytable.core.languages import Language
from partytable.files.problems import FileRefused
from partytable.i18n import translate
from partytable.widgets.worker import Worker
from partytable.wording.moves import sentences

_MOST_REMARKS = 3


def _read(path: Path, language: Language, known: Iterable[Card]) -> Spread | PhotoRefused | FileRefused:
    try:
        return read_file(path, language, known)
    except (PhotoRefused, FileRefused) as refusal:
        return refusal


class PhotoImport(QObject):
    """Each card is saved as it is read, and can be edited or undone like any other."""

    def __init__(self, editor: DeckEditor, language: Language) -> None:
        super().__init__(editor)
        self._editor, self._language, self._worker = editor, language, Worker(self)
        self._waiting: deque[Path] = deque()
        self._count = 0
        self._remarks: list[str] = []

    def take(self, paths: Iterable[Path]) -> None:
        is_idle = not self._waiting
        self._waiting += paths
        if is_idle and self._waiting:
            self._count, self._remarks = 0, []
            self._go_on()

    def _go_on(self) -> None:
        if not self._waiting:
            read = translate("Photos", "Read %n card(s).", "", self._count) if self._count else ""
            more = len(self._remarks[_MOST_REMARKS:])
            rest = translate("Decks", "… and %n more.", "", more) if more else ""
            self._editor.said.emit(sentences(read, *self._remarks[:_MOST_REMARKS], rest))
            return
        self._editor.said.emit(translate("Photos", "Reading %n photo(s)…", "", len(self._waiting)))
        work = partial(_read, self._waiting[0], self._language, self._editor.shelf.deck(TYPED_KEY).cards())
        self._worker.run(work, lambda read: self._editor.in_turn(partial(self._keep, read)), in_turn=False)

    def _keep(self, read: Spread | PhotoRefused | FileRefused) -> None:
        path = self._waiting.popleft()
        if isinstance(read, Spread):
            deck = Deck().with_card(read.card.card) if read.card else Deck()
            if read.answers:
                deck = deck.with_lines(ANSWER, [each.card.text for each in read.answers])
            news = translate("Photos", "Read “{text}”.").format(text=quoted(read.readings[0].card.text))
            self._editor.commit(partial(self._editor.shelf.write, TYPED_KEY, deck, news), news)
            self._count += len(read.readings)
            self._remarks += (
                unsure_text(quoted(each.card.text)) for each in read.readings if not each.is_sure
            )
        else:
            cause = photo_trouble(read) if isinstance(read, PhotoRefused) else refusal_text(read)
            self._remarks.append(f"{quoted(path.name)}: {cause}")
        self._go_on()
