"""What the squares with a card have in common: it is the box's, or one of ours for this turn."""

from typing import Self

from partytable.core.moves import Count, Play, SetOptions
from partytable.games.varsta_spraket.card import Card, Kind
from partytable.games.varsta_spraket.cards.dealer import deal
from partytable.games.varsta_spraket.moves import CardPlay
from partytable.games.varsta_spraket.squares.base import Square, State, actor, letters
from partytable.i18n import translate
from partytable.play.commands import Command, Who
from partytable.play.effects import Notice
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, Outcome

HAVE_CHILDRENS_CARDS = ("duel", "examen", "word_creator")
ONLY_A_CARD = ("duel", "examen", "occupation")  # is all that the app has for a table that calls them up


class Draw(Command):
    after: int  # so many draws, so that two phones' taps bring one card
    for_child: bool


class UseTheBox(Command): ...


class Reveal(Command):
    is_shown: bool = True


def verdict_offers(right: Command, wrong: Command, role: str) -> list[Offer]:
    labels = translate("Squares", "&Yes, right"), translate("Squares", "&No, wrong")
    return [keyed(label, one).but(role=role) for label, one in zip(labels, (right, wrong), strict=True)]


class CardSquare(Square):
    card: Card | None = None  # None is the box's
    draws: Count = 0

    @property
    def kind(self) -> Kind:
        raise NotImplementedError

    def holding(self, card: Card | None, state: State, env: Env) -> "CardSquare":
        """The square afresh, with that card."""
        return type(self)(step=self.step, card=card)

    def answerer(self, state: State) -> int:
        """Whom the card should suit."""
        return actor(state)

    def level(self) -> int | None:
        return None

    def _is_for_child(self, state: State) -> bool:
        return self.answerer(state) in state.table.options.children

    def drawing(self, state: State, env: Env, *, for_child: bool | None = None) -> Outcome[State]:
        is_child = self._is_for_child(state) if for_child is None else for_child
        language = letters(state, env)
        card, reshuffled = deal(self.kind, self.level(), language, env.documents, env.rng, is_child=is_child)
        step = self.holding(card, state, env).but(draws=self.draws + 1)
        return step.then(state.but(started=None, peek=None)).plus(*[Notice("reshuffled")] * reshuffled)

    def landed(self, state: State, env: Env) -> Outcome[State]:
        options = state.table.options
        if options.app_deals(self.kind) or (options.quiet and self.kind in ONLY_A_CARD):
            return self.drawing(state, env)
        return self.holding(None, state, env).then(state)

    def card_offers(self, state: State) -> list[Offer]:
        is_child = self._is_for_child(state)
        ours = translate("Cards", "Another &card") if self.card else translate("Cards", "Use the &app's card")
        other = translate("Cards", "For a &grown-up") if is_child else translate("Cards", "&For a child")
        may_use_the_box = bool(self.card) and not state.table.options.no_box
        return [
            keyed(ours, Draw(self.draws, is_child)),
            *[keyed(other, Draw(self.draws, not is_child))] * (self.kind in HAVE_CHILDRENS_CARDS),
            *[keyed(translate("Cards", "Use the &box's card"), UseTheBox())] * may_use_the_box,
        ]

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Draw(for_child=for_child) if for_child != self._is_for_child(state):
                children = sorted({*state.table.options.children} ^ {self.answerer(state)})
                drawn = self.drawing(state, env, for_child=for_child)
                return drawn.but(move=SetOptions(options={"children": children}))
            case Draw():
                return self.drawing(state, env)
            case UseTheBox():
                step = self.holding(None, state, env).but(draws=self.draws + 1)
                return step.then(state.but(started=None, peek=None))
        return None

    def recalled(self, move: Play) -> Self:
        assert isinstance(move, CardPlay)
        return self.but(card=move.card)
