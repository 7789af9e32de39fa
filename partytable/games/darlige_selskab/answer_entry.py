"""After the verdict: the winning answers are typed, and the finished sentence is shown, read and kept."""

from collections.abc import Sequence

from partytable.cards.sentence import Sentence, finished_sentence
from partytable.core.table import members
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH
from partytable.games.darlige_selskab.reading import read
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Offer, Prompt, keyed, opening
from partytable.play.commands import Text
from partytable.play.state import Env, Outcome
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled

MAX_ANSWER_LENGTH = 200


class EnterAnswer(Text):
    earlier: tuple[str, ...]


def offers(state: State) -> list[Offer]:
    played = last_round(state)
    return (
        [keyed(translate("Selskab", "Type the winning &answer"), opening("answer"))]
        if played and played.card
        else []
    )


def prompt(state: State, earlier: tuple[str, ...]) -> Prompt | None:
    if not ((played := last_round(state)) and played.card):
        return None
    count, text = played.card.answers, translate("Selskab", "The winning answer")
    if count > 1:
        text = translate("Selskab", "Answer {number} of {count}").format(number=len(earlier) + 1, count=count)
    return Prompt(text, accept=EnterAnswer(earlier), field=Field(MAX_ANSWER_LENGTH))


def sentence(state: State, answers: Sequence[str], env: Env) -> Sentence:
    played = last_round(state)
    assert played and played.card
    words = bundled(played.language or cards_language(env)).words
    names = [name for seat in state.table.chairs for name in members(seat.name)]
    return finished_sentence(played.card, answers, names=names, is_word=lambda word: spelled(word) in words)


def enter(state: State, command: EnterAnswer, env: Env) -> Outcome[State]:
    played, earlier, state = last_round(state), command.earlier, state.but(mode=None)
    assert played and played.card
    answers = (*earlier, command.text) if command.text.strip() else earlier
    if len(earlier) < len(answers) < played.card.answers:
        return state.but(mode=Mode(name="answer", given=answers)).then()
    if not answers:
        return state.then()
    finished = sentence(state, answers, env)
    state = state.edited(sentence=finished.parts)
    told = played.but(sentence=finished.text[:MAX_SENTENCE_LENGTH])
    if state.last is state.last_play:
        return state.then(*read(state, env), move=told).but(replaces_last=True)
    return state.then(*read(state, env), move=state.amending(told))
