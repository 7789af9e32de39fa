"""Guess the Dialect and Guess the Occupation. The text is public, and the way to read it is the secret."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from partytable.core.moves import Play
from partytable.games.varsta_spraket.cards.card import Card
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.dealt.base import Dealt
from partytable.games.varsta_spraket.dealt.card_scene import CardWithSheet, Face
from partytable.games.varsta_spraket.dealt.peek import PEEK_KEY
from partytable.games.varsta_spraket.dealt.secret_scene import Secret
from partytable.games.varsta_spraket.squares.imitation import DialectSquare, Imitation, OccupationSquare
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled


def _answer(card: Card) -> str:
    return card.entries[0].answer or translate("Cards", "Optional")


def _hint(card: Card, name: str) -> str:
    return our_cards(card.language).dialects.get(name, "") if card.kind == "dialect" else ""


class DealtImitation(Dealt):
    from_the_box: ClassVar[type[Imitation]]

    @abstractmethod
    def subject(self) -> str: ...

    def move(self) -> Play | None:
        return self.from_the_box(self.session).move() if self.card and self.draft.revealed else None

    def secret(self) -> Secret | None:
        if (card := self.card) is None:
            return None
        (entry, *_), free = (
            card.entries,
            translate("Cards", "Any on the sheet but your own. Write it down first."),
        )
        return Secret(
            self.kind, self.subject(), _answer(card), _hint(card, entry.answer) if entry.answer else free
        )

    def card_stage(self, card: Card) -> Stage:
        entry, revealed = card.entries[0], self.draft.revealed
        heading = translate("Cards", "Number {number}").format(number=card.number)
        face = Face(
            self.kind, heading, entry.text, _answer(card) if revealed else None, self.subject(), PEEK_KEY
        )
        sheet = tuple((name, _hint(card, name)) for name in card.choices)
        return CardWithSheet(face, sheet, entry.answer if revealed else "")

    def card_instruction(self, card: Card) -> Line:
        if not self.draft.revealed:
            then = translate("Cards", "{name} reads aloud, and the others write a guess.")
            return Line(self.how_to_look(), filled(then, name=self.actor))
        line = self.from_the_box(self.session).instruction()
        if card.entries[0].answer:
            return line
        return Line(
            translate("Cards", "{name}, show what you wrote.").format(name=self.actor) + " " + line.why,
            line.todo,
        )

    def card_actions(self, card: Card) -> list[Action]:
        square = self.from_the_box(self.session)
        if self.draft.revealed:
            return square.actions()
        unseen = translate("Cards", "{name} must see the secret first: hold {key}.")
        go_on = Action(
            "Enter",
            translate("Cards", "The guesses are in"),
            self.reveal,
            card in self.session.seen_cards,
            unseen.format(name=self.actor, key=PEEK_KEY),
        )
        return [
            self.look_action(),
            go_on,
            replace(go_on, key="Space", place="hidden"),
            *([square.refusal()] if isinstance(square, DialectSquare) else []),
            self.another_card(),
        ]


class DealtDialect(DealtImitation):
    kind, key, from_the_box = "dialect", DialectSquare.key, DialectSquare

    def task(self) -> str:
        return translate("Cards", "You will read a sentence in a secret dialect.")

    def subject(self) -> str:
        return translate("Cards", "The dialect")


class DealtOccupation(DealtImitation):
    kind, key, from_the_box = "occupation", OccupationSquare.key, OccupationSquare

    def task(self) -> str:
        return translate("Cards", "You will read a text in the manner of a secret occupation.")

    def subject(self) -> str:
        return translate("Cards", "The occupation")
