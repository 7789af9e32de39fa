"""What we missed: how many words the tiles held, and the best of them, traced one by one."""

from dataclasses import replace
from typing import Any

from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, watching
from partytable.play.commands import Command, Who
from partytable.play.effects import Job
from partytable.play.offers import Offer, back
from partytable.play.state import Outcome
from partytable.scene.view import View
from partytable.wording.moves import Line
from partytable.words import referee as judging
from partytable.words.referee import Judgement, Referee
from partytable.words.round import hearing, lists
from partytable.words.round.context import Context
from partytable.words.round.sheet import Case, Counting, Missed, TurnTo
from partytable.words.stages.bench import Bench, Note, WordCard
from partytable.words.stages.tiles import Tone, Trace
from partytable.words.tiles import Tiles

Found = tuple[judging.Missed | None, tuple[Judgement, ...]]


class FindMissed(Job[Found]):
    referee: Referee
    tiles: Tiles
    claimed: frozenset[str]
    shortest: int
    only_best: bool  # a rack holds thousands

    def run(self) -> Found:
        if self.only_best:
            best = self.referee.best_missed(self.tiles, self.claimed)
            return None, (best,) if best else ()
        missed = self.referee.missed(self.tiles, self.claimed, shortest=self.shortest)
        return missed, tuple(filter(None, (*reversed(missed.best), missed.longest)))  # the best for last


def job(context: Context) -> FindMissed | None:
    sheet, at = context.sheet, context.step.at
    if not (isinstance(at, Missed) and context.referee and (tiles := context.tiles(at.seat))):
        return None
    claimed = [sheet.lists.get(at.seat, ())] if at.seat else sheet.lists.values()
    taken = frozenset(sheet.checked).union(*claimed)
    return FindMissed(context.referee, tiles, taken, context.shortest, bool(at.seat))


def _found(context: Context) -> tuple[Found | None, Missed]:
    """`None` while the search runs. With it, which word is on show."""
    search, at = job(context), context.step.at
    assert isinstance(at, Missed)
    found = context.env.result(search) if search else None
    return found, at.but(place=max(0, min(at.place, len(found[1]) - 1 if found else 0)))


def _title(at: Missed) -> str:
    return translate("Referee", "Best missed word") if at.seat else translate("Referee", "What we missed")


def ask(context: Context, who: Who) -> Ask:
    found, at = _found(context)
    words = found[1] if found else ()
    word = words[at.place] if words else None
    onward = Offer(translate("Prompt", "Done"), TurnTo(Counting()), "main", bool(found))
    if at.place + 1 < len(words):
        onward = Offer(
            translate("Referee", "Next"), TurnTo(at.but(place=at.place + 1)), "main", is_quick=True
        )
    offers = [onward, back(TurnTo(Counting()))] * context.leads(who)
    if who.seat is not None:
        slip = Slip(_title(at), word.shown.upper()) if word else None
        return watching().but(offers=offers, slip=slip, words=lists.own_words(context, who.seat))
    if word:
        case = Case(seat=at.seat, words=(word.word,))
        offers.append(hearing.striking(word.shown.upper(), hearing.Rule(case, False)))
    earlier = Offer(
        translate("Story", "Previous"), TurnTo(at.but(place=at.place - 1)), "previous", at.place > 0
    )
    return Ask(offers=[*offers, earlier, *hearing.undo_offers(context, who)])


def handle(context: Context, who: Who, command: Command) -> Outcome[Any] | None:
    later = hearing.ruled(context, command)
    return later.state.then() if later else None


def view(context: Context, plain: View) -> View:
    found, at = _found(context)
    missed, words = found or (None, ())
    line = Line(translate("Referee", "The grid held %n word(s).", "", missed.total)) if missed else Line()
    has_paper = any(context.sheet.handed.by_seat.values())  # whose words are not known
    if missed and any(context.sheet.lists.values()) and not has_paper:
        line = line._replace(todo=translate("Referee", "You found {count}.").format(count=missed.found))
    if not words:
        news = translate("Referee", "Nothing to add!") if found else translate("Referee", "Looking…")
        return replace(plain, stage=Bench(context.board(at.seat), Note(_title(at), news)), line=line)
    word = words[at.place]
    trace = Trace(word.path, Tone.MISSED, word.word)
    longest = translate("Referee", "The longest") if missed and word == missed.longest else ""
    title = _title(at) if at.seat else f"{_title(at)} · {at.place + 1}/{len(words)}"
    earlier = " · ".join(one.shown.upper() for one in words[: at.place])
    card = WordCard(title, word.shown.upper(), trace, longest, earlier=earlier)
    return replace(plain, stage=Bench(context.board(at.seat, trace), card), line=line)
