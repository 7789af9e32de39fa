"""With no box, the hands are on the phones. So a deal waits for them."""

from dataclasses import replace

from partytable.core.moves import Redo, Upkeep
from partytable.i18n import translate
from partytable.play.ask import Ask, waiting_for
from partytable.play.commands import Command, Go, Shown, Tick, Who
from partytable.play.effects import Again
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, keyed
from partytable.play.state import AnyMatch, Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.invitation import InvitationPoster
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.wording.moves import Line


class DealNow(Command): ...


def _is_taken_back(state: AnyMatch) -> bool:
    return bool(state.undone and isinstance(state.undone.move, Upkeep))


class AwaitingPhones(RoundStep):
    """Deals as soon as its seats have phones, or someone goes on. A subclass leaves it in `fitted`."""

    def seats(self, state: AnyMatch) -> tuple[int, ...]:
        """Those that are to get cards."""
        return state.table.in_play

    def deal(self, state: AnyMatch, env: Env) -> Upkeep:
        raise NotImplementedError

    def _phoneless(self, state: AnyMatch, env: Env) -> list[int]:
        return [seat for seat in self.seats(state) if seat not in env.phones]

    def _title(self, state: AnyMatch, env: Env) -> str:
        return waiting_for(state.name, self._phoneless(state, env)) or translate("Dealing", "Ready to deal")

    def ask(self, state: AnyMatch, who: Who, env: Env) -> Ask:
        title, is_waiting = self._title(state, env), bool(self._phoneless(state, env))
        advice = translate("Dealing", "No phone? Join a team, or borrow one.") * is_waiting
        label = translate("Dealing", "Deal: they will borrow") if is_waiting else translate("Dealing", "Deal")
        if not who.is_host:
            return Ask(title, advice, [Offer(label, DealNow())] * (is_waiting and not _is_taken_back(state)))
        excuse = translate("Dealing", "Without the box, it takes at least one phone.")
        phones = [] if env.invitation else [keyed(translate("Dealing", "Turn on &phones"), Go(Errand.PHONES))]
        return Ask(title, offers=[Offer(label, DealNow(), "main", bool(env.phones), excuse), *phones])

    def handle(self, state: AnyMatch, who: Who, command: Command, env: Env) -> Outcome[AnyMatch] | None:
        """A deal that was undone waits for the host, and comes back the same."""
        if isinstance(command, DealNow):
            return state.then(move=Redo() if _is_taken_back(state) else self.deal(state, env))
        if isinstance(command, Shown | Tick) and not (self._phoneless(state, env) or _is_taken_back(state)):
            return state.then(move=self.deal(state, env))
        return None

    def view(self, state: AnyMatch, who: Who, env: Env, plain: View) -> View:
        title = self._title(state, env)
        stage: Stage = (
            InvitationPoster(env.invitation, title) if env.invitation else Poster("partytable", title)
        )
        return replace(plain, stage=stage, line=Line(todo=self.ask(state, Who(), env).detail), flights=())

    def moment(self, state: AnyMatch) -> Moment:
        return "between"

    def help_topic(self, state: AnyMatch) -> str:
        return "no_box"


def prompting(state: AnyMatch) -> list[Again]:
    """The phones may all be there already when a deal falls due, and then nothing else would set it off."""
    return [Again(Tick())] if isinstance(state.draft, AwaitingPhones) else []
