"""Whatever guests and host do, each phone is its own person, no chair is a ghost, and no secret strays."""

import os
from dataclasses import replace

import pytest

from partytable.core.players import Players
from partytable.phones import guests, joining, questions
from partytable.phones.screen import Screen
from partytable.play.ask import Ask
from tests.cases import short_and_long
from tests.phones.gathering import wander

SEEDS, STEPS = int(os.environ.get("PARTYTABLE_SEEDS", 4)), 400
WANTED = {"Be", "TypeName", "Alter", "GoHome", "Answer", "Remove", "Lend", "Sit", "secret", "lent secret"}
pytestmark = pytest.mark.usefixtures("speak")


@short_and_long("least", 1, SEEDS)
def test_it_holds_all_evening(home, least):
    met = set()
    for seed in range(SEEDS):
        if seed < least or not met >= WANTED:
            met |= wander(home, seed, STEPS)
    assert met >= WANTED


def known_by_name(plant):
    real = Players.at

    def at(players, table):
        return real(players, replace(table, seats=tuple(replace(seat, people=()) for seat in table.seats)))

    plant(Players, "at", at)


def the_old_chair_stays(plant):
    real = guests.managed

    def managed(party, chore):
        phones = tuple(phone.but(brought=False) for phone in party.book.phones)
        return real(party.but(book=party.book.but(phones=phones)), chore)

    plant(guests, "managed", managed)


def in_with_no_seat(plant):
    plant(joining, "with_no_seat", lambda *_: Ask("You are in"))


def a_secret_seat_is_free(plant):
    plant(Screen, "keeps_a_secret_for", lambda *_: False)


def answering_ones_own(plant):
    real = questions.requests
    plant(questions, "requests", lambda party, answerer=None: real(party))
    plant(guests, "_turned", lambda party, phone: party.tab(phone))


@pytest.mark.long
@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (known_by_name, "another's seat|lost its person"),
        (the_old_chair_stays, "a ghost chair"),
        (in_with_no_seat, "in, with no seat"),
        (a_secret_seat_is_free, "sent a secret"),
        (answering_ones_own, "someone else unasked"),
    ],
)
def test_a_planted_fault_is_found(home, monkeypatch, fault, finding):
    fault(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=finding):
        for seed in range(20):
            wander(home, seed, STEPS)
