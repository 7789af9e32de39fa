"""What the Wi-Fi carries tells nothing, and a copy of it does nothing."""

import json
import select
import socket
import socketserver
import threading
from contextlib import suppress

import pytest
from nacl.exceptions import CryptoError

from partytable.phones import messages, sealing, server
from tests.phones.caller import Caller, request
from tests.phones.evening import BAT, FOUR, SPRAKET
from tests.phones.phone_seal import PhoneSeal

STALE = (409, b'{"error": "stale"}')

pytestmark = pytest.mark.windowless


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.laptop)) as laptop:
            ways = {self.request: (laptop, bytearray()), laptop: (self.request, bytearray())}
            self.server.streams.append([kept for _, kept in ways.values()])
            while data := (source := select.select(list(ways), [], [])[0][0]).recv(65536):
                target, kept = ways[source]
                kept += data
                target.sendall(data)


class Recorder(socketserver.ThreadingTCPServer):
    """A proxy that leads only to the laptop, and keeps every byte."""

    daemon_threads, request_queue_size = True, 32

    def __init__(self, laptop):
        super().__init__(("127.0.0.1", 0), Relay)
        self.laptop, self.streams = laptop, []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def posts(self):
        for sent, _ in self.streams:
            while sent:
                head, _, sent = bytes(sent).partition(b"\r\n\r\n")
                if head.startswith(b"POST"):
                    length = int(head.partition(b"Content-Length: ")[2].split()[0])
                    yield head.split()[1].decode().rpartition("/")[2], sent[:length]
                    sent = sent[length:]


@pytest.fixture
def recorder(evening):
    with Recorder(evening.phones.listener.server.port) as recorder:
        yield recorder
        recorder.shutdown()


def test_a_recording_of_real_pages_tells_nothing_and_its_replay_does_nothing(evening, browser, recorder):
    host, book, names = evening.host, evening.phones.guests.book, ("Annika", "Bertil", "Cecilia")
    host.start(SPRAKET, names, no_box=True, letters="sv")
    proxy = {"server": f"http://127.0.0.1:{recorder.server_address[1]}"}
    annika = browser.phone(evening.named_link, proxy=proxy).tap("Annika")
    annika.tap("Another square", "Guess the Dialect")
    secret = annika.run(annika.page.locator(".slip strong").inner_text())
    bertil = browser.phone(evening.named_link.partition("#")[0], proxy=proxy)
    bertil.run(bertil.page.get_by_role("textbox").fill(book.code))
    bertil.open("Join").tap("Bertil")
    private = [page.run(page.page.evaluate("localStorage.secret")) for page in (annika, bertil)]
    browser.put_phones_away()

    heard, posts = b"".join(b"".join(both) for both in recorder.streams), list(recorder.posts())
    assert b"<title>Partytable" in heard and {route for route, _ in posts} == {"join", "poll", "tap"}
    for text in (*names, secret, book.key, book.code, *private):
        assert text.encode() not in heard and json.dumps(text)[1:-1].encode() not in heard
    assert not any(bytes.fromhex(key) in heard for key in private)
    assert len({len(body) for _, body in posts}) == 1

    before = host.draft, evening.phones.guests.book
    for _ in ("in the same run", "after a restart"):
        for route, body in posts:
            assert request(recorder.laptop, "POST", f"/{route}", body)[:2] == STALE
        assert (host.draft, evening.phones.guests.book) == before
        host.restart(tv=True)


def test_copies_keep_no_phone_awake_and_spend_no_allowance(evening, monkeypatch):
    monkeypatch.setattr(messages, "REQUESTS_A_SECOND", 3)
    monkeypatch.setattr(server, "ASLEEP_SECONDS", 0.2)
    asa, laptop = evening.caller(), evening.phones.listener.server
    sent = {"/poll": asa.seal.request(), "/join": asa.seal.request(code="AAAAAA")}
    assert [request(asa.port, "POST", *each)[0] for each in sent.items()] == [200, 401]
    evening.until(lambda: not laptop.awake())
    for each in [*sent.items()] * 15:
        assert request(asa.port, "POST", *each)[:2] == STALE
        assert not laptop.awake()
    assert asa.post("/join", code=evening.phones.guests.book.code)[0] == 200


def test_another_guest_can_neither_read_a_phones_messages_nor_send_them(evening):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    poll = asa.seal.request()
    reply = request(asa.port, "POST", "/poll", poll)[1]
    assert b"Which card" in asa.seal.open(poll, reply)
    with pytest.raises(CryptoError):
        bo.seal.open(poll, reply)
    with pytest.raises(CryptoError):
        asa.seal.open(asa.seal.request(), reply)

    tap = {"id": "1", "offer": asa.offer("Bird")["id"]}
    in_her_name = poll[:32] + bo.seal.request(**tap)[32:]
    reflected = poll[: 32 + sealing.STAMP_BYTES] + reply
    for body in (in_her_name, reflected, bytes(32) + bo.seal.request(**tap)[32:]):
        assert request(asa.port, "POST", "/tap", body)[0] in (409, 413)
    bo.post("/tap", token=asa.token, **tap)
    assert 1 not in dict(evening.host.draft.cards)


def test_a_copied_join_with_the_public_key_written_another_way_is_no_new_phone(evening):
    asa = Caller(evening.link, joins=False)
    join = bytearray(asa.seal.request(key=asa.key))
    assert request(asa.port, "POST", "/join", join)[0] == 200
    join[31] ^= 0x80  # which X25519 ignores
    assert request(asa.port, "POST", "/join", join)[:2] == STALE


def test_a_copy_is_still_stale_once_its_stamp_is_forgotten_and_phones_go_on(evening, monkeypatch):
    monkeypatch.setattr(sealing, "STAMPS_REMEMBERED", 4)
    asa, key = evening.caller(), request(evening.phones.listener.server.port, "GET", "/key")[1]
    poll = asa.seal.request()
    assert request(asa.port, "POST", "/poll", poll)[0] == 200
    for _ in range(8):
        assert asa.title == "Who are you?"
        assert request(asa.port, "POST", "/poll", poll)[:2] == STALE
    assert request(asa.port, "GET", "/key")[1] != key


def test_a_pads_length_does_not_tell_the_dialect(evening):
    (asa,) = evening.seat(SPRAKET, phones=FOUR[:1], no_box=True, letters="sv")
    plain, sealed = set(), set()
    asa.tap("Guess the Dialect")
    for _ in range(6):
        reply = request(asa.port, "POST", "/poll", poll := asa.seal.request())[1]
        plain.add(len(asa.seal.open(poll, reply)))
        sealed.add(len(reply))
        asa.tap("Another card")
    assert len(plain) > 1 and len(sealed) == 1


@pytest.mark.parametrize("plain", [b"", b"\x80\0", bytes(1023), bytes(1024), b"photo" * 60_000], ids=len)
def test_any_bytes_come_through_both_ways(plain):
    laptop, phone = sealing.LaptopSeal(), PhoneSeal()
    phone.meet(laptop.public_key)
    opened = laptop.open(sent := phone.seal(plain))
    assert (opened.token, opened.plain) == (phone.token, plain)
    assert phone.open(sent, opened.reply(plain)) == plain
