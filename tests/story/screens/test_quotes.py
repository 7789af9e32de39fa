"""Jokes: written down after a round, kept in the book, and shown again."""

import json
from datetime import date, datetime

import pytest

from partytable.catalog import GAMES
from partytable.core.habits import Habits
from partytable.core.quotes import Quote, Quotes
from partytable.play.commands import TV, Who
from tests.host import NAMES
from tests.people import having_played
from tests.sitting import Sitting
from tests.story.records import END, SELSKAB, result, tonight, won, write

CRUDE = "Everybody called him a SLUT!"

pytestmark = pytest.mark.windowless


def book(host):
    return [(quote.text, quote.by, quote.starred) for quote in host.services.documents.load(Quotes).quotes]


def jot(host, text, then="Enter"):
    host.press("Q")
    host.type(text)
    host.press(then)


def ceremony(host, press):
    shown = [*press("F7")]
    while any(offer.key == "Space" and offer.enabled for offer in host.offers):
        shown += press("Space")
    return "\n".join(shown)


def test_a_joke_after_a_round_with_printed_cards_goes_to_its_winner_and_is_no_move(host):
    host.start(SELSKAB).press("3")
    jot(host, "<b>5 herrings</b> & 3 mops")
    jot(host, "Not me", "4")
    host.press("4", pause=0.2)
    assert book(host.restart()) == [("<b>5 herrings</b> & 3 mops", "Cai", False), ("Not me", "Dina", False)]
    host.press("Space")
    assert host.running.match.move_count == 1


def test_a_joke_is_kept_even_if_nobody_is_named_and_an_empty_one_is_not(host):
    host.start("cowardly-bat").press("Enter", "Q", "Enter")
    jot(host, "I am a bird", "Esc")
    assert book(host) == [("I am a bird", "", False)]


def test_a_phone_writes_one_down_while_the_round_moves_on(speak):
    sitting = Sitting(GAMES[SELSKAB]).press("3")
    offer = next(offer for offer in sitting.session.ask(Who(5)).offers if offer.label == "Keep a quote")
    sitting.press("4").take(offer, Who(5), "A warm herring")
    assert "A warm herring" in sitting.session.view(TV).line.why
    sitting.take(
        next(o for o in sitting.session.ask(Who(5)).offers if o.group == "Who said it?" and o.seat == 3),
        Who(5),
    )
    assert [(quote.text, quote.by) for quote in sitting.documents.load(Quotes).quotes] == [
        ("A warm herring", "Cai")
    ]


def test_the_book_has_them_by_evening_and_by_person_with_old_winning_answers(host, press, home):
    write(home, SELSKAB, NAMES, [won(2, sentence="From long ago.")])
    host.start(SELSKAB, ["Åsa & Bo", "Cai", "Dina"]).press("2")
    jot(host, "From Cai.")
    host.press("1")
    jot(host, "From tonight.")

    def said(*keys):
        return [text for text in press(*keys) if text.startswith("From")]

    assert said("F3") == ["From tonight.", "From Cai."]
    assert said("Left") == ["From long ago."] and said("Right") == ["From tonight.", "From Cai."]
    host.choose("Whose quotes?", "Cai")
    assert said() == said("Left") == ["From Cai."]
    host.choose("Whose quotes?", "Bo")
    assert said() == ["From tonight."] and said("Left") == ["From long ago."]


@pytest.mark.window
def test_an_answer_from_a_record_is_starred_corrected_deleted_and_brought_back(host, press, home):
    path = write(home, SELSKAB, NAMES, [won(2, sentence="A wram herring.")])
    record = path.read_bytes()
    press("F3", "1", "S", "C")
    host.type("A warm herring.")
    press("W")
    host.click_text("Emil")
    assert book(host) == [("A warm herring.", "Emil", True)]
    assert "Nothing here yet" in press("D")
    assert "A warm herring." in press("Backspace")
    press("1", "D")
    host.restart()
    assert "Nothing here yet" in press("F3") and path.read_bytes() == record


