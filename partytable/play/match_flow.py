"""What every match has around its game's round: undo, the table's menu, jokes, lessons and the victory."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from partytable.core.chairs import Seating
from partytable.core.drafts import DraftLog
from partytable.core.habits import Habits, Pace
from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.moves import Amend, End, Ending, Play, Redo, Undo
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play import (
    calls,
    jotting,
    last_round,
    match_seating,
    reach,
    rules_menu,
    table_menu,
    teaching,
    victory,
)
from partytable.play.commands import Command, Go, Make, Mode, Open, Opened, Shown, StepBack, Who
from partytable.play.effects import SHORTEST_ROUND_SECONDS, Again, Effect, Guard, Hush, Job, Notice
from partytable.play.flow import Flow
from partytable.play.game import Game, Parts
from partytable.play.match_view import match_view, plain_seats
from partytable.play.navigation import Place
from partytable.play.offers import Offer, Prompt
from partytable.play.pad import Pad, small, watching
from partytable.play.scorebook import Scorebook
from partytable.play.seat_menu import GiveName, GiveNewName, Mean
from partytable.play.seating import Rearrange
from partytable.play.session import Session
from partytable.play.state import Env, MatchState, Moved, Outcome
from partytable.scene.keys import REDO_KEY, UNDO_KEY
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line

State = MatchState[Any, Any]
ROUND_SECONDS = range(5, 900)  # a quicker one is being caught up with, and a slower one had a break in it


class TakeBack(Command):
    """The latest entry of the round in progress, or else the latest move."""


def _ends_round(step: Step[Any]) -> bool:
    before, after = step.before, step.after
    passed = before.turn != after.turn and after.phase == "playing"  # a final is nobody's turn
    return isinstance(step.move, Play) or passed or before.phase != after.phase


def _move_is_newest(state: State) -> bool:
    """Backspace then means that move, whatever the round could take back."""
    gave_a_round_back = state.ends_in_undo and state.undone and _ends_round(state.undone)
    return state.untouched and not gave_a_round_back


def _own_undo(state: State, seat: int, game: Game) -> list[Offer]:
    last = state.last
    if not (last and isinstance(last.move, Play | End) and last.before.turn == seat):
        return []
    undo = Offer("", translate("Pad", "Undo my turn"), Make(Undo()), question=f"move {state.moves}")
    if state.untouched or state.draft == game.parts.flow.draft_model():
        return small([undo])
    # The next turn has begun, and would go too. So it takes a second tap, on what would be undone.
    named = translate("Pad", "Undo: {move}").format(move=game.line(last).why)
    return small([undo.but(label=named)], translate("Pad", "Undo my last turn"))


def _news(state: State, moved: Moved[Any, Any], parts: Parts) -> list[Effect]:
    step = moved.step
    if moved.is_undo:
        return [Notice("undone")]
    guard = Guard(SHORTEST_ROUND_SECONDS) if isinstance(step.move, Play) else Guard()
    cues = [Cue.POINT] if step.transfers else []
    if parts.flow.keeps_suspense(state):
        cues = []
    elif _is_won(step):
        cues = [Cue.VICTORY]
    elif isinstance(step.move, Play) and (drama := parts.flow.drama(step)) and drama.calls:
        cues = [Cue.DRAMA]
    elif isinstance(step.move, Play | Ending) and calls.news(step, state.table, parts):
        cues = [Cue.CALL]
    return [*cues] if moved.is_redo or rules_menu.sets_seconds(step.move) else [*cues, guard]


def _is_won(step: Step[Any]) -> bool:
    return step.after.phase == "over" and step.before.phase != "over"


def _timed(state: State, moved: Moved[Any, Any], game: Game, env: Env) -> State:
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


class MatchFlow(Flow[State]):
    def __init__(self, game: Game) -> None:
        self.game = game
        self._round = game.parts.flow

    def offers(self, state: State, env: Env) -> list[Offer]:
        is_won, rules = self._round.shows_victory(state), teaching.offer(state, self.game, env)
        offers = (
            victory.offers(self._round.victory_offers(state, env))
            if is_won
            else self._round.offers(state, env)
        )
        if _move_is_newest(state):
            offers = [offer for offer in offers if offer.key != UNDO_KEY]
        if state.is_sample:
            offers.insert(0, Offer(">", translate("Session", "Next sample"), Go(Place.NEXT_SAMPLE)))
        if state.is_sample and self._round.is_between_rounds(state):
            offers.insert(0, Offer("Esc", translate("Session", "Leave the sample"), Go(Place.HOME)))
        if is_won or self._round.is_between_rounds(state):
            offers += [rules if rules.place == "bar" else last_round.offer(state), jotting.offer()]
        undo = Offer(UNDO_KEY, translate("Session", "Undo"), TakeBack())
        redo = Offer(REDO_KEY, translate("Session", "Redo"), Make(Redo()), bool(state.undone))
        return [
            *offers,
            *(offer.but(place="toolbar", question=f"move {state.moves}") for offer in (undo, redo)),
            *table_menu.offers(),
            *([rules] if rules.place == "toolbar" else []),
            Offer("Esc", "", StepBack(), place="hidden"),
        ]

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        if state.table.phase == "over" and not self._round.keeps_suspense(state):
            pad = watching(translate("Pad", "The match is over."))
            last = state.last_play  # a final's totals are the TV's to reveal
            if seat in state.table.winners and not (
                last and isinstance(last.move, Play) and last.move.ENDS_MATCH
            ):
                pad = pad.but(title=translate("Pad", "You win!"))
            pad = pad.but(is_between_games=self._round.shows_victory(state))
        elif seat in state.table.in_play:
            pad = self._round.pad(state, seat, env)
        else:
            pad = watching(translate("Pad", "You are sitting out."))
        mending = [*self._round.corrections(state, seat), *_own_undo(state, seat, self.game)]
        if state.last_play and (state.table.phase == "over" or self._round.is_between_rounds(state)):
            mending += jotting.pad_offers(state, seat, env)
        offers = pad.offers if pad.shows_hourglass and state.sand_runs else [*pad.offers, *mending]
        return pad.but(offers=offers, score=self._round.score(state, seat))

    def prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        if mode.seat is not None and mode.seat not in state.table.scores:
            return None
        if mode.name == "lesson":
            return teaching.prompt(mode, self.game)
        if mode.name == last_round.MODE:
            return last_round.prompt(state, mode, self.game)
        return self._shared_prompt(state, mode, env) or self._round.prompt(state, mode, env)

    def _shared_prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        """These stay open when a round ends, since it may be a phone that has ended it."""
        return table_menu.prompt(state, mode, self.game, env) or jotting.prompt(state, mode, env)

    def question(self, state: State) -> str:
        table, played = state.table, state.last_play
        return f"{played.number if played else 0} {table.phase} {table.turn} {self._round.question(state)}"

    def handle(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Opened):
            state = state.but(draft=self._round.refitted(state, env))
            return self._round.handle(state, command, env) or state.then()
        if isinstance(command, TakeBack):
            stepped = None if state.untouched else self.handle(state, StepBack(), env)
            return stepped or (state.then(move=Undo()) if state.last else state.then(Go(Place.EARLIER_MATCH)))
        if isinstance(command, Open) and command.mode and command.mode.name == "lesson":
            return state.paused().but(mode=command.mode).then(Hush())
        if isinstance(command, GiveName | GiveNewName | Mean):
            answer = match_seating.menu(state, env).answered(command)
            if isinstance(answer, Mode):
                return state.but(mode=answer).then()
            state, command = state.but(mode=None), answer
        if isinstance(command, Rearrange):
            return match_seating.rearranged(state, command, env)
        if isinstance(command, Shown) and (renamed := match_seating.new_name(state, env)):
            with suppress(Refusal):  # the team's name has grown too long, and stays as it was
                return match_seating.rearranged(state, renamed, env).plus(Again(command))
        outcome = (
            last_round.handle(state, command, self.game)
            or jotting.handle(
                state, command, self._round.star(state.last_play) if state.last_play else None, env
            )
            or rules_menu.handle(state, command, self.game, env)
            or self._round.handle(state, command, env)
        )
        if outcome and outcome.state.draft != state.draft:
            return outcome.but(state=outcome.state.but(untouched=False))
        return outcome

    def follow(self, state: State, moved: Moved[Any, Any], env: Env) -> Outcome[State]:
        """An undo gives back what was on the table, and so does a redo."""
        outcome, untouched = state.then(), True
        match_seating.follow(moved, self.game.id, env)
        if _ends_round(moved.step):
            is_mending = (
                state.mode and state.mode.name == last_round.MODE and isinstance(moved.step.move, Amend)
            )
            mode = (
                state.mode
                if state.mode and (is_mending or self._shared_prompt(state, state.mode, env))
                else None
            )
            outcome = self._round.follow(state.but(due=None, mode=mode), moved, env)
        elif moved.is_undo:
            at_the_move = state.but(table=moved.step.after, draft=moved.draft)
            if self._round.refitted(at_the_move, env) == state.draft:  # so nothing has been entered since
                outcome, untouched = state.but(draft=moved.draft).then(), moved.untouched
        state = outcome.state.but(draft=self._round.refitted(outcome.state, env), untouched=untouched)
        return _timed(state, moved, self.game, env).then(
            Hush(), *_news(state, moved, self.game.parts), *outcome.effects
        )

    def seating(self, state: State, env: Env) -> Seating:
        return env.documents.load(Players).at(state.table)

    def holds_secret(self, state: State, seat: int, env: Env) -> bool:
        """Whether a phone that took the seat now would learn one."""
        return self.pad(state, seat, env.but(phones=env.phones | {seat})).is_private

    def takes_newcomers(self, state: State) -> bool:
        return self._round.takes_newcomers(state) and not self._round.keeps_suspense(state)

    def check(self, outcome: Outcome[State], env: Env) -> None:
        if env.sender:
            players, rules = env.documents.load(Players), self.game.parts.rules
            reach.check(
                outcome, env.sender, rules, players, lambda seat: self.holds_secret(outcome.state, seat, env)
            )

    def needs(self, state: State, env: Env) -> Iterable[Job[Any]]:
        return self._round.needs(state, env)

    def seconds(self, state: State, env: Env) -> int:
        return int(state.table.options.seconds)

    def view(self, state: State, who: Who, env: Env) -> View:
        mode = state.mode
        if mode and mode.name == "lesson":
            return teaching.view(mode, self.game)
        view = match_view(state, who, env, self.game)
        is_mending = mode and mode.name == last_round.MODE
        stage = last_round.stage(state, mode, self.game) if mode and is_mending else jotting.stage(state, env)
        if stage is None:
            return view
        if is_mending:
            view = replace(view, subtitle=last_round.offer(state).label, call=None)
        return replace(view, stage=stage, seats=view.seats or plain_seats(state), track=None, is_tall=False)

    def notices(self) -> dict[str, Line]:
        return self._round.notices() | jotting.notices()

    def worded(self, state: State, notice: Notice) -> Line:
        wording = self.game.parts.wording
        if notice.code == "undone" and (step := state.undone):
            undone = translate("Session", "Undone: {move}").format(move=self.game.line(step).why)
            return Line(undone, wording.pieces(step.after, state.table))
        return Line(wording.refusal(Refusal(notice.code, **notice.details), state.table))

    def help_topic(self, state: State) -> str:
        return self._round.help_topic(state)


def match_session(
    game: Game, match: Match[Any], drafts: DraftLog, journal: Journal, env: Env, *, is_sample: bool = False
) -> Session[State]:
    """Its first command must be `Opened`."""
    book = Scorebook(match, drafts, journal, game.parts.flow.draft_model)
    return Session(MatchFlow(game), book.opened().but(is_sample=is_sample), env, book)
