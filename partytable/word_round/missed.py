"""What we missed: how many words the tiles held, and the best of them, traced one by one."""

from partytable.i18n import translate
from partytable.play.bridge import Offer, Prompt, keyed, opening
from partytable.play.commands import Command, StepBack
from partytable.play.effects import Job
from partytable.play.state import Outcome
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.word_round import rulings
from partytable.word_round.context import Context, WordState
from partytable.word_round.tile_scene import Tone, Trace
from partytable.word_round.word_scene import Bench, Note, WordCard
from partytable.wording.moves import Line, sentences
from partytable.wording.words import describe_jokers
from partytable.words.referee import Judgement, Missed, Referee
from partytable.words.tiles import Tiles

Found = tuple[Missed | None, tuple[Judgement, ...]]


class FindMissed(Job[Found]):
    referee: Referee
    tiles: Tiles
    claimed: frozenset[str]
    only_best: bool  # a rack holds thousands

    def run(self) -> Found:
        if self.only_best:
            best = self.referee.best_missed(self.tiles, self.claimed)
            return None, (best,) if best else ()
        missed = self.referee.missed(self.tiles, self.claimed)
        return missed, tuple(filter(None, (*reversed(missed.best), missed.longest)))  # the best for last


class ShowMissed(Command):
    lists_are_in: bool = False  # as the table has just said


class TurnMissed(Command):
    place: int


class StrikeMissed(Command):
    word: str


class Unstrike(Command): ...


def showing(context: Context, *, lists_are_in: bool) -> Command:
    """Unless it is plain that the lists are in, a slip of the key must not give words away."""
    return ShowMissed() if lists_are_in or context.round.lists_are_in else opening("lists_in")


def lists_in(then: Command) -> Prompt:
    yes = Offer("Enter", translate("Referee", "Yes, show the words"), then)
    return Prompt(translate("Referee", "Has everyone handed in their list?"), [yes])


def job(context: Context) -> FindMissed | None:
    words, seat = context.round, context.round.review
    if words.missed is None or not (context.referee and (tiles := context.tiles(seat))):
        return None
    claimed = frozenset(words.checked).union(*([words.lists.get(seat, ())] if seat else words.lists.values()))
    return FindMissed(context.referee, tiles, claimed, bool(seat))


def _found(context: Context) -> tuple[Found | None, int]:
    """`None` while the search runs. With it, which word is on show."""
    search = job(context)
    found = context.env.result(search) if search else None
    return found, max(0, min(context.round.missed or 0, len(found[1]) - 1 if found else 0))


def offers(context: Context) -> list[Offer]:
    found, place = _found(context)
    words = found[1] if found else ()
    onward = Offer("Space", translate("Prompt", "Done"), StepBack(), bool(found))
    if place + 1 < len(words):
        onward = Offer("Space", translate("Referee", "Next"), TurnMissed(place + 1))
    strike = StrikeMissed(words[place].word if words else "")
    back = Unstrike() if context.round.decisions else TurnMissed(place - 1) if place else StepBack()
    return [
        onward,
        keyed(translate("Referee", "&Strike the word"), strike, bool(words)),
        Offer(UNDO_KEY, "", back, bool(found), place="hidden"),
    ]


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    match command:
        case ShowMissed(lists_are_in):
            lists_are_in |= context.round.lists_are_in
            return context.state.edited(missed=0, decisions=(), lists_are_in=lists_are_in).then()
        case TurnMissed(place):
            return context.state.edited(missed=place).then()
        case StrikeMissed(word):
            return rulings.rule(context, context.round.review, word, good=False).then()
        case Unstrike():
            return rulings.take_back(context).then()
    return None


def shown(context: Context) -> tuple[Stage, Line]:
    (found, place), seat = _found(context), context.round.review
    missed, words = found or (None, ())
    title = translate("Referee", "Best missed word") if seat else translate("Referee", "What we missed")
    line = Line()
    if missed:
        yours = translate("Referee", "You found {count}.").format(count=missed.found)
        held = translate("Referee", "The grid held %n word(s).", "", missed.total)
        line = Line(sentences(held, yours if any(context.round.lists.values()) else ""))
    if not words:
        news = translate("Referee", "Nothing to add!") if found else translate("Referee", "Looking…")
        return Bench(context.board(seat), Note(title, news)), line
    word = words[place]
    trace = Trace(word.path, Tone.MISSED, word.word)
    size = translate("Referee", "%n letter(s)", "", len(word.word))
    if missed and word == missed.longest:
        size = translate("Referee", "The longest: %n letter(s)", "", len(word.word))
    title = title if seat else f"{title} · {place + 1}/{len(words)}"
    earlier = " · ".join(one.shown.upper() for one in words[:place])
    card = WordCard(title, word.shown.upper(), trace, size, describe_jokers(word), earlier)
    return Bench(context.board(seat, trace), card), line
