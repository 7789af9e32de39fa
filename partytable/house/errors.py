"""An unexpected error is logged and explained, and the match goes on."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from partytable.disk import log_error
from partytable.i18n import translate


@contextmanager
def never_fatal() -> Iterator[None]:
    """For what must not keep the app from starting, as it would do so at every start."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


def catch_errors(folder: Path, tell: Callable[[str], None]) -> None:
    seen: set[str] = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in seen:
            return  # a fault in painting comes back with every frame
        seen.add(details)
        print(details, file=sys.stderr)
        log = log_error(folder, details)
        text = translate(
            "Errors", "Something went wrong in the app. The score stands, so play on. Details: {path}"
        )
        QTimer.singleShot(0, lambda: tell(text.format(path=log)))

    sys.excepthook = report
