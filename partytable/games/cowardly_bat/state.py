"""The round in progress."""

from partytable.core.model import Frozen
from partytable.games.cowardly_bat.moves import BatOptions, Kind
from partytable.play.state import MatchState


class Draft(Frozen):
    cards: tuple[tuple[int, Kind], ...] = ()
    face_down: tuple[int, ...] = ()  # the seats whose cards came by phone
    losers: tuple[int, ...] = ()
    moved_on: bool = False  # from the latest reveal
    just_scored: bool = False  # so the pads take no card, which would be a late one for that round
    last_reveal: bool = False  # it stands before the victory


State = MatchState[BatOptions, Draft]


def waiting(state: State) -> list[int]:
    """In the order that they played."""
    order = (state.table.turn, *state.table.after(state.table.turn))
    return [seat for seat in order if seat not in dict(state.draft.cards)]
