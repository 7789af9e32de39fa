"""What the host is asked, and the room is told, about phones. None of it takes the place of anything."""

from datetime import timedelta

from partytable.core.moves import MAX_SEATS
from partytable.i18n import translate
from partytable.phones.book import Phone, Wish
from partytable.phones.chores import Answer, DoWithoutRemote, Remove, SetRemote, TakeUp
from partytable.phones.party import Party
from partytable.play.ask import Ask
from partytable.play.offers import Offer, keyed

NEWS_LASTS = timedelta(seconds=8)


def name_of(party: Party, phone: Phone) -> str:
    person = party.person(phone.person)
    return person.name if person else translate("Phones", "Phone {number}").format(number=phone.number)


def notes_on(party: Party, phone: Phone) -> str:
    remote = translate("Phones", "remote") if phone.is_remote else ""
    asleep = "" if phone.token in party.awake else translate("Phones", "asleep")
    return translate("Phones", "removed") if phone.is_removed else ", ".join(filter(None, (remote, asleep)))


def label(party: Party, phone: Phone) -> str:
    notes = notes_on(party, phone)
    person = party.person(phone.was) if phone.is_removed else None
    name = person.name if person else name_of(party, phone)
    return f"{name} ({notes})" if notes else name


def managing(phone: Phone) -> list[Offer]:
    remote = (
        translate("Phones", "No longer a &remote")
        if phone.is_remote
        else translate("Phones", "Make it a &remote")
    )
    offers = [
        keyed(remote, SetRemote(phone.number, not phone.is_remote)),
        keyed(translate("Phones", "Remove the &phone"), Remove(phone.number)),
    ]
    return [] if phone.is_removed else offers


def _request(party: Party, phone: Phone, wish: Wish) -> Ask:
    """It says what a yes would give away."""
    person, holder, own = wish.person, party.book.holder(wish.person.id), party.person(phone.person)
    text = translate("Phones", "May {name} join?")
    if phone.is_removed:
        text = translate("Phones", "May a removed phone come back as {name}?")
    elif own and own.id != person.id:
        text = translate("Phones", "May {asker} be {name} instead?")
    elif holder and holder != phone:
        text = translate("Phones", "May another phone take over for {name}?")
    elif party.is_playing(person.id):
        text = translate("Phones", "May a phone play for {name}?")
    has_secret = person.id != phone.person and any(one.keeps_a_secret_for(person.id) for one in party.matches)
    answers = [
        keyed(translate("Phones", "&Yes"), Answer(phone.number, person, yes=True)),
        keyed(translate("Phones", "&No"), Answer(phone.number, person, yes=False)),
    ]
    return Ask(
        text.format(name=person.name, asker=own and own.name),
        translate("Phones", "It would see their secret.") * has_secret,
        answers,
    )


def requests(party: Party, answerer: Phone | None = None) -> list[Ask]:
    """For the laptop or a remote. Nobody answers their own."""
    return [_request(party, phone, wish) for phone, wish in party.book.queue() if phone != answerer]


def _choosing_a_remote(party: Party) -> Ask | None:
    phones = [phone for phone in party.book.phones if phone.person]
    if party.book.needs_no_remote or not phones or any(phone.is_remote for phone in party.book.phones):
        return None

    def offer(phone: Phone) -> Offer:
        seat = party.seat_of(phone)
        is_first = seat and seat <= MAX_SEATS and phone == next(p for p in phones if party.seat_of(p) == seat)
        remote = SetRemote(phone.number, is_remote=True)
        return Offer(
            name_of(party, phone), remote, "seat" if is_first else "choice", seat=seat if is_first else None
        )

    nobody = Offer(translate("Phones", "Nobody's"), DoWithoutRemote(), "minor")
    return Ask(translate("Phones", "Whose phone is the remote?"), offers=[*map(offer, phones), nobody])


def for_the_laptop(party: Party) -> Ask | None:
    if waiting := requests(party):
        more = translate("Phones", "%n more waiting.", "", len(waiting) - 1) if waiting[1:] else ""
        return waiting[0].but(detail=f"{waiting[0].detail} {more}".strip())
    if party.book.phones and party.is_from_earlier and party.is_out_of_reach and not party.screen.is_over:
        text = translate("Phones", "This match is from an earlier evening. May the phones play on in it?")
        return Ask(text, offers=[keyed(translate("Phones", "&Yes"), TakeUp())])
    return _choosing_a_remote(party)


def aside(party: Party) -> str:
    """For the corner of the TV."""
    for phone in party.book.phones:
        if chair := party.lent_to(phone):
            text = translate("Phones", "{lender} lends the phone to {name}")
            return text.format(lender=name_of(party, phone), name=chair.name)
    for phone in reversed(party.book.phones):
        if (seated_at := party.tab(phone).seated_at) and party.time - seated_at < NEWS_LASTS:
            return translate("Phones", "{name} now has a phone").format(name=name_of(party, phone))
    if waiting := len(party.book.queue()):
        return translate("Phones", "%n phone(s) waiting for a yes", "", waiting)
    borrowers = (chair for phone in party.book.phones for chair in party.may_lend(phone))
    awaited = next((chair for chair in borrowers if party.screen.waits_for_a_phone(chair.number)), None)
    return translate("Phones", "Lend {name} a phone").format(name=awaited.name) if awaited else ""
