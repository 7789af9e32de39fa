"""What the squares with a card have in common: it is the box's, or one of ours for this turn."""

from typing import Self, cast

from partytable.core.moves import Count, Play
from partytable.games.varsta_spraket.card import Card, Kind
from partytable.games.varsta_spraket.cards.dealer import deal
from partytable.games.varsta_spraket.moves import CardPlay
from partytable.games.varsta_spraket.squares.base import Square, State, actor, letters
from partytable.i18n import translate
from partytable.play.commands import Command, Who
from partytable.play.effects import Notice
from partytable.play.offers import Offer, Role, keyed
from partytable.play.state import Env, Outcome

HAVE_CHILDRENS_CARDS = ("duel", "examen", "word_creator")


class Draw(Command):
    after: int  # so many draws, so that two phones' taps bring one card


class UseTheBox(Command): ...


class Reveal(Command):
    is_shown: bool = True


def verdict_offers(right: Command, wrong: Command, who: Who) -> list[Offer]:
    labels = translate("Squares", "&Yes, right"), translate("Squares", "&No, wrong")
    role: Role = "choice" if who.is_host else "option"
    return [keyed(label, one, role) for label, one in zip(labels, (right, wrong), strict=True)]


class CardSquare(Square):
    card: Card | None = None  # None is the box's
    draws: Count = 0

    @property
    def kind(self) -> Kind:
        return cast(Kind, self.step)

    def holding(self, card: Card | None, state: State, env: Env) -> "CardSquare":
        """The square afresh, with that card."""
        return type(self)(step=self.step, card=card)

    def answerer(self, state: State) -> int:
        """Whom the card should suit."""
        return actor(state)

    def level(self) -> int | None:
        return None

    def answerers(self, state: State) -> tuple[int, ...]:
        """In the whole square."""
        return (self.answerer(state),)

    def _children(self, state: State, env: Env) -> set[int]:
        return {*state.table.options.children, *env.childrens_seats(state.table)}

    def drawing(self, state: State, env: Env) -> Outcome[State]:
        card, reshuffled = deal(
            self.kind,
            self.level(),
            letters(state, env),
            env.documents,
            env.rng,
            is_child=self.answerer(state) in self._children(state, env),
            family_filter=env.preferences.family_filter,
        )
        step = self.holding(card, state, env).but(draws=self.draws + 1)
        return step.then(state.but(started=None, peek=None)).plus(*[Notice("reshuffled")] * reshuffled)

    def _is_only_a_card(self, state: State) -> bool:
        """That is all that the app has for a table that calls these up."""
        return state.table.options.quiet and self.kind in ("duel", "examen", "occupation")

    def landed(self, state: State, env: Env) -> Outcome[State]:
        """The box's cards are for grown-ups, so a child gets ours."""
        options, children = state.table.options, self._children(state, env)
        is_for_a_child = self.kind in HAVE_CHILDRENS_CARDS and not children.isdisjoint(self.answerers(state))
        if is_for_a_child or options.app_deals(self.kind) or self._is_only_a_card(state):
            return self.drawing(state, env)
        return self.holding(None, state, env).then(state)

    def card_offers(self, state: State) -> list[Offer]:
        ours = translate("Cards", "Another &card") if self.card else translate("Cards", "Use the &app's card")
        may_use_the_box = bool(self.card) and not (state.table.options.no_box or self._is_only_a_card(state))
        return [
            keyed(ours, Draw(self.draws)),
            *[keyed(translate("Cards", "Use the &box's card"), UseTheBox())] * may_use_the_box,
        ]

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Draw():
                return self.drawing(state, env)
            case UseTheBox():
                step = self.holding(None, state, env).but(draws=self.draws + 1)
                return step.then(state.but(started=None, peek=None))
        return None

    def recalled(self, move: Play) -> Self:
        assert isinstance(move, CardPlay)
        return self.but(card=move.card)
