"""Word Creator. The room sees the word only if it gives up."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.cards.card import Card
from partytable.games.varsta_spraket.dealt.base import Dealt
from partytable.games.varsta_spraket.dealt.card_scene import Face, LoneCard
from partytable.games.varsta_spraket.dealt.peek import PEEK_KEY
from partytable.games.varsta_spraket.dealt.secret_scene import Secret
from partytable.games.varsta_spraket.squares.word_creator import WordCreatorSquare
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.scribe import SavedGlass
from partytable.scene.view import Stage
from partytable.wording.moves import Line


class DealtWordCreator(Dealt):
    kind, key = "word_creator", WordCreatorSquare.key

    @property
    def _from_the_box(self) -> WordCreatorSquare:
        return WordCreatorSquare(self.session)

    def highest_number(self) -> int:
        return 6

    def task(self) -> str:
        return translate("Cards", "Explain a secret word before the sand runs out.")

    def open(self) -> None:
        super().open()
        if self.card and (glass := self.draft.card_glass):
            self.session.timer.restore(glass.seconds, glass.left)

    def step_back(self) -> bool:
        """The time stays with the word, so that leaving and coming back gains none."""
        self.session.edit(card_glass=SavedGlass.of(self.session.timer))
        return super().step_back()

    def shows_glass(self) -> bool:
        return bool(self.card) and not self.session.peek.held

    def move(self) -> Play | None:
        return self._from_the_box.move() if self.card else None

    def secret(self) -> Secret | None:
        if self.card is None:
            return None
        rule = translate("Squares", "No sentences, and no part of the word.")
        return Secret(self.kind, translate("Cards", "The word"), self.card.entries[0].text, rule)

    def card_stage(self, card: Card) -> Stage:
        heading = translate("Cards", "Number {number}").format(number=card.number)
        rules = translate("Cards", "Made-up or compound words.\nNo sentences.\nNo part of the word.")
        word = card.entries[0].text if self.draft.revealed else None
        return LoneCard(Face(self.kind, heading, rules, word, translate("Cards", "The word"), PEEK_KEY))

    def card_instruction(self, card: Card) -> Line:
        if self.session.timer.state == "ready" and not (self.draft.picks or self.draft.revealed):
            return Line(self.how_to_look(), translate("Cards", "Then start the hourglass."))
        return self._from_the_box.instruction()

    def card_actions(self, card: Card) -> list[Action]:
        square = self._from_the_box
        if self.draft.revealed:
            return [*square.guess_actions(), square.verdict(), square.slip()]
        give_up = Action("Enter", translate("Cards", "Give up: show the word"), self.reveal)
        return [
            *square.guess_actions(),
            self.look_action(),
            *self.session.timer.actions(adjustable=False),
            square.verdict() if self.draft.picks else give_up,
            square.slip(),
            self.another_card(),
        ]
