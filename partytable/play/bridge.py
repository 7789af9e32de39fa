"""Runs the flows that are not yet made of steps. Nothing new may import it: it goes with the last."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from typing import Any, ClassVar, Generic, Literal

from partytable.core.drafts import Json
from partytable.core.model import Frozen, Value
from partytable.core.moves import Undo
from partytable.core.table import OptionsT
from partytable.i18n import translate
from partytable.play import ask as asks
from partytable.play import commands, flow, hourglass, laptop, offers, steps
from partytable.play.ask import Ask, Slip
from partytable.play.commands import Command, Go, StepBack, Tell, Text, Who
from partytable.play.effects import Job
from partytable.play.navigation import Place
from partytable.play.offers import Field, Role
from partytable.play.state import DraftT, Env, MatchState, Outcome, State
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import View
from partytable.wording.keys import split_key
from partytable.wording.teams import filled

__all__ = ["Field", "Slip"]
_ROLES: dict[str, Role] = {key: role for role, key in laptop.KEYS.items()}
_FLOWS: dict[type, "Logic"] = {}  # by the class of their draft


class Offer(Value):
    key: str
    label: str
    command: Command
    enabled: bool = True
    excuse: str = ""
    seat: int | None = None
    chosen: bool = False
    held: bool = False
    place: Literal["bar", "more", "choice", "hidden"] = "bar"
    deed: str = ""
    field: Field | None = None
    stays: bool = False
    question: str = ""
    art: str = ""
    note: str = ""
    group: str = ""
    laptop_only: bool = False

    def naming(self, **values: object) -> "Offer":
        return self.but(label=filled(self.label, **values))

    def also(self, key: str) -> "Offer":
        return self.but(key=key, label="", place="hidden")

    def not_by_enter(self, label: str = "") -> "Offer":
        excuse = translate("Keys", "Pick a player, or press {key}: {label}.")
        enter = inert("Enter", excuse.format(key=self.key, label=self.label))
        return enter.but(label=label, place="bar") if label else enter


_SHARED = {one.name for one in fields(Offer)} & {one.name for one in fields(offers.Offer)}


def _old(offer: offers.Offer) -> Offer:
    place: Any = "more" if offer.role in ("minor", "up", "down") else "bar"
    return Offer(laptop.own_key(offer), place=place, **{name: getattr(offer, name) for name in _SHARED})


def _new(offer: Offer, role: Role, question: str) -> offers.Offer:
    shared: dict[str, Any] = {name: getattr(offer, name) for name in _SHARED} | {
        "question": offer.question or question
    }
    return offers.Offer(
        role=role,
        letter=offer.key,
        is_quick=offer.stays or offer.key in ("Left", "Right", "Up", "Down"),
        **shared,
    )


def _for_the_host(old: Iterable[Offer], question: str) -> list[offers.Offer]:
    new, taken = [], set[str]()
    for offer in old:
        if offer.key in taken:
            continue
        taken |= {offer.key} - {""}
        role: Role = "hold" if offer.held else "seat" if offer.seat is not None else "choice"
        if offer.key in ("Space", "Enter", "Esc", UNDO_KEY):
            role = _ROLES[offer.key]
        if offer.place == "more":
            new += [_new(offer, "minor", question), _new(offer.but(label=""), "silent", question)]
        elif offer.place == "hidden" and offer.key not in ("Esc", UNDO_KEY):
            new.append(_new(offer.but(label=""), "silent", question))
        else:
            new.append(
                _new(
                    offer, "option" if offer.place == "choice" and offer.key not in _ROLES else role, question
                )
            )
    return new


class Mode(flow.Mode):
    name: str
    seat: int | None = None
    given: tuple[str, ...] = ()
    text: str = ""

    def _prompt(self, state: State[Any], env: Env) -> "Prompt | None":
        if isinstance(state, MatchState) and self.seat is not None and self.seat not in state.table.scores:
            return None
        return _FLOWS[type(state.draft)].prompt(state, self, env)

    def ask(self, state: State[Any], env: Env) -> Ask | None:
        if not (prompt := self._prompt(state, env)):
            return None
        question = _FLOWS[type(state.draft)].question(state)
        answers = [
            one.but(place="choice") if prompt.menu and one.place == "bar" else one for one in prompt.answers
        ]
        new = [
            one.but(is_quick=True, spot=_STAYS)
            if any(old.stays and old.command == one.command for old in answers)
            else one
            for one in _for_the_host(answers, question)
        ]
        if not (prompt.accept and prompt.field):
            return Ask(prompt.text, prompt.todo, new, is_list=prompt.menu)
        field = prompt.field.but(prompt=prompt.text, text=self.text)
        label = prompt.button or translate("Prompt", "Done")
        return Ask(
            offers=[*new, offers.Offer(label, prompt.accept, "confirm", field=field, question=question)]
        )

    def stays_after(self, offer: offers.Offer) -> bool:
        return offer.field is not None or offer.spot == _STAYS


_STAYS = "stays"
Open = flow.Open


def mode_of(state: State[Any]) -> Any:
    return state.mode if isinstance(state.mode, Mode) else None


class Typed(Text): ...


def opening(name: str, seat: int | None = None, *given: str, text: str = "") -> Open:
    return Open(Mode(name, seat, given, text))


class Prompt(Value):
    text: str
    answers: Sequence[Offer] = ()
    menu: bool = False
    accept: Text | None = None
    field: Field | None = None
    button: str = ""
    todo: str = ""


def keyed(label: str, command: Command, enabled: bool = True, **more: Any) -> Offer:
    return Offer(*split_key(label), command, enabled, **more)


def inert(key: str, excuse: str) -> Offer:
    return Offer(key, "", Tell(excuse), enabled=False, excuse=excuse, place="hidden")


def back(command: Command) -> Offer:
    return _old(offers.back(command))


def seat_buttons(
    state: MatchState[Any, Any],
    command: Callable[[int], Command],
    allowed: Iterable[int],
    chosen: Iterable[int] = (),
    deed: str = "",
) -> list[Offer]:
    return list(map(_old, offers.seat_offers(state, command, allowed, chosen, deed)))


def hourglass_offers(state: State[Any], lead: int = 0) -> list[Offer]:
    return list(map(_old, hourglass.hourglass_offers(state, lead)))


def side_hourglass_offers(state: State[Any]) -> list[Offer]:
    return list(map(_old, hourglass.side_hourglass_offers(state)))


class Pad(Value):
    title: str
    detail: str = ""
    offers: Sequence[Offer] = ()
    slip: Slip | None = None
    words: tuple[asks.Word, ...] = ()
    writing: asks.Writing | None = None
    is_secret: bool = False
    status: str = ""
    shows_hourglass: bool = False
    is_asking: bool = False
    stand_in_for: str = ""


def large(old: Iterable[Offer]) -> list[Offer]:
    return [offer.but(place="choice") for offer in old if offer.enabled and offer.label]


def small(old: Iterable[Offer], group: str = "") -> list[Offer]:
    return [offer.but(key="", place="bar", group=group) for offer in large(old)]


def main(offer: Offer) -> Offer:
    return offer.but(key="Enter", place="bar")


def asking(title: str, old: Sequence[Offer], detail: str = "", slip: Slip | None = None) -> Pad:
    return Pad(title, detail, old, slip, is_asking=True)


def watching(detail: str = "") -> Pad:
    return Pad(asks.watching().title, detail)


def _for_a_seat(pad: Pad, question: str) -> Ask:
    def role(offer: Offer) -> Role:
        if offer.key in ("Space", "Enter") and offer.place != "hidden":
            return "main"
        return "silent" if offer.place == "hidden" else "option" if offer.place == "choice" else "choice"

    new = [_new(offer, role(offer), question).but(is_quick=False) for offer in pad.offers]
    return Ask(**vars(pad)).but(offers=new)


class Logic:
    draft_model: ClassVar[type[Frozen]]

    def __init__(self) -> None:
        _FLOWS[self.draft_model] = self

    def offers(self, state: Any, env: Env) -> list[Offer]:
        raise NotImplementedError

    def prompt(self, state: Any, mode: Mode, env: Env) -> Prompt | None:
        return None

    def question(self, state: Any) -> str:
        return ""

    def handled(self, state: Any, command: Command, env: Env) -> Outcome[Any] | None:
        return None

    def handle(self, state: Any, who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        if isinstance(command, commands.Typed) and command.entry and isinstance(state.mode, Mode):
            command = Typed(text=command.entry.text)
        if isinstance(command, Typed) and isinstance(state.mode, Mode):
            state = state.but(mode=state.mode.but(text=command.text))
            return self.handled(state, command, env) or state.then()
        return self.handled(state, command, env)


class Flow(Logic, flow.Flow[Any]):
    def ask(self, state: Any, who: Who, env: Env) -> Ask:
        return Ask(offers=_for_the_host(self.offers(state, env), ""))


class TakeBack(Command):
    """The latest entry of the round in progress, or else the latest move."""


class GameFlow(Logic, steps.GameFlow[OptionsT, DraftT], Generic[OptionsT, DraftT]):
    """It stands in for its own current step."""

    def opening(self, state: Any) -> Any:
        return self.draft_model()

    def read(self, draft: Json, state: Any) -> Any:
        return self.draft_model.model_validate(draft)

    def current(self, state: Any) -> Any:
        return self

    def _question(self, state: Any) -> str:
        played = state.last_play
        return (
            f"{played.number if played else 0} {state.table.phase} {state.table.turn} {self.question(state)}"
        )

    def pad(self, state: Any, seat: int, env: Env) -> Pad:
        raise NotImplementedError

    def ask(self, state: Any, who: Who, env: Env) -> Ask:
        question = self._question(state)
        if who.seat is not None:
            if state.table.phase == "over":
                return asks.watching(translate("Pad", "The match is over."))
            return _for_a_seat(self.pad(state, who.seat, env), question)
        undo = Offer(UNDO_KEY, translate("Session", "Undo"), TakeBack(), question=f"move {state.moves}")
        old = [*self.offers(state, env), *[undo] * (not state.untouched), Offer("Esc", "", StepBack())]
        is_remote = who.language and state.table.phase != "over"
        waited_for = self.pad(state, state.table.turn, env).stand_in_for if is_remote else ""
        new = [
            one.but(label=undo.label) if one.role == "undo" else one for one in _for_the_host(old, question)
        ]
        return Ask(offers=new, stand_in_for=waited_for)

    def handle(self, state: Any, who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        if not isinstance(command, TakeBack):
            return super().handle(state, who, command, env)
        undo = state.then(move=Undo()) if state.last else state.then(Go(Place.EARLIER_MATCH))
        return self.handled(state, StepBack(), env) or undo

    def is_between_rounds(self, state: Any) -> bool:
        return True

    def shows_victory(self, state: Any) -> bool:
        return bool(state.table.phase == "over")

    def moment(self, state: Any) -> steps.Moment:
        if state.table.phase == "over" and not self.shows_victory(state):
            return "result"
        return "between" if self.is_between_rounds(state) else "under way"

    def refitted(self, state: Any, env: Env) -> Any:
        return state.draft

    def fitted(self, state: Any, env: Env) -> Any:
        return self.refitted(state, env)

    def secret(self, state: Any, env: Env) -> None:
        """Värsta språket has its own."""

    def lasts(self, state: Any) -> None:
        """They set `due` themselves."""

    def needs(self, state: Any, env: Env) -> Iterable[Job[Any]]:
        return ()

    def view(self, state: Any, who: Who, env: Env, plain: View) -> View:
        raise NotImplementedError

    def after_the_match(self, state: Any, env: Env) -> list[Offer]:
        return []

    def victory_offers(self, state: Any, who: Who, env: Env) -> list[Any]:
        return _for_the_host(self.after_the_match(state, env), "") if who.is_host else []
