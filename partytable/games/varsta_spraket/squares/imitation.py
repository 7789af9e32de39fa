"""Guess the Dialect and Guess the Occupation. The text is public, and the way to read it is the secret."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.card import Card
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.moves import Dialect, Occupation
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares import peek
from partytable.games.varsta_spraket.squares.card_scene import CardWithSheet, Face
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal, another_card, number_heading
from partytable.games.varsta_spraket.squares.secret_scene import Secret
from partytable.i18n import translate
from partytable.play.commands import Make
from partytable.play.offers import Offer
from partytable.scene.view import Stage
from partytable.wording.moves import Line, sentences
from partytable.wording.teams import filled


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


def _answer(card: Card) -> str:
    return card.entries[0].answer or translate("Cards", "Optional")


def _hint(card: Card, name: str) -> str:
    return our_cards(card.language).dialects.get(name, "") if card.kind == "dialect" else ""


def _payout() -> str:
    return translate("Squares", "1 letter for a right guess. The reader gets 1, or 2 if several are right.")


class Imitation(CardSquare):
    def subject(self) -> str:
        raise NotImplementedError

    def box_steps(self) -> Steps:
        raise NotImplementedError

    def guessed(self) -> Play:
        raise NotImplementedError

    def refusal(self) -> list[Offer]:
        return []

    def move(self) -> Play | None:
        return self.guessed() if not self.is_dealt or (self.card and self.draft.revealed) else None

    def secret(self) -> Secret | None:
        if (card := self.card) is None:
            return None
        answer, free = (
            card.entries[0].answer,
            translate("Cards", "Any on the sheet but your own. Write it down first."),
        )
        return Secret(self.kind, self.subject(), _answer(card), _hint(card, answer) if answer else free)

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        line = Line(
            translate("Squares", "Who guessed right?"), translate("Squares", "Their numbers, then Enter.")
        )
        if card is None:
            return self.box_steps(), line
        entry, revealed = card.entries[0], self.draft.revealed
        if not revealed:
            then = translate("Cards", "{name} reads aloud, and the others write a guess.")
            line = Line(peek.how_to_look(self.state, self.env), filled(then, name=self.actor))
        elif not entry.answer:
            show = translate("Cards", "{name}, show what you wrote.").format(name=self.actor)
            line = Line(sentences(show, line.why), line.todo)
        answer = _answer(card) if revealed else None
        face = Face(self.kind, number_heading(card.number), entry.text, answer, self.subject(), peek.PEEK_KEY)
        guesses = tuple((name, _hint(card, name)) for name in card.choices)
        return CardWithSheet(face, guesses, entry.answer if revealed else ""), line

    def card_offers(self, card: Card | None) -> list[Offer]:
        if card is None or self.draft.revealed:
            verdict = self.verdict(translate("Squares", "Nobody was right"), is_named=bool(self.draft.picks))
            return [*self.picking(self.opponents), *verdict, *self.refusal()]
        unseen = translate("Cards", "{name} must see the secret first: hold {key}.")
        excuse = unseen.format(name=self.actor, key=peek.PEEK_KEY)
        go_on = Offer("Enter", translate("Cards", "The guesses are in"), Reveal(), self.draft.seen, excuse)
        return [peek.offer(), go_on, go_on.also("Space"), *self.refusal(), another_card()]


class DialectSquare(Imitation):
    kind, key = "dialect", "D"

    def subject(self) -> str:
        return translate("Cards", "The dialect")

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
        return [
            Offer("X", translate("Squares", "Refuses: costs 1"), Make(Dialect(refused=True, card=self.card)))
        ]


class OccupationSquare(Imitation):
    kind, key = "occupation", "O"

    def subject(self) -> str:
        return translate("Cards", "The occupation")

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
