"""Reading aloud what is on the screen."""

from partytable.core.languages import Language
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.state import cards_language
from partytable.i18n import translate
from partytable.play.commands import Command
from partytable.play.effects import Effect, Hush, Notice, Say
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env
from partytable.sound.settings import SoundSettings


class ReadAloud(Command):
    """Or stop reading."""


def offer() -> Offer:
    return keyed(translate("Selskab", "&Read aloud"), ReadAloud())


def read(text: str, language: Language | None, env: Env) -> Say:
    return Say(text, language or cards_language(env))


def read_new_card(held: Held, env: Env) -> list[Effect]:
    is_wanted = env.documents.load(SoundSettings).read_when_dealt
    return [read(held.card.text, held.language, env)] if held.card and is_wanted else []


def toggle(text: str, language: Language | None, env: Env) -> Effect:
    if env.documents.load(SoundSettings).muted:
        return Notice("muted")
    return Hush() if env.is_speaking else read(text, language, env)
