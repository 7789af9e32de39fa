"""The Duel. With our cards the two explain a word each at every level, and a meaning follows its answer."""

from dataclasses import replace
from typing import Any, Literal

from partytable.core.moves import Count, Play
from partytable.games.varsta_spraket.card import DUEL_LEVELS, Card, Entry, Kind
from partytable.games.varsta_spraket.moves import Duel
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.squares.base import (
    Square,
    State,
    about,
    actor,
    opponents,
    staged,
    stand_in,
    ways_back,
)
from partytable.games.varsta_spraket.squares.card_scene import Face, briefing
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal, verdict_offers
from partytable.games.varsta_spraket.wording import square_name, square_rule
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, asking
from partytable.play.commands import Command, Who
from partytable.play.offers import Offer, keyed, seat_offers
from partytable.play.state import Env, Outcome
from partytable.scene.moments import FaceOff
from partytable.scene.view import Call, SeatView, View
from partytable.wording.moves import Line

WORDS_ON_TWO_CARDS = 2 * DUEL_LEVELS


class Challenge(Command):
    seat: int | None  # None takes it back


class Won(Command):
    seat: int | None


class Explained(Command):
    word: int


class TurnTo(Command):
    word: int


class Challenging(Square):
    step: Literal["duel"] = "duel"

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat not in (None, actor(state)):
            return Ask(self._call(state).text, offers=ways_back(state, who), crib=(square_rule(self.kind),))
        seats = seat_offers(state, Challenge, opponents(state), deed=translate("Squares", "Challenge {name}"))
        ask = asking(translate("Squares", "Whom do you challenge?"), [*seats, *ways_back(state, who)])
        return ask.but(stand_in_for=stand_in(state, env))

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Challenge) and command.seat:
            return Duelling(opponent=command.seat).landed(state, env)
        return None

    @staticmethod
    def _call(state: State) -> Call:
        return about(state, translate("Squares", "Whom does {name} challenge?"))

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        """The briefing says the rule already."""
        view = staged(state, env, plain, briefing(self.kind), self._call(state))
        return replace(view, line=Line()) if view.line.why == square_rule(self.kind) else view

    def recalled(self, move: Play) -> Any:
        assert isinstance(move, Duel)
        explained = len(move.card.entries) - (move.winner is not None) if move.card else 0
        return Duelling(opponent=move.opponent, card=move.card, explained=explained)


