"""Sets Partytable up in .venv, if it is not yet, and starts it.

python3 run.py [ARGUMENTS]         the app, or one of its commands
python3 run.py test [ARGUMENTS]    the tests; the arguments go to pytest
"""

# This file must run on an old Python, such as Apple's, so most imports wait until that is ruled out.
from __future__ import annotations

import os
import signal
import subprocess
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

HERE = Path(__file__).resolve().parent
INTERRUPTED = 130


def hand_over(*command: str) -> NoReturn:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # On Windows, exec would give the prompt back at once. Ctrl+C is for the program, which gets it too.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def choose_python(arguments: list[str]) -> None:
    from checkout import pythons

    if not pythons.flaw():
        return
    other = pythons.find_suited()
    if other:
        os.environ["PARTYTABLE_RESTARTED"] = "1"
        hand_over(*other, str(HERE / "run.py"), *arguments)
    if pythons.is_too_old():
        sys.exit(f"{pythons.flaw()} {pythons.advice()}")
    # Otherwise pip has the last word: there may be wheels by now.


def start(arguments: list[str]) -> NoReturn:
    if not (HERE / "packaging").is_dir():  # Windows opens a file in a ZIP by unpacking that one alone.
        sys.exit("run.py needs the rest of Partytable's folder. Unpack all of it, and start run.py there.")
    sys.path.insert(0, str(HERE / "packaging"))
    choose_python(arguments)

    from checkout import PYTHON, causes, debian, libraries
    from partytable.cli import COMMANDS

    first = arguments[0] if arguments else ""
    for_tests = first == "test"
    try:
        debian.set_up_system(needs_window=first not in COMMANDS, needs_sound=for_tests)
        libraries.set_up_venv(for_tests=for_tests)
        libraries.compile_stale_translations()
    except OSError as error:
        sys.exit(causes.explained(str(error)))
    module = [str(PYTHON), "-P", "-m"]  # -P keeps the working folder out of the import path.
    if not for_tests:
        hand_over(*module, "partytable", *arguments)
    debian.set_up_browsers()
    os.chdir(HERE)
    # Two more than there are cores, since a test that listens to a sound or waits for a page uses none.
    in_parallel = ["--numprocesses", str(min((os.cpu_count() or 1) + 2, 6)), "--dist", "worksteal"]
    hand_over(*module, "pytest", *(arguments[1:] or in_parallel))


def main(arguments: list[str]) -> int:
    # After a double click, Windows closes the console with the program. One run.py waits, not two.
    may_vanish = sys.platform == "win32" and not arguments and "PARTYTABLE_RESTARTED" not in os.environ
    try:
        start(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        code = stop.code if isinstance(stop.code, int) else 1
    except Exception:
        traceback.print_exc()
        code = 1
    if code not in (0, INTERRUPTED) and may_vanish and sys.stdin and sys.stdin.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close.")
    return code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
