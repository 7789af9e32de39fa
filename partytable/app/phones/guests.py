"""Carries out what the phones tap, and keeps each with its person and on the page that it needs."""

from collections import deque
from dataclasses import dataclass, field

from partytable.app.open_games import OpenGames
from partytable.app.phones.played_screen import PlayedScreen
from partytable.app.setup.commands import AddSeat
from partytable.core.moves import tidy_name
from partytable.core.players import Players
from partytable.core.table import members
from partytable.i18n import speaking, translate
from partytable.phones import chores, pages, wire
from partytable.phones.book import Phone, PhoneBook
from partytable.phones.chores import Page
from partytable.phones.company import Company, Screen
from partytable.phones.messages import Tap
from partytable.phones.seating import Person
from partytable.play.commands import Chore, Request, Tell, Tick, Who
from partytable.play.effects import Refused
from partytable.play.seat_menu import GiveName
from partytable.wording.moves import sentences

TAPS_REMEMBERED = 256


@dataclass
class _Guest:
    """What need not outlast a restart."""

    page: Page = "pad"
    needed: tuple[str, Page | None] | None = None  # the screen, and the page that it last called for
    taps: deque[str] = field(default_factory=lambda: deque(maxlen=TAPS_REMEMBERED))
    awaits_a_setup: bool = False  # it was named while nothing was being set up


