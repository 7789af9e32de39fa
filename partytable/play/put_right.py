"""Put right: a page for each past round, and one for the scores. Nothing counts until it is confirmed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import MAX_NUMBER, Adjust, Move, Play
from partytable.core.quotes import MAX_QUOTE_LENGTH
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.chips import chip_offer, chip_rows, has_seats
from partytable.play.commands import Command, Make, Text, Who
from partytable.play.correction import Correction, Edit, editable
from partytable.play.editor import Choice, Row
from partytable.play.effects import Again
from partytable.play.flow import Mode, Open
from partytable.play.game import Game
from partytable.play.match_view import plain_seats
from partytable.play.offers import Field, Offer, keyed, spot
from partytable.play.state import AnyMatch, Env, Outcome
from partytable.scene.choice_rows import ChipRow, ChipRows
from partytable.scene.view import Call, SeatView, View
from partytable.wording.moves import Line, sentences
from partytable.words.family_filter import is_crude

SCORES = 0  # in place of a move's number


class Confirm(Command): ...


class Retype(Text):
    number: int  # of the move
    row: int
    place: int


def _is_in_suspense(state: AnyMatch, game: Game) -> bool:
    return game.parts.flow.current(state).moment(state) == "suspense"


def offer(state: AnyMatch, game: Game) -> Offer:
    mode = PutRight(game, state.last_play.number if state.last_play else SCORES)
    return keyed(translate("History", "Put r&ight"), Open(mode), enabled=not _is_in_suspense(state, game))


def _name(step: Step[Any] | None) -> str:
    if step and isinstance(step.move, Play):
        return translate("History", "Round {number}").format(number=step.after.rounds)
    return translate("History", "A correction") if step else translate("History", "The scores")


class PutRight(Mode):
    OUTLASTS_THE_ROUND = True

    game: Game
    number: int  # of the move that is up
    row: int | None = None  # the one with the keys
    rows_before: tuple[str, ...] = ()  # their labels, just after a change
    edits: tuple[Edit, ...] = ()
    adjusts: tuple[Adjust, ...] = ()

    def opened(self, state: AnyMatch, env: Env) -> Outcome[AnyMatch]:
        """A remote does not even look at an earlier evening's rounds."""
        if not (env.sender and SCORES < self.number <= env.sender.earlier_moves):
            return state.but(mode=self, typed=None).then()
        if isinstance(state.mode, PutRight):
            raise Refusal("earlier_evening")
        return self.but(number=SCORES).opened(state, env)

    def ask(self, state: AnyMatch, env: Env) -> Ask:
        return _Page(self, state, env).ask()

    def stays_after(self, offer: Offer) -> bool:
        return True

    def view(self, state: AnyMatch, who: Who, env: Env, beneath: View) -> View:
        return _Page(self, state, env).view(beneath) if who.is_host else beneath

    def handle(self, state: AnyMatch, command: Command, env: Env) -> Outcome[AnyMatch] | None:
        if isinstance(command, Retype):
            return state.but(mode=_Page(self, state, env).retyped(command)).then()
        if not isinstance(command, Confirm):
            return None
        first, *others = Correction(self.game, state, self.edits, self.adjusts).moves()
        return state.but(mode=None).then(*(Again(Make(move)) for move in others), move=first)


