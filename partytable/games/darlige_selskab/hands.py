"""The answer cards that the app has dealt, as the moves leave them."""

from collections.abc import Mapping, Sequence

from partytable.games.darlige_selskab.moves import FULL_HAND

# A seat always has a full 13, and holds the first of them: 13 less its points.
# So a stake, a theft or a correction takes no deal, and one undo gives back a whole round.
Stacks = Mapping[int, Sequence[str]]


def exchanged(stacks: Stacks, spent: Stacks, drawn: Stacks) -> Stacks:
    """A spent card need not be there, so that a correction of an earlier round never stops at one."""
    changed = dict(stacks)
    for seat in {*spent, *drawn}:
        kept = (card for card in stacks.get(seat, ()) if card not in spent.get(seat, ()))
        changed[seat] = tuple(dict.fromkeys((*kept, *drawn.get(seat, ()))))[:FULL_HAND]
    return changed
