import gc
import os
import runpy
import sys
from pathlib import Path

import pytest
from hypothesis import settings

gc.disable()  # `safe_collections` takes over, and importing leaves little to collect

ROOT = Path(__file__).resolve().parent.parent

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where Qt, offscreen, knows no fonts and warns of it
    os.environ["QT_QPA_FONTDIR"] = str(ROOT / "resources" / "fonts")
os.environ["LANGUAGE"] = "en"
os.environ["PARTYTABLE_SILENT"] = "1"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
# Containers often set this, and then each of the many processes that the tests start compiles the app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    from partytable.cli import import_qt

    import_qt()
    runpy.run_path(str(ROOT / "translations" / "update.py"))["compile_all"]()


def pytest_collection_finish(session):
    gc.freeze()  # or each full collection goes through all the modules and tests again


def pytest_sessionfinish(session):
    gc.freeze()  # or pytest and Python go through all that the tests have cached, several times


@pytest.fixture(autouse=True)
def safe_collections():
    """As in the app, garbage is never collected in the middle of a Qt call."""
    from partytable.widgets.collector import collect_if_due

    gc.disable()
    collect_if_due()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real household's files."""
    monkeypatch.setenv("PARTYTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def eyes(monkeypatch):
    """No match starts the reader's process."""
    from partytable.cards.photos.reader import Reader
    from partytable.play.album import Album
    from tests.cards.photos.stand_in import StandInEyes

    eyes = StandInEyes()
    monkeypatch.setattr(Album, "reader", Reader(eyes))
    return eyes


@pytest.fixture
def speak(qapp):
    """Sets the interface's language: English before and after the test."""
    from partytable.i18n import set_language

    set_language("en")
    yield set_language
    set_language("en")


@pytest.fixture
def command(speak, capsys):
    """Runs a command in this process, and gives its exit code, output and errors."""
    from partytable.cli import main

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def qapp_args():
    """A laptop and a TV. The path is relative, because a colon would end it."""
    return ["partytable", "-platform", f"offscreen:configfile={os.path.relpath(ROOT / 'tests/screens.json')}"]


@pytest.fixture
def unopened(request, speak, qtbot, home):
    """A host who has not opened the app yet."""
    from tests.host import Host
    from tests.windowless import Windowless

    marked = request.node.get_closest_marker
    host = Windowless(home) if marked("windowless") and not marked("window") else Host(home)
    yield host
    host.close()


@pytest.fixture
def host(unopened):
    """The app at its start screen, in English, on one screen."""
    return unopened.open()
