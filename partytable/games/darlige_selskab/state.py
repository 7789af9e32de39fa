"""What follows from the state of a match."""

from typing import Any

from partytable.cards.choice import DeckChoice
from partytable.core.languages import Language
from partytable.games.darlige_selskab.moves import Round, SelskabOptions
from partytable.play.state import Env, MatchState

State = MatchState[SelskabOptions, Any]


def last_round(state: State) -> Round | None:
    step = state.last_play
    return step.move if step and isinstance(step.move, Round) else None


def deals(state: State) -> bool:
    """Whether the table took its latest card from the app, not from the box."""
    played = last_round(state)
    return bool(played and played.card_id)


def cards_language(env: Env) -> Language:
    """Of the cards that do not state their own."""
    return env.documents.load(DeckChoice).language or env.language
