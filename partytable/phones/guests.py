"""The guests' flow: what a tap, or the host's word, does to the phones and their people. It keeps nothing."""

from partytable.core.model import Value
from partytable.core.people import Person
from partytable.core.refusal import Refusal
from partytable.i18n import speaking, translate
from partytable.phones import chores, joining, lending, pages, wire
from partytable.phones.book import PHOTOS_FROM_A_PHONE, Loan, Phone, Wish
from partytable.phones.chores import Page, PhoneChore
from partytable.phones.messages import PhotoTap, Tap
from partytable.phones.party import Party, Tab
from partytable.play import rearranging
from partytable.play.commands import APP, Command, Request, Sender, Who
from partytable.wording.moves import refusal_sentence

TAPS_REMEMBERED = 64


class Turn(Value):
    """`effects` are for the screen, in order, or chores for the app. `said` is the reason for a refusal."""

    party: Party
    effects: tuple[Request | PhoneChore, ...] = ()
    said: str = ""

    def plus(self, later: "Turn") -> "Turn":
        return Turn(later.party, (*self.effects, *later.effects), later.said)


def _sender(party: Party, phone: Phone) -> Sender:
    return Sender(party.book.tag(phone), phone.person, party.earlier_moves)


def _rearranging(party: Party, change: rearranging.Rearrange, phone: Phone | None = None) -> Turn:
    """A match has its own chairs. Anywhere else there is only the company. Raises `Refusal`."""
    if (
        party.screen.begun_on
        and not party.is_out_of_reach
        and (party.is_under_way or isinstance(change, rearranging.Alter))
    ):
        who = APP.but(language=phone.language if phone else None)
        return Turn(party, (Request(who, change, sender=_sender(party, phone) if phone else Sender("")),))
    return Turn(party.but(players=rearranging.rearranged_company(change, party.players, party.evening)))


# Becoming someone


def _become(party: Party, phone: Phone, wanted: Person) -> Turn:
    """The person's old phone is out, and the new one is a remote if that was."""
    person = party.person(wanted.id) or party.players.newcomer(wanted.name, party.seating.people)
    old, is_same = party.book.holder(person.id), phone.person == person.id
    brought = not (party.is_in_company(person.id) or party.is_playing(person.id))
    turn = Turn(party)
    if phone.person and phone.brought and not is_same:
        turn = _rearranging(party, rearranging.Leave((phone.person,)))
    players = rearranging.rearranged_company(rearranging.Sit((person,)), turn.party.players, party.evening)
    book = party.book.but(
        phones=tuple(
            one.but(was=None) if one.is_removed and one.was == person.id else one for one in party.book.phones
        )
    )
    if old and not is_same:
        book = book.with_phone(_removed(old).but(was=None))
    phone = phone.but(
        person=person.id,
        was=person.id,
        brought=brought or (is_same and phone.brought),
        is_remote=phone.is_remote or bool(old and old.is_remote),
        is_removed=False,
        wish=None,
        refused=None,
        admitted_to=party.screen.name if party.is_under_way and not party.is_playing(person.id) else "",
        loan=phone.loan and phone.loan.but(is_open=False),
    )
    tab = Tab(
        taps=party.tab(phone).taps,
        seated_at=party.time if party.is_playing(person.id) and party.is_under_way else None,
    )
    return turn.plus(Turn(party.but(book=book.with_phone(phone), players=players).with_tab(phone, tab)))


def _removed(phone: Phone) -> Phone:
    kept = phone.model_dump(include={"token", "number", "language", "was", "photos"})
    return Phone(**kept, is_removed=True)


def _ask_to_be(party: Party, phone: Phone, person: Person) -> Turn:
    party = party.with_tab(phone, party.tab(phone).but(page="pad", name=""))
    if not party.needs_a_yes(phone, person):
        return _become(party, phone, person)
    if party.was_refused(phone):
        return Turn(party, said=translate("Phones", "The answer was no. Wait a little before you ask again."))
    return Turn(party.with_phone(phone.but(wish=Wish(person=person, made=party.time))))


def _renaming(party: Party, phone: Phone, name: str) -> Turn:
    party, person = (
        party.with_tab(phone, party.tab(phone).but(page="pad", name="")),
        party.person(phone.person),
    )
    return (
        _rearranging(party, rearranging.Alter(person.id, person.but(name=name)), phone)
        if person
        else Turn(party)
    )


