"""An answer inside its point card's sentence."""

from collections.abc import Sequence

from partytable.cards.card import Card
from partytable.cards.sentence import Sentence, answer_spans, finished_sentence
from partytable.core.languages import Language
from partytable.core.moves import tidy_name
from partytable.core.table import members
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Round
from partytable.games.darlige_selskab.rules import SelskabTable
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled


def joined(card: Card, answers: Sequence[str], language: Language, table: SelskabTable) -> Sentence:
    names = [name for seat in table.chairs for name in members(seat.name)]
    return finished_sentence(
        card, answers, names=names, is_word=lambda word: spelled(word) in bundled(language).words
    )


def with_answers(played: Round, answers: Sequence[str], language: Language, table: SelskabTable) -> Round:
    """With no card, they stand by themselves. `language` is for a card that states none."""
    sentence = tidy_name(" / ".join(answers))
    if played.card:
        sentence = joined(played.card, answers, played.language or language, table).text
    return played.but(sentence=sentence[:MAX_SENTENCE_LENGTH])


def with_typed(played: Round, text: str, language: Language, table: SelskabTable) -> Round:
    answers = text.split("/", played.card.answers - 1 if played.card else 0)
    return with_answers(played, answers, language, table)


def as_typed(played: Round) -> str:
    """What would give its sentence again."""
    sentence = played.sentence or ""
    if not played.card:
        return sentence
    answers = [sentence[start:end] for start, end in answer_spans(played.card, sentence)]
    by_slot = dict(zip(played.card.slots or range(len(answers)), answers, strict=False))
    return " / ".join(by_slot[slot] for slot in sorted(by_slot))
