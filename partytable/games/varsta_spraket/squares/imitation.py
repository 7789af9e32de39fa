"""Guess the Dialect and Guess the Occupation. The text is public, and the way to read it is the secret."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from partytable.core.moves import Play
from partytable.games.varsta_spraket.card import Card, Kind
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.moves import Dialect, Occupation
from partytable.games.varsta_spraket.rules import imitation_prizes
from partytable.games.varsta_spraket.squares.base import (
    Square,
    State,
    about,
    actor,
    done_offer,
    opponents,
    staged,
    stand_in,
    ways_back,
)
from partytable.games.varsta_spraket.squares.card_scene import Reading, briefing
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal
from partytable.games.varsta_spraket.wording import square_name, square_rule, swedish_dialects
from partytable.i18n import translate
from partytable.play.answers import Answers
from partytable.play.ask import Ask, Slip, asking, waiting_for, watching
from partytable.play.commands import Command, Due, Who
from partytable.play.offers import Offer, keyed, seat_offers, spot
from partytable.play.picks import Pick
from partytable.play.secrets import Secret, Seen
from partytable.play.state import Env, Outcome
from partytable.scene.guesses import Guesses
from partytable.scene.view import Call, SeatView, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line, signed

REVEAL_SECONDS = 6  # before guesses that all came by phone are paid


class NameAnswer(Command):
    """The reader's own choice, or the one on the box's card."""

    name: str


class Refuse(Command): ...


class Pay(Command):
    seats: tuple[int, ...]


def _unseen(state: State) -> Call:
    return about(state, translate("Cards", "{name} looks at the secret first."))


class Imitation(CardSquare):
    square: Literal["dialect", "occupation"]
    named: str = ""
    guesses: Answers[str] = Field(default_factory=Answers[str])

    @property
    def kind(self) -> Kind:
        return self.square

    @property
    def hints(self) -> dict[str, str]:
        """By the names to guess from. The box's list of occupations is not known."""
        if not self.card:
            return swedish_dialects() if self.square == "dialect" else {}
        ours = our_cards(self.card.language).dialects if self.square == "dialect" else {}
        return {name: ours.get(name, "") for name in self.card.choices}

    @property
    def printed(self) -> str:
        return self.card.entries[0].answer if self.card else ""

    @property
    def answer(self) -> str:
        return self.printed or self.named

    def holding(self, card: Card | None, state: State, env: Env) -> "Imitation":
        """With the box's card and no phones, the table does its own guessing."""
        step = Guessing(square=self.square, card=card)
        return (
            step if card or (step.hints and env.phones & {*opponents(state)}) else Marking(square=self.square)
        )

    def question(self, state: State) -> Call:
        if self.square == "dialect":
            return about(state, translate("Cards", "Which dialect does {name} speak?"))
        return about(state, translate("Cards", "Which job does {name} have?"))

    def naming(self, group: str = "") -> list[Offer]:
        offers = [
            Offer(name, NameAnswer(name), "option", chosen=name == self.named, note=hint)
            for name, hint in self.hints.items()
        ]
        return [offer.but(role="choice", group=group, note="") for offer in offers] if group else offers

    def naming_aloud(self) -> list[Offer]:
        """The host's: by a click on the sheet, or from a list."""
        clicks = [spot(Guesses.spot(name), NameAnswer(name)) for name in self.hints]
        return [*clicks, *self.naming(translate("Cards", "Which one was it?"))]

    def refusal(self, state: State) -> list[Offer]:
        is_fined = self.square == "dialect" and not state.table.options.quiet
        return [keyed(translate("Squares", "&Refuses: costs 1"), Refuse())] * is_fined

    def marking(self, state: State) -> "Marking":
        given = self.guesses.by_seat
        return Marking(
            square=self.square,
            card=self.card,
            draws=self.draws,
            named=self.named,
            guesses=self.guesses.but(left_behind=()),
            right=tuple(seat for seat in opponents(state) if self.answer and given.get(seat) == self.answer),
            in_suspense=bool(self.answer and given),
            is_settled=bool(self.answer) and given.keys() >= {*opponents(state)},
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Refuse):
            return state.then(move=Dialect(refused=True, card=self.card))
        return super().handle(state, who, command, env)

    def recalled(self, move: Play) -> Any:
        assert isinstance(move, Dialect | Occupation)
        return Marking(square=self.square, card=move.card, right=move.guessers or ())


