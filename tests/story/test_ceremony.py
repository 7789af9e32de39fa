"""The ceremony with no window: its pace, the vote, and what each phone is shown."""

import json
import os
from datetime import datetime
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image

from partytable.cards.photos.taking import take
from partytable.core.people import Person
from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.core.quotes import Quote, Quotes
from partytable.play.commands import APP, HOST, TV, Interrupted, Request, Supplied, Tick, Who
from partytable.play.session import Session
from partytable.play.state import Env, State
from partytable.scene.invitation import Invitation
from partytable.story.bg_stats import handing_over
from partytable.story.pages import take_home
from partytable.story.pages.acts import Joke, SharedAwarding, programme
from partytable.story.pages.ceremony import Ceremony
from partytable.story.pages.flow import Browsing, StoryFlow
from partytable.story.pages.night_pages import NightPage
from partytable.story.pages.page import Source
from partytable.story.recap import Recap
from partytable.story.wording import shortened
from tests.host import CROWD, NAMES, assert_calm, assert_readable
from tests.story.records import END, SELSKAB, SPRAKET, chronicle, full_evening, result, tonight, won, write

CRUDE = "Everybody called him a SLUT!"


class Room:
    def __init__(self, home, phones=0, *quotes, family_filter=False):
        self.chronicle = chronicle(home)
        people = frozenset(one.id for one in self.chronicle.careers if one.name in NAMES[:phones])
        self.env = Env(invitation=Invitation((), "", "", people=people))
        self.env.documents.save(Quotes(quotes=quotes))
        self.env.documents.save(Preferences(family_filter=family_filter))
        Image.new("RGB", (60, 40), "orange").save(file := BytesIO(), "JPEG")
        self.photo = self.env.album.keep(take(file.getvalue(), crop=False))
        self.session = Session(StoryFlow(), State(Browsing()), self.env)
        self.send(Supplied(Browsing((Ceremony(),), Source(self.chronicle).following(self.env))))

    def send(self, command, who=APP):
        self.session.settle(Request(who, command), self.env)

    def keep(self, *quotes):
        self.env.documents.save(Quotes(quotes=quotes))
        self.send(Tick())

    def phone(self, name, language="en"):
        return Who(
            person=next(one.id for one in self.chronicle.careers if one.name == name), language=language
        )

    def press(self, label, who=HOST):
        self.send(next(one for one in self.session.ask(who).offers if label in one.label).command, who)

    @property
    def view(self):
        return self.session.view(TV)

    def watch(self):
        """Each scene, until it waits for someone."""
        yield self.view
        while (due := self.session.state.due) is not None:
            self.env = self.env.but(now=due)
            self.send(Tick())
            yield self.view

    @property
    def crowned(self):
        return [quote.text for quote in self.env.documents.load(Quotes).quotes if quote.crowned]


def said(text, **more):
    return Quote(id=text or "photo", evening=Env().evening, text=text, **more)


@pytest.fixture(autouse=True)
def _english(speak): ...


def test_it_takes_about_two_minutes_and_no_phone_is_idle_or_learns_the_standings_early(home):
    full_evening(home, NAMES)
    room = Room(home, 2)
    asa, bo = room.phone("Åsa"), room.phone("Bo", "da")
    jokes = [quote.text for quote in room.session.state.draft.source.quotes(room.env.evening)]
    for part in range(2):
        for view in room.watch():
            pad = room.session.ask(asa)
            assert_calm(view, *NAMES, *jokes, "Closing ceremony")
            assert pad.title and (pad.slip or pad.detail or pad.crib or pad.offers)
            assert bool(pad.picture) == (part == 1 and room.session.state.due is None)
        if not part:
            room.press("The ferry", asa)
            room.press("The ferry", bo)
    assert 90 < room.env.now < 150 and room.view.stage.names == "Bo"
    assert room.crowned == ["The ferry was late because of the neighbour's accordion."]
    keepsake = room.session.ask(bo).picture.stage
    assert [prize.title for prize in keepsake.prizes] == ["Dommerens yndling"]
    assert (keepsake.joke.text, keepsake.ranks[0].name) == (room.crowned[0], "Bo")


@pytest.mark.parametrize("language", ["sv", "da"])
def test_every_scene_is_readable_with_ten_awkward_names(home, speak, language):
    result(home, [(name, 1) for name in CROWD], tonight(18))
    for is_tied in (True, False):
        speak(language)
        room = Room(home, 1)
        room.keep(
            *(
                said(f"{n} långa ord " * 20, by=CROWD[5], starred=True, photo=room.photo * (n % 2))
                for n in range(6)
            )
        )
        for _ in range(2 + is_tied):
            for view in room.watch():
                assert_readable(view, Preferences(), [(1280, 720), (1024, 768)], keys=[False])
            room.send(room.session.ask(HOST).offers[0].command, HOST)
        assert room.session.state.draft.page.act == "Farewell"
        full_evening(home, CROWD)


