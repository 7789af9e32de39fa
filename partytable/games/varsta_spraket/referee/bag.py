"""Keeps the tiles in step with the match."""

from typing import TYPE_CHECKING

from partytable.core.match import Step
from partytable.games.varsta_spraket.moves import Final, SpraketOptions, WordStress
from partytable.games.varsta_spraket.referee.draft import WordsDraft

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession


def words_after(session: "SpraketSession", step: Step[SpraketOptions]) -> WordsDraft:
    """What is left once a turn has ended."""
    return WordsDraft()


def words_before(session: "SpraketSession", step: Step[SpraketOptions]) -> WordsDraft:
    """What comes back when a turn is undone."""
    if isinstance(step.move, Final):
        return WordsDraft(counts=tuple(step.move.counts.items()))
    return WordsDraft(grid=step.move.grid if isinstance(step.move, WordStress) else None)


def words_refitted(session: "SpraketSession", words: WordsDraft) -> WordsDraft:
    """After any move, and when a match is opened."""
    return words
