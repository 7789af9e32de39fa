"""What the squares with a card have in common. With the app's cards: a number, the card, and its reveal."""

from typing import ClassVar

from partytable.core.moves import Play, SetOptions
from partytable.games.varsta_spraket.card import Card, Kind
from partytable.games.varsta_spraket.cards.dealer import deal
from partytable.games.varsta_spraket.draft import State, letters
from partytable.games.varsta_spraket.moves import CardPlay, cards_option
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.squares.card_scene import Numbers
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.bridge import Offer, Pad, asking, keyed, small, watching
from partytable.play.commands import Command, StepBack
from partytable.play.effects import Effect, Notice
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled


class SayNumber(Command):
    number: int


class Discard(Command): ...


class Reveal(Command): ...


class SwitchCards(Command):
    """From the box's to the app's, or back."""


def number_heading(number: int | None) -> str:
    return translate("Cards", "Number {number}").format(number=number)


def another_card() -> Offer:
    return keyed(translate("Cards", "Another &card"), Discard())


def reveal_offers(label: str) -> list[Offer]:
    """Enter is what reveals on the other squares."""
    return [offer := Offer("Space", label, Reveal()), offer.also("Enter")]


class CardSquare(Square):
    kind: ClassVar[Kind]

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        """`card` is `None` if it is the box's."""
        raise NotImplementedError

    def card_offers(self, card: Card | None) -> list[Offer]:
        raise NotImplementedError

    def card_pad(self, card: Card | None, seat: int) -> Pad:
        raise NotImplementedError

    def task(self) -> str:
        """What the square is about, told before the card is drawn."""
        return ""

    def numbers(self) -> int:
        """How many there are to choose from."""
        return 5

    @property
    def is_dealt(self) -> bool:
        return self.table.options.app_deals(self.kind)

    @property
    def card(self) -> Card | None:
        """The one that the app has dealt for this square."""
        card = self.draft.card
        return card if card and card.kind == self.kind and self.is_dealt else None

    @property
    def _wants_number(self) -> bool:
        return self.is_dealt and self.card is None and self.numbers() > 0

    def draw(self, number: int) -> tuple[Card, list[Effect]]:
        env, is_child = self.env, self.table.turn in self.table.options.children
        language = letters(self.state, env)
        card, reshuffled = deal(self.kind, number, language, env.documents, env.rng, is_child=is_child)
        return card, [Notice("reshuffled")] if reshuffled else []

    def holding(self, card: Card | None) -> State:
        state = self.state.edited(card=card, draws=self.draft.draws + 1, card_glass=None, peek=None)
        state = state.edited(picks=(), seen=False, revealed=False, explained=0, guesses={}, answer="")
        return state.but(started=None)

    def shown(self) -> tuple[Stage, Line | None]:
        if not self._wants_number:
            return self.card_shown(self.card)
        title = translate("Cards", "{name}, say a number").format(name=self.actor)
        line = Line(todo=self.by_keys(translate("Cards", "Pick that number.")))
        return Numbers(self.kind, title, self.task(), self.numbers()), line

    def _number_offers(self) -> list[Offer]:
        numbers = range(1, self.numbers() + 1) if self._wants_number else ()
        return [
            Offer(str(number), number_heading(number), SayNumber(number), place="choice")
            for number in numbers
        ]

    def before_the_draw(self) -> list[Offer]:
        """Choices about the card that the app is about to deal."""
        return []

    def _switching(self) -> list[Offer]:
        draft = self.draft
        if self.table.options.no_box or self.card or draft.picks or draft.guesses or self.state.started:
            return []
        ours, theirs = translate("Cards", "Use the &app's cards"), translate("Cards", "Use the &box's cards")
        return [keyed(theirs if self.is_dealt else ours, SwitchCards())]

    def offers(self) -> list[Offer]:
        if self._wants_number:
            return [*self._number_offers(), *self.before_the_draw(), *self._switching()]
        return [*self.card_offers(self.card), *self._switching()]

    def pad(self, seat: int) -> Pad:
        if not self._wants_number:
            pad = self.card_pad(self.card, seat)
        elif seat == self.table.turn:
            numbers = [offer.but(label=offer.key) for offer in self._number_offers()]
            others = small(self.before_the_draw(), translate("Pad", "More"))
            pad = asking(translate("Cards", "Pick a number."), [*numbers, *others], self.task())
        else:
            pad = watching(square_name(self.kind))
        if seat != self.table.turn:
            if self.secret() and not (self.draft.seen or self.table.turn in self.env.phones):
                first = translate("Cards", "First {name} looks at the secret on the laptop.")
                return pad.but(detail=filled(first, name=self.actor))
            return pad
        step_back = Offer("", translate("Pad", "One step back"), StepBack())
        ways_out = small([*self._switching(), step_back], translate("Pad", "More"))
        return pad.but(offers=[*pad.offers, *ways_out])

    def handle(self, command: Command) -> Outcome[State] | None:
        match command:
            case SayNumber(number):
                card, effects = self.draw(number)
                return self.holding(card).then(*effects)
            case Discard():
                return self.holding(None).then()
            case Reveal():
                return self.state.paused().edited(revealed=True).then()
            case SwitchCards():
                return self.state.then(move=SetOptions(options={cards_option(self.kind): not self.is_dealt}))
        return super().handle(command)

    def reopened(self, move: Play) -> State:
        """Covered, as the table may not be done with it."""
        assert isinstance(move, CardPlay)
        return super().reopened(move).edited(card=self.draft.card or move.card, seen=True, revealed=False)

    def step_back(self) -> Outcome[State] | None:
        """Leaving the square keeps its card, so that coming back draws no other."""
        if self.card and self.draft.revealed and not self.draft.picks:
            return self.state.edited(revealed=False).then()
        return super().step_back()
