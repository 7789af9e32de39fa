"""What a viewer may do now. One list feeds the keys, the buttons, the hints and the check on a command."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.commands import Command, Go, Open, Tell, Text, Typed
from partytable.play.navigation import Errand
from partytable.play.state import MatchState
from partytable.scene.keys import UNDO_KEY, seat_key

MENU_BUTTONS = 9


class Field(Value):
    max_length: int = 100
    digits_only: bool = False
    suggestions: tuple[str, ...] = ()  # whole texts for what is typed so far, the best first

    def takes(self, text: str) -> bool:
        return len(text) <= self.max_length and not (self.digits_only and text.strip("0123456789"))


class Offer(Value):
    key: str
    label: str
    command: Command
    enabled: bool = True
    excuse: str = ""  # said when it is pressed while disabled
    seat: int | None = None
    chosen: bool = False
    held: bool = False  # lasts until `Released`, also by mouse
    # A "choice" is shown by the scene itself, and a "toolbar" offer by the window, so neither is repeated.
    # The laptop has a form in place of the "remote" ones.
    place: Literal["bar", "choice", "toolbar", "hidden", "remote"] = "bar"
    field: Field | None = None  # for a `Text`
    stays: bool = False  # the host's prompt stays open
    question: str = ""  # the flow's, unless it has its own
    # On a phone
    art: str = ""
    note: str = ""  # under the label
    group: str = ""  # the label of the button that it lies behind
    laptop_only: bool = False

    def also(self, key: str) -> "Offer":
        """The same by a second key."""
        return self.but(key=key, label="", place="hidden")

    def not_by_enter(self) -> "Offer":
        """For a draw or "nobody", which a stray Enter must never give. Enter says what does."""
        excuse = translate("Keys", "Press a player's number, or {key}: {label}.")
        return inert("Enter", excuse.format(key=self.key, label=self.label))

    def matches(self, command: Command) -> bool:
        if self.field and isinstance(command, Text):
            return command.but(text="") == self.command and self.field.takes(command.text)
        return command == self.command


class Prompt(Value):
    """A step that has the host's keys until it is answered, or left with Esc."""

    text: str
    answers: Sequence[Offer] = ()
    menu: bool = False  # the scene lists the answers
    accept: Text | None = None  # Enter in the field, which stays open until the flow closes it
    field: Field | None = None
    button: str = ""  # for `accept`, if "Done" would mislead

    def offers(self) -> list[Offer]:
        answers, leave = list(self.answers), back(Open(None))
        if self.accept:
            return [
                *answers,
                Offer("Enter", "", self.accept, place="hidden", field=self.field, stays=True),
                Offer("", "", Typed(), place="hidden", field=self.field, stays=True),
                leave.but(place="hidden"),
            ]
        if self.menu:
            place = "hidden" if sum(a.place != "hidden" for a in answers) > MENU_BUTTONS else "choice"
            answers = [a if a.place == "hidden" else a.but(place=place) for a in answers]
        return [*answers, leave, leave.also(UNDO_KEY)]


def inert(key: str, excuse: str) -> Offer:
    """A key that only says why it does nothing."""
    return Offer(key, "", Tell(excuse), enabled=False, excuse=excuse, place="hidden")


def back(command: Command) -> Offer:
    return Offer("Esc", translate("Keys", "Back"), command)


def rules_offer() -> Offer:
    return Offer("F1", translate("Session", "Rules"), Go(Errand.RULES), place="toolbar")


def seat_buttons(
    state: MatchState[Any, Any],
    command: Callable[[int], Command],
    allowed: Iterable[int],
    chosen: Iterable[int] = (),
) -> list[Offer]:
    """One for every seat, so that the buttons keep their places."""
    allowed, chosen = set(allowed), set(chosen)
    return [
        Offer(seat_key(n), state.name(n), command(n), n in allowed, seat=n, chosen=n in chosen)
        for n in state.table.scores
    ]
