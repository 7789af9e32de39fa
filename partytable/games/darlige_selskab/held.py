"""A point card on the table, and those that have been drawn but are not on it."""

from typing import Self

from partytable.cards.card import Bonus, Card
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.games.darlige_selskab.moves import Round

# Each list in a step has an end, so that it always fits a record's line.
REMEMBERED_CARDS = 12


class Held(Frozen):
    """With one from the box, only the bonus may be known."""

    card: Card | None = None
    card_id: str = ""  # empty for one from the box
    language: Language | None = None
    bonus: Bonus | None = None

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls(**{name: getattr(played, name) for name in cls.model_fields})


class Waiting(Frozen):
    held: Held
    after_rounds: int


class Spare(Frozen):
    """It is handed on from round to round, so that no slip or undo uses a card up."""

    put_back: tuple[Held, ...] = ()  # dealt again before any new card, the first first
    waiting: tuple[Waiting, ...] = ()  # of later rounds that an undo has taken back, the nearest first

    def putting_back(self, held: Held) -> Self:
        return self.but(put_back=(held, *self.put_back)[:REMEMBERED_CARDS]) if held.card_id else self

    def after(self, held: Held, played: Round, rounds: int) -> tuple[Held, Self]:
        """The coming round's card, if it had one before an undo. After a redo, `held` was not played."""
        put_back = tuple(one for one in self.putting_back(held).put_back if one.card != played.card)
        if self.waiting and self.waiting[0].after_rounds <= rounds:
            return self.waiting[0].held, self.but(put_back=put_back, waiting=self.waiting[1:])
        return Held(), self.but(put_back=put_back)

    def before(self, held: Held, rounds: int) -> Self:
        """`rounds` counts the undone one."""
        waiting = (Waiting(held=held, after_rounds=rounds),) if held.card else ()
        return self.but(waiting=(*waiting, *self.waiting)[:REMEMBERED_CARDS])
