"""Turning phones on and off, and finding the laptop."""

import os
import socket
import subprocess
import sys
from argparse import ArgumentParser
from ipaddress import IPv4Interface
from pathlib import Path

import pytest

from partytable import system
from partytable.commands import start
from partytable.house.services import Network
from partytable.phones.addresses import Adapter, own_addresses, ranked
from partytable.phones.laptop import listener
from tests.host import settle
from tests.phones.browser import scanned
from tests.phones.caller import Caller, request
from tests.phones.evening import BAT, FOUR, Evening
from tests.phones.process import running_app


def on_networks(host, monkeypatch, addresses):
    monkeypatch.setattr("tests.host.LOOPBACK", Network(lambda: list(addresses)))
    return host.open()


def test_nothing_of_the_server_is_loaded_until_phones_go_on(home):
    program = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([])\n"
        "from tests.host import Host, NAMES; from pathlib import Path\n"
        "host = Host(Path(sys.argv[1])).open().start('cowardly-bat'); host.press('Left')\n"
        "names = 'aiohttp', 'segno', 'partytable.phones'\n"
        "loaded = lambda: print([name in sys.modules for name in names])\n"
        "loaded(); host.press('F10'); loaded(); host.close()"
    )
    done = subprocess.run([sys.executable, "-c", program, home], capture_output=True, text=True, timeout=120)
    assert done.stdout.splitlines() == ["[False, False, False]", "[True, True, True]"]


@pytest.mark.parametrize("keys", ["", "1", "Match"])
def test_one_key_shows_the_code_anywhere_and_goes_back(host, keys):
    host.start(BAT) if keys == "Match" else host.press(*keys)
    before = host.runner
    host.press("F10")
    assert scanned(host.page.panel.scene) == host.window.phones.link
    book = host.window.phones.guests.book
    assert f"127.0.0.1:{host.window.phones.listener.server.port}  ·  code {book.code}" in host.texts()
    host.press("F10")
    assert host.runner is before


def test_the_choice_is_remembered_both_ways_and_off_closes_the_port(evening):
    host = evening.host
    (asa,) = evening.seat(BAT, phones=FOUR[:1])
    host.restart()
    assert asa.title == "Which card did you put down?"
    host.press("F10", "O")
    assert (host.view.title, host.runner.phones, evening.phones.listener.server) == (
        "Cowardly Bat",
        set(),
        None,
    )
    assert host.restart().view.stage.invitation is None


@pytest.mark.parametrize("language", ["sv", "da", "en"])
@pytest.mark.windowless
def test_after_half_a_minute_with_no_request_the_causes_are_listed(unopened, monkeypatch, language):
    monkeypatch.setattr(system, "current", system.WINDOWS)  # whose firewall takes the most words
    host = unopened.open(language=language)
    host.start(BAT, [f"Spelare {number}" for number in range(10)]).press("F10")
    first, phones = host.view.stage, host.window.phones
    host.assert_readable()
    host.wait(31)
    phones.look_around()
    assert "Windows" in host.shown()
    host.assert_readable()
    request(phones.listener.server.port, "GET", "/")
    phones.look_around()
    assert host.view.stage == first


def test_it_waits_for_a_network_and_another_address_can_be_tried(unopened, monkeypatch):
    host = on_networks(unopened, monkeypatch, addresses := [])
    host.press("F10")
    phones = host.window.phones
    assert "No network" in host.texts()
    addresses += ["127.0.0.1", "127.0.0.2"] if sys.platform != "darwin" else ["127.0.0.1"]
    phones.look_around()
    assert phones.link.startswith("http://127.0.0.1:")
    host.press("A")
    phones.look_around()
    assert scanned(host.page.panel.scene).startswith(f"http://{addresses[-1]}:")


@pytest.mark.windowless
def test_a_taken_port_gives_way_to_another_which_is_remembered(unopened):
    host = unopened.open()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        guests, port = host.window.phones.guests, taken.getsockname()[1]
        host.services.documents.save(guests.book.but(port=port))
        host.press("F10")
        caller = Caller(host.window.phones.link)
    assert port != caller.port == guests.book.port


def adapter(name, address, **more):
    return Adapter(name, IPv4Interface(address), **more)


def test_the_likeliest_address_comes_first_and_the_unlikely_ones_are_kept():
    likely = [
        adapter("Wi-Fi", "10.0.5.20/16"),
        adapter("Ethernet", "192.168.1.20/24"),
        adapter("eth0", "10.0.0.4/8"),
        adapter("eth1", "8.8.4.9/24"),
        adapter("Ethernet 3", "192.168.56.1/24"),
        adapter("my office", "192.168.7.2/32"),
    ]
    unlikely = [
        adapter("Wi-Fi 2", "169.254.3.4/16"),
        adapter("Jobbet", "10.8.0.6/24", is_virtual=True),
        adapter("vEthernet (WSL)", "172.20.0.1/20"),
    ]
    useless = [adapter("lo", "127.0.0.1/8"), adapter("en0", "192.0.0.2/32")]
    wanted = [(str(each.address.ip), each in likely) for each in likely + unlikely]
    assert list(ranked(reversed(likely + unlikely + useless)).items()) == wanted


