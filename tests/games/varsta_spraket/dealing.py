"""Steps that the tests of the squares share."""

from partytable.cards.pile import Pile
from partytable.catalog import GAMES
from partytable.core.habits import Habits, Pace
from partytable.games.varsta_spraket.cards.dealer import entry_id
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCards
from partytable.play.commands import TV, Released, Who
from tests.host import NAMES, settle
from tests.sitting import Sitting

GAME = "varsta-spraket"
SQUARE_KEYS = {
    "dialect": "D",
    "occupation": "O",
    "duel": "U",
    "examen": "E",
    "word_stress": "W",
    "word_creator": "R",
}


def wait(host, seconds):
    host.wait(seconds)
    settle()


def look(host):
    """Holds the key through the countdown, and keeps it down."""
    host.hold("S")
    wait(host, 3)


def entry(host):
    draft = host.state.draft
    return draft.card.entries[getattr(draft, "explained", 0)]


def only_own_cards_left(documents, *cards, language="en"):
    """Adds a household's cards, and uses up ours, so that a test knows what comes."""
    documents.save(OwnCards(cards=cards), language)
    for kind, entries in our_cards(language).entries.items():
        drawn = " ".join(entry_id(ours.text, language) for ours in entries)
        documents.save(Pile(drawn=drawn), f"spraket-{language}-{kind}")


class Table(Sitting):
    """Åsa, Bo, Cai and Dina, who have played before, and have no phones unless they are given some."""

    def __init__(self, names=NAMES[:4], phones=(), *, is_new=False, **options):
        super().__init__(GAMES[GAME], names, phones=phones, **{"letters": "en", **options})
        if not is_new:
            self.documents.save(Habits(paces={GAME: Pace()}))

    @property
    def draft(self):
        return self.state.draft

    @property
    def scores(self):
        return list(self.state.table.scores.values())

    @property
    def tv(self):
        return self.session.view(TV)

    def pad(self, seat):
        return self.session.ask(Who(seat))

    def labels(self, seat):
        return [offer.caption for offer in self.pad(seat).offers if offer.enabled and offer.label]

    def look(self, seat=None):
        """At the secret: on that seat's phone, or on the laptop."""
        if seat:
            self.take(next(offer for offer in self.pad(seat).offers if offer.role == "seen"), Who(seat))
        else:
            self.take(next(offer for offer in self.offers() if offer.role == "hold"))
            self.send(Released())
        return self.wait(1)