def _typed(party: Party, phone: Phone, typed: chores.TypeName) -> Turn:
    name = rearranging.typed_name(typed.text)
    if joining.namesakes(party, phone, name):
        return Turn(party.with_tab(phone, party.tab(phone).but(name=name, is_new_name=typed.is_new_name)))
    return (
        _renaming(party, phone, name)
        if typed.is_new_name
        else _ask_to_be(party, phone, Person(id="", name=name))
    )


def _own_chore(party: Party, phone: Phone, chore: PhoneChore) -> Turn:
    tab = party.tab(phone)
    match chore:
        case chores.TurnTo(page):
            return Turn(party.with_tab(phone, tab.but(page=page, name="")))
        case chores.Speak(language):
            return Turn(
                party.with_tab(phone, tab.but(page="pad", needed=None)).with_phone(
                    phone.but(language=language)
                )
            )
        case chores.Be(person):
            return _ask_to_be(party, phone, person)
        case chores.TypeName():
            return _typed(party, phone, chore)
        case chores.Rename(name):
            return _renaming(party, phone, name)
        case chores.Withdraw():
            return Turn(party.with_phone(phone.but(wish=None)))
        case chores.GoHome() if phone.person:
            party = party.with_tab(phone, tab.but(page="pad")).with_phone(phone.but(admitted_to=""))
            return _rearranging(party, rearranging.Leave((phone.person,)), phone)
        case chores.Lend(None):
            return Turn(party.with_phone(phone.but(loan=lending.given_back(party, phone))))
        case chores.Uncover() if phone.loan:
            return Turn(party.with_phone(phone.but(loan=phone.loan.but(is_uncovered=True))))
        case chores.Lend(str(to)):
            return Turn(party.with_phone(phone.but(loan=Loan(to=to, occasion=party.screen.occasion))))
    return managed(party, chore)


def managed(party: Party, chore: PhoneChore) -> Turn:
    """From the laptop or a remote."""
    book = party.book
    match chore:
        case chores.Answer(number, person, yes):
            phone = book.by_number(number)
            if not (phone and phone.wish and phone.wish.person == person):
                return Turn(party)
            try:
                return (
                    _become(party, phone, person) if yes else Turn(party.with_phone(_refused(party, phone)))
                )
            except Refusal as refusal:
                return Turn(party.with_phone(_refused(party, phone)), said=refusal_sentence(refusal))
        case chores.Remove(number) if phone := book.by_number(number):
            return Turn(party.with_phone(_removed(phone)).with_tab(phone, Tab()))
        case chores.SetRemote(number, is_remote) if (
            phone := book.by_number(number)
        ) and not phone.is_removed:
            return Turn(party.with_phone(phone.but(is_remote=is_remote)))
        case chores.NewCode():
            return Turn(party.but(book=book.with_new_code()))
        case chores.DoWithoutRemote():
            return Turn(party.but(book=book.but(needs_no_remote=True)))
        case chores.TakeUp():
            return Turn(_taken_up(party))
    return Turn(party, (chore,))


def _refused(party: Party, phone: Phone) -> Phone:
    return phone.but(wish=None, refused=party.time)


def _taken_up(party: Party) -> Party:
    screen, book = party.screen, party.book
    if not party.is_from_earlier or screen.is_over:
        return party
    return party.but(book=book.but(taken_up={screen.name: screen.moves} | book.taken_up))


# Taps


def _playing(party: Party, phone: Phone, command: Command, question: str, *, is_own: bool) -> Turn:
    chair = (party.borrower(phone) or party.chair_of(phone)) if is_own else None
    seat = phone.number if is_own and party.plays_seatless(phone) else chair.number if chair else None
    person = phone.person if is_own and seat is None else None
    who = Who(seat, is_host=not is_own and phone.is_remote, language=phone.language, person=person)
    return Turn(party, (Request(who, command, question, _sender(party, phone)),))


