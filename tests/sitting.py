"""A match with no window: a session, its record as text, and a random walk through it."""

import random

from partytable.catalog import RULES
from partytable.core.documents import MemoryDocumentStore
from partytable.core.moves import Undo
from partytable.core.players import Players
from partytable.play.album import Album
from partytable.play.commands import (
    APP,
    HOST,
    TV,
    Go,
    Make,
    Opened,
    Released,
    Request,
    Shown,
    Tick,
    Who,
)
from partytable.play.effects import Notice
from partytable.play.laptop import Laptop
from partytable.play.match_flow import match_session
from partytable.play.rearranging import MarkChild
from partytable.play.state import Env
from partytable.store.record import encode, parse_record
from tests.host import NAMES

TEXTS = ("3", "12", "", "Fia", "I love _ and _.", "kam tirl pi", "lek", "LEMA PÅKÖ RITL YLDA", "kal?me")
# These leave the round or open a menu, and would otherwise crowd out the play.
RARE_ROLES = {"back", "minor", "help", "redo", "up", "down"}
RARE_KEYS = {"Q", "Up", "Down", "H", "A"}


def told(session, who):
    return session.view(who), session.ask(who)


def situation(state):
    """Where the round stands, whatever the cards, names and numbers are."""
    step = getattr(state.draft, "contest", state.draft)
    moves = (type(getattr(each, "move", None)) for each in (state.last, state.undone))
    if state.mode:
        return type(state.mode), state.draft.step, step.step
    filled = {name: getattr(value, "phase", bool(getattr(value, "given", value))) for name, value in step}
    filled |= {name: value for name, value in step if name in ("turned", "explained")}
    peek = state.peek and (state.peek.held, state.peek.private, bool(state.peek.count))
    return state.draft.step, step.step, *filled.items(), peek, state.sand, state.table.phase, *moves


def mark_child(sitting, seat, is_child=True):
    chairs = sitting.documents.load(Players).at(sitting.state.table).chairs
    person = next(chair.people[0] for chair in chairs if chair.number == seat)
    sitting.send(MarkChild(person, is_child))
    return sitting


class Sitting:
    def __init__(
        self,
        game,
        names=NAMES,
        seed=1,
        *,
        has_tv=True,
        lines=None,
        documents=None,
        now=1000.0,
        phones=None,
        album=None,
        **options,
    ):
        header = {"partytable": 1, "game": game.id, "seats": list(names), "options": options}
        self.game, self.now, self.lines = game, now, list(lines or [encode(header)])
        self.documents, self.rng = documents or MemoryDocumentStore(), random.Random(seed)
        self.phones = frozenset(range(1, len(names) + 1) if phones is None else phones)
        self.has_tv, self.album = has_tv, album or Album()
        self.record = parse_record(self.text.encode(), RULES)
        assert (self.record.fault, self.record.torn_line) == (None, None)
        self.session = match_session(game, self.record.match, self.record.drafts, self, self.env)
        self.laptop = Laptop(self.session)
        self.after_each_command = lambda sitting: None
        self.send(Opened())
        self.send(Shown())

    def append(self, *lines):
        self.lines += map(encode, lines)

    @property
    def text(self):
        return "".join(f"{line}\n" for line in self.lines)

    @property
    def env(self):
        return Env(
            self.documents, self.now, self.rng, has_tv=self.has_tv, phones=self.phones, album=self.album
        )

    @property
    def state(self):
        return self.session.state

    @property
    def viewers(self):
        return [TV, HOST, *(Who(seat) for seat in self.state.table.in_play if seat in self.phones)]

    def reopened(self):
        """As after a kill: only the record and the documents are left."""
        documents = MemoryDocumentStore(self.documents)
        return Sitting(
            self.game,
            lines=self.lines,
            documents=documents,
            now=self.now,
            phones=self.phones,
            album=self.album,
        )

    def send(self, command, who=APP, question=""):
        """Gives the codes of its notices."""
        effects = self.session.settle(Request(who, command, question), self.env)
        self.after_each_command(self)
        return [effect.code for effect in effects if isinstance(effect, Notice)]

    def offer(self, key):
        return self.laptop.offer_for(key)

    def offers(self, who=HOST):
        return list(self.session.ask(who).offers)

    def tap(self, seat, label):
        who = Who(seat) if seat else HOST
        assert self.take(next(one for one in self.offers(who) if one.caption == label), who) in (
            [],
            ["undone"],
        )
        return self

    def take(self, offer, who=HOST, text=""):
        command = offer.command.but(text=text) if offer.field else offer.command
        return self.send(command, who, offer.question)

    def press(self, *keys):
        for key in keys:
            if request := self.laptop.pressed(self.offer(key)):
                self.send(request.command, request.who, request.question)
                self.laptop.taken(request)
        return self

    def type(self, text):
        self.send(self.laptop.typing(text).command, HOST)
        return self.press("Enter")

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.send(Tick())
        return self

    def seen(self):
        """Every viewer's picture and choices, less the notice that only lasts until the next key."""
        self.session.forget_notices()
        return [told(self.session, who) for who in self.viewers]

    def step(self, rng):
        """One random thing, by the host, a seat or the clock."""
        if self.state.sand_runs and rng.random() < 0.4:
            self.wait(rng.choice((1, 4, 40)))
            return
        if self.state.table.phase == "over" and rng.random() < 0.6:  # or the walk would end here
            self.send(Make(Undo()))
            return
        if self.state.due and rng.random() < 0.3:
            self.wait(3)
            return
        seats = self.viewers[2:]
        who = rng.choice(seats) if seats and rng.random() < 0.6 else HOST
        offers = [
            offer for offer in self.session.ask(who).offers if offer.enabled and type(offer.command) is not Go
        ]
        offers = [offer for offer in offers if not (offer.field and offer.field.photo)]  # it has no camera
        if not offers:
            return
        offer = rng.choices(
            offers,
            [
                0.15
                if offer.role in RARE_ROLES
                or offer.letter in RARE_KEYS
                or offer.group
                or offer.question.startswith("move")
                else 0.5
                if offer.role == "undo"
                else 1
                for offer in offers
            ],
        )[0]
        texts = [text for text in TEXTS if offer.field.takes(text)] if offer.field else [""]
        self.take(offer, who, rng.choice(texts))
        if offer.role == "hold":
            self.wait(3)
            self.send(Released())
            self.wait(1)

    def wander(self, steps, seed=1):
        """Yields before each step."""
        rng = random.Random(seed)
        for _ in range(steps):
            yield self
            self.step(rng)

    def situations(self, steps, seed=1):
        """The same walk, but it yields only the first time that it is in each situation."""
        met = set()
        for _ in self.wander(steps, seed):
            if (here := situation(self.state)) not in met:
                met.add(here)
                yield self
