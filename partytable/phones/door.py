"""Lets in a phone that has the evening's key or its short code."""

import hmac

from partytable.core.languages import LANGUAGES, Language
from partytable.phones.book import MAX_PHONES, PhoneBook
from partytable.phones.messages import SECONDS_PER_WRONG_CODE, WRONG_CODES_AT_ONCE, Allowance, Join, Rejected


def _is_same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


class Door:
    def __init__(self) -> None:
        self._wrong_codes = Allowance(WRONG_CODES_AT_ONCE, 1 / SECONDS_PER_WRONG_CODE)

    def check(self, book: PhoneBook, join: Join, now: float) -> None:
        if not join.code:
            if not _is_same(join.key, book.key):
                raise Rejected(401, "wrong_key")
        elif not self._wrong_codes.has_room(now):  # the right one too, or the answer would tell
            raise Rejected(429, "slow_down")
        elif not _is_same("".join(filter(str.isalnum, join.code)).upper(), book.code):
            self._wrong_codes.spend()
            raise Rejected(401, "wrong_code")


def admitted(book: PhoneBook, join: Join, awake: frozenset[str], usual: Language) -> PhoneBook:
    """A full book makes room by dropping a phone that never got a name, and has gone."""
    if book.by_token(join.token):
        return book
    phones = [one for one in book.phones if not one.is_removed]
    if len(phones) >= MAX_PHONES:
        idle = [one for one in phones if not (one.is_in or one.token in awake)]
        if not idle:
            raise Rejected(503, "full")
        book = book.without(idle[0].number)
    return book.with_new(join.token, next((one for one in LANGUAGES if one == join.language), usual))
