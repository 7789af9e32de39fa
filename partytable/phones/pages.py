"""What one phone shows: its seat's pad, the way to a seat, the remote, or its own choices."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import translate
from partytable.phones import remote
from partytable.phones.book import Phone
from partytable.phones.chores import Be, BeNamed, Page, Speak, TurnTo
from partytable.phones.company import Company
from partytable.phones.seating import Person
from partytable.play.commands import Who
from partytable.play.offers import Field, Offer
from partytable.play.pad import Pad, asking, large, main, small, watching

NAMES_IN_VIEW, NAMES_IN_ALL = 8, 40


def _taking_a_seat(company: Company, phone: Phone) -> Pad:
    screen, book, me = company.screen, company.book, phone.person
    people = [person for person, _ in screen.seating.places]
    absent = [Person(name=name) for name in company.known[:NAMES_IN_ALL]]
    absent = [person for person in absent if not any(map(person.is_, people))]
    taken = [person for person in (*people, *absent) if book.holder(person) and not person.is_(me)]
    free, others = [one for one in people if one not in taken], [one for one in absent if one not in taken]
    if screen.newcomers != "ask":
        room = max(0, NAMES_IN_VIEW - len(free))
        free, others = free + others[:room], others[room:]

    def being(persons: list[Person]) -> list[Offer]:
        return [
            Offer("", one.name, Be(one), seat=screen.seating.seat_of(one))
            for one in persons
            if not one.is_(me)
        ]

    label = (
        translate("Phones", "Ask to join")
        if screen.newcomers == "ask"
        else translate("Phones", "Type your name")
    )
    typing = [Offer("", label, BeNamed(), field=Field(MAX_NAME_LENGTH))]
    again = [Offer("Enter", translate("Phones", "Join as {name}").format(name=me.name), Be(me))] if me else []
    offers = [
        *large(being(free)),
        *again,
        *(small(typing) if free or me else large(typing)),
        *small(being(taken + others), translate("Phones", "Other names")),
    ]
    return asking(translate("Phones", "Who are you?"), offers)


def own_pad(company: Company, phone: Phone) -> Pad:
    if (seat := company.seat_of(phone)) is not None:
        return company.screen.session.pad(Who(seat, language=phone.language))
    if phone.asks_to_be:
        title, leave = (
            translate("Phones", "Waiting for a yes"),
            Offer("", translate("Keys", "Back"), Be(None)),
        )
        return Pad(title, translate("Phones", "A remote or the laptop answers."), small([leave]))
    if phone.person and (company.screen.newcomers == "wait" or company.being_seated == phone.person.name):
        pad = watching(translate("Phones", "You are in. There is nothing to tap just now."))
        return pad.but(is_between_games=True)
    return _taking_a_seat(company, phone)


def _own_choices(phone: Phone) -> Pad:
    languages = (
        Offer("", name, Speak(code), chosen=code == phone.language) for code, name in LANGUAGE_NAMES.items()
    )
    offers = [Offer("", translate("Keys", "Back"), TurnTo("pad"))]
    if phone.person:
        offers.insert(0, Offer("", translate("Phones", "I am someone else"), Be(None)))
    return Pad(translate("Phones", "This phone"), offers=[*large(languages), *small(offers)])


def shown(company: Company, phone: Phone, page: Page) -> Pad:
    """In the language that is being spoken. The two "toolbar" offers are the header's."""
    own = pad = own_pad(company, phone)
    if page == "self":
        pad = _own_choices(phone)
    elif page == "phones" and phone.is_remote:
        pad = remote.phone_list(company)
    elif page == "remote" and phone.is_remote:
        pad = remote.controls(company, Who(is_host=True, language=phone.language))
    elif phone.is_remote and own.stand_in_for and not own.is_asking:
        label = translate("Phones", "Play for {name}").format(name=own.stand_in_for)
        pad = own.but(offers=[main(Offer("", label, TurnTo("remote"))), *own.offers])
    if phone.is_remote and not pad.writing and (request := company.request()):
        pad = Pad(request[0], offers=large(request[1]))
    name = phone.person.name if phone.person else LANGUAGE_NAMES[phone.language]
    header = [
        Offer(
            "", name, TurnTo("pad" if page == "self" else "self"), seat=company.seat_of(phone), note=own.score
        )
    ]
    if page in ("remote", "phones") and phone.is_remote:
        header.append(Offer("", translate("Phones", "My pad"), TurnTo("pad")))
    elif phone.is_remote:
        header.append(Offer("", translate("Phones", "Remote"), TurnTo("remote")))
    return pad.but(offers=[*(offer.but(place="toolbar") for offer in header), *pad.offers])
