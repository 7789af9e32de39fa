"""The turn in progress. It is saved as it changes, so that a restart finds the same die, card and tiles."""

from typing import Annotated

from pydantic import Field

from partytable.core.hourglass import SavedHourglass
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.games.varsta_spraket.card import Card, Number
from partytable.games.varsta_spraket.moves import SpraketOptions
from partytable.play.state import Env, MatchState
from partytable.word_round.draft import WordRound
from partytable.words.bag import Bag


class Words(Frozen):
    sheet: WordRound = Field(default_factory=WordRound)  # of Word Stress, or of the final
    broken_off: WordRound | None = None  # a final that a correction has taken the match out of
    # These outlast the turn. One for each language, so that a change of letters can be taken back.
    bags: dict[Language, Bag] = Field(default_factory=dict)


class Peek(Frozen):
    """A look at a secret."""

    private: bool  # the laptop has been passed to the one who may look
    count: int  # of the 3-2-1
    next_count: float  # when
    held: bool = True  # if not, the key has only just come up


class Draft(Frozen):
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    spun: str | None = None  # the square that the spinner chose
    rolls: int = 0
    square: str | None = None
    picks: tuple[int, ...] = ()  # seats, in the order they were named
    questions: Number | None = None  # on the Examen card
    card: Card | None = None
    draws: int = 0  # tells one card from the next, and nothing about either
    card_glass: SavedHourglass | None = None  # while its square has been left
    explained: Count = 0  # how many of the Duel's words
    guesses: dict[int, str] = Field(default_factory=dict)  # by seat, from phones
    answer: str = ""  # the dialect that the reader has tapped, where the app did not deal one
    seen: bool = False  # the card's secret, by the one who may look
    peek: Peek | None = Field(default=None, exclude=True)  # no key is still down after a restart
    revealed: bool = False  # the card's secret or answer is due
    words: Words = Field(default_factory=Words)


State = MatchState[SpraketOptions, Draft]


def letters(state: State, env: Env) -> Language:
    """Of the tiles and the cards. A record that names none keeps the language of its racks."""
    return state.table.options.letters or next(iter(state.draft.words.bags), env.language)
