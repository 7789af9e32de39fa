"""Point cards from the table's decks, and those that guests send in."""

from functools import lru_cache, partial

from partytable.cards.card import Card, typed_card
from partytable.cards.choice import DeckChoice
from partytable.cards.dealer import Dealer, Dealt
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.ours import our_deck
from partytable.cards.pack import Pack
from partytable.cards.sent import CARDS_FROM_A_PHONE, MAX_SENT_LENGTH, SentCards, deal_sent, keep_sent
from partytable.cards.wording import deck_name
from partytable.core.languages import Language
from partytable.core.refusal import Refusal
from partytable.core.table import members
from partytable.games.darlige_selskab import screening
from partytable.games.darlige_selskab.held import Held, Spare
from partytable.games.darlige_selskab.state import State, cards_language, deals, last_round
from partytable.i18n import listed, translate
from partytable.play.commands import Command, Text
from partytable.play.effects import Job, Notice
from partytable.play.offers import Field, Offer, keyed
from partytable.play.state import Env, Outcome
from partytable.wording.moves import Line

SHUFFLED_AT_ONCE = 1000  # cards; more than that would miss a frame
SECRET_SHARE = 1 / 2  # of the deals


class Shuffle(Job[Dealer]):
    decks: tuple[Deck, ...]
    language: Language
    family_filter: bool

    @property
    def is_quick(self) -> bool:
        return sum(pack.size for deck in self.decks for pack in deck.packs) <= SHUFFLED_AT_ONCE

    def run(self) -> Dealer:
        return Dealer(self.decks, self.language, family_filter=self.family_filter)


_shuffled_at_once = lru_cache(maxsize=1)(Shuffle.run)


class Deal(Command): ...


class Skip(Command):
    card_id: str
    banned: bool = False


class Unskip(Command):
    card_id: str


class SendCard(Text): ...


class KeepCard(Command):
    card_id: str


def shuffle(env: Env) -> Shuffle:
    decks = Library(env.documents).chosen(env.documents.load(DeckChoice).in_play(env.language))
    return Shuffle(tuple(decks), cards_language(env), env.preferences.family_filter)


def ready_dealer(env: Env) -> Dealer | None:
    """`None` while a large deck is being shuffled."""
    job = shuffle(env)
    return _shuffled_at_once(job) if job.is_quick else env.result(job)


def decks_in_words(env: Env) -> str:
    keys = (chosen.key for chosen in env.documents.load(DeckChoice).in_play(env.language))
    decks = {key: deck for key in keys if (deck := Library(env.documents).deck(key)).packs}
    names = listed(deck_name(key, deck) for key, deck in decks.items()) or translate("Selskab", "none")
    return translate("Selskab", "If the app deals: {names}").format(names=names)


def _waiting(env: Env) -> list[Card]:
    """A guest's card that was sent before the family filter came on waits until it is off."""
    return [card for card in env.documents.load(SentCards).cards if not screening.stops(card, env)]


def is_guests_turn(state: State, env: Env) -> bool:
    """A table that plays the box's cards would otherwise never get to theirs."""
    return bool(state.last_play and not deals(state) and _waiting(env))


def deal_offer(state: State, env: Env) -> Offer:
    label = (
        translate("Selskab", "Deal a card") if deals(state) else translate("Selskab", "Use the app's cards")
    )
    if is_guests_turn(state, env):
        label = translate("Selskab", "Deal a guest's card")
    return Offer(label, Deal(), "main")


def skipping_offers(card_id: str) -> list[Offer]:
    skip, ban = translate("Selskab", "Skip the card"), translate("Selskab", "Never this card again")
    return [
        keyed(translate("Selskab", "S&kip"), Skip(card_id), "option", spot="skip", deed=skip),
        keyed(
            translate("Selskab", "&Never again"), Skip(card_id, banned=True), "option", spot="ban", deed=ban
        ),
    ]


def on_a_phone(options: list[Offer]) -> list[Offer]:
    """The judge's large buttons are for the verdict."""
    return [
        one.but(role="minor" if one.spot == "ban" else "choice") if one.role == "option" else one
        for one in options
    ]