class Duelling(CardSquare):
    step: Literal["duelling"] = "duelling"
    opponent: int
    explained: Count = 0  # how many of the card's words
    is_revealed: bool = False
    is_right: bool = False  # by the Police's phone, before the room has seen the meaning

    @property
    def kind(self) -> Kind:
        return "duel"

    @property
    def _word(self) -> Entry | None:
        """None with the box's cards, and when ours are used up."""
        return next(iter(self.card.entries[self.explained :]), None) if self.card else None

    def level(self) -> int:
        return self.explained % WORDS_ON_TWO_CARDS // 2 + 1

    def answerer(self, state: State) -> int:
        return actor(state) if self.explained % 2 else self.opponent

    def answerers(self, state: State) -> tuple[int, ...]:
        return actor(state), self.opponent

    def holding(self, card: Card | None, state: State, env: Env) -> "Duelling":
        heard = self.card.entries[: self.explained] if self.card and card else ()
        longer = card and card.but(entries=(*heard, *card.entries))
        return Duelling(opponent=self.opponent, card=longer, explained=len(heard))

    def _umpire(self, state: State, env: Env) -> int | None:
        """The seat that may see a meaning early: the Police, if it is no party and has a phone."""
        parties = actor(state), self.opponent
        police = referee(state.table, parties)
        return police if police in env.phones and police not in parties else None

    def _offers(self, state: State, who: Who) -> list[Offer]:
        parties = actor(state), self.opponent
        draw = keyed(translate("Squares", "&Nobody wins"), Won(None))
        if not self.card:
            winners = seat_offers(state, Won, parties, deed=translate("Selskab", "{name} wins"))
            return [*winners, draw, *self.card_offers(state)]
        if not self._word:
            return [self.card_offers(state)[0].but(label=translate("Cards", "New cards"), role="main"), draw]
        if self.is_right:
            return [Offer(translate("Cards", "Next word"), TurnTo(self.explained + 1), "main")]
        reader = next(seat for seat in parties if seat != self.answerer(state))
        return [
            Offer(translate("Cards", "Show the meaning"), Reveal(), "main", not self.is_revealed),
            *verdict_offers(Explained(self.explained), Won(reader), who),
            *self.card_offers(state),
        ]

    def _undoing(self) -> Command:
        if self.is_revealed:
            return Reveal(is_shown=False)
        return TurnTo(self.explained - 1) if self.explained else Challenge(None)

    def _call(self, state: State) -> Call:
        if not self.card:
            return Call(translate("Squares", "Who wins the Duel?"))
        if not self._word:
            return Call(translate("Cards", "Nobody failed!"))
        if self.is_right:
            return Call(translate("Cards", "That's right!"))
        if self.is_revealed:
            return Call(translate("Cards", "Was that right?"))
        return Call(translate("Cards", "What does it mean?"))

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        umpire, word, title = self._umpire(state, env), self._word, self._call(state).text
        leaving = ways_back(state, who, self._undoing())
        if who.seat is None:
            waits_for = "" if umpire else stand_in(state, env)
            return Ask(title, offers=[*self._offers(state, who), *leaving], stand_in_for=waits_for)
        knows = self.is_revealed or who.seat == umpire
        slip = Slip(state.name(self.answerer(state)), word.text, word.answer * knows) if word else None
        if who.seat != (umpire or actor(state)):
            return Ask(title, offers=leaving, slip=slip, crib=(square_rule(self.kind),))
        if word and not self.is_right:
            title = about(state, translate("Cards", "Was {name} right?"), self.answerer(state)).text
        detail = "" if umpire else translate("Pad", "The table decides aloud.")
        ask = asking(title, [*self._offers(state, who), *leaving], detail, slip)
        return ask.but(is_secret=bool(word and umpire) and not self.is_revealed)

    def _turned(self, state: State, env: Env, word: int) -> Outcome[State]:
        step = self.but(explained=word, is_revealed=False, is_right=False)
        is_due = not step._word and word % WORDS_ON_TWO_CARDS
        return step.drawing(state, env) if is_due else step.then(state)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Challenge():
                return Challenging().then(state)
            case Reveal(is_shown):
                return self.but(is_revealed=is_shown, is_right=False).then(state)
            case Explained() if not self.is_revealed:
                return self.but(is_revealed=True, is_right=True).then(state)
            case Explained():
                return self._turned(state, env, self.explained + 1)
            case TurnTo(word):
                return self._turned(state, env, word)
            case Won(seat):
                heard = self.card and self.card.but(entries=self.card.entries[: self.explained + 1])
                return state.then(move=Duel(opponent=self.opponent, winner=seat, card=heard))
        return super().handle(state, who, command, env)

    def _duellist(self, state: State, seat: int) -> SeatView:
        explains = bool(self._word) and seat == self.answerer(state)
        right = (self.explained % WORDS_ON_TWO_CARDS + self.is_right + (seat == self.opponent)) // 2
        tag = translate("Cards", "explains") * explains
        if not self.card and seat == self.opponent:
            tag = translate("Squares", "explains first")
        marks = right if self._word else DUEL_LEVELS
        return SeatView(seat, state.label(seat), tag=tag, chosen=explains, marks=marks)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        face = None if self.card else briefing(self.kind)
        if word := self._word:
            face = Face(self.kind, square_name(self.kind), word.text, word.answer * self.is_revealed, 116)
        left, right = (self._duellist(state, seat) for seat in (actor(state), self.opponent))
        stage = FaceOff(left, right, face, DUEL_LEVELS * bool(self.card))
        police = referee(state.table, (left.number, right.number))
        is_judged = self.is_revealed and not self.is_right and police not in (left.number, right.number)
        decides = about(state, translate("Squares", "{name} decides."), police).text * is_judged
        return staged(state, env, plain, stage, self._call(state), decides)

    def fitted(self, state: State, env: Env) -> Square:
        return self if self.opponent in opponents(state) else Challenging()
