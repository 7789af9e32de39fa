"""A phone in a neighbour's hands. Neither of the two may see the other's cards as it is passed."""

from partytable.i18n import translate
from partytable.phones.book import Loan, Phone
from partytable.phones.chores import Lend, Uncover
from partytable.phones.party import Party
from partytable.play.ask import Ask
from partytable.play.commands import Who
from partytable.play.offers import Offer


def offers(party: Party, phone: Phone) -> list[Offer]:
    label = translate("Phones", "Lend the phone to {name}")
    return [Offer(label, Lend(one.ids[0]), "main").naming(name=one.name) for one in party.may_lend(phone)]


def _passing(name: str, opening: Offer) -> Ask:
    title = translate("Phones", "Pass the phone to {name}").format(name=name)
    return Ask(title, offers=[opening.naming(name=name)], is_asking=True)


def pad(party: Party, phone: Phone) -> Ask | None:
    """Until it is back with its owner."""
    loan, borrower, owner = phone.loan, party.borrower(phone), party.person(phone.person)
    if not (loan and loan.is_open and owner):
        return None
    i_am = translate("Phones", "I am {name}")
    if not borrower:
        return _passing(owner.name, Offer(i_am, Lend(None), "main")) if loan.is_uncovered else None
    ask = party.screen.session.ask(Who(borrower.number, language=phone.language))
    if ask.has_hand and not loan.is_uncovered:
        ask = _passing(borrower.name, Offer(i_am, Uncover(), "main"))
    giving_back = Offer(translate("Phones", "Give the phone back"), Lend(None))
    offers = [giving_back, *ask.offers]  # first, so that it is never behind More
    return ask.but(offers=offers, is_covered=not ask.has_hand, is_asking=True, score="")


def given_back(party: Party, phone: Phone) -> Loan | None:
    """A borrower who gives up in mid-play still has the phone, so it first asks for its owner."""
    loan = phone.loan
    if loan and loan.is_uncovered and party.borrower(phone):
        return loan.but(occasion="")
    return loan and loan.but(is_open=False)


def followed(party: Party, loan: Loan) -> Loan | None:
    """It ends with its secret or its play."""
    seats = ((one, one.seat_of(loan.to)) for one in party.matches if one.occasion == loan.occasion)
    if any(seat and match.needs_a_phone(seat) for match, seat in seats):
        return loan
    return loan.but(occasion="") if loan.is_uncovered and loan.is_open else None
