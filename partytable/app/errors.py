"""An unexpected error is logged and explained, and the match goes on."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from partytable import __version__
from partytable.i18n import translate

MAX_LOG_BYTES = 1_000_000


def catch_errors(folder: Path, tell: Callable[[str], None]) -> None:
    log = folder / "errors.log"
    seen: set[str] = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in seen:
            return  # a fault in painting comes back with every frame
        seen.add(details)
        print(details, file=sys.stderr)
        with suppress(OSError):
            if log.exists() and log.stat().st_size > MAX_LOG_BYTES:
                log.replace(log.with_suffix(".old.log"))
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Partytable {__version__}\n{details}\n")
        text = translate(
            "Errors", "Something went wrong in the app. The score stands, so play on. Details: {path}"
        )
        QTimer.singleShot(0, lambda: tell(text.format(path=log)))

    sys.excepthook = report
