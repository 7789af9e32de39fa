"""Every moment of a turn is readable and calm."""

import pytest

from partytable.core.languages import LANGUAGES
from partytable.core.preferences import Preferences
from partytable.games.varsta_spraket.card import MAX_ANSWER, MAX_NAME, MAX_TEXT
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.moves import SQUARES
from partytable.games.varsta_spraket.wording import square_name
from partytable.play.commands import HOST, Who
from partytable.scene.guesses import Guesses
from tests.cases import each_once
from tests.games.varsta_spraket.dealing import GAME, Table, only_own_cards_left
from tests.host import CROWD, NAMES, assert_calm, assert_readable

TIGHTEST = ((640, 360), (512, 384))  # a scene is laid out by its shape alone
# By the commands' names, so that it goes in any language
OURS = (
    "Roll dialect look guess wait Pay occupation look guess wait Pay duel Challenge Reveal Won "
    "examen Reveal Judge word_creator look StartSand Ended"
)
BOXS = (
    "Roll dialect guess name wait Pay occupation Pick Pay duel Challenge Won "
    "examen Judge word_creator StartSand Ended"
)


def moments(table, deeds):
    yield table
    for deed in deeds.split():
        if deed == "look":
            table.look()
        elif deed == "wait":
            table.wait(3)
        elif deed == "guess":
            for seat in table.state.table.after(table.state.table.turn):
                table.take(table.pad(seat).offers[seat % 3], Who(seat))
        elif deed == "name":
            table.tap(table.state.table.turn, "skånska")
        else:
            offers = (offer for offer in table.offers(HOST) if offer.enabled)
            table.take(next(one for one in offers if deed in (one.spot, type(one.command).__name__)))
        yield table


def on_the_card(table):
    draft = table.draft
    entries = draft.card.entries if getattr(draft, "card", None) else ()
    lines = (text for entry in entries for text in (entry.text, entry.answer, entry.heading))
    return [
        *lines,
        *getattr(draft, "hints", ()),
        getattr(draft, "question", ""),
        getattr(draft, "answer", ""),
    ]


def assert_all_readable(table, deeds):
    for _ in moments(table, deeds):
        assert_readable(table.tv, Preferences(), TIGHTEST, table.now, [False])
        assert_readable(table.laptop.view(), Preferences(), TIGHTEST, table.now, [True])


@each_once(language=LANGUAGES, box=["none", "whole"])
def test_every_screen_is_readable_with_ten_seats(speak, language, box):
    speak(language)
    deeds = OURS if box == "none" else BOXS
    assert_all_readable(Table(CROWD, range(1, 11), box=box, letters=language, is_new=True), deeds)


@pytest.mark.parametrize(("box", "deeds"), [("none", OURS), ("whole", BOXS)], ids=["ours", "the box's"])
def test_every_screen_is_calm(speak, box, deeds):
    for table in moments(Table(NAMES, range(1, 6), box=box), deeds):
        texts = (text for text in on_the_card(table) if isinstance(text, str))
        # Above the race stand the game's title, the turn and the target too.
        assert_calm(
            table.tv, *texts, *map(square_name, SQUARES), most=20 if table.tv.track else 12, now=table.now
        )


def test_the_longest_cards_of_a_household_fit(speak):
    text, answer = ("Många långa ord " * 20)[:MAX_TEXT], ("<b>långt svar " * 9)[:MAX_ANSWER]
    name, table = "ö" * MAX_NAME, Table(CROWD, range(1, 11), box="none")
    only_own_cards_left(
        table.documents,
        *(OwnCard(kind=kind, text=text, answer=name) for kind in ("dialect", "occupation")),
        OwnCard(kind="duel", text=name, answer=answer),
        OwnCard(kind="examen", text=text, answer=answer, heading=name),
        OwnCard(kind="word_creator", text=name),
    )
    assert_all_readable(table, OURS)


def test_a_turn_can_be_played_by_mouse(host):
    host.start(GAME).click_scene("dialect", Guesses.spot("skånska"), "3")
    assert "Åsa spoke skånska!" in host.texts()
    host.click_button("Enter")
    assert host.scores == [1, 0, 1, 0, 0]


def test_with_the_boxs_card_the_tv_says_who_reads_who_answers_and_the_stake(speak):
    stage = Table().press("E").tv.stage
    assert [(seat.name, seat.tag) for seat in (stage.left, stage.right)] == [
        ("Bo", "reads"),
        ("Åsa", "answers"),
    ]
    assert stage.between.answer == "Right: +1"
