"""What one phone shows: its seat's pad, a neighbour's, the way to a seat, the remote, or its own choices."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import translate
from partytable.phones import joining, questions, remote
from partytable.phones.book import Phone
from partytable.phones.chores import GoHome, Lend, Page, Speak, TurnTo, TypeName
from partytable.phones.party import Party
from partytable.play.commands import Who
from partytable.play.offers import Field, Offer
from partytable.play.pad import Pad, large, main, small

REMOTE_PAGES: tuple[Page, ...] = ("remote", "phones", "requests")


def own_pad(party: Party, phone: Phone) -> Pad:
    """All of its offers that are no chores are for the seat that it plays for."""
    session = party.screen.session
    if borrower := party.borrower(phone):
        pad = session.pad(Who(borrower.number, language=phone.language))
        back = Offer("", translate("Phones", "Give the phone back"), Lend(None))
        return pad.but(offers=[*pad.offers, main(back)], is_covered=True, is_asking=True, score="")
    chair, person = party.chair_of(phone), party.person(phone.person)
    if chair and not chair.out and (party.is_under_way or party.is_in_company(phone.person)):
        pad = session.pad(Who(chair.number, language=phone.language))
        lending = (
            main(
                Offer("", translate("Phones", "Lend the phone to {name}"), Lend(one.ids[0])).naming(
                    name=one.name
                )
            )
            for one in party.may_lend(phone)
        )
        answer = translate("Phones", "Waiting for a yes") if phone.wish else joining.refusal(party, phone)
        return pad.but(offers=[*lending, *pad.offers], status=answer or pad.status)
    if phone.wish:
        return joining.waiting_for_a_yes()
    return joining.with_no_seat(party, phone, person) if person else joining.who_are_you(party, phone)


def _own_choices(party: Party, phone: Phone) -> Pad:
    languages = (
        Offer("", name, Speak(code), chosen=code == phone.language) for code, name in LANGUAGE_NAMES.items()
    )
    is_here = party.is_playing(phone.person) if party.is_under_way else party.is_in_company(phone.person)
    own = [
        Offer(
            "",
            translate("Phones", "Change my name"),
            TypeName(is_new_name=True),
            field=Field(MAX_NAME_LENGTH),
        ),
        Offer("", translate("Phones", "I am someone else"), TurnTo("who")),
        Offer("", translate("Phones", "Leave the table"), GoHome(), is_here),
    ]
    offers = [*(own if phone.person else ()), Offer("", translate("Keys", "Back"), TurnTo("pad"))]
    return Pad(translate("Phones", "This phone"), offers=[*large(languages), *small(offers)])


def _page(party: Party, phone: Phone, own: Pad) -> Pad:
    tab = party.tab(phone)
    if tab.name:
        return joining.is_that_you(party, phone)
    if tab.page == "self":
        return _own_choices(party, phone)
    if tab.page == "who":
        return joining.who_are_you(party, phone)
    if not phone.is_remote:
        return own
    if tab.page == "requests" and (waiting := questions.requests(party, phone)):
        return Pad(waiting[0].text, waiting[0].todo, large(waiting[0].answers))
    if tab.page == "phones":
        return remote.phone_list(party)
    if tab.page == "remote":
        return remote.controls(party, Who(is_host=True, language=phone.language))
    if own.stand_in_for and not own.is_asking:
        label = translate("Phones", "Play for {name}").format(name=own.stand_in_for)
        return own.but(offers=[main(Offer("", label, TurnTo("remote"))), *own.offers])
    return own


def _header(party: Party, phone: Phone, own: Pad) -> list[Offer]:
    page, person = party.tab(phone).page, party.person(phone.person)
    name, there = (
        person.name if person else LANGUAGE_NAMES[phone.language],
        TurnTo("pad" if page == "self" else "self"),
    )
    header = [Offer("", name, there, seat=party.seat_of(phone), note=own.score)]
    if phone.is_remote:
        if page != "requests" and (count := len(questions.requests(party, phone))):
            header.append(Offer("Enter", translate("Phones", "%n ask(s)", "", count), TurnTo("requests")))
        if page in REMOTE_PAGES:
            header.append(Offer("", translate("Phones", "My pad"), TurnTo("pad")))
        else:
            header.append(Offer("", translate("Phones", "Remote"), TurnTo("remote")))
    return header


def shown(party: Party, phone: Phone) -> Pad:
    """In the language that is being spoken. The "toolbar" offers are the header's."""
    own = own_pad(party, phone)
    if borrower := party.borrower(phone):  # who has none of its owner's other powers
        pad, header = own, [Offer("", borrower.name, TurnTo("pad"), seat=borrower.number)]
    else:
        pad, header = _page(party, phone, own), _header(party, phone, own)
    if phone.is_remote and party.is_unsaved:
        pad = pad.but(status=translate("Phones", "Not saved: see the laptop."))
    return pad.but(offers=[*(offer.but(place="toolbar") for offer in header), *pad.offers])
