"""What Word Stress and the final have in common: each is a round of words."""

from partytable.games.varsta_spraket.rules import police_and_deputies
from partytable.games.varsta_spraket.squares.base import State, letters
from partytable.play.state import Env
from partytable.words.round.context import Terms


def terms_led_by(leaders: tuple[int, ...], state: State, env: Env) -> Terms:
    """The first of the `leaders` with a phone runs the round."""
    return Terms(
        letters(state, env),
        {seat: state.name(seat) for seat in state.table.in_play},
        police_and_deputies(state.table),
        next((seat for seat in leaders if seat in env.phones), None),
    )
