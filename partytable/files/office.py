"""Workbooks and documents, read by a process of their own that is ended if it outgrows the limits.

A few bytes of such a file can stand for a billion cells, and the libraries then take all the memory
or abort, which no `except` can catch.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryFile

from partytable.files.limits import MAX_READER_BYTES, MAX_READER_SECONDS, MEGABYTE
from partytable.files.problems import FileRefused
from partytable.files.sheet import Sheet
from partytable.system import own_command

ZIP, OLE, RTF = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0", b"{\\rtf"


def is_office(data: bytes) -> bool:
    return data.startswith((*ZIP, OLE, RTF))


def read_office(data: bytes) -> tuple[str, list[Sheet]]:
    """Its paragraphs as lines, and its tables. Raises FileRefused."""
    import psutil

    too_big = FileRefused("unpacks_too_big", MAX_READER_BYTES // MEGABYTE)
    command = own_command("--office-reader")
    with TemporaryFile() as given, TemporaryFile() as answer:
        given.write(data)
        given.seek(0)
        reader = psutil.Popen(command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + MAX_READER_SECONDS
        while reader.poll() is None:
            with suppress(psutil.Error):
                # On Windows, an environment's Python only starts the real one.
                family = [reader, *(reader.children() if sys.platform == "win32" else ())]
                is_big = any(each.memory_info().rss > MAX_READER_BYTES for each in family)
                if is_big or time.monotonic() > deadline:
                    for each in reversed(family):
                        each.kill()
                    reader.wait()
                    raise too_big if is_big else FileRefused("too_slow", MAX_READER_SECONDS)
            time.sleep(0.01)
        if reader.returncode:  # The system gave it less memory than we would have.
            raise too_big
        answer.seek(0)
        found = json.load(answer)
    if "refused" in found:
        raise FileRefused(*found["refused"])
    return found["text"], [Sheet(*sheet) for sheet in found["sheets"]]
