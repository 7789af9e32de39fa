"""Värsta Examen. The answer appears once it has been given."""

from partytable.games.varsta_spraket.cards.card import Card
from partytable.games.varsta_spraket.dealt.base import Dealt
from partytable.games.varsta_spraket.dealt.card_scene import Face, LoneCard
from partytable.games.varsta_spraket.squares.examen import ExamenSquare
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

FEWEST_QUESTIONS, MOST_QUESTIONS = 3, 5


class DealtExamen(Dealt):
    kind, key = "examen", ExamenSquare.key

    def open(self) -> None:
        super().open()
        if self.draft.questions is None:
            self.session.edit(questions=self.session.services.rng.randint(FEWEST_QUESTIONS, MOST_QUESTIONS))

    def highest_number(self) -> int:
        return self.draft.questions or MOST_QUESTIONS

    def task(self) -> str:
        return translate("Cards", "This card has {count} questions.").format(count=self.highest_number())

    def card_stage(self, card: Card) -> Stage:
        entry = card.entries[0]
        heading = entry.heading or translate("Cards", "Number {number}").format(number=card.number)
        answer = entry.answer if self.draft.revealed else None
        return LoneCard(
            Face(self.kind, heading, entry.text, answer, translate("Cards", "The answer"), "Space")
        )

    def card_instruction(self, card: Card) -> Line:
        if self.draft.revealed:
            return ExamenSquare(self.session).instruction()
        text = translate("Cards", "{next} reads the heading and the question. {name} answers.")
        return Line(filled(text, name=self.actor, next=self.session.name(self.opponents[0])))

    def card_actions(self, card: Card) -> list[Action]:
        if self.draft.revealed:
            return ExamenSquare(self.session).actions()
        return [*self.reveal_actions(translate("Cards", "Show the answer")), self.another_card()]
