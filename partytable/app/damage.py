"""One notice for all the saved files that could not be read, each by what it holds."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from partytable.catalog import GAMES
from partytable.core.moves import shortened
from partytable.i18n import listed, translate
from partytable.store.documents import Damaged


def document_names() -> dict[str, str]:
    """By stem."""
    return {
        "settings": translate("Damage", "the settings"),
        "sound": translate("Damage", "the sound settings"),
        "layout": translate("Damage", "the window's layout"),
        "players": translate("Damage", "the list of players"),
        "habits": translate("Damage", "what your set-ups remember"),
        "endings": translate("Damage", "the list of finished matches"),
        "quotes": translate("Damage", "the quote book"),
        "words": translate("Damage", "your own words"),
        "deck": translate("Damage", "a deck"),
        "deck-choice": translate("Damage", "the choice of decks"),
        "pile": translate("Damage", "the list of dealt cards"),
        "sent-cards": translate("Damage", "the cards sent from phones"),
        "phones": translate("Damage", "the list of phones"),
        "restoring": translate("Damage", "the note of an unfinished restore"),
        **{
            kind.STEM: translate("Damage", "your cards for {game}").format(game=game.title)
            for game in GAMES.values()
            for kind in game.parts.documents
        },
    }


def _document_name(document: Damaged) -> str:
    if document.stem == "deck" and document.name:
        return translate("Damage", "the deck “{name}”").format(name=shortened(document.name))
    return document_names()[document.stem]


def _record_name(path: Path) -> str:
    game = next((game for game in GAMES.values() if game.id in path.name), None)
    return translate("Damage", "a match of {game}").format(game=game.title) if game else path.name


def damage_notice(documents: Sequence[Damaged], records: Sequence[tuple[Path, str]], home: Path) -> str:
    if len(records) == 1 and not documents:
        return records[0][1]
    names = Counter([*map(_document_name, documents), *(_record_name(path) for path, _ in records)])
    folders = {document.path.parent for document in documents}
    text = translate(
        "Damage",
        "Could not be read in full: {names}. The app does without, and nothing is deleted: see {folder}",
    )
    return text.format(
        names=listed(name if count == 1 else f"{name} (×{count})" for name, count in names.items()),
        folder=folders.pop() if len(folders) == 1 and not records else home,
    )
