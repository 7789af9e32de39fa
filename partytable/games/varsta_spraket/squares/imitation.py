"""Guess the Dialect and Guess the Occupation. The text is public, and the way to read it is the secret."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from partytable.core.moves import Play
from partytable.games.varsta_spraket.card import Card
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import Dialect, Occupation
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares import peek
from partytable.games.varsta_spraket.squares.card_scene import CardWithSheet, Face
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal, another_card, number_heading
from partytable.games.varsta_spraket.squares.secret_scene import Secret
from partytable.i18n import translate
from partytable.play.ask import Slip, waiting_for
from partytable.play.bridge import Offer, Pad, asking, keyed, large, small, watching
from partytable.play.commands import Command, Due, Make, Shown
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.wording.moves import Line, sentences
from partytable.wording.teams import filled

REVEAL_SECONDS = 8  # before guesses that all came by phone are paid


class Guess(Command):
    seat: int
    name: str


class NameAnswer(Command):
    """The reader's own, or the one on the box's card."""

    name: str


def swedish_dialects() -> list[tuple[str, str]]:
    """The eight in the box, with hints of our own."""
    return [
        ("skånska", translate("Dialects", "A throaty R, and vowels that glide")),
        ("stockholmska", translate("Dialects", "Quick and nasal, with ä close to e")),
        ("göteborgska", translate("Dialects", "A cheerful tune that rises at the end")),
        ("småländska", translate("Dialects", "R drops out: “kort” becomes “kott”")),
        ("norrländska", translate("Dialects", "Slow, a thick L, clipped endings")),
        ("östgötska", translate("Dialects", "Drawn-out, wide-open vowels; r like w")),
        ("värmländska", translate("Dialects", "Rolling, a thick L, e-endings")),
        ("gotländska", translate("Dialects", "Diphthongs: “sten” becomes “stain”")),
    ]


def _hint(card: Card, name: str) -> str:
    return our_cards(card.language).dialects.get(name, "") if card.kind == "dialect" else ""


def _payout() -> str:
    return translate("Squares", "1 letter for a right guess. The reader gets 1, or 2 if several are right.")


class Imitation(CardSquare):
    def subject(self) -> str:
        raise NotImplementedError

    def question(self) -> str:
        raise NotImplementedError

    def box_steps(self) -> Steps:
        raise NotImplementedError

    def guessed(self) -> Play:
        raise NotImplementedError

    def refusal(self) -> list[Offer]:
        return []

    def choices(self) -> tuple[str, ...]:
        return self.card.choices if self.card else tuple(name for name, _ in self.box_steps().sheet)

    @property
    def _answer(self) -> str:
        return (self.card.entries[0].answer if self.card else "") or self.draft.answer

    @property
    def _waiting(self) -> list[int]:
        return [seat for seat in self.opponents if seat not in self.draft.guesses]

    @property
    def _awaited(self) -> list[int]:
        """The reader too, for the reveal or the box's dialect. That ours says "optional" is a secret."""
        owes = not self._waiting or (self.table.turn in self.env.phones and not (self.card or self._answer))
        return [self.table.turn] * owes + self._waiting

    @property
    def _right_guessers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.opponents if self.draft.guesses.get(seat) == self._answer)

    @property
    def _is_open(self) -> bool:
        """With the box's card and no phones, the table does its own revealing."""
        return self.draft.revealed or not (self.is_dealt or self.draft.guesses)

    @property
    def _is_settled(self) -> bool:
        is_known = self.draft.revealed and self._answer and not self._waiting
        return bool(is_known) and self.draft.picks == self._right_guessers

    def move(self) -> Play | None:
        return self.guessed() if self._is_open and (self.card or not self.is_dealt) else None

    def secret(self) -> Secret | None:
        if (card := self.card) is None:
            return None
        answer = card.entries[0].answer
        free = translate("Cards", "Any on the list but your own. Write it down first.")
        return Secret(
            self.kind,
            self.subject(),
            answer or translate("Cards", "Optional"),
            _hint(card, answer) if answer else free,
        )

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        line = Line(
            translate("Squares", "Who guessed right?"),
            self.by_keys(translate("Squares", "Pick them, then hand out letters.")),
        )
        revealed = self.draft.revealed
        if self._is_settled:
            line = Line(translate("Cards", "It was {answer}!").format(answer=self._answer))
        elif revealed and self.draft.answer:
            line = Line(
                sentences(translate("Cards", "It was {answer}!").format(answer=self._answer), line.why),
                line.todo,
            )
        elif not revealed and (self.draft.guesses or (self.env.phones and self.choices())):
            line = Line(waiting_for(self.state.name, self._awaited))
        if card is None:
            return replace(self.box_steps(), right=self._answer if revealed else ""), line
        entry = card.entries[0]
        if not (revealed or self.draft.guesses):
            then = translate("Cards", "{name} reads aloud, and the others write a guess.")
            if self.env.phones:
                then = translate("Cards", "{name} reads aloud, and the others guess.")
            line = Line(peek.how_to_look(self.state, self.env), filled(then, name=self.actor))
        elif revealed and not self._answer:
            show = translate("Cards", "{name}, show what you wrote.").format(name=self.actor)
            line = Line(sentences(show, line.why), line.todo)
        answer = (self._answer or translate("Cards", "Optional")) if revealed else None
        face = Face(
            self.kind, number_heading(card.number), entry.text, answer, self.subject(), peek.offer().key
        )
        guesses = tuple((name, _hint(card, name)) for name in card.choices)
        return CardWithSheet(face, guesses, self._answer if revealed else ""), line

    def card_offers(self, card: Card | None) -> list[Offer]:
        if self._is_open:
            verdict = self.verdict(translate("Squares", "&Nobody was right"), is_named=bool(self.draft.picks))
            return [
                *self.picking(self.opponents, translate("Squares", "{name} was right")),
                *verdict,
                *self.refusal(),
            ]
        unseen = translate("Cards", "{name} must see the secret first: hold {key}.")
        excuse = unseen.format(name=self.actor, key=peek.offer().key)
        seen = self.draft.seen or card is None or self.table.turn in self.env.phones
        go_on = Offer("Enter", translate("Cards", "The guesses are in"), Reveal(), seen, excuse)
        if card is None:
            return [go_on, go_on.also("Space"), *self.refusal()]
        return [peek.offer(), go_on, go_on.also("Space"), *self.refusal(), another_card()]

    def _revealed(self) -> State:
        state = self.state.paused().edited(revealed=True, picks=self._right_guessers, peek=None)
        return self.but(state=state)._paying_soon()

    def _paying_soon(self) -> State:
        return self.state.but(due=self.state.now + REVEAL_SECONDS if self._is_settled else None)

    def handle(self, command: Command) -> Outcome[State] | None:
        match command:
            case Guess(seat, name):
                guesses = {**self.draft.guesses, seat: name}
                square = self.but(state=self.state.edited(guesses=guesses))
            case NameAnswer(name):
                square = self.but(state=self.state.edited(answer=name))
            case Reveal():
                return self._revealed().then()
            case Shown():
                return self._paying_soon().then()
            case Due() if self._is_settled:
                return self.state.then(move=self.guessed())
            case _:
                return super().handle(command)
        return square._revealed().then() if square._answer and not square._waiting else square.state.then()

    def step_back(self) -> Outcome[State] | None:
        if self.draft.revealed and self.draft.guesses and self.draft.picks == self._right_guessers:
            return self.state.edited(revealed=False, picks=()).then()
        return super().step_back()

    def seat_note(self, seat: int) -> str:
        guess = self.draft.guesses.get(seat, "")
        return guess if self.draft.revealed or not guess else translate("Cards", "has guessed")

    def _choosing(self, command: Callable[[str], Command], chosen: str) -> list[Offer]:
        return large(Offer("", name, command(name), chosen=name == chosen) for name in self.choices())

    def _reader_pad(self, card: Card | None) -> Pad:
        more, secret = translate("Pad", "More"), self.secret()
        others = small([*self.refusal(), *([another_card()] if card else [])], more)
        if self.draft.revealed or not self.choices():
            label = (
                translate("Squares", "Hand out letters")
                if self.draft.picks
                else translate("Squares", "Nobody was right")
            )
            pay = Offer("Enter", label, Make(self.guessed()))
            ticks = large(self.picking(self.opponents))
            return asking(translate("Squares", "Who guessed right?"), [*ticks, pay, *others])
        go_on = Offer("Enter", translate("Cards", "The guesses are in"), Reveal())
        names = self._choosing(NameAnswer, self._answer)
        if not self._answer:
            title = (
                translate("Cards", "Pick any dialect but your own.")
                if card
                else translate("Cards", "Which dialect is on your card?")
            )
            return asking(title, [*names, *small([go_on], more), *others])
        slip = Slip(self.subject(), self._answer, secret.hint if secret and not self.draft.answer else "")
        change = small(names, translate("Cards", "Change")) if self.draft.answer else []
        text = f"“{card.entries[0].text}”" if card else translate("Cards", "Read it aloud, like this:")
        pad = asking(text, [go_on, *change, *others], slip=slip)
        return pad.but(status=waiting_for(self.state.name, self._waiting))

    def card_pad(self, card: Card | None, seat: int) -> Pad:
        if seat == self.table.turn:
            return self._reader_pad(card).but(
                is_secret=bool(card or self._answer) and not self.draft.revealed
            )
        if self.draft.revealed:
            own = self.draft.guesses.get(seat)
            return watching(translate("Cards", "Your guess: {guess}").format(guess=own) if own else "")
        title, guess = filled(self.question(), name=self.actor), self.draft.guesses.get(seat, "")
        if not self.choices():
            return Pad(
                title, translate("Squares", "Choose from the box's list, and say it when everyone is ready.")
            )
        status = waiting_for(self.state.name, self._awaited) if guess else ""
        return Pad(
            title, offers=self._choosing(partial(Guess, seat), guess), status=status, is_asking=not guess
        )


