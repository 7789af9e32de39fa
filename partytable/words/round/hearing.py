"""The Police hears the cases one by one. The household remembers each word, and a ruling can be undone."""

from dataclasses import replace
from typing import Any

from partytable.i18n import listed, translate
from partytable.play.ask import Ask, Slip
from partytable.play.commands import Command, Who
from partytable.play.offers import Offer, back, keyed
from partytable.play.state import Outcome
from partytable.scene.view import Stage, View
from partytable.wording.moves import Line
from partytable.wording.teams import filled
from partytable.words.household import HouseholdWords
from partytable.words.referee import Judgement
from partytable.words.round import lists
from partytable.words.round.context import Context
from partytable.words.round.sheet import Case, Counting, Hearing, Ruling, TurnTo
from partytable.words.stages.bench import Bench, WordCard, tone_of
from partytable.words.stages.lists import Chip, SeatList, Tally
from partytable.words.stages.tiles import Tone, Trace
from partytable.words.wording import describe_jokers, describe_verdict


class Rule(Command):
    case: Case
    good: bool | None


class Unrule(Command):
    case: Case


def striking(shown: str, command: Command) -> Offer:
    return keyed(translate("Referee", "&Strike {word}"), command).naming(word=shown)


def taking_back(shown: str, command: Command) -> Offer:
    return Offer(translate("Pad", "Take back {word}"), command, "undo").naming(word=shown)


def accept_or_strike(context: Context, case: Case) -> tuple[Offer, Offer]:
    shown = context.shown(case.words[0])
    accept = keyed(translate("Referee", "&Accept {word}"), Rule(case, True))
    return accept.naming(word=shown), striking(shown, Rule(case, False))


def undo_offers(context: Context, who: Who) -> list[Offer]:
    latest = [one.case for one in context.sheet.rulings[-1:] if context.may_rule(who, one.case)]
    return [
        taking_back(context.shown(case.words[0]) + "…" * (len(case.words) > 1), Unrule(case))
        for case in latest
    ]


def latest_verdict(context: Context) -> str:
    """For the room, as the Police may have given it on a phone."""
    ruling = next(reversed(context.sheet.rulings), None)
    if ruling is None or ruling.good is None or ruling.case.is_late:
        return ""
    counts, good_try = (
        translate("Referee", "{word} counts!"),
        translate("Referee", "Good try, but not {word}."),
    )
    return (counts if ruling.good else good_try).format(word=context.shown(ruling.case.words[0]))


def _remember(context: Context, word: str, good: bool | None) -> None:
    documents, language = context.env.documents, context.language
    household = documents.load(HouseholdWords).forgotten(language, word)
    documents.save(household if good is None else household.ruled(language, word, good=good))


def ruled(context: Context, command: Command) -> Context | None:
    """In any phase. `None` if the command is no ruling."""
    rulings = context.sheet.rulings
    match command:
        case Rule(case, good):
            before = context.env.documents.load(HouseholdWords).ruling(context.language, case.words[0])
            if good is not None and not case.is_late:
                _remember(context, case.words[0], good)
            return context.written(rulings=(*rulings, Ruling(case=case, good=good, before=before)))
        case Unrule(case):
            if not case.is_late:
                _remember(context, case.words[0], rulings[-1].before)
            return context.written(rulings=rulings[:-1])
    return None


def _verdicts(context: Context, case: Case) -> list[Offer]:
    if case.is_late:
        return [
            keyed(translate("Referee", "&Allow the late words"), Rule(case, True)),
            keyed(translate("Referee", "&Refuse the late words"), Rule(case, False)),
        ]
    return [*accept_or_strike(context, case), Offer(translate("Referee", "Next"), Rule(case, None), "main")]


def _who_decides(context: Context, case: Case) -> str:
    if judge := context.judge(case):
        return filled(translate("Referee", "{name} decides."), name=context.name(judge))
    return translate("Pad", "The table decides aloud.")


def _judgement(context: Context, case: Case) -> Judgement:
    referee, tiles = context.referee, context.tiles(case.seat)
    assert referee and tiles  # or it would be no case
    return referee.judge(case.words[0], tiles)


def ask(context: Context, who: Who) -> Ask:
    case, undo = context.cases[0], undo_offers(context, who)
    title, seat = _who_decides(context, case), who.seat
    if seat is None:
        return Ask(title, offers=[*_verdicts(context, case), *undo, back(TurnTo(Counting()))])
    hint = translate("Referee", "Came after the sand")
    if not case.is_late:
        hint = describe_verdict(_judgement(context, case), rack=context.on_racks)
    slip = Slip(
        listed(map(context.name, context.parties(case))), " ".join(map(context.shown, case.words)), hint
    )
    offers = [lists.entry(context, seat), *undo]
    if not context.may_rule(who, case):
        return Ask(title, offers=offers, slip=slip)
    if seat == context.judge(case):
        title = translate("Pad", "You are the Police.")
    verdicts = (offer.but(role="option") for offer in _verdicts(context, case)[:2])
    return Ask(title, offers=[*verdicts, *offers], slip=slip, is_asking=True)


def handle(context: Context, who: Who, command: Command) -> Outcome[Any] | None:
    later = ruled(context, command) or lists.after(context, who, command)
    return later.turned(Hearing() if later.cases else Counting()) if later else None


def verdict_stage(context: Context, seat: int | None, judgement: Judgement) -> Stage:
    shown, is_veiled = context.shown(judgement.shown), context.is_veiled(judgement.shown)
    trace = Trace(() if is_veiled else judgement.path, tone_of(judgement), judgement.word)
    verdict = describe_verdict(judgement, rack=context.on_racks)
    jokers = "" if judgement.parts or is_veiled else describe_jokers(judgement)
    return Bench(context.board(seat, trace), WordCard("", shown, trace, verdict, jokers))


def view(context: Context, plain: View) -> View:
    case = context.cases[0]
    line = Line(latest_verdict(context), _who_decides(context, case))
    if not (case.is_late and case.seat):
        return replace(plain, stage=verdict_stage(context, case.seat, _judgement(context, case)), line=line)
    chips = tuple(Chip(context.shown(word), Tone.LATE) for word in case.words)
    late = Tally((SeatList(case.seat, context.name(case.seat) * (not context.on_racks), len(chips), chips),))
    line = line._replace(why=translate("Referee", "Came after the sand") + ".")
    return replace(plain, stage=Bench(context.board(case.seat), late), line=line)
