"""A pad as the page gets it. A command may hold a secret, so it stays here, and the page gets an id."""

import hashlib
import json
from dataclasses import asdict

from partytable.core.languages import Language
from partytable.phones.chores import PhoneChore, TurnTo
from partytable.phones.layout import LIT, Place, placed
from partytable.phones.party import Party
from partytable.play.ask import Ask
from partytable.play.commands import TV, Go
from partytable.play.flow import Open
from partytable.play.guard import is_quick
from partytable.play.navigation import ToWebPage
from partytable.play.offers import Offer
from partytable.scene.colours import MUTED, SEAT_COLOURS
from partytable.scene.picture import Picture


def _digest(party: Party, text: str) -> str:
    return hashlib.blake2s(f"{party.book.salt} {text}".encode(errors="replace"), digest_size=8).hexdigest()


def offer_id(party: Party, offer: Offer) -> str:
    """The same for as long as it means the same, through a restart too."""
    meaning = (party.screen.name, offer.question, offer.command)
    return _digest(party, repr(offer.command if isinstance(offer.command, PhoneChore) else meaning))


def picture_id(party: Party, picture: Picture) -> str:
    return _digest(party, repr(picture))


def link(offer: Offer) -> str:
    command = offer.command
    return command.to.address if isinstance(command, Go) and isinstance(command.to, ToWebPage) else ""


def _closes(offer: Offer) -> bool:
    """So the phone's own Back may press it. That is pressed by mistake too, so it never changes the game."""
    if isinstance(offer.command, TurnTo):
        return offer.role == "back" or offer.command.page == "pad"
    return offer.role == "back" and offer.command == Open(None)


def _badge(party: Party, seat: int) -> dict[str, object]:
    """A set-up can hold more people than there are seats, until they have made teams."""
    look = party.screen.session.view(TV).looks.get(seat)
    return {
        "number": seat,
        "emblem": look.emblem if look else "",
        "colour": SEAT_COLOURS[look.colour] if look else MUTED,
    }


def _offer(party: Party, offer: Offer, place: Place) -> dict[str, object]:
    field = offer.field
    return {
        "id": offer_id(party, offer),
        "label": offer.label,
        "place": place,
        "enabled": offer.enabled,
        "chosen": offer.chosen,
        "main": offer.role in LIT,
        "quick": is_quick(offer),
        "closes": _closes(offer),
        "seat": None if offer.seat is None else _badge(party, offer.seat),
        "art": offer.art,
        "note": offer.note,
        "group": offer.group,
        "link": link(offer),
        "field": field
        and {
            "limit": field.max_length,
            "digits": field.digits_only,
            "text": field.text,
            "photo": field.photo,
            "known": field.known,
            "prompt": field.prompt,
        },
    }


def encoded(party: Party, pad: Ask, language: Language) -> bytes:
    session, picture = party.screen.session, pad.picture
    tv = session.view(TV)
    parts = {
        "language": language,
        "palette": tv.palette._asdict(),
        "emblem": party.screen.emblem,
        "art": pad.art,
        "picture": picture and {"id": picture_id(party, picture), "name": picture.name, "text": picture.text},
        "title": pad.title,
        "detail": pad.detail,
        "status": pad.status,
        "crib": pad.crib,
        "standings": [
            (seat.name, seat.score, _badge(party, seat.number)) for seat in tv.seats if seat.score is not None
        ],
        "slip": pad.slip and asdict(pad.slip),
        "filling": pad.filling and vars(pad.filling),
        "covered": pad.is_covered,
        "awaited": pad.is_asking,
        "words": [(word.text, word.colour) for word in pad.words],
        "writing": pad.writing and asdict(pad.writing),
        "hourglass": asdict(session.state.hourglass) if pad.shows_hourglass else None,
        "offers": [_offer(party, offer, place) for offer, place in placed(pad)],
    }
    return json.dumps(parts, separators=(",", ":")).encode()
