"""Every pad in turn, with ten seats and long names. The match is led there by commands, in any language."""

import json

from partytable.i18n import translate
from partytable.play.answers import GoOnWithout
from partytable.play.commands import HOST, Request, Who
from partytable.wording.keys import split_key
from tests.host import CROWD, settle
from tests.phones.evening import BAT, SELSKAB, SPRAKET

LONG = (
    "Anna-Karin Bergström-Lindqvist",
    "<b>Bo",
    "Wolfeschlegelsteinhausenbergerdorff",
    *CROWD[2:5],
    *CROWD[6:],
)
LOCALES = {"sv": "sv-SE", "da": "da-DK", "en": "en-GB"}


class Gallery:
    def __init__(self, evening, browser, language):
        self.evening, self.host, self.browser, self.language = evening, evening.host, browser, language
        self.host.games.set_language(language)
        self.pages = {}

    def page(self):
        phone = self.browser.phone(self.evening.named_link, LOCALES[self.language])
        phone.until("() => Boolean(document.querySelector('header'))")  # it has joined
        return phone

    def do(self, seat, command, text="", /, **fields):
        """The seat's first offer whose command has that name and those fields."""
        offer = next(
            offer
            for offer in self.host.runner.session.ask(Who(seat)).offers
            if type(offer.command).__name__ == command and fields.items() <= vars(offer.command).items()
        )
        sent = offer.command.but(text=text) if offer.field else offer.command
        self.host.runner.submit(Request(Who(seat), sent, offer.question))
        self.evening.wait(0)

    def shown(self, name, number):
        """Once the page of the phone with that number has what the laptop last sent it."""
        settle()
        token = self.evening.phones.guests.book.by_number(number).token
        pad = json.loads(self.evening.phones.guests.pads()[token])
        page = self.pages[number]
        assert (pad["title"] == translate("Phones", "This phone")) == (name == "this phone")
        labels = [
            offer["group"] or offer["label"]
            for offer in pad["offers"]
            if offer["place"] != "hidden" and not offer["field"]
        ]
        page.sees(*[word for word, _ in pad["words"]] if pad["writing"] else [pad["title"], *labels])
        return name, page

    def header_button(self, number, which="last"):
        self.pages[number].pick(f"header button:{which}-child")

    def joining(self):
        self.pages[1] = self.page()
        yield self.shown("a name", 1)
        self.host.start(BAT, LONG)
        yield self.shown("a seat", 1)
        self.pages[1].tap(LONG[0])
        self.evening.make_remote()
        self.pages |= {number: self.page().tap(LONG[number - 1]) for number in (2, 3)}
        self.header_button(2, "first")
        yield self.shown("this phone", 2)
        self.header_button(2, "first")
        self.host.games.by_id[BAT].set_up()
        self.host.games.activate(BAT)
        yield self.shown("the set-up", 1)
        yield self.shown("seated", 2)
        self.host.press("F2")
        yield self.shown("the start screen", 1)

    def bat(self):
        self.host.start(BAT, LONG)
        yield self.shown("a card", 1)
        for seat in (1, 2):
            self.do(seat, "Give", value="bird")
        yield self.shown("a tapped card", 2)
        self.header_button(1)
        yield self.shown("the remote", 1)
        menu = split_key(self.host.runner.session.ask(HOST).menu)[1]
        yield "the table's menu", self.pages[1].open(menu)
        self.pages[1].press_back()

    def selskab(self):
        self.host.start(SELSKAB, LONG)
        self.host.make("adjust", seat=2, by=1)
        yield self.shown("the judge", 1)
        self.do(1, "Deal")
        yield self.shown("the judge with a card", 1)
        yield self.shown("a stake", 2)
        self.do(1, "PutAway")
        self.do(1, "MarkBonus", bonus="pickpocket")
        self.do(1, "Win", seat=3)
        yield self.shown("the thief", 3)

    def squares(self):
        self.host.start(SPRAKET, LONG, letters=self.language)
        self.do(1, "Roll")
        yield self.shown("a square", 1)
        self.do(1, "LandOn", kind="dialect")
        yield self.shown("the box's dialect", 1)
        self.do(1, "NameAnswer")
        self.do(2, "Give")
        yield self.shown("a guess", 2)
        self.do(1, "GoOnWithout")
        self.evening.wait(3)
        yield self.shown("right guesses", 1)
        self.host.start(SPRAKET, LONG, letters=self.language, no_box=True, police=3)
        for kind, others in (("dialect", ()), ("occupation", (2,)), ("examen", (2,)), ("word_creator", ())):
            self.do(1, "LandOn", kind=kind)
            for number in others or (1,):
                yield self.shown(kind, number)
            if kind == "word_creator":
                self.do(1, "StartSand")
                yield self.shown("who guessed", 1)
            self.do(1, "StepBack")
        self.do(1, "LandOn", kind="duel")
        yield self.shown("an opponent", 1)
        self.do(1, "Challenge", seat=2)
        yield self.shown("the Duel", 3)
        self.host.start(SPRAKET, LONG, letters=self.language, quiet=True)
        yield self.shown("only when we ask", 2)
        self.do(2, "Make")
        yield self.shown("how many tiles", 2)

    def letter_grid(self):
        self.host.start("letter-grid", LONG, letters="sv", size=5, seconds=10, shortest=3, scoring="length")
        yield self.shown("before a grid of 25", 1)
        self.evening.lay("LEMAS PÅKÖT RITLE YLDAN BORGA")
        self.do(1, "StartSand")
        self.evening.wait(4)
        self.do(1, "Enter", "kamel borg")
        yield self.shown("a grid of 25", 1)
        self.host.make("round", words={"1": ["kamel", "borg"]}, grid="LEMASPÅKÖTRITLEYLDANBORGA")
        yield self.shown("the reveal", 2)
        self.do(2, "Hold")
        yield self.shown("a word to strike", 2)

    def words(self):
        self.host.start(SPRAKET, LONG, letters="sv", app_holds_bag=True, target=40)
        self.do(1, "LandOn", kind="word_stress")
        yield self.shown("before the sand", 1)
        self.evening.lay()
        self.do(1, "StartSand")
        self.evening.wait(4)
        self.do(1, "Enter", "kamel köl")
        self.do(2, "Enter", "pryl rik köl köld kö pik låta lemå mekö tkö ylda rilt")
        yield self.shown("the grid", 2)
        self.evening.wait(33)
        yield self.shown("appeals", 2)
        self.do(2, "Appeal")
        self.do(2, "Give")
        yield self.shown("lists on paper", 1)
        yield self.shown("no words", 3)
        self.do(2, "Enter", "kam")
        self.host.runner.send(GoOnWithout(tuple(range(3, 11))))
        self.do(1, "Rule", good=False)
        yield self.shown("the Police", 1)
        self.do(1, "Rule", good=False)
        yield self.shown("a marked list", 2)
        self.host.make("adjust", seat=2, by=40)
        self.do(1, "StartSand")
        self.evening.wait(4)
        self.do(2, "Enter", "ab")
        yield self.shown("the final", 2)

    def __iter__(self):
        for part in (self.joining, self.bat, self.selskab, self.squares, self.words, self.letter_grid):
            yield from part()
