"""The app as its command starts it."""

import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running_app(*arguments, **options):
    """Gives the link that it prints, and kills it afterwards."""
    command = [sys.executable, "-m", "partytable", "--phones", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as app:
        try:
            yield app.stdout.readline().strip()
        finally:
            app.kill()
