"""Värsta Examen: one question, read by the next seat. Its answer appears once it has been given."""

from partytable.core.moves import SetOptions
from partytable.games.varsta_spraket.card import Card
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import Examen
from partytable.games.varsta_spraket.squares.card_scene import Face, LoneCard
from partytable.games.varsta_spraket.squares.cards import (
    CardSquare,
    another_card,
    number_heading,
    reveal_offers,
)
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.ask import Slip
from partytable.play.bridge import Offer, Pad, asking, keyed, large, small, watching
from partytable.play.commands import Command, Make
from partytable.scene.keys import seat_key
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

FEWEST_QUESTIONS, MOST_QUESTIONS = 3, 5


def right_or_wrong(right: Command, wrong: Command) -> list[Offer]:
    return [
        keyed(translate("Squares", "&Yes, right"), right),
        keyed(translate("Squares", "&No, wrong"), wrong),
    ]


def _verdicts(card: Card | None) -> list[Offer]:
    return right_or_wrong(Make(Examen(correct=True, card=card)), Make(Examen(correct=False, card=card)))


class ExamenSquare(CardSquare):
    kind = "examen"

    def opened(self) -> State:
        questions = self.draft.questions or self.env.rng.randint(FEWEST_QUESTIONS, MOST_QUESTIONS)
        return self.state.edited(questions=questions)

    def numbers(self) -> int:
        return self.draft.questions or MOST_QUESTIONS

    def task(self) -> str:
        if self.table.turn in self.table.options.children:
            return translate("Cards", "This card has {count} questions for children.").format(
                count=self.numbers()
            )
        return translate("Cards", "This card has {count} questions.").format(count=self.numbers())

    def before_the_draw(self) -> list[Offer]:
        children, turn = set(self.table.options.children), self.table.turn
        easier = translate("Cards", "Questions for &children")
        harder = translate("Cards", "Questions for &grown-ups")
        switch = Make(SetOptions(options={"children": sorted(children ^ {turn})}))
        return [keyed(harder if turn in children else easier, switch)]

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        line = Line(translate("Squares", "Did {name} get it right?").format(name=self.actor))
        if card is None:
            steps = (
                translate("Squares", "{next} draws a card, and says how many questions it has."),
                translate("Squares", "{name} picks a number."),
                translate("Squares", "{next} reads the heading and the question."),
            )
            return self.steps(steps, translate("Squares", "1 letter for a right answer.")), line
        entry, revealed = card.entries[0], self.draft.revealed
        if not revealed:
            text = translate("Cards", "{next} reads the heading and the question. {name} answers.")
            line = Line(filled(text, name=self.actor, next=self.state.name(self.opponents[0])))
        heading, answer = entry.heading or number_heading(card.number), entry.answer if revealed else None
        return LoneCard(
            Face(self.kind, heading, entry.text, answer, translate("Cards", "The answer"), "Space")
        ), line

    def card_offers(self, card: Card | None) -> list[Offer]:
        if card and not self.draft.revealed:
            return [*reveal_offers(translate("Cards", "Show the answer")), another_card()]
        offers = _verdicts(card)
        # As on the other squares, the seat that gets a letter can be named by its number.
        return [*offers, offers[0].also(seat_key(self.table.turn))]

    def card_pad(self, card: Card | None, seat: int) -> Pad:
        reader = self.opponents[0]
        title = translate("Squares", "Did {name} get it right?").format(name=self.actor)
        if seat == self.table.turn and reader not in self.env.phones:
            return asking(title, large(self.card_offers(card)), translate("Pad", "The table decides aloud."))
        if seat != reader:
            return watching(square_name(self.kind))
        verdicts = large(_verdicts(card))
        if card is None:
            return asking(title, verdicts, translate("Squares", "Draw a card, and read the question."))
        entry, others = card.entries[0], [] if self.draft.revealed else self.card_offers(card)
        slip = Slip(entry.heading, entry.text, f"→ {entry.answer}")
        return asking(title, [*verdicts, *small(others, translate("Pad", "More"))], slip=slip).but(
            is_secret=not self.draft.revealed
        )