def test_the_laptops_own_adapters_can_be_read():
    assert not any(IPv4Interface(address).is_loopback for address in own_addresses())


def test_with_only_a_virtual_network_it_says_so_and_listens_only_if_asked_to(unopened, monkeypatch):
    monkeypatch.setattr("tests.host.LOOPBACK", Network())
    monkeypatch.setattr(listener, "own_addresses", lambda: {"127.0.0.1": False})
    host = unopened.open()
    host.press("F10")
    assert ("WSL" in host.shown(), host.window.phones.link) == (True, "")
    host.assert_readable()
    host.press("A")
    assert scanned(host.page.panel.scene).startswith("http://127.0.0.1:")


@pytest.fixture
def network(unopened, monkeypatch):
    """The laptop's addresses, in a match on a TV where Åsa has a phone."""
    if sys.platform == "darwin":
        pytest.skip("a Mac has one loopback address")
    monkeypatch.setattr("tests.host.LOOPBACK", Network(lambda: addresses))
    addresses = ["127.0.0.1"]
    Evening(unopened).seat(BAT, phones=FOUR[:1])

    def change(*new):
        addresses[:] = new
        unopened.window.phones.look_around()
        settle()
        return unopened

    return change


def test_a_new_address_brings_the_code_up_once_and_the_corner_goes_on_saying_so(network):
    host = network()
    assert "No network" in host.shown(tv=True)
    network("127.0.0.2")
    assert scanned(host.window.screens.tv.scene).startswith("http://127.0.0.2:")
    assert "New address: scan again" in host.texts(tv=True)
    assert not any(seat.chosen for seat in host.view.seats)
    host.press("Esc")
    network("127.0.0.2")
    assert host.view.title == "Cowardly Bat" and "New address: scan again" in host.shown(tv=True)


def test_the_match_comes_back_with_the_old_address(network):
    network("127.0.0.2")
    host = network("127.0.0.2", "127.0.0.1")
    assert host.view.title == "Cowardly Bat" and "address" not in host.shown(tv=True)
    assert host.runner.phones == {1}


@pytest.mark.windowless
def test_a_port_that_is_taken_at_a_restart_brings_the_code_up_until_all_have_scanned(evening):
    host = evening.host
    port = evening.seat(BAT, phones=FOUR[:1])[0].port
    host.close()
    with socket.create_server(("127.0.0.1", port)):
        host.open(tv=True)
        assert "New address: scan again" in host.texts(tv=True)
        evening.caller("Åsa")
        evening.phones.look_around()
    assert "Scan to join" in host.texts(tv=True)
    assert [seat.chosen for seat in host.view.seats] == [True, False, False, False]


@pytest.mark.parametrize(
    ("typed", "file", "phones"),
    [
        ("match.jsonl", "match.jsonl", None),
        ("--phones", None, ("", None)),
        ("--phones match.jsonl", "match.jsonl", ("", None)),
        ("--phones 2026.12.jsonl", "2026.12.jsonl", ("", None)),
        (r"--phones C:\match.jsonl", r"C:\match.jsonl", ("", None)),
        ("match.jsonl --phones", "match.jsonl", ("", None)),
        ("--phones 127.0.0.1", None, ("127.0.0.1", None)),
        ("--phones localhost:0 match.jsonl", "match.jsonl", ("127.0.0.1", 0)),
    ],
)
def test_the_flag_never_swallows_a_files_name(typed, file, phones):
    start.configure(parser := ArgumentParser())
    assert start.file_and_phones(parser.parse_args(typed.split())) == (file and Path(file), phones)


@pytest.mark.parametrize(
    "address", ["127.0.0", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:x", "0.0.0.0", "::1"]
)
def test_a_bad_address_is_named(command, address):
    code, _, errors = command("--phones", address)
    assert code == 1 and errors.endswith(f"Not: {address}\n")


def test_the_command_prints_its_link_and_does_not_make_phones_a_habit(home):
    with running_app("127.0.0.1:0") as link:
        assert Caller(link).title == "Who are you?"
    assert (
        not (home / "settings.json").exists() or '"use_phones": false' in (home / "settings.json").read_text()
    )


def test_a_port_that_was_asked_for_and_is_taken_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "partytable", "--phones", f"127.0.0.1:{port}"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, env=os.environ)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"cannot listen on port {port}" in done.stderr


def test_the_start_screen_names_who_is_in_and_a_lone_screens_set_up_has_the_code(host):
    host.press("F10", "Esc")
    Caller(host.window.phones.link).tap("Type your name", "Åsa")
    assert "With a phone: Åsa." in host.line
    host.press("1")
    assert scanned(host.page.panel.scene) == host.window.phones.link
