"""What a viewer may do now. One list feeds the keys, the buttons, the hints and the check on a command."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.commands import Command, Go, Open, Tell, Text, Typed, opening
from partytable.play.navigation import Errand, Place
from partytable.play.state import MatchState
from partytable.scene.keys import UNDO_KEY, seat_key
from partytable.wording.keys import free_letter, split_key
from partytable.wording.teams import filled

CHOICES_IN_VIEW = 4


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
    # More lists the "more" ones, and the "bar" ones that the bar has no room for.
    place: Literal["bar", "more", "choice", "toolbar", "hidden", "remote"] = "bar"
    deed: str = ""  # of a seat's button, such as "{name} wins"
    field: Field | None = None  # for a `Text`
    stays: bool = False  # the host's prompt stays open
    question: str = ""  # the flow's, unless it has its own
    # On a phone
    art: str = ""
    note: str = ""  # under the label
    group: str = ""  # the label of the button that it lies behind
    laptop_only: bool = False

    @property
    def caption(self) -> str:
        return filled(self.deed, name=self.label) if self.deed else self.label

    def naming(self, **values: object) -> "Offer":
        return self.but(label=self.label.format(**values))

    def also(self, key: str) -> "Offer":
        """The same by a second key."""
        return self.but(key=key, label="", place="hidden")

    def not_by_enter(self, label: str = "") -> "Offer":
        """For a draw or "nobody", which a stray Enter must never give. Enter says what does.

        With a `label`, it holds that button's place until there is something to confirm.
        """
        excuse = translate("Keys", "Pick a player, or press {key}: {label}.")
        enter = inert("Enter", excuse.format(key=self.key, label=self.label))
        return enter.but(label=label, place="bar") if label else enter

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
    todo: str = ""
    is_standing: bool = False  # its field is always open, beside the screen's other choices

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
            answers = [a if a.place == "hidden" else a.but(place="choice") for a in unclashed(answers)]
        return [*answers, leave, leave.also(UNDO_KEY)]


def keyed(label: str, command: Command, enabled: bool = True, **more: Any) -> Offer:
    """`label` has `&` before its key."""
    return Offer(*split_key(label), command, enabled, **more)


def unclashed(offers: Iterable[Offer]) -> list[Offer]:
    """Those with no key, or with that of an earlier one, get a free letter."""
    offers, done = list(offers), dict[str, Offer]()
    wanted = {offer.key for offer in offers}
    for offer in offers:
        key = (
            offer.key
            if offer.key and offer.key not in done
            else free_letter(offer.label.partition(":")[0], wanted | set(done))
        )
        done[key] = offer.but(key=key)
    return list(done.values())


def first_by_key(offers: Iterable[Offer]) -> list[Offer]:
    """Of two with the same key, the first has it."""
    first: dict[object, Offer] = {}
    for offer in offers:
        first.setdefault(offer.key or id(offer), offer)
    return list(first.values())


class InView(NamedTuple):
    """What gets a button, or on a full screen a hint."""

    seats: list[Offer]
    choices: list[Offer]
    back: Offer | None
    more: Offer | None


def in_view(offers: Iterable[Offer]) -> InView:
    shown = [offer for offer in first_by_key(offers) if offer.place == "bar"]
    leave = next((offer for offer in shown if offer.key == "Esc"), None)
    more = next((offer for offer in shown if offer.command == opening("more")), None)
    choices = [offer for offer in shown if offer.seat is None and offer not in (leave, more)]
    return InView(
        [offer for offer in shown if offer.seat is not None], choices[:CHOICES_IN_VIEW], leave, more
    )


def inert(key: str, excuse: str) -> Offer:
    """A key that only says why it does nothing."""
    return Offer(key, "", Tell(excuse), enabled=False, excuse=excuse, place="hidden")


def back(command: Command) -> Offer:
    return Offer("Esc", translate("Keys", "Back"), command)


def more_offer() -> Offer:
    return keyed(translate("Keys", "&More"), opening("more"), laptop_only=True)


def more_prompt(offers: Sequence[Offer]) -> Prompt:
    """All that the scene does not show, since a full screen has no toolbar and its hints may be cut short."""
    answers = [
        offer
        for offer in first_by_key(offers)
        if offer.label and offer.enabled and offer.place in ("bar", "more", "toolbar")
        if offer.seat is None and not offer.held and offer.key not in ("Esc", UNDO_KEY)
    ]
    seats = [
        offer.but(place="hidden") for offer in offers if offer.seat is not None
    ]  # the scene still shows them
    ways = [
        keyed(translate("Keys", "&Start screen"), Go(Place.HOME)),
        keyed(translate("Keys", "&Full screen on or off"), Go(Errand.FULL_SCREEN)),
    ]
    return Prompt("", [*answers, *seats, *ways], menu=True)


def seat_buttons(
    state: MatchState[Any, Any],
    command: Callable[[int], Command],
    allowed: Iterable[int],
    chosen: Iterable[int] = (),
    deed: str = "",
) -> list[Offer]:
    """One for every seat at the table, so that the buttons keep their places."""
    allowed, chosen = set(allowed), set(chosen)
    return [
        Offer(
            seat_key(n),
            state.name(n),
            command(n),
            n in allowed,
            seat=n,
            chosen=n in chosen,
            deed=deed * (n in allowed),
        )
        for n in state.table.scores
        if n in allowed or not state.table.seat(n).out
    ]
