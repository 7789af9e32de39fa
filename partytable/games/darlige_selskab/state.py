"""What follows from the state of a round."""

from partytable.cards.choice import DeckChoice
from partytable.core.languages import Language
from partytable.games.darlige_selskab.draft import Draft
from partytable.games.darlige_selskab.moves import Round, SelskabOptions
from partytable.games.darlige_selskab.rules import victims
from partytable.play.bridge import mode_of
from partytable.play.state import Env, MatchState

State = MatchState[SelskabOptions, Draft]


def last_round(state: State) -> Round | None:
    step = state.last_play
    return step.move if step and isinstance(step.move, Round) else None


def deals(state: State) -> bool:
    """Whether the table took its latest card from the app, not from the box."""
    played = last_round(state)
    return bool(played and played.card_id)


def may_be_robbed(state: State, thief: int | None) -> tuple[int, ...]:
    if thief is None or thief not in state.table.after(state.table.turn):
        return ()
    return victims(state.table, state.draft.round(thief))


def shows_sentence(state: State) -> bool:
    """The last round's, finished or being typed."""
    return bool(state.draft.sentence or (mode_of(state) and mode_of(state).name == "answer"))


def cards_language(env: Env) -> Language:
    """Of the cards that do not state their own."""
    return env.documents.load(DeckChoice).language or env.language
