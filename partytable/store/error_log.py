"""Where an unexpected error is written down."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from partytable import __version__

MAX_LOG_BYTES = 1_000_000


def log_error(folder: Path, details: str) -> Path:
    log = folder / "errors.log"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > MAX_LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Partytable {__version__}\n{details}\n")
    return log
