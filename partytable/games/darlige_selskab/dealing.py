"""Point cards from the table's decks: dealing, skipping, and taking either back."""

from functools import partial

from partytable.cards.card import typed_card
from partytable.cards.choice import DeckChoice
from partytable.cards.dealer import Dealer, Dealt, allow_again, never_again
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.ours import our_deck
from partytable.cards.pack import Pack
from partytable.cards.sent import CARDS_FROM_A_PHONE, MAX_SENT_LENGTH, SentCards, deal_sent, keep_sent
from partytable.cards.wording import deck_name
from partytable.core.languages import Language
from partytable.core.refusal import Refusal
from partytable.core.table import members
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.reading import read_new_card
from partytable.games.darlige_selskab.state import State, cards_language, deals, last_round
from partytable.i18n import listed, translate
from partytable.play.bridge import Field, Offer, inert, keyed
from partytable.play.commands import Command, Done, Go, Opened, Text
from partytable.play.effects import Hush, Job, Notice
from partytable.play.navigation import Errand
from partytable.play.state import Env, Outcome
from partytable.wording.moves import Line

SHUFFLED_AT_ONCE = 1000  # cards; more than that would miss a frame
SECRET_SHARE = 1 / 2  # of the deals


class Shuffle(Job[Dealer]):
    decks: tuple[Deck, ...]
    language: Language

    def run(self) -> Dealer:
        return Dealer(self.decks, self.language)


class Deal(Command): ...


class Skip(Command):
    banned: bool = False


class PutAway(Command): ...


class SendCard(Text): ...


class KeepCard(Command):
    card_id: str


def shuffle(env: Env) -> Shuffle:
    in_play = env.documents.load(DeckChoice).in_play(env.language)
    return Shuffle(tuple(Library(env.documents).chosen(in_play)), cards_language(env))


def decks_in_words(env: Env) -> str:
    keys = (chosen.key for chosen in env.documents.load(DeckChoice).in_play(env.language))
    decks = {key: deck for key in keys if (deck := Library(env.documents).deck(key)).packs}
    names = listed(deck_name(key, deck) for key, deck in decks.items()) or translate("Selskab", "none")
    return translate("Selskab", "If the app deals: {names}").format(names=names)


def deal_offer(state: State) -> Offer:
    label = (
        translate("Selskab", "Deal a card") if deals(state) else translate("Selskab", "Use the app's cards")
    )
    return Offer("Space", label, Deal())


def skipping() -> list[Offer]:
    return [
        keyed(translate("Selskab", "S&kip"), Skip()),
        keyed(translate("Selskab", "&Never again"), Skip(banned=True)),
    ]


def put_away_offer() -> Offer:
    return keyed(translate("Selskab", "Put the card awa&y"), PutAway())


def sending_offer() -> Offer:
    label, field = translate("Selskab", "Write a card: _ is a blank"), Field(MAX_SENT_LENGTH)
    return Offer("", label, SendCard(), field=field, question="own card")


def keeping_offers(state: State, env: Env) -> list[Offer]:
    """For a guest's card that is on the table, or has just been played."""
    played = last_round(state)
    card_id = state.draft.card_id or (played.card_id if played else "")
    keep = keyed(translate("Selskab", "Keep the &guest's card"), KeepCard(card_id))
    return [keep] if card_id and env.documents.load(SentCards).keepable(card_id) else []


def decks_offer() -> Offer:
    return keyed(translate("Selskab", "&Decks"), Go(Errand.CARDS))


def offers(state: State) -> list[Offer]:
    if not state.draft.card:
        return [decks_offer()]
    if not state.draft.card_id:
        return [put_away_offer(), decks_offer()]
    excuse = translate("Selskab", "Pick the winner, or skip this card.")
    return [inert("Space", excuse), *skipping(), put_away_offer(), decks_offer()]


def notices() -> dict[str, Line]:
    return {
        "skipped": Line(translate("Selskab", "Skipped. ⌫ brings the card back.")),
        "banned": Line(translate("Selskab", "That card will never come again. ⌫ brings it back.")),
        "sent": Line(translate("Selskab", "A secret card waits for the app to deal it.")),
        "kept": Line(translate("Selskab", "The card is now one of your own.")),
        "no_words": Line(translate("Selskab", "A card needs some words beside its blanks.")),
        "no_more_cards": Line(translate("Selskab", "{limit} of your cards are already waiting to be dealt.")),
        "unskipped": Line(translate("Selskab", "The card is back.")),
        "reshuffled": Line(translate("Selskab", "Every card has been dealt: they are shuffled anew.")),
        "no_card": Line(
            translate("Selskab", "There is no card to deal."),
            translate("Selskab", "Choose decks under More."),
        ),
    }


