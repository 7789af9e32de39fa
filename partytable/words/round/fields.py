"""The host's two fields once the sand is out: a seat's number or words, and a word to check."""

from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import HOST, Command, Text, Typed, Who
from partytable.play.flow import Mode
from partytable.play.offers import Field, Offer, spot
from partytable.play.state import Env, Outcome, State
from partytable.scene.view import Stage, View
from partytable.wording.moves import Line
from partytable.words.letters import JOKER, split_words
from partytable.words.rack import MAX_RACK
from partytable.words.referee import Judgement, Verdict
from partytable.words.round import hearing, lists
from partytable.words.round.context import Context, context_in
from partytable.words.round.sheet import Case, Counting
from partytable.words.scoring import Mark, score_lists
from partytable.words.stages.bench import Bench, WordCard, framed
from partytable.words.stages.lists import Chip, SeatList, Tally
from partytable.words.stages.tiles import Trace, tile_key
from partytable.words.wording import describe_mark


@runtime_checkable
class OfSeats(Protocol):
    """A stage that stands in for the seats, and so has to mark the chosen one."""

    def choosing(self, seat: int) -> Stage: ...


def how_many(context: Context, seat: int) -> str:
    text = translate("Referee", "{name}: how many, or which words?")
    if context.terms.in_points:
        text = translate("Referee", "{name}: points, or the words?")
    return text.format(name=context.name(seat))


def _typed(state: State[Any]) -> str:
    return state.typed.text if state.typed else ""


def _following(context: Context, seat: int | None, typed: str) -> Trace:
    tiles = context.tiles(seat)
    return Trace(tiles.trace(typed) if tiles and not context.is_veiled(typed) else ())


class Entering(Mode):
    """One field for a seat. Words with no tiles to judge them by bring a field for those."""

    seat: int
    goes_round: bool = False  # to each seat that is waited for, and then on to the score

    def needs_tiles(self, context: Context) -> bool:
        seat = self.seat
        return seat in context.awaited and bool(context.sheet.lists.get(seat)) and not context.tiles(seat)

    def ask(self, state: State[Any], env: Env) -> Ask | None:
        if not (context := context_in(state, env, Counting)) or self.seat not in context.writers:
            return None
        offer, how = lists.entry(context, self.seat, how_many(context, self.seat)), ""
        if self.needs_tiles(context):
            offer, how = lists.laying(context, self.seat), translate("Referee", "Type ? for a joker.")
        return Ask(detail=how, offers=[offer.but(label=translate("Prompt", "Done"), role="confirm")])

    def view(self, state: State[Any], who: Who, env: Env, beneath: View) -> View:
        """A word is marked when a space ends it, and never before: its start may be a word too."""
        context, seat = Context(state, env), self.seat
        *finished, unfinished = split_words(_typed(state) + "x")
        tiles, referee, words = context.tiles(seat), context.referee, finished[: lists.MAX_WORDS]
        may_see = who.is_host or not set(context.awaited) - {seat}
        if not (tiles and referee and words and may_see):
            stage = beneath.stage.choosing(seat) if isinstance(beneath.stage, OfSeats) else beneath.stage
            seats = tuple(replace(one, chosen=one.number == seat) for one in beneath.seats)
            return replace(beneath, stage=stage, seats=seats)
        marks: tuple[Mark, ...] = score_lists(
            referee, {seat: words}, {seat: tiles}, shortest=context.terms.shortest
        ).marks[seat]
        chips = tuple(Chip(context.shown(mark.judgement.shown), lists.tone(mark)) for mark in marks)
        listed = SeatList(
            seat, context.name(seat) * (not context.on_racks), sum(m.counts for m in marks), chips
        )
        latest = marks[-1].judgement
        trace = Trace(() if context.is_veiled(latest.word) else latest.path, chips[-1].tone)
        line = Line(f"{chips[-1].shown} · {describe_mark(marks[-1], rack=context.on_racks)}.")
        if unfinished := unfinished[:-1]:
            trace, line = _following(context, seat, unfinished), Line()
        return framed(replace(beneath, stage=Bench(context.board(seat, trace), Tally((listed,))), line=line))


class Check(Text): ...


class Checking(Mode):
    """It stays open until Esc, so that the next word is never taken for commands."""

    seat: int | None = None  # whose rack
    word: str = ""

    def _judgement(self, context: Context) -> Judgement | None:
        """Nothing while a word is being typed: its start may be a word that nobody has found."""
        referee, tiles = context.referee, context.tiles(self.seat)
        is_due = self.word and not _typed(context.state)
        return referee.judge(self.word, tiles) if referee and tiles and is_due else None

    def _verdicts(self, context: Context) -> list[Offer]:
        if not (judgement := self._judgement(context)):
            return []
        case, verdict = Case(seat=self.seat, words=(judgement.word,)), judgement.verdict
        accept, strike = hearing.accept_or_strike(context, case)
        return [
            accept.but(role="up", enabled=verdict in (Verdict.UNLISTED, Verdict.STRUCK)),
            strike.but(role="down", enabled=verdict in (Verdict.UNLISTED, Verdict.GOOD)),
            *(one for one in hearing.undo_offers(context, HOST) if one.command == hearing.Unrule(case)),
        ]

    def ask(self, state: State[Any], env: Env) -> Ask | None:
        if not (context := context_in(state, env, Counting)):
            return None
        field, typed = Field(MAX_RACK, prompt=translate("Referee", "Which word?")), _typed(state)
        spelling = (
            spot(tile_key(place), Typed(Check(text=typed + letter.lower())), is_quick=True)
            for place, letter in enumerate("" if context.on_racks else context.sheet.grid or "")
            if letter != JOKER and len(typed) < MAX_RACK
        )
        check = Offer(translate("Referee", "Check"), Check(), "confirm", field=field)
        return Ask(offers=[check, *self._verdicts(context), *spelling])

    def stays_after(self, offer: Offer) -> bool:
        return True

    def handle(self, state: State[Any], command: Command, env: Env) -> Outcome[Any] | None:
        if not (isinstance(command, Check) and (word := "".join(split_words(command.text)))):
            return None
        context = Context(state, env)
        checked = tuple(dict.fromkeys((*context.sheet.checked, word)))
        return context.written(checked=checked).state.but(mode=self.but(word=word)).then()

    def view(self, state: State[Any], who: Who, env: Env, beneath: View) -> View:
        context = Context(state, env)
        line = Line(context.trouble())
        if judgement := self._judgement(context):
            return framed(
                replace(beneath, stage=hearing.verdict_stage(context, self.seat, judgement), line=line)
            )
        typed = "".join(split_words(_typed(state)))
        trace = _following(context, self.seat, typed)
        card = WordCard(translate("Referee", "Check a word"), context.shown(typed), trace)
        return framed(replace(beneath, stage=Bench(context.board(self.seat, trace), card), line=line))
