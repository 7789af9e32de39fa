"""The app with phones on, and the ways to seat them."""

import socket
import time

from partytable.phones.book import PhoneBook
from tests.host import NAMES, settle
from tests.phones.caller import Caller
from tests.windowless import Windowless
from tests.words.round.tables import laid

BAT, SELSKAB, SPRAKET = "cowardly-bat", "darlige-selskab", "varsta-spraket"
FOUR = NAMES[:4]
GRID = "LEMAPÅKÖRITLYLDA"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Evening:
    def __init__(self, host, *, is_watched=False):
        self.host = host.open(tv=True)
        if not isinstance(host, Windowless):
            for window in (host.window, host.window.screens.tv):
                window.setUpdatesEnabled(is_watched)  # painting is a third of the cost
        # Not the usual port, which a test that runs beside this one could take during a restart
        host.services.documents.save(PhoneBook(port=free_port()))
        self.host.press("F10", "Esc")

    @property
    def phones(self):
        return self.host.window.phones

    @property
    def link(self):
        return self.phones.link

    @property
    def named_link(self):
        return self.link.replace("127.0.0.1", "party.test")

    def caller(self, name=None, language="en"):
        caller = Caller(self.link, language)
        return caller.tap(name) if name else caller

    @property
    def question(self):
        """On the laptop's strip."""
        settle()
        return "" if self.phones.questions.isHidden() else self.phones.questions.label.text()

    def answer(self, label):
        self.host.now += 2
        next(one for one in self.phones.questions.buttons if one.accessibleName() == label).click()
        settle()

    def make_remote(self):
        """Of the first phone that is in."""
        if self.phones.guests.book.phones:
            self.until(lambda: self.question)
            self.answer(self.phones.questions.buttons[0].accessibleName())

    def remote(self, name, language="en"):
        caller = self.caller(language=language)
        caller.send(next(offer for offer in caller.pad["offers"] if offer["field"]), name)
        self.make_remote()
        return caller

    def seat(self, game, names=FOUR, phones=None, **options):
        """A match, and a caller for each name among `phones`. The first is the remote."""
        self.host.start(game, names, **options)
        callers = [self.caller(name) for name in (names if phones is None else phones)]
        self.make_remote()
        return callers

    def seat_pages(self, browser, game, names=FOUR, phones=None, **options):
        self.host.start(game, names, **options)
        pages = [browser.phone(self.named_link).tap(name) for name in (names if phones is None else phones)]
        self.make_remote()
        for page in pages[:1]:
            page.until("() => document.querySelector('header button + *')")
        return pages

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            settle()
            time.sleep(0.002)

    def wait(self, seconds):
        """By the laptop's clock, and until its slow work is done."""
        self.host.wait(seconds)
        self.until(lambda: not self.host.runner.jobs)
        settle()

    def lay(self, grid=GRID):
        """Known tiles for the round of words that is about to begin."""
        self.host.runner.send(laid(self.host.draft, grid))
