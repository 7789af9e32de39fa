"""The evening's key and its phones. It is stored, so that they outlast a restart, but never backed up."""

import secrets
from datetime import date
from typing import ClassVar, Self

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.phones.seating import Person

MAX_PHONES = 40
USUAL_PORT = 8642  # Hyper-V reserves ports from 49152
# No vowels, so that no code is a word.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6


class Phone(Frozen):
    token: str = Field(repr=False)
    number: int  # in the order that they came
    language: Language
    person: Person | None = None
    is_remote: bool = False
    asks_to_be: Person | None = None  # who has another phone, or no seat in the match


class PhoneBook(Document):
    STEM: ClassVar[str] = "phones"

    # Where the phones last joined. A browser keeps its token for that address and port alone.
    address: str = ""
    port: int = Field(default=USUAL_PORT, ge=1, le=65535)
    evening: date | None = None
    key: str = Field(default="", repr=False)
    code: str = Field(default="", repr=False)
    salt: str = Field(default="", repr=False)  # for the offers' ids; no phone knows it
    phones: tuple[Phone, ...] = ()
    joined: int = 0

    def for_evening(self, evening: date) -> Self:
        if evening == self.evening and self.key and self.code and self.salt:
            return self
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        key, salt = secrets.token_urlsafe(12), secrets.token_hex(16)
        return self.but(evening=evening, key=key, code=code, salt=salt, phones=(), joined=0)

    def by_token(self, token: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.token == token), None)

    def by_number(self, number: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.number == number), None)

    def holder(self, person: Person) -> Phone | None:
        return next((phone for phone in self.phones if person.is_(phone.person)), None)

    @property
    def asking(self) -> Phone | None:
        return next((phone for phone in self.phones if phone.asks_to_be), None)

    def with_new(self, token: str, language: Language) -> Self:
        phone = Phone(token=token, number=self.joined + 1, language=language, is_remote=not self.joined)
        return self.but(phones=(*self.phones, phone), joined=phone.number)

    def with_phone(self, changed: Phone) -> Self:
        return self.but(phones=tuple(changed if one.number == changed.number else one for one in self.phones))

    def without(self, number: int) -> Self:
        return self.but(phones=tuple(phone for phone in self.phones if phone.number != number))

    def handed_over(self, phone: Phone, person: Person) -> Self:
        """The person's old phone is cut off, and the new one is a remote if that was."""
        old = self.holder(person)
        is_remote = phone.is_remote or bool(old and old.is_remote)
        book = self.without(old.number) if old and old.number != phone.number else self
        return book.with_phone(phone.but(person=person, is_remote=is_remote, asks_to_be=None))
