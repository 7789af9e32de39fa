"""Settles a word: its way over the tiles, the verdict, and the Police's decision.

It is typed in the mode "word", or comes from the lists as one of `appeals`.
"""

from string import ascii_uppercase

from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Offer, Prompt, Typed, inert, mode_of
from partytable.play.commands import Command, StepBack, Text
from partytable.play.effects import Notice
from partytable.play.state import Outcome
from partytable.scene.keys import RULES_KEY, UNDO_KEY
from partytable.scene.view import Stage
from partytable.word_round import rulings
from partytable.word_round.context import Context, WordState
from partytable.word_round.tile_scene import Trace, tile_key
from partytable.word_round.word_scene import Bench, WordCard, tone_of
from partytable.wording.moves import Line
from partytable.wording.teams import filled
from partytable.wording.words import describe_jokers, describe_verdict
from partytable.words.letters import JOKER, split_words
from partytable.words.rack import MAX_RACK
from partytable.words.referee import Judgement, Verdict


class StartChecking(Command):
    seat: int | None


class Check(Text): ...


class HearAppeals(Command):
    appeals: tuple[tuple[int, str], ...]


class Pass(Command):
    word: str


class Decide(Command):
    word: str
    good: bool


class Undecide(Command): ...


def _checking(context: Context) -> Mode | None:
    mode = mode_of(context.state)
    return mode if mode and mode.name == "word" else None


def _case(context: Context) -> tuple[int | None, str]:
    """Whose word is up, and which."""
    if mode := _checking(context):
        return mode.seat, "".join(mode.given)
    return context.round.appeals[0]


def _typed(context: Context) -> str:
    mode = _checking(context)
    return "".join(split_words(mode.text)) if mode else ""


def _judgement(context: Context) -> Judgement | None:
    """Nothing while a word is being typed: its start may be a word that nobody has found."""
    seat, word = _case(context)
    referee, tiles = context.referee, context.tiles(seat)
    return referee.judge(word, tiles) if referee and tiles and word and not _typed(context) else None


def _decisions(context: Context) -> list[Offer]:
    judgement, (_, word) = _judgement(context), _case(context)
    verdict = judgement and judgement.verdict
    accept = Offer("Up", translate("Referee", "Accept the word"), Decide(word, good=True), stays=True)
    strike = Offer("Down", translate("Referee", "Strike the word"), Decide(word, good=False), stays=True)
    undecide = Offer(UNDO_KEY, "", Undecide(), place="hidden", stays=True)
    return [
        accept.but(enabled=verdict in (Verdict.UNLISTED, Verdict.STRUCK)),
        strike.but(enabled=verdict in (Verdict.UNLISTED, Verdict.GOOD)),
        *([undecide] if context.round.decisions and not _typed(context) else []),
    ]


def prompt(context: Context) -> Prompt:
    """It stays open until Esc, so that the next word is never taken for commands."""
    text, button = translate("Referee", "Which word?"), translate("Referee", "Check")
    mode, grid = _checking(context), "" if context.on_racks else context.round.grid or ""
    typed = mode.text if mode else ""
    spelling = [
        Offer(tile_key(place), "", Typed(text=typed + letter.lower()), place="hidden", stays=True)
        for place, letter in enumerate(grid)
        if letter != JOKER and len(typed) < MAX_RACK
    ]
    return Prompt(
        text, [*_decisions(context), *spelling], accept=Check(), field=Field(MAX_RACK), button=button
    )


def _how_to_decide() -> str:
    return translate("Referee", "↑ accepts the word, ↓ strikes it.")


def appeal_offers(context: Context) -> list[Offer]:
    (_, word), *waiting = context.round.appeals
    onward = Offer(
        "Space", translate("Referee", "Next") if waiting else translate("Prompt", "Done"), Pass(word)
    )
    # This screen follows the last list, and a word typed too late must reach no command.
    letters = [inert(key, _how_to_decide()) for key in ascii_uppercase + RULES_KEY]
    return [*_decisions(context), onward, *letters, Offer("Enter", "", StepBack(), place="hidden")]


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    state, appeals, mode = context.state, context.round.appeals, _checking(context)
    match command:
        case StartChecking(seat):
            return state.edited(decisions=()).but(mode=Mode(name="word", seat=seat)).then()
        case Check() if mode:
            word = "".join(split_words(command.text)) or _case(context)[1]
            checked = tuple(dict.fromkeys((*context.round.checked, word))) if word else context.round.checked
            return state.edited(checked=checked).but(mode=mode.but(given=(word,), text="")).then()
        case HearAppeals():
            return state.edited(appeals=command.appeals, decisions=()).then()
        case Pass(word):
            passed = tuple(dict.fromkeys((*context.round.passed, word)))
            return state.edited(appeals=appeals[1:], passed=passed).then()
        case Decide(word, good):
            state = rulings.rule(context, _case(context)[0], word, good=good)
            notice = Notice("accepted" if good else "struck", {"word": word.upper()})
            if mode or (len(appeals) == 1 and not context.env.phones):
                return state.then(notice)
            return state.edited(appeals=appeals[1:]).then(notice)
        case Undecide():
            state, latest = rulings.take_back(context), context.round.decisions[-1]
            if mode:
                return state.but(mode=mode.but(given=(latest.word,))).then()
            again = (latest.seat, latest.word)
            return state.edited(appeals=(again, *(each for each in appeals if each != again))).then()
    return None


def shown(context: Context) -> tuple[Stage, Line]:
    (seat, _), judgement = _case(context), _judgement(context)
    if judgement is None:
        tiles, typed = context.tiles(seat), _typed(context)
        trace = Trace(tiles.trace(typed) if tiles else ())
        card = WordCard(translate("Referee", "Check a word"), typed.upper(), trace)
        line = Line(
            context.trouble(), translate("Referee", "Type the word or click its tiles, and check it.")
        )
        return Bench(context.board(seat, trace), card), line
    trace = Trace(judgement.path, tone_of(judgement), judgement.word)
    verdict = describe_verdict(judgement, rack=context.on_racks)
    card = WordCard("", judgement.shown.upper(), trace, verdict, describe_jokers(judgement))
    line = Line(context.trouble())
    if judgement.verdict is Verdict.UNLISTED:
        who = translate("Referee", "The Language Police decides.")
        if seat and context.terms.police:
            judge, who = context.judge(seat, judgement.word), translate("Pad", "The table decides aloud.")
            if judge:
                who = filled(
                    translate("Referee", "{name} decides, as Language Police."), name=context.name(judge)
                )
        line = Line(who, _how_to_decide())
    elif judgement.by_household:
        line = Line(translate("Referee", "The decision is remembered for other evenings."))
    return Bench(context.board(seat, trace), card), line
