"""From the last word to the score: the numbers from paper, physical tiles, and the phones' appeals."""

from dataclasses import replace
from typing import Any

from partytable.i18n import translate
from partytable.play.answers import Give, Withdraw
from partytable.play.ask import Ask, asking, waiting_for, watching
from partytable.play.commands import Command, Who
from partytable.play.flow import Open
from partytable.play.hourglass import hourglass_offers
from partytable.play.offers import Field, Offer, Role, keyed, seat_offers
from partytable.play.state import MatchState, Outcome
from partytable.scene.view import View
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.words.rack import MAX_RACK
from partytable.words.round import hearing, lists, searching
from partytable.words.round.context import Context
from partytable.words.round.fields import Check, Checking, Entering, how_many
from partytable.words.round.sheet import Browsing, Counting, Hearing, Missed, TurnTo
from partytable.words.stages.bench import Bench
from partytable.words.stages.lists import Tally

MAX_APPEALS = 3


class Appeal(Command):
    seat: int
    word: str
    chosen: bool


class Score(Command):
    """No round is scored past a case that the Police has not seen."""


def solution_offers() -> list[Offer]:
    return [
        keyed(translate("Referee", "&What we missed"), TurnTo(Missed())),
        keyed(translate("Referee", "&Every word"), TurnTo(Browsing())),
    ]


def _to_enter(context: Context) -> list[int]:
    return [seat for seat in context.awaited if not context.may_appeal(seat)]


def _onward(context: Context) -> Role:
    """Where a reveal is to follow, the count gives no verdict."""
    return "main" if context.terms.has_reveal else "confirm"


def _going_on(context: Context) -> list[Offer]:
    state, label = context.state, context.terms.ending
    if context.awaited and isinstance(state, MatchState):
        return [context.sheet.handed.go_on_offer(state, context.awaited).but(enabled=True)]
    if context.cases:
        label = translate("Referee", "%n case(s) for the Police", "", len(context.cases))
    return [Offer(label, Score(), _onward(context), context.is_open, context.trouble())] * bool(label)


def _solutions(context: Context) -> list[Offer]:
    """Where a grid's words are yet to be revealed, its solutions wait too."""
    if not (context.is_open and context.referee):
        return []
    if not context.on_racks:
        return solution_offers() if context.tiles(None) and not context.terms.has_reveal else []
    group, seats = translate("Referee", "Best missed word"), filter(context.tiles, context.writers)
    return [Offer(context.name(n), TurnTo(Missed(seat=n)), seat=n, group=group) for n in seats]


def _with_the_tiles(context: Context) -> list[Offer]:
    """A word to check, and physical tiles to type or to mend."""
    check, change = translate("Referee", "&Check a word"), translate("Referee", "Change the tiles")
    if context.on_racks:
        seats = list(filter(context.tiles, context.writers))
        return [
            *(Offer(context.name(n), Open(Checking(n)), seat=n, group=split_key(check)[1]) for n in seats),
            *(lists.laying(context, n, role="minor", group=change) for n in seats if context.is_physical),
        ]
    excuse = context.trouble() if context.tiles(None) else translate("Referee", "Type the tiles first.")
    letter, label = split_key(translate("Referee", "&Grid from the board"))
    return [
        keyed(check, Open(Checking()), enabled=bool(context.referee and context.tiles(None)), excuse=excuse),
        *[lists.laying(context, None, label=label, letter=letter)] * context.is_physical,
    ]


def _for_the_host(context: Context, who: Who) -> Ask:
    state, seats, undo = context.state, [], hearing.undo_offers(context, who)
    if isinstance(state, MatchState):
        seats = seat_offers(state, lambda seat: Open(Entering(seat)), context.writers)
        undo = undo or context.sheet.handed.undo_offers(state, who)
    count, first = translate("Referee", "Count"), _to_enter(context)[:1]
    rounds = [Offer(count, Open(Entering(seat, goes_round=True)), _onward(context)) for seat in first]
    again = [
        *[searching.new_tiles()] * (not context.on_racks),
        *(offer.but(role="minor") for offer in hourglass_offers(state, searching.COUNTDOWN_SECONDS)),
    ]
    offers = [*seats, *rounds, *_with_the_tiles(context), *_going_on(context), *_solutions(context)]
    return Ask(offers=[*offers, *again, *undo])


