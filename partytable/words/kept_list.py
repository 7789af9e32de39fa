"""The household's copy of its own word list, which a backup holds, and which stands in for a lost file."""

import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path

from partytable.core.languages import Language
from partytable.disk import home_folder, replace_file
from partytable.words.errors import Problem, WordsError
from partytable.words.own_list import OwnList, read_own_list


def _copy_of(path: str) -> Path:
    """By the path's text, so that it is found on another system too."""
    key = blake2s(path.encode(errors="replace"), digest_size=6).hexdigest()
    suffix = re.search(r"\.[A-Za-z0-9]{1,8}$", path)
    return home_folder() / "word-lists" / (key + (suffix[0] if suffix else ""))


def _keep(original: Path, copy: Path) -> None:
    data = original.read_bytes()
    if not (copy.is_file() and copy.read_bytes() == data):
        replace_file(copy, data)


def read_and_keep(path: str, language: Language, cancelled: Callable[[], bool] = lambda: False) -> OwnList:
    """For a worker's thread. Only a file that reads as a list takes the copy's place."""
    original, copy = Path(path), _copy_of(path)
    try:
        own = read_own_list(original, language, cancelled)
    except WordsError as error:
        if error.problem not in (Problem.LIST_MISSING, Problem.LIST_UNREADABLE) or not copy.is_file():
            raise
        return read_own_list(copy, language, cancelled)
    with suppress(OSError):  # tried again at the next reading
        _keep(original, copy)
        affixes = ".AFF" if original.suffix.isupper() else ".aff"
        _keep(original.with_suffix(affixes), copy.with_suffix(affixes))
    return own
