"""What every match has around its game's round: undo, the table's menu, jokes, lessons and the victory."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from partytable.core.chairs import Seating
from partytable.core.drafts import DraftLog
from partytable.core.habits import Habits, Pace
from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.moves import Adjust, End, Ending, Play, Redo, Undo
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play import (
    calls,
    dealing,
    jotting,
    match_seating,
    photos,
    put_right,
    reach,
    rules_menu,
    secrets,
    table_menu,
    teaching,
    victory,
)
from partytable.play.ask import Ask, watching
from partytable.play.commands import HOST, Command, Go, Make, Opened, Shown, Who
from partytable.play.effects import Again, Effect, Hush, Job, Notice
from partytable.play.flow import Flow, Mode, Open
from partytable.play.game import Game, Parts
from partytable.play.match_view import match_view, shows_victory
from partytable.play.navigation import Place
from partytable.play.offers import Offer
from partytable.play.rearranging import Rearrange
from partytable.play.scorebook import Scorebook
from partytable.play.seat_menu import GiveName, GiveNewName, Mean, SeatMenu
from partytable.play.session import Session
from partytable.play.state import AnyMatch, Env, Moved, Outcome
from partytable.play.steps import Moment
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line

ROUND_SECONDS = range(5, 900)  # a quicker one is being caught up with, and a slower one had a break in it


class TakeBack(Command):
    """The latest move, or with none, the start of this match."""


def _ends_round(step: Step[Any]) -> bool:
    before, after = step.before, step.after
    passed = before.turn != after.turn and after.phase == "playing"  # a final is nobody's turn
    return isinstance(step.move, Play) or passed or before.phase != after.phase


def _move_is_newest(state: AnyMatch) -> bool:
    """Backspace then means that move, whatever the round could take back."""
    gave_a_round_back = state.ends_in_undo and state.undone and _ends_round(state.undone)
    return state.untouched and not gave_a_round_back


def _own_undo(state: AnyMatch, seat: int, game: Game) -> list[Offer]:
    last, flow = state.last, game.parts.flow
    has_reported = last and isinstance(last.move, Play) and seat in flow.reporters(last)
    if not (last and (has_reported or last.move == End(by=seat))):
        return []
    if state.ends_in_undo:  # the table is busy with the round that came back
        return []
    if flow.current(state).moment(state) == "suspense":  # its label would tell how that went
        return []
    # Once the next turn has begun it would go too, and a button in view would seem to be that turn's.
    is_in_view = state.untouched or state.draft == flow.opening(state) or state.table.phase == "over"
    label = translate("Pad", "Undo: {move}").format(move=game.line(last).why)
    return [Offer(label, Make(Undo()), "choice" if is_in_view else "minor", question=f"move {state.moves}")]


def _news(state: AnyMatch, moved: Moved[Any, Any], parts: Parts) -> list[Effect]:
    step = moved.step
    if moved.is_undo:
        return [Notice("undone")]
    cues = [Cue.POINT] if step.transfers else []
    if parts.flow.current(state).moment(state) == "suspense":
        cues = []
    elif _is_won(step):
        cues = [Cue.VICTORY]
    elif isinstance(step.move, Play) and (drama := parts.wording.drama(step)) and drama.calls:
        cues = [Cue.DRAMA]
    elif isinstance(step.move, Play | Ending) and calls.news(step, state.table, parts):
        cues = [Cue.CALL]
    return [*cues]


def _is_won(step: Step[Any]) -> bool:
    return step.after.phase == "over" and step.before.phase != "over"


def _timed(state: AnyMatch, moved: Moved[Any, Any], game: Game, env: Env) -> AnyMatch:
    if moved.is_undo or moved.is_redo:
        return state
    if isinstance(moved.step.move, Play):
        took = state.now - (state.now if state.played_at is None else state.played_at)
        pace = state.pace.after(Pace(seconds=took, rounds=1)) if int(took) in ROUND_SECONDS else state.pace
        state = state.but(played_at=state.now, pace=pace)
    if _is_won(moved.step) and state.table.rounds:
        habits = env.documents.load(Habits)
        pace = habits.paces.get(game.id, Pace()).after(state.pace)
        env.documents.save(habits.but(paces={**habits.paces, game.id: pace}))
        return state.but(pace=Pace())
    return state


def _touched(before: AnyMatch, after: AnyMatch) -> AnyMatch:
    """Once all that was entered since a corrected score is taken back, that is the newest thing again."""
    is_corrected = before.untouched and before.last and isinstance(before.last.move, Adjust)
    corrected_at = before.draft if is_corrected else None if before.untouched else before.corrected_at
    return after.but(untouched=after.draft == corrected_at, corrected_at=corrected_at)


class MatchFlow(Flow[AnyMatch]):
    def __init__(self, game: Game) -> None:
        self.game = game
        self._round = game.parts.flow

    def moment(self, state: AnyMatch) -> Moment:
        return self._round.current(state).moment(state)

    def _has_a_pause(self, state: AnyMatch) -> bool:
        """For a joke, or to put the last round right."""
        return shows_victory(state, self.game) or self.moment(state) in ("between", "result")

    def ask(self, state: AnyMatch, who: Who, env: Env) -> Ask:
        step = self._round.current(state)
        if shows_victory(state, self.game):
            own, is_decider = self._round.victory_offers(state, who, env), state.table.options.tie_break
            ask = victory.ask(state, who, own, was_for_the_cup=is_decider and self.game.decides_cups)
        elif who.is_host or who.seat in state.table.in_play:
            ask = secrets.told(step.ask(state, who, env), step.secret(state, env), state, who, env)
        else:
            ask = watching(translate("Pad", "You are sitting out."))
        return (
            self._for_the_host(ask, state, env)
            if who.seat is None
            else self._for_a_seat(ask, state, who, env)
        )

    def ask_person(self, state: AnyMatch, person: str, env: Env) -> Ask | None:
        is_tie_break = state.table.options.tie_break and not shows_victory(state, self.game)
        return watching(translate("Calls", "Tie-break!")).but(is_between_games=True) if is_tie_break else None

    def _for_the_host(self, ask: Ask, state: AnyMatch, env: Env) -> Ask:
        offers = [offer for offer in ask.offers if offer.role != "undo" or not _move_is_newest(state)]
        if state.is_sample:
            offers.insert(0, Offer(translate("Session", "Next sample"), Go(Place.NEXT_SAMPLE), letter=">"))
        if state.is_sample and self._has_a_pause(state):
            offers.insert(0, Offer(translate("Session", "Leave the sample"), Go(Place.HOME), "back"))
        if self._has_a_pause(state):
            offers += photos.host_offers(jotting.fresh_photos(state, env), env, offers)
            is_new = teaching.is_first_time(state, self.game, env)
            offers.append(teaching.first_offer(self.game) if is_new else put_right.offer(state, self.game))
        if self._has_a_pause(state) or isinstance(state.typed, jotting.Jot):
            offers += jotting.offers(state, HOST, env, offers)
        moves = f"move {state.moves}"
        if all(offer.role != "undo" for offer in offers):
            offers.append(Offer(translate("Session", "Undo"), TakeBack(), "undo", question=moves))
        redo = Offer(translate("Session", "Redo"), Make(Redo()), "redo", bool(state.undone), question=moves)
        rules = teaching.offer(self.game, self.help_topic(state))
        offers = [*table_menu.offers(state, self.game), *offers, redo, rules]
        return ask.but(offers=offers, menu=translate("Table", "&Table"))

    def _for_a_seat(self, ask: Ask, state: AnyMatch, who: Who, env: Env) -> Ask:
        assert who.seat is not None
        score = self._round.score(state, who.seat)
        has_begun = state.last_play or not score  # a table that keeps its own reports no round
        if not (ask.shows_hourglass and state.sand_runs):
            ask = ask.plus(*_own_undo(state, who.seat, self.game))
            if has_begun and self._has_a_pause(state):
                ask = ask.plus(*jotting.offers(state, who, env, ask.offers))
        if has_begun:
            camera = jotting.camera(ask.offers)
            ask = ask.plus(camera if self._has_a_pause(state) else jotting.unseen(camera))
        return ask.but(score=score)

    def question(self, state: AnyMatch) -> str:
        """Within a round, whatever is still offered counts."""
        table, played = state.table, state.last_play
        return f"{played.number if played else 0} {table.phase} {table.turn}"

    def handle(self, state: AnyMatch, who: Who, command: Command, env: Env) -> Outcome[AnyMatch] | None:
        if isinstance(command, Opened):
            state = state.but(draft=self._round.fitted(state, env))
            return self._round.handle(state, who, command, env) or state.then()
        if isinstance(command, TakeBack):
            return state.then(move=Undo()) if state.last else state.then(Go(Place.EARLIER_MATCH))
        if isinstance(command, Open) and isinstance(command.mode, teaching.Teaching):
            return state.paused().but(mode=command.mode).then(Hush())
        if isinstance(command, Open) and isinstance(command.mode, put_right.PutRight):
            return command.mode.opened(state, env)
        if isinstance(command, GiveName | GiveNewName | Mean):
            answer = SeatMenu.of(state, env).answered(command)
            if isinstance(answer, Mode):
                return state.but(mode=answer).then()
            state, command = state.but(mode=None), answer
        if isinstance(command, Rearrange):
            return match_seating.rearranged(state, command, env)
        if isinstance(command, photos.LetThrough):
            photos.let_through(command.photo, env)
        if isinstance(command, Shown):
            is_timed = self._round.current(state).lasts(state)
            state = state.but(was_shown=True, due=None if is_timed else state.due)
        if isinstance(command, Shown) and (renamed := match_seating.new_name(state, env)):
            with suppress(Refusal):  # the team's name has grown too long, and stays as it was
                return match_seating.rearranged(state, renamed, env).plus(Again(command))
        step, star = (
            self._round.current(state),
            self._round.star(state.last_play) if state.last_play else None,
        )
        outcome = (
            rules_menu.handle(state, command, self.game, env)
            or secrets.handle(state, command, step.secret(state, env), env)
            or self._round.handle(state, who, command, env)
            or jotting.handle(state, who, command, star, env)
        )
        if not outcome and isinstance(command, Shown):
            return state.then()
        if outcome and outcome.state.draft != state.draft:
            return outcome.but(state=_touched(state, outcome.state)).plus(*dealing.prompting(outcome.state))
        return outcome

    def follow(self, state: AnyMatch, moved: Moved[Any, Any], env: Env) -> Outcome[AnyMatch]:
        """An undo gives back what was on the table, and so does a redo."""
        outcome, untouched = state.then(), True
        match_seating.follow(moved, self.game.id, env)
        if _ends_round(moved.step):
            mode = state.mode if isinstance(state.mode, Mode) and state.mode.OUTLASTS_THE_ROUND else None
            outcome = self._round.follow(state.but(due=None, peek=None, mode=mode), moved, env)
        elif moved.is_undo:
            at_the_move = state.but(table=moved.step.after, draft=moved.draft)
            if self._round.fitted(at_the_move, env) == state.draft:  # so nothing has been entered since
                outcome, untouched = state.but(draft=moved.draft).then(), moved.untouched
        state = outcome.state.but(draft=self._round.fitted(outcome.state, env), untouched=untouched)
        return _timed(state, moved, self.game, env).then(
            Hush(), *_news(state, moved, self.game.parts), *outcome.effects, *dealing.prompting(state)
        )

    def settled(self, state: AnyMatch, before: AnyMatch) -> AnyMatch:
        """A new step has its own time. A look at a secret lasts until its key comes up."""
        if type(state.draft) is not type(before.draft) and not state.peek:
            state = state.but(due=None)
        if state.glimpse and not self._has_room(state, before):
            state = state.but(glimpse=None)
        seconds = (
            None
            if state.due or state.peek or not state.was_shown
            else self._round.current(state).lasts(state)
        )
        return state if seconds is None else state.but(due=state.now + seconds)

    def _has_room(self, state: AnyMatch, before: AnyMatch) -> bool:
        """For a guest's photo. The game goes first."""
        is_busy = state.sand_runs or state.peek or self._round.current(state).shows_a_card()
        return self._has_a_pause(state) and state.moves == before.moves and not is_busy

    def tidying(self, state: AnyMatch, before: AnyMatch, env: Env) -> Iterable[Job[Any]]:
        if state.draft is before.draft and state.moves == before.moves:
            return ()
        return photos.tidying(self._round.photos(before), self._round.photos(state), env)

    def seating(self, state: AnyMatch, env: Env) -> Seating:
        return env.documents.load(Players).at(state.table)

    def holds_secret(self, state: AnyMatch, seat: int, env: Env) -> bool:
        """Whether a phone that took the seat now would learn one."""
        return self.ask(state, Who(seat), env.but(phones=env.phones | {seat})).is_private

    def takes_newcomers(self, state: AnyMatch) -> bool:
        """One who sat down now would neither be waited for in vain, nor spoil a reveal."""
        return self.moment(state) == "between" and not (state.sand_runs or state.due)

    def check(self, outcome: Outcome[AnyMatch], env: Env) -> None:
        if env.sender:
            players, rules = env.documents.load(Players), self.game.parts.rules
            reach.check(
                outcome, env.sender, rules, players, lambda seat: self.holds_secret(outcome.state, seat, env)
            )

    def needs(self, state: AnyMatch, env: Env) -> Iterable[Job[Any]]:
        return self._round.current(state).needs(state, env)

    def seconds(self, state: AnyMatch, env: Env) -> int:
        return int(state.table.options.seconds)

    def view(self, state: AnyMatch, who: Who, env: Env) -> View:
        view, secret = match_view(state, who, env, self.game), self._round.current(state).secret(state, env)
        view = secrets.shown(view, secret, state, who, env)
        is_the_rounds = state.typed and self._round.shows_typed(state, state.typed, env)
        return view if is_the_rounds else jotting.view(state, env, view)

    def notices(self) -> dict[str, Line]:
        return self._round.notices() | jotting.notices() | secrets.notices()

    def worded(self, state: AnyMatch, notice: Notice) -> Line:
        wording = self.game.parts.wording
        if notice.code == "undone" and (step := state.undone):
            undone = translate("Session", "Undone: {move}").format(move=self.game.line(step).why)
            return Line(undone, wording.pieces(step.after, state.table))
        return Line(wording.refusal(Refusal(notice.code, **notice.details), state.table))

    def help_topic(self, state: AnyMatch) -> str:
        return self._round.current(state).help_topic(state)


def match_session(
    game: Game, match: Match[Any], drafts: DraftLog, journal: Journal, env: Env, *, is_sample: bool = False
) -> Session[AnyMatch]:
    """Its first command must be `Opened`."""
    book = Scorebook(match, drafts, journal, game.parts.flow)
    return Session(MatchFlow(game), book.opened().but(is_sample=is_sample), env, book)
