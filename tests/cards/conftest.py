import json

import pytest

from partytable.files.problems import FileRefused
from tests.cards.imports import import_deck


@pytest.fixture
def read(tmp_path):
    """Imports bytes, text or a JSON value as a file of that name."""

    def run(content, name="deck.csv"):
        if not isinstance(content, str | bytes):
            content, name = json.dumps(content), "deck.json"
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return import_deck(path)

    return run


@pytest.fixture
def cards(read):
    def run(*arguments):
        return [(card.text, card.answers, card.bonus) for card in read(*arguments).deck.cards()]

    return run


@pytest.fixture
def refusal(read):
    def run(*arguments):
        with pytest.raises(FileRefused) as caught:
            read(*arguments)
        return caught.value

    return run