def _appealing(context: Context, seat: int) -> Ask:
    appealed = context.sheet.appealed[seat]
    words = (
        Offer(
            context.shown(word),
            Appeal(seat, word, word not in appealed),
            "option",
            word in appealed or len(appealed) < MAX_APPEALS,
            chosen=word in appealed,
        )
        for word in context.unlisted(seat)
    )
    how = translate("Pad", "Pick up to {count}, and the Police will have a look.")
    return asking(
        translate("Pad", "Not in the word list. Appeal?"),
        [*words, Offer(translate("Prompt", "Done"), Give(seat, 0), "main"), lists.entry(context, seat)],
        how.format(count=MAX_APPEALS),
    )


def _on_paper(context: Context) -> str:
    points = translate("Pad", "Points on paper: how many?")
    return points if context.terms.in_points else translate("Pad", "Words on paper: how many?")


def _awaited(context: Context, seat: int) -> Ask:
    if context.may_appeal(seat):
        return _appealing(context, seat)
    if context.sheet.lists.get(seat):
        title = translate("Pad", "Which tiles were on the board?")
        if context.on_racks:
            title = translate("Pad", "Which tiles do you have?")
        tiles = lists.laying(context, seat, role="option", **{"label": title} if context.on_racks else {})
        return asking(title, [tiles, lists.entry(context, seat)], translate("Referee", "Type ? for a joker."))
    none = Offer(translate("Pad", "I found none"), Give(seat, 0), "main")
    return asking(
        translate("Pad", "No word came from this phone."),
        [none, lists.entry(context, seat, _on_paper(context))],
    )


def _second_thoughts(context: Context, who: Who, seat: int) -> list[Offer]:
    sheet, given = context.sheet, context.sheet.handed.by_seat
    others = [n for n in context.counts if n not in sheet.appealed and n != seat] * context.leads(who)
    notes = {n: "" if context.terms.has_reveal else context.amount(context.counts[n]) for n in others}
    offers = [lists.entry(context, n, context.name(n), note=note) for n, note in notes.items()]
    if seat in given:
        offers.append(Offer(translate("Pad", "I was not done"), Withdraw(seat)))
    if context.is_physical and context.tiles(seat):
        offers.append(lists.laying(context, seat, label=translate("Referee", "Change the tiles")))
    group = translate("Cards", "Change")
    return [*(offer.but(group=group) for offer in offers), *hearing.undo_offers(context, who)]


def _checking(context: Context) -> list[Offer]:
    """With no Police, any phone may put a word on the TV, unless the host is busy."""
    is_free = isinstance(context.state.mode, Checking | None)
    label = split_key(translate("Referee", "&Check a word"))[1]
    return [Offer(label, Check(), field=Field(MAX_RACK))] * bool(
        is_free and context.referee and context.tiles(None)
    )


def _haul(context: Context, seat: int) -> str:
    if not (count := context.counts.get(seat, 0)):
        return translate("Pad", "Those were tricky tiles!")
    is_of_words = seat in context.scores.marks
    return translate("Referee", "%n word(s)", "", count) if is_of_words else context.amount(count)


def _result(context: Context, who: Who, seat: int) -> Ask:
    title, words = _haul(context, seat), lists.own_words(context, seat)
    offers = [*[lists.entry(context, seat)] * context.can_write(seat), *_second_thoughts(context, who, seat)]
    ask = Ask(title, offers=offers, words=words, crib=lists.reasons(context, seat))
    ask = ask.but(status=waiting_for(context.name, context.awaited))
    if not context.leads(who):
        leader = [context.terms.leader] if context.terms.leader else []
        return ask.but(status=ask.status or waiting_for(context.name, leader))
    if paper := [
        n for n in context.awaited if n not in context.env.phones and not context.sheet.lists.get(n)
    ]:
        fields = (lists.entry(context, n, context.name(n)).but(role="seat", seat=n) for n in paper)
        if len(paper) > 1:
            return asking(_on_paper(context), [*fields, *offers])
        title = how_many(context, paper[0])
        return asking(title, [next(fields).but(label=title), *offers])
    going_on = _going_on(context) if context.terms.police else _checking(context)
    return ask.plus(*going_on, *_solutions(context)[:1]).but(is_asking=not context.awaited)


