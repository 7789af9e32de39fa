import json

import pytest

from partytable.core.documents import Document, MemoryDocumentStore
from partytable.store.documents import FileDocumentStore
from partytable.store.saver import Saver
from partytable.words.household import HouseholdWords
from tests.store.disks import each_refusing_disk


class Guests(Document):
    STEM = "guests"
    VERSION = 2

    names: tuple[str, ...] = ()

    @classmethod
    def upgraded(cls, data, version):
        return {"names": data["listed"].split(",")}


ASA, BO = Guests(names=("Åsa",)), Guests(names=("Bo",))


@pytest.fixture
def documents(home, saver):
    home.mkdir()
    return FileDocumentStore(home, saver)


def after_restart(home):
    return FileDocumentStore(home, Saver()).load(Guests)


def test_a_document_is_stored_with_its_version(documents, home):
    assert documents.load(Guests) == Guests()
    documents.save(ASA)
    assert json.loads((home / "guests.json").read_bytes()) == {"version": 2, "names": ["Åsa"]}
    assert after_restart(home) == ASA


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_older_version_is_upgraded_however_it_was_saved(documents, home, encoding):
    (home / "guests.json").write_text('{"version": 1,\r\n"listed": "Åsa,Bo"}', encoding)
    assert documents.load(Guests).names == ("Åsa", "Bo")


def test_every_key_can_be_loaded_whatever_the_case_of_its_suffix(documents, home):
    documents.save(ASA, "ours")
    (home / "guests/theirs.JSON").write_bytes((home / "guests/ours.json").read_bytes())
    assert {documents.load(Guests, key) for key in documents.keys(Guests)} == {ASA}


DAMAGED = [
    b"",
    bytes(99),
    b'{"version": 2, "na',
    b"[]",
    b"{}",
    b'{"version": 2, "names": 7}',
    b'{"version": 1}',
]


@pytest.mark.parametrize("data", [*DAMAGED, pytest.param(b"[" * 100_000, id="deep")])
def test_a_damaged_document_is_kept_aside(documents, home, data):
    (home / "guests.json").write_bytes(data)
    assert documents.load(Guests) == Guests()
    documents.save(ASA)
    assert ([each.path.read_bytes() for each in documents.damaged], after_restart(home)) == ([data], ASA)


def test_a_second_damaged_one_does_not_overwrite_the_first(documents, home):
    for text in ("first", "second"):
        (home / "guests.json").write_text(text)
        after_restart(home)
    assert {path.read_text() for path in (home / "damaged").iterdir()} == {"first", "second"}


@pytest.mark.parametrize(
    "change", [lambda c: c.save(ASA), lambda c: c.delete(Guests)], ids=["save", "delete"]
)
def test_a_newer_document_is_never_touched(documents, home, change):
    (home / "guests.json").write_text(newer := '{"version": 3, "names": {"Åsa": 1}}', "utf-8")
    change(documents)
    assert ((home / "guests.json").read_text("utf-8"), [each.path for each in documents.damaged]) == (
        newer,
        [home / "guests.json"],
    )


@each_refusing_disk
def test_the_old_document_stands_until_the_disk_takes_the_new(documents, home, saver, refusing_disk):
    documents.save(ASA)
    with refusing_disk():
        documents.save(Guests(names=("Cai",)))
        documents.save(BO)
    assert saver.error
    assert (documents.load(Guests), after_restart(home), len(list(home.iterdir()))) == (BO, ASA, 1)
    saver.catch_up()
    assert (saver.error, after_restart(home)) == (None, BO)


@each_refusing_disk
def test_damage_on_a_refusing_disk_is_kept_aside_once_it_can_be(documents, home, saver, refusing_disk):
    (home / "guests.json").write_text("junk")
    with refusing_disk():
        documents.save(ASA)
    saver.catch_up()
    assert ((home / "damaged" / "guests.json").read_text(), after_restart(home)) == ("junk", ASA)


def test_a_document_that_would_not_open_is_joined_with_what_was_saved_since(documents, home, saver):
    words = HouseholdWords()
    FileDocumentStore(home, Saver()).save(words.ruled("sv", "tirl", good=True))
    kept = (path := home / "words.json").rename(home / "kept")
    path.mkdir()
    documents.save(documents.load(HouseholdWords).ruled("sv", "lemå", good=True))
    assert list(saver.unsaved()) == [path]
    path.rmdir()
    kept.rename(path)
    saver.catch_up()
    assert FileDocumentStore(home, Saver()).load(HouseholdWords).accepted("sv") == ["lemå", "tirl"]


def test_documents_by_key(documents, home):
    documents.save(ASA, "a")
    documents.save(BO, "b")
    FileDocumentStore(home, Saver()).delete(Guests, "a")
    (home / "guests" / "._b.json").write_bytes(b"\0\5\26\7")
    assert FileDocumentStore(home, Saver()).keys(Guests) == ["b"]


def test_a_memory_documents_reads_through_and_changes_nothing_behind_it(documents):
    documents.save(ASA, "a")
    documents.save(ASA, "b")
    memory = MemoryDocumentStore(documents)
    memory.delete(Guests, "a")
    memory.save(BO, "c")
    assert [memory.load(Guests, key) for key in "abc"] == [Guests(), ASA, BO]
    assert (memory.keys(Guests), documents.keys(Guests)) == (["b", "c"], ["a", "b"])
