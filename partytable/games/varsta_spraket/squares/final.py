"""The final: words from one's own tiles, and then the totals, from the last place to the first."""

from dataclasses import replace
from typing import Any, Literal, Self

from pydantic import Field

from partytable.core.moves import Count, Play
from partytable.games.varsta_spraket.moves import CallFinal, Final
from partytable.games.varsta_spraket.rack_scene import Racks, SeatRack, Totals
from partytable.games.varsta_spraket.rules import police_and_deputies
from partytable.games.varsta_spraket.squares.base import Square, State, letters, terms_led_by
from partytable.i18n import translate
from partytable.play import offers
from partytable.play.answers import Write
from partytable.play.ask import Ask, watching
from partytable.play.commands import Command, Due, Interrupted, Text, Who
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment
from partytable.scene.view import Call, Stage, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.words.rack import MAX_RACK
from partytable.words.round.context import Context, Terms
from partytable.words.round.counting import Score
from partytable.words.round.sheet import Counting, Searching, Sheet, counted
from partytable.words.round.step import WordRound

TOTAL_SECONDS = 2


def tiles_offer(label: str, seat: int) -> Offer:
    return Offer(label, Write(seat), field=offers.Field(2, digits_only=True, prompt=label))


class MendTiles(Text):
    seat: int


class FinalSquare(WordRound, Square):
    step: Literal["final"] = "final"
    tiles: dict[int, Count] = Field(default_factory=dict)  # as the seats gave them, where nobody kept score

    def _mending(self, state: State, who: Who) -> list[Offer]:
        """A mistyped number of tiles can be mended until the sand runs."""
        seats = [seat for seat in self.tiles if who.seat in (None, seat) and state.sand == "ready"]
        label, group = translate("Final", "Tiles: {name}"), translate("Final", "Change the tiles")
        if not who.is_host:
            label, group = group + ": {count}", ""
        return [
            tiles_offer(label.format(name=state.name(seat), count=self.tiles[seat]), seat).but(
                command=MendTiles(seat), group=group
            )
            for seat in seats
        ]

    def handle(self, state: Any, who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        if isinstance(command, MendTiles) and command.text:
            return self.but(tiles=self.tiles | {command.seat: int(command.text)}).then(state)
        return super().handle(state, who, command, env)

    def terms(self, state: State, env: Env) -> Terms:
        table, bag = state.table, self.kept.bags.get(letters(state, env))
        return terms_led_by(police_and_deputies(table), state, env).but(
            rule=translate("Final", "Tiles + words: the most wins."),
            ending=translate("Final", "Reveal the totals"),
            has_reveal=True,
            tile_counts={**table.scores, **self.tiles},
            held_racks=(bag.racks if bag else {}) if table.options.app_holds_bag and not self.tiles else None,
        )

    def move(self, context: Context) -> Final:
        seats = context.terms.names
        return Final(
            counts={seat: context.counts.get(seat, 0) for seat in seats},
            tiles=self.tiles or None,
            words=context.scores.approved or None,
            racks={seat: tiles for seat, tiles in context.racks.items() if seat in seats} or None,
        )

    def ask(self, state: Any, who: Who, env: Env) -> Ask:
        """After a row of Enters, one more must not turn the tiles up."""
        ask = super().ask(state, who, env).plus(*self._mending(state, who))
        why = translate("Final", "Start the hourglass first.")
        stray = Offer("", Score(), "confirm", enabled=False, excuse=why)
        return ask.plus(stray) if who.is_host and state.sand == "ready" else ask

    def tiles_stage(self, context: Context) -> Stage:
        """They are public only while the sand runs, and once it is out. Untyped ones stay face down."""
        is_up, counts = context.state.sand in ("running", "done"), context.terms.tile_counts or {}
        racks = []
        for seat, name in context.terms.names.items():
            tiles = context.racks.get(seat, "") * is_up
            racks.append(SeatRack(seat, name, len(tiles) or min(counts[seat], MAX_RACK), tiles))
        return Racks(tuple(racks), context.state.count)

    def view(self, state: Any, who: Who, env: Env, plain: View) -> View:
        view = super().view(state, who, env, replace(plain, subtitle="", corner=""))
        if not isinstance(view.stage, Racks):
            return view
        if not isinstance(self.at, Searching):
            return replace(view, seats=())
        call = translate("Final", "The final: words from your own tiles!")
        is_corrected = (
            state.sand == "ready" and state.last and not isinstance(state.last.move, Play | CallFinal)
        )
        line = Line(plain.line.why) if is_corrected else Line(todo=self.terms(state, env).rule)
        return replace(view, seats=(), headline=Call(call), line=view.line if state.sand == "done" else line)

    def recalled(self, move: Play) -> Self:
        assert isinstance(move, Final)
        words = move.words or {}
        counts = counted({seat: n for seat, n in move.counts.items() if seat not in words})
        return self.but(sheet=Sheet(racks=move.racks or {}, lists=words, handed=counts), at=Counting())


def _tiles(state: State) -> dict[int, int]:
    """Before the final's words were added."""
    assert state.last_play and isinstance(state.last_play.move, Final)
    return {**state.last_play.before.scores, **(state.last_play.move.tiles or {})}


class ShowTotals(Command):
    count: int


class Totalling(Square):
    """The final is scored, and nothing tells who has won until the last total is up."""

    step: Literal["totals"] = "totals"
    shown: Count = 0

    @property
    def kind(self) -> str:
        return "final"

    def scores(self, state: State) -> dict[int, int]:
        """As far as the room knows them."""
        assert state.last_play
        tiles, totals = _tiles(state), state.table.scores
        return {**totals, **tiles} | {seat: totals[seat] for seat in self._order(state)[: self.shown]}

    @staticmethod
    def _order(state: State) -> list[int]:
        assert state.last_play
        return sorted(state.last_play.before.in_play, key=lambda seat: state.table.scores[seat])

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        skip = Offer(translate("Bat", "Show the winner"), ShowTotals(len(state.table.seats) + 1), "main")
        return (
            Ask(offers=[skip])
            if who.is_host
            else watching(translate("Final", "Tiles + words: the most wins."))
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Interrupted):
            return state.but(due=None, was_shown=False).then()
        if not isinstance(command, ShowTotals | Due):
            return None
        later = self.but(shown=command.count if isinstance(command, ShowTotals) else self.shown + 1)
        return later.then(state.but(due=None)).plus(Cue.POINT if later._is_on(state) else Cue.VICTORY)

    def _is_on(self, state: State) -> bool:
        return self.shown <= len(self._order(state))

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        assert state.last_play
        tiles, up = _tiles(state), self._order(state)[: self.shown]
        rows = tuple(
            (
                seat,
                state.label(seat),
                tiles[seat],
                state.table.scores[seat] - tiles[seat] if seat in up else None,
            )
            for seat in state.last_play.before.in_play
        )
        call = Call(translate("Spraket", "Tiles + approved words"))
        return replace(plain, stage=Totals(rows, up[-1] if up else None), seats=(), headline=call, corner="")

    def moment(self, state: State) -> Moment:
        return "suspense" if self._is_on(state) else "between"

    def lasts(self, state: State) -> float | None:
        return TOTAL_SECONDS if self._is_on(state) else None
