"""When a stored match began."""

import re
from contextlib import suppress
from datetime import datetime

_YEARS = range(1971, 3000)


def start_of(header: str | None, file_name: str, changed: float) -> datetime:
    """A record from outside may not say. Then its file's name does, or the file's age."""
    named = re.match(r"(\d{4}-\d\d-\d\d)-(\d{6})", file_name)
    for text in (header, named and "T".join(named.groups())):
        with suppress(ValueError):
            if (time := datetime.fromisoformat(text or "")).year in _YEARS:
                return time
    return datetime.fromtimestamp(min(max(86_400, int(changed)), 2**32))
