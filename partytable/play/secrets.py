"""A secret for a seat: on its own phone or a lent one, on the laptop, or on the TV behind closed eyes."""

from dataclasses import replace

from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip
from partytable.play.commands import Command, Concealed, Due, Interrupted, Released, Who
from partytable.play.effects import Again, Notice
from partytable.play.offers import Offer, keyed
from partytable.play.state import AnyMatch, Env, Outcome, Peek
from partytable.scene.secret import Curtain, SecretCard
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.wording.teams import filled

CLOSING_SECONDS = 3  # for the others to close their eyes
# A busy X11 reports some of a held key's repeats as a real release and a new press.
SLIP_SECONDS = 0.3


class Secret(Value):
    seat: int
    slip: Slip
    is_seen: bool = False  # by its step's own note


class Seen(Command):
    """The secret has been before its seat's eyes, wherever that was."""

    seat: int


class Look(Command): ...


def _look() -> Offer:
    return keyed(translate("Cards", "Hold: the &secret"), Look(), "hold", laptop_only=True)


def _how_to_look(secret: Secret, state: AnyMatch, env: Env) -> str:
    text = translate("Cards", "Hold {key} through the countdown: only {name} may look.")
    if env.has_tv:
        text = translate("Cards", "Pass the laptop to {name}, who holds {key}.")
    return filled(text, name=state.name(secret.seat), key=_look().letter)


def _keep_holding() -> str:
    return translate("Cards", "Keep the key down through the countdown.")


def notices() -> dict[str, Line]:
    return {
        "too_soon": Line(_keep_holding()),
        "open_eyes": Line(translate("Cards", "Open your eyes!"), "{todo}"),
    }


def told(ask: Ask, secret: Secret | None, state: AnyMatch, who: Who, env: Env) -> Ask:
    """The one place where a secret enters an ask."""
    if secret and who.is_host:
        needs_help = not (secret.is_seen or secret.seat in env.phones or state.peek)
        return ask.plus(_look()).but(detail=_how_to_look(secret, state, env) if needs_help else ask.detail)
    if secret and who.seat == secret.seat:
        seen = [] if secret.is_seen else [Offer("", Seen(secret.seat), "seen")]
        return ask.plus(*seen).but(slip=secret.slip, is_secret=True)
    return ask


def _holding(state: AnyMatch, peek: Peek, secret: Secret) -> Outcome[AnyMatch]:
    if peek.count:
        return state.but(peek=peek, due=peek.next_count).then(Cue.TICK)
    return state.but(peek=peek, due=None).then(*[Again(Seen(secret.seat))] * (not secret.is_seen))


def _ended(state: AnyMatch, peek: Peek) -> Outcome[AnyMatch]:
    eyes_are_closed = not (peek.private or peek.count)
    return state.but(peek=None, due=None).then(*[Cue.GO] * eyes_are_closed)


def handle(state: AnyMatch, command: Command, secret: Secret | None, env: Env) -> Outcome[AnyMatch] | None:
    """A look on the shared screens lasts while a key is held."""
    peek, private = state.peek, env.has_tv
    match command:
        case Look() if secret and peek and peek.private == private:
            return _holding(state, peek.but(held=True), secret)
        case Look() if secret:
            return _holding(
                state.paused(), Peek(private, 0 if private else CLOSING_SECONDS, state.now + 1), secret
            )
        case Released() if peek and peek.held:
            # The secret goes at once. The sound waits to see that the key stays up.
            state = state.but(peek=peek.but(held=False), due=state.now + SLIP_SECONDS)
            return state.then(*[Notice("too_soon" if peek.count else "open_eyes")] * (not peek.private))
        case Due() if secret and peek and peek.held:
            # A number at a time: after a stall, the room has still not seen the countdown.
            later = max(peek.next_count + 1, state.now + 0.5)
            return _holding(state, peek.but(count=peek.count - 1, next_count=later), secret)
        case Due() | Concealed() | Interrupted() if peek:
            return _ended(state, peek)
    return None


def shown(public: View, secret: Secret | None, state: AnyMatch, who: Who, env: Env) -> View:
    """The one place where a secret enters a view."""
    peek = state.peek
    if not (secret and peek and peek.held):
        return public
    name = state.name(secret.seat)
    todo = filled(translate("Cards", "Let go when {name} is ready, and tell the others."), name=name)
    line = Line(todo=_keep_holding() if peek.count else todo) if who.is_host else Line()
    view = replace(public, hourglass=None, track=None, headline=None, line=line)
    if (who.is_host and env.has_tv) if peek.private else not peek.count:
        return replace(view, stage=SecretCard(secret.slip.heading, secret.slip.text, secret.slip.hint))
    text = translate("Cards", "Everyone but {name}, close your eyes!")
    if peek.private:
        text = translate("Cards", "{name} is looking at the laptop")
    return replace(view, stage=Curtain(filled(text, name=name), peek.count))
