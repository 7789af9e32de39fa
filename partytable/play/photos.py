"""Photos in a match: which may be shown, and that none is stored once nothing names it."""

from collections.abc import Iterable
from contextlib import suppress

from partytable.core.quotes import Quotes
from partytable.i18n import translate
from partytable.play.album import Album
from partytable.play.commands import Command, Text
from partytable.play.effects import Job
from partytable.play.offers import Field, Offer, Role, keyed
from partytable.play.state import Env
from partytable.scene.photo import Snapshot


class LetThrough(Command):
    photo: str


class Tidy(Job[None]):
    album: Album
    unnamed: frozenset[str] = frozenset()
    named: frozenset[str] = frozenset()  # again

    def run(self) -> None:
        for change, names in ((self.album.bring_back, self.named), (self.album.set_aside, self.unnamed)):
            for name in names:
                with suppress(OSError):
                    change(name)


def tidying(before: frozenset[str], now: frozenset[str], env: Env) -> list[Tidy]:
    """After a change in the photos that a match names. The quote book keeps its own."""
    unnamed, named = before - now, frozenset(filter(env.album.is_aside, now - before))
    if unnamed:
        unnamed -= {quote.photo for quote in env.documents.load(Quotes).quotes}
    return [Tidy(env.album, unnamed, named)] if unnamed or named else []


def camera(label: str, command: Text, question: str, role: Role, *, crops: bool = False) -> Offer:
    """A photo takes a while, so it has a `question` of its own."""
    return Offer(label, command, role, field=Field(photo="card" if crops else "whole"), question=question)


def is_held_back(name: str, env: Env) -> bool:
    return env.documents.load(Quotes).holds_back(name, family_filter=env.preferences.family_filter)


def shown(name: str, env: Env) -> Snapshot | None:
    """Once its print has been found, that can be read from the sofa."""
    frame = env.documents.load(Quotes).prints.get(name)
    return None if is_held_back(name, env) else env.album.snapshot(name, frame)


def let_through(name: str, env: Env) -> None:
    env.documents.save(env.documents.load(Quotes).passing(name))


def letting_through(name: str) -> Offer:
    return keyed(translate("Photos", "&Let the photo through"), LetThrough(name))


def host_offers(names: Iterable[str], env: Env, beside: Iterable[Offer] = ()) -> list[Offer]:
    """One photo at a time."""
    if any(isinstance(offer.command, LetThrough) for offer in beside):
        return []
    return [letting_through(name) for name in names if is_held_back(name, env)][:1]


def held_back() -> str:
    return translate("Photos", "The family filter holds the photo back.")
