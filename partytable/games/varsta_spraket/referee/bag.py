"""Keeps the tiles in step with the match."""

from typing import TYPE_CHECKING

from partytable.core.match import Step
from partytable.games.varsta_spraket.moves import Final, SpraketOptions, WordStress
from partytable.games.varsta_spraket.referee.draft import Sheet, WordsDraft
from partytable.games.varsta_spraket.referee.match_desk import MatchDesk
from partytable.words.bag import Bag

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession


def words_after(session: "SpraketSession", step: Step[SpraketOptions]) -> WordsDraft:
    """What is left once a turn has ended."""
    desk = MatchDesk.of(session)
    desk.clear()
    desk.filed[step.number] = desk.sheet
    return WordsDraft(bags=session.draft.words.bags)


def _recorded(step: Step[SpraketOptions]) -> Sheet:
    """As much of a sheet as its move tells, after a restart."""
    move = step.move
    if isinstance(move, Final):
        counts = {seat: count for seat, count in move.counts.items() if seat not in (move.words or {})}
        return Sheet(racks=move.racks or {}, lists=move.words or {}, counts=counts)
    if isinstance(move, WordStress):
        return Sheet(
            grid=move.grid,
            dealt_in=step.before.options.letters if move.grid else None,
            lists=move.words or {},
        )
    return Sheet()


def words_before(session: "SpraketSession", step: Step[SpraketOptions]) -> WordsDraft:
    """What comes back when a turn is undone."""
    desk = MatchDesk.of(session)
    desk.clear()
    sheet, bags = desk.filed.get(step.number) or _recorded(step), session.draft.words.bags
    if sheet.racks and not bags and session.table.options.app_holds_bag:
        bags = {session.letters: Bag(racks=sheet.racks)}
    if session.table.phase == "final" and sheet.lists:
        session.timer.finish()
    return WordsDraft(sheet=sheet, bags=bags)


def words_refitted(session: "SpraketSession", words: WordsDraft) -> WordsDraft:
    """After any move, and when a match is opened."""
    desk, table = MatchDesk.of(session), session.table
    language = desk.letters_of(words)
    desk.keep_way_back(None)  # undo now means this move
    desk.task = None  # it was about the table as it was
    if table.phase == "over":  # the scores now count words too
        return words
    desk.source.warm_up(language)
    if not table.options.app_holds_bag:
        return words
    bag = words.bags.get(language, Bag()).settled(language, session.services.rng, table.scores)
    return words.but(bags={**words.bags, language: bag})
