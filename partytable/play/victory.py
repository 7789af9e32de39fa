"""The end of a match, and the ways on from it."""

from partytable.i18n import translate
from partytable.play.ask import Ask, Standing
from partytable.play.commands import Go, Who
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, keyed
from partytable.play.state import AnyMatch
from partytable.scene.victory import Placing, Victory
from partytable.wording.moves import seat_names
from partytable.wording.teams import filled


def stage(state: AnyMatch, *, shows_keys: bool = False) -> Victory:
    """With keys, the host is picking a seat, and may want one that has left."""
    table, winners = state.table, state.table.winners
    text = translate("Session", "{name} wins!")
    if len(winners) > 1:
        text = translate("Session", "{name} share the victory!")
    if len(winners) == len(table.seats):
        text = translate("Session", "Everyone shares the victory!")
    placings = tuple(
        Placing(seat.number, state.label(seat.number), seat.score, seat.number in winners)
        for seat in table.seats
        if seat.number in winners or not seat.out or shows_keys
    )
    return Victory(filled(text, name=seat_names(table, winners)), placings, shows_keys=shows_keys)


def _for_a_seat(state: AnyMatch, seat: int) -> Ask:
    shown, looks = stage(state), state.table.looks
    title = translate("Pad", "You win!") if seat in state.table.winners else shown.headline
    best_first = sorted(shown.placings, key=lambda one: -one.score)
    standings = tuple(Standing(one.name, one.score, looks[one.number]) for one in best_first)
    return Ask(title, translate("Pad", "Well played!"), standings=standings, is_between_games=True)


def ask(state: AnyMatch, who: Who, own: list[Offer], *, was_for_the_cup: bool) -> Ask:
    """`own` are the game's."""
    if who.seat is not None:
        return _for_a_seat(state, who.seat).plus(*own)
    home = Offer(translate("Session", "Another game"), Go(Place.HOME), "back")
    offers = [
        Offer(translate("Session", "Rematch"), Go(Place.REMATCH), "confirm"),
        *own[:1],  # so that the ways on all have a button
        keyed(translate("Session", "Change &players"), Go(Place.SETUP)),
        keyed(translate("Session", "&Closing ceremony"), Go(Errand.CEREMONY)),
        *own[1:],
    ]
    if was_for_the_cup:
        offers = [Offer(translate("Story", "To the champion"), Go(Errand.CEREMONY), "confirm"), *own]
    return Ask(stage(state).headline, offers=[*offers, home])
