"""A round of words on a phone: writing, then the tiles if they are physical, the appeals, and the Police."""

from partytable.i18n import listed, translate
from partytable.play.ask import Slip, Word, Writing, waiting_for
from partytable.play.bridge import Field, Offer, Pad, asking, back, hourglass_offers, large, small, watching
from partytable.play.commands import StepBack
from partytable.word_round import dispute, flow, lists, missed, phone_lists, tile_entry
from partytable.word_round.context import Context
from partytable.word_round.phone_lists import MAX_APPEALS
from partytable.wording.keys import split_key
from partytable.wording.teams import filled
from partytable.wording.words import describe_verdict
from partytable.words.letters import ALPHABETS


def holdup(context: Context) -> str:
    """Why the round cannot be counted yet."""
    if context.lacks_the_grid:
        return translate("Pad", "Type the board's tiles on any phone.")
    return waiting_for(context.name, context.awaited)


def _sending(seat: int) -> Offer:
    label = translate("Pad", "Send")
    return Offer("", label, phone_lists.AddWords(seat), place="hidden", field=Field(phone_lists.MAX_SENT))


def _in_time(context: Context, seat: int) -> list[Offer]:
    """For words that were on their way when the sand stopped."""
    held = context.state.hourglass.held
    return [_sending(seat)] if held is not None and held < context.state.hourglass.seconds else []


def _before_the_sand(context: Context, seat: int, back_out: list[Offer]) -> Pad:
    state, title = context.state, translate("Pad", "Find as many words as you can.")
    if context.on_racks:
        title = translate("Pad", "The final! Make words from your own tiles.")
    pad = Pad(title, translate("Pad", "They go in here, once the sand runs."), shows_hourglass=True)
    if seat != context.terms.leader:
        return pad.but(title=translate("Grid", "Paused") if state.started else title)
    start = hourglass_offers(state, flow.COUNTDOWN_SECONDS)[:1]
    on_board = context.round.on_board
    board = Offer(
        "", split_key(translate("Referee", "&Grid from the board"))[1], phone_lists.UseBoard(not on_board)
    )
    may_choose = not (context.on_racks or state.started or context.round.grid)
    extras = [*([board.but(chosen=on_board)] if may_choose else []), *back_out]
    return pad.but(offers=[*large(start), *small(extras)], is_asking=True)


def _writing(context: Context, seat: int) -> Pad:
    tiles = context.tiles(seat)
    return Pad(
        translate("Pad", "Find as many words as you can."),
        offers=[_sending(seat)],
        words=tuple(Word(word.upper()) for word in context.round.lists.get(seat, ())),
        writing=Writing(
            ALPHABETS[context.language].upper(), tiles.tiles if tiles else "", not context.on_racks
        ),
        shows_hourglass=True,
        is_asking=True,
    )


def _typing_tiles(context: Context, seat: int) -> Offer:
    label = translate("Pad", "Your tiles") if context.on_racks else tile_entry.grid_title(context)
    command = phone_lists.GiveTiles(seat if context.on_racks else None)
    return Offer("", label, command, field=Field(tile_entry.MAX_TYPED))


def _ruling_phone(context: Context, owner: int, word: str) -> int | None:
    """A judge with no phone tells someone who has one."""
    parties, phones = context.parties(owner, word), context.env.phones
    return next((n for n in context.terms.police if n in phones and n not in parties), context.terms.leader)


def _as_a_compound(context: Context, owner: int, word: str) -> str:
    judgements = (mark.judgement for mark in context.scores.marks.get(owner, ()))
    return next((describe_verdict(one) for one in judgements if one.word == word and one.parts), "")


def _hearing(context: Context, seat: int) -> Pad:
    owner, word = context.round.appeals[0]
    judge = context.judge(owner, word)
    title = translate("Pad", "The table decides aloud.")
    if judge == seat:
        title = translate("Pad", "You are the Police. Is it a word?")
    elif judge:
        title = filled(translate("Referee", "{name} decides, as Language Police."), name=context.name(judge))
    slip = Slip(
        listed(map(context.name, context.owners(word))), word.upper(), _as_a_compound(context, owner, word)
    )
    if seat != _ruling_phone(context, owner, word):
        return Pad(title, slip=slip)
    rulings = [
        Offer("", translate("Referee", "Accept the word"), phone_lists.Rule(word, good=True)),
        Offer("", translate("Referee", "Strike the word"), phone_lists.Rule(word, good=False)),
    ]
    return asking(title, large(rulings), slip=slip)


def _appealing(context: Context, seat: int) -> Pad:
    appealed = context.round.appealed[seat]
    words = [
        Offer("", word.upper(), phone_lists.Appeal(seat, word, word not in appealed), chosen=word in appealed)
        for word in context.unlisted(seat)
    ]
    words = [o.but(place="choice", enabled=o.chosen or len(appealed) < MAX_APPEALS) for o in words]
    return asking(
        translate("Pad", "Not in the word list. Appeal?"),
        [*words, Offer("Enter", translate("Prompt", "Done"), phone_lists.Finish(seat))],
        translate("Pad", "Choose up to {count} for the Police. The rest score nothing.").format(
            count=MAX_APPEALS
        ),
    )


