"""The one way to show a card or a joke. What the round has no use for is a quote."""

from collections.abc import Iterable
from dataclasses import replace

from partytable.core.moves import tidy_name
from partytable.core.players import Players
from partytable.core.quotes import MAX_QUOTE_LENGTH, QUOTES_FROM_A_PHONE, Quote, Quotes, quote_id
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.ask import Ask
from partytable.play.commands import Command, Text, Who
from partytable.play.effects import Notice
from partytable.play.flow import Mode, Open
from partytable.play.match_view import staging
from partytable.play.offers import Field, Offer, Role, keyed, seat_offers
from partytable.play.state import AnyMatch, Env, Glimpse, Outcome
from partytable.scene.quote import QuoteCard
from partytable.scene.view import View
from partytable.wording.moves import Line

RECENT = 30  # quotes
GLIMPSE_SECONDS = 8


class Jot(Text):
    about: int = 0  # the round whose card it finishes, if any


class KeepPhoto(Text): ...


class Credit(Command):
    quote: str
    seat: int | None


def _credited(quote: Quote, state: AnyMatch, seat: int | None, env: Env) -> Quote:
    chairs = env.documents.load(Players).at(state.table).chairs
    people = next((chair.ids for chair in chairs if chair.number == seat), ())
    return quote.but(by="" if seat is None else state.label(seat), people=people)


def _credits(state: AnyMatch, quote: Quote, env: Env) -> list[Offer]:
    seats = [seat.number for seat in state.table.seats if not seat.out]
    chosen = [seat for seat in seats if _credited(quote, state, seat, env) == quote]
    said = translate("Quotes", "{name} said it")
    nobody = keyed(translate("Quotes", "&Nobody special"), Credit(quote.id, None))
    return [*seat_offers(state, lambda seat: Credit(quote.id, seat), seats, chosen, said), nobody]


def _jotter(state: AnyMatch, sender: int | None, env: Env) -> str:
    return quote_id(env.evening, sender, state.table.rounds, state.table.seats)


def _latest(state: AnyMatch, sender: int | None, env: Env) -> Quote | None:
    jotter, recent = _jotter(state, sender, env), env.documents.load(Quotes).quotes[-RECENT:]
    return next((quote for quote in reversed(recent) if quote.jotter == jotter and quote.stands), None)


class Crediting(Mode):
    OUTLASTS_THE_ROUND = True

    def ask(self, state: AnyMatch, env: Env) -> Ask | None:
        if not (quote := _latest(state, None, env)):
            return None
        done = Offer(translate("Prompt", "Done"), Open(None), "confirm")
        title, who = translate("Quotes", "It is in the quote book."), translate("Quotes", "Who said it?")
        return Ask(title, who, [*_credits(state, quote, env), done])

    def view(self, state: AnyMatch, who: Who, env: Env, beneath: View) -> View:
        quote = None if env.preferences.family_filter else _latest(state, None, env)
        return staging(beneath, state, QuoteCard(quote.text, quote.by)) if quote else beneath


def offer(who: Who, label: str, prompt: str, about: int = 0) -> Offer:
    """Its question never changes, so what is being typed outlasts the round."""
    field = Field(MAX_QUOTE_LENGTH, prompt=prompt)
    return keyed(label, Jot(about), field=field, laptop_only=who.is_host, question="quote")


def camera(beside: Iterable[Offer]) -> Offer:
    """It keeps out of the way of a verdict, a hand, and a camera that the round has."""
    is_in_the_way = any(
        one.label and (one.role in ("seat", "option") or (one.field and one.field.photo)) for one in beside
    )
    role: Role = "minor" if is_in_the_way else "choice"
    return photos.camera(translate("Quotes", "Keep a photo"), KeepPhoto(), "quote", role)


def _id(state: AnyMatch, photo: str, env: Env) -> str:
    return quote_id(env.evening, state.table.rounds, photo)


def fresh_photos(state: AnyMatch, env: Env) -> list[str]:
    """Those kept since the latest round, the latest first."""
    recent = reversed(env.documents.load(Quotes).quotes[-RECENT:])
    return [quote.photo for quote in recent if quote.photo and quote.id == _id(state, quote.photo, env)]