class _Page:
    def __init__(self, mode: PutRight, state: AnyMatch, env: Env) -> None:
        self._state, self._game, self._env = state, mode.game, env
        self._plan = plan = Correction(mode.game, state, mode.edits, mode.adjusts)
        # Phones may have finished a round meanwhile, which the room has yet to see.
        self._secret = state.last_play if _is_in_suspense(state, mode.game) else None
        rounds = [n for n, step in plan.originals.items() if editable(step) and step is not self._secret]
        self._pages = [*rounds, SCORES]
        if mode.number not in self._pages:
            mode = mode.but(number=rounds[-1] if rounds else SCORES, row=None, rows_before=())
        self._number = mode.number
        self._step = None if mode.number == SCORES else plan.step(mode.number)
        self._rows = self._rows_of(self._step.move) if self._step else self._score_rows()
        if before := mode.rows_before:
            # A row that the change brings, such as the Pickpocket's victim, is the next thing to answer.
            brought = (at for at, row in enumerate(self._rows) if row.label not in before)
            mode = mode.but(row=next(brought, mode.row), rows_before=())
        self._mode = mode
        first = next((at for at, row in enumerate(self._rows) if has_seats(row)), 0)
        self._active = mode.row if mode.row is not None and mode.row < len(self._rows) else first

    def _rows_of(self, move: Move) -> list[Row]:
        if not (self._step and isinstance(move, Play)) or self._plan.is_removed(self._number):
            return []
        return [row for row in self._game.parts.editor.rows(self._step.before, move) if row.choices]

    def _score_rows(self) -> list[Row]:
        def row(seat: int, score: int) -> Row:
            def giving(wanted: int) -> Adjust:
                by = max(0, wanted) - self._plan.unadjusted[seat]
                return Adjust(seat=seat, by=max(-MAX_NUMBER, min(by, MAX_NUMBER)))

            now = Choice(translate("Pad", "%n point(s)", "", score), giving(score), True)
            choices = [Choice("−", giving(score - 1), key="-"), now, Choice("+", giving(score + 1), key="+")]
            return Row(self._state.label(seat), choices, is_one_seats=True, seat=seat)

        return [] if self._secret else [row(*each) for each in self._plan.after.scores.items()]

    def _editing(self, changes: dict[int, Move | None]) -> PutRight:
        return self._mode.but(edits=self._plan.edits(changes))

    def _choosing(self, move: Move, at: int) -> Open:
        row = at if self._rows[at].is_one_seats else self._active
        if isinstance(move, Adjust):
            others = (adjust for adjust in self._mode.adjusts if adjust.seat != move.seat)
            return Open(self._mode.but(adjusts=(*others, move), row=row))
        labels = () if self._rows[at].is_one_seats else tuple(each.label for each in self._rows)
        return Open(self._editing({self._number: move}).but(row=row, rows_before=labels))

    def retyped(self, typed: Retype) -> PutRight:
        typing = self._rows[typed.row].choices[typed.place].typing
        return (
            self._editing({self._number: typing(typed.text)}) if typing and typed.text.strip() else self._mode
        )

    def _if_fit(self, text: str) -> str:
        return "" if self._env.preferences.family_filter and is_crude(text) else text

    def _removal(self) -> Offer:
        plan, number = self._plan, self._number
        if plan.is_removed(number):
            kept = self._editing({number: plan.originals[number].move})
            return keyed(translate("History", "&Keep it after all"), Open(kept))
        label = translate("History", "&Remove it")
        return keyed(
            label, Open(self._editing({number: None}) if self._step else None), enabled=bool(self._step)
        )

    def _turning(self, by: int) -> Offer:
        at = self._pages.index(self._number) + by
        number = self._pages[max(0, min(at, len(self._pages) - 1))]
        to = Open(self._mode.but(number=number, row=None))
        name = _name(self._plan.originals.get(number))
        return Offer(name, to, "previous" if by < 0 else "next", number != self._number)

    def _misfits_name(self) -> str:
        step = self._plan.originals[self._plan.misfits[0].step.number]
        return _name(step) if isinstance(step.move, Play) else self._game.line(step).why.removesuffix(".")

    def _decisions(self) -> list[Offer]:
        """About the first move that no longer fits."""
        plan, first = self._plan, self._plan.misfits[0]
        number, name = first.step.number, self._misfits_name()
        removal = keyed(translate("History", "&Remove: {round}"), Open(self._editing({number: None})))
        if rest := plan.salvaged(first):
            label = translate("History", "&Keep the rest of it")
            other = keyed(label, Open(self._editing({number: rest})))
        else:
            removed = self._editing({misfit.step.number: None for misfit in plan.misfits})
            label = translate("History", "Remove &all {count} that do not fit")
            other = keyed(label, Open(removed)).naming(count=len(plan.misfits))
        return [*[other] * bool(rest or plan.misfits[1:]), removal.naming(round=name)]

    def _buttons(self) -> list[Offer]:
        confirm = Offer(
            translate("History", "Make the change"), Confirm(), "confirm", bool(self._plan.moves())
        )
        ways = self._decisions() if self._plan.misfits else [confirm, self._removal()]
        cancel = Offer(translate("History", "Cancel"), Open(None), "back")
        return [*ways, self._turning(-1), self._turning(1), cancel]

    def _chips(self) -> list[ChipRow]:
        return chip_rows(self._rows, self._active, {offer.letter for offer in self._buttons()})

    def _choices(self) -> Iterator[Offer]:
        for at, (row, shown) in enumerate(zip(self._rows, self._chips(), strict=True)):
            turns = {"Up": self._active - 1, "Down": self._active + 1, shown.key: at}
            for key in (key for key, to in turns.items() if key and to == at):
                yield spot(key, Open(self._mode.but(row=at)), is_quick=True)
            namesakes = sum(earlier.label == row.label for earlier in self._rows[:at])
            group = f"{row.label} ({namesakes + 1})" if namesakes else row.label
            for place, (choice, chip) in enumerate(zip(row.choices, shown.chips, strict=True)):
                one = chip_offer(chip, group, self._choosing(choice.move, at))
                if choice.typing:
                    length, text = choice.digits or MAX_QUOTE_LENGTH, self._if_fit(choice.text)
                    field = Field(length, bool(choice.digits), prompt=row.label, text=text[:length])
                    one = one.but(command=Retype(self._number, at, place), field=field)
                yield one

    def _title(self) -> str:
        return self._plan.text(self._number) if self._step else _name(None)

    def _line(self) -> Line:
        plan, step, parts = self._plan, self._step, self._game.parts
        if self._secret:
            return Line()
        if plan.misfits:
            why = translate("History", "No longer fits: {round}.").format(round=self._misfits_name())
            first = plan.misfits[0]
            return Line(why, parts.wording.refusal(first.refusal, plan.step(first.step.number).before))
        reminder = ""
        if step and isinstance(step.move, Play) and not plan.is_removed(self._number):
            reminder = self._if_fit(parts.editor.reminder(step.before, step.move))
        if plan.moves():
            removed = translate("History", "This will be removed. The later rounds stay.")
            why = sentences(removed * plan.is_removed(self._number), plan.evened_out(), plan.new_outcome())
            todo = parts.wording.pieces(plan.before, plan.after)
            return Line(why, todo) if why or todo else Line(reminder)
        return Line(reminder, translate("History", "Choose what really happened.") * bool(reminder))

    def _seats(self) -> Iterator[SeatView]:
        """While a later move does not fit, the new scores are not known."""
        after = {} if self._plan.misfits else self._plan.after.scores
        for seat in () if self._secret else plain_seats(self._state, everyone=True):
            score = after.get(seat.number, seat.score)
            yield replace(seat, score=score, tag=f"{seat.score} → {score}" * (score != seat.score))

    def ask(self) -> Ask:
        changed = tuple(f"{seat.name}: {seat.tag}" for seat in self._seats() if seat.tag)
        return Ask(
            self._title(), sentences(*self._line()), [*self._buttons(), *self._choices()], crib=changed
        )

    def view(self, beneath: View) -> View:
        return View(
            beneath.palette,
            beneath.title,
            offer(self._state, self._game).label,
            stage=ChipRows(tuple(self._chips())) if self._rows else None,
            seats=tuple(self._seats()),
            line=self._line(),
            hourglass=beneath.hourglass if self._state.sand_runs else None,
            looks=self._state.table.looks,
            headline=Call(self._title()),
        )