def test_the_moments_are_the_greatest_of_their_kinds_in_the_order_played(home):
    rounds = [
        won(2),
        won(3),
        won(2),
        won(2),
        won(2, bonus="bankruptcy"),
        won(3, bonus="pickpocket", victim=2),
    ]
    write(home, SELSKAB, NAMES, rounds, tonight(19))
    cards = {1: "bat", 2: "beast", 3: "beast", 4: "bird"}
    lies = {"move": "round", "cards": cards, "calls": {1: "bird", 2: "bird", 4: "beast"}, "face_up": [2]}
    write(home, "cowardly-bat", NAMES[:4], [lies], tonight(20))
    told = [
        [(seat.name, seat.tag) for seat in view.stage.seats] for view in Room(home).watch() if view.headline
    ]
    assert told == [
        [("Bo", "From 3 points to 1")],
        [("Cai", "Stole a point"), ("Bo", "Was robbed")],
        [("Åsa", "Said Bird, played a Bat")],
    ]


def test_a_vote_can_be_changed_a_tie_is_drawn_and_the_host_can_overrule_it(home):
    result(home, {"Åsa": 1, "Bo": 0, "Cai": 0}, tonight(19))
    room = Room(home, 3, said("One"), said("Two"), said("Three"))
    *_, ballot = room.watch()
    assert "0 of 3" in ballot.line
    for name, text in (("Åsa", "Three"), ("Åsa", "One"), ("Bo", "Two")):
        room.press(text, room.phone(name))
    _, best, *_ = room.watch()
    assert room.crowned == [best.stage.text] != ["Three"] and "lots were drawn" in best.line.why
    while room.session.state.draft.page.act != "Voting":
        room.press("Previous")
    room.press("Three")
    assert room.crowned == [room.view.stage.text] == ["Three"]


def test_whoever_has_no_phone_votes_and_gets_a_picture_on_anothers(home):
    result(home, {"Åsa": 1, "Mormor": 0}, tonight(19))
    room = Room(home, 1, said("One"), said("Two"))
    asa, (*_, ballot) = room.phone("Åsa"), room.watch()
    assert "0 of 2" in ballot.line
    _, lent = (one for one in room.session.ask(asa).offers if one.group == "Vote as Mormor")
    room.send(lent.command, asa)
    hers = [one.chosen for one in room.session.ask(asa).offers if one.group == "Mormor has voted"]
    assert hers == [False, False]
    room.press("Two", asa)
    _, best, *_ = room.watch()
    assert (best.stage.text, best.line.why) == ("Two", "2 votes")
    room.press("Mormor", asa)
    assert [prize.holders for prize in room.session.ask(asa).picture.stage.prizes] == ["Mormor"]


@pytest.mark.parametrize("lead_up", [0, 20, 45, 200])
def test_a_joke_that_is_cut_keeps_its_answer(lead_up):
    text = "x" * lead_up + " a warm herring, " + "y" * 70
    short = shortened(said(text, answers=((lead_up + 1, lead_up + 15),)), 60)
    assert len(short.text) <= 60 and [short.text[start:end] for start, end in short.answers] == [
        "a warm herring"
    ]


@pytest.mark.parametrize(("is_child", "told"), [(False, {"bankruptcy": 2, "theft": 4}), (True, {"theft": 2})])
def test_a_childs_feats_are_told_and_not_its_mishaps(home, is_child, told):
    moves = [{"move": "adjust", "seat": seat, "by": by} for seat, by in ((2, 3), (3, 5), (4, 12))]
    moves += [
        won(2, bonus="bankruptcy"),
        won(4, bonus="pickpocket", victim=3),
        won(2, bonus="pickpocket", victim=3),
    ]
    write(home, SELSKAB, NAMES, moves, tonight(19), target=20)
    (night,) = chronicle(
        home, Players(people=(Person(id="bo", name="Bo", is_child=is_child),))
    ).nights.values()
    assert {one.feat.kind: one.feat.seat for one in Recap(night, (), Env().album).feats} == told


def test_it_waits_when_the_room_cannot_see_it_or_the_host_goes_back(home):
    full_evening(home, NAMES)
    room = Room(home)
    room.send(Interrupted())
    assert [view.corner for view in room.watch()] == ["Paused"]
    room.press("Go on")
    assert len(list(room.watch())) > 5
    room.press("Previous")
    assert len(list(room.watch())) == 1


