"""A phone with no page: it speaks to the real server as the page does, and keeps all that it can read."""

import http.client
import json
import secrets
import select
import time
from urllib.parse import urlsplit

from partytable.phones.sealing import SEALED
from tests.host import settle
from tests.phones.phone_seal import PhoneSeal


def request(port, method, path, body=None, **headers):
    """Gives the status, the body and the headers. A header that is `None` is left out."""
    own = f"127.0.0.1:{port}"
    headers = {"Host": own, "Origin": f"http://{own}"} | headers
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    try:
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        deadline = time.monotonic() + 20
        while not select.select([connection.sock], [], [], 0.001)[0] and time.monotonic() < deadline:
            settle()
        response = connection.getresponse()
        return response.status, response.read(), response.headers
    finally:
        connection.close()


class Caller:
    def __init__(self, link, language="en", *, joins=True):
        parts = urlsplit(link)
        self.port, self.key, self.seal, self.received = parts.port, parts.fragment, PhoneSeal(), b""
        self.token = self.seal.token
        self.meet()
        if joins:
            assert self.post("/join", key=self.key, language=language) == (200, {"said": ""})

    def meet(self):
        self.seal.meet(request(self.port, "GET", "/key")[1])

    def post(self, path, **fields):
        return self.post_bytes(path, json.dumps(fields).encode())

    def post_bytes(self, path, plain):
        for _ in range(2):
            sealed = self.seal.seal(plain)
            status, body, headers = request(self.port, "POST", path, sealed)
            if status != 409:
                break
            self.meet()
        if headers["Content-Type"] == SEALED:
            body = self.seal.open(sealed, body)
        self.received += body
        return status, json.loads(body)

    @property
    def pad(self):
        """`None` once it has been cut off."""
        settle()
        while (answer := self.post("/poll"))[0] == 429:  # a test asks faster than any page
            time.sleep(0.05)
        return answer[1].get("pad")

    @property
    def title(self):
        return self.pad["title"]

    @property
    def labels(self):
        return [offer["label"] for offer in self.pad["offers"] if offer["enabled"]]

    def offer(self, label, group=None):
        pad = self.pad
        offers = [one for one in pad["offers"] if one["label"].startswith(label) and one["enabled"]]
        offers = [one for one in offers if group is None or group in one["group"]]
        assert offers, f"no {label!r} among {[one['label'] for one in pad['offers']]} under {pad['title']!r}"
        return offers[-1]

    def send(self, offer, text="", id=None):
        """Gives the reason if it is refused."""
        tap = {"id": id or secrets.token_hex(4), "offer": offer["id"], "text": text}
        while (answer := self.post("/tap", **tap))[0] == 429:
            time.sleep(0.05)
        return answer[1].get("said", answer[1])

    def send_photo(self, offer, picture, id=None):
        tap = {"id": id or secrets.token_hex(4), "offer": offer["id"], "kind": offer["field"]["photo"]}
        answer = self.post_bytes("/photo", json.dumps(tap).encode() + b"\n" + picture)[1]
        return answer.get("said", answer)

    def tap(self, label, text="", group=None):
        assert self.send(self.offer(label, group), text) == ""
        return self

    def remote(self):
        return self.tap("Remote") if "Remote" in self.labels else self


class Pageless:
    """A caller that is played like a page in a browser."""

    def __init__(self, link):
        self._caller, self._field = Caller(link), None

    def open(self, label):
        self._field = None if label == "Type instead" else self._caller.offer(label)  # that is the page's own
        return self

    def tap(self, *labels):
        """All but the last open a sheet."""
        deadline = time.monotonic() + 20
        while not any(one.startswith(labels[-1]) for one in self._caller.labels):
            assert time.monotonic() < deadline, labels
        self._caller.tap(labels[-1])
        return self

    def type(self, text):
        offer = self._field or next(one for one in self._caller.pad["offers"] if one["field"])
        self._field = None
        assert self._caller.send(offer, text) == ""
        return self

    def sees(self, text):
        pad = self._caller.pad
        assert text in json.dumps(pad, ensure_ascii=False)
        for offer in pad["offers"]:
            if offer["place"] == "seen":
                self._caller.send(offer)
        return self
