"""The desk of a match: its sheet is saved with the turn in progress."""

from typing import TYPE_CHECKING, Self

from partytable.core.languages import Language
from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.draft import Sheet, WordsDraft
from partytable.games.varsta_spraket.rules import SpraketTable, referee
from partytable.i18n import translate

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession


class MatchDesk(Desk):
    def __init__(self, session: "SpraketSession") -> None:
        super().__init__(session)
        self.session = session
        self.filed: dict[int, Sheet] = {}  # by the move that ended each, for its undo
        self.broken_off: tuple[SpraketTable, WordsDraft] | None = None  # a final, and where it stood

    @classmethod
    def of(cls, session: "SpraketSession") -> Self:
        return session.findChild(cls) or cls(session)

    @property
    def sheet(self) -> Sheet:
        return self.session.draft.words.sheet

    def keep(self, sheet: Sheet) -> None:
        self.session.edit(words=self.session.draft.words.but(sheet=sheet))

    def letters_of(self, words: WordsDraft) -> Language:
        """A record that names no language must not get new racks when the interface changes."""
        return self.session.table.options.letters or next(iter(words.bags), self.session.letters)

    def letters(self) -> Language:
        return self.letters_of(self.session.draft.words)

    def seats(self) -> tuple[int, ...]:
        return self.session.table.in_play

    def name(self, seat: int) -> str:
        return self.session.name(seat)

    def grounds(self) -> tuple[object, ...]:
        return self.session.draft.words, self.session.table, self.letters()

    def judge(self, seat: int | None) -> str:
        return self.name(referee(self.session.table, (seat,))) if seat else ""

    def plays_grid(self) -> bool:
        return self.session.draft.square == "word_stress"

    def in_final(self) -> bool:
        return self.session.table.phase == "final"

    def cancelling(self) -> bool:
        return self.session.table.options.shared_words_cancel and not self.in_final()

    def held_racks(self) -> dict[int, str] | None:
        if not self.session.table.options.app_holds_bag:
            return None
        bag = self.session.draft.words.bags.get(self.letters())
        return bag.racks if bag else {}

    def tile_count(self, seat: int) -> int:
        return self.session.table.seat(seat).score

    def words_note(self, seat: int) -> str:
        if not self.sheet.lists.get(seat) or self.timer.state != "done":
            return ""
        count = self.scores().counts.get(seat)
        return "" if count is None else translate("Referee", "%n word(s)", "", count)
