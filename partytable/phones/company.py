"""The phones, and what they are playing on, at one moment."""

from typing import Any, Literal

from partytable.core.model import Value
from partytable.i18n import translate
from partytable.phones.book import Phone, PhoneBook
from partytable.phones.chores import Answer, Remove, SetRemote
from partytable.phones.seating import Person, Seating
from partytable.play.offers import Offer, keyed
from partytable.play.session import Session


class Screen(Value):
    """What has the TV, or lies behind the QR code."""

    session: Session[Any]
    name: str  # no offer of one screen counts on another
    emblem: str = "partytable"
    seating: Seating = Seating()
    newcomers: Literal["sit down", "ask", "wait"] = "wait"


class Company(Value):
    book: PhoneBook
    screen: Screen
    known: tuple[str, ...] = ()  # the household's players, the most recent first
    awake: frozenset[str] = frozenset()  # tokens
    shows_code: bool = False

    def seat_of(self, phone: Phone) -> int | None:
        return self.screen.seating.seat_of(phone.person)

    def needs_a_yes(self, phone: Phone, person: Person) -> bool:
        holder, is_seated = self.book.holder(person), self.screen.seating.seat_of(person) is not None
        is_taken = holder is not None and holder.number != phone.number
        return is_taken or (self.screen.newcomers == "ask" and not is_seated)

    @property
    def being_seated(self) -> str:
        """The name of a latecomer whose chair the host is choosing."""
        mode = self.screen.session.state.mode
        return "".join(mode.given) if mode and mode.name in ("join", "join_team") else ""

    def label(self, phone: Phone) -> str:
        name = (
            phone.person.name
            if phone.person
            else translate("Phones", "Phone {number}").format(number=phone.number)
        )
        remote = translate("Phones", "remote") if phone.is_remote else ""
        asleep = "" if phone.token in self.awake else translate("Phones", "asleep")
        notes = ", ".join(filter(None, (remote, asleep)))
        return f"{name} ({notes})" if notes else name

    def request(self) -> tuple[str, list[Offer]] | None:
        """The first phone that waits for a yes: the question, and its answers."""
        if not ((phone := self.book.asking) and (person := phone.asks_to_be)):
            return None
        if self.being_seated:
            return None  # until the latecomer before it has a seat
        text, holder = translate("Phones", "May {name} join?"), self.book.holder(person)
        answers = [
            keyed(translate("Phones", "&Yes"), Answer(phone.number, person, yes=True)),
            keyed(translate("Phones", "&No"), Answer(phone.number, person, yes=False)),
        ]
        if holder and holder.number != phone.number:
            text = translate("Phones", "May another phone take over for {name}?")
            if self.screen.newcomers == "sit down":
                namesake = person
                while self.book.holder(namesake) or self.screen.seating.seat_of(namesake):
                    namesake = namesake.but(nth=namesake.nth + 1)
                label = translate("Phones", "It is another {name}").format(name=person.name)
                answers.append(Offer("2", label, Answer(phone.number, namesake, yes=True)))
        return text.format(name=person.name), answers


def managing(phone: Phone) -> list[Offer]:
    label = (
        translate("Phones", "No longer a &remote")
        if phone.is_remote
        else translate("Phones", "Make it a &remote")
    )
    return [
        keyed(label, SetRemote(phone.number, not phone.is_remote)),
        keyed(translate("Phones", "Remove the &phone"), Remove(phone.number)),
    ]