def test_stars_and_photos_come_first_and_a_missing_photo_loses_nothing_else(home):
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    room = Room(home)
    first = said("Star", starred=True, photo="gone.jpg", answers=((0, 2),))
    room.keep(first, said("Shot", photo=room.photo), *map(said, "abcd"), said("", photo="gone.jpg"))
    *_, ballot = room.watch()
    shown = [(joke.text, bool(joke.photo)) for joke in ballot.stage.jokes]
    assert shown == [("Star", False), ("Shot", True), ("c", False), ("d", False)]
    assert ballot.stage.jokes[0].answers == first.answers


@pytest.mark.parametrize("is_on", [False, True])
def test_the_family_filter_keeps_the_crude_and_the_photos_from_the_tv_the_phones_and_the_pictures(
    home, is_on
):
    write(home, SELSKAB, NAMES, [won(2, sentence=CRUDE), END], tonight(19))
    write(
        home, SPRAKET, NAMES, [{"move": "word_stress", "winners": [1], "words": {1: ["fitta"]}}], tonight(20)
    )
    room = Room(home, 1, family_filter=is_on)
    room.keep(said(CRUDE + "!", crowned=True), said("Clean", photo=room.photo))
    seen = repr([(view, room.session.ask(room.phone("Bo")), room.session.ask(HOST)) for view in room.watch()])
    assert "Picture(" in seen and "Clean" in seen
    assert [text in seen for text in ("SLUT", "fitta", room.photo)] == [not is_on] * 3


def test_a_photo_with_no_text_is_a_joke_too(home):
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    room = Room(home)
    quotes = said("", photo=room.photo, by="Bo"), said("", photo="gone.jpg").but(id="lost")
    recap = Recap(room.chronicle.nights[room.env.evening], quotes, room.env.album)
    (act,) = (one for one in programme(recap) if isinstance(one, Joke))
    card = act.view().stage
    assert (card.text, card.photo.name, act.pad("").slip.text) == ("", room.photo, "A photo")
    image = take_home.pad(recap, "", "", "photo").picture.painted()
    assert image.pixelColor(540, 810).red() > 240


def test_tonight_gives_no_picture_away_before_the_ceremony(home):
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    room = Room(home, 1)
    room.send(Supplied(room.session.state.draft.but(pages=(NightPage(),))))
    assert room.session.ask(room.phone("Bo")).picture is None
    room.press("Closing ceremony")
    list(room.watch())
    room.press("Back")
    assert room.session.ask(room.phone("Bo")).picture


def test_a_phone_gets_nothing_of_an_earlier_evening(home):
    write(home, SELSKAB, NAMES, [won(2, sentence="Long ago."), END])
    room = Room(home, 1)
    assert {room.session.ask(room.phone("Bo")).title for _ in room.watch()} == {""}


def test_the_link_to_bg_stats(home):
    path = result(home, {"Åsa & R&B #1": 3, "Bo": 1}, "2025-03-01T20:00:00+01:00", first=2)
    os.utime(path, (datetime.fromisoformat("2025-03-01T20:25:00+01:00").timestamp(),) * 2)
    (match,) = chronicle(home).matches.values()
    address = handing_over(match).to.address
    play = json.loads(parse_qs(urlsplit(address).query)["data"][0])
    assert "+" not in address and "%20" in address
    assert (play["playDate"], play["game"]["name"]) == ("2025-03-01 19:00:00", "Cowardly Bat")
    assert (play["durationMin"], [one["startPlayer"] for one in play["players"]]) == (
        25,
        [False, False, True],
    )
    results = [(one["name"], one["score"], one["winner"]) for one in play["players"]]
    assert results == [("Åsa", 3, True), ("R&B #1", 3, True), ("Bo", 1, False)]


def test_a_short_evening_tells_nothing_twice_and_counts_nothing_to_one(speak, home):
    for hour in (19, 20):
        write(home, SELSKAB, NAMES, [won(2), END], tonight(hour))
    write(home, SPRAKET, NAMES, [{"move": "examen", "correct": True}, END], tonight(21))
    room = Room(home)
    (night,) = room.chronicle.nights.values()
    acts = programme(Recap(night, (), room.env.album))
    calls = [act.view().headline.text for act in acts if act.view().headline]
    assert calls.count("A photo finish") == calls.count("Heart of the table") == 1
    (shared,) = (act for act in acts if isinstance(act, SharedAwarding))
    assert_readable(shared.view(), Preferences())
    for honour in shared.honours:
        assert shared.pad(honour.team[0].id).title == "This one is yours!"
    assert "Sat the exam and passed" in [one.award.reason(one.times) for one in shared.recap.honours]


def test_a_pot_of_several_stakes_is_a_feat(home):
    moves = [{"move": "adjust", "seat": seat, "by": 1} for seat in (3, 4)]
    write(home, SELSKAB, NAMES, [*moves, won(2, stakes=[3, 4])], tonight(19), target=3)
    (night,) = chronicle(home).nights.values()
    assert {one.feat.kind: one.feat.seat for one in Recap(night, (), Env().album).feats}["pot"] == 2
