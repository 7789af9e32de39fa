import pytest

from partytable.cards.choice import Chosen, DeckChoice
from partytable.cards.library import Library
from partytable.play.navigation import Errand
from tests.cards.imports import import_deck

GAME = "darlige-selskab"


@pytest.fixture
def match(host):
    """Round one for five, with Åsa as the judge."""
    return host.start(GAME)


@pytest.fixture
def play_with(host):
    """Makes a deck of a pasted text, or of a deck, the only one in play."""

    def choose(text, language="en"):
        deck = import_deck(text).deck if isinstance(text, str) else text
        documents = host.services.documents
        key = Library(documents).add(deck.but(language=language))
        documents.save(DeckChoice(decks=(Chosen(key=key),)))
        return key

    return choose


@pytest.fixture
def plain(match, play_with):
    """The same match, with thirty cards that have one blank and no bonus."""
    play_with("\n".join(f"Card {number} loves _." for number in range(10, 40)))
    return match


@pytest.fixture
def heard(host, monkeypatch):
    """What the speaker is asked to read, with None for each stop."""
    requests = []
    monkeypatch.setattr(host.services.speaker, "say", lambda *request: requests.append(request))
    monkeypatch.setattr(host.services.speaker, "stop", lambda: requests.append(None))
    return requests


@pytest.fixture
def manager(match, rest):
    match.games.go(Errand.CARDS)
    rest()
    return match.dialog