def _counting(context: Context, seat: int) -> Offer:
    field, note = Field(3, digits_only=True), translate("Pad", "how many?")
    return Offer("", context.name(seat), phone_lists.GiveCount(seat), field=field, seat=seat, note=note)


def _second_thoughts(context: Context, seat: int) -> list[Offer]:
    words, offers = context.round, []
    if words.decisions and (latest := words.decisions[-1]).seat:
        label = translate("Pad", "Take back {word}").format(word=latest.word.upper())
        is_judge = seat == _ruling_phone(context, latest.seat, latest.word)
        offers += small([Offer("", label, dispute.Undecide(), is_judge)])
    is_typed = context.terms.held_racks is None if context.on_racks else words.on_board
    if words.appeals or words.missed is not None:
        return offers
    changes = [
        _counting(context, other).but(note=context.amount(count))
        for other, count in words.counts.items()
        if other in context.seats and seat in (other, context.terms.leader)
    ]
    if seat in words.ready and seat not in words.counts:
        changes.append(Offer("", translate("Pad", "I was not done"), phone_lists.Resume(seat)))
    if is_typed and context.tiles(seat):
        changes.append(_typing_tiles(context, seat).but(label=translate("Referee", "Change the tiles")))
    return [*offers, *small(changes, translate("Cards", "Change"))]


def _counted(context: Context, seat: int, ending: Offer) -> Pad:
    count, leads = context.counts.get(seat, 0), seat == context.terms.leader
    words = tuple(Word(chip.text, chip.tone.value.colour) for chip in lists.seat_list(context, seat).chips)
    title = translate("Referee", "%n word(s)", "", count) if words else context.amount(count)
    pad = Pad(title, words=words, status=holdup(context))
    if seat in context.on_paper:
        title = translate("Pad", "No word came from this phone.")
        none = Offer("Enter", translate("Pad", "I found none"), phone_lists.Finish(seat))
        label = translate("Pad", "Words on paper: how many?")
        if context.terms.in_points:
            label = translate("Pad", "Points on paper: how many?")
        on_paper = _counting(context, seat).but(label=label, seat=None, note="")
        return asking(title, [*large([none]), *small([on_paper])])
    if not leads:
        return pad
    if paper := [other for other in context.on_paper if other not in context.env.phones]:
        title = translate("Pad", "How many words count on paper?")
        if context.terms.in_points:
            title = translate("Pad", "Points on paper: how many?")
        return asking(title, large(_counting(context, other) for other in paper))
    if context.awaited:
        return pad
    show = Offer("", translate("Referee", "What we missed"), missed.ShowMissed(lists_are_in=True))
    extras = [show] if context.tiles(None) and context.referee and not context.terms.in_points else []
    return pad.but(offers=[*large([ending.but(key="Enter")]), *small(extras)], is_asking=True)


def _after_the_sand(context: Context, seat: int, ending: Offer) -> Pad:
    words = context.round
    if context.lacks_the_grid or (words.lists.get(seat) and not context.tiles(seat)):
        title = translate("Pad", "Which tiles were there?")
        return asking(
            title, large([_typing_tiles(context, seat)]), translate("Referee", "Type ? for a joker.")
        )
    if context.awaits_word_list:
        return watching(context.trouble())
    if words.appeals:
        return _hearing(context, seat)
    if words.browsing:
        return watching().but(offers=small([back(StepBack())]) if seat == context.terms.leader else [])
    if words.missed is not None:
        turns = [*large(missed.offers(context)[:1]), *small([back(StepBack())])]
        return watching().but(offers=turns if seat == context.terms.leader else [])
    return _appealing(context, seat) if seat in context.appealing else _counted(context, seat, ending)


def pad(context: Context, seat: int, ending: Offer, back_out: list[Offer]) -> Pad:
    """`ending` counts the round, and `back_out` leaves it."""
    sand = context.state.sand
    if context.lacks_tiles(seat) and (sand == "running" or (sand != "done" and seat != context.terms.leader)):
        return watching(translate("Pad", "You have too few tiles for a word."))
    if sand == "running":
        return _writing(context, seat)
    if context.in_grace:
        return Pad(translate("Referee", "Time is up"), offers=[_sending(seat)])
    if sand == "done":
        after = _after_the_sand(context, seat, ending)
        return after.but(offers=[*after.offers, *_second_thoughts(context, seat)])
    before = Pad(translate("Pad", "Get ready!"), shows_hourglass=True, is_asking=True)
    if sand != "countdown":
        before = _before_the_sand(context, seat, back_out)
    return before.but(offers=[*before.offers, *_in_time(context, seat)])
