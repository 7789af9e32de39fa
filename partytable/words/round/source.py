"""The word list, which is slow to open, and the referee that uses it."""

import random
from functools import lru_cache
from typing import NamedTuple

from partytable.core.languages import Language
from partytable.play.effects import Job
from partytable.play.state import Env
from partytable.words.bag import deal_grid
from partytable.words.errors import WordsError
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.kept_list import read_and_keep
from partytable.words.lexicon import Lexicon, bundled
from partytable.words.referee import Referee


class WordList(NamedTuple):
    """Ours stands in for an own list that cannot be read."""

    lexicon: Lexicon | None = None
    trouble: WordsError | None = None


class OpenWordList(Job[WordList]):
    language: Language
    file: ListFile | None

    def run(self) -> WordList:
        lexicon, file = None, self.file
        try:
            lexicon = bundled(self.language)
            deal_grid(self.language, random.Random())  # imports numpy, and brings the lists in from the disk
            if file:
                lexicon = read_and_keep(file.path, self.language).lexicon(replaces=file.replaces)
            return WordList(lexicon)
        except WordsError as error:
            return WordList(lexicon, error)


def word_list_job(language: Language, env: Env) -> OpenWordList:
    return OpenWordList(language, env.documents.load(HouseholdWords).file(language))


referee_for = lru_cache(maxsize=2)(Referee)
