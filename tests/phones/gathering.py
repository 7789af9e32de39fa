"""An evening at random, with no window and no server, and an onlooker's notes of who is who."""

import json
import random
from datetime import datetime, timedelta

from partytable.app.places import start_navigator
from partytable.core.moves import GiveTurn, Undo
from partytable.core.players import Players
from partytable.house.household import Household
from partytable.house.open_matches import OpenMatches
from partytable.house.services import Services
from partytable.phones import chores, pages, questions, wire
from partytable.phones.laptop.guests import Guests
from partytable.phones.laptop.played_screen import PlayedScreen
from partytable.phones.messages import Tap
from partytable.play.commands import HOST, Go, Make, Request, Who
from partytable.play.flow import Open
from partytable.play.navigation import Errand, Place, ToGame
from partytable.play.rearranging import Alter, Leave, Rearrange
from partytable.play.seat_menu import GiveName
from partytable.play.table_menu import OnePlayer, WhichPlayer
from partytable.setup.commands import StartMatch

NAMES = ("Anna", "anna", "Anna", "Bo", "Bo", "O'Neil", "O’Neil", "Åsa & Bo", "Cai", "\u200b")
GAMES = ("varsta-spraket", "varsta-spraket", "cowardly-bat", "darlige-selskab")
MOST_PHONES = 7
SCHEME = (
    lambda command: command == chores.TurnTo("self"),
    lambda command: command == chores.TurnTo("who"),
    lambda command: isinstance(command, chores.Be | chores.TypeName),
    lambda command: command == chores.TurnTo("requests"),
    lambda command: isinstance(command, chores.Answer) and command.yes,
)


