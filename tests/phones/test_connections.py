"""Connections that are left hanging cost neither a phone its turn nor the match a round."""

import json
import select
import socket
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import pytest

from partytable.phones import connections, server
from tests.phones.caller import Caller
from tests.phones.evening import BAT
from tests.phones.process import running_app

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's limits and loopback addresses")

pytestmark = pytest.mark.windowless


def half_requests(port):
    head = f"POST /tap HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n".encode()
    return [b"", head, head + b"Content-Length: 99\r\n\r\nhalf"]


@pytest.fixture
def hang():
    with ExitStack() as stack:

        def hang(port, sent=b"", source="127.0.0.1"):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 20, (source, 0)))
            connection.sendall(sent)
            return connection

        yield hang


def is_closed(connection):
    with suppress(ConnectionError):
        return bool(select.select([connection], [], [], 0)[0]) and not connection.recv(65536)
    return True


def waiting_poll(caller):
    """Gives a function that waits for its pad."""
    poll = caller.seal.request(seen=caller.post("/poll")[1]["version"])
    connection = HTTPConnection("127.0.0.1", caller.port, timeout=20)
    connection.request("POST", "/poll", poll, {"Origin": f"http://127.0.0.1:{caller.port}"})
    caller.post("/poll")  # by when the first has been read

    def pad():
        with connection.sock:
            return json.loads(caller.seal.open(poll, connection.getresponse().read()))["pad"]

    return pad


def test_a_connection_with_no_whole_request_is_closed_and_a_waiting_poll_is_not(evening, hang, monkeypatch):
    (asa,) = evening.seat(BAT, phones=["Åsa"])
    for module in (connections, server):
        monkeypatch.setattr(module, "REQUEST_SECONDS", 0.5)
    pad = waiting_poll(asa)
    whole = f"GET /key HTTP/1.1\r\nHost: 127.0.0.1:{asa.port}\r\n\r\n".encode()
    hanging = [hang(asa.port, first + half) for first in (b"", whole) for half in half_requests(asa.port)]
    dripping = hang(asa.port, b"GET /")

    def has_dripped_in_vain():
        with suppress(ConnectionError):
            dripping.sendall(b"a")
        return is_closed(dripping)

    evening.until(has_dripped_in_vain)
    evening.until(lambda: all(map(is_closed, hanging)))
    asa.tap("Bird")
    assert any(offer["chosen"] for offer in pad()["offers"])


@on_linux
def test_a_device_that_hoards_loses_its_own_connections(evening, hang, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 60)
    port = evening.phones.listener.server.port
    slow_phone = hang(port)
    hoard = [hang(port, source="127.0.0.2") for _ in range(120)]
    evening.until(lambda: sum(map(is_closed, hoard)) == 121 - connections.MAX_CONNECTIONS)
    assert not is_closed(slow_phone)


@on_linux
def test_play_goes_on_among_256_half_sent_requests_with_256_open_files_allowed(qapp, hang, home, tmp_path):
    import resource

    match = tmp_path / "match.jsonl"
    match.write_text(json.dumps({"partytable": 1, "game": BAT, "seats": ["Åsa", "Bo"]}) + "\n")

    def as_on_a_mac():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    with running_app("127.0.0.1:0", match, preexec_fn=as_on_a_mac) as link:
        asa = Caller(link).tap("Åsa")
        pad = waiting_poll(asa)
        hoard = [hang(asa.port, half_requests(asa.port)[number % 3]) for number in range(256)]
        Caller(link).tap("Bo").tap("Bird")
        assert pad()["title"]
        asa.tap("Bird")
        assert sum(not is_closed(one) for one in hoard) <= connections.MAX_CONNECTIONS
        (record,) = (home / "playing").glob("*.jsonl")
        lines = map(json.loads, record.read_text().splitlines())
        assert {"1": "bird", "2": "bird"} in [line.get("cards") for line in lines]
