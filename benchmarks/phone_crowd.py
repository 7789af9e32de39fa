"""Ten phones in a process of their own, for benchmarks.phones. Each polls as the page does."""

import asyncio
import json
import secrets
import sys
import time
from copy import copy

from aiohttp import ClientSession

from tests.phones.phone_seal import PhoneSeal

SEATS = [f"Player {letter}" for letter in "ABCDEFGHIJ"]


TAPS = 500
WATCHED_SECONDS = 0.2  # any pad that changes within this long of a tap counts as its result
PATIENCE_SECONDS = 15


class Phone:
    def __init__(self, session: ClientSession) -> None:
        self.session, self.seal = session, PhoneSeal()
        self.pad, self.arrived, self.changed = {"offers": []}, 0.0, asyncio.Event()

    async def meet(self) -> None:
        async with self.session.get("/key") as response:
            self.seal.meet(await response.read())

    async def post(self, path: str, **fields: str) -> dict:
        while True:
            seal = copy(self.seal)  # a waiting poll is answered under the key that it was sent with
            request = seal.request(**fields)
            async with self.session.post(path, data=request) as response:
                reply = await response.read()
            if response.status == 409:
                await self.meet()
            elif response.status == 429:
                await asyncio.sleep(0.05)
            else:
                response.raise_for_status()
                return json.loads(seal.open(request, reply))

    async def poll(self) -> None:
        seen = ""
        while True:
            answer = await self.post("/poll", seen=seen)
            if answer["version"] != seen:
                seen, self.pad, self.arrived = answer["version"], answer["pad"], time.monotonic()
                self.changed.set()

    async def offer(self, label: str) -> str:
        while not (ids := [o["id"] for o in self.pad["offers"] if o["label"] == label]):
            self.changed.clear()
            try:
                await asyncio.wait_for(self.changed.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                sys.exit(f"No {label!r} among {[one['label'] for one in self.pad['offers']]}")
        return ids[-1]

    async def tap(self, offer: str, text: str = "") -> None:
        said = (await self.post("/tap", id=secrets.token_hex(8), offer=offer, text=text))["said"]
        assert not said, said


async def taps(phones: list[Phone]) -> list:
    """When each was sent, when the last of the other phones had it, and whether the TV shows it."""
    times = []
    for number in range(TAPS):
        phone = phones[number % len(phones)]
        offer, began = await phone.offer(("Beast", "Bat", "Bird")[number % 3]), time.monotonic()
        await phone.tap(offer)
        await asyncio.sleep(WATCHED_SECONDS)
        times.append((began, max(other.arrived for other in phones if other is not phone), True))
    return times


async def hands(phones: list[Phone]) -> list:
    """Det Dårlige Selskab with no box. As `taps`."""
    times = []

    def lit(phone: Phone) -> list[dict]:
        return [offer for offer in phone.pad["offers"] if offer["main"]]

    def choices(phone: Phone) -> list[dict]:
        return [one for one in phone.pad["offers"] if one["place"] == "choice" and not one["chosen"]]

    while len(times) < TAPS:
        waited_for = [phone for phone in phones if lit(phone) and (phone.pad["filling"] or {}).get("parts")]
        # With nothing lit, a pickpocket is choosing whom to rob.
        asked = waited_for or [*filter(lit, phones)] or [*filter(choices, phones)]
        assert asked, [phone.pad["title"] for phone in phones]
        phone = asked[0]
        offer = next(one for one in (*lit(phone), *choices(phone)) if one["enabled"])
        is_public, began = bool(offer["main"] and waited_for), time.monotonic()
        await phone.tap(offer["id"])
        await asyncio.sleep(WATCHED_SECONDS)
        times.append((began, max(other.arrived for other in phones if other is not phone), is_public))
    return times


async def words(phones: list[Phone]) -> list:
    """How long each took to be answered."""

    async def write(phone: Phone, delay: float) -> list[float]:
        await phone.offer("")  # the one that takes words has no label
        offer, waits = next(one["id"] for one in phone.pad["offers"] if one["field"]), []
        start = time.monotonic() + delay
        for number in range(180):
            await asyncio.sleep(start + number / 2 - time.monotonic())
            began = time.monotonic()
            await phone.tap(offer, f"word{number}")
            waits.append(time.monotonic() - began)
        return waits

    await phones[0].tap(await phones[0].offer("Word Stress"))
    await phones[0].tap(await phones[0].offer("Start the hourglass"))
    lists = await asyncio.gather(*(write(phone, at / 20) for at, phone in enumerate(phones)))
    return [wait for waits in lists for wait in waits]


async def rounds(phones: list[Phone]) -> list:
    """In matches of ten: the first seat wins all that it does not judge."""
    for number in range(250):
        judge = phones[number % len(phones)]
        await judge.tap(await judge.offer(SEATS[0] if judge is not phones[0] else SEATS[1]))
        if number % 10 == 9:
            await phones[0].tap(await phones[0].offer("Rematch"))
    return []


async def main(link: str) -> None:
    """Each line of standard input names a task, whose result is printed."""
    origin, _, key = link.partition("/#")
    async with ClientSession(origin, headers={"Origin": origin}) as session:
        phones, polls = [Phone(session) for _ in SEATS], []
        for phone, name in zip(phones, SEATS, strict=True):
            await phone.meet()
            await phone.post("/join", key=key, language="en")
            polls.append(asyncio.create_task(phone.poll()))
            await phone.tap(await phone.offer(name))
        tasks = {task.__name__: task for task in (taps, hands, words, rounds)}
        while task := (await asyncio.to_thread(sys.stdin.readline)).strip():
            await asyncio.sleep(0.5)
            print(json.dumps(await tasks[task](phones)), flush=True)
        for poll in polls:
            poll.cancel()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
