"""What one phone shows: its seat's pad, a neighbour's, the way to a seat, the remote, or its own choices."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import translate
from partytable.phones import joining, lending, questions, remote
from partytable.phones.book import Phone
from partytable.phones.chores import GoHome, Page, Speak, TurnTo, TypeName
from partytable.phones.interval import with_the_evening
from partytable.phones.party import Party
from partytable.play.ask import Ask
from partytable.play.commands import Who
from partytable.play.offers import Field, Offer, back

REMOTE_PAGES: tuple[Page, ...] = ("remote", "phones", "requests")


def own_pad(party: Party, phone: Phone) -> Ask:
    """All of its offers that are no chores are for the seat that it plays for, or else for its person."""
    session = party.screen.session
    if party.plays_seatless(phone):
        return session.ask(Who(phone.number, language=phone.language))
    if lent := lending.pad(party, phone):
        return lent
    chair, person = party.chair_of(phone), party.person(phone.person)
    if chair and not chair.out and (party.is_under_way or party.is_in_company(phone.person)):
        pad = session.ask(Who(chair.number, language=phone.language))
        if not party.screen.begun_on:  # a set-up
            pad = with_the_evening(party, phone, pad)
        answer = translate("Phones", "Waiting for a yes") if phone.wish else joining.refusal(party, phone)
        return pad.but(offers=[*lending.offers(party, phone), *pad.offers], status=answer or pad.status)
    if phone.wish:
        return joining.waiting_for_a_yes()
    if person and not party.is_out_of_reach:
        pad = session.ask(Who(language=phone.language, person=person.id))
        if pad.title:
            return pad
    return joining.with_no_seat(party, phone, person) if person else joining.who_are_you(party, phone)


def _own_choices(party: Party, phone: Phone) -> Ask:
    languages = (
        Offer(name, Speak(code), "option", chosen=code == phone.language)
        for code, name in LANGUAGE_NAMES.items()
    )
    is_here = party.is_playing(phone.person) if party.is_under_way else party.is_in_company(phone.person)
    leaving = translate("Phones", "Leave the table")  # two taps, since coming back may take a yes
    own = [
        Offer(
            translate("Phones", "Change my name"),
            TypeName(is_new_name=True),
            field=Field(MAX_NAME_LENGTH),
        ),
        Offer(translate("Phones", "I am someone else"), TurnTo("who")),
        Offer(translate("Phones", "Yes, I am leaving"), GoHome(), enabled=is_here, group=leaving),
    ]
    offers = [*(own if phone.person else ()), back(TurnTo("pad"))]
    return Ask(translate("Phones", "This phone"), offers=[*languages, *offers])


def _page(party: Party, phone: Phone, own: Ask) -> Ask:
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
        return waiting[0].but(offers=[offer.but(role="option") for offer in waiting[0].offers])
    if tab.page == "phones":
        return remote.phone_list(party)
    host = Who(is_host=True, language=phone.language)
    if tab.page == "remote":
        return remote.controls(party, host)
    if party.is_under_way and not own.is_asking and (name := party.screen.session.ask(host).stand_in_for):
        label = translate("Phones", "Play for {name}").format(name=name)
        return own.but(offers=[Offer(label, TurnTo("remote"), "main"), *own.offers])
    return own


def _header(party: Party, phone: Phone, own: Ask) -> list[Offer]:
    page, person = party.tab(phone).page, party.person(phone.person)
    name = person.name if person else LANGUAGE_NAMES[phone.language]
    there = TurnTo("pad" if page == "self" else "self")
    header = [Offer(name, there, seat=party.seat_of(phone), note=own.score)]
    if phone.is_remote:
        if page != "requests" and (count := len(questions.requests(party, phone))):
            header.append(Offer(translate("Phones", "%n ask(s)", "", count), TurnTo("requests"), chosen=True))
        if page in REMOTE_PAGES:
            header.append(Offer(translate("Phones", "My pad"), TurnTo("pad")))
        else:
            header.append(Offer(translate("Phones", "Remote"), TurnTo("remote")))
    return header


def shown(party: Party, phone: Phone) -> Ask:
    """In the language that is being spoken. On any page, it `is_asking` if the table waits for its seat."""
    own = own_pad(party, phone)
    if borrower := party.borrower(phone):  # who has none of its owner's other powers
        pad, header = own, [Offer(borrower.name, TurnTo("pad"), seat=borrower.number)]
    else:
        pad, header = _page(party, phone, own), _header(party, phone, own)
    if phone.is_remote and party.is_unsaved:
        pad = pad.but(status=translate("Phones", "Not saved: see the laptop."))
    tabs = [offer.but(role="tab") for offer in header]
    return pad.but(offers=[*tabs, *pad.offers], is_asking=own.is_asking)
