"""What a flow wants done. It does none of it."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, ClassVar, Generic, TypeVar

from partytable.core.documents import Document
from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.play.commands import Chore, Command, Go
from partytable.sound.messages import Cue

T = TypeVar("T")


class Say(Value):
    text: str
    language: Language


class Hush(Value):
    """Speech stops."""


class Notice(Value):
    """It has the line under the picture until the next key. Each viewer gets it in their own words."""

    code: str
    details: Mapping[str, Any] = field(default_factory=dict)


class Refused(Notice):
    """The command has changed nothing."""


class Wait(Value):
    """A `Tick` is wanted after so long. Any command ends the wait."""

    seconds: float


class Again(Value):
    """One command makes one move, so this is sent next."""

    command: Command


class Keep(Value):
    document: Document
    key: str


class Job(Value, Generic[T]):
    """Slow work, which comes back as `Done`. Only the latest of each class counts."""

    IS_REPEATED: ClassVar[bool] = False  # whenever it is needed anew, since the result may differ by then

    def run(self) -> T:
        raise NotImplementedError


Effect = Cue | Say | Hush | Notice | Wait | Again | Keep | Job[Any] | Go | Chore
