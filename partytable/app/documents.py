"""Every kind of document that a household stores, for a restore."""

from partytable.app.layout import SavedLayout
from partytable.cards.choice import DeckChoice
from partytable.cards.deck import Deck
from partytable.cards.pile import Pile
from partytable.cards.sent import SentCards
from partytable.catalog import GAMES
from partytable.core.documents import Document
from partytable.core.habits import Habits
from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.core.quotes import Quotes
from partytable.sound.settings import SoundSettings
from partytable.store.endings import Endings
from partytable.words.household import HouseholdWords


def document_kinds() -> dict[str, type[Document]]:
    """By stem."""
    app = (Preferences, SoundSettings, SavedLayout)
    evenings = (Players, Habits, Quotes, Endings)
    cards = (HouseholdWords, Deck, DeckChoice, Pile, SentCards)
    games = (kind for game in GAMES.values() for kind in game.parts.documents)
    kinds: list[type[Document]] = [*app, *evenings, *cards, *games]
    return {kind.STEM: kind for kind in kinds}
