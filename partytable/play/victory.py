"""The end of a match, and the ways on from it."""

from typing import Any

from partytable.i18n import translate
from partytable.play.ask import Ask, Standing
from partytable.play.commands import Go, Who
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, keyed
from partytable.play.state import MatchState
from partytable.scene.victory import Placing, Victory
from partytable.wording.moves import seat_names
from partytable.wording.teams import filled

State = MatchState[Any, Any]


def stage(state: State) -> Victory:
    table, winners = state.table, state.table.winners
    text = translate("Session", "{name} wins!")
    if len(winners) > 1:
        text = translate("Session", "{name} share the victory!")
    if len(winners) == len(table.seats):
        text = translate("Session", "Everyone shares the victory!")
    placings = tuple(
        Placing(seat.number, state.label(seat.number), seat.score, seat.number in winners)
        for seat in table.seats
        if seat.number in winners or not seat.out or state.mode
    )
    return Victory(filled(text, name=seat_names(table, winners)), placings, shows_keys=bool(state.mode))


def _for_a_seat(state: State, seat: int) -> Ask:
    table = state.table
    title = translate("Pad", "You win!") if seat in table.winners else stage(state).headline
    seats = sorted(table.seats, key=lambda one: (one.number not in table.winners, -one.score))
    standings = tuple(
        Standing(state.label(one.number), one.score, table.looks[one.number])
        for one in seats
        if one.number in table.winners or not one.out
    )
    return Ask(title, translate("Pad", "Well played!"), standings=standings, is_between_games=True)


def ask(state: State, who: Who, own: list[Offer], *, was_for_the_cup: bool) -> Ask:
    """`own` are the game's."""
    if who.seat is not None:
        return _for_a_seat(state, who.seat).plus(*own)
    home = Offer(translate("Session", "Another game"), Go(Place.HOME), "back")
    if was_for_the_cup:
        return Ask(
            offers=[Offer(translate("Story", "To the champion"), Go(Errand.CEREMONY), "confirm"), *own, home]
        )
    return Ask(
        offers=[
            Offer(translate("Session", "Rematch"), Go(Place.REMATCH), "confirm"),
            *own,
            keyed(translate("Session", "Change &players"), Go(Place.SETUP)),
            keyed(translate("Session", "&Closing ceremony"), Go(Errand.CEREMONY)),
            home,
        ]
    )
