"""Point cards from the table's decks: dealing, skipping, and taking either back."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from partytable.core.languages import LANGUAGE_NAMES, LANGUAGES, Language
from partytable.core.table import members
from partytable.decks.choice import DeckChoice
from partytable.decks.dealer import Dealer, allow_again, never_again
from partytable.decks.deck import Deck
from partytable.decks.library import Library, our_deck
from partytable.decks.pack import Pack
from partytable.games.darlige_selskab.draft import Held
from partytable.i18n import current_language, translate
from partytable.play.actions import Action
from partytable.widgets.worker import Worker
from partytable.wording.moves import sentences

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession

SHUFFLED_AT_ONCE = 1000  # cards; more than that would miss a frame

Source = tuple[list[Deck], Language]


class Dealing:
    def __init__(self, session: "SelskabSession") -> None:
        self._session = session
        self._documents = session.services.documents
        self._worker = Worker(session)
        self._dealer: Dealer | None = None
        self._source: Source | None = None

    @property
    def language(self) -> Language:
        """Of the cards that do not state their own."""
        return self._documents.load(DeckChoice).language or current_language()

    def actions(self) -> list[Action]:
        session, draft = self._session, self._session.draft
        language = translate("Selskab", "Cards in: {language}").format(language=LANGUAGE_NAMES[self.language])
        actions = [
            Action("D", translate("Selskab", "Decks"), partial(session.wants.emit, "tool decks")),
            Action("V", language, self._next_language),
        ]
        deal = translate("Selskab", "Deal a card")
        if not (draft.card or session.deals):
            deal = translate("Selskab", "Use the app's cards")
        if not draft.card:
            return [Action("Space", deal, self.deal), *actions]
        if not draft.card_id:
            return [Action("X", translate("Selskab", "Put the card away"), self.put_away), *actions]
        excuse = translate("Selskab", "Press the winner's number, or S for another card.")
        return [
            Action("Space", deal, self.deal, enabled=False, excuse=excuse),
            Action("S", translate("Selskab", "Skip"), partial(self._skip, banned=False)),
            Action("N", translate("Selskab", "Never again"), partial(self._skip, banned=True)),
            Action("X", translate("Selskab", "Put the card away"), self.put_away),
            *actions,
        ]

    def deal(self, news: str = "") -> None:
        self._session.services.speaker.stop()
        self._session.guard_key()
        self._with_dealer(partial(self._draw, news))

    def deal_sample(self) -> None:
        ours = our_deck(current_language())
        showy = ours.but(packs=(Pack.of(c for c in ours.cards() if c.answers == 2 and not c.bonus),))
        dealer = Dealer(self._documents, [showy], current_language(), self._session.services.rng)
        if dealt := dealer.deal(self._names()):
            self._session.edit(card=dealt.card, card_id=dealt.card_id, language=dealt.language)

    def put_away(self) -> None:
        self._session.services.speaker.stop()
        self._session.become(self._session.draft.without_card())

    def unskip(self) -> None:
        session = self._session
        skipped = session.draft.skipped[-1]
        if skipped.banned:
            allow_again(self._documents, skipped.held.card_id)
        session.services.speaker.stop()
        session.become(session.draft.unskipped())
        session.say(translate("Selskab", "The card is back."))

    def _skip(self, *, banned: bool) -> None:
        session = self._session
        news = translate("Selskab", "Skipped. ⌫ brings the card back.")
        if banned:
            never_again(self._documents, session.draft.card_id)
            news = translate("Selskab", "That card will never come again. ⌫ brings it back.")
        session.become(session.draft.skipping(banned=banned))
        self.deal(news)

    def _next_language(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)]
        self._documents.save(self._documents.load(DeckChoice).in_language(language))
        news = translate("Selskab", "The cards' language is now {language}.")
        self._session.say(news.format(language=LANGUAGE_NAMES[language]))

    def _names(self) -> list[str]:
        table = self._session.table
        return [name for seat in table.in_play for name in members(table.seat(seat).name)]

    def _chosen(self) -> Source:
        in_play = self._documents.load(DeckChoice).in_play(current_language())
        return Library(self._documents).chosen(in_play), self.language

    def _with_dealer(self, use: Callable[[Dealer], None]) -> None:
        session, source = self._session, self._chosen()
        shuffle = partial(Dealer, self._documents, *source, session.services.rng)
        moves = session.match.move_count

        def shuffled(dealer: Dealer) -> None:
            self._dealer, self._source = dealer, source
            is_still_wanted = session.match.move_count == moves and not (session.draft.card or session.prompt)
            if is_still_wanted:
                session.perform(partial(use, dealer))

        if self._dealer and source == self._source:
            use(self._dealer)
        elif sum(pack.size for deck in source[0] for pack in deck.packs) <= SHUFFLED_AT_ONCE:
            shuffled(shuffle())
        else:
            session.say(translate("Selskab", "Shuffling…"))
            self._worker.run(shuffle, shuffled)

    def _draw(self, news: str, dealer: Dealer) -> None:
        spare = tuple(held for held in self._session.draft.put_back if dealer.may_deal(held.card_id))
        self._session.edit(put_back=spare[1:])
        if spare and (card := spare[0].card):
            self._show(spare[0].but(bonus=card.bonus), news)
            return
        dealt = dealer.deal(self._names())
        if dealt is None:
            none = translate("Selskab", "There is no card to deal.")
            self._session.say(sentences(news, none), translate("Selskab", "Press D to choose decks."))
            return
        if dealt.reshuffled:
            news = sentences(news, translate("Selskab", "Every card has been dealt: they are shuffled anew."))
        card = dealt.card
        self._show(Held(card=card, card_id=dealt.card_id, language=dealt.language, bonus=card.bonus), news)

    def _show(self, held: Held, news: str) -> None:
        session = self._session
        session.timer.reset()
        session.become(session.draft.holding(held).but(thief=None))
        if news:
            session.say(news)
        session.reading.card_arrived()
