"""What the dealt squares have in common: a number, a card, perhaps a secret, and then the verdict."""

from abc import abstractmethod
from functools import partial
from typing import ClassVar

from partytable.core.moves import Play
from partytable.games.varsta_spraket.cards.card import Card, Kind
from partytable.games.varsta_spraket.cards.dealer import deal
from partytable.games.varsta_spraket.dealt.card_scene import Numbers
from partytable.games.varsta_spraket.dealt.peek import PEEK_KEY
from partytable.games.varsta_spraket.dealt.secret_scene import Curtain, Secret
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import CardPlay
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

NEW_CARD_KEY = "C"


class Dealt(Square):
    kind: ClassVar[Kind]

    @abstractmethod
    def card_stage(self, card: Card) -> Stage: ...

    @abstractmethod
    def card_instruction(self, card: Card) -> Line: ...

    @abstractmethod
    def card_actions(self, card: Card) -> list[Action]: ...

    @abstractmethod
    def task(self) -> str:
        """What the square is about, told before the card is drawn."""

    def secret(self) -> Secret | None:
        """What the seat whose turn it is may look at."""
        return None

    def highest_number(self) -> int:
        return 5

    # The card

    def draw(self, number: int) -> Card:
        session = self.session
        card, reshuffled = deal(
            self.kind, number, session.letters, session.services.documents, session.services.rng
        )
        if reshuffled:
            session.say(translate("Cards", "Those cards were used up, and have been shuffled again."))
        session.guard_key()
        return card

    def _pick(self, number: int) -> None:
        self.session.timer.reset()
        self.session.edit(card=self.draw(number), picks=(), revealed=False)

    def _discard(self) -> None:
        self.session.timer.reset()
        self.session.edit(card=None, picks=(), revealed=False)

    def another_card(self) -> Action:
        return Action(NEW_CARD_KEY, translate("Cards", "Another card"), self._discard)

    def reveal(self) -> None:
        self.session.timer.pause()
        self.session.guard_key()
        self.session.edit(revealed=True)

    def reveal_actions(self, label: str) -> list[Action]:
        """Enter is what reveals on the other squares."""
        return [Action("Space", label, self.reveal), Action("Enter", "", self.reveal, place="hidden")]

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, CardPlay)
        return Draft(square=self.kind, card=move.card)

    def step_back(self) -> bool:
        """Leaving the square keeps its card, so that coming back draws no other."""
        if self.card and self.draft.revealed and not self.draft.picks:
            self.session.edit(revealed=False)
            return True
        return super().step_back()

    # The secret

    @property
    def _passes_laptop(self) -> bool:
        return self.table.options.pass_laptop and self.session.services.room.has_tv

    def _look(self) -> None:
        self.session.timer.pause()
        self.session.peek.begin(private=self._passes_laptop)

    @staticmethod
    def _keep_holding() -> str:
        return translate("Cards", "Keep the key down through the countdown.")

    def stop_looking(self) -> None:
        session, peek = self.session, self.session.peek
        too_soon, eyes_closed = peek.count > 0, peek.in_the_open
        peek.release()
        if too_soon:
            session.say(self._keep_holding())
        elif eyes_closed:
            session.say(translate("Cards", "Open your eyes!"), self.instruction().todo)

    def look_action(self) -> Action:
        return Action(PEEK_KEY, translate("Cards", "Hold: the secret"), self._look, held=True)

    def how_to_look(self) -> str:
        text = translate("Cards", "Hold {key} through the countdown: only {name} may look.")
        if self._passes_laptop:
            text = translate("Cards", "Pass the laptop to {name}, who holds {key}.")
        return text.format(name=self.actor, key=PEEK_KEY)

    def _curtain(self) -> Curtain:
        peek = self.session.peek
        text = translate("Cards", "Everyone but {name}, close your eyes!")
        if peek.private:
            text = translate("Cards", "{name} is looking at the laptop")
        return Curtain(filled(text, name=self.actor), peek.count)

    # What every square offers

    def stage(self) -> Stage:
        peek = self.session.peek
        if self.card is None:
            title = translate("Cards", "{name}, say a number").format(name=self.actor)
            return Numbers(self.kind, title, self.task(), self.highest_number())
        if peek.held and (secret := self.secret()):
            return secret if peek.in_the_open else self._curtain()
        return self.card_stage(self.card)

    def instruction(self) -> Line:
        peek = self.session.peek
        if self.card is None:
            return Line(todo=translate("Cards", "Press that number."))
        if peek.count:
            return Line(todo=self._keep_holding())
        if peek.held:
            return Line(
                todo=filled(
                    translate("Cards", "Let go when {name} is ready, and tell the others."), name=self.actor
                )
            )
        return self.card_instruction(self.card)

    def actions(self) -> list[Action]:
        if self.card:
            return self.card_actions(self.card)
        label = translate("Cards", "Number {number}")
        return [
            Action(str(number), label.format(number=number), partial(self._pick, number), place="choice")
            for number in range(1, self.highest_number() + 1)
        ]
