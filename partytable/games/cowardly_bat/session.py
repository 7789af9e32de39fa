"""Hosting Cowardly Bat: a round is entered card by card, or by its losers."""

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QTimer

from partytable.core.match import Step
from partytable.core.model import Frozen
from partytable.core.moves import End
from partytable.core.table import Seat
from partytable.games.cowardly_bat.moves import BatOptions, Kind, Round
from partytable.games.cowardly_bat.rules import losers, verdict
from partytable.games.cowardly_bat.scene import KIND_KEYS, Cards, ScoringTable
from partytable.games.cowardly_bat.wording import first_card, kind_name, reason, who_scores
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.picks import repicked
from partytable.play.session import Session
from partytable.scene.view import SeatView, Stage
from partytable.wording.moves import Line, seat_names

# The scoring table comes back by itself, in time for the next round's bluffs.
REVEAL_MS = 12_000
LAST_REVEAL_MS = 5_000
SHORTEST_ROUND_SECONDS = 1.5


class Draft(Frozen):
    cards: tuple[tuple[int, Kind], ...] = ()
    losers: tuple[int, ...] = ()
    moved_on: bool = False  # from the latest reveal


class BatSession(Session[BatOptions, Draft]):
    draft_model = Draft

    @cached_property
    def reveal_timer(self) -> QTimer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(self._move_on)
        return timer

    def _move_on(self) -> None:
        self.reveal_timer.stop()
        self.edit(moved_on=True)

    def _score_by_losers(self) -> None:
        self.make(Round(losers=self.draft.losers))
        if self.table.phase == "playing":
            self.guard_key(SHORTEST_ROUND_SECONDS)  # or a slow double press would give everyone a point

    def _leave_reveal(self) -> None:
        self._move_on()
        self.guard_key()

    def _latest(self) -> Round | None:
        """The round whose result is on show."""
        last = self.match.last
        return last.move if last and isinstance(last.move, Round) and not self.draft.moved_on else None

    def _waiting(self) -> list[int]:
        """In the order that they played."""
        order = (self.table.turn, *self.table.after(self.table.turn))
        return [seat for seat in order if seat not in dict(self.draft.cards)]

    def _enter(self, kind: Kind) -> None:
        seat, *others = self._waiting()
        cards = (*self.draft.cards, (seat, kind))
        if others:
            self.edit(cards=cards, losers=(), moved_on=True)
        else:
            self.make(Round(cards=dict(sorted(cards))))

    def _toggle_loser(self, seat: int) -> None:
        self.edit(losers=repicked(self.draft.losers, seat), cards=(), moved_on=True)

    def draft_after(self, step: Step[BatOptions]) -> Draft:
        self.reveal_timer.stop()
        if isinstance(step.move, Round) and step.move.cards:
            self.reveal_timer.start(LAST_REVEAL_MS if step.after.phase == "over" else REVEAL_MS)
        return Draft()

    def draft_before(self, step: Step[BatOptions]) -> Draft:
        self.reveal_timer.stop()
        return Draft(moved_on=True)

    def refitted(self, draft: Draft) -> Draft:
        in_play = self.table.in_play
        cards = tuple(card for card in dict(draft.cards).items() if card[0] in in_play)[: len(in_play) - 1]
        return draft.but(cards=cards, losers=tuple(seat for seat in in_play if seat in draft.losers))

    def step_back(self) -> bool:
        draft = self.draft
        self.edit(cards=draft.cards[:-1], losers=draft.losers[:-1])
        return self.draft != draft

    def shows_victory(self) -> bool:
        return self.table.phase == "over" and not self.reveal_timer.isActive()

    def play_actions(self) -> list[Action]:
        if self.table.phase == "over":
            return [Action("Space", translate("Bat", "Show the winner"), self._move_on)]
        draft, latest = self.draft, self._latest()
        next_round = Action("Space", translate("Bat", "Next round"), self._leave_reveal)
        confirm = Action("Enter", self._verdict(), self._score_by_losers, not draft.cards)
        if revealing := bool(latest and latest.cards):  # an Enter to go on must not score a round
            confirm = replace(next_round, key="Enter", place="hidden")
        return [
            *self.seat_actions(self._toggle_loser, () if draft.cards else self.table.in_play, draft.losers),
            *(Action(key, kind_name(kind), partial(self._enter, kind)) for kind, key in KIND_KEYS.items()),
            confirm,
            Action("X", translate("Bat", "Out of cards"), partial(self.make, End())),
            *self.side_glass_actions(),
            *([next_round] if revealing else []),
        ]

    def _verdict(self) -> str:
        if self.draft.losers:
            return translate("Bat", "Score the others")
        return translate("Bat", "Everyone scores")

    def headings(self) -> tuple[str, str]:
        latest, total = self._latest(), self.table.options.rounds
        finished = self.table.phase == "over" or bool(latest and latest.cards)
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        corner = translate("Bat", "Most points wins")
        if total and self.table.phase == "playing" and total == self.table.rounds + 1:
            corner = translate("Bat", "One round to go")
        return text.format(number=self.table.rounds + (not finished), total=total), corner

    def seat_view(self, seat: Seat, plain: SeatView) -> SeatView:
        latest, chosen = self._latest(), seat.number in self.draft.losers
        note = "+1" if latest or self.draft.losers else ""
        if chosen or (latest and seat.number in losers(latest)):
            note = translate("Bat", "no point")
        tag = translate("Bat", "Starts next") if latest and latest.cards else translate("Bat", "Starts")
        starts = seat.number == self.table.turn and self.table.phase == "playing"
        return replace(plain, note=note, chosen=chosen, tag=tag if starts else "")

    def instruction(self) -> Line | None:
        if self.draft.losers:
            why = translate("Bat", "No point to {names}.").format(
                names=seat_names(self.table, self.draft.losers)
            )
            return Line(why, translate("Bat", "Enter scores the others."))
        if self.draft.cards:
            return Line()
        if self.match.last is None:
            how = translate("Bat", "Enter the cards in that order with ← ↓ →, or the losers by number.")
            return Line(first_card(self.name(self.table.turn)), how)
        return None

    def stage(self) -> Stage:
        table, latest = self.table, self._latest()
        if self.draft.cards:
            waiting = self._waiting()[0]
            title = translate("Bat", "What did {name} play?").format(name=self.name(waiting))
            arrows = dict(zip(KIND_KEYS, "←↓→", strict=True))
            legend = "      ".join(f"{arrow} {kind_name(kind)}" for kind, arrow in arrows.items())
            entered = dict(self.draft.cards)
            so_far = tuple((seat, entered.get(seat)) for seat in table.in_play)
            return Cards(table.rounds + 1, title, legend, so_far, waiting=waiting)
        if latest and latest.cards:
            kinds = latest.cards.values()
            cards = tuple((seat, latest.cards[seat]) for seat in table.in_play)
            return Cards(table.rounds, who_scores(kinds), reason(kinds), cards, verdict(kinds).loser)
        return ScoringTable()

    def help_topic(self) -> str:
        if self.table.phase == "over":
            return "winning"
        return "scoring" if self._latest() or self.draft.cards or self.draft.losers else "round"


SESSION = BatSession
