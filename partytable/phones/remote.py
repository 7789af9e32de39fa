"""The host's controls, as far as a phone may have them."""

from partytable.i18n import translate
from partytable.phones.chores import NewCode, ShowCode, TurnTo, Visit
from partytable.phones.party import Party
from partytable.phones.questions import label, managing
from partytable.play.commands import Chore, Go, Who, opening
from partytable.play.navigation import Errand, Place, ToGame, ToStandalone
from partytable.play.offers import Offer
from partytable.play.pad import Pad, large, small
from partytable.scene.keys import UNDO_KEY
from partytable.wording.moves import sentences


def _may_have(offer: Offer) -> bool:
    """Nothing that leads to a dialog, a file or a deletion, and no look at a secret."""
    if isinstance(offer.command, Go):
        to = offer.command.to
        return isinstance(to, Place | ToGame | ToStandalone) or to in (
            Errand.TONIGHT,
            Errand.CEREMONY,
        )
    if isinstance(offer.command, Chore):
        return offer.key == "Esc"
    return not (offer.held or offer.laptop_only)


def _controls(offers: list[Offer], *, in_prompt: bool) -> list[Offer]:
    """A key's first offer is the one that counts, but it may be a later one that has the words."""
    first = {offer.key: offer for offer in reversed(offers)}
    controls: dict[tuple[str, str, int | None], Offer] = {}
    for offer in offers:
        meant = first[offer.key] if offer.key else offer
        if not (offer.label and meant.enabled and _may_have(meant)) or (meant is not offer and meant.label):
            continue
        control = meant.but(label=offer.caption, place="choice")
        if offer.key in (UNDO_KEY, "Esc") or offer.command == opening("table"):
            control = control.but(place="bar")
        elif offer.place in ("hidden", "toolbar", "more") and not in_prompt:
            control = control.but(place="bar", group=translate("Pad", "More"))
        controls.setdefault((offer.group, offer.label, offer.seat), control)
    return list(controls.values())


def _out_of_reach(party: Party) -> Pad:
    ways = [
        Offer("", translate("Phones", "New match"), Visit(Place.SETUP), bool(party.screen.begun_on)),
        Offer("", translate("Menu", "Start screen"), Visit(Place.HOME)),
    ]
    why = translate("Phones", "A remote reaches tonight only.")
    return Pad(translate("Phones", "The TV shows an earlier evening"), why, large(ways))


def controls(party: Party, who: Who) -> Pad:
    if party.is_out_of_reach:
        return _out_of_reach(party)
    session = party.screen.session
    view, prompt = session.view(who.but(is_host=False)), session.prompt
    offers, prompt = session.offers(who), None if prompt and prompt.is_standing else prompt
    if prompt and prompt.accept:
        accept = next(offer for offer in offers if offer.command == prompt.accept)
        others = _controls([offer for offer in offers if not offer.field], in_prompt=True)
        return Pad(
            prompt.text,
            sentences(*view.line),
            [accept.but(label=prompt.text, place="choice"), *small(others)],
        )
    if prompt:
        return Pad(prompt.text, offers=_controls(offers, in_prompt=True))
    elsewhere = [
        Offer("", translate("Menu", "Start screen"), Visit(Place.HOME)),
        Offer("", translate("Story", "Closing ceremony"), Visit(Errand.CEREMONY)),
        Offer("", translate("Phones", "Phones"), TurnTo("phones")),
    ]
    own = _controls(offers, in_prompt=False)
    elsewhere = [offer for offer in elsewhere if all(offer.label != other.label for other in own)]
    title = " · ".join(filter(None, (view.title, view.subtitle)))
    return Pad(
        title, view.line.why if session.book else "", [*own, *small(elsewhere, translate("Pad", "More"))]
    )


def phone_list(party: Party) -> Pad:
    remotes = [phone for phone in party.book.phones if phone.is_remote]
    phones = [
        offer.but(group=f"{phone.number}. {label(party, phone)}")
        for phone in party.book.phones
        if [phone] != remotes  # or someone would have to go to the laptop
        for offer in large(managing(phone))
    ]
    code = (
        translate("Phones", "Hide the QR code")
        if party.shows_code
        else translate("Phones", "Show the QR code")
    )
    ways = [
        Offer("", code, ShowCode(not party.shows_code)),
        Offer("", translate("Phones", "New code"), NewCode()),
        Offer("", translate("Keys", "Back"), TurnTo("remote")),
    ]
    return Pad(
        translate("Phones", "Phones"),
        ", ".join(label(party, one) for one in remotes),
        [*phones, *small(ways)],
    )
