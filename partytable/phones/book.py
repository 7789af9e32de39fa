"""The evening's key and its phones. It is stored, so that they outlast a restart, but never backed up."""

import secrets
from datetime import date, datetime
from hashlib import blake2s
from typing import Any, ClassVar, Self

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.people import Person

MAX_PHONES = 40
PHOTOS_FROM_A_PHONE = 100  # in an evening
USUAL_PORT = 8642  # Hyper-V reserves ports from 49152
# No vowels, so that no code is a word.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6


class Wish(Frozen):
    """A request that waits for a yes."""

    person: Person  # someone new has no id yet
    made: datetime


class Loan(Frozen):
    """It is kept until the secret has gone, so that the TV tells of even the briefest."""

    to: str  # a person
    occasion: str
    is_open: bool = True
    # A hand has been shown, so the borrower has the phone until its owner says otherwise.
    is_uncovered: bool = False


class Phone(Frozen):
    token: str = Field(repr=False)
    number: int  # in the order that they came
    language: Language
    person: str | None = None
    was: str | None = None  # its latest person, once it has had one
    brought: bool = False  # its person to the table, so the chair goes if it turns out to be someone else
    is_remote: bool = False
    is_removed: bool = False
    wish: Wish | None = None
    refused: datetime | None = None  # when its latest request got a no
    admitted_to: str = ""  # the match in which it gets a seat between two rounds
    loan: Loan | None = None
    photos: tuple[str, ...] = ()  # that it has sent in

    @property
    def is_in(self) -> bool:
        return bool(self.person or self.is_remote)


class PhoneBook(Document):
    STEM: ClassVar[str] = "phones"
    VERSION: ClassVar[int] = 2

    # Where the phones last joined. A browser keeps its key for that address and port alone.
    address: str = ""
    port: int = Field(default=USUAL_PORT, ge=1, le=65535)
    evening: date | None = None
    key: str = Field(default="", repr=False)
    code: str = Field(default="", repr=False)
    salt: str = Field(default="", repr=False)  # for the offers' ids and the senders' tags; no phone knows it
    phones: tuple[Phone, ...] = ()
    joined: int = 0
    screen: str = ""  # the one that they were on last
    # Earlier evenings' matches that the phones may play on in, each with the moves that it had.
    taken_up: dict[str, int] = Field(default_factory=dict)
    needs_no_remote: bool = False

    @classmethod
    def upgraded(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1's keys have crossed the Wi-Fi in clear, so they prove nothing."""
        return {name: data[name] for name in ("address", "port") if name in data}

    def for_evening(self, evening: date) -> Self:
        if evening == self.evening and self.key and self.code and self.salt:
            return self
        fresh = type(self)(address=self.address, port=self.port, evening=evening, salt=secrets.token_hex(16))
        return fresh.with_new_code()

    def with_new_code(self) -> Self:
        """All who are not in are locked out."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        phones = tuple(phone for phone in self.phones if phone.is_in)
        return self.but(key=secrets.token_urlsafe(12), code=code, phones=phones)

    def tag(self, phone: Phone) -> str:
        """Stands for the phone in what it sends in, and tells nothing after tonight."""
        return blake2s(f"{self.salt} {phone.token}".encode(), digest_size=8).hexdigest()

    def by_token(self, token: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.token == token), None)

    def by_number(self, number: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.number == number), None)

    def holder(self, person: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.person == person), None)

    def queue(self) -> list[tuple[Phone, Wish]]:
        """The oldest first."""
        wishes = ((phone, phone.wish) for phone in self.phones if phone.wish)
        return sorted(wishes, key=lambda pair: pair[1].made)

    def with_new(self, token: str, language: Language) -> Self:
        phone = Phone(token=token, number=self.joined + 1, language=language)
        return self.but(phones=(*self.phones, phone), joined=phone.number)

    def with_phone(self, changed: Phone) -> Self:
        return self.but(phones=tuple(changed if one.number == changed.number else one for one in self.phones))

    def without(self, number: int) -> Self:
        return self.but(phones=tuple(phone for phone in self.phones if phone.number != number))
