"""One screen's state, and the one way to change it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, final

from partytable.core.documents import MemoryDocumentStore
from partytable.core.refusal import Refusal
from partytable.i18n import current_language, speaking, translate
from partytable.play import hourglass
from partytable.play.ask import Ask
from partytable.play.commands import (
    APP,
    Chore,
    Command,
    Done,
    Due,
    Go,
    Interrupted,
    Make,
    Request,
    SandChanged,
    Supplied,
    Tell,
    Text,
    Typed,
    Who,
)
from partytable.play.effects import Again, Effect, Hush, Job, Keep, Notice, Refused, Wait
from partytable.play.flow import Flow, Mode, Open
from partytable.play.offers import Offer, back
from partytable.play.state import Env, MatchState, Outcome, StateT
from partytable.scene.view import View
from partytable.wording.moves import Line, sentences

if TYPE_CHECKING:  # the start screen does without
    from partytable.play.scorebook import Scorebook

REFUSAL_SECONDS = 5  # then the line that it covers is back, unless it is about a typed text


def _shared(state: StateT, command: Command) -> Outcome[StateT]:
    """What a command does unless the flow has a use of its own for it."""
    match command:
        case Open(mode):
            return state.but(mode=mode, typed=None).then()
        case Typed(entry):
            return state.but(typed=entry).then()
        case Make(move):
            return state.then(move=move)
        case Go() | Chore():
            return state.then(command)
        case Supplied(draft):
            return state.but(draft=draft).then()
        case Tell(why, todo):
            return state.then(Notice("told", {"why": why, "rest": todo}))
        case hourglass.StartSand():
            return hourglass.start(state, command)
        case hourglass.PauseSand():
            return state.paused().then()
        case hourglass.ResetSand():
            return state.but(started=None).then()
    return state.then()


def _shared_notices() -> dict[str, Line]:
    return {
        "told": Line("{why}", "{rest}"),
        "too_late": Line(translate("Session", "Too late: the table has moved on.")),
        "not_offered": Line(translate("Session", "That cannot be done right now.")),
    }


@final
class Session(Generic[StateT]):
    def __init__(self, flow: Flow[StateT], state: StateT, env: Env, book: "Scorebook | None" = None) -> None:
        """Only a match has a `book`."""
        self.flow, self.book = flow, book
        self.state = state.but(now=env.now, seconds=flow.seconds(state, env))
        self.env = self._at_the_table(env)  # at the latest command
        self._notices: Sequence[Notice] = ()
        self._notices_until: float | None = None
        self._jobs: dict[type, Job[Any]] = {}
        self._asks: dict[Who, Ask] = {}
        self._views: dict[Who, View] = {}

    def _at_the_table(self, env: Env) -> Env:
        return env.but(table=self.state.table) if isinstance(self.state, MatchState) else env

    def submit(self, request: Request, env: Env) -> tuple[Effect, ...]:
        """Accepts a command, or refuses it with a `Notice`. All that it changed is saved on return."""
        who, command, before = request.who, request.command, self.state
        results = dict(self.env.results)
        if isinstance(command, Done) and self._jobs.get(type(command.job)) == command.job:
            results[type(command.job)] = (command.job, command.result)
        changed = MemoryDocumentStore(env.documents)
        self.env = self._at_the_table(env).but(results=results, documents=changed, sender=request.sender)
        effects: list[Effect] = []
        try:
            effects += self._pass_time()
            offer = None if who.is_app or isinstance(command, Typed) else self._offer_of(request)
            if not who.is_app:
                self.forget_notices()
            mode = self.mode
            if who.is_host and mode and offer and not mode.stays_after(offer):
                self.state = self.state.but(mode=None)
            with speaking(who.language):  # for a refusal's reason
                effects += self._run(command, who)
        except Refusal as refusal:
            effects.append(Refused(refusal.code, refusal.details))
            if who.is_host or (who.is_app and not request.sender):
                self._notices = (Notice(refusal.code, refusal.details),)
                self._notices_until = None if isinstance(command, Text) else self.state.now + REFUSAL_SECONDS
        finally:
            self._asks, self._views = {}, {}
            if self.book:
                self.book.save(self.state)
        self.env = self._at_the_table(self.env)
        kept = (Keep(document, key) for document, key in changed.saved())
        effects += [*self._new_jobs(), *self.flow.tidying(self.state, before, self.env), *self._wait()]
        self.env = self.env.but(documents=env.documents, sender=None)
        return (*kept, *effects)

    def _offer_of(self, request: Request) -> Offer:
        offers = [offer for offer in self.ask(request.who).offers if offer.matches(request.command)]
        offer = next((offer for offer in offers if offer.enabled), None)
        if offer is None:
            excuse = next((offer.excuse for offer in offers if offer.excuse), "")
            raise Refusal("told", why=excuse, rest="") if excuse else Refusal("not_offered")
        if not any(offer.question == request.question for offer in offers):
            raise Refusal("too_late")
        return offer

    def _pass_time(self) -> list[Effect]:
        before, passed = self.state, hourglass.pass_time(self.state, self.env)
        self.state, effects = passed.state, list(passed.effects)
        if self.state.sand != before.sand:
            effects += self._run(SandChanged())
        if self.state.glimpse and self.state.glimpse.until <= self.state.now:
            self.state = self.state.but(glimpse=None)
        if self._notices_until is not None and self._notices_until <= self.state.now:
            self.forget_notices()
        if self.state.due is not None and self.state.due <= self.state.now:
            self.state = self.state.but(due=None)
            effects += self._run(Due())
        return effects

    def _run(self, command: Command, who: Who = APP) -> list[Effect]:
        """The flow works on a copy of the documents, so a refusal leaves no trace."""
        documents = MemoryDocumentStore(self.env.documents)
        state, env = self.state, self.env.but(documents=documents)
        self._asks, effects = {}, list[Effect]()
        if isinstance(command, Interrupted):
            state, effects = state.paused(), [Hush()]
        elif command == state.typed:
            state = state.but(typed=None)
        outcome = (
            (self.mode and self.mode.handle(state, command, env))
            or self.flow.handle(state, who, command, env)
            or _shared(state, command)
        )
        if outcome.move and self.book:
            self.flow.check(outcome, env)
            self.state, moved = self.book.make(outcome, who)
            if moved:
                followed = self.flow.follow(self.state, moved, env)
                self.state, effects = followed.state, [*effects, *followed.effects]
        else:
            self.state = outcome.state
        self.state = self.flow.settled(self.state.but(seconds=self.flow.seconds(self.state, env)), state)
        if self.mode and not self.mode.ask(self.state, env):
            self.state = self.state.but(mode=None)
        effects += outcome.effects
        notices = [effect for effect in effects if isinstance(effect, Notice)]
        if notices or outcome.move:
            self._notices, self._notices_until = notices, None
        for document, key in documents.saved():
            self.env.documents.save(document, key)
        return effects

    def _new_jobs(self) -> list[Job[Any]]:
        needed = list(self.flow.needs(self.state, self.env))
        self._jobs = {kind: job for kind, job in self._jobs.items() if job in needed or not job.IS_REPEATED}
        jobs = [job for job in needed if self._jobs.get(type(job)) != job]
        self._jobs |= {type(job): job for job in jobs}
        return jobs

    def _wait(self) -> list[Wait]:
        state = self.state
        waits = [hourglass.until_next_second(state)] if state.sand_runs else []
        waits += [state.due - state.now] if state.due is not None else []
        waits += [state.glimpse.until - state.now] if state.glimpse else []
        waits += [self._notices_until - state.now] if self._notices_until is not None else []
        return [Wait(min(waits))] if waits else []

    def settle(self, request: Request, env: Env) -> list[Effect]:
        """`submit` for those who have no event loop: documents are kept, and slow work is done, at once."""
        effects = list(self.submit(request, env))
        for effect in tuple(effects):
            if isinstance(effect, Keep):
                env.documents.save(effect.document, effect.key)
            elif isinstance(effect, Job):
                effects += self.settle(Request(APP, Done(effect, effect.run())), env)
            elif isinstance(effect, Again):
                effects += self.settle(Request(APP, effect.command), env)
        return effects

    def forget_notices(self) -> None:
        self._notices, self._notices_until, self._views = (), None, {}

    @property
    def mode(self) -> Mode | None:
        return self.state.mode if isinstance(self.state.mode, Mode) else None

    def _asked(self, who: Who) -> Ask:
        if who.is_host and self.mode and (ask := self.mode.ask(self.state, self.env)):
            return ask if any(offer.role == "back" for offer in ask.offers) else ask.plus(back(Open(None)))
        if who.person:
            return self.flow.ask_person(self.state, who.person, self.env) or Ask()
        return self.flow.ask(self.state, who, self.env) if who.is_host or who.seat is not None else Ask()

    def ask(self, who: Who) -> Ask:
        if who not in self._asks:
            with speaking(who.language):
                ask, question = self._asked(who), self.flow.question(self.state)
            offers = [offer if offer.question else offer.but(question=question) for offer in ask.offers]
            self._asks[who] = ask.but(offers=offers)
        return self._asks[who]

    def view(self, who: Who) -> View:
        """What the host is asked is in no other viewer's."""
        if who not in self._views:
            with speaking(who.language):
                view = self.flow.view(self.state, who, self.env)
                if self.mode:
                    view = self.mode.view(self.state, who, self.env, view)
                line = self._line(view, self.ask(who)) if who.is_host else view.line
                if self._notices:
                    lines = [self.worded(notice, line.todo) for notice in self._notices]
                    line = Line(sentences(*(each.why for each in lines)), lines[-1].todo)
                self._views[who] = replace(view, line=line, language=current_language())
        return self._views[who]

    def _line(self, view: View, ask: Ask) -> Line:
        if self.mode and view.headline and view.headline.text == ask.title:
            return view.line
        if self.mode and (ask.title or ask.detail):
            return Line(ask.title, ask.detail)
        return Line(view.line.why, ask.detail or view.line.todo)

    def worded(self, notice: Notice, todo: str = "") -> Line:
        if line := (_shared_notices() | self.flow.notices()).get(notice.code):
            return Line(*(half.format(todo=todo, **notice.details) for half in line))
        return self.flow.worded(self.state, notice)
