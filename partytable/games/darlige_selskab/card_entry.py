"""A card from the box: typed with help from those typed before, or only marked with its bonus."""

from difflib import SequenceMatcher
from functools import partial
from typing import TYPE_CHECKING

from partytable.decks.card import MAX_CARD_LENGTH, Bonus, Card, typed_card
from partytable.decks.library import TYPED_KEY, Library
from partytable.decks.search import CardIndex
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession

BONUS_KEYS: dict[Bonus, str] = {"swap": "W", "pickpocket": "P", "bankruptcy": "B"}
CORRECTION_LIKENESS = 0.8


class CardEntry:
    def __init__(self, session: "SelskabSession") -> None:
        self._session = session
        self._library = Library(session.services.documents)
        self._prompt: Prompt | None = None
        self._typed = Held()
        self._newest = ""  # the latest text that joined the typed deck

    @property
    def typing(self) -> Held | None:
        """The card so far, while the host types it."""
        return self._typed if self._prompt and self._session.prompt is self._prompt else None

    def actions(self) -> list[Action]:
        marked = self._session.draft.bonus
        marks = [
            Action(key, bonus_name(bonus), partial(self._mark, bonus), chosen=marked == bonus)
            for bonus, key in BONUS_KEYS.items()
        ]
        return [Action("C", translate("Selskab", "Type the card"), self._type), *marks]

    def _mark(self, bonus: Bonus) -> None:
        session, draft = self._session, self._session.draft
        session.edit(bonus=None if draft.bonus == bonus else bonus, sentence=())
        if draft.card and not draft.card_id:
            self._library.remember_typed(draft.card.but(bonus=session.draft.bonus))

    def _type(self) -> None:
        session, draft = self._session, self._session.draft
        start = Held() if draft.card_id else draft.held
        cards = self._library.deck(TYPED_KEY).cards()
        known, index = {card.text: card for card in cards}, CardIndex(cards)

        def show(text: str) -> None:
            card = typed_card(text)
            card = known.get(card.text, card)
            self._typed = Held(card=card if card.text else None, bonus=card.bonus or start.bonus)
            session.refresh()

        def accept(text: str) -> None:
            show(text)
            if (card := self._typed.card) or not draft.card_id:
                session.become(session.draft.without_card().holding(self._typed))
            if card:
                self._remember(card.but(bonus=self._typed.bonus), start.card, is_new=card.text not in known)
                session.reading.card_arrived()

        self._typed = start
        self._prompt = Prompt(
            lambda: translate("Selskab", "The card, with _ for each blank"),
            accept,
            start.card.text if start.card else "",
            MAX_CARD_LENGTH,
            typed=show,
            suggest=lambda text: list(index.complete(text).texts()),
        )
        session.services.speaker.stop()
        session.request(self._prompt)

    def _remember(self, card: Card, replaced: Card | None, *, is_new: bool) -> None:
        """A slip of the fingers that is put right at once does not stay in the deck."""
        if replaced and replaced.text == self._newest != card.text:
            likeness = SequenceMatcher(None, replaced.text, card.text).ratio()
            if likeness > CORRECTION_LIKENESS:
                self._library.forget_typed(replaced)
        if is_new:
            self._newest = card.text
        self._library.remember_typed(card)