class DialectSquare(Imitation):
    kind = "dialect"

    def subject(self) -> str:
        return translate("Cards", "The dialect")

    def question(self) -> str:
        return translate("Cards", "Which dialect does {name} speak?")

    def task(self) -> str:
        return translate("Cards", "You will read a sentence in a secret dialect.")

    def box_steps(self) -> Steps:
        steps = (
            translate("Squares", "{name} says 1–5, then draws."),
            translate(
                "Squares", "Read that sentence in its dialect. If it says “optional”, take any but your own."
            ),
            translate("Squares", "The others write a guess."),
        )
        return self.steps(steps, _payout(), swedish_dialects())

    def guessed(self) -> Play:
        return Dialect(guessers=self.draft.picks, card=self.card)

    def refusal(self) -> list[Offer]:
        return [keyed(translate("Squares", "&Refuses: costs 1"), Make(Dialect(refused=True, card=self.card)))]


class OccupationSquare(Imitation):
    kind = "occupation"

    def subject(self) -> str:
        return translate("Cards", "The occupation")

    def question(self) -> str:
        return translate("Cards", "Which job does {name} have?")

    def task(self) -> str:
        return translate("Cards", "You will read a text in the manner of a secret occupation.")

    def box_steps(self) -> Steps:
        steps = (
            translate("Squares", "{name} says 1–5, then draws."),
            translate("Squares", "Read that text the way someone in the job would."),
            translate("Squares", "The others write a guess from the list."),
        )
        return self.steps(steps, _payout())

    def guessed(self) -> Play:
        return Occupation(guessers=self.draft.picks, card=self.card)
