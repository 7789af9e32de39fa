"""The server tells strangers nothing, refuses clearly, and the match goes on."""

import json
import random
import socket

import pytest
from PySide6.QtCore import QTimer

from partytable.phones import messages
from partytable.phones.server import Server
from tests.host import settle
from tests.phones.caller import Caller, request
from tests.phones.evening import BAT, FOUR, SELSKAB, SPRAKET

pytestmark = pytest.mark.windowless


@pytest.fixture
def stranger(evening):
    evening.seat(BAT, phones=FOUR[:1])
    return Caller(evening.link, joins=False)


def test_without_the_key_nothing_is_told(stranger):
    assert (
        stranger.post("/poll") == stranger.post("/tap", id="1", offer="") == (401, {"error": "unknown_phone"})
    )
    for key in ("", stranger.key[:-1], stranger.key + "ö"):
        assert stranger.post("/join", key=key) == (401, {"error": "wrong_key"})
    assert len(stranger.key) * 6 >= 96


def test_wrong_codes_are_slowed_for_everyone_but_the_key_still_works(evening, stranger):
    code = evening.phones.guests.book.code
    guesses = [Caller(evening.link, joins=False).post("/join", code="AAAAAA")[0] for _ in range(7)]
    assert guesses == [401] * 5 + [429] * 2
    assert stranger.post("/join", code=code) == (429, {"error": "slow_down"})
    assert evening.caller().title == "Who are you?"
    evening.wait(3)
    assert stranger.post("/join", code=f" {code[:3]} {code[3:].lower()}")[0] == 200


def test_another_host_or_origin_is_refused(stranger):
    body, port = stranger.seal.request(key=stranger.key), stranger.port
    for headers in ({"Origin": None}, {"Origin": "null"}, {"Origin": f"http://127.0.0.1:{port + 1}"}):
        assert request(port, "POST", "/join", body, **headers)[:2] == (403, b'{"error": "wrong_origin"}')
    for method, path in (("POST", "/join"), ("GET", "/")):
        foreign = {"Host": f"other.test:{port}", "Origin": f"http://other.test:{port}"}
        assert request(port, method, path, body, **foreign)[:2] == (403, b'{"error": "wrong_host"}')
    assert stranger.pad is None


def test_only_the_table_of_files_is_served_each_with_its_type_and_the_policy(stranger):
    for path, kind in {
        "/": "text/html",
        "/main.js": "text/javascript",
        "/art/bat.svg": "image/svg+xml",
    }.items():
        status, _, headers = request(stranger.port, "GET", path)
        assert (status, headers.get_content_type()) == (200, kind)
        assert headers["Content-Security-Policy"] == "default-src 'self'; img-src 'self' blob: data:"
    for path in ("/pad.d.ts", "/../theme.qss", "/art/%2e%2e/theme.qss", "/phones.json", "/poll"):
        assert request(stranger.port, "GET", path)[0] == 404


def test_a_phone_that_polls_before_the_first_pads_is_not_turned_away(qapp):
    server = Server(socket.create_server(("127.0.0.1", 0)), (), {}, ask=None, clock=lambda: 0, darkroom=None)
    caller = Caller(f"http://127.0.0.1:{server.port}/", joins=False)
    QTimer.singleShot(200, lambda: server.publish({caller.token: b'{"title": "Hej"}'}))
    assert caller.title == "Hej"
    server.stop()


def test_a_retry_counts_once(evening):
    asa, *_ = evening.seat(BAT)
    for _ in range(2):
        bo = asa.remote().tap("Put right").tap("+", group="Bo").offer("Make the change")
        assert asa.send(bo, id="the same") == ""
        evening.host.press("Esc")
    assert evening.host.scores == [0, 1, 0, 0]


def test_a_tap_for_a_round_that_has_gone_or_that_is_not_this_seats_changes_nothing(evening):
    asa, bo, *_ = evening.seat(SELSKAB)
    winner, adding = asa.offer("Cai"), asa.remote().offer("Put right")
    for offer in (winner, adding):
        assert bo.send(offer) == "Too late: the table has moved on."
    assert (evening.host.scores, evening.host.state.mode) == ([0] * 4, None)
    assert asa.send(winner) == ""
    assert asa.send(winner) == bo.send(winner) == "Too late: the table has moved on."
    evening.host.start(SELSKAB, FOUR)
    assert asa.send(winner) and evening.host.scores == [0] * 4