def tapped(party: Party, phone: Phone, tap: Tap) -> Turn:
    """Only what the phone is offered counts, so that is where it is decided who may do what."""
    if tap.id in party.tab(phone).taps:
        return Turn(party)
    with speaking(phone.language):
        shown, own = pages.shown(party, phone).offers, pages.own_pad(party, phone).offers
        offer = next((one for one in (*shown, *own) if wire.offer_id(party, one) == tap.offer), None)
        if (
            offer is None
            or not offer.enabled
            or wire.link(offer)  # the phone opens it, and never the laptop
            or isinstance(tap, PhotoTap) != bool(offer.field and offer.field.photo)
        ):
            return Turn(party, said=translate("Session", "Too late: the table has moved on."))
        if offer.field and not offer.field.takes(tap.text):
            too_long = translate("Page", "That text is too long.")
            return Turn(
                party, said=translate("Phones", "Type a number.") if offer.field.digits_only else too_long
            )
        if isinstance(tap, PhotoTap) and len(phone.photos) >= PHOTOS_FROM_A_PHONE:
            said = translate("Phones", "A phone can send {limit} photos in an evening.")
            return Turn(party, said=said.format(limit=PHOTOS_FROM_A_PHONE))
        command = offer.command.but(text=tap.text) if offer.field else offer.command
        if not isinstance(command, PhoneChore):
            return _playing(party, phone, command, offer.question, is_own=offer in own)
        try:
            return _own_chore(party, phone, command)
        except Refusal as refusal:
            return Turn(party, said=refusal_sentence(refusal))


def counted(party: Party, phone: Phone, tap: Tap) -> Party:
    """Against its share, and so that a retry does nothing."""
    tab, now = party.tab(phone), party.book.by_token(phone.token)
    if now and isinstance(tap, PhotoTap) and tap.text not in now.photos:
        party = party.with_phone(now.but(photos=(*now.photos, tap.text)))
    return party.with_tab(phone, tab.but(taps=(*tab.taps[-TAPS_REMEMBERED:], tap.id)))


# After anything


def _followed(party: Party, phone: Phone) -> Phone:
    """Less what no longer holds."""
    person = party.person(phone.person)
    if phone.person and (person is None or party.book.holder(person.id) not in (None, phone)):
        return phone.but(person=None, loan=None, admitted_to="")
    if person and person.id != phone.person:
        return phone.but(person=person.id, was=person.id)
    if phone.admitted_to and (
        (party.is_playing(phone.person) and phone.admitted_to == party.screen.name)
        or not party.is_in_company(phone.person)
    ):
        return phone.but(admitted_to="")
    return phone.but(loan=lending.followed(party, phone.loan)) if phone.loan else phone


def _turned(party: Party, phone: Phone) -> Tab:
    """A remote goes to its pad when the table starts to wait for it, and back between games."""
    tab, screen, own = party.tab(phone), party.screen, pages.own_pad(party, phone)
    if tab.page == "requests" and all(one == phone for one, _ in party.book.queue()):
        tab = tab.but(page="pad", needed=None)
    page: Page | None = "remote" if own.is_between_games else "pad" if own.is_asking else None
    is_busy = (screen.session.mode and not own.writing) or tab.page in ("self", "who", "requests")
    if tab.needed == (screen.name, page) or is_busy:
        return tab
    is_new = tab.needed is None or tab.needed[0] != screen.name
    return tab.but(needed=(screen.name, page), page=page or ("pad" if is_new else tab.page))


def settled(party: Party, *, by_a_phone: bool = False) -> Turn:
    """After anything that may have changed the screen or who sits where. Ask until nothing changes."""
    if party.book.screen != party.screen.name:
        party = party.but(book=party.book.but(screen=party.screen.name))
        party = party if by_a_phone else _taken_up(party)
    for phone in party.book.phones:
        if (followed := _followed(party, phone)) != phone:
            party = party.with_phone(followed)
    for phone, wish in party.book.queue():
        if not party.needs_a_yes(phone, wish.person):
            return managed(party, chores.Answer(phone.number, wish.person, yes=True))
    for phone in party.book.phones:
        person = party.person(phone.person)
        if person and phone.admitted_to == party.screen.name and party.may_seat(phone):
            return _rearranging(party, rearranging.Sit((person,)))
    for phone in party.book.phones:
        if phone.is_remote:
            party = party.with_tab(phone, _turned(party, phone))
    return Turn(party)
