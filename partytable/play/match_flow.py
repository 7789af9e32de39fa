"""What every match has around its game's round: undo, the table's menu, the seats and the victory."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from partytable.core.drafts import DraftLog
from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.moves import End, Play, Redo, Undo
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play import rules_menu, seat_menu, table_menu
from partytable.play.commands import Command, Go, Make, Mode, Opened, StepBack, Who
from partytable.play.effects import Effect, Guard, Hush, Job, Notice
from partytable.play.flow import Flow
from partytable.play.game import Game
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, Prompt, rules_offer
from partytable.play.pad import Pad, small, watching
from partytable.play.scorebook import Scorebook
from partytable.play.session import Session
from partytable.play.state import Env, MatchState, Moved, Outcome
from partytable.scene.keys import REDO_KEY, UNDO_KEY
from partytable.scene.victory import Placing, Victory
from partytable.scene.view import SeatView, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line, seat_names
from partytable.wording.teams import filled

State = MatchState[Any, Any]
# No round is played as quickly as this, so the same key again is a slip.
SHORTEST_ROUND_SECONDS = 2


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


def _victory(state: State) -> Victory:
    table, winners = state.table, state.table.winners
    text = translate("Session", "{name} wins!")
    if len(winners) > 1:
        text = translate("Session", "{name} share the victory!")
    if len(winners) == len(table.seats):
        text = translate("Session", "Everyone shares the victory!")
    placings = tuple(Placing(n, state.name(n), score, n in winners) for n, score in table.scores.items())
    return Victory(filled(text, name=seat_names(table, winners)), placings, shows_keys=bool(state.mode))


def _after_the_victory() -> list[Offer]:
    return [
        Offer("Enter", translate("Session", "Rematch"), Go(Place.REMATCH)),
        Offer("P", translate("Session", "Change players"), Go(Place.SETUP)),
        Offer("Esc", translate("Session", "Another game"), Go(Place.HOME)),
        Offer("F7", translate("Story", "Closing ceremony"), Go(Errand.CEREMONY)),
    ]


def _own_undo(state: State, seat: int) -> list[Offer]:
    last = state.last
    if not (last and isinstance(last.move, Play | End) and last.before.turn == seat):
        return []
    return [Offer("", translate("Pad", "Undo my turn"), Make(Undo()), question=f"move {state.moves}")]


def _news(moved: Moved[Any, Any]) -> list[Effect]:
    step = moved.step
    if moved.is_undo:
        return [Notice("undone")]
    guard = Guard(SHORTEST_ROUND_SECONDS) if isinstance(step.move, Play) else Guard()
    won = step.after.phase == "over" and step.before.phase != "over"
    cues = [Cue.VICTORY] if won else [Cue.POINT] if step.transfers else []
    return [*cues] if moved.is_redo else [*cues, guard]


class MatchFlow(Flow[State]):
    def __init__(self, game: Game) -> None:
        self.game = game
        self._round = game.parts.flow

    def offers(self, state: State, env: Env) -> list[Offer]:
        if self._round.shows_victory(state):
            offers = [*_after_the_victory(), *self._round.victory_offers(state)]
        else:
            offers = self._round.offers(state, env)
        if _move_is_newest(state):
            offers = [offer for offer in offers if offer.key != UNDO_KEY]
        if state.is_sample:
            offers.append(Offer("Z", translate("Session", "Next sample"), Go(Place.NEXT_SAMPLE)))
            offers.append(Offer("Q", translate("Session", "Leave the sample"), Go(Place.HOME)))
        undo = Offer(UNDO_KEY, translate("Session", "Undo"), TakeBack())
        redo = Offer(REDO_KEY, translate("Session", "Redo"), Make(Redo()), bool(state.undone))
        return [
            *offers,
            *(offer.but(place="toolbar", question=f"move {state.moves}") for offer in (undo, redo)),
            *table_menu.offers(),
            rules_offer(),
            Offer("Esc", "", StepBack(), place="hidden"),
        ]

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        if state.table.phase == "over":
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
        mending = [*self._round.corrections(state, seat), *small(_own_undo(state, seat))]
        offers = pad.offers if pad.shows_hourglass and state.sand_runs else [*pad.offers, *mending]
        return pad.but(offers=offers, score=self._round.score(state, seat))

    def prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        if mode.seat is not None and mode.seat not in state.table.scores:
            return None
        return table_menu.prompt(state, mode, self.game) or self._round.prompt(state, mode, env)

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
        outcome = (
            seat_menu.handle(state, command)
            or rules_menu.handle(state, command, self.game, env)
            or self._round.handle(state, command, env)
        )
        if outcome and outcome.state.draft != state.draft:
            return outcome.but(state=outcome.state.but(untouched=False))
        return outcome

    def follow(self, state: State, moved: Moved[Any, Any], env: Env) -> Outcome[State]:
        """An undo gives back what was on the table, and so does a redo."""
        outcome, untouched = state.then(), True
        if _ends_round(moved.step):
            # The table's menu stays open, since it may be a phone that has ended the round.
            mode = state.mode if state.mode and table_menu.prompt(state, state.mode, self.game) else None
            outcome = self._round.follow(state.but(due=None, mode=mode), moved, env)
        elif moved.is_undo:
            at_the_move = state.but(table=moved.step.after, draft=moved.draft)
            if self._round.refitted(at_the_move, env) == state.draft:  # so nothing has been entered since
                outcome, untouched = state.but(draft=moved.draft).then(), moved.untouched
        state = outcome.state.but(draft=self._round.refitted(outcome.state, env), untouched=untouched)
        return state.then(Hush(), *_news(moved), *outcome.effects)

    def needs(self, state: State, env: Env) -> Iterable[Job[Any]]:
        return self._round.needs(state, env)

    def seconds(self, state: State, env: Env) -> int:
        return int(state.table.options.seconds)

    def view(self, state: State, who: Who, env: Env) -> View:
        game, last = self.game, state.last
        view = View(game.palette, game.title, *self._round.headings(state))
        line = game.line(last) if last else Line()
        if state.is_sample:
            view = replace(view, corner=translate("Session", "A sample: nothing is saved"))
        if self._round.shows_victory(state):
            return replace(view, stage=self._round.victory(state, _victory(state)), line=Line(line.why))
        flights = last.transfers if last else ()
        if state.undone and state.ends_in_undo:
            flights = tuple(replace(t, source=t.to, to=t.source) for t in reversed(state.undone.transfers))
        plain = tuple(SeatView(s.number, state.name(s.number), s.score, out=s.out) for s in state.table.seats)
        view = replace(view, seats=plain, line=line, hourglass=state.started, flights=flights)
        view = self._round.view(state, who, env, view)
        seats = (
            replace(bare, note=translate("Session", "sits out")) if bare.out else seat
            for bare, seat in zip(plain, view.seats, strict=True)
        )
        return replace(view, seats=tuple(seats))

    def notices(self) -> dict[str, Line]:
        return self._round.notices()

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
