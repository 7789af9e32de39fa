"""Runs the guests' flow: tells it how things stand, and does what it says."""

from collections.abc import Callable, Mapping
from functools import partial

from partytable.cards.sent import SentCards
from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.house.household import Household
from partytable.i18n import speaking, translate
from partytable.phones import chores, guests, pages, wire
from partytable.phones.book import MAX_PHONES, Phone, PhoneBook
from partytable.phones.guests import Turn
from partytable.phones.laptop.darkroom import printing
from partytable.phones.laptop.played_screen import PlayedScreen
from partytable.phones.messages import Rejected, Tap
from partytable.phones.party import Party, Tab
from partytable.play.commands import Interrupted, Request
from partytable.play.effects import Refused
from partytable.play.tonight import Tonight
from partytable.store.saver import Write
from partytable.wording.moves import sentences

MOST_STEPS = 3 * MAX_PHONES  # to settle


class Guests:
    def __init__(self, household: Household, played: PlayedScreen) -> None:
        self.awake, self.tonight = frozenset[str](), Tonight()
        self._household, self._documents, self._played = household, household.documents, played
        self._tabs: Mapping[str, Tab] = {}

    @property
    def book(self) -> PhoneBook:
        return self._documents.load(PhoneBook)

    def party(self) -> Party:
        return Party(
            self.book,
            self._documents.load(Players),
            self._played.screen(),
            self._household.services.time(),
            self._played.matches(),
            self._tabs,
            self.awake,
            self._played.shows_code,
            is_unsaved=bool(self._household.saver.error),
            tonight=self.tonight,
        )

    def pads(self) -> dict[str, bytes]:
        party, pads = self.party(), {}
        for phone in party.book.phones:
            with speaking(phone.language):
                pads[phone.token] = wire.encoded(party, pages.shown(party, phone), phone.language)
        return pads

    def picture(self, phone: Phone, wanted: str) -> Callable[[], bytes]:
        """Only the one that is on its pad just now. Raises `Rejected`."""
        party = self.party()
        with speaking(phone.language):
            picture = pages.shown(party, phone).picture
            if not picture or wire.picture_id(party, picture) != wanted:
                raise Rejected(404, "not_found")
            return printing(picture.painted())

    def tap(self, phone: Phone, tap: Tap) -> str:
        """Gives the reason if it is refused. All that came before it must have been settled."""
        party = self.party()
        said = self._perform(guests.tapped(party, party.book.by_token(phone.token) or phone, tap))
        if not said:
            self._perform(Turn(guests.counted(self.party(), phone, tap)))
        self.settle(by_a_phone=True)
        return said

    def do(self, chore: chores.PhoneChore) -> str:
        """For the laptop."""
        said = self._perform(guests.managed(self.party(), chore))
        self.settle()
        return said

    def settle(self, *, by_a_phone: bool = False) -> None:
        for _ in range(MOST_STEPS):
            party, runner = self.party(), self._played.runner
            turn = guests.settled(party, by_a_phone=by_a_phone)
            self._perform(turn)
            if turn.effects or turn.party.book != party.book:
                continue
            if party.seats_with_phones == runner.phones:
                return
            runner.phones = party.seats_with_phones
            self._played.refresh()

    def _perform(self, turn: Turn) -> str:
        party, said = turn.party, turn.said
        is_regrouped = party.players != self._documents.load(Players)
        self._tabs = {phone.token: party.tab(phone) for phone in party.book.phones}
        self._documents.save(party.players)
        self._documents.save(party.book)
        if is_regrouped:
            self._played.refresh()
        for effect in turn.effects:
            match effect:
                case Request():
                    said = self._play(effect) or said
                case chores.Visit(to):
                    self._played.go(to)
                case chores.ShowCode(is_shown):
                    self._played.show_code(is_shown)
                case chores.ThrowAway(number):
                    self._throw_away(number)
        return said

    def _play(self, request: Request) -> str:
        if request.who.is_host:
            self._played.show_code(False)
        runner = self._played.runner
        refusals = [effect for effect in runner.submit(request) if isinstance(effect, Refused)]
        with speaking(request.who.language):
            if self._played.shows_code and runner.session.state.sand_runs:
                runner.send(Interrupted())
                return translate("Phones", "The hourglass waits until the QR code is closed.")
            return sentences(*runner.session.worded(refusals[0])) if refusals else ""

    def _throw_away(self, number: int | None) -> None:
        sent, quotes = self._documents.load(SentCards), self._documents.load(Quotes)
        if number is None:
            self._documents.save(sent.without(*sent.cards))
        elif phone := self.book.by_number(number):
            tag = self.book.tag(phone)
            self._documents.save(sent.without(*sent.sent_by(tag)))
            self._documents.save(quotes.deleting(*quotes.sent_by(tag)).erasing(*phone.photos))
            for name in phone.photos:
                self._household.saver.attempt(
                    Write(name, partial(self._household.services.album.delete, name))
                )
            self._documents.save(self.book.with_phone(phone.but(photos=())))
            self._played.refresh()
