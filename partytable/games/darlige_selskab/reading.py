"""Reading aloud what is on the screen."""

from partytable.cards.sentence import Sentence
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.i18n import translate
from partytable.play.bridge import Offer, keyed
from partytable.play.commands import Command
from partytable.play.effects import Effect, Hush, Notice, Say
from partytable.play.state import Env
from partytable.sound.settings import SoundSettings


class ReadAloud(Command):
    """Or stop reading."""


def offers(state: State) -> list[Offer]:
    has_text = state.draft.card or state.draft.sentence
    return [keyed(translate("Selskab", "&Read aloud"), ReadAloud())] if has_text else []


def read(state: State, env: Env) -> list[Effect]:
    draft = state.draft
    if draft.sentence and (played := last_round(state)):
        return [Say(Sentence(draft.sentence).text, played.language or cards_language(env))]
    return [Say(draft.card.text, draft.language or cards_language(env))] if draft.card else []


def read_new_card(state: State, env: Env) -> list[Effect]:
    return read(state, env) if env.documents.load(SoundSettings).read_when_dealt else []


def toggle(state: State, env: Env) -> list[Effect]:
    if env.documents.load(SoundSettings).muted:
        return [Notice("muted")]
    return [Hush()] if env.is_speaking else read(state, env)