class Guessing(Imitation):
    """It opens once the reader has seen the secret."""

    step: Literal["guessing"] = "guessing"
    is_seen: bool = False

    @property
    def _is_open(self) -> bool:
        return self.is_seen or not self.card

    @property
    def _slip(self) -> Slip:
        dialect, occupation = translate("Cards", "The dialect"), translate("Cards", "The occupation")
        heading = dialect if self.square == "dialect" else occupation
        if self.answer:
            return Slip(heading, self.answer, self.hints.get(self.answer, ""))
        free = translate("Cards", "Any on the list but your own. Write it down first.")
        return Slip(heading, translate("Cards", "Optional"), free)

    def secret(self, state: State, env: Env) -> Secret | None:
        return Secret(actor(state), self._slip, self.is_seen) if self.card else None

    def _status(self, state: State) -> str:
        """That our card says "optional" is a secret, so its reader is waited for last."""
        return waiting_for(state.name, self.guesses.waiting(opponents(state)) or [actor(state)])

    def _onward(self, state: State, env: Env) -> Offer:
        """Only the table knows when those with paper are done."""
        if missing := [seat for seat in self.guesses.waiting(opponents(state)) if seat in env.phones]:
            offer = self.guesses.go_on_offer(state, missing)
        else:
            offer = Offer(translate("Cards", "Show the answer"), Reveal(), "main")
        return offer.but(enabled=self._is_open, excuse=_unseen(state).text)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat not in (None, actor(state)):
            return self._for_a_guesser(state, who)
        offers = [
            self._onward(state, env),
            *self.refusal(state),
            *self.card_offers(state),
            *ways_back(state, who),
        ]
        if who.seat is None:
            naming = [] if self.card else [offer.but(chosen=False) for offer in self.naming_aloud()]
            return Ask(
                self.question(state).text, offers=[*offers, *naming], stand_in_for=stand_in(state, env)
            )
        text = (
            f"“{self.card.entries[0].text}”" if self.card else translate("Cards", "Read it aloud, like this:")
        )
        if not self.answer:
            pick = translate("Cards", "Pick any dialect but your own.")
            title = pick if self.card else translate("Cards", "Which dialect is on your card?")
            return asking(title, [*self.naming(), *offers], text * bool(self.card))
        change = [] if self.printed else self.naming(translate("Cards", "Change"))
        ask = asking(text, [*offers, *change], slip=self._slip)
        return ask.but(status=self._status(state), is_secret=True)

    def _for_a_guesser(self, state: State, who: Who) -> Ask:
        seat = who.seat
        assert seat
        has_guessed = seat in self.guesses.by_seat
        guesses = [
            self.guesses.offer(who, seat, name, name, enabled=self._is_open, note=hint)
            for name, hint in self.hints.items()
        ]
        return Ask(
            self.question(state).text,
            "" if self._is_open else _unseen(state).text,
            [*guesses, *ways_back(state, who)],
            status=self._status(state) * has_guessed,
            is_asking=self._is_open and not has_guessed,
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        step = self
        if isinstance(command, Seen):
            return self.but(is_seen=True).then(state)
        if isinstance(command, NameAnswer):
            step = self.but(named=command.name)
        elif guesses := self.guesses.after(who, command):
            step = self.but(guesses=guesses)
        elif not isinstance(command, Reveal):
            return super().handle(state, who, command, env)
        is_due = isinstance(command, Reveal) or who.is_host or step.guesses.left_behind
        reader_owes = not step.answer and actor(state) in env.phones
        if is_due or not (step.guesses.waiting(opponents(state)) or reader_owes):
            return step.marking(state).then(state.but(peek=None, due=None))
        return step.then(state)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        sheet, given = Guesses(tuple(self.hints)), self.guesses.by_seat
        stage = Reading(self.kind, self.card.entries[0].text, sheet) if self.card else sheet
        call = self.question(state) if self._is_open else _unseen(state)
        view = staged(state, env, plain, stage, call, self._status(state) if given else "")
        return replace(view, seats=tuple(replace(seat, chosen=seat.number in given) for seat in view.seats))

    def fitted(self, state: State, env: Env) -> Square:
        return self.but(guesses=self.guesses.among(opponents(state)))


class Marking(Imitation):
    """The guesses land, the answer lights up, and whoever was right on paper is named."""

    step: Literal["marking"] = "marking"
    right: tuple[int, ...] = ()
    in_suspense: bool = False
    is_settled: bool = False  # every guess came by phone, so nobody need press anything

    def _sheet(self, state: State) -> Guesses:
        def seat(number: int) -> SeatView:
            return SeatView(number, state.label(number))

        given = self.guesses.by_seat
        landing = tuple((seat(number), given[number]) for number in opponents(state) if number in given)
        late = tuple(seat(number) for number in self.right if self.answer and number not in given)
        return Guesses(tuple(self.hints), landing, self.answer, late)

    @property
    def _is_blank(self) -> bool:
        return not (self.card or self.named or self.guesses.given or self.right)

    def _call(self, state: State) -> Call:
        if not self.answer:
            return self.question(state)
        text = translate("Cards", "{name} spoke {answer}!")
        if self.square == "occupation":
            text = translate("Cards", "{name} was the {answer}!")
        return replace(about(state, text, answer=self.answer), delay=self._sheet(state).suspense)

    def _undoing(self) -> Command | None:
        if named := [seat for seat in self.right if seat not in self.guesses.by_seat]:
            return Pick(named[-1], chosen=False)
        return Reveal(is_shown=False) if self.card or self.named or self.guesses.given else None

    def _offers(self, state: State, who: Who) -> list[Offer]:
        shown, deed = () if self.in_suspense else self.right, translate("Squares", "{name} was right")
        seats = seat_offers(
            state, lambda seat: Pick.toggling(self.right, seat), opponents(state), shown, deed
        )
        pay = Offer(translate("Squares", "Hand out letters"), Pay(self.right), "confirm")
        if not (self.right or self.in_suspense):
            pay = keyed(translate("Squares", "&Nobody was right"), Pay(()))
        if state.table.options.quiet:
            seats, pay = [], done_offer()
        naming = self.naming_aloud() if who.is_host else self.naming(translate("Cards", "Which one was it?"))
        return [
            *seats,
            pay,
            *self.refusal(state) * (not self.guesses.given),
            *self.card_offers(state) * self._is_blank,
            *naming * (not self.printed),
            *ways_back(state, who, self._undoing()),
        ]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        title, guess = translate("Squares", "Who guessed right?"), self.guesses.by_seat.get(who.seat or 0)
        if state.table.options.quiet:
            title = "" if who.is_host else square_name(self.kind)
        is_unnamed = bool(self.guesses.given) and not self.answer
        if who.seat is None:
            detail = translate("Cards", "Which one was it?") if is_unnamed else title * (not self.is_settled)
            return Ask(title, detail, self._offers(state, who), stand_in_for=stand_in(state, env))
        own = translate("Cards", "Your guess: {guess}").format(guess=guess) if guess else ""
        if who.seat == actor(state) and is_unnamed:
            offers = [*self.naming(), *ways_back(state, who, self._undoing())]
            return asking(translate("Cards", "Which one was it?"), offers)
        if self.in_suspense or is_unnamed:
            return watching(own)
        if who.seat == actor(state):
            return asking(title, self._offers(state, who), self._call(state).text * bool(self.answer))
        told, leaving = self._call(state).text, ways_back(state, who)
        if who.seat in self.right:
            return Ask(translate("Cards", "You were right!"), told * bool(self.answer), leaving)
        return Ask(told, own, leaving, crib=() if self.answer else (square_rule(self.kind),))

    def _covered(self, state: State, who: Who, env: Env) -> Imitation:
        """Someone is waited for again, or the guesses would land anew at once."""
        step = self.holding(self.card, state, env).but(draws=self.draws)
        if not isinstance(step, Guessing):
            return step
        guesses = self.guesses.reopened(opponents(state), who) if self.answer else self.guesses
        return step.but(guesses=guesses, is_seen=True)

    def _paid(self, state: State) -> Outcome[State]:
        played = Dialect if self.square == "dialect" else Occupation
        return state.then(move=played(guessers=self.right, card=self.card))

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        calm = self.but(in_suspense=False, is_settled=False)
        match command:
            case Due() if self.in_suspense:
                return self.but(in_suspense=False).then(state).plus(Cue.CALL)
            case Due() if self.is_settled:
                return self._paid(state)
            case Pay():
                return self._paid(state)
            case Pick():
                return calm.but(right=command.among(self.right)).then(state.but(due=None))
            case NameAnswer(name):
                step = self.but(named=name).marking(state)
                on_paper = (seat for seat in self.right if seat not in self.guesses.by_seat)
                return step.but(right=(*step.right, *on_paper)).then(state.but(due=None))
            case Reveal():
                return self._covered(state, who, env).then(state)
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        stage = self._sheet(state) if self.hints else briefing(self.kind)
        view = staged(state, env, plain, stage, self._call(state))
        right = () if self.in_suspense else self.right
        prizes = imitation_prizes(actor(state), right)
        seats = tuple(
            replace(seat, chosen=True, note=signed(prizes[seat.number])) if seat.number in prizes else seat
            for seat in view.seats
        )
        asks_paper = bool(self.guesses.given and self.answer) and not (self.in_suspense or self.is_settled)
        line = Line(
            todo=translate("Squares", "Who guessed right?") * (asks_paper and not state.table.options.quiet)
        )
        return replace(view, seats=seats, line=view.line if self._is_blank or state.untouched else line)

    def lasts(self, state: State) -> float | None:
        if self.in_suspense:
            return self._sheet(state).suspense
        return REVEAL_SECONDS if self.is_settled else None

    def fitted(self, state: State, env: Env) -> Square:
        seats = opponents(state)
        return self.but(guesses=self.guesses.among(seats), right=tuple(n for n in self.right if n in seats))

    def reopened(self, state: State, by: Who) -> Square:
        return self.but(in_suspense=False, is_settled=False)
