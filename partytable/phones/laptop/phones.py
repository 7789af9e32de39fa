"""Turns phones on and off, and passes their messages in and their pads out."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import lru_cache
from typing import Any

import segno
from PySide6.QtCore import QObject, QTimer

from partytable.core.players import evening_of
from partytable.house.household import Household
from partytable.house.navigator import Navigator
from partytable.house.open_matches import OpenMatches
from partytable.house.runner import Runner
from partytable.i18n import current_language, translate
from partytable.phones import questions
from partytable.phones.book import PhoneBook
from partytable.phones.chores import NextAddress, PhoneChore, TurnOff
from partytable.phones.door import Door, admitted
from partytable.phones.laptop.flow import PhonesFlow, Reception
from partytable.phones.laptop.guests import Guests
from partytable.phones.laptop.listener import Listener
from partytable.phones.laptop.played_screen import PlayedScreen
from partytable.phones.laptop.question_bar import QuestionBar
from partytable.phones.messages import Fetch, Join, Rejected, Tap
from partytable.phones.party import Party
from partytable.play.commands import TV, Supplied, Tell
from partytable.play.tonight import Tonight
from partytable.scene.invitation import Invitation
from partytable.widgets.background import in_background

LOOK_AROUND_MS = 3000
OVERDUE_SECONDS = 30
IDLE_SECONDS = 3600  # before a new evening's key may cut off phones that were playing


@lru_cache(maxsize=1)
def _qr_code(link: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(link, error="l").matrix))


class Phones(QObject):
    def __init__(
        self,
        navigator: Navigator,
        games: OpenMatches,
        household: Household,
        reading_tonight: Callable[[], Callable[[], Tonight]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.listener = Listener(household.services, self)
        self._navigator, self._services = navigator, household.services
        self._played = PlayedScreen(navigator, games)
        self.guests = Guests(household, self._played)
        self.questions = QuestionBar(household.services.clock)
        self.questions.answered.connect(self._do)
        self._reading_tonight = reading_tonight
        self._tonight_as_of: object = None
        self._door = Door()
        self._last_tap = datetime.min
        self._announced = ""  # the link that the code came up by itself to show
        self._answers: list[tuple[Future[str], str]] = []
        self._looking = QTimer(self, interval=LOOK_AROUND_MS)
        self._looking.timeout.connect(self.look_around)
        self._is_behind = False  # the pads are
        self.listener.asked.connect(self._answer)
        navigator.changed.connect(self._publish_soon)
        code = self._played.code = Runner.of(PhonesFlow(), self._reception(), household.services)
        code.chore.connect(self._do)

    @property
    def is_on(self) -> bool:
        return self._looking.isActive()

    def _save(self, book: PhoneBook) -> None:
        self._services.documents.save(book)

    def _turn_on(self) -> None:
        self._looking.start()
        self.look_around()

    def resume(self) -> None:
        """At the app's start. Tonight's phones find their match or set-up again by themselves."""
        if (book := self.guests.book).phones and book.evening == evening_of(self._services.time()):
            self._played.return_to(book.screen)
            self.guests.settle(by_a_phone=True)
        self._turn_on()

    def toggle_code(self) -> None:
        if not self.is_on:
            self._services.prefer(use_phones=True)
            self._turn_on()
        self._played.show_code(not self._played.shows_code)

    def close(self) -> None:
        self._looking.stop()
        self._is_behind = False
        self.listener.stop()

    def _turn_off(self) -> None:
        self._services.prefer(use_phones=False)
        self._played.show_code(False)
        self.close()
        for runner in self._navigator.runners():
            runner.phones = frozenset()
        self.questions.ask(None)
        self._tell_the_room(None, "")

    def _do(self, chore: PhoneChore) -> None:
        match chore:
            case TurnOff():
                self._turn_off()
            case NextAddress():
                self.listener.choose_next()
                self.look_around()
            case _:
                if said := self.guests.do(chore):
                    self._navigator.runner.send(Tell(said))
        self._publish_soon()

    def look_around(self) -> None:
        """The network, the date and who is awake all change without a word."""
        now = self._services.time()
        if (now - self._last_tap).total_seconds() > IDLE_SECONDS:
            self._save(self.guests.book.for_evening(evening_of(now)))
        self.listener.follow_network(self.guests.book)
        self._publish()
        self._announce_move()

    def _is_elsewhere(self, book: PhoneBook) -> bool:
        """Than where phones last joined. A browser's key is for one address and port."""
        server = self.listener.server
        return bool(server and (book.address, book.port) != (server.address, server.port))

    @property
    def _has_moved(self) -> bool:
        """Away from tonight's phones."""
        book = self.guests.book
        return self._is_elsewhere(book) and any(phone.is_in for phone in book.phones)

    def _announce_move(self) -> None:
        """The code comes up once for each new address, and goes if the old one comes back."""
        if self._has_moved:
            if self._announced != self.link and not self._navigator.runner.is_typing:
                self._announced = self.link
                self._played.show_code(True)
        elif self._announced and self.listener.server:
            self._announced = ""
            self._played.show_code(False)

    @property
    def link(self) -> str:
        server = self.listener.server
        return f"http://{server.address}:{server.port}/#{self.guests.book.key}" if server else ""

    def _invitation(self, party: Party) -> Invitation | None:
        if not (server := self.listener.server):
            return None
        guests = tuple(questions.name_of(party, phone) for phone in party.book.phones if phone.person)
        people = frozenset(phone.person for phone in party.book.phones if phone.person)
        address = f"{server.address}:{server.port}"
        return Invitation(_qr_code(self.link), address, party.book.code, guests, people)

    def _tell_the_room(self, invitation: Invitation | None, aside: str) -> None:
        room = self._services.room
        if (invitation, aside) != (room.invitation, room.aside):
            room.invitation, room.aside = invitation, aside
            self._navigator.refresh()

    def _reception(self) -> Reception:
        listener = self.listener
        is_reached = bool(listener.server and listener.server.is_reached)
        is_overdue = not is_reached and self._services.clock() - listener.since >= OVERDUE_SECONDS
        party = self.guests.party()
        return Reception(
            party.but(book=party.book.but(phones=())) if self._has_moved else party,
            has_other_address=len(listener.addresses) > bool(listener.server),
            has_moved=self._has_moved,
            is_reached=is_reached,
            is_overdue=is_overdue,
            cannot_listen=bool(listener.error),
        )

    def _aside(self, party: Party) -> str:
        if party.shows_code:
            return ""
        if self._has_moved:
            return translate("Phones", "New address: scan again")
        if not self.listener.server and any(phone.is_in for phone in party.book.phones):
            return translate("Phones", "No network")
        return questions.aside(party)

    def _follow_tonight(self, party: Party) -> None:
        """It is read anew for each screen between games."""
        screen, as_of = party.screen, None
        if party.book.phones and not party.is_under_way:
            as_of = (screen.name, screen.session.view(TV).title, party.evening, party.players.people)

        def take(result: Callable[[], Tonight]) -> None:
            if as_of == self._tonight_as_of:
                self.guests.tonight = result()
                self._publish_soon()

        if as_of and as_of != self._tonight_as_of:
            in_background(self, self._reading_tonight(), take)
        self._tonight_as_of = as_of

    def _publish_soon(self) -> None:
        """Once for all that has just happened. Qt makes this call before it repaints the laptop."""
        if self.is_on:
            self._is_behind = True
            QTimer.singleShot(0, self, self._catch_up)

    def _catch_up(self) -> None:
        if self._is_behind:
            self._publish()

    def _publish(self) -> None:
        server, answers, self._answers = self.listener.server, self._answers, []
        try:
            self.guests.awake = server.awake() if server else frozenset()
            self.guests.settle()
            party = self.guests.party()
            self._follow_tonight(party)
            self._tell_the_room(self._invitation(party), self._aside(party))
            self.questions.ask(None if party.shows_code else questions.for_the_laptop(party))
            if self._played.code and self._played.shows_code:
                self._played.code.send(Supplied(self._reception()))
            if server:
                server.publish(self.guests.pads())
        finally:
            self._is_behind = False  # all that it has set off is in the pads
            for answer, said in answers:
                answer.set_result(said)

    def _join(self, join: Join) -> None:
        server, book = self.listener.server, self.guests.book
        assert server
        self._door.check(book, join, self._services.clock())
        if self._is_elsewhere(book):  # the earlier phones cannot come back
            self._announced = ""  # so the code stays for the others
            book = book.but(address=server.address, port=server.port, phones=(), joined=0)
        self._save(admitted(book, join, server.awake(), current_language()))

    def _answer(self, message: Join | Tap | Fetch, answer: Future[Any]) -> None:
        said, phone = "", self.guests.book.by_token(message.token)
        try:
            if not self.listener.server:
                raise Rejected(503, "off")
            if isinstance(message, Join):
                self._join(message)
            elif phone is None:
                raise Rejected(401, "unknown_phone")
            elif isinstance(message, Fetch):
                answer.set_result(self.guests.picture(phone, message.picture))
                return
            else:
                if self._is_behind:
                    self.guests.settle()
                said = self.guests.tap(phone, message)
        except Rejected as rejection:
            answer.set_exception(rejection)
        except Exception:
            answer.set_exception(Rejected(500, "failed"))
            raise
        else:
            self._last_tap = self._services.time()
            self._navigator.used.emit()
            self._answers.append((answer, said))  # after the pads, so that a new phone's poll finds its own
            self._publish_soon()
