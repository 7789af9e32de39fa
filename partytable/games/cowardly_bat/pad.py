"""Cowardly Bat on a phone: one tap, once the cards have been turned."""

from partytable.core.moves import End
from partytable.games.cowardly_bat.moves import Kind, Round
from partytable.games.cowardly_bat.rules import losers
from partytable.games.cowardly_bat.scene import KIND_KEYS
from partytable.games.cowardly_bat.state import State, waiting
from partytable.games.cowardly_bat.wording import kind_name
from partytable.i18n import translate
from partytable.play.commands import Command, Make
from partytable.play.offers import Offer, keyed
from partytable.play.pad import Pad, large, small, waiting_for
from partytable.play.state import Env


class TapCard(Command):
    """Unlike a card that the host enters, it stays face down until all are in."""

    seat: int
    kind: Kind


def pad(state: State, seat: int, env: Env) -> Pad:
    if state.draft.just_scored and state.last_play and isinstance(played := state.last_play.move, Round):
        lost = seat in losers(played)
        return Pad(translate("Bat", "No point this time") if lost else translate("Bat", "You get a point!"))
    tapped = dict(state.draft.cards).get(seat)
    cards = (Offer("", kind_name(k), TapCard(seat, k), chosen=k == tapped, art=k) for k in KIND_KEYS)
    out = [keyed(translate("Bat", "&Out of cards"), Make(End()))] if seat == state.table.turn else []
    return Pad(
        translate("Bat", "Which card did you put down?"),
        translate("Bat", "Round {number}. Tap it when the cards are turned.").format(
            number=state.table.rounds + 1
        ),
        [*large(cards), *small(out, translate("Pad", "More"))],
        status=waiting_for(state.name, waiting(state)) if tapped else "",
        is_asking=not tapped,
        stand_in_for=next((state.name(other) for other in waiting(state) if other not in env.phones), ""),
    )


def corrections(state: State, seat: int) -> list[Offer]:
    played = state.last_play.move if state.last_play else None
    if not (isinstance(played, Round) and played.cards and seat in played.cards):
        return []
    label, cards = translate("Bat", "My last card was: {kind}"), played.cards
    others = (kind for kind in KIND_KEYS if kind != cards[seat])
    return small(
        (
            Offer("", label.format(kind=kind_name(k)), Make(state.amending(Round(cards={**cards, seat: k}))))
            for k in others
        ),
        translate("Bat", "Wrong card?"),
    )