def ask(context: Context, who: Who) -> Ask:
    if who.seat is None:
        return _for_the_host(context, who)
    if context.awaits_word_list:
        return watching(context.trouble()).plus(lists.entry(context, who.seat))
    if who.seat in context.awaited:
        return _awaited(context, who.seat).plus(*hearing.undo_offers(context, who))
    return _result(context, who, who.seat)


def _scored(context: Context) -> Outcome[Any]:
    if context.is_open and context.cases:
        return context.turned(Hearing())
    return context.state.then(move=context.step.move(context) if context.is_open else None)


def _entered(context: Context, mode: Entering) -> Outcome[Any]:
    """The host's field has been sent."""
    if mode.needs_tiles(context):
        return context.state.then()
    following = next(iter(_to_enter(context)), None) if mode.goes_round else None
    context = context.but(state=context.state.but(mode=following and mode.but(seat=following)))
    return _scored(context) if mode.goes_round and not following else context.state.then()


def _after(context: Context, who: Who, command: Command) -> Context | None:
    sheet, mode = context.sheet, context.state.mode
    if isinstance(command, Appeal):
        others = tuple(word for word in sheet.appealed[command.seat] if word != command.word)
        return context.written(
            appealed={**sheet.appealed, command.seat: others + (command.word,) * command.chosen}
        )
    if (
        isinstance(command, lists.Lay)
        and not command.text.strip()
        and isinstance(mode, Entering)
        and who.is_host
    ):
        command = Give(mode.seat, 0)  # nobody knows the tiles, so the seat can give a number instead
    if handed := sheet.handed.after(who, command):
        return context.written(handed=handed)
    return lists.after(context, who, command) or hearing.ruled(context, command)


def handle(context: Context, who: Who, command: Command) -> Outcome[Any] | None:
    mode = context.state.mode
    if isinstance(command, Score):
        return _scored(context)
    if isinstance(command, Check):
        return Checking().handle(context.state, command, context.env)
    if not (later := _after(context, who, command)):
        return None
    if who.is_host and isinstance(mode, Entering):
        return _entered(later, mode)
    is_for_the_police = later.terms.police and later.is_open and later.cases and not mode
    return later.turned(Hearing() if is_for_the_police else Counting())


def view(context: Context, plain: View) -> View:
    """Until all have counted, the room learns only who has."""
    counts, shows_lists = context.counts, context.is_open and not context.terms.has_reveal
    verdict = hearing.latest_verdict(context)
    if shows_lists and context.scores.marks:
        tally = Tally(tuple(lists.seat_list(context, seat) for seat in counts))
        return replace(plain, stage=Bench(context.board(None), tally), line=Line(verdict))

    def note(seat: int) -> str:
        if seat in context.awaited or seat not in counts:
            return ""
        return context.amount(counts[seat]) if shows_lists else translate("Grid", "✓ Counted")

    line = Line(translate("Grid", "Pens down!"), context.trouble() if context.awaits_word_list else "")
    if context.is_open and context.terms.police and counts:
        line = Line(verdict, translate("Referee", "Everyone has counted."))
    elif context.awaited and (counts or context.sheet.lists):
        line = line._replace(todo=waiting_for(context.name, context.awaited))
    elif context.awaited:
        points, words = translate("Referee", "Add up your points."), translate("Referee", "Count your words.")
        line = line._replace(todo=points if context.terms.in_points else words)
    seats = tuple(replace(seat, note=note(seat.number)) for seat in plain.seats)
    return replace(plain, stage=context.step.tiles_stage(context), seats=seats, line=line)