@pytest.mark.window
def test_a_remote_reaches_no_dialog_file_deletion_or_secret(evening):
    host, (asa,) = evening.host, evening.seat(SPRAKET, phones=FOUR[1:2], no_box=True)
    met = set(asa.remote().tap("Guess the Dialect").remote().labels)
    asa.tap("Stop")
    host.start(SELSKAB, FOUR)
    met |= set(asa.remote().labels)
    for keys in ("F5", "1", "F6", "1"):
        host.press(keys)
        evening.until(lambda: host.view.stage)
        met |= set(asa.remote().labels)
    on_the_laptop = {
        "Hold: the secret",
        "Decks",
        "All the rules",
        "Delete the match",
        "Open",
    }
    on_the_laptop |= {"Delete the player", "Save a picture", "CSV and backup"}
    assert met & on_the_laptop == set() and {"Another card", "Someone joins", "Back"} <= met


def test_a_phone_that_asks_too_often_is_refused_and_the_others_are_not(evening, monkeypatch):
    monkeypatch.setattr(messages, "REQUESTS_A_SECOND", 2)
    greedy, other = evening.caller(), evening.caller()
    assert {greedy.post("/poll")[0] for _ in range(40)} == {200, 429}
    assert other.post("/poll")[0] == 200


def test_seeded_malformed_requests_are_each_refused_and_the_match_goes_on(evening):
    asa, bo = evening.seat(BAT, FOUR[:2])
    rng, state = random.Random(1), evening.host.state
    good = {"id": "1", "offer": bo.offer("Bird")["id"], "text": ""}
    odd = [None, 1, -1.5, True, [], {}, ["a"], {"a": {}}, "x" * 5000]
    bodies = [
        b"",
        b"[" * 3000,
        b"\xff\xfe{}",
        b"null",
        b'{"id": NaN}',
        b'{"id": "\\ud800"}',
        b" " * 10**5,
    ]
    for _ in range(40):
        whole = json.dumps(good).encode()
        bodies.append(json.dumps(good | {rng.choice([*good, "seat"]): rng.choice(odd)}).encode())
        bodies += [whole[: rng.randrange(len(whole))], rng.randbytes(rng.randrange(200))]
    for body in bodies:
        path = rng.choice(["/join", "/poll", "/tap"])
        status, answer = bo.post_bytes(path, body)
        assert (status, answer["error"]) in ((400, "malformed"), (413, "too_large"))
        assert request(bo.port, "POST", path, body)[0] in (409, 413)  # unsealed
    for raw in (
        b"GET / HTTP/9\r\n\r\n",
        b"\0" * 99 + b"\r\n\r\n",
        b"POST /tap HTTP/1.1\r\nContent-Length: x\r\n\r\n",
    ):
        with socket.create_connection(("127.0.0.1", bo.port), timeout=20) as connection:
            connection.sendall(raw)
            assert b" 400 " in connection.recv(100)
    settle()
    assert evening.host.state.draft == state.draft
    asa.tap("Bird")
    bo.tap("Bird")
    assert evening.host.scores == [1, 1]


def test_no_byte_sent_to_a_phone_holds_anothers_secret(evening):
    host = evening.host
    everyone = asa, bo, cai, dina = evening.seat(SPRAKET, no_box=True, letters="sv", police=4)
    everyone.append(evening.caller())

    def told(secret):
        """Those who get it, on any of their pages."""
        for caller in everyone:
            caller.received = b""
            caller.pad  # noqa: B018
        asa.remote().tap("My pad")
        return [caller for caller in everyone if json.dumps(secret)[1:-1].encode() in caller.received]

    asa.tap("Word Creator")
    assert told(host.draft.card.entries[0].text) == [asa]
    asa.tap("Bo")
    bo.tap("Go on").tap("Word Creator")
    host.hold("S")
    host.wait(4)
    assert told(host.draft.card.entries[0].text) == [bo]
    host.release("S")
    bo.tap("Back").tap("Värsta Examen")
    assert told("→ " + host.draft.card.entries[0].answer) == [cai]
    bo.tap("Back").tap("The Duel").tap("Åsa")
    assert told(host.draft.card.entries[0].answer) == [dina]
    dina.tap("No, wrong")

    cai.tap("Go on").tap("Guess the Occupation")
    cai.send(next(offer for offer in cai.pad["offers"] if offer["place"] == "seen"))
    secret, other = sorted(
        host.draft.card.choices, key=lambda name: name != host.draft.card.entries[0].answer
    )[:2]
    dina.tap(other)
    for caller in (asa, bo):  # the sheet names each occupation once, and marks none
        assert json.dumps(caller.pad, ensure_ascii=False).count(f'"{secret}"') == 1
        assert not any(offer["chosen"] or offer["main"] for offer in caller.pad["offers"])
    cai.tap("Back").tap("Word Stress").tap("Start the hourglass")
    evening.wait(4)
    bo.send(next(offer for offer in bo.pad["offers"] if offer["field"]), "hemligt")
    assert told("HEMLIGT") == [bo] and told("hemligt") == []
    assert told(bo.token) == told(evening.phones.guests.book.salt) == []
