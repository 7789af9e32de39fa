"""The Duel. The first seat named is the opponent. With the box's cards, the second is the winner.

With the app's, the two explain a word each at every level, and a meaning comes only after its answer.
"""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.card import DUEL_LEVELS, Card
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import Duel
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.squares.card_scene import Face
from partytable.games.varsta_spraket.squares.cards import CardSquare, reveal_offers
from partytable.games.varsta_spraket.squares.duel_scene import Duelling, Duellist
from partytable.games.varsta_spraket.squares.examen import right_or_wrong
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.ask import Slip
from partytable.play.bridge import Offer, Pad, asking, keyed, large, seat_buttons, small, watching
from partytable.play.commands import Command, Make
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

WORDS_ON_TWO_CARDS = 2 * DUEL_LEVELS


class Challenge(Command):
    seat: int


class NameWinner(Command):
    seat: int


class Explained(Command): ...


class NewCards(Command): ...


def _level(explained: int) -> int:
    return explained % WORDS_ON_TWO_CARDS // 2 + 1


class DuelSquare(CardSquare):
    kind = "duel"

    def numbers(self) -> int:
        return 0

    def parties(self) -> tuple[int, ...]:
        return (self.table.turn, *self.draft.picks[:1])

    def chosen(self) -> tuple[int, ...]:
        return self.draft.picks[-1:]

    def move(self) -> Duel | None:
        if not self.draft.picks:
            return None
        opponent, *winner = self.draft.picks
        return Duel(opponent=opponent, winner=winner[0] if winner else None)

    @property
    def _reader_and_explainer(self) -> tuple[int, int]:
        challenger, opponent = self.parties()
        return (opponent, challenger) if self.draft.explained % 2 else (challenger, opponent)

    def _is_used_up(self, card: Card) -> bool:
        return self.draft.explained >= len(card.entries)

    def _next_word(self, card: Card) -> Outcome[State]:
        drawn, effects = self.draw(_level(len(card.entries)))
        longer = card.but(entries=(*card.entries, *drawn.entries))
        return self.state.edited(card=longer, explained=len(card.entries), revealed=False).then(*effects)

    def handle(self, command: Command) -> Outcome[State] | None:
        state, card, explained = self.state, self.card, self.draft.explained + 1
        match command:
            # A new opponent may be the Police, whose phone has shown the old card's meaning.
            case Challenge(seat) if self.is_dealt and (card is None or self.env.phones):
                card, effects = self.draw(1)
                return self.holding(card.but(number=None)).edited(picks=(seat,)).then(*effects)
            case Challenge(seat):
                return state.edited(picks=(seat,), explained=0).then()
            case NameWinner(seat):
                return state.edited(picks=(self.draft.picks[0], seat)).then()
            case Explained() if card and explained == len(card.entries) and explained % WORDS_ON_TWO_CARDS:
                return self._next_word(card)
            case Explained():
                return state.edited(explained=explained, revealed=False).then()
            case NewCards() if card:
                return self._next_word(card)
        return super().handle(command)

    def reopened(self, move: Play) -> State:
        assert isinstance(move, Duel)
        explained = len(move.card.entries) - (move.winner is not None) if move.card else 0
        return super().reopened(move).edited(picks=(move.opponent,), explained=explained)

    def step_back(self) -> Outcome[State] | None:
        if self.card and self.draft.picks and self.draft.revealed:
            return self.state.edited(revealed=False).then()
        if self.card and self.draft.picks and self.draft.explained:
            return self.state.edited(explained=self.draft.explained - 1).then()
        return super().step_back()

    def _duellist(self, card: Card, seat: int) -> Duellist:
        name, (reader, explainer) = self.state.name(seat), self._reader_and_explainer
        if self._is_used_up(card):
            return Duellist(seat, name, "", DUEL_LEVELS, explains=False)
        right = (self.draft.explained % WORDS_ON_TWO_CARDS + (seat != self.table.turn)) // 2
        role = translate("Cards", "reads") if seat == reader else translate("Cards", "explains")
        return Duellist(seat, name, role, right, explains=seat == explainer)

    def _word(self, card: Card) -> tuple[Face, Line]:
        if self._is_used_up(card):
            face = Face(self.kind, translate("Squares", "A draw") + "?", translate("Cards", "Nobody failed!"))
            return face, Line(todo=translate("Cards", "Take new cards, or call it a draw."))
        entry = card.entries[self.draft.explained]
        level = _level(self.draft.explained)
        revealed = self.draft.revealed
        heading = translate("Cards", "Level {level} of {levels}").format(level=level, levels=DUEL_LEVELS)
        meaning, cover = entry.answer if revealed else None, translate("Cards", "The meaning")
        reader, name = map(self.state.name, self._reader_and_explainer)
        text = translate("Cards", "{reader} reads the word, and {name} explains it.")
        if revealed:
            text = translate("Cards", "{police} decides: was {name} right?")
        line = Line(
            filled(
                text, reader=reader, name=name, police=self.state.name(referee(self.table, self.parties()))
            )
        )
        return Face(self.kind, heading, entry.text, meaning, cover, "Space"), line

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        picks = self.draft.picks
        if card and picks:
            face, line = self._word(card)
            return Duelling(face, *(self._duellist(card, seat) for seat in self.parties())), line
        steps = (
            translate("Squares", "{name} picks an opponent."),
            translate("Squares", "Take turns to read a word for the other to explain. {name} reads first."),
            translate("Squares", "The words get harder. The first wrong answer loses."),
        )
        stage = self.steps(steps[bool(picks) :], translate("Squares", "The loser gives the winner 1 letter."))
        if not picks:
            return stage, Line(filled(translate("Squares", "Whom does {name} challenge?"), name=self.actor))
        rivals = translate("Squares", "{name} against {opponent}: who wins?")
        how = self.by_keys(translate("Squares", "Pick the winner, then hand out letters."))
        return stage, Line(rivals.format(name=self.actor, opponent=self.state.name(picks[0])), how)

    def _ending(self, card: Card, winner: int | None) -> Make:
        heard = card.but(entries=card.entries[: self.draft.explained + 1])
        return Make(Duel(opponent=self.draft.picks[0], winner=winner, card=heard))

    def card_offers(self, card: Card | None) -> list[Offer]:
        picks, draw = self.draft.picks, translate("Squares", "&Nobody wins")
        if not picks:
            return seat_buttons(
                self.state, Challenge, self.opponents, deed=translate("Squares", "Challenge {name}")
            )
        if card is None:
            winners = seat_buttons(
                self.state, NameWinner, self.parties(), picks[1:], translate("Selskab", "{name} wins")
            )
            return [*winners, *self.verdict(draw, is_named=len(picks) > 1)]
        if self._is_used_up(card):
            new_cards = keyed(translate("Cards", "New &cards"), NewCards())
            return [new_cards, keyed(draw, self._ending(card, None))]
        if not self.draft.revealed:
            return reveal_offers(translate("Cards", "Show the meaning"))
        return right_or_wrong(Explained(), self._ending(card, self._reader_and_explainer[0]))

    def _umpire(self) -> int | None:
        """The seat that may see a meaning early: the Police, if it is no party and has a phone."""
        police = referee(self.table, self.parties())
        return police if police in self.env.phones and police not in self.parties() else None

    def card_pad(self, card: Card | None, seat: int) -> Pad:
        umpire = self._umpire()
        if not self.draft.picks and seat == self.table.turn:
            return asking(translate("Squares", "Whom do you challenge?"), large(self.card_offers(None)))
        if not self.draft.picks or seat != (umpire or self.table.turn):
            return watching(square_name(self.kind))
        if card is None:
            opponent = self.draft.picks[0]
            winners = seat_buttons(
                self.state, lambda n: Make(Duel(opponent=opponent, winner=n)), self.parties()
            )
            draw = Offer("", translate("Squares", "A draw"), Make(Duel(opponent=opponent)))
            return asking(translate("Squares", "Who wins the Duel?"), [*large(winners), *small([draw])])
        reader, explainer = self._reader_and_explainer
        title = filled(translate("Cards", "Was {name} right?"), name=self.state.name(explainer))
        if self._is_used_up(card):
            return asking(translate("Cards", "Nobody failed!"), large(self.card_offers(card)))
        if umpire is None:
            return asking(title, large(self.card_offers(card)), translate("Pad", "The table decides aloud."))
        entry = card.entries[self.draft.explained]
        verdicts = right_or_wrong(Explained(), self._ending(card, reader))
        show = [] if self.draft.revealed else small(self.card_offers(card))
        return asking(title, [*large(verdicts), *show], slip=Slip(entry.text, entry.answer)).but(
            is_secret=True
        )
