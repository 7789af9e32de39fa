"""A look at a secret on the shared screens. It lasts while a key is held."""

from dataclasses import replace

from partytable.games.varsta_spraket.draft import Peek, State
from partytable.games.varsta_spraket.squares.secret_scene import Secret
from partytable.i18n import translate
from partytable.play.bridge import Offer, keyed
from partytable.play.commands import Command, Due, Released, Who
from partytable.play.effects import Notice
from partytable.play.state import Env, Outcome
from partytable.scene.secret import Curtain
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.wording.teams import filled

CLOSING_SECONDS = 3  # for the others to close their eyes
# A busy X11 reports some of a held key's repeats as a real release and a new press.
SLIP_SECONDS = 0.3


class Look(Command): ...


def offer() -> Offer:
    return keyed(translate("Cards", "Hold: the &secret"), Look(), held=True)


def how_to_look(state: State, env: Env) -> str:
    text = translate("Cards", "Hold {key} through the countdown: only {name} may look.")
    if env.has_tv:
        text = translate("Cards", "Pass the laptop to {name}, who holds {key}.")
    if state.table.turn in env.phones:
        text = translate("Cards", "{name} has the secret on the phone.")
    return filled(text, name=state.name(state.table.turn), key=offer().key)


def _keep_holding() -> str:
    return translate("Cards", "Keep the key down through the countdown.")


def notices() -> dict[str, Line]:
    return {
        "too_soon": Line(_keep_holding()),
        "open_eyes": Line(translate("Cards", "Open your eyes!"), "{todo}"),
    }


def _holding(state: State, peek: Peek) -> State:
    state = state.edited(peek=peek, seen=state.draft.seen or not peek.count)
    return state.but(due=peek.next_count if peek.count else None)


def end(state: State) -> Outcome[State]:
    if (peek := state.draft.peek) is None:
        return state.then()
    state = state.edited(peek=None).but(due=None)
    eyes_are_closed = not (peek.private or peek.count)
    return state.then(Cue.GO) if eyes_are_closed else state.then()


def handle(state: State, command: Command, env: Env) -> Outcome[State] | None:
    peek, private = state.draft.peek, env.has_tv
    match command:
        case Look() if peek and peek.private == private:
            return _holding(state, peek.but(held=True)).then()
        case Look():
            peek = Peek(private=private, count=0 if private else CLOSING_SECONDS, next_count=state.now + 1)
            return _holding(state.paused(), peek).then(*[Cue.TICK] * (not private))
        case Released() if peek and peek.held:
            # The secret goes at once. The sound waits to see that the key stays up.
            state = state.edited(peek=peek.but(held=False)).but(due=state.now + SLIP_SECONDS)
            return (
                state.then()
                if peek.private
                else state.then(Notice("too_soon" if peek.count else "open_eyes"))
            )
        case Due() if peek and peek.held:
            # A number at a time: after a stall, the room has still not seen the countdown.
            peek = peek.but(count=peek.count - 1, next_count=max(peek.next_count + 1, state.now + 0.5))
            return _holding(state, peek).then(*[Cue.TICK] * bool(peek.count))
        case Due() if peek:
            return end(state)
    return None


def view(state: State, who: Who, env: Env, public: View, secret: Secret | None) -> View:
    """The one place where a secret enters a view."""
    if secret is None:
        return public
    peek, name = state.draft.peek, state.name(state.table.turn)
    if who.seat == state.table.turn and not state.draft.revealed:
        return replace(public, stage=secret)
    if not (peek and peek.held):
        return public
    line = filled(translate("Cards", "Let go when {name} is ready, and tell the others."), name=name)
    view = replace(public, hourglass=None, line=Line(todo=_keep_holding() if peek.count else line))
    on_laptop = who.is_host and who.seat is None and env.has_tv
    if on_laptop if peek.private else who.seat is None and not peek.count:
        return replace(view, stage=secret)
    text = translate("Cards", "Everyone but {name}, close your eyes!")
    if peek.private:
        text = translate("Cards", "{name} is looking at the laptop")
    return replace(view, stage=Curtain(filled(text, name=name), peek.count))
