"""Reading aloud what is on the screen, and knowing which blank's beep is sounding."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from partytable.decks.sentence import Sentence
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.sound.messages import NO_BLANK

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession


class Reading(QObject):
    def __init__(self, session: "SelskabSession") -> None:
        super().__init__(session)
        self.blank = NO_BLANK
        self._session = session
        self._speaker = session.services.speaker
        self._speaker.blank_sounding.connect(self._light)

    def actions(self) -> list[Action]:
        draft = self._session.draft
        if not (draft.card or draft.sentence):
            return []
        return [Action("R", translate("Selskab", "Read aloud"), self._toggle)]

    def card_arrived(self) -> None:
        if self._speaker.settings.read_when_dealt:
            self.read()

    def read(self) -> None:
        session, draft = self._session, self._session.draft
        if draft.sentence and (played := session.last_round):
            self._speaker.say(Sentence(draft.sentence).text, played.language or session.dealing.language)
        elif draft.card:
            self._speaker.say(draft.card.text, draft.language or session.dealing.language)

    def _toggle(self) -> None:
        self._session.guard_key()
        if self._speaker.settings.muted:
            self._session.say(translate("Selskab", "The sound is off. F8 turns it on."))
        elif self._speaker.is_speaking:
            self._speaker.stop()
        else:
            self.read()

    def _light(self, blank: int) -> None:
        self.blank = blank
        self._session.refresh()