def sending_offer() -> Offer:
    field = Field(MAX_SENT_LENGTH, prompt=translate("Selskab", "The card, with _ for each blank"))
    return Offer(translate("Selskab", "Write a card"), SendCard(), field=field, question="own card")


def keeping_offers(held: Held, state: State, env: Env) -> list[Offer]:
    """For a guest's card that is on the table, or has just been played."""
    played = last_round(state)
    card_id = held.card_id or (played.card_id if played else "")
    keep = keyed(translate("Selskab", "Keep the &guest's card"), KeepCard(card_id))
    return [keep] if card_id and env.documents.load(SentCards).keepable(card_id) else []


def notices() -> dict[str, Line]:
    return {
        "skipped": Line(translate("Selskab", "Skipped.")),
        "banned": Line(translate("Selskab", "That card will never come again.")),
        "sent": Line(translate("Selskab", "A secret card waits for the app to deal it.")),
        "sent_to_the_box": Line(
            translate("Selskab", "A guest's card comes when a judge asks the app for one.")
        ),
        "kept": Line(translate("Selskab", "The card is now one of your own.")),
        "no_words": Line(translate("Selskab", "A card needs some words beside its blanks.")),
        "crude": Line(translate("Selskab", "The family filter stops that card.")),
        "no_more_cards": Line(translate("Selskab", "{limit} of your cards are already waiting to be dealt.")),
        "unskipped": Line(translate("Selskab", "The card is back.")),
        "reshuffled": Line(translate("Selskab", "Every card has been dealt: they are shuffled anew.")),
        "no_card": Line(
            translate("Selskab", "There is no card to deal."),
            translate("Selskab", "Choose decks in the menu."),
        ),
    }


def _names(state: State) -> list[str]:
    return [name for seat in state.table.in_play for name in members(state.label(seat))]


def _held(dealt: Dealt) -> Held:
    return Held(card=dealt.card, card_id=dealt.card_id, language=dealt.language, bonus=dealt.card.bonus)


def draw(dealer: Dealer, spare: Spare, state: State, env: Env) -> tuple[Held, Spare, list[Notice]]:
    """A secret card comes soon, while its writer is in the room, but not so surely that it is known."""
    documents, rng, sent = env.documents, env.rng, env.documents.load(SentCards)
    is_asked_for = is_guests_turn(state, env)
    left = [
        one for one in spare.put_back if dealer.may_deal(one.card_id, documents) or sent.keepable(one.card_id)
    ]
    left = [one for one in left if not screening.stops(one.card, env)]
    if left and not is_asked_for:
        return left[0], spare.but(put_back=tuple(left[1:])), []
    secret = partial(deal_sent, _waiting(env), _names(state), cards_language(env), documents, rng)
    is_secret = is_asked_for or (_waiting(env) and rng.random() < SECRET_SHARE)
    dealt = secret() if is_secret else dealer.deal(_names(state), documents, rng) or secret()
    if not dealt:
        return Held(), spare, [Notice("no_card")]
    return _held(dealt), spare.but(put_back=tuple(left)), [Notice("reshuffled")] * dealt.reshuffled


def sample(state: State, env: Env) -> Held:
    ours = our_deck(env.language)
    showy = ours.but(packs=(Pack.of(card for card in ours.cards() if card.answers == 2 and not card.bonus),))
    dealt = Dealer([showy], env.language, family_filter=True).deal(_names(state), env.documents, env.rng)
    return _held(dealt) if dealt else Held()


def _send(held: Held, state: State, text: str, env: Env) -> Outcome[State]:
    card, sent, tag = typed_card(text), env.documents.load(SentCards), env.sender.tag if env.sender else ""
    screening.check(card, env)
    if len(sent.sent_by(tag)) >= CARDS_FROM_A_PHONE:
        raise Refusal("no_more_cards", limit=CARDS_FROM_A_PHONE)
    env.documents.save(sent.adding(card, tag))
    return state.then(Notice("sent" if held.card_id or deals(state) else "sent_to_the_box"))


def handle(held: Held, state: State, command: Command, env: Env) -> Outcome[State] | None:
    match command:
        case SendCard():
            return _send(held, state, command.text, env)
        case KeepCard(card_id) if card := env.documents.load(SentCards).keepable(card_id):
            keep_sent(card, env.language, env.documents)
            return state.then(Notice("kept"))
    return None
