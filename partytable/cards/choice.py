"""Which decks and packs the table plays with, and in which language."""

from typing import ClassVar, Self

from partytable.core.documents import Document
from partytable.core.languages import LANGUAGES, Language
from partytable.core.model import Frozen

OUR_KEYS: dict[Language, str] = {language: f"ours-{language}" for language in LANGUAGES}
WRITTEN_KEY = "written"  # for cards that are written with no deck in mind


class Chosen(Frozen):
    key: str
    packs: tuple[str, ...] | None = None  # None for all, also those that are added later.


class DeckChoice(Document):
    """Until the table has chosen a language or a deck in one, it gets ours in the interface's."""

    STEM: ClassVar[str] = "deck-choice"

    decks: tuple[Chosen, ...] | None = None
    language: Language | None = None  # Of typed cards, and of decks that state none.
    own_often: bool = False  # The household's cards come sooner than their number would have it.

    def in_play(self, interface: Language) -> tuple[Chosen, ...]:
        if self.decks is None:
            return (Chosen(key=OUR_KEYS[self.language or interface]),)
        keys = {chosen.key for chosen in self.decks}.difference(OUR_KEYS.values())
        follows = self.language is None and keys == {WRITTEN_KEY}
        return self.in_language(interface).decks or () if follows else self.decks

    def in_language(self, language: Language) -> Self:
        """If one of our decks is in play, the one in the new language takes its place."""
        decks = self.decks
        if decks and sum(chosen.key in OUR_KEYS.values() for chosen in decks) == 1:
            ours = Chosen(key=OUR_KEYS[language])
            decks = tuple(ours if chosen.key in OUR_KEYS.values() else chosen for chosen in decks)
        return self.but(language=language, decks=decks)
