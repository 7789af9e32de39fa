"""The round in progress, and the cards that have been drawn but are not on the screen."""

from typing import Self

from partytable.cards.card import Bonus, Card
from partytable.cards.sentence import Part
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.games.darlige_selskab.moves import Round

# Each of the draft's lists has an end, so that it always fits a record's line.
REMEMBERED_CARDS = 12


class Held(Frozen):
    """A point card. With one from the box, only the bonus may be known."""

    card: Card | None = None
    card_id: str = ""  # empty for a typed card
    language: Language | None = None
    bonus: Bonus | None = None


class Skipped(Frozen):
    held: Held
    banned: bool = False


class Waiting(Frozen):
    held: Held
    after_rounds: int


class Draft(Held):
    is_new: bool = False  # the card has just joined the typed deck
    shuffling: bool = False  # a card is dealt as soon as that is done
    stakes: tuple[int, ...] = ()
    thief: int | None = None  # has won a Pickpocket, and is choosing a victim
    sentence: tuple[Part, ...] = ()  # the last round's, while it is on show
    skipped: tuple[Skipped, ...] = ()  # in this round, the latest last
    put_back: tuple[Held, ...] = ()  # dealt again before any new card, the first first
    waiting: tuple[Waiting, ...] = ()  # of later rounds that an undo has taken back, the nearest first

    @property
    def held(self) -> Held:
        return Held(card=self.card, card_id=self.card_id, language=self.language, bonus=self.bonus)

    def holding(self, held: Held) -> Self:
        return self.but(**dict(held), thief=None, sentence=(), is_new=False, shuffling=False)

    def without_card(self) -> Self:
        put_back = (self.held, *self.put_back)[:REMEMBERED_CARDS] if self.card_id else self.put_back
        return self.holding(Held()).but(put_back=put_back)

    def skipping(self, *, banned: bool) -> Self:
        skipped = (*self.skipped, Skipped(held=self.held, banned=banned))[-REMEMBERED_CARDS:]
        return self.holding(Held()).but(skipped=skipped)

    def unskipped(self) -> Self:
        return self.without_card().holding(self.skipped[-1].held).but(skipped=self.skipped[:-1])

    def round(self, winner: int, victim: int | None = None) -> Round:
        return Round(winner=winner, stakes=self.stakes, victim=victim, **dict(self.held))

    def after(self, played: Round, rounds: int) -> "Draft":
        """A card that was on the screen for the coming round, before an undo, is there again."""
        spare = self.put_back if self.card == played.card else self.without_card().put_back  # after a redo
        draft = Draft(
            put_back=tuple(held for held in spare if held.card != played.card), waiting=self.waiting
        )
        if self.waiting and self.waiting[0].after_rounds <= rounds:
            return draft.holding(self.waiting[0].held).but(waiting=self.waiting[1:])
        return draft

    def before(self, undone: Round, rounds: int) -> "Draft":
        """`rounds` counts the undone one."""
        waiting = (Waiting(held=self.held, after_rounds=rounds),) if self.card else ()
        return Draft(
            **{name: getattr(undone, name) for name in Held.model_fields},
            stakes=undone.stakes,
            put_back=self.put_back,
            waiting=(*waiting, *self.waiting)[:REMEMBERED_CARDS],
        )
