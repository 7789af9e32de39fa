"""The step that a game subclasses for its round of words. It hands over to the phase that the round is in."""

from dataclasses import replace
from typing import Any, Self

from partytable.i18n import translate
from partytable.play import hourglass
from partytable.play.ask import Ask
from partytable.play.commands import Command, Who
from partytable.play.effects import Job, Notice
from partytable.play.offers import Offer
from partytable.play.state import Env, MatchState, Outcome, State
from partytable.scene.view import View
from partytable.wording.moves import Line
from partytable.words.round import browsing, counting, hearing, missed, searching
from partytable.words.round.context import Context, SheetStep
from partytable.words.round.sheet import Counting, Hearing, Missed, Parked, Searching, Sheet, TurnTo
from partytable.words.round.source import word_list_job
from partytable.words.stages.bench import framed

PHASES = {
    "searching": searching,
    "counting": counting,
    "hearing": hearing,
    "missed": missed,
    "browsing": browsing,
}


class BringBack(Command):
    """What `replaced` holds."""


def notices() -> dict[str, Line]:
    texts = {
        "restarted": translate("Referee", "The hourglass starts again."),
        "new_tiles": translate("Referee", "New tiles are laid out."),
    }
    return {code: Line(text) for code, text in texts.items()}


class WordRound(SheetStep):
    """A subclass gives its `terms` and its `move`."""

    def context(self, state: State[Any], env: Env) -> Context:
        """After a restart the cases are unknown until the word list is open, so their hearing waits."""
        context = Context(state if state.draft is self else state.but(draft=self), env)
        if isinstance(self.at, Hearing) and not context.cases:
            return Context(state.but(draft=self.but(at=Counting())), env)
        return context

    def taking_up(self, state: State[Any], parked: Parked) -> Outcome[Any]:
        state = state.with_hourglass(parked.glass).but(due=None)
        at = Counting() if state.sand == "done" else Searching()
        return state.but(draft=self.but(sheet=parked.sheet, at=at, replaced=None)).then()

    def _undo_offers(self, state: State[Any], own: Ask) -> list[Offer]:
        undo = Offer(translate("Session", "Undo"), BringBack(), "undo")
        if self.replaced:
            return [undo]
        is_played = state.started and (self.sheet != Sheet() or self.at != Searching())
        is_guarded = is_played and isinstance(state, MatchState) and not state.untouched
        if not is_guarded or any(offer.role == "undo" for offer in own.offers):
            return []
        # One Backspace too many must not take played tiles off the screen.
        why = translate("LetterGrid", "There is nothing more to take back in this round.")
        return [undo.but(enabled=False, excuse=why)]

    def ask(self, state: State[Any], who: Who, env: Env) -> Ask:
        context = self.context(state, env)
        ask: Ask = PHASES[context.step.at.phase].ask(context, who)
        return ask.but(offers=[*self._undo_offers(state, ask), *ask.offers]) if who.is_host else ask

    def handle(self, state: State[Any], who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        context = self.context(state, env)
        match command:
            case TurnTo(phase):
                return context.turned(phase)
            case hourglass.StartSand(afresh=True):
                before = (state.sand == "countdown" and self.replaced) or context.parked()
                again = state.edited(at=Searching(), replaced=before)
                return hourglass.start(again, command).plus(Notice("restarted"))
            case searching.NewTiles():
                fresh = self.but(
                    sheet=Sheet(deals=self.sheet.deals + 1), at=Searching(), replaced=context.parked()
                )
                return state.but(draft=fresh, started=None).then(Notice("new_tiles"))
            case BringBack() if self.replaced:
                return self.taking_up(state, self.replaced)
        outcome: Outcome[Any] | None = PHASES[context.step.at.phase].handle(context, who, command)
        return outcome

    def view(self, state: State[Any], who: Who, env: Env, plain: View) -> View:
        context = self.context(state, env)
        plain = replace(plain, hourglass=None, call=None, splash=None, flights=())
        return framed(PHASES[context.step.at.phase].view(context, plain))

    def fitted(self, state: State[Any], env: Env) -> Self:
        """The hourglass says whether the search is over. Solutions need tiles to be found in."""
        at, context = self.at, self.context(state, env)
        if state.sand != "done":
            at = Searching()
        elif isinstance(at, Searching):
            at = at if state.due else Counting()
        elif not (isinstance(at, Hearing) or context.tiles(at.seat if isinstance(at, Missed) else None)):
            at = Counting()
        return self.but(at=at)

    def needs(self, state: State[Any], env: Env) -> list[Job[Any]]:
        context = self.context(state, env)
        searches: tuple[Job[Any] | None, ...] = missed.job(context), browsing.job(context)
        return [word_list_job(context.language, env), *filter(None, searches)]