def unseen(offer: Offer) -> Offer:
    """It has no button, but a field that is open for it stays open, whatever the phones do."""
    return offer.but(label="", letter="", role="silent")


def quote_offer(who: Who) -> Offer:
    return offer(who, translate("Quotes", "Keep a &quote"), translate("Quotes", "What was so funny?"))


def offers(state: AnyMatch, who: Who, env: Env, beside: Iterable[Offer] = ()) -> list[Offer]:
    """A step that knows a card has an `offer` of its own `beside` these, and then there is no second."""
    own = [one.command for one in beside if isinstance(one.command, Jot) and one.label]
    offers = [] if own else [quote_offer(who)]
    if own and not who.is_host and all(jot.about for jot in own):  # on a phone, that takes only the answer
        offers = [quote_offer(who).but(role="minor")]
    if who.seat is not None and (quote := _latest(state, who.seat, env)):
        group = translate("Quotes", "Who said it?")
        offers += [one.but(role="choice", group=group) for one in _credits(state, quote, env)]
    return [one.but(question="quote") for one in offers]


def view(state: AnyMatch, env: Env, beneath: View) -> View:
    """The room reads along."""
    if (
        state.glimpse
        and not (state.typed or state.mode)
        and (photo := photos.shown(state.glimpse.photo, env))
    ):
        return replace(staging(beneath, state, photo), line=Line(), splash=None)
    if not isinstance(state.typed, Jot) or env.preferences.family_filter:
        return beneath
    return staging(beneath, state, QuoteCard(state.typed.text or "…"))


def notices() -> dict[str, Line]:
    return {
        "quoted": Line(translate("Quotes", "In the quote book: “{text}”")),
        "no_more_quotes": Line(translate("Quotes", "A phone can keep {limit} quotes in an evening.")),
        "quoted_quietly": Line(translate("Quotes", "It is in the quote book.")),
        "held_back": Line(photos.held_back()),
    }


def _keep(quote: Quote, state: AnyMatch, who: Who, star: int | None, env: Env) -> None:
    book, tag = env.documents.load(Quotes), env.sender.tag if env.sender else ""
    if len(book.sent_by(tag)) >= QUOTES_FROM_A_PHONE:
        raise Refusal("no_more_quotes", limit=QUOTES_FROM_A_PHONE)
    quote = _credited(quote, state, star, env).but(jotter=_jotter(state, who.seat, env), sender=tag)
    env.documents.save(book.keeping(quote))


def _glimpse(photo: str, state: AnyMatch, env: Env) -> Outcome[AnyMatch]:
    if photos.is_held_back(photo, env):
        return state.then(Notice("held_back"))
    return state.but(glimpse=Glimpse(photo, state.now + GLIMPSE_SECONDS)).then(Notice("quoted_quietly"))


def handle(
    state: AnyMatch, who: Who, command: Command, star: int | None, env: Env
) -> Outcome[AnyMatch] | None:
    match command:
        case Jot() if text := tidy_name(command.text)[:MAX_QUOTE_LENGTH]:
            quote = Quote(id=quote_id(env.evening, state.moves, text), evening=env.evening, text=text)
            _keep(quote, state, who, star, env)
            if who.is_host:
                return state.but(mode=Crediting()).then()
            return state.then(
                Notice("quoted_quietly" if env.preferences.family_filter else "quoted", {"text": text})
            )
        case KeepPhoto(text=photo) if env.album.has(photo):
            quote = Quote(id=_id(state, photo, env), evening=env.evening, text="", photo=photo)
            _keep(quote, state, who, star, env)
            return _glimpse(photo, state, env)
        case photos.LetThrough(photo) if photo in fresh_photos(state, env):
            return _glimpse(photo, state, env)
        case Credit(wanted, seat) if found := (book := env.documents.load(Quotes)).find(wanted):
            env.documents.save(book.keeping(_credited(found, state, seat, env).but(jotter="")))
            return state.then()
    return None
