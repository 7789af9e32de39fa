"""The Duel. The two explain a word each at every level, and a definition comes only after its answer."""

from functools import partial

from partytable.core.moves import Play
from partytable.games.varsta_spraket.cards.card import DUEL_LEVELS, Card
from partytable.games.varsta_spraket.dealt.base import NEW_CARD_KEY, Dealt
from partytable.games.varsta_spraket.dealt.card_scene import Face
from partytable.games.varsta_spraket.dealt.duel_scene import Duelling, Duellist
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import Duel
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.squares.duel import DuelSquare
from partytable.games.varsta_spraket.squares.examen import right_answer
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

WORDS_ON_TWO_CARDS = 2 * DUEL_LEVELS


def _level(explained: int) -> int:
    return explained % WORDS_ON_TWO_CARDS // 2 + 1


class DealtDuel(Dealt):
    kind, key = "duel", DuelSquare.key

    def task(self) -> str:
        return translate("Squares", "The words get harder. The first wrong answer loses.")

    def parties(self) -> tuple[int, ...]:
        return (self.table.turn, *self.draft.picks[:1])

    def chosen(self) -> tuple[int, ...]:
        return self.draft.picks[:1]

    @property
    def _under_way(self) -> bool:
        return bool(self.card and self.draft.picks)

    @property
    def _reader_and_explainer(self) -> tuple[int, int]:
        challenger, opponent = self.parties()
        return (opponent, challenger) if self.draft.explained % 2 else (challenger, opponent)

    def _is_used_up(self, card: Card) -> bool:
        return self.draft.explained >= len(card.entries)

    def _challenge(self, seat: int) -> None:
        card = self.card or self.draw(1).but(number=None)
        self.session.edit(picks=(seat,), card=card, explained=0, revealed=False)

    def _draw_word(self, card: Card) -> None:
        word = self.draw(_level(len(card.entries))).entries
        entries = (*card.entries, *word)
        self.session.edit(card=card.but(entries=entries), explained=len(entries) - 1, revealed=False)

    def _go_on(self, card: Card) -> None:
        explained = self.draft.explained + 1
        if explained == len(card.entries) and explained % WORDS_ON_TWO_CARDS:
            self._draw_word(card)
        else:
            self.session.edit(explained=explained, revealed=False)

    def _end(self, card: Card, winner: int | None) -> None:
        heard = card.but(entries=card.entries[: self.draft.explained + 1])
        self.session.make(Duel(opponent=self.draft.picks[0], winner=winner, card=heard))

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, Duel)
        if move.card is None:
            return super().reopened(move)
        explained = len(move.card.entries) - (move.winner is not None)
        return super().reopened(move).but(picks=(move.opponent,), explained=explained)

    def step_back(self) -> bool:
        if self._under_way and self.draft.revealed:
            self.session.edit(revealed=False)
        elif self._under_way and self.draft.explained:
            self.session.edit(explained=self.draft.explained - 1)
        else:
            return super().step_back()
        return True

    def _duellist(self, card: Card, seat: int) -> Duellist:
        reader, explainer = self._reader_and_explainer
        done = WORDS_ON_TWO_CARDS if self._is_used_up(card) else self.draft.explained % WORDS_ON_TWO_CARDS
        role = translate("Cards", "reads") if seat == reader else translate("Cards", "explains")
        right = (done + (seat != self.table.turn)) // 2
        if self._is_used_up(card):
            return Duellist(seat, self.session.name(seat), "", right, explains=False)
        return Duellist(seat, self.session.name(seat), role, right, explains=seat == explainer)

    def card_stage(self, card: Card) -> Stage:
        if self._is_used_up(card):
            face = Face(self.kind, translate("Squares", "A draw") + "?", translate("Cards", "Nobody failed!"))
        else:
            entry, level = card.entries[self.draft.explained], _level(self.draft.explained)
            heading = translate("Cards", "Level {level} of {levels}").format(level=level, levels=DUEL_LEVELS)
            definition = entry.answer if self.draft.revealed else None
            face = Face(
                self.kind, heading, entry.text, definition, translate("Cards", "The meaning"), "Space"
            )
        challenger, opponent = (self._duellist(card, seat) for seat in self.parties())
        return Duelling(face, challenger, opponent)

    def card_instruction(self, card: Card) -> Line:
        if self._is_used_up(card):
            return Line(todo=translate("Cards", "Take new cards, or call it a draw."))
        reader, name = map(self.session.name, self._reader_and_explainer)
        text = translate("Cards", "{reader} reads the word, and {name} explains it.")
        if self.draft.revealed:
            text = translate("Cards", "{police} decides: was {name} right?")
        police = self.session.name(referee(self.table, self.parties()))
        return Line(filled(text, reader=reader, name=name, police=police))

    def card_actions(self, card: Card) -> list[Action]:
        if self._is_used_up(card):
            return [
                Action(NEW_CARD_KEY, translate("Cards", "New cards"), partial(self._draw_word, card)),
                Action("Enter", translate("Squares", "A draw"), partial(self._end, card, None)),
            ]
        if not self.draft.revealed:
            return self.reveal_actions(translate("Cards", "Show the meaning"))
        reader, _ = self._reader_and_explainer
        return [
            *right_answer(partial(self._go_on, card)),
            Action("N", translate("Squares", "Wrong answer"), partial(self._end, card, reader)),
        ]

    # An opponent is named here where the other squares have a number.

    def stage(self) -> Stage:
        return super().stage() if self._under_way else DuelSquare(self.session).stage()

    def instruction(self) -> Line:
        if self._under_way:
            return super().instruction()
        return Line(filled(translate("Squares", "Whom does {name} challenge?"), name=self.actor))

    def actions(self) -> list[Action]:
        return (
            super().actions()
            if self._under_way
            else self.session.seat_actions(self._challenge, self.opponents)
        )