class Guests:
    def __init__(self, games: OpenGames, played: PlayedScreen) -> None:
        self.awake = frozenset[str]()
        self._games, self._played, self._documents = games, played, games.household.documents
        self._guests: dict[str, _Guest] = {}
        self._screen: Screen | None = None

    @property
    def book(self) -> PhoneBook:
        return self._documents.load(PhoneBook)

    def company(self) -> Company:
        known = self._documents.load(Players).known
        return Company(self.book, self._played.screen(), known, self.awake, self._played.shows_code)

    def _guest(self, phone: Phone) -> _Guest:
        return self._guests.setdefault(phone.token, _Guest())

    def _save(self, phone: Phone) -> None:
        self._documents.save(self.book.with_phone(phone))

    # Out

    def follow_seats(self) -> None:
        """After anything that may have changed who sits where."""
        before, screen = self._screen, self._played.screen()
        self._screen = screen
        if before and before.name == screen.name and screen.session.book and before.seating != screen.seating:
            phones = (
                p.but(person=p.person and before.seating.followed(p.person, screen.seating))
                for p in self.book.phones
            )
            self._documents.save(self.book.but(phones=tuple(phones)))
        for phone in self.book.phones:
            if phone.asks_to_be and not self.company().needs_a_yes(phone, phone.asks_to_be):
                self._become(phone, phone.asks_to_be)
            elif phone.person and screen.newcomers == "sit down" and self._guest(phone).awaits_a_setup:
                self._become(phone, phone.person)
        company, runner = self.company(), self._played.runner
        seats = frozenset(seat for phone in company.book.phones if (seat := company.seat_of(phone)))
        if seats != runner.phones:
            runner.phones = seats
            runner.send(Tick())

    def _turn_page(self, company: Company, phone: Phone) -> None:
        """A remote goes to its pad when the table starts to wait for it, and back between games."""
        guest, own = self._guest(phone), pages.own_pad(company, phone)
        page: Page | None = "remote" if own.is_between_games else "pad" if own.is_asking else None
        prompt = company.screen.session.prompt
        is_busy = prompt and not (prompt.is_standing or own.writing)
        if guest.needed == (company.screen.name, page) or is_busy:
            return
        is_new = guest.needed is None or guest.needed[0] != company.screen.name
        guest.needed = (company.screen.name, page)
        if page or is_new:
            guest.page = page or "pad"

    def pads(self) -> dict[str, bytes]:
        company, pads = self.company(), {}
        for phone in company.book.phones:
            with speaking(phone.language):
                if phone.is_remote:
                    self._turn_page(company, phone)
                pad = pages.shown(company, phone, self._guest(phone).page)
            pads[phone.token] = wire.encoded(company, pad, phone.language)
        self._guests = {token: self._guests[token] for token in pads}
        return pads

    # In

    def tap(self, phone: Phone, tap: Tap) -> str:
        """Gives the reason if it is refused."""
        guest, company = self._guest(phone), self.company()
        if tap.id in guest.taps:
            return ""
        with speaking(phone.language):
            shown, own = pages.shown(company, phone, guest.page).offers, pages.own_pad(company, phone).offers
            too_late = translate("Session", "Too late: the table has moved on.")
            unfit = translate("Page", "That text is too long.")
        offer = next((one for one in (*shown, *own) if wire.offer_id(company, one) == tap.offer), None)
        if offer is None or not offer.enabled:
            return too_late
        if offer.field and not offer.field.takes(tap.text):
            with speaking(phone.language):
                return translate("Phones", "Type a number.") if offer.field.digits_only else unfit
        command = offer.command.but(text=tap.text) if offer.field else offer.command
        said = ""
        if isinstance(command, chores.PhoneChore):
            self._do_own(phone, command)
        else:
            seat = company.seat_of(phone) if offer in own else None
            said = self._play(
                Request(
                    Who(seat, is_host=seat is None and phone.is_remote, language=phone.language),
                    command,
                    offer.question,
                )
            )
        if not said:
            guest.taps.append(tap.id)
        return said

    def _play(self, request: Request) -> str:
        self._played.show_code(False)
        runner = self._played.runner
        refusals = [effect for effect in runner.submit(request) if isinstance(effect, Refused)]
        with speaking(request.who.language):
            return sentences(*runner.session.worded(refusals[0])) if refusals else ""

    def _do_own(self, phone: Phone, chore: Chore) -> None:
        guest = self._guest(phone)
        match chore:
            case chores.TurnTo(page):
                guest.page = page
            case chores.Speak(language):
                guest.page, guest.needed = "pad", None
                self._save(phone.but(language=language))
            case chores.Be(None):
                guest.page = "pad"
                self._save(phone.but(person=None, asks_to_be=None))
            case chores.Be(Person() as person):
                self._ask_to_be(phone, person)
            case chores.BeNamed():
                for name in members(tidy_name(chore.text))[:1]:
                    self._ask_to_be(phone, Person(name=name))
            case _:
                self.do(chore)
                if (
                    isinstance(chore, chores.Answer)
                    and self._played.runner.session.book
                    and self._played.runner.session.state.mode
                ):
                    guest.page, guest.needed = "remote", None  # which now asks where the latecomer sits

    def do(self, chore: Chore) -> None:
        """For the laptop or a remote."""
        match chore:
            case chores.Answer(number, person, yes) if phone := self.book.by_number(number):
                self._become(phone, person) if yes else self._save(phone.but(asks_to_be=None))
            case chores.Remove(number):
                self._documents.save(self.book.without(number))
            case chores.SetRemote(number, is_remote) if phone := self.book.by_number(number):
                self._save(phone.but(is_remote=is_remote))
            case chores.Visit(to):
                self._games.go(to)
            case chores.ShowCode(is_shown):
                self._played.show_code(is_shown)

    def _ask_to_be(self, phone: Phone, person: Person) -> None:
        if not self.company().needs_a_yes(phone, person):
            self._become(phone, person)
            return
        self._save(phone.but(asks_to_be=person))
        if (request := self.company().request()) and not self._played.shows_code:
            self._played.runner.send(
                Tell(request[0], translate("Phones", "A remote answers, or Phones on the laptop."))
            )

    def _become(self, phone: Phone, person: Person) -> None:
        screen, played = self._played.screen(), self._played
        self._documents.save(self.book.handed_over(phone, person))
        self._guest(phone).awaits_a_setup = screen.newcomers == "wait"
        if screen.seating.seat_of(person) is None and screen.newcomers == "sit down":
            played.runner.send(AddSeat(text=person.name))
        elif screen.seating.seat_of(person) is None and screen.newcomers == "ask":
            played.show_code(False)
            played.runner.send(GiveName(None, text=person.name))
        elif screen.newcomers == "ask" and all(self.book.holder(one) for one, _ in screen.seating.places):
            played.show_code(False)  # everyone is in