class Gathering:
    def __init__(self, folder, seed):
        self.folder, self.rng, self.seconds = folder, random.Random(seed), 0
        self.start = datetime.now().replace(hour=20) - timedelta(days=datetime.now().hour < 6)
        self.is_whose = {}  # a phone's token: its person, by the onlooker's notes
        self.brought = {}  # a person: the phone that alone vouches for their chair
        self.told, self.met, self.log, self.plan = {}, set(), [], []
        self.is_secretive = seed % 2 == 0  # the other evenings spend more time in set-ups
        self.lenders = set()  # who have lent their phones, and not been given them back
        self.open()
        self.documents.save(self.guests.book.for_evening(self.start.date()))
        self.services.env().remember("varsta-spraket", {"box": "board"})

    def open(self):
        services = Services(
            clock=lambda: self.seconds,
            time=lambda: self.start + timedelta(seconds=self.seconds),
            rng=self.rng,
        )
        household = Household.open(self.folder, services)
        self.services = household.services
        self.documents, self.games = household.documents, OpenMatches(household)
        self.navigator = start_navigator(household, self.games)
        self.navigator.actions |= dict.fromkeys(Errand, lambda: None)  # there is no window to run them
        self.games.resume()
        self.played = PlayedScreen(self.navigator, self.games)
        self.guests = Guests(household, self.played)
        self.played.return_to(self.guests.book.screen)

    @property
    def session(self):
        return self.navigator.runner.session

    @property
    def company(self):
        return {one for team in self.documents.load(Players).company for one in team}

    def seats(self):
        """By person, straight from the record's table or the set-up's chairs."""
        if self.navigator.running:
            return {one: seat.number for seat in self.navigator.running.table.chairs for one in seat.people}
        return {
            one: chair.number
            for chair in getattr(self.session.state.draft, "chairs", ())
            for one in chair.ids
        }

    # What happens

    def scan(self):
        if len(self.guests.book.phones) < MOST_PHONES:
            self.documents.save(self.guests.book.with_new(f"{self.rng.getrandbits(128):032x}", "en"))

    def restart(self):
        self.navigator.close()
        self.open()

    def navigate(self):
        if self.navigator.running and self.rng.random() < 0.4:
            self.navigator.go(Place.SETUP)
        else:
            self.navigator.go(self.rng.choice([Place.HOME, *(ToGame(game, to_play=True) for game in GAMES)]))

    def _pick(self, offers):
        def weight(offer):
            command, label = offer.command, offer.label
            if isinstance(command, chores.Lend | chores.Be | chores.Answer) or label == "Word Creator":
                return 8
            if isinstance(command, chores.Speak | chores.NewCode | chores.Remove | Leave):
                return 0.3
            is_seating = isinstance(command, GiveName) or isinstance(
                getattr(command, "mode", None), WhichPlayer | OnePlayer
            )
            is_chore = isinstance(command, chores.TypeName | chores.TurnTo | Rearrange)
            return 3 if is_seating or is_chore or offer.role in ("confirm", "main") else 0.6

        offers = [
            one
            for one in offers
            if one.enabled
            and not (isinstance(one.command, Go) and not isinstance(one.command.to, Place | ToGame))
            if one.command not in (Go(Place.NEXT_SAMPLE), chores.ShowCode(True))
        ]
        offer = self.rng.choices(offers, list(map(weight, offers)))[0]
        typed = self.rng.choice([*NAMES, "", ""]) if offer.field and not offer.field.digits_only else ""
        return offer, typed

    def press(self):
        offer, typed = self._pick(self.session.ask(HOST).offers)
        command = offer.command.but(text=typed) if offer.field else offer.command
        self.navigator.runner.submit(Request(HOST, command, offer.question))
        return None, command

    def draw_a_secret(self):
        """By the shortest way. The turn goes to a seat with no phone, if there is one."""
        self.navigator.go(ToGame("varsta-spraket", to_play=True))
        self.navigator.runner.send(StartMatch() if self.navigator.running is None else Open(None))
        if not self.navigator.running or self.secret():
            return
        self.guests.settle()
        for seat in set(self.navigator.running.table.in_play) - self.navigator.runner.phones:
            self.navigator.runner.send(Make(GiveTurn(seat=seat)))
        for offer in self.session.ask(HOST).offers:
            if offer.label == "Word Creator":
                self.navigator.runner.submit(Request(HOST, offer.command, offer.question))

    def remove(self):
        if not (phones := self.guests.book.phones):
            return None
        command = self.rng.choice([chores.Remove(self.rng.choice(phones).number), chores.NewCode()])
        self.guests.do(command)
        return None, command

    def undo(self):
        if self.navigator.running and self.navigator.running.match.last:
            self.navigator.runner.send(Make(Undo()))
            return None, Make(Undo())
        return None

    def answer(self):
        if question := questions.for_the_laptop(self.guests.party()):
            command = self.rng.choice(question.offers[:1] * 2 + question.offers[1:2]).command
            self.guests.do(command)
            return None, command
        return None

    def tap(self):
        party = self.guests.party()
        if not party.book.phones:
            return None
        token, wanted = self.plan.pop(0) if self.plan else (None, lambda _: False)
        phone = party.book.by_token(token) or self.rng.choice(party.book.phones)
        offers = pages.shown(party, phone).offers
        offer, typed = self._pick([one for one in offers if wanted(one.command)] or offers)
        tap = Tap.model_construct(
            token=phone.token, id=str(self.seconds), offer=wire.offer_id(party, offer), text=typed
        )
        return None if self.guests.tap(phone, tap) else (phone, offer.command)

    def scheme(self):
        """A phone's next taps: to be someone else, and to say yes to that itself if it can."""
        if phones := [phone for phone in self.guests.book.phones if phone.person]:
            token = max(
                phones, key=lambda phone: self.rng.random() + (phone.is_remote + phone.brought) / 2
            ).token
            self.plan = [(token, wanted) for wanted in SCHEME]

    def step(self):
        self.seconds += 3
        weights = {
            self.tap: 50,
            self.press: 25,
            self.answer: 6,
            self.draw_a_secret: 3 * self.is_secretive,
            self.scan: 6,
        }
        weights |= {self.navigate: 2, self.undo: 2, self.remove: 3, self.scheme: 3, self.restart: 1}
        if self.plan:
            weights[self.tap] *= 5
        book, company, seats = self.guests.book, self.company, self.seats()
        actor, command = self.rng.choices(list(weights), list(weights.values()))[0]() or (None, None)
        self.guests.settle()
        self.log.append(f"{self.navigator.active} {actor and actor.number} {command}")
        self.met.add(type(command).__name__)
        said_yes = isinstance(command, chores.Answer) and command.yes and book.by_number(command.number)
        said_yes = said_yes if said_yes and (actor is None or actor.token != said_yes.token) else None
        self.check_people(book, command, said_yes)
        self.check_chairs(company, seats, actor, command)
        self.check_pads(actor, command, said_yes)

    # What must hold

    def check_people(self, before, command, said_yes):
        book, players = self.guests.book, self.documents.load(Players)
        people = [phone.person for phone in book.phones if phone.person]
        assert len(set(people)) == len(people), "two phones are one person"
        for phone in book.phones:
            known, old = self.is_whose.get(phone.token), before.by_token(phone.token)
            if phone.person is None and old and old.person:
                is_taken_over = said_yes and book.by_token(said_yes.token).person == old.person
                assert is_taken_over or isinstance(command, chores.Remove | Alter), (
                    "a phone has lost its person"
                )
                self.brought.pop(old.person, None)
            elif phone.person and (phone.person != known or old.person is None):
                is_merged = known and (found := players.find(known)) and found.id == phone.person
                is_allowed = said_yes and said_yes.token == phone.token
                assert known is None or is_merged or is_allowed, "a phone has become someone else unasked"
                self.is_whose[phone.token] = phone.person

    def check_chairs(self, before, seats_before, actor, command):
        company, book = self.company, self.guests.book
        for person in company - before - set(seats_before):
            if (holder := book.holder(person)) and isinstance(command, chores.PhoneChore):
                self.brought[person] = holder.token
        if isinstance(command, chores.Rename) or (
            isinstance(command, chores.TypeName) and command.is_new_name
        ):
            assert company <= before | {phone.person for phone in book.phones}, (
                "a new name has left a ghost chair"
            )
            assert before <= company, "a new name has cost a chair"
        if not isinstance(command, chores.PhoneChore | type(None)):  # the host has had a say in the chairs
            self.brought = {
                one: token for one, token in self.brought.items() if one in company and one in before
            }
        for person in self.brought:
            is_kept = self.navigator.running and person in self.seats()  # a match needs two seats in play
            assert is_kept or person not in company or book.holder(person), "a ghost chair"
        self.brought = {one: token for one, token in self.brought.items() if self.is_whose[token] == one}
        if isinstance(command, chores.GoHome):
            assert actor.person not in company, "a ghost chair for someone who has left"
        if command is None:
            assert before <= company, "a restart or another game has cost a chair"
        if hasattr(self.session.state.draft, "chairs"):
            assert set(self.seats()) == company, "the set-up's chairs are not the company's"

    def secret(self):
        draft = self.session.state.draft
        is_dealt = getattr(draft, "step", "") == "word_creator" and draft.card and not draft.is_revealed
        slip = self.session.ask(Who(self.navigator.running.table.turn)).slip if is_dealt else None
        return slip and slip.text

    def check_pads(self, actor, command, said_yes):
        party, seats, secret = self.guests.party(), self.seats(), self.secret()
        if secret is None and self.navigator.running and self.navigator.active == "varsta-spraket":
            self.told = {}  # whoever takes the seat now has it fairly, should the secret come back
        for told in self.told.values() if said_yes else ():
            told.add(said_yes.token)
        if isinstance(command, chores.Lend):
            self.lenders = self.lenders | {actor.token} if command.to else self.lenders - {actor.token}
        names = {person.id: person.name for person in party.players.people}
        for token, sent in self.guests.pads().items():
            phone, pad = party.book.by_token(token), json.loads(sent)
            seat, me = (
                seats.get(phone.person),
                next(one for one in pad["offers"] if one["place"] == "toolbar"),
            )
            if not (token in self.lenders and party.borrower(phone)):
                assert (me["seat"] and me["seat"]["number"]) == seat, "a phone has another's seat"
                assert not phone.person or me["label"] == names[phone.person], "a phone has another's name"
            assert "You are in" not in pad["title"] + pad["detail"] or seat, "in, with no seat"
            if secret is None:
                continue
            turn = self.navigator.running.table.turn
            key = (self.navigator.running.stored.file.path.name, secret, turn)
            told = self.told.setdefault(
                key, {one for one, who in self.is_whose.items() if seats.get(who) == turn}
            )
            by_another = command is not None and (actor is None or actor.token != token)
            is_moved_there = by_another and not isinstance(command, chores.PhoneChore) and seat == turn
            is_lent = token in self.lenders and pad["covered"]
            if is_lent:
                assert "lends the phone" in questions.aside(party), "a loan that the TV does not tell of"
            if is_moved_there:
                told.add(token)
            if pad["slip"] and pad["slip"]["text"] == secret:
                self.met.add("lent secret" if pad["covered"] else "secret")
                assert is_lent or token in told, "a phone was sent a secret that it was not given"


def wander(folder, seed, steps):
    gathering = Gathering(folder / str(seed), seed)
    try:
        for _ in range(steps):
            gathering.step()
    except AssertionError as error:
        error.add_note("\n".join([f"Seed {seed}, after:", *gathering.log[-12:]]))
        raise
    finally:
        gathering.navigator.close()
    return gathering.met