@pytest.mark.window
def test_nothing_is_hidden_until_the_family_filter_is_on(host, press, home):
    write(home, SELSKAB, NAMES, [won(2, sentence=CRUDE), END], tonight(19))
    assert CRUDE in ceremony(host, press)
    host.press("Ctrl+,")
    host.dialog.controls["family_filter"].click()
    host.dialog.close()
    assert CRUDE not in ceremony(host, press) and CRUDE not in press("F3")


def test_a_restore_keeps_both_books_and_brings_no_deleted_quote_back():
    one, other = (Quote(id=name, evening=date(2025, 3, 1), text=name) for name in "ab")
    ours = Quotes(quotes=(one.but(text=""),))
    assert ours.merged(Quotes(quotes=(one, other))).quotes == (one.but(text=""), other)


def test_next_week_the_start_screen_has_the_champion_and_a_starred_quote_that_is_not_crude(
    unopened, qtbot, home
):
    result(home, {"Åsa": 9, "Bo": 1}, "2025-02-01T20:00")
    result(home, {"Åsa": 1, "Bo": 2}, "2025-03-01T20:00")
    host = unopened.open()
    quotes = (
        Quote(id=text, evening=date(2025, 3, 1), text=text, by="Åsa", starred=text != "No")
        for text in (CRUDE, "Yes", "No", CRUDE * 2)
    )
    host.services.documents.save(Quotes(quotes=tuple(quotes)))
    host.services.documents.save(having_played(["Åsa", "Bo"]))
    host.restart()
    qtbot.waitUntil(lambda: "Welcome back! The cup is with Bo." in host.texts(), timeout=60_000)
    assert "“Yes” — Åsa" in host.texts()


def test_the_start_screen_forgets_a_deleted_match_and_its_joke(host, press, qtbot, home):
    result(home, {"Åsa": 9, "Bo": 1}, "2025-02-01T20:00", name="2025-02-01.jsonl")
    write(home, SELSKAB, NAMES, [won(2, sentence="Best forgotten."), END], tonight(19))
    host.services.documents.save(having_played(["Åsa", "Bo"]))
    host.restart()
    qtbot.waitUntil(lambda: "Best forgotten." in host.shown(), timeout=60_000)
    press("F5", "1", "D", "Esc")
    qtbot.waitUntil(lambda: not host.runner.jobs, timeout=60_000)
    assert "The cup is with Åsa." in host.shown() and "Best forgotten." not in host.shown()


def test_when_too_many_share_the_cup_the_start_screen_has_the_quote_alone(host, qtbot, home):
    result(home, dict.fromkeys(("Åsa", "Bo", "Cai", "Dina", "Emil"), 1), name="2025-03-01.jsonl")
    quote = Quote(id="kept", evening=date(2025, 3, 1), text="Yes", by="Åsa", starred=True)
    host.services.documents.save(Quotes(quotes=(quote,)))
    host.services.documents.save(having_played(["Åsa", "Bo"]))
    host.restart()
    qtbot.waitUntil(lambda: not host.runner.jobs, timeout=60_000)
    assert {"Welcome back!", "“Yes” — Åsa"} <= set(host.texts())


def test_matches_stay_in_the_order_played_when_the_clock_is_set_back(host, press):
    host.start(SELSKAB, target=1).press("2")
    habits = host.services.documents.load(Habits)
    path = host.running.stored.file.path
    host.close()
    header, *lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    ahead = datetime.fromtimestamp(habits.latest_start + 60).astimezone()  # so the clock is now behind it
    path.write_text(
        json.dumps({**json.loads(header), "started": ahead.isoformat()}) + "\n" + "".join(lines), "utf-8"
    )
    host.open().services.documents.save(habits.but(latest_start=habits.latest_start + 60))
    host.start(SELSKAB, target=1).press("3")
    assert [text for text in press("F5") if text.endswith(" won")] == ["Bo won", "Cai won"]
