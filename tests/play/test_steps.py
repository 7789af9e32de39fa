"""The pieces that games share, tried on a small game: one seat draws a colour, and the others guess it."""

from dataclasses import replace
from typing import Literal

import pytest
from pydantic import Field

from partytable.catalog import GAMES
from partytable.core.moves import Play, SitOut, Undo, Upkeep
from partytable.core.refusal import Refusal
from partytable.core.rules import Rules
from partytable.core.table import Options, Transfer
from partytable.games.cowardly_bat.game import CowardlyBat
from partytable.play.answers import Answers
from partytable.play.ask import Ask, Slip
from partytable.play.commands import HOST, TV, Make, Released, Who
from partytable.play.secrets import Secret, Seen
from partytable.play.steps import GameFlow, RoundStep
from partytable.wording.moves import Wording
from tests.host import NAMES
from tests.sitting import Sitting

PILE = ("red", "blue", "red")


class Guessed(Play):
    move: Literal["guessed"] = "guessed"
    colour: str
    guesses: dict[int, str]


class Restock(Upkeep):
    move: Literal["restock"] = "restock"


class ColourRules(Rules[Options]):
    id, options_model, plays = "colours", Options, (Guessed, Restock)

    def phase(self, table):
        return "playing"

    def prepared(self, table):
        return replace(table, holdings=table.holdings or PILE)

    def payout(self, table, play):
        return tuple(
            Transfer(None, seat, "right") for seat, one in play.guesses.items() if one == play.colour
        )

    def holdings(self, before, move, after):
        if isinstance(move, Guessed) and before.holdings[0] != move.colour:
            raise Refusal("not_on_top")
        return before.holdings[isinstance(move, Guessed) :] + PILE * isinstance(move, Restock)


class Looking(RoundStep):
    step: Literal["looking"] = "looking"

    def secret(self, state, env):
        return Secret(state.table.turn, Slip("Yours", state.table.holdings[0]), self.step != "looking")

    def ask(self, state, who, env):
        return Ask("Wait")

    def handle(self, state, who, command, env):
        return Guessing().then(state) if isinstance(command, Seen) else None

    def view(self, state, who, env, plain):
        return plain


class Guessing(Looking):
    step: Literal["guessing"] = "guessing"
    guesses: Answers[str] = Field(default_factory=Answers[str])

    def ask(self, state, who, env):
        seats = state.table.after(state.table.turn)
        seat = who.seat or self.guesses.next_for_the_host(seats, env)
        offers = [self.guesses.offer(who, seat, one, one.title()) for one in ("red", "blue") if seat in seats]
        hosts = [self.guesses.go_on_offer(state, seats), *self.guesses.undo_offers(state, who)]
        return Ask("Which?", offers=offers + hosts * who.is_host)

    def handle(self, state, who, command, env):
        if (guesses := self.guesses.after(who, command)) is None:
            return None
        played = Guessed(colour=state.table.holdings[0], guesses=guesses.by_seat)
        is_in = not guesses.waiting(state.table.after(state.table.turn))
        return state.edited(guesses=guesses).then(move=played if is_in else None)

    def fitted(self, state, env):
        return self.but(guesses=self.guesses.fitted(state.table.after(state.table.turn)))

    def reopened(self, state, by):
        return self.but(guesses=self.guesses.reopened(state.table.after(state.table.turn), by))


class ColourFlow(GameFlow):
    steps = Looking | Guessing

    def opening(self, state):
        return Looking()

    def headings(self, state):
        return "", ""


class ColourWording(Wording):
    def play(self, step):
        return "Played."

    def refusals(self):
        return {"not_on_top": "That is not the top card."}


class Colours(CowardlyBat):
    id = "colours"

    def load(self):
        return replace(super().load(), rules=ColourRules(), flow=ColourFlow(), wording=ColourWording())


@pytest.fixture
def sit(speak, monkeypatch):
    monkeypatch.setitem(GAMES, "colours", Colours())
    return lambda **more: Sitting(GAMES["colours"], NAMES[:4], **more)


def guessing(sitting):
    sitting.send(Seen(sitting.state.table.turn))
    return sitting


def knows(sitting, who):
    return "'red'" in repr((sitting.session.view(who), sitting.session.ask(who).slip))


def test_a_secret_goes_to_its_seats_phone_which_says_when_it_has_shown_it(sit):
    sitting = sit()
    assert [who for who in sitting.viewers if knows(sitting, who)] == [Who(1)]
    sitting.take(next(offer for offer in sitting.offers(Who(1)) if offer.role == "seen"), Who(1))
    assert sitting.reopened().state.draft == Guessing()


def test_with_a_tv_it_shows_on_the_laptop_while_a_key_is_held(sit):
    sitting = sit(phones=()).press("S")
    assert (knows(sitting, HOST), knows(sitting, TV), sitting.state.draft) == (True, False, Guessing())
    sitting.send(Released())
    assert not knows(sitting, HOST)


def test_with_one_screen_it_is_seen_only_after_the_countdown(sit):
    sitting = sit(phones=(), has_tv=False).press("S").wait(2)
    assert (knows(sitting, HOST), sitting.state.draft) == (False, Looking())
    sitting.wait(1)
    assert (knows(sitting, HOST), sitting.state.draft) == (True, Guessing())


def test_an_answer_can_be_changed_withdrawn_and_given_by_the_host(sit):
    sitting = guessing(sit(phones=(1, 2, 4))).tap(2, "Blue").tap(2, "Red").tap(4, "Red").tap(4, "Red")
    assert sitting.tap(None, "Blue").reopened().state.draft.guesses.by_seat == {2: "red", 3: "blue"}
    assert sitting.tap(4, "Red").state.table.scores == {1: 0, 2: 1, 3: 0, 4: 1}


def test_those_left_behind_are_named_and_an_undo_waits_for_them_again(sit):
    sitting = guessing(sit()).tap(2, "Red").tap(None, "Go on without Cai and Dina")
    assert sitting.state.table.rounds == 1
    assert sitting.press("Backspace").state.draft.guesses.waiting((2, 3, 4)) == [3, 4]


def test_when_the_last_one_awaited_leaves_the_latest_answer_is_asked_for_again(sit):
    sitting = guessing(sit()).tap(2, "Red").tap(3, "Blue")
    sitting.send(Make(SitOut(seat=4)))
    assert sitting.tap(None, "Red").state.table.scores == {1: 0, 2: 1, 3: 1, 4: 0}


def test_a_games_holdings_are_checked_and_replayed(sit):
    sitting = sit()
    assert sitting.send(Make(Guessed(colour="blue", guesses={}))) == ["not_on_top"]
    sitting.send(Make(Guessed(colour="red", guesses={})))
    sitting.send(Make(Restock()))
    table = sitting.reopened().state.table
    assert (table.holdings, table.rounds, table.turn) == (PILE[1:] + PILE, 1, 2)
    assert sitting.send(Make(sitting.state.amending(Guessed(colour="blue", guesses={})))) == ["misfit"]
    sitting.send(Make(Undo()))
    sitting.send(Make(Undo()))
    assert sitting.state.table.holdings == PILE
