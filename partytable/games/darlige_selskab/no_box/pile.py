"""Drawing answer cards: none comes back until the pile is empty, from one evening to the next too."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from partytable.cards.card import ANSWER
from partytable.cards.dealer import PILE_KEYS, answer_cards, is_crude_card
from partytable.cards.deck import Deck
from partytable.cards.ours import our_deck
from partytable.cards.pile import Pile, id_of
from partytable.core.match import standing
from partytable.core.refusal import Refusal
from partytable.games.darlige_selskab import dealing
from partytable.games.darlige_selskab.moves import MAX_ANSWER_LENGTH, Cards, DealHands, Round
from partytable.games.darlige_selskab.rules import cards_held, stacks
from partytable.games.darlige_selskab.state import State, cards_language
from partytable.play.effects import Job
from partytable.play.state import Env

Stock = list[tuple[str, str]]  # ids and texts


class Sort(Job[Stock]):
    decks: tuple[Deck, ...]
    banned: str
    family_filter: bool

    @property
    def is_quick(self) -> bool:
        return sum(stack.size for deck in self.decks for stack in deck.others) <= dealing.SHUFFLED_AT_ONCE

    def run(self) -> Stock:
        cards = answer_cards(self.decks, Pile(banned=self.banned), family_filter=self.family_filter)
        return [card for card in cards.items() if len(card[1]) <= MAX_ANSWER_LENGTH]


def hand(state: State, seat: int, env: Env, least: int = 1) -> tuple[str, ...]:
    """As its phone shows it. The family filter may have come on since the deal."""
    cards = cards_held(state.table, seat, least)
    return (
        tuple(card for card in cards if not is_crude_card(card)) if env.preferences.family_filter else cards
    )


def _pile(env: Env) -> Pile:
    return env.documents.load(Pile, PILE_KEYS[ANSWER])


def _sorting(env: Env) -> Sort:
    return Sort(dealing.shuffle(env).decks, _pile(env).banned, env.preferences.family_filter)


def needs(env: Env) -> list[Sort]:
    job = _sorting(env)
    return [] if job.is_quick else [job]


def is_ready(env: Env) -> bool:
    return all(env.result(job) is not None for job in needs(env))


def _stock(least: int, env: Env) -> Stock:
    """Decks with too few get ours too, and if nearly all of those are banned, the banned ones."""
    job = _sorting(env)
    stock = job.run() if job.is_quick else env.result(job)
    if stock is None:
        raise Refusal("shuffling")
    for banned in (job.banned, ""):
        if len(stock) < least:
            ours = job.but(decks=(our_deck(cards_language(env)),), banned=banned)
            stock = list(dict([*stock, *ours.run()]).items())
    return stock


def _used(state: State) -> Iterator[str]:
    for step in standing(state.last):
        if isinstance(step.move, Round | DealHands):
            yield from (id_of(card) for cards in step.move.spent.values() for card in cards)


def _some(stock: Stock, count: int, but: Collection[str], env: Env) -> Stock:
    """Only as much is shuffled as can matter, which spares a large deck."""
    shuffled = env.rng.sample(stock, min(len(stock), count + len(but)))
    return list(islice((card for card in shuffled if card[0] not in but), count))


def draw(wanted: Mapping[int, int], state: State, env: Env) -> Cards:
    """So many for each seat, and none that is in a hand. Raises `Refusal` until it `is_ready`."""
    count, pile = sum(wanted.values()), _pile(env)
    held = {id_of(card) for stack in stacks(state.table).values() for card in stack}
    stock, gone = _stock(len(held) + count, env), pile.drawn.split()
    cards = _some(stock, count, held.union(gone), env)
    # Earlier matches' cards come back before this one's.
    for still_out in (_used(state), ()):
        if len(cards) < count:
            gone = sorted(set(gone).difference(dict(stock)).union(still_out))
            cards += _some(stock, count - len(cards), held.union(gone, dict(cards)), env)
    env.documents.save(pile.but(drawn=" ".join([*gone, *dict(cards)])), PILE_KEYS[ANSWER])
    env.rng.shuffle(cards)
    texts = (text for _, text in cards)
    return {seat: tuple(islice(texts, number)) for seat, number in wanted.items() if number}
