"""What the squares have in common. A square keeps no state: that is in the session's draft."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from partytable.core.moves import Play
from partytable.games.varsta_spraket.cards.card import Card
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.rules import SpraketTable
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.wording import square_name
from partytable.play.actions import Action
from partytable.play.picks import repicked
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession


class Square(ABC):
    kind: ClassVar[str]  # the name of its move
    key: ClassVar[str]

    def __init__(self, session: "SpraketSession") -> None:
        self.session = session

    @abstractmethod
    def stage(self) -> Stage: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def instruction(self) -> Line | None: ...

    def open(self) -> None:
        self.session.edit(square=self.kind, picks=())

    def move(self) -> Play | None:
        """What Enter would make of the seats named so far."""
        return None

    def reopened(self, move: Play) -> Draft:
        """The draft once this square's move has been undone."""
        return Draft(square=self.kind)

    def step_back(self) -> bool:
        if self.draft.picks:
            self.session.edit(picks=self.draft.picks[:-1])
        else:
            self.session.timer.reset()
            self.session.edit(square=None)
        return True

    def shows_glass(self) -> bool:
        return False

    def seat_note(self, seat: int) -> str:
        return ""

    def chosen(self) -> tuple[int, ...]:
        return self.draft.picks

    def parties(self) -> tuple[int, ...]:
        """Who cannot judge a dispute here."""
        return (self.table.turn,)

    @property
    def table(self) -> SpraketTable:
        return self.session.table

    @property
    def draft(self) -> Draft:
        return self.session.draft

    @property
    def card(self) -> Card | None:
        """The one that the app has dealt for this square."""
        card = self.draft.card
        return card if card and card.kind == self.kind and self.table.options.app_deals(self.kind) else None

    @property
    def actor(self) -> str:
        return self.session.name(self.table.turn)

    @property
    def opponents(self) -> tuple[int, ...]:
        return self.table.after(self.table.turn)

    def steps(self, steps: Iterable[str], payout: str, sheet: Iterable[tuple[str, str]] = ()) -> Steps:
        """In a step, `{name}` has the turn and `{next}` sits to the left."""
        names = {"name": self.actor, "next": self.session.name(self.opponents[0])}
        named = tuple(filled(step, **names) for step in steps)
        return Steps(f"square-{self.kind}", square_name(self.kind), named, payout, tuple(sheet))

    def toggle(self, seat: int) -> None:
        self.session.edit(picks=repicked(self.draft.picks, seat))

    def confirm(self, label: str, *, enabled: bool = True) -> Action:
        move = self.move()
        assert move
        return Action("Enter", label, partial(self.session.make, move), enabled)
