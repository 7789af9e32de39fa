"""What a phone shows between games: its owner's latest result, and how the evening stands."""

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.phones.book import Phone
from partytable.phones.party import Party
from partytable.play.ask import Ask, Slip, Standing
from partytable.play.tonight import Finish


def _result(finish: Finish) -> Slip:
    text = translate("Phones", "You finished in place {place} of {count}")
    if finish.place == 1:
        text = translate("Phones", "You came first!")
    return Slip(GAMES[finish.game].title, text.format(place=finish.place, count=finish.places))


def _standings(party: Party) -> tuple[Standing, ...]:
    """Those who are here but have finished no match come last, with no score."""
    chairs = party.seating.present.chairs or [
        chair for chair in party.players.gathered.chairs if any(map(party.book.holder, chair.ids))
    ]
    looks = {person: chair.look for chair in chairs for person in chair.ids}
    sides = party.tonight.sides
    ranked = {person for side in sides for person in side.people}
    return (
        *(Standing(side.name, side.points, looks.get(side.people[0]) or side.look) for side in sides),
        *(Standing(chair.name, None, chair.look) for chair in chairs if ranked.isdisjoint(chair.ids)),
    )


def with_the_evening(party: Party, phone: Phone, pad: Ask) -> Ask:
    finish = party.tonight.finishes.get(phone.person or "")
    return pad.but(
        slip=pad.slip or (finish and _result(finish)),
        detail=translate("Phones", "Tonight's standings") if party.tonight.sides else pad.detail,
        standings=_standings(party),
    )