def _names(state: State) -> list[str]:
    return [name for seat in state.table.in_play for name in members(state.name(seat))]


def _draw(dealer: Dealer, state: State, env: Env) -> Dealt | None:
    """A secret card comes soon, while its writer is in the room, but not so surely that it is known."""
    names, documents, rng = _names(state), env.documents, env.rng
    sent = partial(deal_sent, names, cards_language(env), documents, rng)
    if documents.load(SentCards).cards and rng.random() < SECRET_SHARE:
        return sent()
    return dealer.deal(names, documents, rng) or sent()


def _deal(state: State, env: Env) -> Outcome[State]:
    job = shuffle(env)
    is_quick = sum(pack.size for deck in job.decks for pack in deck.packs) <= SHUFFLED_AT_ONCE
    dealer = job.run() if is_quick else env.result(job)
    if dealer is None:
        return state.edited(shuffling=True).then()
    sent = env.documents.load(SentCards)
    spare = tuple(
        held
        for held in state.draft.put_back
        if dealer.may_deal(held.card_id, env.documents) or sent.keepable(held.card_id)
    )
    state, news = state.edited(put_back=spare[1:], shuffling=False), []
    if spare and (card := spare[0].card):
        held = spare[0].but(bonus=card.bonus)
    elif dealt := _draw(dealer, state, env):
        held = Held(card=dealt.card, card_id=dealt.card_id, language=dealt.language, bonus=dealt.card.bonus)
        news = [Notice("reshuffled")] if dealt.reshuffled else []
    else:
        return state.then(Notice("no_card"))
    state = state.but(draft=state.draft.holding(held).but(thief=None), started=None)
    return state.then(*news, *read_new_card(state, env))


def _deal_sample(state: State, env: Env) -> State:
    ours = our_deck(env.language)
    showy = ours.but(packs=(Pack.of(card for card in ours.cards() if card.answers == 2 and not card.bonus),))
    dealt = Dealer([showy], env.language).deal(_names(state), env.documents, env.rng)
    return state.edited(card=dealt.card, card_id=dealt.card_id, language=dealt.language) if dealt else state


def _send(state: State, text: str, env: Env) -> Outcome[State]:
    card, sent, tag = typed_card(text), env.documents.load(SentCards), env.sender.tag if env.sender else ""
    if not any(map(str.isalnum, card.text)):
        raise Refusal("no_words")
    if len(sent.sent_by(tag)) >= CARDS_FROM_A_PHONE:
        raise Refusal("no_more_cards", limit=CARDS_FROM_A_PHONE)
    env.documents.save(sent.adding(card, tag))
    return state.then(Notice("sent"))


def put_away(state: State) -> Outcome[State]:
    return state.but(draft=state.draft.without_card()).then(Hush())


def unskip(state: State, env: Env) -> Outcome[State]:
    skipped = state.draft.skipped[-1]
    if skipped.banned:
        allow_again(env.documents, skipped.held.card_id)
    return state.but(draft=state.draft.unskipped()).then(Hush(), Notice("unskipped"))


def handle(state: State, command: Command, env: Env) -> Outcome[State] | None:
    match command:
        case Deal():
            return _deal(state, env).after(Hush())
        case Done() if state.draft.shuffling:
            return _deal(state, env)
        case Skip(banned):
            if banned:
                never_again(env.documents, state.draft.card_id)
            dealt = _deal(state.but(draft=state.draft.skipping(banned=banned)), env)
            return dealt.after(Hush(), Notice("banned" if banned else "skipped"))
        case SendCard():
            return _send(state, command.text, env)
        case KeepCard(card_id) if card := env.documents.load(SentCards).keepable(card_id):
            keep_sent(card, env.language, env.documents)
            return state.then(Notice("kept"))
        case PutAway():
            return put_away(state)
        case Opened() if state.is_sample:
            return _deal_sample(state, env).then()
    return None
