"""All that can happen to a session is a command. These are the ones that every flow shares."""

from dataclasses import field
from typing import Any

from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.core.moves import Move
from partytable.play.navigation import Destination


class Who(Value):
    """A sender, or a viewer."""

    seat: int | None = None
    is_host: bool = False
    is_app: bool = False  # a timer, finished work, or one of the laptop's forms: it needs no offer
    language: Language | None = None  # the interface's
    person: str | None = None  # of a phone that has no seat on this screen


TV, HOST, APP = Who(), Who(is_host=True), Who(is_app=True)


class Command(Value): ...


class Sender(Value):
    """The phone that a command comes from."""

    tag: str  # for what it sends in tonight
    person: str | None = None
    earlier_moves: int = 0  # that the match had before tonight


class Request(Value):
    who: Who
    command: Command
    question: str = ""  # as the offer had it
    sender: Sender | None = None


class Text(Command):
    """It is offered empty, with a field, and sent with what was typed."""

    text: str = field(default="", kw_only=True)


class Typed(Command):
    """The laptop's field has changed. With `None` it is given up."""

    entry: Text | None


class Make(Command):
    move: Move


class StepBack(Command):
    """Leaves the step or the page for the one before it."""


class Go(Command):
    """It leaves the session again as an effect."""

    to: Destination


class Chore(Command):
    """Like `Go`, but for whoever owns the session."""


# Only the app sends the rest.


class Tick(Command):
    """Time has passed, or something else in `Env` has changed."""


class Opened(Command):
    """The session's first command."""


class Shown(Command):
    """The room can see it, again or for the first time."""


class Interrupted(Command):
    """The room can no longer see it."""


class Concealed(Command):
    """The keys have gone elsewhere, so whatever a held key shows must go."""


class Released(Command):
    """The held key has come up."""


class Dropped(Command):
    """One of the scene's hotspots has been dragged onto another, or onto none."""

    key: str
    target: str


class Due(Command):
    """The time in `State.due` has come."""


class SandChanged(Command):
    """The 3-2-1 is over, or the sand is out."""


class Done(Command):
    job: object
    result: object


class Supplied(Command):
    """A new draft, for a screen that shows what the app knows."""

    draft: Any


class Tell(Command):
    """A message from the app, for the line under the picture."""

    why: str
    todo: str = ""
