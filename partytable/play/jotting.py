"""Writing down what the room just laughed at, on the laptop or a phone."""

from typing import Any

from partytable.core.moves import tidy_name
from partytable.core.players import Players
from partytable.core.quotes import MAX_QUOTE_LENGTH, QUOTES_FROM_A_PHONE, Quote, Quotes, quote_id
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play.commands import Command, Mode, Open, Text, opening
from partytable.play.effects import SHORTEST_ROUND_SECONDS, Guard, Notice
from partytable.play.offers import Field, Offer, Prompt, keyed, seat_buttons
from partytable.play.pad import small
from partytable.play.state import Env, MatchState, Outcome
from partytable.scene.quote import QuoteCard
from partytable.scene.view import Stage
from partytable.wording.moves import Line

State = MatchState[Any, Any]
RECENT = 30  # quotes


class Jot(Text):
    sender: int | None = None  # a seat with a phone


class Credit(Command):
    quote: str
    seat: int | None


def offer() -> Offer:
    return keyed(translate("Quotes", "Keep a &quote"), opening("quote"), laptop_only=True)


def _credited(quote: Quote, state: State, seat: int | None, env: Env) -> Quote:
    chairs = env.documents.load(Players).at(state.table).chairs
    people = next((chair.ids for chair in chairs if chair.number == seat), ())
    return quote.but(by="" if seat is None else state.name(seat), people=people)


def _credits(state: State, quote: Quote, env: Env) -> list[Offer]:
    seats = [seat.number for seat in state.table.seats if not seat.out]
    chosen = [seat for seat in seats if _credited(quote, state, seat, env) == quote]
    return seat_buttons(
        state,
        lambda seat: Credit(quote.id, seat),
        seats,
        chosen,
        translate("Quotes", "{name} said it"),
    )


def _nobody(quote: Quote) -> Offer:
    return keyed(translate("Quotes", "&Nobody special"), Credit(quote.id, None))


def _jotter(state: State, sender: int | None, env: Env) -> str:
    return quote_id(env.evening, sender, state.table.rounds, state.table.seats)


def _latest(state: State, sender: int | None, env: Env) -> Quote | None:
    jotter, recent = _jotter(state, sender, env), env.documents.load(Quotes).quotes[-RECENT:]
    return next((quote for quote in reversed(recent) if quote.jotter == jotter and quote.text), None)


def prompt(state: State, mode: Mode, env: Env) -> Prompt | None:
    if mode.name == "quote":
        text, button = translate("Quotes", "What was so funny?"), translate("Quotes", "Keep it")
        return Prompt(text, accept=Jot(), field=Field(MAX_QUOTE_LENGTH), button=button)
    if mode.name != "credit" or not (quote := _latest(state, None, env)):
        return None
    done = Offer("Enter", translate("Prompt", "Done"), Open(None))
    return Prompt(
        translate("Quotes", "It is in the quote book."),
        [*_credits(state, quote, env), done, _nobody(quote)],
        todo=translate("Quotes", "Who said it?"),
    )


def pad_offers(state: State, seat: int, env: Env) -> list[Offer]:
    """Their question never changes, so what is being typed outlasts the round."""
    offers = small([Offer("", offer().label, Jot(seat), field=Field(MAX_QUOTE_LENGTH))])
    if quote := _latest(state, seat, env):
        credits = [*_credits(state, quote, env), _nobody(quote)]
        offers += small(credits, translate("Quotes", "Who said it?"))
    return [each.but(question="quote") for each in offers]


def stage(state: State, env: Env) -> Stage | None:
    """The room reads along."""
    if (mode := state.mode) is None or env.preferences.family_filter:
        return None
    if mode.name == "credit" and (quote := _latest(state, None, env)):
        return QuoteCard(quote.text, quote.by)
    return QuoteCard(mode.text or "…") if mode.name == "quote" else None


def notices() -> dict[str, Line]:
    return {
        "quoted": Line(translate("Quotes", "In the quote book: “{text}”")),
        "no_more_quotes": Line(translate("Quotes", "A phone can keep {limit} quotes in an evening.")),
        "quoted_quietly": Line(translate("Quotes", "It is in the quote book.")),
    }


def handle(state: State, command: Command, star: int | None, env: Env) -> Outcome[State] | None:
    book = env.documents.load(Quotes) if isinstance(command, Jot | Credit) else Quotes()
    match command:
        case Jot(sender) if text := tidy_name(command.text):
            tag = env.sender.tag if env.sender else ""
            if len(book.sent_by(tag)) >= QUOTES_FROM_A_PHONE:
                raise Refusal("no_more_quotes", limit=QUOTES_FROM_A_PHONE)
            quote = Quote(id=quote_id(env.evening, state.moves, text), evening=env.evening, text=text)
            quote = _credited(quote, state, star, env).but(jotter=_jotter(state, sender, env), sender=tag)
            env.documents.save(book.keeping(quote))
            if sender is None:
                return state.but(mode=Mode(name="credit")).then()
            return state.then(
                Notice("quoted_quietly" if env.preferences.family_filter else "quoted", {"text": text})
            )
        case Jot(None):
            return state.but(mode=None).then()
        case Credit(wanted, seat) if found := book.find(wanted):
            env.documents.save(book.keeping(_credited(found, state, seat, env).but(jotter="")))
            return state.then(Guard(SHORTEST_ROUND_SECONDS))  # again, a number would score
    return None
