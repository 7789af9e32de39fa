"""The host's controls, as far as a phone may have them."""

from partytable.i18n import translate
from partytable.phones.chores import NewCode, ShowCode, TurnTo, Visit
from partytable.phones.party import Party
from partytable.phones.questions import label, managing
from partytable.play.ask import Ask
from partytable.play.commands import Chore, Go, Who
from partytable.play.navigation import Errand, Place, ToDecider, ToGame, ToStandalone
from partytable.play.offers import Offer, back
from partytable.wording.moves import sentences


def _may_have(offer: Offer) -> bool:
    """Nothing that leads to a dialog, a file or a deletion, and no look at a secret."""
    if isinstance(offer.command, Go):
        to = offer.command.to
        return isinstance(to, Place | ToGame | ToStandalone | ToDecider) or to in (
            Errand.TONIGHT,
            Errand.CEREMONY,
        )
    if isinstance(offer.command, Chore):
        return offer.role == "back"
    return not (offer.role == "hold" or offer.laptop_only)


def _control(offer: Offer) -> Offer:
    """With no stage beside it, a button must say all that it does."""
    return offer.but(label=offer.field.prompt if offer.field and offer.role == "confirm" else offer.caption)


def _out_of_reach(party: Party) -> Ask:
    ways = [
        Offer(translate("Phones", "New match"), Visit(Place.SETUP), "option", bool(party.screen.begun_on)),
        Offer(translate("Menu", "Start screen"), Visit(Place.HOME), "option"),
    ]
    why = translate("Phones", "A remote reaches tonight only.")
    return Ask(translate("Phones", "The TV shows an earlier evening"), why, ways)


def controls(party: Party, who: Who) -> Ask:
    if party.is_out_of_reach:
        return _out_of_reach(party)
    session = party.screen.session
    view, ask = session.view(who.but(is_host=False)), session.ask(who)
    own = [_control(offer) for offer in ask.offers if offer.label and offer.enabled and _may_have(offer)]
    if session.mode:
        field = next((offer for offer in own if offer.field and offer.role == "confirm"), None)
        return (
            Ask(field.label, sentences(*view.line), own)
            if field
            else Ask(ask.title, ask.detail, own, crib=ask.crib)
        )
    elsewhere = [
        Offer(translate("Menu", "Start screen"), Visit(Place.HOME)),
        Offer(translate("Story", "Closing ceremony"), Visit(Errand.CEREMONY)),
        Offer(translate("Phones", "Phones"), TurnTo("phones")),
    ]
    own += [one.but(role="minor") for one in elsewhere if all(one.label != other.label for other in own)]
    title = ask.title or " · ".join(filter(None, (view.title, view.subtitle)))
    return Ask(title, view.line.why if session.book else "", own, ask.menu)


def phone_list(party: Party) -> Ask:
    remotes = [phone for phone in party.book.phones if phone.is_remote]
    phones = [
        offer.but(role="option", group=f"{phone.number}. {label(party, phone)}")
        for phone in party.book.phones
        if [phone] != remotes  # or someone would have to go to the laptop
        for offer in managing(phone)
    ]
    code = (
        translate("Phones", "Hide the QR code")
        if party.shows_code
        else translate("Phones", "Show the QR code")
    )
    ways = [
        Offer(code, ShowCode(not party.shows_code)),
        Offer(translate("Phones", "New code"), NewCode()),
        back(TurnTo("remote")),
    ]
    return Ask(
        translate("Phones", "Phones"),
        ", ".join(label(party, one) for one in remotes),
        [*phones, *ways],
    )
