"""What each release stored, in tests/released, opens whole. Those files are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from partytable.app.documents import document_kinds
from partytable.catalog import GAMES, RULES
from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.phones.book import PhoneBook
from partytable.store.documents import FileDocumentStore
from partytable.store.matches import MatchStore
from partytable.store.record import read_record
from partytable.store.restore import Restore, stem_of
from partytable.store.saver import Saver
from partytable.story.chronicle import Chronicle
from partytable.story.summary import summary_of

RELEASES = sorted((Path(__file__).parent / "released").iterdir())
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def assert_kept(stored, now):
    """A later release may add fields, and must not drop or change any."""
    if isinstance(stored, dict):
        for name, value in stored.items():
            assert_kept(value, now[name])
    elif isinstance(stored, list):
        for old, new in zip(stored, now, strict=True):
            assert_kept(old, new)
    else:
        assert now == stored


def move_in(release, home):
    """With new dates, since a finished match is put away once its file is hours old."""
    shutil.copytree(release / "home", home, copy_function=shutil.copyfile)


def assert_resumed(record, state):
    stored = {name: part for name, part in record.drafts.latest.items() if name in ("draft", "glass")}
    if "draft" in stored:
        stored["draft"] = GAMES[record.header.game].parts.flow.upgraded(stored["draft"], state)
    parts = {"draft": state.draft, "glass": state.saved_hourglass}
    assert_kept(stored, {name: part and part.model_dump(mode="json") for name, part in parts.items()})


def assert_matches_stand(release, home):
    expected = json.loads((release / "standings.json").read_text())
    records = {path.name: read_record(path, RULES) for path in home.rglob("*.jsonl")}
    assert records.keys() == expected.keys()
    for name, record in records.items():
        assert (record.fault, record.torn_line) == (None, None)
        assert_kept(expected[name], record.match.rules.standings(record.match.table))


def test_its_matches_replay_to_the_same_standings(release):
    assert_matches_stand(release, release / "home")


def test_its_documents_open_whole(release, home):
    move_in(release, home)
    names = [path.relative_to(home) for path in home.rglob("*.json")]
    kinds, documents = document_kinds() | {PhoneBook.STEM: PhoneBook}, FileDocumentStore(home, Saver())
    assert len(names) > 8
    for name in names:
        kind, stored = kinds[stem_of(name)], json.loads((home / name).read_bytes())
        for version in range(stored.pop("version"), kind.VERSION):
            stored = kind.upgraded(stored, version)
        assert_kept(
            stored, documents.load(kind, name.stem if name.parent.name else "").model_dump(mode="json")
        )
    assert documents.damaged == []


def test_the_app_resumes_its_rounds_in_progress(release, unopened, home):
    move_in(release, home)
    saved = [read_record(path, RULES) for path in (home / "playing").iterdir()]
    host = unopened.open()
    assert len(saved) >= 3 and host.window.notices.text == ""
    for record in saved:
        assert_resumed(record, host.games.by_id[record.header.game].runner.session.state)


def test_its_people_have_the_same_wins_and_quotes(release, home):
    if not (release / "story.json").exists():
        pytest.skip("this release kept no story")
    move_in(release, home)
    expected, documents = json.loads((release / "story.json").read_bytes()), FileDocumentStore(home, Saver())
    records = (path for folder in ("matches", "playing") for path in (home / folder).iterdir())
    summaries = {path: summary_of(read_record(path, RULES), path.name, 0) for path in records}
    players = documents.load(Players)

    def assert_story(players, called):
        chronicle = Chronicle(summaries, players)
        book = documents.load(Quotes)
        days = chronicle.evenings(book)
        quotes = [one for day in days for one in chronicle.quotes(day, book, family_filter=False)]
        assert {one.name: [career.matches, career.wins] for one, career in chronicle.careers.items()} == {
            called(name): figures for name, figures in expected["careers"].items()
        }
        assert {one.text: one.by.lower() for one in quotes} == {
            text: called(by).lower() for text, by in expected["quotes"].items()
        }

    assert_story(players, str)
    renamed = players.knowing(one.but(name="Neil") for one in players.people if one.name == "O'Neil")
    assert_story(renamed, lambda name: name.replace("O'Neil", "Neil"))


def test_its_backup_restores(release, home):
    restore = Restore(home, MatchStore(home, RULES, Saver()))
    restore.unpack(release / "backup.zip")
    assert_matches_stand(release, home)
